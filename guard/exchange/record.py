"""Brings a reply to its report, and hands a record of that to the route."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from guard import telemetry
from guard.dialects import Answer, Draft
from guard.exchange.measures import run_sized
from guard.exchange.plan import Plan
from guard.exchange.prefill import prefills, without_prefills
from guard.exchange.reask import Caller
from guard.exchange.review import Review, after_fault, review_answers, unchecked
from guard.exchange.scanning import drop_scans
from guard.pointer import Path
from guard.report import Report, ReportWarning
from guard.upstream import Headers

_IN_THE_PREFILL = ReportWarning(
    code="not_json",
    message="A value that would have to change starts in the prefill, so the answer was left as it is. "
    "End the prefill before the first value.",
)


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
        review: Review,
        plan: Plan | None = None,
        answers: Sequence[Answer] = (),
        reply_id: str | None = None,
    ) -> None:
        """Logs and counts the report too. Each report comes here once."""
        telemetry.log_report(review.report)
        if self.on_report is None:
            return
        record = Record(
            review.report, review.report_json, reply_id, self.headers, plan, answers, review.texts
        )
        try:
            self.on_report(record)
        except Exception as error:  # The client is still owed its reply.
            telemetry.log_fault(error, review.report.id, review.report.route)


async def conclude(
    plan: Plan, draft: Draft, report_id: str, caller: Caller | None, recorder: Recorder
) -> tuple[Review | None, bytes]:
    """The review, and what remains to be sent unless it rejects. If this raises, nothing was recorded.

    There is no review when the reply is prose and the request asked for nothing else.
    """
    answers = draft.answers(with_remarks=plan.checks_prose and not plan.output_shapes)
    before = prefills(plan, answers)
    answers = [
        each._replace(text=before.get(each.key, "") + each.text)
        for each in answers
        if not each.is_freeform or each.place.tool in plan.ask.output_tools
    ]
    plan = replace(plan, results=tuple(draft.results()), prompt_tokens=draft.prompt_tokens()).answered(
        answers
    )
    if (review := await _review(plan, answers, report_id, caller)) is None:
        return None, b""
    written, texts = b"", without_prefills(review.texts, before)
    if texts is None and review.report.outcome != "rejected":
        review = unchecked(
            report_id, plan.route, plan.policy, _IN_THE_PREFILL, task=plan.task, call=plan.call
        )
    if review.report.outcome != "rejected":
        write = partial(draft.write, texts or {}, review.reply_json, review.extra)
        written = await run_sized(sum(len(each.text) for each in answers), write)
    recorder.record(review, plan, answers, draft.reply_id())
    return review, written


async def _review(plan: Plan, answers: list[Answer], report_id: str, caller: Caller | None) -> Review | None:
    if plan.ask.is_background and not answers:
        return in_background(plan, report_id)
    try:
        return await review_answers(plan, answers, report_id, caller)
    except Exception as error:
        return after_fault(error, report_id, plan.route, plan.policy, plan.task, plan.call)
    finally:
        drop_scans(plan)  # A reply with nothing to check has not waited for them.


def in_background(plan: Plan, report_id: str) -> Review:
    """For an answer that another request will fetch."""
    return unchecked(report_id, plan.route, plan.policy, *plan.warnings, task=plan.task, call=plan.call)
