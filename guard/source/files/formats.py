"""Tells a file's format from its bytes, and hands it to that format's reader."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from email.message import Message
from itertools import islice

from guard.source.files import mail, rtf
from guard.source.files.images import image_piece, is_image
from guard.source.files.office import read_office
from guard.source.files.pdf import read_pdf
from guard.source.files.piece import MAX_BYTES, MAX_CHARACTERS, FilePart, unread
from guard.text import Span

MAX_PARTS = 50

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a]")


def read_file(
    data: bytes, media_type: str = "", charset: str | None = None, depth: int = 0
) -> list[FilePart]:
    """At least one piece. Never raises for what the file holds."""
    if len(data) > MAX_BYTES:
        return [unread(f"a file of more than {MAX_BYTES >> 20} MB")]
    pieces = [each for each in _read(data, media_type, charset, depth) if each.text.strip()]
    return _within_limit(pieces) or [unread("a file with no text in it")]


def read_embedded(text: str) -> Iterator[tuple[Span, list[FilePart]]]:
    """The encoded stretches of a text, which a model reads straight through, each with what it holds."""
    room = MAX_CHARACTERS
    for number, (span, part) in enumerate(islice(mail.encoded_parts(text), MAX_PARTS + 1)):
        if number == MAX_PARTS or room < 0:
            yield (0, 0), [unread("the later parts of a long mail")]
            break
        pieces = [unread("an encoded part of a quoted mail")] if part is None else _read_part(part, 1)
        room -= sum(len(each.text) for each in pieces)
        yield span, pieces
    for start, end in rtf.spans(text):
        yield (start, end), list(rtf.read_rtf(text[start:end]))


def plain_text(data: bytes, charset: str | None = None) -> str | None:
    """None for a file that is not text, or whose encoding is not known."""
    if _is_binary_format(data):
        return None
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_wide else filter(None, (charset, "utf-8")):
        with suppress(LookupError, ValueError):
            text = data.decode(encoding)
            start = text[:4096]  # Text taken out of a PDF may hold a few controls.
            return text if len(_CONTROLS.findall(start)) <= len(start) / 4 else None
    return None


def is_known_format(data: bytes) -> bool:
    """Whether it is something else than text, in whatever encoding."""
    return _is_binary_format(data) or rtf.is_rtf(data) or mail.is_mail(data)


def _is_binary_format(data: bytes) -> bool:
    return _is_pdf(data) or is_image(data) or data.startswith((b"PK\x03\x04", _OLD_OFFICE))


def _is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF-") or (b"%PDF-" in data[:1024] and b"%%EOF" in data[-1024:])


def _read(data: bytes, media_type: str, charset: str | None, depth: int) -> Iterator[FilePart]:
    if mail.is_mail(data) and depth < 3:
        yield from _read_mail(data, depth)
    elif _is_pdf(data):
        yield from read_pdf(data)
    elif is_image(data) or media_type.startswith("image/"):
        yield image_piece(data)
    elif data.startswith(b"PK\x03\x04"):
        yield from read_office(data)
    elif data.startswith(_OLD_OFFICE):
        yield unread("an Office file that is encrypted or in an old format (.doc, .xls, .msg)")
    elif rtf.is_rtf(data):
        yield from rtf.read_rtf(data.decode("latin-1"))
    elif mail.is_mail(data):
        yield unread("a mail inside too many others")
    elif media_type == "application/pdf":
        yield unread("a file that is not a PDF, though it is sent as one")
    elif (text := plain_text(data, charset)) is None:
        yield unread("a file of an unknown format, or text that is not UTF-8")
    else:
        yield FilePart(text, "text")


def _read_mail(data: bytes, depth: int) -> Iterator[FilePart]:
    try:
        parts = list(islice(mail.parts_of(data), MAX_PARTS + 1))
    except (RecursionError, ValueError, LookupError, AttributeError):  # From `email`, on absurd headers.
        yield unread("a broken mail")
        return
    for part in parts[:MAX_PARTS]:
        yield from [part] if isinstance(part, FilePart) else _read_part(part, depth + 1)
    if len(parts) > MAX_PARTS:
        yield unread("the later parts of a long mail")


def _read_part(part: Message, depth: int) -> list[FilePart]:
    if part.get_content_subtype().endswith("-signature"):
        return []
    if encoding := part["content-transfer-encoding"]:  # `email` leaves "base64 " undecoded, and says nothing.
        part.replace_header("content-transfer-encoding", str(encoding).strip())
    data, name = part.get_payload(decode=True), mail.file_name(part)
    if not isinstance(data, bytes) or not data.strip():
        return [FilePart("an attachment with no content", "unread", name)] if name else []
    pieces = read_file(data, part.get_content_type(), part.get_content_charset(), depth)
    if any(type(defect).__name__.startswith("InvalidBase64") for defect in part.defects):
        pieces.append(unread("a damaged part of a mail"))
    return [
        each._replace(name=each.name or name, read_as="mail" if each.read_as == "text" else each.read_as)
        for each in pieces
    ]


def _within_limit(pieces: list[FilePart]) -> list[FilePart]:
    room = MAX_CHARACTERS
    for number, piece in enumerate(pieces):
        if len(piece.text) > room:
            rest = unread(f"a long file after its first {MAX_CHARACTERS:,} characters")
            return [*pieces[:number], piece._replace(text=piece.text[:room]), rest]
        room -= len(piece.text)
    return pieces
