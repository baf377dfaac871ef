"""The one table from evidence to verdict. The first row that holds decides.

A row may say `unsupported`, which changes data, only on proof. A failed search is none.
"""

from collections.abc import Callable
from typing import NamedTuple

from guard.decide import explanations as why
from guard.decide.case import DOUBTFUL, Case
from guard.decide.explanations import Explanation
from guard.decide.finding import Finding
from guard.evidence import computed
from guard.report import State, Verdict
from guard.values import placeholder


class Row(NamedTuple):
    holds: Callable[[Case], object]
    verdict: Verdict
    reason: str
    state: State
    by: str
    confidence: float | None
    explain: Callable[[Case], Explanation]


def _is_fixed(case: Case) -> bool:
    node = case.evidence.field.place.node
    return len(node.options) == 1 and not node.nullable and not case.evidence.blank


def _is_not_extracted(case: Case) -> bool:
    """A policy that names a field's labels, or turns its check on, has settled the task for that field."""
    rules = case.evidence.field.rules
    return case.task == "other" and not (rules.check or rules.labels or rules.not_labels)


def _only_in(*standings: str) -> Callable[[Case], bool]:
    return lambda case: bool(case.evidence.trace and case.evidence.trace.standing in standings)


def _is_filler(case: Case) -> bool:
    value = case.evidence.field.value
    return isinstance(value, str) and placeholder.is_filler(value)


def _is_unexplained_beside_a_rival(case: Case) -> bool:
    trace = case.evidence.trace
    is_unexplained = (trace.is_loose if trace else not case.evidence.calculation) and case.is_searched_whole
    return is_unexplained and bool(case.rival("labelled"))


def _values(case: Case) -> int:
    return len({case.document.text.folded[slice(*each.span)] for each in case.evidence.rivals})


