"""How the entries of reports are grouped for counting."""

import re
from collections.abc import Mapping
from typing import Any, Literal

# `unsupported` and `doubtful` were flagged, and reached the app. Enforcing would null the former.
Kind = Literal["nulled", "unsupported", "doubtful", "missed", "unchecked"]
KINDS: tuple[Kind, ...] = ("nulled", "unsupported", "doubtful", "missed", "unchecked")
REMOVALS: tuple[Kind, ...] = ("nulled", "unsupported")

# No pointer looks like these, as a pointer is empty or starts with a slash.
ALL_FIELDS = "(all)"
OTHER_FIELDS = "(other)"
PROSE = "(prose)"
WHOLE_OUTPUT = "(output)"

_INDEX = re.compile(r"/[0-9]+(?=/|$)")
_LONGEST_NAME = 300  # PostgreSQL cannot index a key of over 2,704 bytes.


def kind_of(entry: Mapping[str, Any]) -> Kind | None:
    """None for a value that guard passed, and for a null that it agrees with."""
    if entry["action"] not in ("kept", "flagged"):
        return "nulled"
    return next((kind for kind in KINDS if kind == entry["verdict"]), None)


def field_of(entry: Mapping[str, Any]) -> str:
    """The entry's path as a policy writes it: `/lines/*/price`."""
    if entry.get("span"):
        return PROSE
    return storable(_INDEX.sub("/*", entry["path"])) or WHOLE_OUTPUT


def storable(name: str) -> str:
    """A model's or a client's text as a key. No database takes a lone surrogate, and PostgreSQL no NUL."""
    return name[:_LONGEST_NAME].encode("utf-8", "replace").decode().replace("\0", "?")
