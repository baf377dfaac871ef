"""For the values that were found: what stands round each place, and what the source gives instead."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache

from guard.evidence import alignment, repeats, rivals, rows
from guard.evidence.computed import number_of
from guard.evidence.labels import policy_labels
from guard.evidence.labels.context import LabelReader, reader_for
from guard.evidence.labels.pages import dateline
from guard.evidence.labels.siblings import expected_shape, shape_of
from guard.evidence.model import FieldEvidence, Objection, Occurrence, Rival
from guard.evidence.source import Source
from guard.fields import Field
from guard.text import Span, stem
from guard.values import numeric
from guard.values.kinds import Kind
from guard.values.match import Hint, Match
from guard.values.words import MAX_MATCHES, split_words

# These qualify a value beside them, and go by its label.
_WITHOUT_A_ROLE = frozenset(("currency", "unit", "units", "uom"))
_GENERAL = frozenset(("name", "date", "number", "amount", "time", "this", "that", "with", "from", "when"))
_NEAR = 50


def read_roles(
    source: Source, found: Sequence[FieldEvidence], kinds: Mapping[Field, Kind], ranking: Sequence[str]
) -> list[alignment.Aligned]:
    """Returns the output's lists, aligned with the source's records."""
    found = [each for each in found if each.places and has_a_role(each.field)]
    matches = {each.field: [place.match for place in each.places] for each in found}
    lists = alignment.align(source.records, matches)
    in_rows = rows.own_places(source.layout, lists, matches) if lists else {}
    copies = {cell: first for each in lists for cell, first in repeats.repeated_rows(each, matches)}
    for evidence in found:
        field = evidence.field
        evidence.repeats = copies.get(field, "")
        _read(source, evidence, shape_of(field, kinds[field]), in_rows.get(field, matches[field]), ranking)
    _mark_borrowed(found)
    return lists


def has_a_role(field: Field) -> bool:
    words = field.hint.words
    return bool(words) and words[-1] not in _WITHOUT_A_ROLE and "currency" not in words


def _read(
    source: Source,
    evidence: FieldEvidence,
    shape: str,
    own: list[Match] | Objection,
    ranking: Sequence[str],
) -> None:
    field, matches = evidence.field, [place.match for place in evidence.places]
    if field.rules.labels or field.rules.not_labels:
        matches = policy_labels.apply(source.layout, evidence, matches, shape)
        if not matches:
            return
    if isinstance(own, Objection):
        evidence.places = [Occurrence(match, objection=own) for match in matches]
        return
    reader = reader_for(source, field, shape)
    own = own if len(matches) == len(evidence.places) else matches
    evidence.places = []
    for match in own[:MAX_MATCHES]:
        evidence.places.append(place := reader.occurrence(match))
        if not place.objection and (reader.in_row or place.naming >= rivals.NAMED):
            evidence.places += [Occurrence(other) for other in own[len(evidence.places) :]]
            break
    else:
        if len(own) >= MAX_MATCHES:
            evidence.search = "incomplete"
    is_named = any(place.naming >= rivals.NAMED and not place.objection for place in evidence.places)
    evidence.is_near_its_name = is_named or _is_near_its_name(source, evidence)
    if rivals.takes_one_value(field):
        evidence.rivals = rivals.find(reader, field, evidence.places, ranking)
        is_its_date = shape == "date" and "issued" in reader.role.concepts
        if is_its_date and not source.is_short and not evidence.rivals:
            _weigh_against_the_dateline(reader, evidence)


def _weigh_against_the_dateline(reader: LabelReader, evidence: FieldEvidence) -> None:
    """A long page holds many dates, and its own stands under its title."""
    source = reader.source
    own = dateline(source.layout)
    if own is None or any(
        place.naming >= rivals.NAMED or place.match.start < own[1] + _NEAR for place in evidence.places
    ):
        return
    if not rivals.may_be_the_same(source.text.plain[slice(*own)], evidence.field.value, evidence.field.hint):
        objection = Objection("other_role", "away from the page's own date", is_plain=True)
        evidence.places = [
            place._replace(naming=0, objection=place.objection or objection) for place in evidence.places
        ]
        evidence.rivals = [Rival(own, "the title", is_keyed=False)]


def _is_near_its_name(source: Source, evidence: FieldEvidence) -> bool:
    around = [
        source.text.folded[max(place.match.start - _NEAR, 0) : place.match.end + _NEAR // 2]
        for place in evidence.places[:4]
    ]
    return any(word in text for word in _specific_stems(evidence.field.hint) for text in around)


@lru_cache(maxsize=4096)
def _specific_stems(hint: Hint) -> tuple[str, ...]:
    words = (*hint.words, *split_words(hint.description)[:12])
    return tuple(stem(word) for word in words if len(word) > 3 and word not in _GENERAL)


def read_rivals(source: Source, evidence: FieldEvidence, kind: Kind | None, ranking: Sequence[str]) -> None:
    """For a null, or a value that was not found."""
    field, node = evidence.field, evidence.field.place.node
    if node.options or "array" in node.types or not rivals.takes_one_value(field) or not has_a_role(field):
        return
    shape = shape_of(field, kind) if kind else expected_shape(field.hint, node)
    for each in (shape,) if shape or node.types else ("", "number"):
        if each != "other" and not evidence.rivals:
            evidence.rivals = rivals.find(reader_for(source, field, each), field, [], ranking)
    if number := number_of(field):
        evidence.rivals = [each for each in evidence.rivals if _is_of_a_size(source, each.span, number)]


def _is_of_a_size(source: Source, span: Span, number: Decimal) -> bool:
    """A figure of quite another size under the same word measures something else."""
    amounts = numeric.scan(source.text, *span)
    return any(
        each.dimension == "duration" or abs(number) / 8 < abs(each.value) < abs(number) * 8
        for each in amounts
    )


def _mark_borrowed(found: Sequence[FieldEvidence]) -> None:
    """Of two fields that lean on the same places, the one that those name less is the borrower."""
    leaning: defaultdict[object, list[FieldEvidence]] = defaultdict(list)
    for evidence in found:
        if len(evidence.places) <= 2 and len(str(evidence.field.value)) > 1:
            leaning[
                evidence.places[0].match.start, evidence.places[-1].match.start, str(evidence.field.value)
            ].append(evidence)
    for group in (each for each in leaning.values() if len({one.field.hint for one in each}) > 1):
        scores = [max(place.naming for place in each.places) + each.is_near_its_name / 4 for each in group]
        for evidence, score in zip(group, scores, strict=True):
            is_least = score < max(scores) or scores.count(score) > 1
            evidence.is_borrowed = is_least and score < rivals.NAMED and len(evidence.places) < len(group)
