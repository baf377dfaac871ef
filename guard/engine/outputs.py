"""Guards the outputs of one reply against one source: collect evidence, ask the checker, decide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from guard.actions import apply_edits, corrections, flag_forbidden_nulls, plan_actions, plan_flags
from guard.checkers import background
from guard.decide.finding import Finding
from guard.decide.status import Judged, judge_statuses
from guard.engine.consultation import Consultation, Questions, consult, open_questions
from guard.engine.entries import entry, with_gaps
from guard.engine.findings import Output, OutputFindings, apply_rules, call_of, policy_of
from guard.engine.prose import guard_prose
from guard.engine.unmatched import unmatched_names, unmatched_pointers
from guard.pointer import Edit, Path, to_pointer
from guard.policy import Policy
from guard.report import (
    Disagreement,
    FieldReport,
    Gap,
    Outcome,
    Report,
    ReportWarning,
    SourceReport,
    Task,
    weightiest,
)
from guard.source.document import Document

_PATHS_IN_A_WARNING = 10
_COULD_NOT_CHECK = ("source_not_visible", "source_empty")


@dataclass(frozen=True, slots=True)
class Collected:
    """What the rules found in a reply's outputs, and what is open for a checker. It can be pickled."""

    document: Document
    outputs: Sequence[Output]
    policy: Policy
    by_output: Sequence[OutputFindings | None]
    questions: Questions
    earlier: Consultation | None = None
    is_shared: bool = False


@dataclass(frozen=True)
class Guarded:
    """The guarded outputs and their report. `data` and `edits` have one entry for each output."""

    data: list[Any]
    edits: list[list[Edit]]
    report: Report
    consultation: Consultation | None = None
    left_out: Sequence[Mapping[Path, ReportWarning]] = ()  # For each output: its lists that lack rows.


def guard_outputs(
    document: Document, outputs: Sequence[Output], policy: Policy, *, is_shared: bool = False
) -> Guarded:
    """All three steps in this thread, which waits for the checker if there is one."""
    collected = collect_evidence(document, outputs, policy, is_shared=is_shared)
    has_checker = policy_of(outputs, policy).checker
    return decide(collected, background.submit(ask_checker(collected)).result() if has_checker else None)


def collect_evidence(
    document: Document,
    outputs: Sequence[Output],
    policy: Policy,
    earlier: Consultation | None = None,
    *,
    is_shared: bool = False,
) -> Collected:
    """Searches the source for each value. It does no I/O, so it can run in a worker.

    `earlier` is the checker's answer from before a re-ask. `is_shared` says that other kinds of call have
    this policy too, as on a route.
    """
    by_output = [apply_rules(document, output, policy) for output in outputs]
    checker = policy_of(outputs, policy).checker
    questions = open_questions(document, by_output, checker, earlier) if checker else {}
    return Collected(document, outputs, policy, by_output, questions, earlier, is_shared)


async def ask_checker(collected: Collected) -> Consultation | None:
    """Asks the policy's checker, if it has one. Call it in the process that holds the checkers."""
    checker = policy_of(collected.outputs, collected.policy).checker
    if checker is None:
        return None
    return await consult(collected.document, collected.questions, checker, collected.earlier)


def decide(collected: Collected, consultation: Consultation | None) -> Guarded:
    """Turns the findings and the checker's answers into edits and a report. It does no I/O either."""
    document, outputs, by_output = collected.document, collected.outputs, collected.by_output
    whole = collected.policy
    policy = policy_of(outputs, whole)
    unmatched: list[ReportWarning] = []
    disagreements: list[Disagreement] = []
    is_other = all(found and found.task == "other" for found in by_output)
    task: Task = "other" if by_output and is_other else "extraction"
    warnings: list[ReportWarning] = []
    fields: list[FieldReport] = []
    edits: list[list[Edit]] = []
    for number, (output, found) in enumerate(zip(outputs, by_output, strict=True)):
        own = policy_of([output], whole)
        if found is None:
            fields += guard_prose(document, number, output.data, output.question or "", own)
            edits.append([])
            continue
        unmatched += unmatched_names(output, whole)
        unmatched += unmatched_pointers(output, found.schema.root, whole, collected.is_shared)
        findings = found.findings
        if consultation and own.checker:
            findings = consultation.settled(document, number, found)
            disagreements += _disagreements(number, found, findings)
        output_fields, output_edits = _act_on(document, number, output, found, findings, own, warnings)
        fields += output_fields
        edits.append(output_edits)
    outcome = _outcome(fields)
    if on_lists := [warning for found in by_output if found for warning in found.list_warnings]:
        warnings += on_lists
        outcome = weightiest([outcome, "flagged"])
    # What is amiss with the source or the checker only matters where something was held against it.
    is_checked = task == "extraction" or any(each.confidence is not None for each in fields)
    # An agent that acts on a partial source may be on its way to the rest.
    if document.gaps and task == "extraction" and not all(output.is_action for output in outputs):
        outcome = "rejected" if policy.partial_source == "reject" else weightiest([outcome, "flagged"])
    if consultation and policy.checker and is_checked:
        warnings += consultation.warnings
        if consultation.failure and policy.checker.on_failure == "reject":
            outcome = "rejected"
    warnings = [*_source_warnings(document), *warnings] if is_checked else []
    report = Report(
        outcome=outcome,
        call=call_of(outputs),
        task=task,
        checker=consultation.report.model_copy(update={"disagreements": disagreements})
        if consultation
        else None,
        source=_source_report(document),
        warnings=list(dict.fromkeys([*warnings, *unmatched])),
        outputs=[output.place for output in outputs],
        fields=fields,
    )
    data = [apply_edits(output.data, made) for output, made in zip(outputs, edits, strict=True)]
    return Guarded(data, edits, report, consultation, [each.left_out if each else {} for each in by_output])


