"""Aligns each row of a list with its record in the source, and finds the cells that stand only in others."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

from guard.evidence.model import Objection
from guard.fields import Field, Place
from guard.source.layout import Layout
from guard.source.tables import Row
from guard.text import Span
from guard.values.match import Match
from guard.values.words import MAX_MATCHES

Records = dict[Place, Span]
_LONGEST_RECORD = 1500
_WELL_PLACED = 0.7  # The share of a list's cells that must stand in their own records.


def own_places(layout: Layout, found: Mapping[Field, list[Match]]) -> dict[Field, list[Match] | Objection]:
    """For each cell that could be placed: its matches in its row's record, or where it stands instead."""
    lists: defaultdict[Place | None, defaultdict[Place, list[Field]]] = defaultdict(lambda: defaultdict(list))
    for field in found:
        row = field.place.parent
        if row and row.path and isinstance(row.path[-1], int) and isinstance(row.value, dict):
            lists[row.parent][row].append(field)
    placed: dict[Field, list[Match] | Objection] = {}
    for rows in lists.values():
        placed.update(_place(layout, rows, found))
    return placed


def _place(
    layout: Layout, rows: Mapping[Place, list[Field]], found: Mapping[Field, list[Match]]
) -> dict[Field, list[Match] | Objection]:
    anchors = _anchors(rows, found)
    cells = {cell: row for row in anchors for cell in rows[row]}

    def at_home(records: Records) -> dict[Field, list[Match]]:
        inside = (
            (cell, [each for each in found[cell] if records[row][0] <= each.start < records[row][1]])
            for cell, row in cells.items()
        )
        return {cell: matches for cell, matches in inside if matches}

    if not anchors:
        return {}
    # A wider partition takes in a stray cell by chance, so the tightest that places most cells wins.
    partitions = [(each, len(at_home(each))) for each in _partitions(layout, anchors)]
    most = max(count for _, count in partitions)
    records = next(each for each, count in partitions if count >= most - (most > len(anchors) + 1))
    placed: dict[Field, list[Match] | Objection] = dict(at_home(records))
    if len(placed) < _WELL_PLACED * len(cells) and len(cells) - len(placed) > 1:
        return {}
    ordered = sorted(records.values())
    astray = Counter(cell.place.path[-1] for cell in cells if cell not in placed)
    column = Counter(cell.place.path[-1] for cell in cells)
    for cell, row in cells.items():
        key = cell.place.path[-1]
        # What many rows take from elsewhere is stated once for them all.
        is_astray = (
            cell not in placed and len(found[cell]) < MAX_MATCHES and astray[key] * 2 <= max(column[key], 2)
        )
        if is_astray and (objection := _objection(layout, cell, found[cell], records[row], ordered)):
            placed[cell] = objection
    return placed


def _anchors(rows: Mapping[Place, list[Field]], found: Mapping[Field, list[Match]]) -> dict[Place, Match]:
    """The place of each row's name: the column of text that best tells the rows apart."""
    columns: defaultdict[object, dict[Place, Match]] = defaultdict(dict)
    for row, cells in rows.items():
        for cell in cells:
            if isinstance(cell.value, str) and len(found[cell]) == 1:
                columns[cell.place.path[-1]][row] = found[cell][0]
    best = max(columns.values(), key=lambda column: len(set(column.values())), default={})
    uses = Counter(best.values())
    return {row: match for row, match in best.items() if uses[match] == 1}


def _partitions(layout: Layout, anchors: Mapping[Place, Match]) -> Iterator[Records]:
    """A record is its name's line or paragraph, or runs from its name to the next, or up to its name."""
    text, order = layout.text, sorted(anchors, key=anchors.__getitem__)
    lines = [layout.line_around(*anchors[row][:2]) for row in order]
    is_by_line = len(set(lines)) == len(lines)
    if is_by_line:
        yield dict(zip(order, lines, strict=True))
    paragraphs = [
        (
            text.rfind("\n\n", max(start - _LONGEST_RECORD, 0), start) + 1 or max(start - _LONGEST_RECORD, 0),
            _end_of_paragraph(text, end),
        )
        for start, end in lines
    ]
    if all(one[1] <= other[0] for one, other in pairwise(paragraphs)):
        yield dict(zip(order, paragraphs, strict=True))
    spans = lines if is_by_line else [anchors[row][:2] for row in order]
    starts, ends = [start for start, _ in spans], [end for _, end in spans]
    yield dict(zip(order, zip(starts, [*starts[1:], paragraphs[-1][1]], strict=True), strict=True))
    yield dict(zip(order, zip([paragraphs[0][0], *ends[:-1]], ends, strict=True), strict=True))


def _end_of_paragraph(text: str, position: int) -> int:
    end = text.find("\n\n", position, position + _LONGEST_RECORD)
    return end if end >= 0 else position + _LONGEST_RECORD


def _objection(
    layout: Layout, cell: Field, matches: list[Match], home: Span, records: list[Span]
) -> Objection | None:
    is_plain = all(_has_its_own(layout, match, home) for match in matches)
    if not is_plain and not all(_is_in_one_of(records, match.start) for match in matches):
        return None
    other = " ".join(layout.text[slice(*layout.line_around(*matches[0][:2]))].strip("|- ").split())[:50]
    # A quantity of one is often left unsaid.
    return Objection("other_record", f'in another row ("{other}")', is_plain and cell.value != 1)


def _is_in_one_of(records: list[Span], position: int) -> bool:
    index = bisect_right(records, position, key=lambda record: record[0]) - 1
    return index >= 0 and position < records[index][1]


def _row(layout: Layout, line: Span) -> Row | None:
    return layout.tables.row(line[0], layout.text[slice(*line)])


def _has_its_own(layout: Layout, match: Match, home: Span) -> bool:
    """Whether the row's own record has another value in the column, or under the key, that this place has."""
    record = layout.text[slice(*home)].strip("\n")
    if "\n" in record:
        setting = layout.setting(*match[:2])
        return setting.is_explicit and bool(setting.label) and f"{setting.label}: " in record
    own, row = _row(layout, home), _row(layout, layout.line_around(*match[:2]))
    if not (
        own and row and len(row.cells) == len(own.cells) and layout.tables.top(row) == layout.tables.top(own)
    ):
        return False
    is_a_header = layout.tables.top(own).start in (own.start, row.start) and not any(
        map(str.isdigit, layout.tables.top(own).text)
    )
    index = row.index_at(match.start - row.start)
    # An empty cell may mean "as above".
    return (
        not is_a_header
        and len(own.cell(index).strip('"〃-')) > 0
        and own.cell(index).lower() not in ("same", "ditto", "do.")
    )
