"""The text of an RTF document."""

import re
from collections.abc import Iterator

from guard.source.files.piece import MAX_CHARACTERS, FilePart, unread

_START = "{\\rtf1"
_BRACES = re.compile(r"\\[\\{}]|[{}]")
# striprtf leaves these out, though a reader sees them.
_MARGINS = re.compile(r"(?<!\\)(?:\\\*)?\\(?:header[lrf]?|footer[lrf]?|footnote)(?![a-z])")
_DRAWN = re.compile(r"\\(?:pict|object|shptxt)(?![a-z])")
_PICTURE_DATA = re.compile(r"[0-9a-fA-F]{78,}+")  # Longer than a SHA-256.


def is_rtf(data: bytes) -> bool:
    return data.startswith(_START.encode())


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Where RTF documents stand in a text. One that never closes runs to the end."""
    end = 0
    while (start := text.find(_START, end)) >= 0:
        closed = _end(text, start)
        if closed is None and "\\par" not in text[start:]:  # Mere talk of RTF.
            return
        end = closed or len(text)
        yield start, end


def read_rtf(rtf: str) -> Iterator[FilePart]:
    from striprtf.striprtf import rtf_to_text

    if _DRAWN.search(rtf):
        rtf = _PICTURE_DATA.sub("", rtf)
    if len(rtf) > 4 * MAX_CHARACTERS:
        yield unread(f"an RTF document of more than {4 * MAX_CHARACTERS:,} characters")
        return
    try:
        text = rtf_to_text(_MARGINS.sub(r"\\par", rtf))  # type: ignore[no-untyped-call]
        # An emoji is written as two escapes, one for each surrogate.
        yield FilePart(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"), "rtf")
    except (ValueError, LookupError, TypeError, OverflowError):
        yield unread("a broken RTF document")
        return
    if _end(rtf, 0) is None:
        yield unread("the end of an RTF document that is cut off")
    if _DRAWN.search(rtf):
        yield unread("a picture or a text box of an RTF document")


def _end(text: str, start: int) -> int | None:
    depth = 0
    for found in _BRACES.finditer(text, start):
        depth += (found[0] == "{") - (found[0] == "}")
        if not depth:
            return found.end()
    return None
