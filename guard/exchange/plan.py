"""Decides, from a request alone, what will be checked and what the upstream is sent."""

import asyncio
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from guard.calls import call_name
from guard.conversation.provenance import pasted_schema, read_transcript
from guard.dialects import Answer, Ask, Dialect, Schema, Sent, Shape
from guard.dialects.asking import SYSTEM_ROLES, unseen
from guard.dialects.document import JsonBody, string, value_at
from guard.dialects.dspy import Signature, read_signature
from guard.dialects.models import searches, signs_thinking, union_limit
from guard.dialects.opening import first_request
from guard.evidence import Source
from guard.exchange.instruction import INCOMPLETE, INSTRUCTIONS, instruction_for, is_instructed
from guard.exchange.token_count import cut_prompt, may_be_too_few
from guard.exchange.wording import intent, names_a_source, speaks_of_extraction
from guard.limits import Limits
from guard.pointer import Path
from guard.policy import Policy, call_policy, for_every_call
from guard.report import ReportWarning, Task, new_report_id
from guard.source.document import Document
from guard.source.files import opened
from guard.source.scans import Scans
from guard.source.turns import Turn

UNCLEAR = ReportWarning(
    code="structure_unclear",
    message="The prompt does not clearly ask for facts from a source as JSON, so values are only flagged. "
    "Set response_format to have the policy applied in full.",
)
_BACKGROUND = ReportWarning(
    code="background_not_checked",
    message="A background response that is fetched later is not checked, as that request has no source. "
    "Leave `background` out, or read the answer from this request's own stream.",
)
_DEFAULT_LIMITS = Limits()


@dataclass(frozen=True, slots=True)
class Plan:
    """A request whose reply is to be checked."""

    dialect: Dialect
    request: JsonBody
    ask: Ask
    route_policy: Policy  # With all its `calls`.
    route: str | None = None
    may_be_prose: bool = False  # Only the prompt's wording asks for JSON.
    warnings: tuple[ReportWarning, ...] = ()
    signature: Signature | None = None  # Set when only DSPy's prompt declares the answer.
    given: Sequence[str] = ()  # The source, if the app passed it under the key `guard`.
    results: Sequence[Turn] = ()  # What the reply shows of the results of the provider's own tools.
    instruction: str | None = None  # For the upstream, as are the schemas.
    widened: Mapping[Path, Schema] = field(default_factory=dict)
    request_source: Document | None = None  # Set if this process read it before the upstream was called.
    scanning: asyncio.Task[Scans] | None = None  # OCR that is under way.
    scans: Scans = field(default_factory=dict)  # What it has read.
    prompt_tokens: int = 0  # As the reply counts them.
    model: str | None = None  # The one that answers.
    limits: Limits = _DEFAULT_LIMITS
    is_intricate: bool | None = None  # Of the output schemas, once they have been measured.
    needs_worker: bool = False  # Whether checking the reply here could stall other requests.
    task: Task | None = None  # As far as the request shows it, once its source has been read.
    # The plan of the conversation's first turn, which alone decides on changes to the prompt and the tools.
    # "same" if this is that plan, and None if there are to be no such changes.
    opening: "Plan | Literal['same'] | None" = "same"
    call: str | None = None  # Where the model has a choice of tools, only the reply settles it.
    report_id: str = field(default_factory=new_report_id)

    @property
    def policy(self) -> Policy:
        return call_policy(self.route_policy, self.call)

    @property
    def policies(self) -> list[Policy]:
        """All that may come to apply, whichever tool the model calls."""
        tools = self.ask.tools if self.route_policy.calls else ()
        return [self.policy, *map(self.tool_policy, tools)]

    def tool_policy(self, tool: str) -> Policy:
        return call_policy(self.route_policy, self._tool_call(tool))

    def _tool_call(self, tool: str) -> str | None:
        shape = self.ask.tools.get(tool)
        return call_name(tool, shape.schema if shape else None)

    @property
    def format_name(self) -> str | None:
        """What the request calls the schema of the answer's text."""
        path = self.ask.text.path if self.ask.text else ()
        if path[-1:] != ("schema",):
            return None
        return string(value_at(self.request.value, (*path[:-1], "name"))) or None

    def named(self) -> "Plan":
        """With the call's name, as far as the request shows it."""
        text, tools = self.ask.text, self.ask.output_tools or list(self.ask.tools)
        call = call_name(self.format_name, text.schema) if text else None
        return replace(self, call=call or (self._tool_call(tools[0]) if len(tools) == 1 else None))

    def answered(self, answers: Sequence[Answer]) -> "Plan":
        """With the name of the tool that the model chose, if it gave no other answer."""
        tools = [each.place.tool for each in answers if each.place.tool]
        has_text = any(each.place.tool is None and each.text.lstrip()[:1] in ("{", "[") for each in answers)
        if not tools or (self.ask.text and has_text):
            return self
        chosen = next((each for each in tools if each in self.ask.output_tools), tools[0])
        plan = replace(self, call=self._tool_call(chosen))
        return plan if plan.policy.source == self.policy.source else replace(plan, request_source=None)

    @property
    def sent(self) -> Sent:
        return Sent(self.request, self.instruction, self.widened)

    @property
    def output_shapes(self) -> list[Shape]:
        shapes = [self.ask.text, *self.ask.tools.values()]
        return [shape for shape in shapes if shape is not None and not shape.is_action]

    @property
    def may_ask_checker(self) -> bool:
        return any(each.checker for each in (self.route_policy, *self.route_policy.calls.values()))

    @property
    def signs_thinking(self) -> bool:
        return signs_thinking(self.model, self.request.value)

    @property
    def checks_prose(self) -> bool:
        return self.policy.free_text != "off" and (self.ask.text is None or self.may_be_prose)

    def source(self) -> Document:
        """All that is known of the source by now. A large one is read anew, so call this off the loop."""
        source = self.request_source
        if source is None or self.results:
            narrowed = self.policy.source
            source = Document(read_transcript(self.turns(), narrowed.roles, narrowed.tags, self.scans))
        may_be_cut = may_be_too_few(self.prompt_tokens, len(self.request.text))
        gap = cut_prompt(self.conversation(), self.prompt_tokens) if may_be_cut else None
        return source.with_gap(gap) if gap else source

    def conversation(self) -> list[Turn]:
        """The conversation as the app sent it. An instruction added by an earlier guard is not part of it."""
        custom = [self.policy.instruction] if isinstance(self.policy.instruction, str) else []
        ignored = [text for text in (*INSTRUCTIONS, *custom) if text and text in self.ask.system_prompt]
        return [_blanked(turn, ignored) for turn in self.dialect.turns(self.request, self.ask)]

    def turns(self) -> list[Turn]:
        """All that may be source."""
        fallbacks = self.request.value.get("models")
        models = [self.model, *(fallbacks if isinstance(fallbacks, list) else ())]
        searched = [unseen("the results of the model's own search")] if any(map(searches, models)) else []
        return with_given(
            [*self.conversation(), *searched, *self.results], self.given, self.policy.source.tags
        )


