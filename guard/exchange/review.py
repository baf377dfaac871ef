"""Checks the answers of one reply, and says what the client gets in their place."""

from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from pydantic_core import PydanticSerializationError

from guard import telemetry
from guard.checkers.family import same_family_warning
from guard.decide.finding import show
from guard.dialects import Answer, Failure, Shape
from guard.dialects.document import Document, dump
from guard.engine import notice
from guard.engine.workers import run_apart
from guard.errors import GuardError, LimitError
from guard.exchange.answers import Located, find_prose, read_answers, rewritten
from guard.exchange.checked import Checked, Values, check, merged
from guard.exchange.measures import (
    are_intricate,
    is_heavy,
    limit_answer,
    limit_outputs,
    limit_schemas,
    run_sized,
)
from guard.exchange.plan import UNCLEAR, Plan
from guard.exchange.reask import Caller, OpenField, ask_again, open_fields, values_in
from guard.exchange.scanning import with_scans_read
from guard.jsontext import SpelledFloat
from guard.pointer import Path
from guard.policy import Policy
from guard.report import FieldReport, Outcome, Report, ReportWarning, Task, weightiest

_T = TypeVar("_T")

_FIELDS_NAMED = 10
_FIELDS_IN_A_REPLY = 1000
_REPAIR_WEIGHT = 4  # Repairing an answer costs more than parsing it.


class Review(NamedTuple):
    report: Report
    report_json: str
    texts: dict[Path, str]  # The new text of each answer that changed.
    extra: Document | None = None  # The reply to a re-ask, for its usage.
    failure: str | None = None  # What did not work, when the policy rejects the reply for that.
    abridged_json: str | None = None

    @property
    def reply_json(self) -> str:
        """The report as the reply carries it."""
        return self.abridged_json or self.report_json

    @property
    def rejection(self) -> Failure | None:
        if self.report.outcome != "rejected":
            return None
        # Some clients keep nothing of an error but its message.
        rejected = [each for each in self.report.fields if each.action == "rejected"]
        if not rejected and self.failure:
            return Failure(
                422, "guard_rejected", f"guard rejected the reply, as {self.failure}", self.reply_json
            )
        if not rejected:
            message = (
                f"guard rejected the call, as the source is incomplete. {self.report.source.gaps[0].message}"
            )
            return Failure(422, "guard_rejected", message, self.reply_json)
        fields = list(
            dict.fromkeys(
                f"{show(each.original) if each.span else each.path} ({each.reason})" for each in rejected
            )
        )
        more = f" and {len(fields) - _FIELDS_NAMED} more" if len(fields) > _FIELDS_NAMED else ""
        named = ", ".join(fields[:_FIELDS_NAMED]) + more
        message = f"guard rejected the reply, as the source does not support {named}."
        return Failure(422, "guard_rejected", message, self.reply_json)


class _Contents(NamedTuple):
    """What a reply holds to be checked."""

    outputs: list[Located]
    prose: list[Answer]
    warnings: list[ReportWarning]
    unchecked: list[ReportWarning]

    @property
    def shapes(self) -> list[Shape]:
        return [*{id(each.shape.schema): each.shape for each in self.outputs}.values()]


class _Open(NamedTuple):
    """What a re-ask starts from."""

    checked: Checked
    fields: list[OpenField]


async def review_answers(
    plan: Plan, answers: Sequence[Answer], report_id: str, caller: Caller | None = None
) -> Review | None:
    """None when the reply is prose and the request asked for nothing else."""
    size = sum(len(answer.text) for answer in answers)
    found = await run_sized(size * _REPAIR_WEIGHT, lambda: _find(plan, answers))
    if found.unchecked and plan.policy.on_failure == "reject" and plan.task != "other":
        return unchecked(report_id, plan.route, plan.policy, *found.unchecked, task=plan.task, call=plan.call)
    if not found.outputs and not found.prose:
        return _without_output(plan, found.warnings, report_id)
    plan = await with_scans_read(plan)
    unmeasured = [each for each in found.shapes if each.is_action or plan.is_intricate is None]
    is_intricate = bool(plan.is_intricate) or are_intricate(unmeasured, plan.limits)
    is_apart = is_intricate or is_heavy(plan.request.text, size)
    review, opened = await _run(is_apart, _first_pass, plan, found, report_id, is_intricate, bool(caller))
    return await _reasked(plan, review, opened, caller, is_apart) if opened and caller else review


async def _run(is_apart: bool, work: Callable[..., Coroutine[Any, Any, _T]], plan: Plan, *more: Any) -> _T:
    if is_apart:
        return await run_apart(plan.limits.check_seconds, work, replace(plan, request_source=None), *more)
    return await work(plan, *more)


def _find(plan: Plan, answers: Sequence[Answer]) -> _Contents:
    for answer in answers:
        limit_answer(answer.text, plan.limits)
    outputs, warnings, unread = read_answers(plan, answers)
    limit_outputs((each.json.value for each in outputs), plan.limits)
    return _Contents(outputs, find_prose(plan, answers, outputs), warnings, unread)


