"""Logs each report, and hands a record of it to the route."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from guard import telemetry
from guard.dialects import Answer
from guard.exchange.plan import Plan
from guard.exchange.result import CheckResult
from guard.pointer import Path
from guard.report import Report
from guard.upstream import Headers


@dataclass(frozen=True, slots=True)
class Record:
    report: Report
    report_json: str
    reply_id: str | None  # The upstream's id for its reply.
    headers: Headers  # The request's, as the client sent them: they hold its key.
    plan: Plan | None  # None if guard could not read the request, or it only fetched a stored response.
    answers: Sequence[Answer]
    texts: Mapping[Path, str]  # The new text of each answer that changed.


class Recorder(NamedTuple):
    on_report: Callable[[Record], None] | None = None
    headers: Headers = ()

    def record(
        self,
        result: CheckResult,
        plan: Plan | None = None,
        answers: Sequence[Answer] = (),
        reply_id: str | None = None,
    ) -> None:
        """Logs and counts the report too. Each report comes here once."""
        telemetry.log_report(result.report)
        if self.on_report is None:
            return
        record = Record(
            result.report, result.report_json, reply_id, self.headers, plan, answers, result.texts
        )
        try:
            self.on_report(record)
        except Exception as error:  # The client is still owed its reply.
            telemetry.log_fault(error, result.report.id, result.report.route)
