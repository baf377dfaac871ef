"""Applies the rules to one output, and gives a finding for each of its fields."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from guard.calls import call_name
from guard.decide import decide, lists
from guard.decide.facts import FieldFacts
from guard.decide.finding import Finding, unchecked
from guard.decide.status import PENDING, status_fields
from guard.errors import InputError
from guard.evidence import collect
from guard.fields import Field, Place, leaves
from guard.pointer import Path, to_pointer
from guard.policy import Policy, StatusField, call_policy
from guard.report import OutputReport, ReportWarning, Task
from guard.schema import Schema, compile_schema
from guard.source.document import Document
from guard.values import identifier

_FIELDS_NAMED = 10
_CHOSEN = unchecked(
    "not_extraction",
    "task",
    "The model chose this argument of a tool, and the source does not speak against it. "
    "To hold it to the source, set `task: extraction`.",
)


@dataclass(frozen=True)
class Output:
    data: Any
    schema: dict[str, Any] | None = None  # As the app sent it, before any widening.
    is_action: bool = False  # The arguments of a tool that the model chose freely.
    place: OutputReport = field(default_factory=OutputReport)
    question: str | None = None  # Set when `data` is an answer in prose: what the user asked last.
    reasked: Collection[Path] = ()
    name: str | None = None  # What the request calls the schema of the answer's text.

    @property
    def call(self) -> str | None:
        return call_name(self.place.tool or self.name, self.schema)


def call_of(outputs: Sequence[Output]) -> str | None:
    """A reply is named for its answer, or else for its first action."""
    return next(filter(None, (each.call for each in sorted(outputs, key=lambda each: each.is_action))), None)


def policy_of(outputs: Sequence[Output], policy: Policy) -> Policy:
    """The policy in force for these outputs as a whole."""
    return call_policy(policy, call_of(outputs)) if policy.calls else policy


@dataclass(frozen=True, slots=True)
class OutputFindings:
    schema: Schema
    fields: list[Field]
    findings: list[Finding]
    statuses: dict[Field, StatusField]
    reasked: Collection[Path]
    is_consulted: bool  # An agent's steps do not wait for a checker that could only flag them.
    may_edit: bool
    warning: ReportWarning | None
    task: Task
    list_warnings: Sequence[ReportWarning] = ()
    left_out: Mapping[Path, ReportWarning] = field(default_factory=dict)  # By the list that lacks rows.


def apply_rules(document: Document, output: Output, policy: Policy) -> OutputFindings | None:
    """Judges each field by the rules alone. None for prose, which `decide` judges."""
    if output.question is not None:
        return None
    policy = policy_of([output], policy)
    is_enforced = not output.is_action or policy.action_tools == "enforce"
    warning = None
    try:
        schema = compile_schema(output.schema or {})
    except InputError as error:
        schema = compile_schema({})
        message = f"{error}. Values are only flagged, as guard cannot tell where null is allowed."
        warning = ReportWarning(code="schema_not_understood", message=message)
    may_edit = is_enforced and warning is None
    fields = leaves(output.data, schema.root, policy)
    if schema.is_repaired and (unread := {leaf for leaf in fields if has_unread_schema(leaf.place)}):
        warning = _unread_warning([leaf for leaf in fields if leaf in unread])
        fields = [_never_removed(leaf) if leaf in unread else leaf for leaf in fields]
    statuses = status_fields(fields, policy)
    if output.is_action and is_enforced and policy.task == "auto":
        policy = policy.model_copy(update={"task": "extraction"})
    task, evidence, omissions, shortfalls = collect(
        document, [leaf for leaf in fields if leaf not in statuses], policy
    )
    judge = _decide_argument if not is_enforced and policy.task == "auto" else decide
    decided = (judge(FieldFacts(each, document, task, policy.decoy_threshold)) for each in evidence)
    findings = [PENDING if leaf in statuses else next(decided) for leaf in fields]
    found = OutputFindings(
        schema, fields, findings, statuses, output.reasked, is_enforced, may_edit, warning, task
    )
    if output.is_action:  # An agent may act on any part of what it read.
        return found
    left_out = {each.place.path: lists.rows_missing(document, each) for each in omissions}
    sums = [lists.rows_do_not_add_up(document, each) for each in shortfalls]
    return replace(found, list_warnings=[*left_out.values(), *sums], left_out=left_out)


def has_unread_schema(place: Place | None) -> bool:
    """Whether guard cannot read the schema of this place, or of one that holds it."""
    return place is not None and (place.node.is_unread or has_unread_schema(place.parent))


def _never_removed(leaf: Field) -> Field:
    """As with a field whose schema forbids null."""
    instead = "reject" if leaf.rules.on_required == "reject" else "flag"
    remedies = {
        name: instead for name in ("unsupported", "doubtful") if getattr(leaf.rules, name) == "nullify"
    }
    return replace(leaf, rules=leaf.rules.model_copy(update=remedies))


def _unread_warning(fields: list[Field]) -> ReportWarning:
    named = ", ".join(to_pointer(leaf.place.path) for leaf in fields[:_FIELDS_NAMED])
    message = (
        f"guard cannot read the schema of {named}{', …' * (len(fields) > _FIELDS_NAMED)}, "
        "so it cannot tell whether null is allowed there, and changes no value there."
    )
    return ReportWarning(code="schema_not_understood", message=message)


def _decide_argument(facts: FieldFacts) -> Finding:
    """An agent composes its next step, so only what speaks against an argument is worth a flag."""
    leaf = facts.evidence.field
    is_code = isinstance(leaf.value, str) and identifier.looks_like_one(leaf.value)
    if is_code and identifier.asks_for_one(leaf.hint):
        facts = replace(facts, task="extraction")  # Whatever its task, an agent has to read an id somewhere.
    finding = decide(facts)
    is_unproven = finding.verdict == "missed" or (finding.verdict == "doubtful" and finding.reason != "decoy")
    return _CHOSEN if is_unproven and not leaf.rules.check else finding
