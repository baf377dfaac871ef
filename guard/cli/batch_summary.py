"""Sums up the reports of `guard check --batch`."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, get_args

from guard.cli.terminal import Terminal, counted
from guard.report import Verdict
from guard.store.kinds import OTHER_FIELDS, field_of, kind_of

_COLUMNS = (*get_args(Verdict), "removed")
_MOST_FIELDS = 1000  # An output whose keys are data has no end of them.
_FIELDS_SHOWN = 40
_ERRORS_SHOWN = 50


@dataclass
class Summary:
    """Its size does not grow with the file."""

    errors: Terminal
    bad_lines: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    warnings: Counter[str] = field(default_factory=Counter)
    fields: dict[str, Counter[str]] = field(default_factory=dict)

    def add(self, report: dict[str, Any]) -> None:
        self.outcomes[report["outcome"]] += 1
        self.warnings.update({each["code"] for each in report["warnings"]})
        for entry in report["fields"]:
            name = field_of(entry)
            name = name if name in self.fields or len(self.fields) < _MOST_FIELDS else OTHER_FIELDS
            counts = self.fields.setdefault(name, Counter())
            counts[entry["verdict"]] += 1
            counts["removed"] += kind_of(entry) == "nulled"

    def add_bad_line(self, file: str, number: int, problem: str) -> None:
        self.bad_lines += 1
        if self.bad_lines <= _ERRORS_SHOWN:
            self.errors.say(f"{file}, line {number}: {problem}", "red")

    @property
    def exit_code(self) -> int:
        return 2 if self.bad_lines else int("rejected" in self.outcomes)

    def as_json(self) -> dict[str, Any]:
        worst = sorted(self.fields.items(), key=lambda item: (-item[1]["unsupported"], -item[1]["doubtful"]))
        return {
            "checked": self.outcomes.total(),
            "bad_lines": self.bad_lines,
            "outcomes": dict(self.outcomes.most_common()),
            "warnings": dict(self.warnings.most_common()),
            "fields": {name: {column: counts[column] for column in _COLUMNS} for name, counts in worst},
        }

    def show(self, terminal: Terminal, notes: list[str]) -> None:
        rows = [(name, *counts.values()) for name, counts in self.as_json()["fields"].items()]
        if rows:
            terminal.table(("Field", *_COLUMNS), rows[:_FIELDS_SHOWN])
            more = len(rows) - _FIELDS_SHOWN
            terminal.say(f"--json has {more:,} more fields." * (more > 0))
        terminal.say(f"Checked {counted(self.outcomes.total(), 'output')}{tally(self.outcomes)}.", "bold")
        for note in notes:
            terminal.say(note)
        for code, count in self.warnings.most_common():
            terminal.say(f"Warning {code}: {counted(count, 'output')}.", "yellow")
        if self.bad_lines:
            rest = f" The first {_ERRORS_SHOWN} are named above." * (self.bad_lines > _ERRORS_SHOWN)
            terminal.say(f"{counted(self.bad_lines, 'line')} could not be checked.{rest}", "red")


def tally(counts: Counter[str]) -> str:
    """Such as ": 2 clean, 1 changed", or nothing."""
    return ": " * bool(counts) + ", ".join(f"{count:,} {name}" for name, count in counts.most_common())
