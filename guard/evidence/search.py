"""Sorts the matches of one value into occurrences, a near twin or a trace."""

import re

from guard.evidence.model import FieldEvidence, Occurrence, Trace
from guard.source import negation
from guard.source.document import Document
from guard.source.passage import Standing
from guard.text import Text, fold
from guard.values.match import Match
from guard.values.temporal.implied import NO_YEAR
from guard.values.words import split_words

NEGATED = "one has a negation that the other lacks"
_SHORTEST_RAW_MATCH = 4
_LESSER_STANDINGS: tuple[Standing, ...] = ("assistant_prose", "possible_example", "example")


def record(document: Document, evidence: FieldEvidence, matches: list[Match]) -> None:
    """Records the result of a search in `evidence`. Labels are read later."""
    by_standing: dict[str, list[Match]] = {}
    for match in matches:
        by_standing.setdefault(
            document.passage_at(match.start).standing if match.end else "evidence", []
        ).append(match)
    own, value = by_standing.get("evidence", []), evidence.field.value
    faithful = [match for match in own if not _changes_a_negation(document, match, value)]
    if sure := [match for match in faithful if match.sure or _is_of_the_only_year(document, match, value)]:
        evidence.search, evidence.occurrences = "found", [Occurrence(match) for match in sure]
    elif _may_be_markup(value) and (as_sent := document.find_as_sent(value)):
        evidence.search, evidence.as_sent = "found", as_sent
    elif twin := next((match for match in own if _differs_only_in_negation(document, match, value)), None):
        evidence.twin = twin[:2]
    elif own:
        evidence.trace = Trace(faithful[0].note if faithful else NEGATED, _spans(own))
    elif standing := next((each for each in _LESSER_STANDINGS if each in by_standing), None):
        evidence.trace = Trace("", _spans(by_standing[standing]), standing)


def _is_of_the_only_year(document: Document, match: Match, value: object) -> bool:
    """Whether a date without a year is in a text whose only year is the value's."""
    return match.note == NO_YEAR and document.text.index(_years) == {str(value)[:4]}


def _years(text: Text) -> set[str]:
    return set(re.findall(r"(?<![\w.,#-])20[0-4]\d(?![\d,])", text.folded))


def _spans(matches: list[Match]) -> tuple[tuple[int, int], ...]:
    return tuple(match[:2] for match in matches if match.end > match.start)


def _changes_a_negation(document: Document, match: Match, value: object) -> bool:
    """Whether only one of the value and its inexact match is negated."""
    if not isinstance(value, str) or value.count(" ") < 2 or match.exact:
        return False
    return bool(negation.count(document.text.folded[match.start : match.end])) != bool(
        negation.count(fold(value))
    )


def _differs_only_in_negation(document: Document, match: Match, value: object) -> bool:
    if not _changes_a_negation(document, match, value):
        return False
    written = document.text.folded[match.start : match.end]
    one, other = (split_words(negation.removed(each)) for each in (written, fold(str(value))))
    return one == other and len(one) > 2


def _may_be_markup(value: object) -> bool:
    return (
        isinstance(value, str)
        and len(value) >= _SHORTEST_RAW_MATCH
        and any(each in value for each in "<>&\\{")
    )
