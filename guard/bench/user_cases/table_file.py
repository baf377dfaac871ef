"""Reads cases from a table, as a spreadsheet saves it."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from guard.bench.user_cases.records import Record, Records, Untyped, roles_of, simple_name
from guard.errors import InputError

_SEPARATORS = ",;\t|"
_HEADER_WITHIN_ROWS = 30


def read_table(text: str) -> Records:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # A cell may hold a whole document.
    separator, header_line, header = _header(text)
    repeated = [name for name, count in Counter(map(simple_name, filter(None, header))).items() if count > 1]
    if repeated:
        raise InputError(f"line {header_line}: two columns are named {repeated[0]!r}.")
    records = Records(is_table=True, dot_is_decimal=separator == ",")
    for line, cells in _rows(text, separator, strict=True):
        is_comment = cells[0].startswith("# ") and "\n" not in cells[0] and not any(cells[1:])
        if line <= header_line or cells == header or is_comment:
            continue
        if any(cells[len(header) :]):
            raise InputError(
                f"line {line}: {len(cells)} cells under {len(header)} headings. "
                f"Put a value that holds {separator!r} in double quotes."
            )
        cells += [""] * (len(header) - len(cells))
        values = {name: Untyped(cell) for name, cell in zip(header, cells, strict=False) if name}
        records.cases.append(Record(line, values))
    return records


def _header(text: str) -> tuple[str, int, list[str]]:
    """The separator, line and headings. A title may name the source too, but it names less else."""
    found = []
    for separator in _SEPARATORS:
        with suppress(InputError):
            for line, cells in islice(_rows(text, separator, strict=False), _HEADER_WITHIN_ROWS):
                roles = roles_of(cell for cell in cells if len(cell) < 40)
                if "source" in roles and (width := sum(map(bool, cells))) > 1:
                    found.append(((len(roles), width, -line), (separator, line, cells)))
    if not found:
        raise InputError("line 1: found no header. It needs a column `source`, and one for each field.")
    return max(found)[1]


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the line on which it starts."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f'line {line}: the quotes do not match ({error}). Write " in a cell as "".'
        ) from None
