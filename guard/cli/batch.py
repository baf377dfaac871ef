"""`guard check --batch`: many outputs, each against its own source."""

import os
import stat
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, BinaryIO, TextIO, get_args

import click

import guard
from guard.cli.batch_lines import Line, id_of, lines_of, record_of, row_of
from guard.cli.terminal import Terminal, counted
from guard.errors import InputError
from guard.jsontext import dump_json
from guard.policy import Policy
from guard.report import Verdict
from guard.schema import compile_schema
from guard.store.kinds import OTHER_FIELDS, field_of, kind_of

_COLUMNS = (*get_args(Verdict), "removed")
_MOST_FIELDS = 1000  # An output whose keys are data has no end of them.
_FIELDS_SHOWN = 40
_ERRORS_SHOWN = 50


@dataclass
class _Audit:
    """Its size does not grow with the file."""

    policy: Policy
    schema: dict[str, Any] | None
    bad_lines: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    warnings: Counter[str] = field(default_factory=Counter)
    fields: dict[str, Counter[str]] = field(default_factory=dict)
    keys: tuple[str, str] | None = None

    def check(self, line: Line) -> dict[str, Any] | None:
        """The line's result, unless it is empty."""
        head: dict[str, Any] = {"line": line.number, "id": None}
        try:
            record = record_of(line)
            if record is None:
                return None
            head["id"] = id_of(record)
            row = row_of(record, self.schema, takes_prose=self.policy.free_text != "off")
            result = guard.check(row.source, row.output, row.schema, self.policy)
        except InputError as error:
            self.bad_lines += 1
            return {**head, "error": str(error)}
        report = result.report.model_dump()
        self.keys = self.keys or row.keys
        self.outcomes[report["outcome"]] += 1
        self.warnings.update({each["code"] for each in report["warnings"]})
        for entry in report["fields"]:
            name = field_of(entry)
            name = name if name in self.fields or len(self.fields) < _MOST_FIELDS else OTHER_FIELDS
            counts = self.fields.setdefault(name, Counter())
            counts[entry["verdict"]] += 1
            counts["removed"] += kind_of(entry) == "nulled"
        return {**head, "data": result.data, "report": report}

    def summary(self) -> dict[str, Any]:
        worst = sorted(self.fields.items(), key=lambda item: (-item[1]["unsupported"], -item[1]["doubtful"]))
        return {
            "checked": self.outcomes.total(),
            "bad_lines": self.bad_lines,
            "outcomes": dict(self.outcomes.most_common()),
            "warnings": dict(self.warnings.most_common()),
            "fields": {name: {column: counts[column] for column in _COLUMNS} for name, counts in worst},
        }


def check_batch(
    file: BinaryIO, schema: dict[str, Any] | None, policy: Policy, out: str | None, as_json: bool
) -> int:
    """Returns the exit code."""
    if out == "-" and as_json:
        raise click.UsageError("--json and `--out -` would both write to standard output.")
    compile_schema(schema or {})
    audit, errors = _Audit(policy, schema), Terminal(stderr=True)
    name = getattr(file, "name", "<stdin>")
    with _results(out, file) as results, errors.progress() as progress:
        status = _status(file)
        task = progress.add_task("Checking", total=status.st_size if status else None)
        for line in _lines(file, name):
            result = audit.check(line)
            if result and results:
                print(dump_json(result), file=results, flush=True)
            if result and "error" in result and audit.bad_lines <= _ERRORS_SHOWN:
                errors.say(f"{name}, line {line.number}: {result['error']}", "red")
            progress.update(task, advance=line.size, description=f"Line {line.number:,}")
    if not audit.outcomes and not audit.bad_lines:
        raise InputError(f"{name}: the file is empty.")
    if as_json:
        click.echo(dump_json(audit.summary(), indent=2))
    else:
        _show(Terminal(stderr=out == "-"), audit)
    return 2 if audit.bad_lines else int("rejected" in audit.outcomes)


def _lines(file: BinaryIO, name: str) -> Iterator[Line]:
    try:
        yield from lines_of(file)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _status(file: BinaryIO) -> os.stat_result | None:
    """None for a pipe."""
    with suppress(OSError):
        status = os.fstat(file.fileno())
        return status if stat.S_ISREG(status.st_mode) else None
    return None


@contextmanager
def _results(out: str | None, source: BinaryIO) -> Iterator[TextIO | None]:
    if out is None or out == "-":
        yield sys.stdout if out else None
        return
    with suppress(OSError):
        if (status := _status(source)) and os.path.samestat(status, os.stat(out)):  # noqa: PTH116
            raise InputError(f"--out: {out} is the file to check.")
    try:
        with click.open_file(out, "w", encoding="utf-8") as file:
            yield file  # type: ignore[misc]
    except OSError as error:
        raise InputError(f"Cannot write {out}: {error.strerror}.") from None


def _show(terminal: Terminal, audit: _Audit) -> None:
    summary = audit.summary()
    rows = [(name, *counts.values()) for name, counts in summary["fields"].items()]
    if rows:
        terminal.table(("Field", *_COLUMNS), rows[:_FIELDS_SHOWN])
        terminal.say(f"--json has {len(rows) - _FIELDS_SHOWN:,} more fields." * (len(rows) > _FIELDS_SHOWN))
    outcomes = ", ".join(f"{count:,} {outcome}" for outcome, count in summary["outcomes"].items())
    terminal.say(f"Checked {counted(summary['checked'], 'output')}{': ' * bool(outcomes)}{outcomes}.", "bold")
    if audit.keys not in (None, ("source", "output")):
        terminal.say("The source was read from `{}`, and the output from `{}`.".format(*audit.keys or ()))
    for code, count in summary["warnings"].items():
        terminal.say(f"Warning {code}: {counted(count, 'output')}.", "yellow")
    if audit.bad_lines:
        more = f" The first {_ERRORS_SHOWN} are above, and --out lists all." * (
            audit.bad_lines > _ERRORS_SHOWN
        )
        terminal.say(f"{counted(audit.bad_lines, 'line')} could not be checked.{more}", "red")
