"""Pairs each row of an output's list with the one record of the source that it was read from."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from guard.fields import Field, Place
from guard.pointer import Path
from guard.source.records import Cut, Records
from guard.values.match import Match

Found = Mapping[Field, list[Match]]
Rows = Mapping[Place, list[Field]]
WELL_PLACED = 0.7  # The share of a list's cells that must stand in their own records.
COMMON = 48  # The search for a value stops at a cap, so with this many places it may have more.


@dataclass(frozen=True)
class Aligned:
    place: Place  # The list.
    rows: Rows  # Those with a cell that was found.
    cut: Cut | None
    homes: Mapping[Place, int]  # The record of each row that has one.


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
    return tuple(step for step in field.place.path if isinstance(step, str))


def align(records: Records, found: Found) -> list[Aligned]:
    lists: defaultdict[Place, defaultdict[Place, list[Field]]] = defaultdict(lambda: defaultdict(list))
    for field in found:
        if (row := row_of(field)) and row.parent:
            lists[row.parent][row].append(field)
    return [_align(place, rows, records.cuts, found) for place, rows in lists.items()]


def _align(place: Place, rows: Rows, cuts: Sequence[Cut], found: Found) -> Aligned:
    telling = {row: [cell for cell in cells if len(found[cell]) < COMMON] for row, cells in rows.items()}
    tried = [(cut, *_homes(cut, telling, found)) for cut in cuts]
    tried = [each for each in tried if len(each[1]) >= WELL_PLACED * len(rows)]
    most = max((count for _, _, count in tried), default=0)
    if not most or most * 2 <= sum(map(len, telling.values())):
        return Aligned(place, rows, None, {})
    # A coarser cut takes in a stray cell by chance, so the finest that places most cells wins.
    cut, homes, _ = next(each for each in tried if each[2] >= most - (most > len(rows) + 1))
    return Aligned(place, rows, cut, homes)


def _homes(cut: Cut, rows: Rows, found: Found) -> tuple[dict[Place, int], int]:
    """Each cell votes for the records that hold it, and counts for less the more of them do."""
    bids: list[tuple[float, int, int, Place, int]] = []
    for number, (row, cells) in enumerate(rows.items()):
        votes: defaultdict[int, float] = defaultdict(float)
        held: Counter[int] = Counter()
        for cell in cells:
            holders = {index for match in found[cell] if (index := cut.index_at(match.start)) is not None}
            held.update(holders)
            for index in holders:
                votes[index] += 1 + 1 / len(holders)
        best = max(votes.values(), default=0)
        bids += [(-vote, number, at, row, held[at]) for at, vote in votes.items() if vote >= 0.6 * best]
    homes: dict[Place, int] = {}
    taken: set[int] = set()
    placed = 0
    for _, _, index, row, count in sorted(bids, key=lambda bid: bid[:3]):
        if row not in homes and index not in taken:
            homes[row] = index
            taken.add(index)
            placed += count
    return homes, placed
