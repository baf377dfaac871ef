"""Which findings a checker is asked about, and how far its word goes against the rules'."""

from dataclasses import replace

from guard.checkers import Question
from guard.decide.finding import Finding
from guard.report import Evidence
from guard.source.document import Document

# Other doubts are about who said it, or about a real conflict. No reading of the text settles those.
_DOUBTS = ("decoy", "partial_match", "paraphrase", "derivable", "unstated", "computed", "search_incomplete")
_SETTLED = 0.95  # The confidence of a value under its own label.
_CHECKS = ("match", "role", "statement", "schema")


def is_statement(question: Question) -> bool:
    field = question.field
    return isinstance(field.value, bool) or field.value in field.place.node.options


def is_open(question: Question) -> bool:
    """Whether the rules left it unsettled."""
    finding = question.finding
    if finding.verdict == "supported":
        return (finding.confidence or 0) < _SETTLED
    return finding.verdict == "doubtful" or finding.reason == "unstated"


def is_asked(document: Document, question: Question, scope: str) -> bool:
    field, finding = question
    if finding.by not in _CHECKS or (field.rules.labels and finding.confidence == 1):
        return False
    if finding.verdict == "doubtful":
        return finding.reason == "decoy" if document.hidden else finding.reason in _DOUBTS
    if finding.verdict == "unsupported":
        is_reviewable = finding.reason in ("decoy", "not_in_source", "contradicted", "unstated")
    else:
        is_reviewable = finding.verdict == "supported" and finding.reason != "computed"
    return is_reviewable and (scope == "all" or is_open(question))


def urgency(question: Question) -> tuple[bool, bool, float]:
    return is_open(question), question.finding.verdict != "supported", -(question.finding.confidence or 0)


def settle(document: Document, question: Question, opinion: Finding | None) -> Finding:
    """A checker decides what was open. Against a sure verdict, it can only raise a doubt."""
    ruled = question.finding
    if opinion is None or (opinion.verdict == ruled.verdict and not is_open(question)):
        return ruled
    if not is_open(question):
        if ruled.verdict == "unsupported":
            message = f"{ruled.message} The checker disagrees, so the value is kept."
            return _disputed(ruled, message)
        return _doubt(opinion, "The rules found it supported.")
    if opinion.verdict == "unsupported" and document.hidden:
        return _doubt(opinion, f"It may still be in {document.hidden[0]}.")
    return replace(opinion, by="checker", candidate=opinion.candidate or _candidate(ruled, opinion))


def _candidate(ruled: Finding, opinion: Finding) -> Evidence | None:
    return None if opinion.verdict == "supported" else ruled.candidate


def _doubt(opinion: Finding, remark: str) -> Finding:
    return _disputed(opinion, f"{opinion.message} {remark}")


def _disputed(finding: Finding, message: str) -> Finding:
    return replace(
        finding, verdict="doubtful", state="unknown", by="checker", message=message, confidence=0.5
    )
