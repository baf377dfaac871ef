"""Whether a value is in the source at all."""

from guard.checks.field import Field
from guard.checks.finding import Finding, show, unchecked
from guard.report import Evidence
from guard.source.document import Document
from guard.values import placeholder
from guard.values.match import Match

_MAX_EVIDENCE = 3
_SHORTEST_RAW_MATCH = 4


def quotes(document: Document, matches: list[Match]) -> tuple[Evidence, ...]:
    spans = [(match.start, match.end) for match in matches[:_MAX_EVIDENCE] if match.end > match.start]
    return tuple(document.evidence(start, end) for start, end in spans)


def ground(document: Document, field: Field, matches: list[Match]) -> Finding:
    """The verdict that the places where a value stands justify, whatever role it has there."""
    by_standing: dict[str, list[Match]] = {}
    for match in matches:
        standing = document.passage_at(match.start).standing if match.end else "evidence"
        by_standing.setdefault(standing, []).append(match)
    value = show(field.value)
    in_evidence = by_standing.get("evidence", [])

    if sure := [match for match in in_evidence if match.sure]:
        return supported(document, field, sure)
    if in_evidence:
        message = f"{value} may be in the source, but {in_evidence[0].note or 'it is written otherwise'}."
        return Finding(
            "doubtful", "partial_match", "unknown", "match", message, quotes(document, in_evidence)
        )
    if _may_be_markup(field.value) and (as_sent := document.find_as_sent(field.value)):
        return Finding("supported", "verbatim", "known", "match", f"{value} is in the source.", (as_sent,))
    for standing, where in (
        ("assistant_prose", "what the assistant said earlier"),
        ("possible_example", "an earlier turn that may be an example"),
    ):
        if found := by_standing.get(standing):
            message = f"{value} is only in {where}."
            return Finding("doubtful", standing, "unknown", "match", message, quotes(document, found))
    if document.hidden:
        return unchecked(
            "source_not_visible", "match", f"{value} is not in the text, but may be in {document.hidden[0]}."
        )
    if found := by_standing.get("example"):
        message = f"{value} is only in an example, not in the source."
        return Finding("unsupported", "example", "absent", "match", message, quotes(document, found))
    if placeholder.is_filler(field.value) or placeholder.says_nothing(field.value):
        return stands_in(document, field)
    return Finding("unsupported", "not_in_source", "absent", "match", f"{value} is not in the source.")


def _may_be_markup(value: object) -> bool:
    return (
        isinstance(value, str)
        and len(value) >= _SHORTEST_RAW_MATCH
        and any(character in value for character in "<>&\\{")
    )


def supported(document: Document, field: Field, matches: list[Match]) -> Finding:
    evidence = quotes(document, matches)
    if matches[0].exact:
        return Finding(
            "supported", "verbatim", "known", "match", f"{show(field.value)} is in the source.", evidence
        )
    message = f"{show(field.value)} is in the source as {show(evidence[0].quote)}."
    return Finding("supported", "normalized", "known", "match", message, evidence)


def stands_in(document: Document, field: Field) -> Finding:
    message = f"{show(field.value)} stands in for a missing value."
    if document.hidden:
        return unchecked(
            "source_not_visible", "placeholder", f"{message[:-1]}, unless {document.hidden[0]} has it."
        )
    return Finding("unsupported", "placeholder", "absent", "placeholder", message)
