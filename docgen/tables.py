"""Writes and reads Markdown tables."""

from collections.abc import Iterable, Sequence
from itertools import groupby

Cells = dict[str, dict[str, str]]  # By the row's label, then by the column's heading.


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


def read_tables(text: str) -> Cells:
    """The cells of every table in `text`. Rows with the same label are joined."""
    cells: Cells = {}
    for is_table, lines in groupby(text.splitlines(), lambda line: line.startswith("|")):
        if is_table:
            headings, _, *rows = ([cell.strip() for cell in line.strip()[1:-1].split("|")] for line in lines)
            for label, *values in rows:
                cells.setdefault(label, {}).update(zip(headings[1:], values, strict=True))
    return cells
