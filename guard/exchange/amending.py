"""What needs the source or the schemas before the upstream is called: an instruction, widening, a refusal."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from guard.dialects import Schema
from guard.engine import partial_source_rejection
from guard.engine.workers import run_apart
from guard.errors import InputError
from guard.exchange.measures import are_intricate, is_heavy, limit_schemas
from guard.exchange.plan import Plan, instruction_of, task_of
from guard.exchange.widening import widened_schemas
from guard.pointer import Path
from guard.report import Report, ReportWarning, Task
from guard.source.document import Document as Source


class Amended(NamedTuple):
    plan: Plan
    body: bytes | None = None  # For the upstream. None when the app's own will do.
    refusal: Report | None = None  # Set when the request alone earns a rejection.


class _Amendments(NamedTuple):
    instruction: str | None = None
    widened: Mapping[Path, Schema] = {}
    warnings: tuple[ReportWarning, ...] = ()
    body: bytes | None = None
    refusal: Report | None = None
    task: Task | None = None


async def amend(plan: Plan) -> Amended:
    """Raises LimitError."""
    shapes = plan.output_shapes
    if not (_needs_source(plan) or (shapes and plan.policy.widen_schema)):
        return Amended(plan)
    source = None
    is_intricate = are_intricate(shapes, plan.limits)
    if is_intricate or is_heavy(plan.request.text):
        made = await run_apart(plan.limits.check_seconds, _amendments_apart, plan)
    else:
        source = _source(plan)
        made = _amendments(plan, source)
    plan = replace(
        plan,
        instruction=made.instruction,
        widened=made.widened,
        warnings=(*plan.warnings, *made.warnings),
        request_source=source,
        is_intricate=is_intricate,
        task=made.task,
    )
    return Amended(plan, made.body, made.refusal)


async def _amendments_apart(plan: Plan) -> _Amendments:
    limit_schemas(plan.output_shapes, plan.limits)
    return _amendments(plan, _source(plan))


def _needs_source(plan: Plan) -> bool:
    policy = plan.policy
    is_asked_for = policy.instruction or policy.widen_schema or policy.partial_source == "reject"
    return bool(is_asked_for and (plan.checks_prose or plan.output_shapes))


def _source(plan: Plan) -> Source | None:
    with suppress(InputError):  # A malformed message is the upstream's to refuse.
        return plan.source() if _needs_source(plan) else None
    return None


def _amendments(plan: Plan, source: Source | None) -> _Amendments:
    task = None if source is None else task_of(plan, source)
    return _Amendments(task=task) if task == "other" else _for_extraction(plan, source)._replace(task=task)


def _for_extraction(plan: Plan, source: Source | None) -> _Amendments:
    has_gap = source is not None and bool(source.gaps)
    if source is not None and has_gap and plan.policy.partial_source == "reject" and not _may_act(plan):
        return _Amendments(refusal=partial_source_rejection(source))
    if plan.ask.is_background and not plan.request.value.get("stream"):
        return _Amendments()  # Nothing would mend the nulls that a widened schema lets through.
    widened, warnings = widened_schemas(plan.ask, plan.output_shapes if plan.policy.widen_schema else ())
    instruction = instruction_of(plan, widened, has_gap)
    body = plan.dialect.amend(plan.request, instruction, widened) if instruction or widened else None
    return _Amendments(instruction, widened, tuple(warnings), body)


def _may_act(plan: Plan) -> bool:
    """A model with tools to act may yet fetch the rest of the source."""
    return any(tool.is_action for tool in plan.ask.tools.values()) and not plan.ask.must_call_output_tool
