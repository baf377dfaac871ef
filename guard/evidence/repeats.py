"""Finds rows and cells that a list holds more often than the source does."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from guard.evidence.alignment import MANY_MATCHES, AlignedList, MatchesByField, column_of, row_of
from guard.evidence.model import Mismatch
from guard.fields import Field, Place
from guard.pointer import Path, to_pointer


def repeated_rows(aligned: AlignedList, found: MatchesByField) -> Iterator[tuple[Field, str]]:
    """Yields the cells of each surplus copy of a row, with the pointer of the first copy."""
    copies: defaultdict[str, list[Place]] = defaultdict(list)
    for row in aligned.rows:
        if isinstance(row.value, dict):
            copies[repr(sorted(row.value.items()))].append(row)
    uses = Counter((column_of(cell), cell.value) for cells in aligned.rows.values() for cell in cells)
    for rows in (each for each in copies.values() if len(each) > 1):
        own = [cell for cell in aligned.rows[rows[0]] if uses[column_of(cell), cell.value] == len(rows)]
        stated = min((len(found[cell]) for cell in own), default=MANY_MATCHES)
        for row in rows[stated:] if stated < MANY_MATCHES else ():
            if row not in aligned.record_of:
                yield from ((cell, to_pointer(rows[0].path)) for cell in aligned.rows[row])


def shared_cells(lists: Sequence[AlignedList], found: MatchesByField) -> Iterator[tuple[Field, Mismatch]]:
    """Finds two rows that share one occurrence of a value, where other rows each have their own."""
    cells_of = {row: cells for each in lists for row, cells in each.rows.items()}
    columns: defaultdict[Path, defaultdict[object, list[Field]]] = defaultdict(lambda: defaultdict(list))
    for row, cells in cells_of.items():
        for cell in cells if isinstance(row.value, dict) else ():
            columns[column_of(cell)][cell.value].append(cell)

    def distance(cell: Field) -> float:
        row, at = row_of(cell), found[cell][0].start
        others = [each for each in cells_of[row] if each is not cell] if row else []
        gaps = [min(abs(match.start - at) for match in found[each]) for each in others]
        return sum(gaps) / len(gaps) if gaps else 0

    for values in columns.values():
        shared = [cells for cells in values.values() if len(found[cells[0]]) < min(len(cells), MANY_MATCHES)]
        is_a_key = len(values) > 2 and sum(map(len, values.values())) == len(values) + 1
        if len(shared) == 1 and len(shared[0]) == 2 and (is_a_key or _is_a_measure(shared[0][0])):
            far = max(reversed(shared[0]), key=distance)
            if len(values) > 1 or isinstance(far.value, float):
                yield far, Mismatch("other_record", "only once, where another row takes it from")


def _is_a_measure(cell: Field) -> bool:
    """Whether the cell is a quantity. Unlike a name or a date, one is seldom stated once for several rows."""
    return not isinstance(cell.value, str) and cell.value not in (0, 1)
