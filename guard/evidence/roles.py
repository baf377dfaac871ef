"""Checks that a value has its field's role in the source, by its labels, its row and its rivals."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache

from guard import lexicon
from guard.evidence import alignment, repeats, rivals, rows
from guard.evidence.computed import number_of
from guard.evidence.labels import policy_labels
from guard.evidence.labels.context import LabelReader, reader_for
from guard.evidence.labels.pages import dateline
from guard.evidence.labels.siblings import expected_shape, shape_of
from guard.evidence.model import FieldEvidence, Mismatch, Occurrence, Rival
from guard.evidence.source import Source
from guard.fields import Field
from guard.text import Span, stem
from guard.values import numeric
from guard.values.kinds import Kind
from guard.values.match import Hint, Match
from guard.values.words import MAX_MATCHES, split_words

_WITHOUT_A_ROLE = lexicon.words("roles", "without_a_role")
_GENERAL = lexicon.words("roles", "general")
_NEAR = 50


def read_roles(
    source: Source, found: Sequence[FieldEvidence], kinds: Mapping[Field, Kind], ranking: Sequence[str]
) -> list[alignment.AlignedList]:
    """Fills in the occurrences and rivals of the found values. Returns the output's aligned lists."""
    found = [each for each in found if each.occurrences and has_a_role(each.field)]
    matches = {each.field: each.matches for each in found}
    lists = alignment.align(source, matches)
    in_rows = rows.matches_by_row(source.layout, lists, matches) if lists else {}
    copies = {cell: first for each in lists for cell, first in repeats.repeated_rows(each, matches)}
    for evidence in found:
        field = evidence.field
        evidence.repeats = copies.get(field, "")
        _read(source, evidence, shape_of(field, kinds[field]), in_rows.get(field, matches[field]), ranking)
    _mark_shared(found)
    return lists


def has_a_role(field: Field) -> bool:
    words = field.hint.words
    return bool(words) and words[-1] not in _WITHOUT_A_ROLE and "currency" not in words


def _read(
    source: Source,
    evidence: FieldEvidence,
    shape: str,
    own: list[Match] | Mismatch,
    ranking: Sequence[str],
) -> None:
    field, matches = evidence.field, evidence.matches
    if field.rules.labels or field.rules.not_labels:
        matches = policy_labels.apply(source.layout, evidence, matches, shape)
        if not matches:
            return
    if isinstance(own, Mismatch):
        evidence.occurrences = [Occurrence(match, mismatch=own) for match in matches]
        return
    reader = reader_for(source, field, shape)
    own = own if len(matches) == len(evidence.occurrences) else matches
    evidence.occurrences = []
    for match in own[:MAX_MATCHES]:
        evidence.occurrences.append(occurrence := reader.occurrence(match))
        if not occurrence.mismatch and (reader.in_row or occurrence.label_match >= rivals.GOOD_MATCH):
            evidence.occurrences += [Occurrence(other) for other in own[len(evidence.occurrences) :]]
            break
    else:
        if len(own) >= MAX_MATCHES:
            evidence.search = "incomplete"
    is_named = any(
        occurrence.label_match >= rivals.GOOD_MATCH and not occurrence.mismatch
        for occurrence in evidence.occurrences
    )
    evidence.is_near_its_name = is_named or _is_near_its_name(source, evidence)
    if rivals.takes_one_value(field):
        evidence.rivals = rivals.find(reader, field, evidence.occurrences, ranking)
        is_its_date = shape == "date" and "issued" in reader.role.concepts
        if is_its_date and not source.is_short and not evidence.rivals:
            _compare_with_dateline(reader, evidence)


def _compare_with_dateline(reader: LabelReader, evidence: FieldEvidence) -> None:
    """Makes the date under a long page's title the rival of an unlabelled date further down."""
    source = reader.source
    own = dateline(source.layout)
    if own is None or any(
        occurrence.label_match >= rivals.GOOD_MATCH or occurrence.match.start < own[1] + _NEAR
        for occurrence in evidence.occurrences
    ):
        return
    if not rivals.may_be_the_same(source.text.plain[slice(*own)], evidence.field.value, evidence.field.hint):
        mismatch = Mismatch("other_role", "away from the page's own date", is_certain=True)
        evidence.occurrences = [
            occurrence._replace(label_match=0, mismatch=occurrence.mismatch or mismatch)
            for occurrence in evidence.occurrences
        ]
        evidence.rivals = [Rival(own, "the title", is_keyed=False)]


def _is_near_its_name(source: Source, evidence: FieldEvidence) -> bool:
    """Whether a specific word of the field's name or description is near an occurrence."""
    around = [
        source.text.folded[max(occurrence.match.start - _NEAR, 0) : occurrence.match.end + _NEAR // 2]
        for occurrence in evidence.occurrences[:4]
    ]
    return any(word in text for word in _specific_stems(evidence.field.hint) for text in around)


@lru_cache(maxsize=4096)
def _specific_stems(hint: Hint) -> tuple[str, ...]:
    words = (*hint.words, *split_words(hint.description)[:12])
    return tuple(stem(word) for word in words if len(word) > 3 and word not in _GENERAL)


def read_rivals(source: Source, evidence: FieldEvidence, kind: Kind | None, ranking: Sequence[str]) -> None:
    """Fills in the rivals of a null, or of a value that was not found."""
    field, node = evidence.field, evidence.field.place.node
    if node.options or "array" in node.types or not rivals.takes_one_value(field) or not has_a_role(field):
        return
    shape = shape_of(field, kind) if kind else expected_shape(field.hint, node)
    for each in (shape,) if shape or node.types else ("", "number"):
        if each != "other" and not evidence.rivals:
            evidence.rivals = rivals.find(reader_for(source, field, each), field, [], ranking)
    if number := number_of(field):
        evidence.rivals = [each for each in evidence.rivals if _is_of_similar_size(source, each.span, number)]


def _is_of_similar_size(source: Source, span: Span, number: Decimal) -> bool:
    """Whether the figure is within a factor of 8. One further off measures something else."""
    amounts = numeric.scan(source.text, *span)
    return any(
        each.dimension == "duration" or abs(number) / 8 < abs(each.value) < abs(number) * 8
        for each in amounts
    )


def _mark_shared(found: Sequence[FieldEvidence]) -> None:
    """Where two fields rest on the same occurrences, marks the one whose label fits worse."""
    sharing: defaultdict[object, list[FieldEvidence]] = defaultdict(list)
    for evidence in found:
        if len(evidence.occurrences) <= 2 and len(str(evidence.field.value)) > 1:
            sharing[
                evidence.occurrences[0].match.start,
                evidence.occurrences[-1].match.start,
                str(evidence.field.value),
            ].append(evidence)
    for group in (each for each in sharing.values() if len({one.field.hint for one in each}) > 1):
        scores = [
            max(occurrence.label_match for occurrence in each.occurrences) + each.is_near_its_name / 4
            for each in group
        ]
        for evidence, score in zip(group, scores, strict=True):
            is_least = score < max(scores) or scores.count(score) > 1
            evidence.is_another_fields = (
                is_least and score < rivals.GOOD_MATCH and len(evidence.occurrences) < len(group)
            )
