"""The third step: finds the outputs in a reply, and checks them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from guard.checkers.family import same_family_warning
from guard.dialects import Answer, Draft, Shape
from guard.engine import Guarded
from guard.engine.workers import run_in_worker
from guard.exchange.answers import Contents, read_answers
from guard.exchange.measures import (
    are_intricate,
    is_heavy,
    limit_answer,
    limit_outputs,
    limit_schemas,
    run_sized,
)
from guard.exchange.open_fields import OpenField, open_fields
from guard.exchange.outputs import Checked, check, outputs_of, result_of
from guard.exchange.plan import UNCLEAR, Plan
from guard.exchange.prefill import prefills
from guard.exchange.result import CheckResult, failed, not_checked, with_json
from guard.exchange.scanning import with_scans_read
from guard.pointer import Path
from guard.report import Report, ReportWarning

_REPAIR_WEIGHT = 4  # Repairing an answer costs more than parsing it.


class Open(NamedTuple):
    """What a re-ask starts from."""

    checked: Checked
    fields: list[OpenField]


class CheckedReply(NamedTuple):
    plan: Plan  # With what the reply shows, such as the tool that the model chose.
    answers: Sequence[Answer]
    prefills: Mapping[Path, str]  # The start of each answer that the app wrote itself.
    result: CheckResult | None  # None when the reply is prose and the request asked for nothing else.
    open: Open | None = None


async def check_reply(plan: Plan, draft: Draft) -> CheckedReply:
    """Checks each output of a reply. A fault in the check becomes a result that says so."""
    answers = draft.answers(with_remarks=plan.checks_prose and not plan.output_shapes)
    before = prefills(plan, answers)
    answers = [
        each._replace(text=before[each.key] + each.text) if each.key in before else each
        for each in answers
        if not each.is_freeform or each.place.tool in plan.ask.output_tools
    ]
    plan = replace(plan, results=tuple(draft.results()), prompt_tokens=draft.prompt_tokens()).answered(
        answers
    )
    if plan.ask.is_background and not answers:
        return CheckedReply(plan, answers, before, not_checked(plan, *plan.warnings))
    try:
        size = sum(len(answer.text) for answer in answers)
        found = await run_sized(size * _REPAIR_WEIGHT, lambda: _find(plan, answers))
        if found.unchecked and plan.policy.on_failure == "reject" and plan.task != "other":
            return CheckedReply(plan, answers, before, not_checked(plan, *found.unchecked))
        if not found.outputs and not found.prose:
            return CheckedReply(plan, answers, before, _without_output(plan, found.warnings))
        ready = await _ready_to_check(await with_scans_read(plan), found.shapes, size)
        outputs = outputs_of(ready, found.outputs, found.prose, {})
        return CheckedReply(ready, answers, before, *await check(ready, outputs, partial(_finish, found)))
    except Exception as error:
        return CheckedReply(plan, answers, before, failed(plan, error))


def _find(plan: Plan, answers: Sequence[Answer]) -> Contents:
    for answer in answers:
        limit_answer(answer.text, plan.limits)
    found = read_answers(plan, answers)
    limit_outputs((each.json.value for each in found.outputs), plan.limits)
    return found


async def _ready_to_check(plan: Plan, shapes: list[Shape], answer_chars: int) -> Plan:
    """Settles whether the check needs a worker. Raises LimitError."""
    unmeasured = [each for each in shapes if each.is_action or plan.is_intricate is None]
    if are_intricate(unmeasured, plan.limits):
        await run_in_worker(plan.limits.check_seconds, limit_schemas, unmeasured, plan.limits)
    elif not (plan.is_intricate or is_heavy(plan.request.text, answer_chars)):
        return plan
    return replace(plan, needs_worker=True)


def _without_output(plan: Plan, warnings: list[ReportWarning]) -> CheckResult | None:
    if not plan.output_shapes and not warnings:
        return None
    warnings = warnings or [ReportWarning(code="not_json", message="The reply holds no JSON to check.")]
    about_the_request = () if plan.task == "other" else plan.warnings
    report = Report(
        id=plan.report_id,
        route=plan.route,
        outcome="skipped",
        task=plan.task,
        call=plan.call,
        warnings=[*about_the_request, *warnings],
    )
    return with_json(report, {})


def _finish(found: Contents, plan: Plan, guarded: Guarded) -> tuple[CheckResult, Open | None]:
    report = guarded.report
    is_extraction = report.task != "other"
    warnings = [*_request_warnings(plan, found), *found.warnings] if is_extraction else found.warnings
    checked = Checked(
        found.outputs,
        found.prose,
        guarded.edits,
        report,
        warnings,
        guarded.consultation,
        {},
        guarded.left_out,
    )
    result = result_of(plan, checked)
    # No second answer would make the source whole, or the checker work.
    has_gap = any(each.code == "source_incomplete" for each in report.warnings)
    is_refused = result.failure or (has_gap and plan.policy.partial_source == "reject")
    fields = open_fields(plan, checked) if is_extraction and plan.policy.reask and not is_refused else []
    return result, Open(checked, fields) if fields else None


def _request_warnings(plan: Plan, found: Contents) -> list[ReportWarning]:
    warnings = [each for each in plan.warnings if found.outputs or each != UNCLEAR]
    if plan.policy.checker and (kin := same_family_warning(plan.policy.checker.model, plan.model)):
        warnings.append(kin)
    return warnings
