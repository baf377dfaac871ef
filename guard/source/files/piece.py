"""What a file's reader yields, and the limits that all readers share."""

from collections.abc import Iterable
from typing import NamedTuple

from guard.report import ReadAs

MAX_BYTES = 32 << 20
MAX_CHARACTERS = 2_000_000
PICTURE_SHARE = 0.1  # Of a page. A logo is smaller; a scan, a chart or a pasted table is not.


class FilePart(NamedTuple):
    """The text of a file or of one part of it, or the reason why that part is unread."""

    text: str  # If it is unread: a noun phrase for it, which says why.
    read_as: ReadAs
    name: str | None = None  # Of a mail's attachment.
    image: str = ""  # For OCR: the data URL of an unread picture, or of the PDF that has `pages`.
    pages: tuple[int, ...] = ()


def unread(what: str) -> FilePart:
    return FilePart(what, "unread")


def table_row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |"


def table(rows: list[list[str]]) -> str:
    """In Markdown, with the first row as the header."""
    lines = [table_row(row) for row in rows]
    return "\n".join([*lines[:1], table_row("---" for _ in rows[0]), *lines[1:]]) if rows else ""
