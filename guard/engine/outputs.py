"""Guards the outputs of one reply against one source."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from guard.actions import apply_edits, corrections, plan_actions, plan_flags
from guard.checks import judge
from guard.checks.field import leaves
from guard.checks.status import PENDING, Judged, judge_statuses, status_fields
from guard.engine.entries import entry, with_gaps
from guard.engine.prose import guard_prose
from guard.errors import InputError
from guard.pointer import Edit, Path, to_pointer
from guard.policy import Policy
from guard.report import (
    FieldReport,
    Gap,
    Outcome,
    OutputReport,
    Report,
    ReportWarning,
    SourceReport,
    weightiest,
)
from guard.schema import compile_schema
from guard.source.document import Document

_PATHS_IN_A_WARNING = 10


@dataclass(frozen=True)
class Output:
    data: Any
    schema: dict[str, Any] | None = None  # As the app sent it, before any widening.
    is_action: bool = False  # The arguments of a tool that the model chose freely.
    place: OutputReport = field(default_factory=OutputReport)
    question: str | None = None  # Set when `data` is an answer in prose: what the user asked last.
    reasked: Collection[Path] = ()


@dataclass(frozen=True)
class Guarded:
    """`data` and `edits` have one entry for each output."""

    data: list[Any]
    edits: list[list[Edit]]
    report: Report


def guard_outputs(document: Document, outputs: Sequence[Output], policy: Policy) -> Guarded:
    warnings = _source_warnings(document)
    fields: list[FieldReport] = []
    edits: list[list[Edit]] = []
    for number, output in enumerate(outputs):
        if output.question is None:
            output_fields, output_edits = _guard_output(document, number, output, policy, warnings)
        else:
            output_fields, output_edits = (
                guard_prose(document, number, output.data, output.question, policy),
                [],
            )
        fields += output_fields
        edits.append(output_edits)
    outcome = _outcome(fields)
    # An agent that acts on a partial source may be on its way to the rest.
    if document.gaps and not all(output.is_action for output in outputs):
        outcome = "rejected" if policy.partial_source == "reject" else weightiest([outcome, "flagged"])
    report = Report(
        outcome=outcome,
        source=_source_report(document),
        warnings=list(dict.fromkeys(warnings)),
        outputs=[output.place for output in outputs],
        fields=fields,
    )
    data = [apply_edits(output.data, made) for output, made in zip(outputs, edits, strict=True)]
    return Guarded(data, edits, report)


def partial_source_rejection(document: Document) -> Report:
    """The report for a source that is refused with no output to check."""
    return Report(outcome="rejected", source=_source_report(document), warnings=_source_warnings(document))


def _guard_output(
    document: Document, number: int, output: Output, policy: Policy, warnings: list[ReportWarning]
) -> tuple[list[FieldReport], list[Edit]]:
    may_edit = not output.is_action or policy.action_tools == "enforce"
    try:
        schema = compile_schema(output.schema or {})
    except InputError as error:
        schema, may_edit = compile_schema({}), False
        message = f"{error}. Values are only flagged, as guard cannot tell where null is allowed."
        warnings.append(ReportWarning(code="schema_not_understood", message=message))
    fields = leaves(output.data, schema.root, policy)
    statuses = status_fields(fields, policy)
    found = iter(judge(document, [leaf for leaf in fields if leaf not in statuses], policy))
    findings = [PENDING if leaf in statuses else with_gaps(document, next(found)) for leaf in fields]
    if may_edit:
        plan = plan_actions(output.data, schema, fields, findings, widened=policy.widen_schema)
    else:
        plan = plan_flags(findings)
    if plan.kept_as_required:
        warnings.append(_required_warning([to_pointer(path) for path in plan.kept_as_required]))
    judged = [Judged(*each) for each in zip(fields, findings, plan.actions, strict=True)]
    rulings = judge_statuses(document, statuses, judged, output.reasked) if statuses else {}
    words = {leaf: ruling.replacement for leaf, ruling in rulings.items() if ruling.replacement}
    corrected = corrections(output.data, schema, plan.edits, words) if may_edit else []
    corrected_paths = {edit.path for edit in corrected}
    reports = []
    for leaf, finding, action in judged:
        if ruling := rulings.get(leaf):
            finding = ruling.finding
            action = "corrected" if leaf.place.path in corrected_paths else plan_flags([finding]).actions[0]
        reports.append(
            entry(to_pointer(leaf.place.path), number, leaf.value, finding, action, words.get(leaf))
        )
    return reports, plan.edits + corrected


def _source_report(document: Document) -> SourceReport:
    hidden = [Gap(kind="not_visible", message=f"guard cannot read {thing}.") for thing in document.hidden]
    return SourceReport(complete=not (document.gaps or hidden), gaps=[*document.gaps, *hidden])


def _source_warnings(document: Document) -> list[ReportWarning]:
    warnings = _reading_warnings(document)
    if document.gaps:
        message = f"The source is incomplete, so what it lacks is unknown. {document.gaps[0].message}"
        warnings.append(ReportWarning(code="source_incomplete", message=message))
    return warnings


def _reading_warnings(document: Document) -> list[ReportWarning]:
    if document.hidden:
        message = f"guard cannot read {document.hidden[0]}, so values that the text lacks were not checked."
        return [ReportWarning(code="source_not_visible", message=message)]
    if not document.has_evidence:
        message = "There is no source text, so nothing was checked. Is the policy's `source` too narrow?"
        return [ReportWarning(code="source_empty", message=message)]
    return []


def _required_warning(pointers: list[str]) -> ReportWarning:
    named = ", ".join(pointers[:_PATHS_IN_A_WARNING]) + ", …" * (len(pointers) > _PATHS_IN_A_WARNING)
    return ReportWarning(
        code="required_field_kept",
        message=f"Kept without support, because the schema forbids null there: {named}. "
        "Make the field nullable: `str | None` in pydantic, `.nullable()` in zod, "
        '`"type": ["string", "null"]` in JSON Schema.',
    )


def _outcome(fields: list[FieldReport]) -> Outcome:
    actions = {each.action for each in fields}
    if "rejected" in actions:
        return "rejected"
    if actions & {"nullified", "dropped", "corrected"}:
        return "changed"
    if "flagged" in actions:
        return "flagged"
    verdicts = {each.verdict for each in fields}
    checked = "supported" in verdicts or verdicts == {"abstained"}
    return "clean" if checked else "skipped"
