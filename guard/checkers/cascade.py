"""Which findings a checker is asked about. `guard.decide.opinion` says how far its word goes."""

from guard.checkers import Question
from guard.decide import opinion
from guard.decide.finding import Finding
from guard.source.document import Document

_UNDER_ITS_LABEL = 0.95  # The least confidence that the rules give such a value.


def is_statement(question: Question) -> bool:
    return question.field.is_statement


def is_under_its_label(finding: Finding) -> bool:
    is_sure = (finding.confidence or 0) >= _UNDER_ITS_LABEL
    return finding.verdict == "supported" and finding.by == "match" and is_sure


def is_settled(question: Question) -> bool:
    """Whether the value's own label settles it. A label does not say which row or record it belongs to."""
    return is_under_its_label(question.finding) and len(question.field.place.path) <= 1


def is_asked(document: Document, question: Question, scope: str) -> bool:
    finding = question.finding
    if opinion.is_set_by_policy(finding):
        return False
    if finding.reason == "source_not_visible":
        return bool(images_of(document))
    if finding.verdict == "supported":
        return scope == "all" or not is_settled(question)
    return finding.verdict in ("unsupported", "doubtful")


def images_of(document: Document) -> tuple[str, ...]:
    return document.transcript.images


def urgency(question: Question) -> tuple[bool, float]:
    """What is about to be removed comes first, and then what is most suspect."""
    return question.finding.verdict == "unsupported", -(question.finding.confidence or 0)
