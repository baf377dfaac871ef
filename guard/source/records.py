"""Splits a text into repeated records: lines, items, labelled blocks, paragraphs or sections."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from guard.source.layout import Layout
from guard.source.tables import Row
from guard.text import Span

Kind = Literal["line", "item", "block", "paragraph", "section"]

_LINE = re.compile(r"[^\n]+")
_RULE = re.compile(r"[\s|:+=_*-]*")
_LABEL = re.compile(r"[\s*•-]*([^\W\d][\w #./()'-]{0,40}?)\*{0,2} ?(?:[:：](?!//)\*{0,2}|=) *")
_MARKER = re.compile(r"\s*(?:[-*•·▪–] |\(?\d{1,4}[.)] |\[\d{1,4}\] )")
_LONGEST_RECORD = 4000
_LONGEST_BLOCK = 80  # Lines.


class _Line(NamedTuple):
    start: int
    end: int
    text: str
    paragraph: int


class RecordSplit:
    """One way to split the text into records. Those of one `run` are adjacent, as a table's rows are."""

    def __init__(self, layout: Layout, kind: Kind, records: list[tuple[int, int, int]]) -> None:
        self.kind = kind
        self.spans = [(start, end) for start, end, _ in records]
        self.runs = [run for _, _, run in records]
        self._layout = layout
        self._starts = [start for start, _, _ in records]
        self._slots: dict[int, dict[str, Span]] = {}

    def index_at(self, position: int) -> int | None:
        index = bisect_right(self._starts, position) - 1
        return index if index >= 0 and position < self.spans[index][1] else None

    def text(self, index: int) -> str:
        return self._layout.text[slice(*self.spans[index])]

    def row(self, index: int) -> Row | None:
        return (
            self._layout.tables.row(self.spans[index][0], self.text(index)) if self.kind == "line" else None
        )

    def slots(self, index: int) -> dict[str, Span]:
        """A record's cells by their column's header, or its values by their labels."""
        if index not in self._slots:
            slots = list(self._read_slots(index))
            uses = Counter(name for name, _ in slots)
            self._slots[index] = {name: span for name, span in slots if name and uses[name] == 1}
        return self._slots[index]

    def _read_slots(self, index: int) -> Iterator[tuple[str, Span]]:
        if row := self.row(index):
            for column, (start, end) in enumerate(row.cells):
                yield self._layout.tables.header(row, column), (row.start + start, row.start + end)
        elif self.kind != "line":
            for line in _LINE.finditer(self._layout.text, *self.spans[index]):
                if label := _LABEL.match(line[0]):
                    yield label[1], (line.start() + label.end(), line.end())


def record_splits(layout: Layout) -> list[RecordSplit]:
    """Each way to split the text into records, from the finest to the coarsest."""
    lines = list(_lines(layout.text))
    found: list[tuple[Kind, list[tuple[int, int, int]]]] = [
        ("line", [(line.start, line.end, line.paragraph) for line in lines]),
        ("item", _items(lines)),
        ("block", _blocks(lines)),
        ("paragraph", _opened_at(lines, _paragraph_starts(lines))),
        ("section", _opened_at(lines, [at for at, line in enumerate(lines) if line.text[0] == "#"])),
    ]
    return [RecordSplit(layout, kind, records) for kind, records in found if len(records) > 1]


def _lines(text: str) -> Iterator[_Line]:
    paragraph = end = 0
    for line in _LINE.finditer(text):
        paragraph += line.start() > end + 1 or line[0].isspace()
        end = line.end()
        if not _RULE.fullmatch(line[0]):
            yield _Line(line.start(), end, line[0], paragraph)


def _paragraph_starts(lines: list[_Line]) -> list[int]:
    return [at for at, line in enumerate(lines) if not at or line.paragraph != lines[at - 1].paragraph]


def _opened_at(lines: list[_Line], starts: list[int]) -> list[tuple[int, int, int]]:
    records = (
        (lines[first].start, lines[after - 1].end, 0) for first, after in pairwise([*starts, len(lines)])
    )
    return [record for record in records if record[1] - record[0] <= _LONGEST_RECORD]


def _indent(line: _Line) -> int:
    return len(line.text) - len(line.text.lstrip())


def _items(lines: list[_Line]) -> list[tuple[int, int, int]]:
    """A bullet or a number with the lines that hang under it. JSON arrays are laid out so too."""
    items: list[tuple[int, int, int]] = []
    opening: _Line | None = None
    run = 0
    for line in lines:
        if opening and _indent(line) > _indent(opening):
            items[-1] = (opening.start, line.end, run)
        elif _MARKER.match(line.text):
            opening = line
            items.append((line.start, line.end, run))
        else:
            opening, run = None, run + 1
    return items


def _blocks(lines: list[_Line]) -> list[tuple[int, int, int]]:
    """`Label: value` lines, cut wherever the first of the labels that recur most comes round again."""
    labels = [found[1] if (found := _LABEL.match(line.text)) else "" for line in lines]
    uses = Counter(filter(None, labels))
    most = max(uses.values(), default=0)
    if most < 2:
        return []
    first = next(label for label, count in uses.items() if count >= max(2, most * 0.8))
    starts = [at for at, label in enumerate(labels) if label == first]
    blocks = []
    for start, after in pairwise([*starts, len(lines)]):
        # What follows the last block may use its labels again, so only the first use of each counts.
        first_uses = {labels[at]: at for at in reversed(range(start, min(after, start + _LONGEST_BLOCK)))}
        last = max(at for label, at in first_uses.items() if uses[label] > 1)
        blocks.append((lines[start].start, lines[last].end, 0))
    return blocks
