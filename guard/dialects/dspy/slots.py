"""What tags and markers share: a field's text read as a value, and written back in its place."""

import ast
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from guard.dialects import Schema
from guard.dialects.json_text import rewritten_json
from guard.errors import InputError
from guard.jsontext import Found, dump_json, find_json, parse_json
from guard.pointer import Edit, Path
from guard.schema import Node

_PYTHON_WORDS = {"True": True, "False": False, "None": None}
_LONGEST_EXPRESSION = 100_000

Change = tuple[int, int, str]  # A span, and the text that takes its place.


class Slot(NamedTuple):
    """Where one value stands in an answer."""

    found: Found
    nulling: list[Change]
    dropping: list[Change]
    frame: tuple[int, int, str, str]  # The span that a new value takes, and the text before and after it.


class Reading(NamedTuple):
    value: dict[str, Any]
    schema: Schema
    slots: dict[Path, Slot]
    unread: list[str]  # The fields that are left out of `value`, as their text made no sense.


def python_expression(text: str) -> ast.expr | None:
    if len(text) <= _LONGEST_EXPRESSION:
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.parse(text, mode="eval").body
    return None


def value_in(text: str, start: int, node: Node) -> Found:
    """The value of a field whose text, stripped, stands at `start`. Raises InputError."""
    end = start + len(text)
    is_literal = "string" in node.types and not node.format and not node.options
    if is_literal or text in node.options:
        return Found(start, end, text)
    if text in _PYTHON_WORDS:
        return Found(start, end, _PYTHON_WORDS[text])
    with suppress(InputError):
        return Found(start, end, parse_json(text))
    if not node.types & {"object", "array"}:
        return Found(start, end, text)
    if expression := python_expression(text):
        with suppress(ValueError, TypeError):
            return Found(start, end, parse_json(json.dumps(ast.literal_eval(expression))))
    if len(inside := find_json(text)) == 1:
        return Found(start + inside[0].start, start + inside[0].end, inside[0].value)
    if "string" in node.types:
        return Found(start, end, text)
    raise InputError("The field is neither JSON nor a Python literal.")


def rewritten(
    text: str, slots: Mapping[Path, Slot], edits: Sequence[Edit], values: Mapping[Path, Any]
) -> str:
    changes: list[Change] = []
    inner: dict[Path, tuple[list[Edit], dict[Path, Any]]] = defaultdict(lambda: ([], {}))
    for edit in edits:
        holder = _holder(slots, edit.path)
        if holder == edit.path:
            changes += slots[holder].dropping if edit.drop else slots[holder].nulling
        else:
            inner[holder][0].append(edit._replace(path=edit.path[len(holder) :]))
    for path, value in values.items():
        holder = _holder(slots, path)
        if holder != path:
            inner[holder][1][path[len(holder) :]] = value
        elif "</" in str(value) or "[[ ##" in str(value):
            raise InputError("A new value holds one of DSPy's delimiters, which cannot be escaped.")
        else:
            start, end, before, after = slots[path].frame
            changes.append((start, end, f"{before}{value}{after}"))
    for holder, (own_edits, own_values) in inner.items():
        start, end, value = slots[holder].found
        changes.append((start, end, rewritten_json(_as_json(text[start:end], value), own_edits, own_values)))
    pieces, position = [], 0
    for start, end, new in sorted(changes):
        pieces += [text[position:start], new]
        position = end
    return "".join(pieces) + text[position:]


def _holder(slots: Mapping[Path, Slot], path: Path) -> Path:
    return next(path[:length] for length in range(len(path), 0, -1) if path[:length] in slots)


def _as_json(text: str, value: Any) -> str:
    try:
        parse_json(text)
    except InputError:  # A Python literal. DSPy reads JSON just as well.
        return dump_json(value, ensure_ascii=False)
    return text
