"""Measures the warnings on lists: how often a row that was left out is noticed, and the false alarms.

    python benchmarks/rows.py FILE_OR_FOLDER... [--policy P] [--errors]

The files are as for whole_answers.py, which measures cells from another row as `row_swap`.
"""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tables

import guard
from guard.bench.json_values import with_value
from guard.bench.labelled import read_lines
from guard.bench.results import Rate

_WARNINGS = ("rows_missing", "rows_do_not_add_up")


def _lists(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    """Each list of three or more objects, with its path."""
    if isinstance(value, list) and len(value) >= 3 and all(isinstance(row, dict) for row in value):
        yield path, value
    elif isinstance(value, dict):
        for key, child in value.items():
            yield from _lists(child, (*path, key))


def _warnings(request: dict[str, Any], output: Any, policy: str | None) -> dict[str, str]:
    report = guard.check(request["source"], output, request["schema"], policy).report
    return {each.code: each.message for each in report.warnings if each.code in _WARNINGS}


def main() -> None:
    parser = tables.parser(__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--errors", action="store_true", help="list false alarms, and rows not noticed")
    options = parser.parse_args()
    correct, noticed = [], []
    for request in read_lines(options.paths):
        output = request["output"]
        if "[" in json.dumps(output):
            correct.append(_warnings(request, output, options.policy))
            if options.errors and correct[-1]:
                print(request["id"], "false alarm:", *correct[-1].values())
        if found := next(_lists(output), None):
            path, rows = found
            at = random.Random(request["id"]).randrange(len(rows))
            shorter = with_value(output, path, rows[:at] + rows[at + 1 :])
            noticed.append(bool(_warnings(request, shorter, options.policy)))
            if options.errors and not noticed[-1]:
                print(request["id"], f"not noticed: {rows[at]!r:.90}")
    rates = {"one row left out": Rate.of(noticed)}
    rates |= {f"correct answer, {code}": Rate.of(code in each for each in correct) for code in _WARNINGS}
    tables.print_table("", {name: {"warned": rate} for name, rate in rates.items()})


if __name__ == "__main__":
    tables.run(main)
