"""Checks that each cell of a list occurs in its own row's record."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from guard import lexicon
from guard.evidence import repeats
from guard.evidence.alignment import MANY_MATCHES, WELL_PLACED, AlignedList, MatchesByField, column_of
from guard.evidence.model import Mismatch
from guard.fields import Field, Place
from guard.pointer import Path
from guard.source.layout import Layout
from guard.source.records import RecordSplit
from guard.source.tables import Row
from guard.text import Span, Text, fold, name_words
from guard.values import kinds
from guard.values.match import Match

RecordSpans = dict[Place, Span]
Placed = dict[Field, list[Match] | Mismatch]
_LONGEST_RECORD = 1500


def matches_by_row(layout: Layout, lists: Sequence[AlignedList], found: MatchesByField) -> Placed:
    """For each cell that can be located: its matches in its row's record, or else the mismatch."""
    placed: Placed = {}
    for aligned in lists:
        if isinstance(next(iter(aligned.rows)).value, dict):
            placed.update(_place(layout, aligned, found))
    for cell, mismatch in repeats.shared_cells(lists, found):
        placed.setdefault(cell, mismatch)
    return placed


def _place(layout: Layout, aligned: AlignedList, found: MatchesByField) -> Placed:
    rows, split = aligned.rows, aligned.split if len(aligned.record_of) > 1 else None
    candidates = [{row: split.spans[index] for row, index in aligned.record_of.items()}] if split else []
    if anchors := _anchors(rows, found):
        candidates += _partitions(layout, anchors)
    if not candidates:
        return {}

    def matches_within(records: RecordSpans) -> dict[Field, list[Match]]:
        inside = (
            (cell, [each for each in found[cell] if start <= each.start < end])
            for row, (start, end) in records.items()
            for cell in rows[row]
            if len(found[cell]) < MANY_MATCHES
        )
        return {cell: matches for cell, matches in inside if matches}

    # A wider partition takes in a stray cell by chance, so the tightest that places most cells wins.
    partitions = [(each, matches_within(each)) for each in candidates]
    most = max(len(in_record) for _, in_record in partitions)
    records, in_record = next(each for each in partitions if len(each[1]) >= most - (most > len(each[0]) + 1))
    cells = {cell: row for row in records for cell in rows[row]}
    for cell, row in cells.items():
        if len(found[cell]) >= MANY_MATCHES and (matches := _search_in(layout, records[row], cell)):
            in_record[cell] = matches
    if len(in_record) < WELL_PLACED * len(cells) and len(cells) - len(in_record) > 1:
        return {}
    placed: Placed = dict(in_record)
    ordered = sorted(records.values())
    misplaced = Counter(column_of(cell) for cell in cells if cell not in in_record)
    column = Counter(map(column_of, cells))
    slots = _Slots(layout, split, aligned, in_record) if split and records is candidates[0] else None
    for cell, row in cells.items():
        key = column_of(cell)
        if cell in in_record:
            mismatch = slots.other_column(cell, row) if slots else None
        # What many rows take from elsewhere is stated once for all of them.
        elif misplaced[key] * 2 <= max(column[key], 2):
            has_its_own = bool(slots and slots.has_another(cell, row, found[cell]))
            mismatch = _mismatch(layout, cell, found[cell], records[row], ordered, has_its_own)
            if not mismatch and slots and slots.are_in_like_records(row, found[cell]):
                mismatch = Mismatch("other_record", "in a record that the list does not hold")
        else:
            continue
        if mismatch:
            placed[cell] = mismatch
    return placed


def _search_in(layout: Layout, record: Span, cell: Field) -> list[Match]:
    """Searches one record, as the search of the whole source may have reached its cap before it."""
    offset, text = record[0], layout.text[slice(*record)]
    as_written = re.finditer(rf"(?<![^\s|]){re.escape(str(cell.value))}(?![^\s|])", text)
    matches = [Match(*each.span(), exact=True) for each in as_written]
    matches = matches or kinds.find(Text(text), cell.value, cell.hint).matches
    return [each._replace(start=each.start + offset, end=each.end + offset) for each in matches if each.end]


