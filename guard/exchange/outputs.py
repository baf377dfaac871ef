"""Runs the engine on a reply's outputs, here or in a worker."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from guard.dialects import Answer
from guard.engine import (
    Collected,
    Consultation,
    Guarded,
    Output,
    ask_checker,
    collect_evidence,
    decide,
    notice,
)
from guard.engine.workers import run_in_worker
from guard.exchange.answers import Located, rewritten
from guard.exchange.plan import Plan
from guard.exchange.result import CheckResult, with_json
from guard.pointer import Edit, Path
from guard.report import Report, ReportWarning, weightiest

_T = TypeVar("_T")

Values = Mapping[int, Mapping[Path, Any]]  # By the number of the output.


@dataclass(frozen=True, slots=True)
class Checked:
    found: Sequence[Located]
    prose: Sequence[Answer]  # In the report, these are numbered after the outputs.
    edits: list[list[Edit]]
    report: Report
    warnings: Sequence[ReportWarning]  # About the exchange. The report has the engine's.
    consultation: Consultation | None
    values: Values = field(default_factory=dict)  # From a re-ask. They go in before the edits are made.
    left_out: Sequence[Mapping[Path, ReportWarning]] = ()  # For each output: its lists that lack rows.


async def run(function: Callable[..., _T], plan: Plan, *arguments: Any) -> _T:
    """`function(plan, *arguments)`, in a worker if the plan needs one."""
    if not plan.needs_worker:
        return function(plan, *arguments)
    sent = replace(plan, request_source=None)
    return await run_in_worker(plan.limits.check_seconds, function, sent, *arguments)


async def check(
    plan: Plan,
    outputs: list[Output],
    finish: Callable[[Plan, Guarded], _T],
    earlier: Consultation | None = None,
) -> _T:
    """Guards the outputs, and calls `finish` on the result in the same process."""
    if not plan.may_ask_checker:
        return await run(_collect_and_decide, plan, outputs, finish)
    collected = await run(_collect, plan, outputs, earlier)
    consultation = await ask_checker(collected)  # No worker is held while the checker thinks.
    return await run(_decide, plan, collected, consultation, finish)


def _collect(plan: Plan, outputs: list[Output], earlier: Consultation | None = None) -> Collected:
    return collect_evidence(plan.source(), outputs, plan.route_policy, earlier, is_shared=True)


def _decide(
    plan: Plan, collected: Collected, consultation: Consultation | None, finish: Callable[[Plan, Guarded], _T]
) -> _T:
    return finish(plan, decide(collected, consultation))


def _collect_and_decide(plan: Plan, outputs: list[Output], finish: Callable[[Plan, Guarded], _T]) -> _T:
    return _decide(plan, _collect(plan, outputs), None, finish)


def outputs_of(plan: Plan, found: Sequence[Located], prose: Sequence[Answer], values: Values) -> list[Output]:
    """The engine's input, with the values from a re-ask put in."""
    outputs = [
        Output(
            with_values(json.value, values.get(number, {})),
            shape.schema,
            shape.is_action,
            answer.place,
            reasked=values.get(number, {}),
            name=plan.format_name,
        )
        for number, (answer, shape, json) in enumerate(found)
    ]
    return outputs + [Output(each.text, place=each.place, question=plan.ask.last_prompt) for each in prose]


def with_values(data: Any, values: Mapping[Path, Any]) -> Any:
    if not values or () in values:
        return values.get((), data)
    data = deepcopy(data)
    for path, value in values.items():
        holder = data
        for step in path[:-1]:
            holder = holder[step]
        holder[path[-1]] = value
    return data


def result_of(plan: Plan, checked: Checked) -> CheckResult:
    """Makes the edits in the answers' texts, and completes the report."""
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
        "id": plan.report_id,
        "route": plan.route,
        "outcome": weightiest([checked.report.outcome, "changed" if noticed else "skipped"]),
        "warnings": [*checked.report.warnings, *checked.warnings],
    }
    result = with_json(checked.report.model_copy(update=stamp), texts)
    is_fatal = plan.policy.checker and plan.policy.checker.on_failure == "reject"
    if is_fatal and checked.consultation and (cause := checked.consultation.failure):
        return result._replace(failure=f"its checker is not working. {cause}")
    return result


def _with_notices(plan: Plan, checked: Checked) -> dict[Path, str]:
    """One notice for each choice, after its last text."""
    texts = {}
    report = checked.report
    for choice, last in {answer.place.choice: answer for answer in checked.prose}.items():
        fields = [each for each in report.fields if report.outputs[each.output].choice == choice]
        if note := notice(fields, plan.policy):
            texts[last.key] = last.text + note
    return texts