def with_given(turns: Sequence[Turn], given: Sequence[str], tags: Sequence[str]) -> list[Turn]:
    """The turns, with the source that the app gave in place of whatever is hidden."""
    if not given:
        return list(turns)
    added = [Turn(text, part=number) for number, text in enumerate(given)]
    if tags:  # All of it is source, with or without the tag.
        name = tags[0].strip("<>/ ")
        added = [Turn(f"<{name}>"), *added, Turn(f"</{name}>")]
    return [*(each for turn in turns for each in opened(turn) if each.kind != "hidden"), *added]


def _blanked(turn: Turn, texts: Sequence[str]) -> Turn:
    """Spaces take the texts' place in a system prompt, so that offsets into it still hold."""
    for text in texts if turn.role in SYSTEM_ROLES else ():
        turn = replace(turn, text=turn.text.replace(text, " " * len(text)))
    return turn


def make_plan(
    dialect: Dialect,
    request: JsonBody,
    policy: Policy,
    route: str | None = None,
    given: Sequence[str] = (),
    model: str | None = None,
    limits: Limits = _DEFAULT_LIMITS,
) -> Plan | None:
    """Decides what to check in the reply. None for plain chat, which guard leaves alone.

    `request` and `given` come from `take_source`.
    """
    ask = dialect.ask(request)
    if model:
        ask = replace(ask, most_unions=union_limit(model))
    named = request.value.get("model")
    model = model or (named if isinstance(named, str) else None)
    bare = Plan(
        dialect, request, ask, _sampled(policy), route, given=given, model=model, limits=limits
    ).named()
    plan = _to_check(bare)
    may_amend = any(each.instruction or each.widen_schema for each in (*bare.policies, (plan or bare).policy))
    opening = _opening(bare, plan) if may_amend else None
    if plan is None:  # There is nothing to check, but the first turn's instruction has to be sent again.
        is_owed = opening is not None and opening.policy.instruction and opening.output_shapes
        return replace(bare, opening=opening) if is_owed else None
    warnings = (*plan.warnings, _BACKGROUND) if plan.ask.is_background else plan.warnings
    return replace(plan, warnings=warnings, opening="same" if opening is plan else opening)


def _sampled(policy: Policy) -> Policy:
    """Without the checker, for a request outside its sample. One draw holds for a re-ask too."""
    checkers = [each.checker for each in (policy, *policy.calls.values())]
    if all(each is None or each.sample == 1 for each in checkers):
        return policy
    draw = random.random()

    def drawn(each: Policy) -> Policy:
        is_left_out = each.checker and draw >= each.checker.sample
        return each.model_copy(update={"checker": None}) if is_left_out else each

    return for_every_call(policy, drawn)