class _Slots:
    """The column or label of the source that each column of the list is read from."""

    def __init__(
        self, layout: Layout, split: RecordSplit, aligned: AlignedList, in_record: MatchesByField
    ) -> None:
        self._layout, self._split, self._record_of = layout, split, aligned.record_of
        self._held: dict[Field, set[str]] = {}
        counts: defaultdict[Path, Counter[str]] = defaultdict(Counter)
        sizes: Counter[Path] = Counter()
        for row, index in aligned.record_of.items():
            for cell in (each for each in aligned.rows[row] if each in in_record):
                self._held[cell] = self._slots_of(index, in_record[cell])
                counts[column_of(cell)].update(sorted(self._held[cell]))
                sizes[column_of(cell)] += 1
        self._usual = {
            column: name
            for column, count in counts.items()
            for name, uses in count.most_common(1)
            if uses >= max(2, min(sizes[column] - 1, 0.9 * sizes[column]))
        }

    def _slots_of(self, index: int, matches: list[Match]) -> set[str]:
        slots = self._split.slots(index).items()
        return {name for name, (start, end) in slots if any(start <= each.start < end for each in matches)}

    def _is_filled(self, row: Place, name: str) -> bool:
        span = self._split.slots(self._record_of[row]).get(name)
        return span is not None and _says_something(self._layout.text[slice(*span)])

    def has_another(self, cell: Field, row: Place, matches: list[Match]) -> bool:
        """Whether the value stands in its usual slot in another record, while its own has another there."""
        name = self._usual.get(column_of(cell), "")
        holders = ((self._split.index_at(match.start), match) for match in matches)
        return self._is_filled(row, name) and any(
            index is not None and name in self._slots_of(index, [match]) for index, match in holders
        )

    def are_in_like_records(self, row: Place, matches: list[Match]) -> bool:
        """Whether each place is under a header or label that the row's own record fills otherwise."""
        holders = ((self._split.index_at(match.start), match) for match in matches)
        return len(matches) < MANY_MATCHES and all(
            index is not None and any(self._is_filled(row, name) for name in self._slots_of(index, [match]))
            for index, match in holders
        )

    def other_column(self, cell: Field, row: Place) -> Mismatch | None:
        name, held = self._usual.get(column_of(cell), ""), self._held[cell]
        if not held or name in held or not self._is_filled(row, name):
            return None
        # A column that no other field reads may replace the usual one, as a sale price does.
        if not held <= set(self._usual.values()):
            return None
        is_certain = (
            name_words(name) == cell.hint.words and not isinstance(cell.value, str) and cell.value != 1
        )
        return Mismatch("other_record", f'under "{min(held)}", not "{name}"', is_certain)


def _says_something(cell: str) -> bool:
    """Whether a cell has its own value. An empty one or a ditto mark may mean "as above"."""
    return bool(said := fold(cell).strip(' "〃*-')) and not lexicon.pattern("records", "ditto").match(said)


def _anchors(rows: Mapping[Place, list[Field]], found: Mapping[Field, list[Match]]) -> dict[Place, Match]:
    """The match of each row's name, taken from the column of text that best tells the rows apart."""
    columns: defaultdict[object, dict[Place, Match]] = defaultdict(dict)
    for row, cells in rows.items():
        for cell in cells:
            if isinstance(cell.value, str) and len(found[cell]) == 1:
                columns[column_of(cell)][row] = found[cell][0]
    best = max(columns.values(), key=lambda column: len(set(column.values())), default={})
    uses = Counter(best.values())
    return {row: match for row, match in best.items() if uses[match] == 1}


def _partitions(layout: Layout, anchors: Mapping[Place, Match]) -> Iterator[RecordSpans]:
    """Yields ways to give each row a record: its name's line, its paragraph, or the text between names."""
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


def _mismatch(
    layout: Layout,
    cell: Field,
    matches: list[Match],
    own_record: Span,
    records: list[Span],
    has_its_own: bool,
) -> Mismatch | None:
    is_in_others = all(_is_in_one_of(records, match.start) for match in matches)
    is_certain = (has_its_own and is_in_others) or (
        len(matches) < MANY_MATCHES
        and all(
            _has_its_own(layout, each, own_record) or _has_another_name(layout, cell, each, own_record)
            for each in matches
        )
    )
    if not (is_certain or has_its_own or (is_in_others and len(matches) < MANY_MATCHES)):
        return None
    other = " ".join(layout.text[slice(*layout.line_around(*matches[0][:2]))].strip("|- ").split())[:50]
    # A quantity of one is often left unsaid.
    return Mismatch("other_record", f'in another row ("{other}")', is_certain and cell.value != 1)


def _has_another_name(layout: Layout, cell: Field, match: Match, own_record: Span) -> bool:
    """In a list of name and value pairs: whether the value is labelled with another pair's name."""
    names = [each for key, each in cell.record.items() if key in lexicon.words("records", "names")]
    if cell.hint.words != ("value",) or len(names) != 1:
        return False
    label, colon, own = layout.text[slice(*own_record)].partition(":")
    setting = layout.setting(*match[:2])
    is_named = bool(colon) and name_words(label) == name_words(str(names[0])) != name_words(setting.label)
    return is_named and setting.is_explicit and setting.is_whole and _says_something(own)


def _is_in_one_of(records: list[Span], position: int) -> bool:
    index = bisect_right(records, position, key=lambda record: record[0]) - 1
    return index >= 0 and position < records[index][1]


def _row(layout: Layout, line: Span) -> Row | None:
    return layout.tables.row(line[0], layout.text[slice(*line)])


def _has_its_own(layout: Layout, match: Match, own_record: Span) -> bool:
    """Whether the row's own record has another value in the column, or under the key, that this place has."""
    record = layout.text[slice(*own_record)].strip("\n")
    if "\n" in record:
        setting = layout.setting(*match[:2])
        return setting.is_explicit and bool(setting.label) and f"{setting.label}: " in record
    own, row = _row(layout, own_record), _row(layout, layout.line_around(*match[:2]))
    if not (
        own and row and len(row.cells) == len(own.cells) and layout.tables.top(row) == layout.tables.top(own)
    ):
        return False
    is_a_header = layout.tables.top(own).start in (own.start, row.start) and not any(
        map(str.isdigit, layout.tables.top(own).text)
    )
    index = row.index_at(match.start - row.start)
    return not is_a_header and _says_something(own.cell(index))
