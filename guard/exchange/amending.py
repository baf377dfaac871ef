"""What needs the source or the schemas before the upstream is called: an instruction, widening, a refusal.

The prompt and the tools are amended as the conversation's opening calls for, and so alike on every turn. What
a later turn calls for goes into the schema of the answer's text, to which no thinking block is bound.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from guard.dialects import Schema
from guard.dialects.document import string
from guard.engine import partial_source_rejection
from guard.engine.workers import run_in_worker
from guard.errors import InputError
from guard.exchange.measures import are_intricate, is_heavy, limit_schemas
from guard.exchange.plan import Plan, instruction_of, task_of
from guard.exchange.widening import widened_schemas
from guard.pointer import Path
from guard.report import Report, ReportWarning, Task
from guard.source.document import Document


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
    """Adds the instruction and widens the schemas, or refuses a partial source. Raises LimitError."""
    shapes = plan.output_shapes
    if isinstance(plan.opening, Plan):
        shapes += [each for each in plan.opening.output_shapes if each not in shapes]
    elif not _needs_source(plan):
        return Amended(plan)
    source = None
    is_intricate = are_intricate(shapes, plan.limits)
    if is_intricate or is_heavy(plan.request.text):
        made = await run_in_worker(plan.limits.check_seconds, _amendments_in_worker, plan)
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
        opening=None,  # It has done its work, and need not travel to a worker.
    )
    return Amended(plan, made.body, made.refusal)


def _amendments_in_worker(plan: Plan) -> _Amendments:
    limit_schemas(plan.output_shapes, plan.limits)
    return _amendments(plan, _source(plan))


def _needs_source(plan: Plan) -> bool:
    policy = plan.policy
    is_asked_for = policy.instruction or policy.widen_schema or policy.partial_source == "reject"
    return bool(is_asked_for and (plan.checks_prose or plan.output_shapes))


def _source(plan: Plan) -> Document | None:
    with suppress(InputError):  # A malformed message is the upstream's to refuse.
        return plan.source() if _needs_source(plan) else None
    return None


def _amendments(plan: Plan, source: Document | None) -> _Amendments:
    task = None if source is None else task_of(plan, source)
    has_gap = source is not None and bool(source.gaps)
    is_refused = has_gap and task != "other" and plan.policy.partial_source == "reject" and not _may_act(plan)
    if source is not None and is_refused:
        return _Amendments(refusal=partial_source_rejection(source), task=task)
    if plan.ask.is_background and not plan.request.value.get("stream"):
        return _Amendments(task=task)  # Nothing would mend the nulls that a widened schema lets through.
    made = _Amendments()
    if isinstance(plan.opening, Plan):
        made = _repeated(plan.opening)
    elif plan.opening and task != "other":
        made = _for_opening(plan, has_gap)
    if plan.opening != "same" and task != "other":
        made = _with_text_schema(plan, made, has_gap)
    is_amended = made.instruction or made.widened
    body = plan.dialect.amend(plan.request, made.instruction, made.widened) if is_amended else None
    return made._replace(body=body, task=task)


def _repeated(opening: Plan) -> _Amendments:
    source = _source(opening)
    if source is not None and task_of(opening, source) == "other":
        return _Amendments()
    return _for_opening(opening, source is not None and bool(source.gaps))


def _for_opening(plan: Plan, has_gap: bool) -> _Amendments:
    shapes = plan.output_shapes if plan.policy.widen_schema else []
    if plan.signs_thinking:  # The room for unions in strict tools depends on a format that may yet come.
        shapes = [each for each in shapes if each.path not in plan.ask.enforced]
    widened, warnings = widened_schemas(plan.ask, shapes, {})
    return _Amendments(instruction_of(plan, widened, has_gap), widened, tuple(warnings))


def _with_text_schema(plan: Plan, made: _Amendments, has_gap: bool) -> _Amendments:
    text = plan.ask.text
    if text is None or not text.schema or not text.path or text.is_action:
        return made
    shapes = [text] if plan.policy.widen_schema and text.path not in made.widened else []
    widened, warnings = widened_schemas(plan.ask, shapes, made.widened)
    schema = widened.get(text.path, text.schema)
    own = string(schema.get("description"))
    instruction = instruction_of(plan, widened, has_gap, f"{made.instruction or ''}\n{own}")
    if instruction and "$ref" not in schema:  # Providers take no keyword beside a reference.
        widened[text.path] = {**schema, "description": f"{own}\n\n{instruction}" if own else instruction}
    return made._replace(widened=widened, warnings=(*made.warnings, *warnings))


def _may_act(plan: Plan) -> bool:
    """A model with tools to act may yet fetch the rest of the source."""
    return any(tool.is_action for tool in plan.ask.tools.values()) and not plan.ask.must_call_output_tool
