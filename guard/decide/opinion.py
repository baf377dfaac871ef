"""A checker's opinion of a value, and the table that combines it with the rules' finding."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from guard.decide.finding import Finding, show
from guard.fields import Field
from guard.report import Evidence, State
from guard.source.document import Document

Says = Literal["supported", "other_role", "contradicted", "not_stated"]

_DISPUTED = 0.5


@dataclass(frozen=True, slots=True)
class Opinion:
    """A checker's answer on one value. A checker that cannot tell gives None instead."""

    says: Says
    confidence: float  # That the source supports the value.
    place: Evidence | None = None  # Where in the source it rests. Never the checker's own words.
    is_firm: bool = True  # A firm one settles the field. Any other can only leave it flagged.
    is_calibrated: bool = False  # A score with no quote. It is reported even if the verdict stays.


class _Comparison(NamedTuple):
    field: Field
    by_rules: Finding
    opinion: Opinion
    hidden: tuple[str, ...]

    @property
    def accepts(self) -> bool:
        return self.opinion.says == "supported"

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return (self.opinion.place,) if self.opinion.place else self.by_rules.evidence


def is_set_by_policy(finding: Finding) -> bool:
    """Whether the policy's labels or its ranking of sources gave this finding."""
    return finding.by == "policy" or finding.confidence == 1 or finding.reason == "outranked"


def _unchanged(compared: _Comparison) -> Finding:
    return compared.by_rules


def _rescored(compared: _Comparison) -> Finding:
    return replace(compared.by_rules, confidence=compared.opinion.confidence)


def _agreed(compared: _Comparison) -> Finding:
    return replace(
        compared.by_rules, confidence=min(compared.by_rules.confidence or 0, compared.opinion.confidence)
    )


def _confirmed(compared: _Comparison) -> Finding:
    field, by_rules, opinion, _ = compared
    where = show(opinion.place.quote) if opinion.place else next(iter(compared.hidden), "the source")
    if where == show(field.value):
        where = "the source, in this role"
    message = f"The checker finds {show(field.value)} in {where}."
    reason = by_rules.reason if by_rules.verdict == "supported" else "stated"
    return Finding(
        "supported", reason, "known", "checker", message, compared.evidence, None, opinion.confidence
    )


def _kept_as_doubtful(compared: _Comparison) -> Finding:
    read = f" reads it from {show(compared.opinion.place.quote)}" if compared.opinion.place else " disagrees"
    message = f"{compared.by_rules.message} The checker{read}, so the value is kept."
    return Finding(
        "doubtful",
        "derivable",
        "unknown",
        "checker",
        message,
        compared.evidence,
        compared.by_rules.candidate,
        _DISPUTED,
    )


def _refused(compared: _Comparison) -> Finding:
    field, by_rules, opinion, _ = compared
    is_contradicted = opinion.says == "contradicted"
    if field.is_statement:
        reason = "contradicted" if is_contradicted else "unstated"
    else:
        is_found = by_rules.verdict == "supported" or by_rules.reason in ("decoy", "conflict")
        reason = "decoy" if is_found or opinion.says == "other_role" else "not_in_source"
    state: State = "known" if is_contradicted or by_rules.candidate else "absent"
    if state == "absent" and field.is_statement and by_rules.evidence:
        state = "unknown"  # The matter is spoken of, and left open.
    quote = opinion.place.quote if opinion.place and not opinion.is_calibrated else ""
    said = f": it says {show(quote)}" if quote else ""
    message = f"The checker finds that the source does not give {show(field.value)} for this field{said}."
    return Finding(
        "unsupported",
        reason,
        state,
        "checker",
        message,
        compared.evidence,
        by_rules.candidate,
        opinion.confidence,
    )


def _doubted(compared: _Comparison) -> Finding:
    refused = _refused(compared)
    remark = f" guard cannot read {compared.hidden[0]}, so the value is kept." if compared.hidden else ""
    return replace(refused, verdict="doubtful", state="unknown", message=refused.message + remark)


# The first row that holds decides.
_TABLE: tuple[tuple[Callable[[_Comparison], object], Callable[[_Comparison], Finding]], ...] = (
    (lambda c: is_set_by_policy(c.by_rules), _unchanged),
    # The checker is asked about the value, and these are about its row or its key.
    (lambda c: c.accepts and c.by_rules.reason in ("duplicate", "key_not_in_source"), _unchanged),
    (lambda c: c.accepts and c.opinion.is_firm, _confirmed),
    (lambda c: c.accepts and c.by_rules.verdict == "unsupported", _kept_as_doubtful),
    (lambda c: c.accepts and c.opinion.is_calibrated, _rescored),
    (lambda c: c.accepts, _unchanged),
    (lambda c: c.by_rules.verdict == "unsupported", _agreed),
    (lambda c: c.opinion.is_firm and not c.hidden, _refused),
    (lambda c: True, _doubted),
)


def settle(document: Document, field: Field, by_rules: Finding, opinion: Opinion | None) -> Finding:
    """The final finding, from that of the rules and the checker's opinion."""
    if opinion is None:
        return by_rules
    compared = _Comparison(field, by_rules, opinion, document.hidden)
    return next(outcome for holds, outcome in _TABLE if holds(compared))(compared)
