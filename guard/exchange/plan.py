"""Decides, from a request alone, what will be checked and what the upstream is sent."""

from dataclasses import dataclass, replace

from guard.dialects import Ask, Dialect, Shape
from guard.dialects.document import Document
from guard.exchange.instruction import INSTRUCTIONS, instruction_for, is_instructed
from guard.exchange.wording import intent, speaks_of_extraction
from guard.policy import Policy
from guard.report import ReportWarning
from guard.schema import widen
from guard.source.provenance import pasted_schema
from guard.source.turns import Turn

_UNCLEAR = ReportWarning(
    code="structure_unclear",
    message="The prompt does not clearly ask for facts from a source as JSON, so values are only flagged. "
    "Set response_format to have the policy applied in full.",
)


@dataclass(frozen=True, slots=True)
class Plan:
    """A request whose reply is to be checked."""

    dialect: Dialect
    request: Document
    ask: Ask
    policy: Policy
    route: str | None = None
    may_be_prose: bool = False  # Only the prompt's wording asks for JSON.
    warnings: tuple[ReportWarning, ...] = ()

    @property
    def output_shapes(self) -> list[Shape]:
        shapes = [self.ask.text, *self.ask.tools.values()]
        return [shape for shape in shapes if shape is not None and not shape.is_action]

    def turns(self) -> list[Turn]:
        """The conversation as the app sent it. An instruction added by an earlier guard is not part of it."""
        custom = [self.policy.instruction] if isinstance(self.policy.instruction, str) else []
        ignored = [text for text in (*INSTRUCTIONS, *custom) if text and text in self.ask.system_prompt]
        return self.dialect.turns(self.request, self.ask, ignored)


def make_plan(dialect: Dialect, request: Document, policy: Policy, route: str | None = None) -> Plan | None:
    """None for plain chat, which guard leaves alone."""
    ask = dialect.ask(request)
    plan = Plan(dialect, request, ask, policy, route)
    if any(shape.schema for shape in plan.output_shapes):
        return plan
    schema = pasted_schema(plan.turns()) if "properties" in request.text else None
    wanted = intent((ask.system_prompt, ask.last_prompt), has_schema=schema is not None)
    from_prompt = replace(plan, ask=replace(ask, text=Shape(schema)))
    if ask.text is not None:
        return from_prompt
    if wanted == "extraction":
        return replace(from_prompt, may_be_prose=schema is None)
    if wanted == "unclear" and not (ask.tools and policy.action_tools == "enforce"):
        return replace(from_prompt, may_be_prose=True, policy=_flagging(policy), warnings=(_UNCLEAR,))
    if ask.tools:
        return plan
    if speaks_of_extraction((ask.system_prompt, ask.first_prompt, ask.last_prompt)):
        # As with an action, no JSON is owed: prose passes untouched and with no report.
        unasked = replace(ask, text=Shape(None, is_action=True))
        return replace(plan, ask=unasked, may_be_prose=True, policy=_flagging(policy), warnings=(_UNCLEAR,))
    return None


def amended_request(plan: Plan) -> bytes | None:
    """The body for the upstream, or None when the app's own will do."""
    shapes = plan.output_shapes
    widened = {
        shape.path: widen(shape.schema)
        for shape in shapes
        if plan.policy.widen_schema and shape.schema and shape.path
    }
    instruction = None
    wanted = plan.policy.instruction
    if shapes and isinstance(wanted, str):
        instruction = None if wanted in plan.ask.system_prompt else wanted
    elif shapes and wanted and not is_instructed(plan.ask.system_prompt):
        instruction = instruction_for([widened.get(shape.path, shape.schema) for shape in shapes])
    return plan.dialect.amend(plan.request, instruction, widened) if instruction or widened else None


def _flagging(policy: Policy) -> Policy:
    fields = {
        pointer: rule.model_copy(update={"unsupported": "flag", "doubtful": "flag"})
        for pointer, rule in policy.fields.items()
    }
    flags = {"instruction": False, "widen_schema": False, "unsupported": "flag", "doubtful": "flag"}
    return policy.model_copy(update={**flags, "fields": fields})
