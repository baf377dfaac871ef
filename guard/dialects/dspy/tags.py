"""Reads an answer of DSPy's XMLAdapter, and works out where in it DSPy can read a null."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

from guard.dialects import Schema
from guard.dialects.dspy.elements import UNTYPED, Element, child_schema, elements
from guard.dialects.dspy.signature import or_null
from guard.dialects.dspy.slots import Reading, Slot, value_in
from guard.errors import InputError
from guard.jsontext import Found, parse_json
from guard.pointer import Path
from guard.schema import Node

_THOUGHT = re.compile(r"\s*+(?:```(?:xml)?\s*+)?<(think|thinking)>")
_SPACE = re.compile(r"\s*+")
_DECIMAL = re.compile(r"-?(?:0|[1-9]\d*+)(?:\.\d++)?")
_BOOLEANS = {"true": True, "false": False}
# What pydantic may read as a number, boolean, date, time, duration, URL, email address or UUID.
_MAYBE_TYPED = re.compile(
    r"[-+\d\s.,:_/ETZ]*+|true|false|yes|no|on|off|[tfyn]|-?P[\d.YMWDTHS]++|\d++ ?d(?:ays?)?\b.*"
    r"|[a-z][a-z+]*+://.*|[^@\s]++@\S++|[\da-f-]{32,36}|[\[{].*",
    re.IGNORECASE | re.DOTALL,
)


def read(text: str, schema: Schema, allows_null: bool, demos: Sequence[str]) -> Reading:
    """Raises InputError when the text is not in tags."""
    reader = _Reader(deepcopy(schema))
    for demo in demos:
        with suppress(InputError):
            reader.read(demo)
    reading = reader.read(text)
    if allows_null:
        reader.allow_nulls()
    return reading


class _Reader:
    """Fills in the schema from what it reads, as the template gives no types inside a nested model."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._seen: dict[int, tuple[Schema, list[str | None]]] = {}  # The texts of each nested field.
        self._slots: dict[Path, Slot] = {}
        self._text = ""

    def read(self, text: str) -> Reading:
        self._text, self._slots = text, {}
        fields = self._schema["properties"]
        start = 0
        while (thought := _THOUGHT.match(text, start)) and thought[1] not in fields:
            start = text.find(f"</{thought[1]}>", start)
            if start < 0:
                raise InputError("The model's thinking does not end.")
            start += len(f"</{thought[1]}>")
        found = elements(text, max(text.find("<", start), start), self._schema)
        if not found or any(element.name not in fields for element in found):
            raise InputError("The answer does not have the output fields' tags.")
        reading = Reading({}, self._schema, self._slots, [])
        for element in found:
            try:
                if (element.name,) in self._slots:
                    raise InputError("The field is repeated.")
                reading.value[element.name] = self._value(element, fields[element.name], (element.name,))
            except InputError:
                reading.value.pop(element.name, None)
                reading.unread.append(element.name)
        return reading

    def allow_nulls(self) -> None:
        """A nested field takes null if a demo or the answer has one there, or if it can only be a string.

        DSPy reads a null in a plain `str` as "". In any other required field it fails.
        """
        for schema, texts in self._seen.values():
            is_text = schema.get("type") == UNTYPED and not any(
                _MAYBE_TYPED.fullmatch(t or "") for t in texts
            )
            if is_text or (None in texts and schema.keys() & {"type", "enum"}):
                schema.update(or_null(schema))

    def _value(self, element: Element, schema: Schema, path: Path) -> Any:
        if len(path) > 1:
            self._seen.setdefault(id(schema), (schema, []))[1].append(element.text)
        found = Found(element.start, element.end, None)
        if element.children:
            found = found._replace(value=self._members(element, schema, path))
        elif element.text is not None:
            found = self._leaf(element.text, element.text_start, schema)
        space = _SPACE.match(self._text, element.end)
        tag = element.opening[1:].split()[0]
        self._slots[path] = Slot(
            found,
            nulling=[(element.start, element.end, f"{element.opening} />")],
            dropping=[(element.start, space.end() if space else element.end, "")],
            frame=(element.start, element.end, f"{element.opening}>", f"</{tag}>"),
        )
        return found.value

    def _leaf(self, text: str, start: int, schema: Schema) -> Found:
        end = start + len(text)
        if schema.get("type") == UNTYPED:
            value = parse_json(text) if _DECIMAL.fullmatch(text) else text
            return Found(start, end, _BOOLEANS.get(text.lower(), value))
        node = Node.of(schema, self._schema)
        if not text and node.types & {"array", "object"}:
            return Found(start, end, [] if "array" in node.types else {})
        return value_in(text, start, node)

    def _members(self, element: Element, schema: Schema, path: Path) -> list[Any] | dict[str, Any]:
        names = [child.name for child in element.children]
        if schema.get("type") == UNTYPED:  # A recursive model, or `Any`.
            schema.update(
                {"type": "array", "items": {"type": UNTYPED}}
                if set(names) == {"item"}
                else {"type": "object"}
            )
        is_list = "array" in schema.get("type", ())
        if set(names) != {"item"} if is_list else len(set(names)) < len(names):
            raise InputError("A list has no <item> tags.")
        members: dict[Any, Any] = {}
        for index, child in enumerate(element.children):
            own = child_schema(schema, child.name, index)
            if own is None:
                own = {"type": UNTYPED}
                schema.setdefault("properties", {})[child.name] = own
                schema.setdefault("required", []).append(child.name)
            step = index if is_list else child.name
            members[step] = self._value(child, own, (*path, step))
        return list(members.values()) if is_list else members
