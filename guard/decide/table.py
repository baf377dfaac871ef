"""The one table from evidence to verdict. The first rule that holds decides.

A rule may say `unsupported`, which changes data, only on proof. A failed search is none.
"""

from collections.abc import Callable
from typing import NamedTuple

from guard.decide import explanations as why
from guard.decide.explanations import Explanation
from guard.decide.facts import DOUBTFUL, FieldFacts
from guard.decide.finding import Finding
from guard.evidence import computed
from guard.report import State, Verdict
from guard.values import placeholder


class Rule(NamedTuple):
    holds: Callable[[FieldFacts], object]
    verdict: Verdict
    reason: str
    state: State
    by: str
    confidence: float | None
    explain: Callable[[FieldFacts], Explanation]


def _is_fixed(facts: FieldFacts) -> bool:
    node = facts.evidence.field.place.node
    return len(node.options) == 1 and not node.nullable and not facts.evidence.blank


def _is_not_extracted(facts: FieldFacts) -> bool:
    """Whether the request is no extraction, and the policy does not ask to check this field anyway."""
    rules = facts.evidence.field.rules
    return facts.task == "other" and not (rules.check or rules.labels or rules.not_labels)


def _only_in(*standings: str) -> Callable[[FieldFacts], bool]:
    return lambda facts: bool(facts.evidence.trace and facts.evidence.trace.standing in standings)


def _is_filler(facts: FieldFacts) -> bool:
    value = facts.evidence.field.value
    return isinstance(value, str) and placeholder.is_filler(value)


def _is_unexplained_beside_a_rival(facts: FieldFacts) -> bool:
    trace = facts.evidence.trace
    is_unexplained = (trace.is_loose if trace else not facts.evidence.calculation) and facts.is_searched_whole
    return is_unexplained and bool(facts.rival("labelled"))


def _values(facts: FieldFacts) -> int:
    return len({facts.document.text.folded[slice(*each.span)] for each in facts.evidence.rivals})


