"""Measures guard on short cases that were written to find its faults: model-written and model-labelled.

    python benchmarks/written_cases.py [--policy P] [--errors]

`formats` has true values in unusual notations, each beside a wrong one. `generated` has values that the model
is meant to write or judge, which should stay, and inventions in fields that look alike.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tables
import yaml

from guard.bench.accuracy import judge, rate_of
from guard.bench.labelled import Label, Labelled
from guard.pointer import to_pointer

_CASES = Path(__file__).parent / "cases"
_JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array"}


def _schema(field: str, value: Any, description: str | bool | None) -> dict[str, Any] | None:
    """A description of False means that the app sent no schema."""
    if description is False:
        return None
    shape: dict[str, Any] = {"type": [_JSON_TYPES[type(value)], "null"]}
    if isinstance(value, list):
        shape["items"] = {"type": "string"}
    if description:
        shape["description"] = description
    return {"type": "object", "properties": {field: shape}, "required": [field]}


def _rows(cases: Any) -> Iterator[tuple[Label, Any, Any, Any, Any]]:
    """The label, source, field, value and description of each case of a group."""
    if isinstance(cases, list):
        for field, source, true, false, description in ([*row, None, None][:5] for row in cases):
            yield Label(True, "true"), source, field, true, description
            yield Label(False, "wrong"), source, field, false, description
    else:
        for label in (Label(True, "generated"), Label(False, "invented")):
            for field, value, description in ([*row, None][:3] for row in cases.get(label.kind, [])):
                yield label, cases["text"], field, value, description


def _answers(name: str) -> Iterator[Labelled]:
    for group, cases in yaml.safe_load((_CASES / f"{name}.yaml").read_text(encoding="utf-8")).items():
        for label, source, field, value, description in _rows(cases):
            if value is not None:
                schema = _schema(field, value, description)
                yield Labelled(group, name, source, schema, {field: value}, {to_pointer((field,)): label})


def main() -> None:
    parser = tables.parser(__doc__)
    parser.add_argument("--errors", action="store_true", help="list true values removed, and false ones kept")
    options = parser.parse_args()
    names = ("formats", "formats_hard", "generated", "generated_hard")
    judged = [each for name in names for answer in _answers(name) for each in judge(answer, options.policy)]
    tables.print_values(each for each in judged if options.errors and each.is_error)
    rows = {
        name: {
            "true removed": rate_of((each for each in group if each.label.is_true), "removed"),
            "false removed": rate_of((each for each in group if not each.label.is_true), "removed"),
        }
        for name, group in tables.by_set(judged).items()
    }
    tables.print_table("", rows)
    tables.require_full_checks(judged)


if __name__ == "__main__":
    tables.run(main)
