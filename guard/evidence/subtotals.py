"""Finds lists whose rows do not add up to the subtotal that the source states."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from guard import lexicon
from guard.evidence.alignment import AlignedList, MatchesByField, column_of, row_of
from guard.evidence.computed import number_of
from guard.evidence.source import Source
from guard.fields import Field, Place
from guard.pointer import Path
from guard.text import Span
from guard.values import kinds, numeric
from guard.values.match import Hint

_REACH = 600  # Characters from the last row to its subtotal.
_CENT = Decimal("0.01")


class SumMismatch(NamedTuple):
    place: Place  # The list.
    total: Decimal  # Of its rows.
    stated: Span


def find(
    source: Source, lists: Sequence[AlignedList], fields: Sequence[Field], found: MatchesByField
) -> list[SumMismatch]:
    if not lists or not (stated := _the_subtotal(source)):
        return []
    columns: defaultdict[tuple[Place, Path], list[Field]] = defaultdict(list)
    for field in fields:
        if (row := row_of(field)) and row.parent and _is_an_amount(field):
            columns[row.parent, column_of(field)].append(field)
    sums: dict[Place, list[Decimal]] = defaultdict(list)
    for (place, _), cells in columns.items():
        numbers = [number for cell in cells if (number := number_of(cell)) is not None]
        before = [match.end for cell in cells for match in found.get(cell, ()) if match.end <= stated.start]
        if len(numbers) == len(place.value) and before and stated.start - max(before) < _REACH:
            sums[place].append(sum(numbers, Decimal()))
    if len(sums) != 1:  # Several lists may share one subtotal in any way.
        return []
    ((place, totals),) = sums.items()
    rounding = _CENT * len(place.value)
    for total in totals:
        # A sum that the source states elsewhere is of the gross amounts, or of one group.
        is_stated = len(place.value) > 1 and kinds.find(source.text, total, Hint()).matches
        if is_stated or abs(total - stated.value) <= rounding:
            return []
    return [SumMismatch(place, totals[-1], (stated.start, stated.end))]


def _is_an_amount(field: Field) -> bool:
    words = set(field.hint.words)
    return bool(words & lexicon.words("records", "amounts")) and not words & lexicon.words("records", "parts")


def _the_subtotal(source: Source) -> numeric.Amount | None:
    """The one amount that the source calls its subtotal."""
    labels = list(lexicon.pattern("records", "subtotals").finditer(source.text.folded))
    labels = [label for label in labels if source.is_document(label.start())]
    if len(labels) != 1:
        return None
    end = source.layout.line_around(*labels[0].span())[1]
    amounts = numeric.scan(source.text, labels[0].end(), end)
    return amounts[0] if len(amounts) == 1 else None