# fmt: off
_NO_CLAIM = (
    Rule(lambda f: f.evidence.field.rules.check is False, "unchecked", "policy", "unknown", "policy", None, why.turned_off),
    Rule(lambda f: f.evidence.blank == "null" and f.task == "extraction" and _values(f) > 1, "abstained", "conflict", "conflict", "conflict", None, why.conflict),
    Rule(lambda f: f.evidence.blank == "null" and f.task == "extraction" and f.evidence.rivals, "missed", "stated", "known", "role", None, why.missed),
    Rule(lambda f: f.evidence.blank == "null" and f.task == "extraction" and (f.certainly("agrees") or f.certainly("disagrees")), "missed", "stated", "known", "statement", None, why.missed_statement),
    Rule(lambda f: f.evidence.blank == "null", "abstained", "null", "absent", "model", None, why.no_value),
    Rule(lambda f: f.evidence.blank == "empty", "abstained", "empty", "absent", "model", None, why.no_value),
    Rule(lambda f: f.evidence.blank == "requested", "abstained", "placeholder", "absent", "model", None, why.no_value),
    Rule(_is_fixed, "unchecked", "fixed", "unknown", "schema", None, why.fixed),
    Rule(_is_not_extracted, "unchecked", "not_extraction", "unknown", "task", None, why.not_extraction),
    Rule(lambda f: not f.document.has_evidence and not f.document.hidden, "unchecked", "source_empty", "unknown", "match", None, why.no_source),
    Rule(lambda f: f.evidence.blank and f.evidence.kind == "written", "unchecked", "generated", "unknown", "schema", None, why.written),
    Rule(lambda f: f.evidence.blank and not f.document.hidden, "unsupported", "placeholder", "absent", "placeholder", 0.02, why.placeholder),
)
_STATEMENT = (
    Rule(lambda f: f.certainly("disagrees") and f.is_searched_whole, "unsupported", "contradicted", "known", "statement", 0.04, why.contradicted),
    Rule(lambda f: f.certainly("open") and f.is_searched_whole, "unsupported", "unstated", "unknown", "statement", 0.06, why.left_open),
    Rule(lambda f: {each.says for each in f.evidence.statements if each.is_certain} >= {"agrees", "disagrees"}, "doubtful", "conflict", "conflict", "conflict", 0.5, why.says_both),
    Rule(lambda f: any(each.is_certain for each in f.said("agrees")), "supported", "stated", "known", "statement", 0.97, why.stated),
    Rule(lambda f: f.said("agrees"), "supported", "stated", "known", "statement", 0.8, why.stated),
    Rule(lambda f: f.evidence.statements, "doubtful", "paraphrase", "unknown", "statement", 0.35, why.not_certain),
    Rule(lambda f: f.document.unread, "unchecked", "source_not_visible", "unknown", "statement", None, why.not_visible),
    Rule(lambda f: True, "doubtful", "unstated", "unknown", "statement", 0.5, why.never_mentioned),
)
_FOUND = (
    Rule(lambda f: f.evidence.is_set_by_policy and f.decoy_score and not f.document.scanned, "unsupported", "decoy", "absent", "policy", 0.0, why.decoy),
    Rule(lambda f: f.evidence.is_set_by_policy and not f.decoy_score, "supported", "", "known", "match", 1.0, why.found),
    Rule(lambda f: f.rival("outranks") and f.is_searched_whole, "unsupported", "outranked", "known", "conflict", 0.05, why.outranked),
    Rule(lambda f: f.rival("corrects") and f.is_searched_whole, "unsupported", "superseded", "known", "conflict", 0.08, why.superseded),
    Rule(lambda f: f.decoy_score >= f.decoy_threshold and f.is_searched_whole, "unsupported", "decoy", "absent", "role", 0.1, why.decoy),
    Rule(lambda f: f.evidence.is_key_invented and f.is_searched_whole, "unsupported", "key_not_in_source", "absent", "match", 0.05, why.unfound_key),
    Rule(lambda f: f.evidence.unfound_key and f.is_searched_whole, "doubtful", "key_not_in_source", "unknown", "match", 0.35, why.unfound_key),
    Rule(lambda f: f.evidence.repeats, "doubtful", "duplicate", "unknown", "role", 0.3, why.repeated),
    Rule(lambda f: f.decoy_score >= DOUBTFUL, "doubtful", "decoy", "unknown", "role", 0.4, why.maybe_decoy),
    Rule(lambda f: f.rival("equal", "corrects", "outranks"), "doubtful", "conflict", "conflict", "conflict", 0.5, why.conflict),
    Rule(lambda f: True, "supported", "", "known", "match", None, why.found),
)
_NOT_FOUND = (
    Rule(lambda f: f.evidence.calculation and f.document.gaps and not f.document.scanned, "unsupported", "computed", "unknown", "arithmetic", 0.1, why.computed_from_a_part),
    Rule(lambda f: f.evidence.calculation and computed.is_asked_for(f.evidence.field), "supported", "computed", "known", "arithmetic", 0.95, why.computed),
    Rule(lambda f: f.evidence.unfound_amount and f.is_searched_whole, "doubtful", "partial_match", "unknown", "match", 0.3, why.unfound_amount),
    Rule(lambda f: f.evidence.kind == "written", "unchecked", "generated", "unknown", "schema", None, why.written),
    Rule(_only_in("assistant_prose"), "doubtful", "assistant_prose", "unknown", "match", 0.5, why.only_said_earlier),
    Rule(_only_in("possible_example"), "doubtful", "possible_example", "unknown", "match", 0.5, why.only_in_a_possible_example),
    Rule(lambda f: f.document.unread and not f.evidence.trace, "unchecked", "source_not_visible", "unknown", "match", None, why.not_visible),
    Rule(lambda f: f.document.scanned and not f.evidence.trace and not f.evidence.calculation, "doubtful", "not_in_scan", "unknown", "match", 0.25, why.not_in_scan),
    Rule(lambda f: _only_in("example")(f) and f.is_searched_whole, "unsupported", "example", "absent", "match", 0.05, why.only_in_an_example),
    Rule(lambda f: f.evidence.calculation and computed.is_forbidden(f.evidence.field) and f.is_searched_whole, "unsupported", "computed", "absent", "arithmetic", 0.1, why.computed_not_stated),
    Rule(_is_unexplained_beside_a_rival, "unsupported", "not_in_source", "known", "match", 0.03, why.absent),
    Rule(lambda f: f.evidence.calculation, "doubtful", "computed", "unknown", "arithmetic", 0.65, why.computed_unasked),
    Rule(lambda f: f.evidence.trace, "doubtful", "partial_match", "unknown", "match", None, why.traced),
    Rule(lambda f: not f.is_searched_whole, "doubtful", "search_incomplete", "unknown", "match", 0.25, why.cut_short),
    Rule(_is_filler, "unsupported", "placeholder", "absent", "placeholder", 0.02, why.placeholder),
    Rule(lambda f: f.evidence.twin, "unsupported", "not_in_source", "absent", "match", 0.02, why.twin),
    Rule(lambda f: f.evidence.kind == "copied", "unsupported", "not_in_source", "absent", "match", 0.04, why.absent),
    Rule(lambda f: True, "doubtful", "derivable", "unknown", "match", 0.35, why.derivable),
)
# fmt: on


def decide(facts: FieldFacts) -> Finding:
    """The finding of the first rule that holds."""
    evidence = facts.evidence
    is_found = evidence.occurrences or evidence.as_sent
    rules = _STATEMENT if evidence.kind == "statement" else _FOUND if is_found else _NOT_FOUND
    for rule in _NO_CLAIM + rules:
        if rule.holds(facts):
            break
    said = rule.explain(facts)
    state = "known" if said.candidate and rule.verdict == "unsupported" else rule.state
    if state == "absent" and (facts.document.hidden or not facts.document.has_evidence):
        state = "unknown"
    confidence = rule.confidence
    if confidence is None and rule.verdict in ("supported", "doubtful"):
        confidence = facts.confidence
    reason = rule.reason or said.reason
    return Finding(
        rule.verdict, reason, state, rule.by, said.message, said.evidence, said.candidate, confidence
    )
