"""Reads an answer as a lenient client would: JSON that is nearly valid, or that is wrapped in a string."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import json_repair

from guard.dialects import Schema
from guard.errors import InputError
from guard.jsontext import MAX_DEPTH, OPENER, Found, find_json, parse_json
from guard.pointer import Path
from guard.schema import Node

MOST_REPAIRED_CHARS = 50_000  # json-repair is pure Python, and far slower than a parser.

_TOKEN = re.compile(
    r"""[\[\]{}]|```|\\.|"(?:[^"\\]++|\\.)*+"?|(?<!\w)'(?:[^'\\]++|\\.|'(?=\w))*+'?"""
    r"""|(?<!:)//[^\n]*+|/\*.*?(?:\*/|\Z)""",
    re.DOTALL,
)
_FRACTION = re.compile(r"-?\d++\.\d++")


def repaired_json(text: str, valid: list[Found]) -> Iterator[Found]:
    """The objects and arrays in `text` that a client could repair. `valid` holds those that need none."""
    ends = {each.start: each.end for each in valid}
    position, allowance = 0, MOST_REPAIRED_CHARS
    while opener := OPENER.search(text, position):
        start = opener.start()
        position = ends.get(start) or _end(text, start)
        if start in ends:
            continue
        broken = text[start:position].partition("\n```")[0].rstrip()
        allowance -= len(broken)
        if allowance >= 0 and (value := _repaired(broken)):
            yield Found(start, start + len(broken), value)


def _end(text: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        if token[0] == "```":
            return token.start()
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if depth == 0:
            return token.end()
    return len(text)


def _repaired(broken: str) -> Any:
    try:
        value = json_repair.loads(broken, skip_json_loads=True)
    except (ValueError, RecursionError):
        return None
    if not isinstance(value, dict | list):
        return None
    exact = {float(digits): digits for digits in _FRACTION.findall(broken)}  # The library rounds to a float.
    return _mapped(
        value, lambda leaf, _: parse_json(exact[leaf]) if isinstance(leaf, float) and leaf in exact else leaf
    )


def unwrapped(data: Any, schema: Schema | None) -> Any:
    """`data`, with each list or object that the model wrote as a string where the schema takes no string."""

    def unwrap(leaf: Any, path: Path) -> Any:
        if not (
            isinstance(leaf, str) and OPENER.match(text := leaf.strip()) and _takes_no_string(schema, path)
        ):
            return leaf
        with suppress(InputError):
            found = find_json(text) or list(repaired_json(text, []))
            if found and (found[0].start, found[0].end) == (0, len(text)):
                return _mapped(found[0].value, unwrap, path)
        return leaf

    return _mapped(data, unwrap) if schema else data


def _takes_no_string(schema: Schema | None, path: Path) -> bool:
    try:
        node = Node.of(schema)
        for step in path:
            node = node.child(step)
        return "string" not in node.types and not node.types.isdisjoint(("array", "object"))
    except (TypeError, AttributeError, InputError):  # The schema is invalid, as the report will say.
        return False


def _mapped(value: Any, change: Callable[[Any, Path], Any], path: Path = ()) -> Any:
    if len(path) > MAX_DEPTH:  # Past every route's limit on nesting.
        return value
    if isinstance(value, dict):
        return {key: _mapped(member, change, (*path, key)) for key, member in value.items()}
    if isinstance(value, list):
        return [_mapped(item, change, (*path, index)) for index, item in enumerate(value)]
    return change(value, path)
