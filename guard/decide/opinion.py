"""What a checker says of a value, and the one table from that and the rules' finding to the verdict."""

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
    """A checker with nothing to go on gives None in place of one."""

    says: Says
    confidence: float  # That the source supports the value.
    place: Evidence | None = None  # Where in the source it rests. Never the checker's own words.
    is_firm: bool = True  # A firm one settles the field. Any other can only leave it flagged.


class _Hearing(NamedTuple):
    field: Field
    ruled: Finding
    opinion: Opinion
    hidden: tuple[str, ...]

    @property
    def accepts(self) -> bool:
        return self.opinion.says == "supported"

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return (self.opinion.place,) if self.opinion.place else self.ruled.evidence


def is_policys(finding: Finding) -> bool:
    """Whether a rule of the policy gave it: its labels, or its ranking of sources."""
    return finding.by == "policy" or finding.confidence == 1 or finding.reason == "outranked"


def _stands(heard: _Hearing) -> Finding:
    return heard.ruled


def _agreed(heard: _Hearing) -> Finding:
    return replace(heard.ruled, confidence=min(heard.ruled.confidence or 0, heard.opinion.confidence))


def _confirmed(heard: _Hearing) -> Finding:
    field, ruled, opinion, _ = heard
    where = show(opinion.place.quote) if opinion.place else next(iter(heard.hidden), "the source")
    message = f"The checker finds {show(field.value)} in {where}."
    reason = ruled.reason if ruled.verdict == "supported" else "stated"
    return Finding("supported", reason, "known", "checker", message, heard.evidence, None, opinion.confidence)


def _spared(heard: _Hearing) -> Finding:
    read = f" reads it from {show(heard.opinion.place.quote)}" if heard.opinion.place else " disagrees"
    message = f"{heard.ruled.message} The checker{read}, so the value is kept."
    return Finding(
        "doubtful",
        "derivable",
        "unknown",
        "checker",
        message,
        heard.evidence,
        heard.ruled.candidate,
        _DISPUTED,
    )


def _refused(heard: _Hearing) -> Finding:
    field, ruled, opinion, _ = heard
    is_contradicted = opinion.says == "contradicted"
    if field.is_statement:
        reason = "contradicted" if is_contradicted else "unstated"
    else:
        is_found = ruled.verdict == "supported" or ruled.reason in ("decoy", "conflict")
        reason = "decoy" if is_found or opinion.says == "other_role" else "not_in_source"
    state: State = "known" if is_contradicted or ruled.candidate else "absent"
    if state == "absent" and field.is_statement and ruled.evidence:
        state = "unknown"  # The matter is spoken of, and left open.
    said = f": it says {show(opinion.place.quote)}" if opinion.place else ""
    message = f"The checker finds that the source does not give {show(field.value)} for this field{said}."
    return Finding(
        "unsupported", reason, state, "checker", message, heard.evidence, ruled.candidate, opinion.confidence
    )


def _doubted(heard: _Hearing) -> Finding:
    refused = _refused(heard)
    remark = f" guard cannot read {heard.hidden[0]}, so the value is kept." if heard.hidden else ""
    return replace(refused, verdict="doubtful", state="unknown", message=refused.message + remark)


# The first row that holds decides.
_TABLE: tuple[tuple[Callable[[_Hearing], object], Callable[[_Hearing], Finding]], ...] = (
    (lambda h: is_policys(h.ruled), _stands),
    # The checker is asked about the value, and these are about its row or its key.
    (lambda h: h.accepts and h.ruled.reason in ("duplicate", "key_not_in_source"), _stands),
    (lambda h: h.accepts and h.opinion.is_firm, _confirmed),
    (lambda h: h.accepts and h.ruled.verdict == "unsupported", _spared),
    (lambda h: h.accepts, _stands),
    (lambda h: h.ruled.verdict == "unsupported", _agreed),
    (lambda h: h.opinion.is_firm and not h.hidden, _refused),
    (lambda h: True, _doubted),
)


def settle(document: Document, field: Field, ruled: Finding, opinion: Opinion | None) -> Finding:
    if opinion is None:
        return ruled
    heard = _Hearing(field, ruled, opinion, document.hidden)
    return next(outcome for holds, outcome in _TABLE if holds(heard))(heard)