# fmt: off
_NO_CLAIM = (
    Row(lambda c: c.evidence.field.rules.check is False, "unchecked", "policy", "unknown", "policy", None, why.turned_off),
    Row(lambda c: c.evidence.blank == "null" and c.task == "extraction" and _values(c) > 1, "abstained", "conflict", "conflict", "conflict", None, why.conflict),
    Row(lambda c: c.evidence.blank == "null" and c.task == "extraction" and c.evidence.rivals, "missed", "stated", "known", "role", None, why.missed),
    Row(lambda c: c.evidence.blank == "null" and c.task == "extraction" and (c.plainly("agrees") or c.plainly("disagrees")), "missed", "stated", "known", "statement", None, why.missed_statement),
    Row(lambda c: c.evidence.blank == "null", "abstained", "null", "absent", "model", None, why.no_value),
    Row(lambda c: c.evidence.blank == "empty", "abstained", "empty", "absent", "model", None, why.no_value),
    Row(lambda c: c.evidence.blank == "requested", "abstained", "placeholder", "absent", "model", None, why.no_value),
    Row(_is_fixed, "unchecked", "fixed", "unknown", "schema", None, why.fixed),
    Row(_is_not_extracted, "unchecked", "not_extraction", "unknown", "task", None, why.not_extraction),
    Row(lambda c: not c.document.has_evidence and not c.document.hidden, "unchecked", "source_empty", "unknown", "match", None, why.no_source),
    Row(lambda c: c.evidence.blank and c.evidence.kind == "written", "unchecked", "generated", "unknown", "schema", None, why.written),
    Row(lambda c: c.evidence.blank and not c.document.hidden, "unsupported", "placeholder", "absent", "placeholder", 0.02, why.placeholder),
)
_STATEMENT = (
    Row(lambda c: c.plainly("disagrees") and c.is_searched_whole, "unsupported", "contradicted", "known", "statement", 0.04, why.contradicted),
    Row(lambda c: c.plainly("open") and c.is_searched_whole, "unsupported", "unstated", "unknown", "statement", 0.06, why.left_open),
    Row(lambda c: {each.says for each in c.evidence.statements if each.is_plain} >= {"agrees", "disagrees"}, "doubtful", "conflict", "conflict", "conflict", 0.5, why.says_both),
    Row(lambda c: any(each.is_plain for each in c.said("agrees")), "supported", "stated", "known", "statement", 0.97, why.stated),
    Row(lambda c: c.said("agrees"), "supported", "stated", "known", "statement", 0.8, why.stated),
    Row(lambda c: c.evidence.statements, "doubtful", "paraphrase", "unknown", "statement", 0.35, why.not_plain),
    Row(lambda c: c.document.unread, "unchecked", "source_not_visible", "unknown", "statement", None, why.not_visible),
    Row(lambda c: True, "doubtful", "unstated", "unknown", "statement", 0.5, why.never_mentioned),
)
_FOUND = (
    Row(lambda c: c.evidence.is_policys and c.suspicion and not c.document.scanned, "unsupported", "decoy", "absent", "policy", 0.0, why.decoy),
    Row(lambda c: c.evidence.is_policys and not c.suspicion, "supported", "", "known", "match", 1.0, why.found),
    Row(lambda c: c.rival("outranks") and c.is_searched_whole, "unsupported", "outranked", "known", "conflict", 0.05, why.outranked),
    Row(lambda c: c.rival("corrects") and c.is_searched_whole, "unsupported", "superseded", "known", "conflict", 0.08, why.superseded),
    Row(lambda c: c.suspicion >= c.decoy_threshold and c.is_searched_whole, "unsupported", "decoy", "absent", "role", 0.1, why.decoy),
    Row(lambda c: c.evidence.is_key_invented and c.is_searched_whole, "unsupported", "key_not_in_source", "absent", "match", 0.05, why.stray_key),
    Row(lambda c: c.evidence.stray_key and c.is_searched_whole, "doubtful", "key_not_in_source", "unknown", "match", 0.35, why.stray_key),
    Row(lambda c: c.evidence.repeats, "doubtful", "duplicate", "unknown", "role", 0.3, why.repeated),
    Row(lambda c: c.suspicion >= DOUBTFUL, "doubtful", "decoy", "unknown", "role", 0.4, why.maybe_decoy),
    Row(lambda c: c.rival("equal", "corrects", "outranks"), "doubtful", "conflict", "conflict", "conflict", 0.5, why.conflict),
    Row(lambda c: True, "supported", "", "known", "match", None, why.found),
)
_NOT_FOUND = (
    Row(lambda c: c.evidence.calculation and c.document.gaps and not c.document.scanned, "unsupported", "computed", "unknown", "arithmetic", 0.1, why.computed_from_a_part),
    Row(lambda c: c.evidence.calculation and computed.is_asked_for(c.evidence.field), "supported", "computed", "known", "arithmetic", 0.95, why.computed),
    Row(lambda c: c.evidence.stray_amount and c.is_searched_whole, "doubtful", "partial_match", "unknown", "match", 0.3, why.stray_amount),
    Row(lambda c: c.evidence.kind == "written", "unchecked", "generated", "unknown", "schema", None, why.written),
    Row(_only_in("assistant_prose"), "doubtful", "assistant_prose", "unknown", "match", 0.5, why.only_said_earlier),
    Row(_only_in("possible_example"), "doubtful", "possible_example", "unknown", "match", 0.5, why.only_in_a_possible_example),
    Row(lambda c: c.document.unread and not c.evidence.trace, "unchecked", "source_not_visible", "unknown", "match", None, why.not_visible),
    Row(lambda c: c.document.scanned and not c.evidence.trace and not c.evidence.calculation, "doubtful", "not_in_scan", "unknown", "match", 0.25, why.not_in_scan),
    Row(lambda c: _only_in("example")(c) and c.is_searched_whole, "unsupported", "example", "absent", "match", 0.05, why.only_in_an_example),
    Row(lambda c: c.evidence.calculation and computed.is_forbidden(c.evidence.field) and c.is_searched_whole, "unsupported", "computed", "absent", "arithmetic", 0.1, why.computed_not_stated),
    Row(_is_unexplained_beside_a_rival, "unsupported", "not_in_source", "known", "match", 0.03, why.absent),
    Row(lambda c: c.evidence.calculation, "doubtful", "computed", "unknown", "arithmetic", 0.65, why.computed_unasked),
    Row(lambda c: c.evidence.trace, "doubtful", "partial_match", "unknown", "match", None, why.traced),
    Row(lambda c: not c.is_searched_whole, "doubtful", "search_incomplete", "unknown", "match", 0.25, why.cut_short),
    Row(_is_filler, "unsupported", "placeholder", "absent", "placeholder", 0.02, why.placeholder),
    Row(lambda c: c.evidence.twin, "unsupported", "not_in_source", "absent", "match", 0.02, why.twin),
    Row(lambda c: c.evidence.kind == "copied", "unsupported", "not_in_source", "absent", "match", 0.04, why.absent),
    Row(lambda c: True, "doubtful", "derivable", "unknown", "match", 0.35, why.derivable),
)
# fmt: on


def decide(case: Case) -> Finding:
    evidence = case.evidence
    is_found = evidence.places or evidence.as_sent
    rows = _STATEMENT if evidence.kind == "statement" else _FOUND if is_found else _NOT_FOUND
    for row in _NO_CLAIM + rows:
        if row.holds(case):
            break
    said = row.explain(case)
    state = "known" if said.candidate and row.verdict == "unsupported" else row.state
    if state == "absent" and (case.document.hidden or not case.document.has_evidence):
        state = "unknown"
    confidence = row.confidence
    if confidence is None and row.verdict in ("supported", "doubtful"):
        confidence = case.support
    reason = row.reason or said.reason
    return Finding(
        row.verdict, reason, state, row.by, said.message, said.evidence, said.candidate, confidence
    )
