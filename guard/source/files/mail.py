"""The parts of a mail, whether it is a file or stands in a prompt."""

import email
import re
from collections.abc import Iterator
from email.message import Message

from guard.source.files.piece import FilePart, unread
from guard.source.mail import decode_words

_HEADERS = re.compile(r"(?:From [^\n]*+\n)?(?:[\w-]++:[^\n]*+\n(?:[ \t][^\n]*+\n)*+)++\r?\n")
_MIME = re.compile(r"^(?:mime-version|content-type|content-transfer-encoding):", re.I | re.M)
_DECLARATION = re.compile(r"content-transfer-encoding:[ \t]*base64", re.IGNORECASE)
_HEADER_LINE = re.compile(r"[\w-]++:|[ \t]++\S")
_REST_OF_HEADERS = re.compile(r"[ \t]*+\r?\n(?:(?:[\w-]++:|[ \t]++\S)[^\n]*+\n){0,100}+(?:[ \t]*+\r?\n)++")
_BODY = re.compile(r"(?:[A-Za-z0-9+/]++={0,2}+[ \t]*+(?:\r?\n|\Z|(?=<|```|\"\"\")))++")
_ENCODED = re.compile(r"[A-Za-z0-9+/]{40}")
_HEADER_REACH = 2000


def is_mail(data: bytes) -> bool:
    headers = _HEADERS.match(data[: 1 << 17].decode("latin-1"))
    return bool(headers and _MIME.search(headers[0]))


def parts_of(data: bytes) -> Iterator[FilePart | Message]:
    """The headers of the mail and of each mail in it as text, and each part that has content."""
    message = email.message_from_bytes(data)
    yield _headers(message)
    for part in message.walk():
        if part.get_content_maintype() == "message" and part.is_multipart():
            yield from (_headers(each) for each in part.get_payload() if isinstance(each, Message))
        elif not part.is_multipart():
            yield part
        if any(type(defect).__name__ == "CloseBoundaryNotFoundDefect" for defect in part.defects):
            yield unread("the end of a mail that is cut off")
    if names := [name for part in message.walk() if (name := file_name(part))]:
        yield FilePart("\n".join(f"Attachment: {name}" for name in names), "mail")


def encoded_parts(text: str) -> Iterator[tuple[tuple[int, int], Message | None]]:
    """Each base64 part in a text, with its body's span. None for one that is quoted, indented or escaped."""
    if not any(word in text for word in ("base64", "Base64", "BASE64")):
        return
    position = 0
    while declared := _DECLARATION.search(text, position):
        start, end = declared.span()
        rest = _REST_OF_HEADERS.match(text, end)
        body = rest and _BODY.match(text, rest.end())
        if body and _is_base64(body[0]) and text[start - 1 : start] in ("", "\n"):
            before = text[max(start - _HEADER_REACH, position) : start].splitlines(keepends=True)
            headers = ""
            while before and _HEADER_LINE.match(before[-1]):
                headers = before.pop() + headers
            headers += text[start : body.start()].rstrip()
            yield body.span(), email.message_from_string(f"{headers}\n\n{body[0]}")
            end = body.end()
        elif _ENCODED.search(text, end, end + _HEADER_REACH):
            yield (0, 0), None
        position = end


def _is_base64(body: str) -> bool:
    """An app may keep the header over a body that it has decoded, whose first line is one word."""
    length = len("".join(body.split()))
    return length >= 40 or (length >= 12 and length % 4 == 0) or body.rstrip().endswith("=")


def file_name(part: Message) -> str | None:
    return decode_words(name) if (name := part.get_filename()) else None


def _headers(message: Message) -> FilePart:
    """Raw bytes in a header are UTF-8 (RFC 6532)."""
    fields = [each for each in message.raw_items() if each[0].lower() != "content-transfer-encoding"]
    lines = [f"{name}: {' '.join(value.split())}" for name, value in fields]
    return FilePart("\n".join(lines).encode(errors="surrogateescape").decode(errors="replace"), "mail")
