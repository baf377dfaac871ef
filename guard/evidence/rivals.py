"""Finds rivals: other values under a field's own label."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from guard import lexicon
from guard.evidence import authority, corrections, restatements
from guard.evidence.labels import policy_labels
from guard.evidence.labels.context import LabelReader
from guard.evidence.labels.labelled import LabelledValue, labelled_values
from guard.evidence.labels.terms import terms_of
from guard.evidence.model import Occurrence, Rival
from guard.evidence.source import Source
from guard.fields import Field
from guard.text import Span, Text, fold
from guard.values import kinds, numeric
from guard.values.match import Hint

GOOD_MATCH = 0.7


def takes_one_value(field: Field) -> bool:
    """Whether only one value can be right, so that another under the same label is a rival."""
    return bool(field.hint.words) and not field.is_in_list and not _allows_several(field.hint.description)


@lru_cache(maxsize=4096)
def _allows_several(description: str) -> bool:
    return bool(lexicon.pattern("disputes", "several").search(description))


def find(reader: LabelReader, field: Field, own: list[Occurrence], ranking: Sequence[str]) -> list[Rival]:
    """The rivals of a field, each with its relation to the model's value, which occurs at `own`."""
    source = reader.source

    def differs(span: Span) -> bool:
        written = source.text.plain[slice(*span)]
        return (
            _may_dispute(source, span, ranking)
            and policy_labels.allows(source.layout.setting(*span), field.rules)
            and (field.value is None or not may_be_the_same(written, field.value, field.hint))
        )

    found = [each for each in labelled_values(reader) if not _overlaps(each.span, own) and differs(each.span)]
    restated = [each for each in _restated(reader, field, own, ranking) if differs(each.span)]
    if not found:
        return restated
    named = [occurrence for occurrence in own if occurrence.label_match >= GOOD_MATCH]
    rivals = [_as_rival(source, each, named or own, bool(named), ranking) for each in found]
    equals = {source.text.folded[slice(*each.span)] for each in rivals if each and each.relation == "equal"}
    # A bare "Name" may be anybody's, and three values under one key are of three things.
    is_a_dispute = len(equals) == 1 and bool(reader.role.core or reader.role.subjects or not reader.is_text)
    kept = [each for each in rivals if each and (each.relation != "equal" or is_a_dispute)]
    return [each for each in kept if all(each.span[1] != other.span[1] for other in restated)] + restated


def _overlaps(span: Span, own: list[Occurrence]) -> bool:
    return any(span[0] < each.match.end and each.match.start < span[1] for each in own)


def _restated(
    reader: LabelReader, field: Field, own: list[Occurrence], ranking: Sequence[str]
) -> Iterator[Rival]:
    text, passage_at = reader.source.text, reader.source.document.passage_at
    if not own or not (text.index(restatements.has_cue) or ranking):
        return
    copulas = lexicon.words("disputes", "copulas")
    end = max(occurrence.match.end for occurrence in own)
    ours = min(authority.rank(passage_at(occurrence.match.start), ranking) for occurrence in own)
    for each in restatements.find(text, field.hint, reader.shape, end, needs_cue=not ranking):
        theirs, label = authority.rank(passage_at(each.start), ranking), each.opening.strip(" :|")
        is_later = each.start >= end
        if theirs != ours:
            if theirs < ours and each.names_the_field:
                yield Rival(each.value, label, "outranks")
        elif is_later and corrections.has_correction(each.opening):
            # Where the name comes up in between, it may be that one which is corrected.
            between = (end + 1 < start < each.start for start, _ in restatements.mentions(text, field.hint))
            is_sure = each.names_the_field and not any(between)
            yield Rival(each.value, label, "corrects" if is_sure else "equal")
        elif any(
            corrections.follows_revision(text, occurrence.match.start, sentences=2) for occurrence in own
        ):
            continue
        elif (is_later and corrections.has_revision(each.opening)) or copulas.intersection(label.split()):
            yield Rival(each.value, label, "equal")


def _may_dispute(source: Source, span: Span, ranking: Sequence[str]) -> bool:
    """Whether text here may dispute a value. The app's prompt may only if the policy ranks it."""
    is_ranked = authority.rank(source.document.passage_at(span[0]), ranking) < len(ranking)
    return source.is_document(span[0]) or (is_ranked and source.is_evidence(span[0]))


def _as_rival(
    source: Source, other: LabelledValue, own: list[Occurrence], is_named: bool, ranking: Sequence[str]
) -> Rival | None:
    passage_at = source.document.passage_at
    theirs = authority.rank(passage_at(other.span[0]), ranking)
    ours = min(
        (authority.rank(passage_at(occurrence.match.start), ranking) for occurrence in own), default=theirs
    )
    if theirs != ours:
        return Rival(other.span, other.label, "outranks") if theirs < ours else None
    if not is_named:
        return Rival(other.span, other.label, is_keyed=other.is_keyed)
    if any(corrections.follows_revision(source.text, occurrence.match.start) for occurrence in own):
        return None
    is_equal = any(_has_the_same_key(source, other, occurrence) for occurrence in own)
    return Rival(other.span, other.label, "equal") if is_equal else None


def _has_the_same_key(source: Source, other: LabelledValue, occurrence: Occurrence) -> bool:
    """Whether two values have the same key, and no row or section tells them apart."""
    one, another = source.layout.setting(*other.span), source.layout.setting(*occurrence.match[:2])
    return (
        other.is_keyed
        and terms_of(other.label) == terms_of(occurrence.label)
        and not (one.column or one.line_start == another.line_start)
        and (one.parents, one.headings) == (another.parents, another.headings)
    )


def may_be_the_same(written: str, value: object, hint: Hint) -> bool:
    """Whether `written` may be the same value in another spelling, unit or currency."""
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
