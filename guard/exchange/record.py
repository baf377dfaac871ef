"""Brings a reply to its report, and hands a record of that to the route."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from guard import telemetry
from guard.dialects import Draft
from guard.engine import partial_source_rejection
from guard.exchange.plan import Plan
from guard.exchange.reask import Caller
from guard.exchange.review import Review, review_answers, with_json
from guard.report import OutputReport, Report, ReportWarning
from guard.upstream import Headers


class AnswerTexts(NamedTuple):
    place: OutputReport
    original: str
    guarded: str  # The client does not get it if the outcome is `rejected`.


@dataclass(frozen=True, slots=True)
class Record:
    report: Report
    report_json: str
    reply_id: str | None  # The upstream's id for its reply.
    headers: Headers  # The request's, as the client sent them: they hold its key.
    plan: Plan | None  # None if guard could not read the request, or it only fetched a stored response.
    answers: tuple[AnswerTexts, ...]


class Recorder(NamedTuple):
    on_report: Callable[[Record], None] | None = None
    headers: Headers = ()

    def record(self, review: Review, plan: Plan | None = None, draft: Draft | None = None) -> None:
        if self.on_report is None:
            return
        answers = tuple(
            AnswerTexts(each.place, each.text, review.texts.get(each.key, each.text))
            for each in (draft.answers() if draft else ())
        )
        reply_id = draft.reply_id() if draft else None
        try:
            self.on_report(Record(review.report, review.report_json, reply_id, self.headers, plan, answers))
        except Exception as error:  # The client is still owed its reply.
            telemetry.log_fault(error, review.report.id, review.report.route)


async def conclude(
    plan: Plan, draft: Draft, report_id: str, caller: Caller | None = None, recorder: Recorder | None = None
) -> Review | None:
    """None when the reply is prose and the request asked for nothing else."""
    answers = draft.answers(with_remarks=plan.checks_prose and not plan.output_shapes)
    plan = replace(plan, results=tuple(draft.results()), prompt_tokens=draft.prompt_tokens())
    if plan.ask.is_background and not answers:
        review: Review | None = skipped(report_id, plan.route, *plan.warnings)
    else:
        review = await review_answers(plan, answers, report_id, caller)
    if review and recorder:
        recorder.record(review, plan, draft)
    return review


def refused(plan: Plan, report_id: str) -> Review:
    """The rejection of a request whose source has a gap."""
    report = partial_source_rejection(plan.source()).model_copy(update={"id": report_id, "route": plan.route})
    telemetry.log_report(report)
    return with_json(report, {})


def skipped(report_id: str, route: str | None, *warnings: ReportWarning) -> Review:
    report = Report(id=report_id, route=route, outcome="skipped", warnings=list(warnings))
    telemetry.log_report(report)
    return Review(report, report.model_dump_json(), {})
