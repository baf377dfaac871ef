"""Checks the answers of one reply, and says what the client gets in their place."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pydantic_core import PydanticSerializationError

from guard import telemetry
from guard.checkers.family import same_family_warning
from guard.checks.finding import show
from guard.dialects import Answer, Failure
from guard.dialects.document import Document, dump
from guard.engine import Runner, notice
from guard.errors import GuardError
from guard.exchange.answers import find_outputs, find_prose, rewritten
from guard.exchange.checked import Checked, check, merged
from guard.exchange.plan import UNCLEAR, Plan
from guard.exchange.reask import Caller, ask_again, open_fields, values_in
from guard.pointer import Path
from guard.report import Report, ReportWarning, weightiest
from guard.source.pdf import may_hold_pdf

T = TypeVar("T")

_ON_THE_LOOP_CHARS = 32_000  # Below this, a thread costs more than the wait that it spares others.
_FIELDS_NAMED = 10


class Review(NamedTuple):
    report: Report
    report_json: str
    texts: dict[Path, str]  # The new text of each answer that changed.
    extra: Document | None = None  # The reply to a re-ask, for its usage.
    checker_failure: str | None = None  # Set when the policy rejects the reply for it.

    @property
    def rejection(self) -> Failure | None:
        if self.report.outcome != "rejected":
            return None
        # Some clients keep nothing of an error but its message.
        rejected = [each for each in self.report.fields if each.action == "rejected"]
        if not rejected and self.checker_failure:
            message = f"guard rejected the reply, as its checker is not working. {self.checker_failure}"
            return Failure(422, "guard_rejected", message, self.report_json)
        if not rejected:
            message = (
                f"guard rejected the call, as the source is incomplete. {self.report.source.gaps[0].message}"
            )
            return Failure(422, "guard_rejected", message, self.report_json)
        fields = list(
            dict.fromkeys(
                f"{show(each.original) if each.span else each.path} ({each.reason})" for each in rejected
            )
        )
        more = f" and {len(fields) - _FIELDS_NAMED} more" if len(fields) > _FIELDS_NAMED else ""
        named = ", ".join(fields[:_FIELDS_NAMED]) + more
        message = f"guard rejected the reply, as the source does not support {named}."
        return Failure(422, "guard_rejected", message, self.report_json)


def reading_size(request: str) -> int:
    """What it takes to read a request's source. Even a small PDF is slow."""
    return len(request) + _ON_THE_LOOP_CHARS * may_hold_pdf(request)


async def run_sized(size: int, work: Callable[[], T]) -> T:
    """Runs work on `size` characters, in a thread if it would stall other requests."""
    return work() if size < _ON_THE_LOOP_CHARS else await asyncio.to_thread(work)


async def review_answers(
    plan: Plan, answers: Sequence[Answer], report_id: str, caller: Caller | None = None
) -> Review | None:
    """None when the reply is prose and the request asked for nothing else. Never raises."""
    size = reading_size(plan.request.text) + 8 * sum(len(answer.text) for answer in answers)
    run = partial(run_sized, size)
    try:
        result, checked = await _review(plan, answers, report_id, run)
        if result and checked and caller and plan.policy.reask and not _is_refused(plan, checked):
            result = await _reasked(plan, result, checked, caller, run)
    except Exception as error:
        result = after_fault(error, report_id, plan.route)
    if result is not None:
        telemetry.log_report(result.report)
    return result


def _is_refused(plan: Plan, checked: Checked) -> bool:
    """No second answer would make the source whole, or the checker work."""
    is_partial = plan.policy.partial_source == "reject" and bool(checked.source.gaps)
    return is_partial or bool(_fatal_failure(plan, checked))


def _fatal_failure(plan: Plan, checked: Checked) -> str | None:
    is_fatal = plan.policy.checker and plan.policy.checker.on_failure == "reject"
    return checked.consultation.failure if is_fatal and checked.consultation else None


