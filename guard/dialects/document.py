"""A JSON body that can be changed in places while every other byte stays as it was."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from guard.errors import InputError, LimitError
from guard.jsontext import dump_json, exact_integer, members, next_value, spelled_float
from guard.pointer import Path

T = TypeVar("T")
Change = Callable[[str], str]  # From a value's JSON to the JSON that replaces it.

_DECODER = json.JSONDecoder(parse_int=exact_integer, parse_float=spelled_float)


class JsonBody(NamedTuple):
    """A JSON object, and the text that it was parsed from."""

    text: str
    value: dict[str, Any]


def parse(body: bytes) -> JsonBody:
    try:
        text = body.decode("utf-8-sig")
        value = _DECODER.decode(text)
    except ValueError as error:
        raise InputError(f"not valid JSON: {error}") from error
    except RecursionError as error:
        raise LimitError("nested too deeply", "nested_too_deeply") from error
    if not isinstance(value, dict):
        raise InputError("not a JSON object")
    return JsonBody(text, value)


def dump(value: Any) -> str:
    return dump_json(value, ensure_ascii=False, compact=True)


def encode(json_text: str) -> bytes:
    """A JSON text as UTF-8.

    A lone surrogate can only be within a string, where Python's escape for it is also JSON's.
    """
    return json_text.encode("utf-8", "backslashreplace")


def becomes(json_text: str) -> Change:
    return lambda _: json_text


def rewrite(document: JsonBody, changes: Mapping[Path, Change], report: str | None = None) -> str:
    """Applies changes, whose paths exist and do not nest, and sets the top-level key `guard`."""
    text = changed(document.text, changes)
    if report is None:
        return text
    if document.value and "guard" not in document.value and () not in changes:  # No need to search for it.
        end = text.rindex("}")
        return f'{text[:end]},"guard":{report}{text[end:]}'
    return with_key(text, "guard", report)


def with_key(text: str, key: str, json_text: str) -> str:
    """A JSON object in which `key` has this value. A new key goes last."""
    spans = _value_spans(text, next_value(text, 0))
    if key in spans:
        start, end = spans[key]
        return text[:start] + json_text + text[end:]
    end = text.rindex("}")
    return "".join([text[:end], "," if spans else "", dump(key), ":", json_text, text[end:]])


def without_key(document: JsonBody, key: str) -> JsonBody:
    text = document.text
    entries = members(text, next_value(text, 0))
    kept = ",".join(f"{dump(step)}:{text[start:end]}" for step, _, start, end in entries if step != key)
    return JsonBody(f"{{{kept}}}", {name: value for name, value in document.value.items() if name != key})


def spellings(text: str, paths: Iterable[Path]) -> dict[Path, str]:
    """The JSON at each path exactly as it is written, so that no number is rounded."""
    found = _locate(text, next_value(text, 0), {path: path for path in paths})
    return {path: text[start:end] for start, end, path in found}


def changed(text: str, changes: Mapping[Path, Change]) -> str:
    """Any JSON text with changes applied, whose paths exist and do not nest."""
    if not changes:
        return text
    if () in changes:
        return changes[()](text)
    pieces: list[str] = []
    done = 0
    for start, end, change in sorted(_locate(text, next_value(text, 0), changes), key=lambda hit: hit[0]):
        pieces += text[done:start], change(text[start:end])
        done = end
    return "".join([*pieces, text[done:]])


def added_usage(reply: JsonBody, path: Path, extra: JsonBody | None) -> dict[Path, Change]:
    """Adds the usage of `extra` to that of the object at `path`."""
    if extra is None or not (usage := value_at(reply.value, (*path, "usage"))):
        return {}
    return {(*path, "usage"): becomes(dump(plus(usage, extra.value.get("usage"))))}


def plus(counts: Any, more: Any) -> Any:
    """`counts`, such as a reply's usage, with each number raised by the one at the same place in `more`."""
    if isinstance(counts, dict):
        return {key: plus(count, mapping(more).get(key)) for key, count in counts.items()}
    are_numbers = all(isinstance(each, int | float) and not isinstance(each, bool) for each in (counts, more))
    return counts + more if are_numbers else counts


def _locate(text: str, start: int, changes: Mapping[Path, T]) -> Iterator[tuple[int, int, T]]:
    below: dict[str | int, dict[Path, T]] = {}
    for path, change in changes.items():
        below.setdefault(path[0], {})[path[1:]] = change
    spans = _value_spans(text, start)
    for step, inner in below.items():
        if () in inner:
            yield *spans[step], inner[()]
        else:
            yield from _locate(text, spans[step][0], inner)


def _value_spans(text: str, start: int) -> dict[str | int, tuple[int, int]]:
    """The span of each value in the object or array at `start`. Of duplicate keys, the last counts."""
    return {step: (at, end) for step, _, at, end in members(text, start)}


def value_at(value: Any, path: Path) -> Any:
    """The value at a path, or None where the path leads nowhere."""
    for step in path:
        is_item = isinstance(value, list) and isinstance(step, int) and step < len(value)
        value = value[step] if is_item else mapping(value).get(str(step))
    return value


def mapping(value: Any) -> dict[str, Any]:
    """`value` if it is an object, else an empty one: what has the wrong type is not guard's to refuse."""
    return value if isinstance(value, dict) else {}


def objects(value: Any) -> list[tuple[int, dict[str, Any]]]:
    """The objects in a list, each with its position."""
    items = value if isinstance(value, list) else []
    return [(position, item) for position, item in enumerate(items) if isinstance(item, dict)]


def string(value: Any) -> str:
    return value if isinstance(value, str) else ""
