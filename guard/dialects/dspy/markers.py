"""Reads an answer of DSPy's ChatAdapter: a section for each field, under `[[ ## field ## ]]`."""

import re
from collections import defaultdict

from guard.dialects import Schema
from guard.dialects.dspy.slots import Change, Reading, Slot, value_in
from guard.errors import InputError
from guard.schema import Node

COMPLETED = "[[ ## completed ## ]]"

_MARKER = re.compile(r"^[ \t]*+\[\[ ## (\w++) ## \]\]", re.MULTILINE)


def read(text: str, schema: Schema) -> Reading:
    """Raises InputError when the text has none of the fields."""
    markers = list(_MARKER.finditer(text))
    sections: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for marker, end in zip(markers, [*(each.start() for each in markers[1:]), len(text)], strict=False):
        if marker[1] in schema["properties"]:
            sections[marker[1]].append((marker.start(), marker.end(), end))
    if not sections:
        raise InputError("The answer has no field markers.")
    reading = Reading({}, schema, {}, [])
    for name, copies in sections.items():
        _, start, end = copies[0]
        body = text[start:end].strip()
        start = text.index(body, start)
        node = Node.of(schema).child(name)
        try:
            found = value_in(body, start, node)
        except InputError:
            reading.unread.append(name)
            continue
        # DSPy reads the first copy of a section, so dropping only that one would uncover the next.
        dropping: list[Change] = [(begin, stop, "") for begin, _, stop in copies]
        # In a `str | None` it takes "null" for text, and only a missing section for None.
        is_text = "string" in node.types and not node.format and not node.options and node.nullable
        lead = "" if body else "\n"
        nulling = dropping if is_text else [(start, start + len(body), f"{lead}null")]
        reading.value[name] = found.value
        reading.slots[name,] = Slot(found, nulling, dropping, (start, start + len(body), lead, ""))
    return reading
