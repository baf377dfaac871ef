"""Reads, edits and compares the values of a JSON answer. It uses none of guard's matchers."""

import math
from collections.abc import Iterator
from typing import Any

from guard.pointer import Path, from_pointer, to_pointer


def is_same(value: Any, gold: Any) -> bool:
    """Numbers are compared as numbers, and text without regard to case or runs of white space."""
    if isinstance(gold, str):
        return isinstance(value, str) and value.casefold().split() == gold.casefold().split()
    if isinstance(gold, list):
        return isinstance(value, list) and len(value) == len(gold) and all(map(is_same, value, gold))
    if isinstance(gold, dict):
        return isinstance(value, dict) and all(is_same(value.get(key), gold.get(key)) for key in value | gold)
    if gold is None or isinstance(gold, bool):
        return value is gold
    try:
        return type(value) in (int, float) and math.isclose(value, gold)
    except OverflowError:
        return False


def is_empty(value: Any) -> bool:
    return value is None or value in ([], {}) or (isinstance(value, str) and not value.strip())


def as_pointer(field: str) -> str:
    """The JSON Pointer of a top-level key. A pointer is returned as it is."""
    return field if not field or field.startswith("/") else to_pointer((field,))


def leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Each scalar or null, with its path."""
    if isinstance(value, dict | list):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, (*path, step))
    else:
        yield path, value


def value_at(data: Any, field: str) -> Any:
    """The value under a key or JSON Pointer, or None."""
    for step in from_pointer(as_pointer(field)):
        if isinstance(data, list):
            data = data[int(step)] if step.isdecimal() and int(step) < len(data) else None
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def with_value(data: Any, path: Path, value: Any) -> Any:
    """A copy of `data` with `value` at `path`. Objects and lists on the way are made as needed."""
    if not path:
        return value
    step = path[0]
    if isinstance(step, str) and not (isinstance(data, list) and step.isdecimal()):
        members = data if isinstance(data, dict) else {}
        return {**members, step: with_value(members.get(step), path[1:], value)}
    index, items = int(step), list(data) if isinstance(data, list) else []
    items += [None] * (index + 1 - len(items))
    items[index] = with_value(items[index], path[1:], value)
    return items


def realigned(received: Any, said: Any) -> Any:
    """`received` with null where guard dropped an item of `said`, so that later items keep their place."""
    if isinstance(received, dict) and isinstance(said, dict):
        return {key: realigned(value, said.get(key)) for key, value in received.items()}
    if not isinstance(received, list) or not isinstance(said, list):
        return received
    if len(received) != len(said):
        left = received[::-1]
        padded = [left.pop() if left and _is_part_of(left[-1], item) else None for item in said]
        if left:
            return received
        received = padded
    return list(map(realigned, received, said))


def _is_part_of(part: Any, whole: Any) -> bool:
    """Whether nulling and dropping values can make `part` of `whole`."""
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(_is_part_of(value, whole.get(key)) for key, value in part.items())
    if isinstance(part, list) and isinstance(whole, list):
        rest = iter(whole)
        return all(any(_is_part_of(item, each) for each in rest) for item in part)
    return part is None or bool(part == whole)
