"""Tells the commas between the cells of a row from those inside a number."""

import re
from collections.abc import Iterator

from guard.text import Text

_BETWEEN_DIGITS = re.compile(r",(?<=[0-9],)(?=[0-9])")
_QUOTED = re.compile(r'(?<![^,]) *"(?:[^"]|"")*+" *(?![^,])')
_OTHER_DELIMITER = re.compile(r"[;|\t]")
_COLUMN_NAME = re.compile(r"(?:19|20)\d\d(?!\d).{0,12}|(?![-+$€£]?[\d.]+(?:$|[-/:%]))[^ ].{0,79}|")
_GROUPED = r"[1-9][0-9]{0,2}(?:,[0-9]{2}){0,4}(?:,[0-9]{3}){1,6}(?:\.[0-9]{1,9})?"
_DECIMAL = r"(?:(?<![^ ])0,[0-9]{3}|[0-9]{1,9}(?:\.[0-9]{3}){0,4},[0-9]{1,2})"
_ANY_NUMBER = re.compile(rf"(?<![0-9])(?:{_GROUPED}|{_DECIMAL})(?![0-9]|[.,][0-9])")
# A number or a range as a cell might hold it unquoted: neither the tail of a code or a date, nor the head.
_ONE_NUMBER = re.compile(
    rf"(?<![0-9])(?<![0-9][-./:])(?<![a-z]-)"
    rf"(?:{_GROUPED}(?:[-/]{_GROUPED})?|(?<![a-z]){_DECIMAL}(?:[-/]{_DECIMAL})?)(?![0-9]|[-./:][0-9])"
)
_TIGHT = re.compile(r",(?! )")


def apart(text: Text) -> Text:
    """The text with `;` in `folded` for each comma between the digits of two cells: `W-2207,6.8`."""
    return text.index(_parted) or text


def _parted(text: Text) -> Text | None:
    edges = list(_edges(text.folded)) if _BETWEEN_DIGITS.search(text.folded) else []
    if not edges:
        return None
    pieces = zip([-1, *edges], [*edges, len(text.folded)], strict=True)
    return Text(text.plain, ";".join(text.folded[after + 1 : end] for after, end in pieces))


def _edges(folded: str) -> Iterator[int]:
    start = 0
    header_commas = 0
    for line in folded.split("\n"):
        if "," in line:
            row = _QUOTED.sub(lambda cell: "_" * len(cell[0]), line) if '"' in line else line
            fits_header = row.count(",") == header_commas and ", " not in row
            if _BETWEEN_DIGITS.search(row):
                yield from (start + at for at in _edges_in(row, fits_header=fits_header))
            if not fits_header and ", " not in row and _is_header(row):
                header_commas = row.count(",")
        elif not line.strip():
            header_commas = 0
        start += len(line) + 1


def _is_header(row: str) -> bool:
    names = row.split(",")
    return (
        not _OTHER_DELIMITER.search(row)
        and all(map(_COLUMN_NAME.fullmatch, names))
        and sum(map(bool, names)) > 1
        and not _ONE_NUMBER.search(row)
    )


def _looks_like_a_row(line: str) -> bool:
    """Prose puts a space after every comma that is not a number's."""
    tight = len(_TIGHT.findall(_ANY_NUMBER.sub("", line).rstrip(",")))
    return line.count(",") > 1 and tight > line.count(", ") and not _OTHER_DELIMITER.search(line)


def _edges_in(row: str, *, fits_header: bool) -> list[int]:
    """Under a header the count of cells decides. Elsewhere a comma that may be a number's is left open."""
    commas = row.count(",")
    if not fits_header and not _looks_like_a_row(row):
        return []
    numbers = list(_ONE_NUMBER.finditer(row))
    # "Paid 1,250" is no row, even under "Smith,John".
    is_sentence = any(
        each[0].count(",") == commas and row[: each.start()].endswith((" ", "$", "€", "£"))
        for each in numbers[:1]
    )
    kept = () if fits_header and not is_sentence else numbers
    inside = {at for number in kept for at in range(*number.span())}
    return [comma.start() for comma in _BETWEEN_DIGITS.finditer(row) if comma.start() not in inside]