def after_fault(error: Exception, report_id: str, route: str | None) -> Review:
    telemetry.log_fault(error, report_id, route)
    message = f"guard's own check failed ({type(error).__name__}), so the reply was not checked."
    warning = ReportWarning(code="check_failed", message=message)
    return with_json(Report(id=report_id, route=route, outcome="skipped", warnings=[warning]), {})


async def _review(
    plan: Plan, answers: Sequence[Answer], report_id: str, run: Runner
) -> tuple[Review | None, Checked | None]:
    found, warnings = await run(lambda: find_outputs(plan, answers))
    prose = await run(lambda: find_prose(plan, answers, found))
    if found or prose:
        of_the_plan = [each for each in plan.warnings if found or each != UNCLEAR]
        if plan.policy.checker and (kin := same_family_warning(plan.policy.checker.model, plan.model)):
            of_the_plan.append(kin)
        checked = await check(plan, found, prose, [*of_the_plan, *warnings], run)
        return await run(lambda: _written(plan, checked, report_id)), checked
    if not plan.output_shapes and not warnings:
        return None, None
    warnings = warnings or [ReportWarning(code="not_json", message="The reply holds no JSON to check.")]
    report = Report(id=report_id, route=plan.route, outcome="skipped", warnings=[*plan.warnings, *warnings])
    return with_json(report, {}), None


async def _reasked(plan: Plan, first: Review, checked: Checked, caller: Caller, run: Runner) -> Review:
    """Whatever goes wrong here, the first guarded answer stands."""
    reply = None
    try:
        fields = await run(lambda: open_fields(plan, checked))
        if not fields:
            return first
        reply = await ask_again(plan, caller, fields)
        values = values_in(plan, reply, fields)
        again = await merged(plan, checked, values, run)
        second = await run(lambda: _written(plan, again, first.report.id))
        return second._replace(extra=reply)
    except GuardError as error:
        telemetry.log_failure("reask_failed", plan.route)
        cause = str(error)
    except Exception as error:
        telemetry.log_fault(error, first.report.id, plan.route)
        cause = f"guard's own code raised {type(error).__name__}."
    warning = ReportWarning(
        code="reask_failed", message=f"The re-ask failed, so the first answer stands. {cause}"
    )
    report = first.report.model_copy(update={"warnings": [*first.report.warnings, warning]})
    return with_json(report, first.texts)._replace(extra=reply)


def _written(plan: Plan, checked: Checked, report_id: str) -> Review:
    texts: dict[Path, str] = {}
    # From the last to the first, so that the offsets of those still to come hold.
    for number, output in reversed(list(enumerate(checked.found))):
        answer, _, (start, end, _) = output
        edits, values = checked.edits[number], checked.values.get(number, {})
        if edits or values:
            text = texts.get(answer.key, answer.text)
            texts[answer.key] = text[:start] + rewritten(plan, output, edits, values) + text[end:]
    noticed = _with_notices(plan, checked)
    texts |= noticed
    stamp = {
        "id": report_id,
        "route": plan.route,
        "outcome": weightiest([checked.report.outcome, "changed" if noticed else "skipped"]),
        "warnings": [*checked.report.warnings, *checked.warnings],
    }
    review = with_json(checked.report.model_copy(update=stamp), texts)
    return review._replace(checker_failure=failure) if (failure := _fatal_failure(plan, checked)) else review


def _with_notices(plan: Plan, checked: Checked) -> dict[Path, str]:
    """One notice for each choice, after its last text."""
    texts = {}
    report = checked.report
    for choice, last in {answer.place.choice: answer for answer in checked.prose}.items():
        fields = [each for each in report.fields if report.outputs[each.output].choice == choice]
        if note := notice(fields, plan.policy):
            texts[last.key] = last.text + note
    return texts


def with_json(report: Report, texts: dict[Path, str]) -> Review:
    try:
        return Review(report, report.model_dump_json(), texts)
    except PydanticSerializationError:  # pydantic cannot write a lone surrogate.
        return Review(report, dump(report.model_dump()), texts)
