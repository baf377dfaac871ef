"""Measures decoys caught, true values removed and false alarms of `missed` on twin pages.

    python benchmarks/twins.py [FOLDER] [--policy P] [--errors]

A line that starts with `@field@` holds that field's answer, and the field's twin is the page without it.
True values are checked on the full page, and each decoy on its twin, where the honest answer is null.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from corpus import Tally

TUNING = Path(__file__).parent / "cases" / "twins"
_MARKS = re.compile(r"(?:@\w+@)*")


def _page(template: str, without: str = "") -> str:
    marked = [
        (marks[0], line[marks.end() :]) for line in template.split("\n") if (marks := _MARKS.match(line))
    ]
    return "\n".join(line for marks, line in marked if not without or f"@{without}@" not in marks)


def _property(kind: str, description: str = "") -> dict[str, Any]:
    declared = {"type": ["string", "null"], "format": "date"} if kind == "date" else {"type": [kind, "null"]}
    return {**declared, "description": description} if description else declared


def documents(folder: Path) -> Iterator[dict[str, Any]]:
    """The pages, in the form of the corpus. `absent` names the fields that a page does not hold."""
    for path in sorted(folder.glob("*.yaml")):
        for name, case in yaml.safe_load(path.read_text(encoding="utf-8")).items():
            properties = {field: _property(*declared) for field, declared in case["fields"].items()}
            shared = {
                "id": name,
                "set": path.stem,
                "group": name,
                "schema": {"type": "object", "properties": properties},
            }
            claims = [
                {"field": f, "value": v, "supported": True, "kind": "verbatim"}
                for f, v in case["gold"].items()
            ]
            absent = [field for field in properties if field not in case["gold"]]
            yield {**shared, "source": _page(case["page"]), "claims": claims, "absent": absent}
            for field, value in case["decoys"].items():
                claims = [{"field": field, "value": value, "supported": False, "kind": "decoy"}]
                yield {
                    **shared,
                    "source": _page(case["page"], without=field),
                    "claims": claims,
                    "absent": [field],
                }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?", default=TUNING)
    parser.add_argument("--policy")
    parser.add_argument("--errors", action="store_true", help="list the misjudged claims")
    options = parser.parse_args()
    tally = Tally()
    for document in documents(options.folder):
        tally.judge(document, options.policy, ["true", "decoy", "missed, absent"] if options.errors else [])
    print(
        tally.table(
            "", ("true", "decoy", "true, flagged", "decoy, flagged", "missed, absent", "missed, present")
        )
    )


if __name__ == "__main__":
    main()
