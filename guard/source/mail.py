"""Undoes the transfer encodings of a raw e-mail, which a model reads straight through."""

import quopri
import re
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from functools import partial

from guard.source.rewrite import Rewrite

_WORD = r"=\?[\w-]{1,40}\?[BbQq]\?[!->@-~]{0,200}\?="
_ENCODED_WORDS = re.compile(rf"{_WORD}(?:\s{{1,10}}{_WORD}){{0,20}}+")
_DECLARATION = re.compile(r"^content-transfer-encoding: *quoted-printable *$", re.IGNORECASE | re.MULTILINE)
_CHARSET = re.compile(r"charset=\"?([\w-]{1,40})", re.IGNORECASE)
_QUOTED = re.compile(r"(?:=[0-9A-F]{2}|=\n)++")
_BOUNDARY = re.compile(r"\n--[^\s-]|\n-{3,40}+[^\s-]")
_HEADER_REACH = 1000


def decode_bodies(text: str) -> Rewrite | None:
    """Only a part that declares it is decoded, as elsewhere `?id=41` means what it says."""
    if "=" not in text or not any(word in text for word in ("-printable", "-Printable", "-PRINTABLE")):
        return None
    rewrite, position = Rewrite(text), 0
    while (declared := _DECLARATION.search(text, position)) and (
        body := text.find("\n\n", declared.end()) + 1
    ):
        headers = text[max(declared.start() - _HEADER_REACH, position) : body].rpartition("\n\n")[2]
        charset = _CHARSET.search(headers)
        boundary = _BOUNDARY.search(text, body)
        end = boundary.start() if boundary else len(text)
        rewrite.copy(position, body)
        rewrite.copy_replacing(body, end, _QUOTED, partial(_unquote, charset[1] if charset else "utf-8"))
        position = end
    rewrite.copy(position, len(text))
    return rewrite


def decode_headers(text: str) -> Rewrite | None:
    if "=?" not in text:
        return None
    rewrite = Rewrite(text)
    rewrite.copy_replacing(0, len(text), _ENCODED_WORDS, decode_words)
    return rewrite


def _unquote(charset: str, quoted: str) -> str:
    with suppress(LookupError, ValueError):
        return quopri.decodestring(quoted.encode()).decode(charset)
    return quoted


def decode_words(words: str) -> str:
    with suppress(HeaderParseError, LookupError, ValueError):
        return str(make_header(decode_header(words)))
    return words
