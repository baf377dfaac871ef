"""The cells of an .xlsx, as one table for each block of rows."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby
from typing import Any

from guard.source.files.piece import FilePart, table, unread

MAX_CELLS = 500_000

# A program that writes a formula does not work it out.
_NO_RESULT = re.compile(r'<c (?![^<>]*t="str")[^<>]*+><f[^<>]*+>[^<]*+</f>(?:<v ?/>|<v></v>)?</c>')
_LITERALS = re.compile(r'"[^"]{0,255}"|\[[^\]]{0,40}\]|\\.')
_CURRENCY = re.compile(r'\[\$([^\]-]{1,20})|"([^"]{1,40})"|([$€£¥])(?!-)')


def read_xlsx(data: bytes, archive: zipfile.ZipFile) -> Iterator[FilePart]:
    import openpyxl

    blocks: list[str] = []
    room = MAX_CELLS
    with closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs declare a wrong size.
            rows = []
            for cells in sheet.iter_rows():
                if (room := room - len(cells) - 1) < 0:
                    break
                rows.append([_shown(cell) for cell in cells])
            if tables := list(_tables(rows)):
                blocks += [f"## {sheet.title}", *tables]
    yield FilePart("\n\n".join(blocks), "xlsx")
    names = archive.namelist()
    if room < 0:
        yield unread(f"a spreadsheet after its first {MAX_CELLS:,} cells")
    sheets = (archive.read(name).decode("latin-1") for name in names if name.startswith("xl/worksheets/s"))
    if any(map(_NO_RESULT.search, sheets)):
        yield unread("a spreadsheet's formulas that were saved with no result")
    if any(name.startswith("xl/drawings/") for name in names):
        yield unread("a spreadsheet's pictures, charts or notes")


def _tables(rows: list[list[str]]) -> Iterator[str]:
    """A row of one cell is a title or a note, and so no header."""
    for kind, group in groupby(rows, lambda row: min(sum(map(bool, row)), 2)):
        block = list(group)
        if kind == 1:
            yield "\n".join("".join(row) for row in block)
        elif kind:
            used = sorted({at for row in block for at, cell in enumerate(row) if cell})
            yield table([[row[at] for at in used if at < len(row)] for row in block])


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, (cell.number_format or "").partition(";")[0])
    return "" if value is None else str(value).strip()


def _number(value: float, form: str) -> str:
    """As the sheet shows it, and then as it is stored, if that differs: a model may be given either."""
    stored = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    digits = _LITERALS.sub("", form)
    if "0" not in digits or "E" in digits or stored.adjusted() > 15:
        return f"{stored:f}"
    whole, _, fraction = digits.partition(".")
    step = Decimal(10) ** -min(fraction.count("0") + fraction.count("#"), 9)
    shown = (stored * (100 if "%" in digits else 1)).quantize(step, ROUND_HALF_UP)
    unit = "%" if "%" in digits else f" {''.join(''.join(each) for each in _CURRENCY.findall(form)).strip()}"
    text = f"{shown:f}".zfill(whole.count("0")) + unit.rstrip()
    return text if shown == stored else f"{text} ({stored:f})"
