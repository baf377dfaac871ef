"""Splits DSPy's tags into elements. They are not XML: a value is literal text, and may hold tags itself."""

import html
import re
from collections.abc import Collection
from typing import NamedTuple

from guard.dialects import Schema
from guard.errors import InputError

UNTYPED = ["string", "number", "boolean"]  # The type of a leaf that the template shows only as "...".

_MAX_DEPTH = 32
_OPENING = re.compile(r"""\s*+(<([\w.-]++)(?:\s++key=("[^"<]*+"|'[^'<]*+'))?)\s*+(/?)>""")
_CLOSING = re.compile(r"\s*+</([\w.-]++)\s*+>")
_LINE_END = re.compile(r"[ \t]*+\r?(?:\n|\Z)")
_NO_MORE_TAGS = re.compile(r"[^<]*+\Z")


class Element(NamedTuple):
    name: str
    opening: str  # The opening tag without its bracket.
    start: int
    end: int
    text_start: int
    text: str | None  # Without the space round it. None when the tag closes itself.
    children: list["Element"]


def child_schema(schema: Schema, name: str, index: int) -> Schema | None:
    """The schema of a child element, or None if the schema does not describe it."""
    prefix = schema.get("prefixItems", ())
    if name == "item" and (prefix or "items" in schema):
        return prefix[index] if index < len(prefix) else schema.get("items")
    child = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
    return child if isinstance(child, dict) else None


def elements(text: str, start: int, schema: Schema) -> list[Element]:
    """The elements that follow one another from `start`. Raises InputError."""
    return _siblings(text, start, schema, None, 0)[0]


def _siblings(
    text: str, at: int, schema: Schema, parent: str | None, depth: int
) -> tuple[list[Element], int]:
    if depth > _MAX_DEPTH:
        raise InputError(f"The tags are nested more than {_MAX_DEPTH} levels deep.")
    found: list[Element] = []
    while tag := _OPENING.match(text, at):
        name = html.unescape(tag[3][1:-1]) if tag[2] == "entry" and tag[3] else tag[2]
        at = text_start = tag.end()
        children: list[Element] = []
        inner: str | None = None
        own = child_schema(schema, name, len(found)) or {"type": UNTYPED}
        if not tag[4] and _has_children(text, at, own):
            children, at = _siblings(text, at, own, tag[2], depth + 1)
            closing = _CLOSING.match(text, at)
            if closing is None or closing[1] != tag[2]:
                raise InputError(f"<{name}> is not closed.")
            inner, at = "", closing.end()
        elif not tag[4]:
            text_end, at = _leaf_end(text, at, tag[2], schema.get("properties", ()), parent)
            inner = text[text_start:text_end].lstrip()
            text_start, inner = text_end - len(inner), inner.rstrip()
        found.append(Element(name, tag[1], tag.start(1), at, text_start, inner, children))
    return found, at


def _has_children(text: str, at: int, schema: Schema) -> bool:
    first = _OPENING.match(text, at)
    if first and schema.get("type") == UNTYPED:
        return bool(_LINE_END.match(text, first.end()))
    return bool(first and schema.keys() & {"properties", "additionalProperties", "items", "prefixItems"})


def _leaf_end(
    text: str, at: int, name: str, siblings: Collection[str], parent: str | None
) -> tuple[int, int]:
    """The span of the closing tag. One that more of the value follows is part of the value."""
    is_multiline = _LINE_END.match(text, at)
    while (at := text.find(f"</{name}", at)) >= 0:
        closing = _CLOSING.match(text, at)
        if closing and closing[1] == name and (not is_multiline or _LINE_END.match(text, closing.end())):
            end = closing.end()
            if following := _OPENING.match(text, end):
                is_last = not siblings or following[2] in siblings or following[2] == "entry"
            elif following := _CLOSING.match(text, end):
                is_last = following[1] == parent
            else:
                is_last = parent is None and bool(_NO_MORE_TAGS.match(text, end))
            if is_last:
                return at, end
        at += 1
    raise InputError(f"<{name}> is not closed.")
