"""What a list holds more often than the source does: a whole row, or one cell."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from guard.evidence.alignment import COMMON, Aligned, Found, column_of, row_of
from guard.evidence.model import Objection
from guard.fields import Field, Place
from guard.pointer import Path, to_pointer


def repeated_rows(aligned: Aligned, found: Found) -> Iterator[tuple[Field, str]]:
    """The cells of each copy of a row that the source has too few of, with the pointer of the first."""
    copies: defaultdict[str, list[Place]] = defaultdict(list)
    for row in aligned.rows:
        if isinstance(row.value, dict):
            copies[repr(sorted(row.value.items()))].append(row)
    uses = Counter((column_of(cell), cell.value) for cells in aligned.rows.values() for cell in cells)
    for rows in (each for each in copies.values() if len(each) > 1):
        own = [cell for cell in aligned.rows[rows[0]] if uses[column_of(cell), cell.value] == len(rows)]
        stated = min((len(found[cell]) for cell in own), default=COMMON)
        for row in rows[stated:] if stated < COMMON else ():
            if row not in aligned.homes:
                yield from ((cell, to_pointer(rows[0].path)) for cell in aligned.rows[row])


def shared_cells(lists: Sequence[Aligned], found: Found) -> Iterator[tuple[Field, Objection]]:
    """Two rows that lean on one place, in a column where every other row has a place of its own."""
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
        shared = [cells for cells in values.values() if len(found[cells[0]]) < min(len(cells), COMMON)]
        is_a_key = len(values) > 2 and sum(map(len, values.values())) == len(values) + 1
        if len(shared) == 1 and len(shared[0]) == 2 and (is_a_key or _is_a_measure(shared[0][0])):
            far = max(reversed(shared[0]), key=distance)
            if len(values) > 1 or isinstance(far.value, float):
                yield far, Objection("other_record", "only once, where another row takes it from")


def _is_a_measure(cell: Field) -> bool:
    """A name, a date or a group is often stated once for several rows."""
    return not isinstance(cell.value, str) and cell.value not in (0, 1)
