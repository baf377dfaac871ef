"""Guards the outputs of one reply against one source."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from guard.actions import apply_edits, plan_actions, plan_flags
from guard.checks import judge
from guard.checks.field import leaves
from guard.errors import InputError
from guard.pointer import Edit, to_pointer
from guard.policy import Policy
from guard.report import FieldReport, Gap, Outcome, OutputReport, Report, ReportWarning, SourceReport
from guard.schema import compile_schema
from guard.source.document import Document
from guard.source.passage import Transcript

_PATHS_IN_A_WARNING = 10


@dataclass(frozen=True)
class Output:
    data: Any
    schema: dict[str, Any] | None = None  # As the app sent it, before any widening.
    is_action: bool = False  # The arguments of a tool that the model chose freely.
    place: OutputReport = field(default_factory=OutputReport)


@dataclass(frozen=True)
class Guarded:
    """`data` and `edits` have one entry for each output."""

    data: list[Any]
    edits: list[list[Edit]]
    report: Report


def guard_outputs(transcript: Transcript, outputs: Sequence[Output], policy: Policy) -> Guarded:
    document = Document(transcript)
    warnings = _source_warnings(document)
    fields: list[FieldReport] = []
    edits: list[list[Edit]] = []
    for number, output in enumerate(outputs):
        output_fields, output_edits = _guard_output(document, number, output, policy, warnings)
        fields += output_fields
        edits.append(output_edits)
    gaps = [Gap(kind="not_visible", message=f"guard cannot read {thing}.") for thing in document.hidden]
    report = Report(
        outcome=_outcome(fields),
        source=SourceReport(complete=not gaps, gaps=gaps),
        warnings=list(dict.fromkeys(warnings)),
        outputs=[output.place for output in outputs],
        fields=fields,
    )
    data = [apply_edits(output.data, made) for output, made in zip(outputs, edits, strict=True)]
    return Guarded(data, edits, report)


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
    findings = judge(document, fields, policy)
    if may_edit:
        plan = plan_actions(output.data, schema, fields, findings, widened=policy.widen_schema)
    else:
        plan = plan_flags(findings)
    if plan.kept_as_required:
        warnings.append(_required_warning([to_pointer(path) for path in plan.kept_as_required]))
    reports = [
        FieldReport(
            path=to_pointer(leaf.place.path),
            output=number,
            verdict=finding.verdict,
            reason=finding.reason,
            state=finding.state,
            action=action,
            original=leaf.value,
            by=finding.by,
            evidence=list(finding.evidence),
            candidate=finding.candidate,
            message=finding.message,
        )
        for leaf, finding, action in zip(fields, findings, plan.actions, strict=True)
    ]
    return reports, plan.edits


def _source_warnings(document: Document) -> list[ReportWarning]:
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
    actions = {entry.action for entry in fields}
    if "rejected" in actions:
        return "rejected"
    if actions & {"nullified", "dropped"}:
        return "changed"
    if "flagged" in actions:
        return "flagged"
    verdicts = {entry.verdict for entry in fields}
    checked = "supported" in verdicts or verdicts == {"abstained"}
    return "clean" if checked else "skipped"
