"""The tables of measured figures, laid out from the recorded runs."""

import re

from docgen.runs import Run
from docgen.tables import table

_RATE = re.compile(r"(\d+/\d+) ([\d.]+%) \(.+\)")  # A count, its share and an interval.
_EXTRACTIONS, _OTHER_CALLS = "apps_extract", "apps_other"
# By the manual's label: the row and the column that the command prints.
_ACCURACY = {
    "**True values removed**": ("true removed", _EXTRACTIONS),
    "True values flagged": ("true flagged", _EXTRACTIONS),
    "Values removed from calls that are not extractions": ("true removed", _OTHER_CALLS),
    "Invented values removed": ("invented removed", _EXTRACTIONS),
    "Invented values noticed": ("invented noticed", _EXTRACTIONS),
    "Near misses removed": ("near_miss removed", _EXTRACTIONS),
    "Decoys removed": ("decoy removed", _EXTRACTIONS),
    "Decoys noticed": ("decoy noticed", _EXTRACTIONS),
    "Row swaps noticed": ("row_swap noticed", _EXTRACTIONS),
    "**All faults removed**": ("all faults removed", _EXTRACTIONS),
    "All faults noticed": ("all faults noticed", _EXTRACTIONS),
    "AUROC of `confidence`": ("AUROC", _EXTRACTIONS),
}
_ACCURACY_RUNS = {
    "everyday": "`everyday`, rules",
    "hard": "`hard`, rules",
    "careful": "`everyday`, local checker",
    "strong": "`everyday`, strong checker",
}
_HEADLINE = (
    "**True values removed**",
    "Invented values removed",
    "Near misses removed",
    "Decoys removed",
    "**All faults removed**",
    "All faults noticed",
    "True values flagged",
)
# By the warning: its run, its column, the row in which it is due, and the row in which it is not.
_WARNINGS = {
    "A part of the source is missing": ("gaps", "said to have a gap", "partial sources", "complete sources"),
    "A row was left out": ("rows", "warned", "one row left out", "correct answer, rows_missing"),
}
_SERVERS = {
    "guard": "guard, checking a receipt",
    "guard, plain": "guard, a request with nothing to check",
    "relay": "A bare relay",
    "LiteLLM": "LiteLLM's proxy, checking nothing",
}


def _cell(runs: dict[str, Run], name: str, row: str, column: str) -> str:
    found = runs[name].cells.get(row, {}).get(column)
    if found is None:
        raise SystemExit(f"`{runs[name].command}` printed no {column!r} for {row!r}. See docgen/figures.py.")
    return _RATE.sub(r"\2 (\1)", found)


def _accuracy(runs: dict[str, Run], labels: tuple[str, ...], columns: dict[str, str]) -> str:
    rows = [[label, *(_cell(runs, name, *_ACCURACY[label]) for name in columns)] for label in labels]
    return table(["", *columns.values()], rows)


def _warnings(runs: dict[str, Run]) -> str:
    rows = [
        [label, _cell(runs, name, due, column), _cell(runs, name, undue, column)]
        for label, (name, column, due, undue) in _WARNINGS.items()
    ]
    return table(["Warning", "Given when due", "False alarms"], rows)


def _speed(runs: dict[str, Run]) -> str:
    run = runs["proxy"]
    rows = [
        [label, _cell(runs, "proxy", row, "added"), _cell(runs, "proxy", row, "requests a second")]
        for row, label in _SERVERS.items()
    ]
    measured = table(["", "Added time", "Requests a second"], rows)
    return f"{measured}\n\nAt `{run.commit}`, on {run.machine}."


def _commands(runs: dict[str, Run]) -> str:
    rows = [
        [name, f"`{run.command}`" + (f", with {run.needs}" if run.needs else ""), f"`{run.commit}`"]
        for name, run in runs.items()
    ]
    return table(["Run", "Command", "Commit"], rows)


def blocks(runs: dict[str, Run]) -> dict[str, str]:
    return {
        "headline": _accuracy(runs, _HEADLINE, {"everyday": "Ordinary requests", "hard": "Hard requests"}),
        "accuracy": _accuracy(runs, tuple(_ACCURACY), _ACCURACY_RUNS),
        "warnings measured": _warnings(runs),
        "speed": _speed(runs),
        "commands": _commands(runs),
    }