def _opening(bare: Plan, plan: Plan | None) -> Plan | None:
    """Made only of what every turn of the conversation repeats, so it is the same on each of them."""
    is_signed = bare.signs_thinking  # Then not even the format may count, as it can come and go.
    request = first_request(bare.request, with_format=not is_signed)
    if request is bare.request and not bare.given and not is_signed:
        return plan
    ask = replace(bare.dialect.ask(request), most_unions=bare.ask.most_unions)
    first = replace(bare, request=request, ask=ask, given=()).named()
    if is_signed:  # Without an output tool, no wording would fit whatever format comes.
        return replace(first, ask=replace(ask, text=None)).named() if ask.output_tools else None
    if plan is not None and plan.signature:  # DSPy spells out its format only in the last message.
        return _for_dspy(first, plan.signature)
    return _to_check(first)


def _to_check(plan: Plan) -> Plan | None:
    request, ask, policy = plan.request, plan.ask, plan.policy
    if any(shape.schema for shape in plan.output_shapes):
        return plan
    if ask.text and ask.text.is_action:
        return plan
    if signature := read_signature(ask.system_prompt, ask.last_prompt):
        return _for_dspy(plan, signature)
    schema = pasted_schema(plan.conversation()) if "properties" in request.text else None
    wanted = intent((ask.system_prompt, ask.last_prompt), has_schema=schema is not None)
    if ask.text is not None:
        return replace(plan, ask=_with_text(ask, schema)).named()
    if wanted == "extraction":
        return replace(plan, ask=_with_text(ask, schema), may_be_prose=schema is None).named()
    if wanted == "unclear" and not (
        ask.tools and any(each.action_tools == "enforce" for each in plan.policies)
    ):
        return replace(
            plan,
            ask=_with_text(ask, schema),
            may_be_prose=True,
            route_policy=flagging(plan.route_policy),
            warnings=(UNCLEAR,),
        ).named()
    if ask.tools:
        return plan
    has_free_text = policy.free_text != "off"
    if plan.given or speaks_of_extraction((ask.system_prompt, ask.first_prompt, ask.last_prompt)):
        # As with an action, no JSON is owed: prose passes untouched and with no report.
        unasked = replace(ask, text=Shape(None, is_action=True))
        lenient = flagging(plan.route_policy).model_copy(
            update={"instruction": has_free_text and policy.instruction}
        )
        return replace(plan, ask=unasked, may_be_prose=True, route_policy=lenient, warnings=(UNCLEAR,))
    return plan if has_free_text else None


def _with_text(ask: Ask, schema: Schema | None) -> Ask:
    return replace(ask, text=Shape(schema))


def _for_dspy(plan: Plan, signature: Signature) -> Plan:
    ask = replace(plan.ask, text=Shape(signature.schema, is_action=signature.is_action))
    plan = replace(plan, ask=ask, signature=signature).named()
    if signature.is_action and plan.policy.action_tools != "enforce":
        return replace(plan, route_policy=flagging(plan.route_policy))
    # DSPy wraps plain chat in fields too, as in `question -> answer`.
    if signature.is_all_text and not (plan.given or names_a_source(ask.system_prompt)):
        return replace(plan, route_policy=flagging(plan.route_policy), warnings=(UNCLEAR,))
    return plan


def task_of(plan: Plan, source: Document) -> Task:
    """The call's task, as far as the request alone shows it."""
    if plan.policy.task != "auto":
        return plan.policy.task
    return source.index(Source).request.task if plan.output_shapes else "extraction"


def instruction_of(plan: Plan, widened: Mapping[Path, Schema], has_gap: bool, said: str = "") -> str | None:
    """What the model is yet to be told, beyond the system prompt and `said`."""
    shapes = plan.output_shapes
    said = f"{plan.ask.system_prompt}\n{said}"
    instruction = None
    wanted = plan.policy.instruction
    if shapes and isinstance(wanted, str):
        instruction = None if wanted in said else wanted
    elif shapes and wanted and not is_instructed(said):
        instruction = instruction_for([widened.get(shape.path, shape.schema) for shape in shapes])
    if wanted and has_gap and INCOMPLETE not in said:
        instruction = f"{instruction} {INCOMPLETE}" if instruction else INCOMPLETE
    return instruction


def flagging(policy: Policy) -> Policy:
    return for_every_call(policy, _flagging)


def _flagging(policy: Policy) -> Policy:
    fields = {
        pointer: rule.model_copy(update={"unsupported": "flag", "doubtful": "flag"})
        for pointer, rule in policy.fields.items()
    }
    flags = {"instruction": False, "widen_schema": False, "unsupported": "flag", "doubtful": "flag"}
    checker = policy.checker and policy.checker.model_copy(update={"on_failure": "continue"})
    return policy.model_copy(update={**flags, "fields": fields, "checker": checker, "on_failure": "continue"})
