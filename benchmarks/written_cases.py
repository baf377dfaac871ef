"""Removal rates on the cases in `benchmarks/cases/`, under the default policy.

The cases are model-written and model-labelled. Run: python benchmarks/written_cases.py [--errors]
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

import guard

CASES = Path(__file__).parent / "cases"
JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array"}


@dataclass(frozen=True)
class Case:
    group: str
    source: str
    field: str
    value: Any
    description: str | bool | None  # False: the app sent no schema

    def schema(self) -> dict[str, Any] | None:
        if self.description is False:
            return None
        field: dict[str, Any] = {"type": [JSON_TYPES[type(self.value)], "null"]}
        if isinstance(self.value, list):
            field["items"] = {"type": "string"}
        if self.description:
            field["description"] = self.description
        return {"type": "object", "properties": {self.field: field}, "required": [self.field]}


def load(name: str) -> Any:
    return yaml.safe_load((CASES / name).read_text(encoding="utf-8"))


def format_cases(suffix: str, *, true: bool) -> Iterator[Case]:
    for kind, rows in load(f"formats{suffix}.yaml").items():
        for field, source, right, *optional in rows:
            wrong, description = [*optional, None, None][:2]
            if (value := right if true else wrong) is not None:
                yield Case(kind, source, field, value, description)


def field_cases(suffix: str, label: str) -> Iterator[Case]:
    for name, document in load(f"generated{suffix}.yaml").items():
        for field, value, *optional in document.get(label, []):
            yield Case(name, document["text"], field, value, optional[0] if optional else None)


def measure(title: str, cases: list[Case], *, should_go: bool, show_errors: bool) -> None:
    removed: dict[str, list[bool]] = {}
    errors = []
    for case in cases:
        data = {case.field: case.value}
        result = guard.check(case.source, data, case.schema())
        gone = result.data != data
        removed.setdefault(case.group, []).append(gone)
        if gone != should_go:
            verdicts = ", ".join(sorted({f"{f.verdict}/{f.reason}" for f in result.report.fields}))
            errors.append(f"    {case.group}: {case.field}={case.value!r} [{verdicts}] {case.source[:80]!r}")
    count = sum(map(sum, removed.values()))
    print(f"{title}: {count}/{len(cases)} removed ({count / len(cases):.1%})")
    print("  " + ", ".join(f"{group} {sum(flags)}/{len(flags)}" for group, flags in removed.items()))
    if show_errors and errors:
        print("\n".join(errors))


def measure_documents(name: str, *, show_errors: bool) -> None:
    """Each document's output is checked whole and without a schema. All its values are true."""
    entries = [
        (title, entry)
        for title, document in load(f"{name}.yaml").items()
        for entry in guard.check(document["source"], document["output"]).report.fields
        if entry.verdict not in ("abstained", "missed")
    ]
    removed = [(title, entry) for title, entry in entries if entry.action in ("nullified", "dropped")]
    print(f"{name} (should stay): {len(removed)}/{len(entries)} removed ({len(removed) / len(entries):.1%})")
    for title, entry in removed if show_errors else ():
        print(f"    {title}: {entry.path} {entry.message}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", action="store_true", help="list each failure")
    show_errors = parser.parse_args().errors
    print("Default policy, nullable fields. The cases are model-written and model-labelled.\n")
    for batch, suffix in (("Common", ""), ("Hard", "_hard")):
        for title, cases, should_go in (
            ("true values in unusual formats (should stay)", format_cases(suffix, true=True), False),
            ("their wrong siblings (should go)", format_cases(suffix, true=False), True),
            ("generated or judged fields (should stay)", field_cases(suffix, "generated"), False),
            ("invented values in look-alike fields (should go)", field_cases(suffix, "invented"), True),
        ):
            measure(f"{batch}: {title}", list(cases), should_go=should_go, show_errors=show_errors)
    for name in ("documents", "documents_second", "documents_third"):
        measure_documents(name, show_errors=show_errors)


if __name__ == "__main__":
    main()
