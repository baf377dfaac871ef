"""`guard check --batch`: many outputs, each against the source on its own line."""

from dataclasses import dataclass
from typing import Any, BinaryIO

import click

import guard
from guard.cli.batch_files import line_writer, name_of, size_of
from guard.cli.batch_lines import Line, id_of, is_row, lines_of, provider_kind, record_of, row_of
from guard.cli.batch_summary import Summary
from guard.cli.terminal import Terminal
from guard.errors import InputError
from guard.jsontext import dump_json
from guard.policy import Policy
from guard.schema import compile_schema


@dataclass
class _Batch:
    name: str
    policy: Policy
    schema: dict[str, Any] | None
    summary: Summary
    keys: tuple[str, str] | None = None

    def check(self, line: Line) -> dict[str, Any] | None:
        """The line's result, unless it is empty."""
        head: dict[str, Any] = {"line": line.number, "id": None}
        record = None
        try:
            record = record_of(line)
            if record is None:
                return None
            head["id"] = id_of(record)
            row = row_of(record, self.schema, takes_prose=self.policy.free_text != "off")
            result = guard.check(row.source, row.output, row.schema, self.policy)
        except InputError as error:
            kind = provider_kind(record) if record and not is_row(record) else None
            if kind and not self.summary.outcomes:
                raise InputError(
                    f"{self.name} holds only the {kind}s of a provider's batch. "
                    "Give both files: --batch REQUESTS --results RESULTS."
                ) from None
            self.summary.add_bad_line(self.name, line.number, str(error))
            return {**head, "error": str(error)}
        report = result.report.model_dump()
        self.keys = self.keys or row.keys
        self.summary.add(report)
        return {**head, "data": result.data, "report": report}

    def notes(self) -> list[str]:
        if self.keys is None or self.keys == ("source", "output"):
            return []
        return ["The source was read from `{}`, and the output from `{}`.".format(*self.keys)]


def check_batch(
    file: BinaryIO, schema: dict[str, Any] | None, policy: Policy, out: str | None, as_json: bool
) -> int:
    """Returns the exit code."""
    compile_schema(schema or {})
    summary = Summary(Terminal(stderr=True))
    batch = _Batch(name_of(file), policy, schema, summary)
    with line_writer(out, [file]) as write, summary.errors.progress() as progress:
        task = progress.add_task("Checking", total=size_of([file]))
        for line in lines_of(file, batch.name):
            if (result := batch.check(line)) and out:
                write(dump_json(result).encode())
            progress.update(task, advance=line.size, description=f"Line {line.number:,}")
    if not summary.outcomes and not summary.bad_lines:
        raise InputError(f"{batch.name}: the file is empty.")
    if as_json:
        click.echo(dump_json(summary.as_json(), indent=2))
    else:
        summary.show(Terminal(stderr=out == "-"), batch.notes())
    return summary.exit_code