def _without_output(plan: Plan, warnings: list[ReportWarning], report_id: str) -> Review | None:
    if not plan.output_shapes and not warnings:
        return None
    warnings = warnings or [ReportWarning(code="not_json", message="The reply holds no JSON to check.")]
    about_the_request = () if plan.task == "other" else plan.warnings
    warnings = [*about_the_request, *warnings]
    return with_json(
        Report(
            id=report_id,
            route=plan.route,
            outcome="skipped",
            task=plan.task,
            call=plan.call,
            warnings=warnings,
        ),
        {},
    )


def unchecked(
    report_id: str,
    route: str | None,
    policy: Policy,
    *causes: ReportWarning,
    task: Task | None = None,
    call: str | None = None,
) -> Review:
    """What the policy makes of an answer that guard could not check, whatever the cause."""
    is_refused = policy.on_failure == "reject"
    outcome: Outcome = "rejected" if is_refused else "skipped"
    review = with_json(
        Report(id=report_id, route=route, outcome=outcome, task=task, call=call, warnings=[*causes]), {}
    )
    return review._replace(failure=f"it could not be checked. {causes[-1].message}") if is_refused else review


def after_fault(
    error: Exception,
    report_id: str,
    route: str | None,
    policy: Policy,
    task: Task | None = None,
    call: str | None = None,
) -> Review:
    """What the policy makes of a check that raised or met a limit."""
    if isinstance(error, LimitError):
        telemetry.log_failure(error.code, route)
        cause = f"It is past a limit. {error}"
    else:
        telemetry.log_fault(error, report_id, route)
        cause = f"guard's own check failed ({type(error).__name__})."
    warning = ReportWarning(code="check_failed", message=f"The reply was not checked. {cause}")
    return unchecked(report_id, route, policy, warning, task=task, call=call)


async def _first_pass(
    plan: Plan, found: _Contents, report_id: str, is_intricate: bool, can_ask: bool
) -> tuple[Review, _Open | None]:
    if is_intricate:
        limit_schemas(found.shapes, plan.limits)
    warnings = [each for each in plan.warnings if found.outputs or each != UNCLEAR]
    if plan.policy.checker and (kin := same_family_warning(plan.policy.checker.model, plan.model)):
        warnings.append(kin)
    source = plan.source()
    checked = await check(plan, source, found.outputs, found.prose, [*warnings, *found.warnings])
    if checked.report.task == "other":
        return _written(plan, replace(checked, warnings=found.warnings), report_id), None
    review = _written(plan, checked, report_id)
    # No second answer would make the source whole, or the checker work.
    is_refused = review.failure or (plan.policy.partial_source == "reject" and source.gaps)
    fields = open_fields(plan, checked) if can_ask and plan.policy.reask and not is_refused else []
    return review, _Open(checked, fields) if fields else None


async def _second_pass(plan: Plan, first: Checked, values: Values, report_id: str) -> Review:
    return _written(plan, await merged(plan, first, values), report_id)


async def _reasked(plan: Plan, first: Review, opened: _Open, caller: Caller, is_apart: bool) -> Review:
    """Whatever goes wrong here, the first guarded answer stands."""
    reply = None
    try:
        reply = await ask_again(plan, caller, opened.fields)
        values = values_in(plan, reply, opened.fields)
        second = await _run(is_apart, _second_pass, plan, opened.checked, values, first.report.id)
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
    is_fatal = plan.policy.checker and plan.policy.checker.on_failure == "reject"
    if is_fatal and checked.consultation and (cause := checked.consultation.failure):
        return review._replace(failure=f"its checker is not working. {cause}")
    return review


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
    abridged = _json(_abridged(report)) if len(report.fields) > _FIELDS_IN_A_REPLY else None
    return Review(report, _json(report), texts, abridged_json=abridged)


def _abridged(report: Report) -> Report:
    """A table's whole report is many times the size of the table."""
    fields = [each for each in report.fields if each.action != "kept" or each.reasked]
    if (left_out := len(report.fields) - len(fields)) == 0:
        return report
    message = (
        f"{left_out} fields that were kept are not listed here. The proxy has them under the report's id."
    )
    warnings = [*report.warnings, ReportWarning(code="report_abridged", message=message)]
    return report.model_copy(update={"fields": fields, "warnings": warnings})


def _json(report: Report) -> str:
    if any(_is_outsized(each.original) for each in report.fields):
        report = report.model_copy(update={"fields": [_with_number_as_text(each) for each in report.fields]})
    try:
        return report.model_dump_json()
    except PydanticSerializationError:  # pydantic cannot write a lone surrogate.
        return dump(report.model_dump())


def _is_outsized(value: Any) -> bool:
    return isinstance(value, Decimal | SpelledFloat) or (isinstance(value, int) and value.bit_length() > 1023)


def _with_number_as_text(entry: FieldReport) -> FieldReport:
    """A client's parser would round a number that no float holds, or refuse the whole reply for it."""
    if not _is_outsized(number := entry.original):
        return entry
    return entry.model_copy(update={"original": getattr(number, "spelling", None) or str(number)})
