"""The one reader of files: a turn that holds a file becomes its text, and names for what stays unread."""

import base64
import re
from collections.abc import Iterator
from dataclasses import replace

from guard.source.files.formats import read_embedded, read_file
from guard.source.files.piece import MAX_BYTES, FilePart, unread
from guard.source.turns import Turn

_FILE_SIGNS = ("JVBER", "UEsDB", "file_data", ": base64", ": BASE64", ": Base64", ":base64", "\\rtf1")
_DATA_URL = re.compile(r"data:([^,]{0,300}),")


def may_hold_file(request_text: str) -> bool:
    """Even a small file can be slow to read. The first two signs start a PDF and a zip, in base64."""
    return any(sign in request_text for sign in _FILE_SIGNS)


def file_turn(data: bytes, name: str | None = None) -> Turn:
    """A source that is one file."""
    return Turn(base64.b64encode(data).decode(), kind="file", name=name)


def opened(turn: Turn) -> Iterator[Turn]:
    """The turn, with each file in it as text. What it yields may be opened again, to no effect."""
    if turn.read_as:
        yield turn
    elif turn.kind == "file":
        yield from (_turn_of(piece, turn) for piece in _read_encoded(turn.text))
    elif turn.kind == "text" and turn.role != "assistant" and (found := list(read_embedded(turn.text))):
        yield replace(turn, read_as="text", encoded=tuple(span for span, _ in found))
        yield from (_turn_of(piece, turn) for _, pieces in found for piece in pieces)
    else:
        yield turn


def _turn_of(piece: FilePart, turn: Turn) -> Turn:
    return replace(
        turn,
        text=piece.text,
        kind="hidden" if piece.read_as == "unread" else "attachment",
        name=piece.name or turn.name,
        image=piece.image,
        pages=piece.pages,
        read_as=piece.read_as,
    )


def _read_encoded(encoded: str) -> list[FilePart]:
    """Reads base64 or a data URL."""
    url = _DATA_URL.match(encoded)
    payload = encoded[url.end() :] if url else encoded
    if len(payload) * 3 // 4 > MAX_BYTES + 2:
        return [unread(f"a file of more than {MAX_BYTES >> 20} MB")]
    try:
        data = base64.b64decode(payload + "==", altchars=b"-_")
    except ValueError:
        return [unread("a file that is not valid base64")]
    return read_file(data, url[1].partition(";")[0] if url else "")
