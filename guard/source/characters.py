"""Undoes what encodings and PDF extraction do to single characters."""

import html
import re
import unicodedata

from guard.source.rewrite import Rewrite
from guard.text import non_ascii

_ESCAPE = r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|\\u[0-9a-fA-F]{4}"
ESCAPE = re.compile(_ESCAPE + r"|\\.")
ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});")

_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u0300-\u036f"
_COMPOSABLE = "\ufb00-\ufb06\uff66-\uff9f"
_SUSPECT = re.compile(f"[{_INVISIBLE}{_COMPOSABLE}\u3099\u309a]")
_DAMAGE = re.compile(
    rf"\r\n?|\u00ad\s*|[{_INVISIBLE}]+|[{_COMPOSABLE}]+|[\u3041-\u30ff][\u3099\u309a]|{_ESCAPE}"
    r"|\\n(?=[A-Z0-9\\])"
)
_CONTROL_ESCAPES = {"n": "\n", "t": "\t", "r": "", "b": "", "f": "\n"}


def unescape(escape: str) -> str:
    """The text of one backslash escape, or of a surrogate pair of them."""
    if len(escape) == 2:
        return _CONTROL_ESCAPES.get(escape[1], escape[1])
    return bytes.fromhex(escape.replace("\\u", "")).decode("utf-16-be", errors="replace")


def decode_entity(entity: str) -> str:
    return html.unescape(entity).replace("\u00ad", "")


def _repair(damage: str) -> str:
    if damage[0] == "\r":
        return "\n"
    if damage[0] == "\\":
        return unescape(damage)
    return unicodedata.normalize("NFKC", damage) if damage[0].isalpha() else ""


def repair_characters(text: str) -> Rewrite | None:
    suspect = "\r" in text or _SUSPECT.search(non_ascii(text))
    if not suspect and "\\u" not in text and "\\n" not in text:
        return None
    rewrite = Rewrite(text)
    rewrite.copy_replacing(0, len(text), _DAMAGE, _repair)
    return rewrite
