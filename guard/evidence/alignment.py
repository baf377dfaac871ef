"""Pairs each row of an output's list with the one record of the source that it was read from."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from guard.evidence.source import Source
from guard.fields import Field, Place
from guard.pointer import Path
from guard.source.records import RecordSplit
from guard.values.match import Match

MatchesByField = Mapping[Field, list[Match]]
Rows = Mapping[Place, list[Field]]
_FOUND_BY_CHANCE = 0.05  # A list with a smaller share of found rows was not read from the records.
WELL_PLACED = 0.7  # The share of a list's cells that must stand in their own records.
MANY_MATCHES = 48  # The search for a value stops at a cap, so with this many matches it may have more.


@dataclass(frozen=True)
class AlignedList:
    """A list of the output, with the record of the source that each of its rows was read from."""

    place: Place  # The list.
    rows: Rows  # Those with a cell that was found.
    split: RecordSplit | None
    record_of: Mapping[Place, int]  # The record of each row that has one.


def row_of(field: Field) -> Place | None:
    """The item of a list that holds a field. The only item of an inner list counts to the outer one."""
    items = []
    place = field.place
    while place.parent:
        if isinstance(place.parent.value, list) and not place.parent.shape().is_tuple:
            if len(place.parent.value) > 1:
                return place
            items.append(place)
        place = place.parent
    return items[0] if items else None


def column_of(field: Field) -> Path:
    """The field's path without list indexes, which all cells of one column share."""
    return tuple(step for step in field.place.path if isinstance(step, str))


def align(source: Source, found: MatchesByField) -> list[AlignedList]:
    """Aligns each list that has a found value, using the split of the source that fits it best."""
    lists: defaultdict[Place, defaultdict[Place, list[Field]]] = defaultdict(lambda: defaultdict(list))
    for field in found:
        if (row := row_of(field)) and row.parent:
            lists[row.parent][row].append(field)
    return [_align(place, rows, source, found) for place, rows in lists.items()]


def _align(place: Place, rows: Rows, source: Source, found: MatchesByField) -> AlignedList:
    if len(rows) < _FOUND_BY_CHANCE * len(place.value):
        return AlignedList(place, rows, None, {})
    distinctive = {
        row: [cell for cell in cells if len(found[cell]) < MANY_MATCHES] for row, cells in rows.items()
    }
    tried = [(split, *_assign_records(split, distinctive, found)) for split in source.splits]
    tried = [each for each in tried if len(each[1]) >= WELL_PLACED * len(rows)]
    most = max((count for _, _, count in tried), default=0)
    if not most or most * 2 <= sum(map(len, distinctive.values())):
        return AlignedList(place, rows, None, {})
    # A coarser split takes in a stray cell by chance, so the finest that places most cells wins.
    split, record_of, _ = next(each for each in tried if each[2] >= most - (most > len(rows) + 1))
    return AlignedList(place, rows, split, record_of)


def _assign_records(split: RecordSplit, rows: Rows, found: MatchesByField) -> tuple[dict[Place, int], int]:
    """Gives each row one record, and counts the cells that lie in their row's record.

    Each cell votes for the records that hold it. A vote weighs less the more records do.
    """
    bids: list[tuple[float, int, int, Place, int]] = []
    for number, (row, cells) in enumerate(rows.items()):
        votes: defaultdict[int, float] = defaultdict(float)
        held: Counter[int] = Counter()
        for cell in cells:
            holders = {index for match in found[cell] if (index := split.index_at(match.start)) is not None}
            held.update(holders)
            for index in holders:
                votes[index] += 1 + 1 / len(holders)
        best = max(votes.values(), default=0)
        bids += [(-vote, number, at, row, held[at]) for at, vote in votes.items() if vote >= 0.6 * best]
    record_of: dict[Place, int] = {}
    taken: set[int] = set()
    placed = 0
    for _, _, index, row, count in sorted(bids, key=lambda bid: bid[:3]):
        if row not in record_of and index not in taken:
            record_of[row] = index
            taken.add(index)
            placed += count
    return record_of, placed