def _disagreements(number: int, found: OutputFindings, settled: list[Finding]) -> list[Disagreement]:
    return [
        Disagreement(
            path=to_pointer(leaf.place.path), output=number, rules=old.verdict, with_checker=new.verdict
        )
        for leaf, old, new in zip(found.fields, found.findings, settled, strict=True)
        if old.verdict != new.verdict
    ]


def partial_source_rejection(document: Document) -> Report:
    """The report for a source that is refused with no output to check."""
    source, warnings = _source_report(document), _source_warnings(document)
    return Report(outcome="rejected", task="extraction", source=source, warnings=warnings)


def _act_on(
    document: Document,
    number: int,
    output: Output,
    found: OutputFindings,
    findings: list[Finding],
    policy: Policy,
    warnings: list[ReportWarning],
) -> tuple[list[FieldReport], list[Edit]]:
    schema, fields, statuses, may_edit = found.schema, found.fields, found.statuses, found.may_edit
    if found.warning:
        warnings.append(found.warning)
    findings = [with_gaps(document, each) for each in findings]
    if may_edit:
        plan = plan_actions(output.data, schema, fields, findings, widened=policy.widen_schema)
    else:
        plan = plan_flags(findings)
    if plan.kept_as_required:
        warnings.append(_required_warning([to_pointer(path) for path in plan.kept_as_required]))
    if may_edit and policy.on_failure == "reject":
        for index, finding in enumerate(findings):
            if finding.reason in _COULD_NOT_CHECK:
                plan.actions[index] = "rejected"
    if found.task == "extraction" and (forbidden := flag_forbidden_nulls(plan, fields)):
        warnings.append(_null_warning([to_pointer(path) for path in forbidden]))
    judged = [Judged(*each) for each in zip(fields, findings, plan.actions, strict=True)]
    by_status = judge_statuses(document, statuses, judged, output.reasked) if statuses else {}
    words = {leaf: status.replacement for leaf, status in by_status.items() if status.replacement}
    corrected = corrections(output.data, schema, plan.edits, words) if may_edit else []
    corrected_paths = {edit.path for edit in corrected}
    reports = []
    for leaf, finding, action in judged:
        if status := by_status.get(leaf):
            finding = status.finding
            action = "corrected" if leaf.place.path in corrected_paths else plan_flags([finding]).actions[0]
        reports.append(
            entry(to_pointer(leaf.place.path), number, leaf.value, finding, action, words.get(leaf))
        )
    return reports, plan.edits + corrected


def _source_report(document: Document) -> SourceReport:
    hidden = [Gap(kind="not_visible", message=f"guard cannot read {thing}.") for thing in document.unread]
    return SourceReport(
        complete=not (document.gaps or hidden),
        gaps=[*document.gaps, *hidden],
        parts=list(document.transcript.parts),
    )


def _source_warnings(document: Document) -> list[ReportWarning]:
    warnings = _reading_warnings(document)
    if document.gaps:
        message = f"The source is incomplete, so what it lacks is unknown. {document.gaps[0].message}"
        warnings.append(ReportWarning(code="source_incomplete", message=message))
    return warnings


def _reading_warnings(document: Document) -> list[ReportWarning]:
    if document.unread:
        message = f"guard cannot read {document.unread[0]}, so values that the text lacks were not checked."
        return [ReportWarning(code="source_not_visible", message=message)]
    if not document.has_evidence:
        message = "There is no source text, so nothing was checked. Is the policy's `source` too narrow?"
        return [ReportWarning(code="source_empty", message=message)]
    return []


def _named(pointers: list[str]) -> str:
    return ", ".join(pointers[:_PATHS_IN_A_WARNING]) + ", …" * (len(pointers) > _PATHS_IN_A_WARNING)


def _null_warning(pointers: list[str]) -> ReportWarning:
    message = f"The model gave null where the schema forbids it: {_named(pointers)}. Make the field nullable."
    return ReportWarning(code="null_not_allowed", message=message)


def _required_warning(pointers: list[str]) -> ReportWarning:
    return ReportWarning(
        code="required_field_kept",
        message=f"Kept without support, because the schema forbids null there: {_named(pointers)}. "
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
    if not checked:
        return "skipped"
    return "flagged" if any(each.reason in _COULD_NOT_CHECK for each in fields) else "clean"
