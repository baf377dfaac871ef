"""Rows of cells, whether Markdown, HTML, CSV or aligned columns, and the header that belongs to them."""

import re
from typing import NamedTuple

from guard.text import Span, split_cells

_RULE = re.compile(r"[\s|:+=_-]*")
_FIGURE = re.compile(r"\W{0,3}\d")
_MAX_ALIGNED_ROWS = 40


class Row(NamedTuple):
    start: int
    text: str
    delimiter: str  # " " for aligned columns.
    cells: list[Span]  # Within `text`.

    def cell(self, index: int) -> str:
        return self.text[slice(*self.cells[index])].strip(' "*')

    def index_at(self, offset: int) -> int:
        return next((index for index, (_, end) in enumerate(self.cells) if offset < end), len(self.cells) - 1)


class Tables:
    def __init__(self, text: str) -> None:
        self._text = text
        self._rows: dict[tuple[int, str], Row | None] = {}
        self._tops: dict[str, dict[int, Row]] = {}  # By delimiter, as a line may split in two ways.

    def _line_before(self, start: int) -> tuple[int, str]:
        previous = self._text.rfind("\n", 0, max(start - 1, 0)) + 1
        return previous, self._text[previous : max(start - 1, 0)]

    def _line_after(self, end: int) -> str:
        stop = self._text.find("\n", end + 1)
        return self._text[end + 1 : stop if stop >= 0 else None]

    def row(self, start: int, line: str) -> Row | None:
        """The line as a row of cells, if it is one."""
        if (start, line) not in self._rows:
            self._rows[start, line] = self._read_row(start, line)
        return self._rows[start, line]

    def _read_row(self, start: int, line: str) -> Row | None:
        for delimiter in "|\t":
            if delimiter in line and len(cells := split_cells(line, delimiter)) > 1:
                return Row(start, line, delimiter, cells)
        for delimiter in ";,":
            # Prose puts a space after its commas, and does not keep their number from line to line.
            count = line.count(delimiter)
            is_tight = line.count(delimiter + " ") * 2 < count
            if (is_tight or count > 2) and len(cells := split_cells(line, delimiter)) > 1:
                neighbours = (self._line_before(start)[1], self._line_after(start + len(line)))
                if (is_tight or len(cells) > 3) and any(
                    delimiter in other and len(split_cells(other, delimiter)) == len(cells)
                    for other in neighbours
                ):
                    row = Row(start, line, delimiter, cells)
                    if _is_header(top := self.top(row)) and all(
                        len(top.cell(i)) < 40 for i in range(len(top.cells))
                    ):
                        return row
        if "  " in line.strip():
            return Row(start, line, " ", split_cells(line, " "))
        return None

    def top(self, row: Row) -> Row:
        """The first row of the table, or for aligned columns the nearest one above that has no figures."""
        passed: list[int] = []
        top, start, tops = row, row.start, self._tops.setdefault(row.delimiter, {})
        while start > 0 and start not in tops:
            passed.append(start)
            start, line = self._line_before(start)
            if line.strip() and _RULE.fullmatch(line):
                continue
            above = Row(start, line, row.delimiter, split_cells(line, row.delimiter))
            if len(above.cells) < 2 or (row.delimiter in ",;" and len(above.cells) != len(row.cells)):
                break
            top = above
            if row.delimiter == " " and (_is_header(top) or len(passed) > _MAX_ALIGNED_ROWS):
                break
        else:
            top = tops.get(start, top)
        tops.update(dict.fromkeys(passed, top))
        return top

    def header(self, row: Row, index: int) -> str:
        """The name of a cell's column, or "" if the table has no header."""
        top = self.top(row)
        if top.start == row.start or ":" in top.text.replace("://", ""):
            return ""
        following = self._line_after(top.start + len(top.text))
        is_ruled = "--" in following and _RULE.fullmatch(following)
        # Most tables of two columns are labels and values, whatever is drawn under the first row.
        if len(row.cells) == 2:
            if not _is_header(top) or not (is_ruled or row.delimiter in ",;"):
                return ""
        elif not is_ruled and not _is_header(top):
            return ""
        if len(top.cells) == len(row.cells):
            return top.cell(index)
        if row.delimiter != " ":
            return top.cell(index) if index < len(top.cells) else ""
        start, end = row.cells[index]
        is_padded = "   " in top.text and "   " in row.text
        over = [i for i, (left, right) in enumerate(top.cells) if left < end and start < right]
        return top.cell(over[0]) if is_padded and len(over) == 1 else ""


def _is_header(row: Row) -> bool:
    cells = (row.cell(index) for index in range(len(row.cells)))
    return not any(_FIGURE.match(cell) and not re.fullmatch(r"(?:19|20)\d\d|%", cell) for cell in cells)
