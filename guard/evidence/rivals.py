"""Other values under a field's own label, and how each stands to the model's."""

import re
from collections.abc import Sequence

from guard import lexicon
from guard.evidence import authority
from guard.evidence.labels import policy_labels
from guard.evidence.labels.context import LabelReader
from guard.evidence.labels.labelled import Labelled, labelled_values
from guard.evidence.labels.terms import terms_of
from guard.evidence.model import Occurrence, Rival
from guard.evidence.reading import Reading
from guard.fields import Field
from guard.text import Span, Text, fold
from guard.values import kinds, numeric
from guard.values.match import Hint

NAMED = 0.7
_SENTENCE_END = re.compile(r"[.!?]\s|\n")


def takes_one_value(field: Field) -> bool:
    is_in_a_list = any(isinstance(step, int) for step in field.place.path)
    several = lexicon.pattern("disputes", "several")
    return bool(field.hint.words) and not is_in_a_list and not several.search(field.hint.description)


def find(reader: LabelReader, field: Field, own: list[Occurrence], ranking: Sequence[str]) -> list[Rival]:
    reading = reader.reading
    found = [
        each
        for each in labelled_values(reader, field.hint, [place.match[:2] for place in own])
        if _counts(reading, each.span, ranking)
        and policy_labels.allows(reading.layout.setting(*each.span), field.rules)
        and not (
            field.value is not None
            and may_be_the_same(reading.text.plain[slice(*each.span)], field.value, field.hint)
        )
    ]
    named = [place for place in own if place.naming >= NAMED]
    rivals = [_weighed(reading, each, named or own, bool(named), ranking) for each in found]
    equals = {reading.text.folded[slice(*each.span)] for each in rivals if each and each.standing == "equal"}
    # A bare "Name" may be anybody's, and three values under one key are of three things.
    is_a_dispute = len(equals) == 1 and bool(reader.role.core or reader.role.subjects or not reader.is_text)
    return [each for each in rivals if each and (each.standing != "equal" or is_a_dispute)]


def _counts(reading: Reading, span: Span, ranking: Sequence[str]) -> bool:
    """A policy that ranks the system prompt says that it holds facts."""
    is_ranked = authority.rank(reading.document.passage_at(span[0]), ranking) < len(ranking)
    return reading.is_document(span[0]) or (is_ranked and reading.is_evidence(span[0]))


def _weighed(
    reading: Reading, other: Labelled, own: list[Occurrence], is_named: bool, ranking: Sequence[str]
) -> Rival | None:
    passage_at = reading.document.passage_at
    theirs = authority.rank(passage_at(other.span[0]), ranking)
    ours = min((authority.rank(passage_at(place.match.start), ranking) for place in own), default=theirs)
    if theirs != ours:
        return Rival(other.span, other.label, "outranks") if theirs < ours else None
    if not is_named:
        return Rival(other.span, other.label, is_keyed=other.is_keyed)
    if any(corrects(reading.text, place.match[:2]) for place in own):
        return None
    if corrects(reading.text, other.span) and all(place.match.start < other.span[0] for place in own):
        return Rival(other.span, other.label, "corrects")
    is_equal = any(_is_of_one_thing(reading, other, place) for place in own)
    return Rival(other.span, other.label, "equal") if is_equal else None


def _is_of_one_thing(reading: Reading, other: Labelled, place: Occurrence) -> bool:
    """Two values disagree only under the same key, outside the rows and sections that tell things apart."""
    one, another = reading.layout.setting(*other.span), reading.layout.setting(*place.match[:2])
    return (
        other.is_keyed
        and terms_of(other.label) == terms_of(place.label)
        and not (one.column or one.line_start == another.line_start)
        and (one.parents, one.headings) == (another.parents, another.headings)
    )


def corrects(text: Text, span: Span) -> bool:
    """Whether the words before a value in its sentence say that it replaces another."""
    before = _SENTENCE_END.split(text.folded[max(span[0] - 80, 0) : span[0]])[-1]
    return bool(lexicon.pattern("disputes", "corrections").search(before))


def may_be_the_same(written: str, value: object, hint: Hint) -> bool:
    """One value in two spellings, units or currencies is no dispute."""
    if not isinstance(value, str | int | float):
        value = str(value)
    if kinds.find(Text(written), value, hint).matches:
        return True
    if isinstance(value, str):
        return fold(written) in fold(value) or bool(kinds.find(Text(value), written, hint).matches)
    amounts, wanted = numeric.scan(Text(written), 0, len(written)), numeric.expected(hint)[1]
    return any(
        amount.unit and wanted and amount.unit not in (wanted, "$") and amount.dimension != "duration"
        for amount in amounts
    )
