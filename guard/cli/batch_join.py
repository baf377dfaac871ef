"""`guard check --batch --results`: a provider's batch, with each result joined to its request."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, BinaryIO

import click
import structlog

from guard.cli.batch_files import line_writer, name_of, size_of
from guard.cli.batch_lines import Line, custom_id_of, document_of, lines_of, provider_kind
from guard.cli.batch_requests import Requests, indexed
from guard.cli.batch_results import Result
from guard.cli.batch_summary import Summary, tally
from guard.cli.terminal import Terminal, counted
from guard.dialects.document import JsonBody, encode
from guard.errors import InputError
from guard.jsontext import dump_json
from guard.policy import Policy

_IDS_SHOWN = 10


@dataclass
class _Join:
    requests: Requests
    policy: Policy
    summary: Summary
    failed: Counter[str] = field(default_factory=Counter)
    results: Counter[str] = field(default_factory=Counter)  # By custom_id.

    async def run(self, files: Sequence[BinaryIO], write: Callable[[bytes], None]) -> None:
        with self.summary.errors.progress() as progress:
            task = progress.add_task("Checking", total=size_of(files))
            for file in files:
                for line in lines_of(file, name_of(file)):
                    if written := await self._guarded(line, name_of(file)):
                        write(written)
                    progress.update(task, advance=line.size, description=f"Line {line.number:,}")

    async def _guarded(self, line: Line, name: str) -> bytes | None:
        document = None
        try:
            if (document := document_of(line)) is None:
                return None
            result = self._counted(document)
            failure = result.failure()
        except InputError as error:
            if document and not self.results and provider_kind(document.value) == "request":
                raise InputError(f"{name} holds requests. --results takes the batch's results.") from None
            return self._unreadable(line, name, str(error))
        if failure:
            self.failed[failure] += 1
            return encode(document.text)
        guarded = await result.guarded(self.requests, self.policy)
        if guarded.problem:
            self.summary.add_bad_line(name, line.number, guarded.problem)
        else:
            self.summary.add(guarded.report.model_dump())
        return encode(guarded.line)

    def _counted(self, document: JsonBody) -> Result:
        custom_id = custom_id_of(document.value)
        if provider_kind(document.value) != "result":
            raise InputError("expected a result, with `response`, `error` or `result`.")
        self.results[custom_id] += 1
        return Result(document)

    def _unreadable(self, line: Line, name: str, problem: str) -> bytes | None:
        """Such a line has no place for a report, and may yet hold an answer."""
        kept = line.content if self.policy.on_failure == "continue" else None
        fate = "It is passed on as it is." if kept else "It is left out."
        self.summary.add_bad_line(name, line.number, f"{problem} {fate}")
        return kept and kept.rstrip(b"\r\n")

    def as_json(self) -> dict[str, Any]:
        return {
            "failed": dict(self.failed.most_common()),
            "no_result": [each for each in self.requests if each not in self.results],
            "no_request": [each for each in self.results if each not in self.requests],
            "repeated": [each for each, count in self.results.items() if count > 1],
        }

    def notes(self) -> list[str]:
        notes = []
        if self.failed:
            notes.append(f"{counted(self.failed.total(), 'request')} failed{tally(self.failed)}.")
        joined = self.as_json()
        for key, noun, what in (
            ("no_result", "request", "no result"),
            ("no_request", "custom_id", "no request"),
            ("repeated", "custom_id", "more than one result"),
        ):
            if ids := joined[key]:
                shown = ", ".join(each[:100] for each in ids[:_IDS_SHOWN])
                rest = " --json lists them all." * (len(ids) > _IDS_SHOWN)
                notes.append(f"{counted(len(ids), noun)} had {what}: {shown}.{rest}")
        return notes


def check_results(
    batch: BinaryIO, files: Sequence[BinaryIO], policy: Policy, out: str | None, as_json: bool
) -> int:
    """Returns the exit code."""
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())  # It would log among the results.
    summary = Summary(Terminal(stderr=True))
    with indexed(batch, summary) as requests, line_writer(out, [batch, *files]) as write:
        join = _Join(requests, policy, summary)
        asyncio.run(join.run(files, write))
    if not join.results:
        raise InputError(f"{', '.join(map(name_of, files))}: there is no result of a batch in it.")
    if as_json:
        click.echo(dump_json({**summary.as_json(), **join.as_json()}, indent=2))
    else:
        summary.show(Terminal(stderr=out == "-"), join.notes())
    return summary.exit_code
