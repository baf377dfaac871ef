"""A JSON body that can be changed in places while every other byte stays as it was."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from guard.errors import InputError
from guard.pointer import Path

Change = Callable[[str], str]  # From a value's JSON to the JSON that replaces it.

_BETWEEN_VALUES = re.compile(r"[ \t\r\n,:]*")
# Python refuses to read an int of thousands of digits.
_DECODER = json.JSONDecoder(parse_int=lambda digits: int(digits) if len(digits) < 600 else Decimal(digits))
_SKIPPER = json.JSONDecoder(parse_int=str, strict=False)  # Finds the end of a value that was already read.


class Document(NamedTuple):
    text: str
    value: dict[str, Any]


def parse(body: bytes) -> Document:
    try:
        text = body.decode("utf-8-sig")
        value = _DECODER.decode(text)
    except ValueError as error:
        raise InputError(f"not valid JSON: {error}") from error
    except RecursionError as error:
        raise InputError("nested too deeply") from error
    if not isinstance(value, dict):
        raise InputError("not a JSON object")
    return Document(text, value)


def dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=float)


def encode(json_text: str) -> bytes:
    """A lone surrogate can only be within a string, where Python's escape for it is also JSON's."""
    return json_text.encode("utf-8", "backslashreplace")


def becomes(json_text: str) -> Change:
    return lambda _: json_text


def rewrite(document: Document, changes: Mapping[Path, Change], report: str | None = None) -> str:
    """Applies changes, whose paths exist and do not nest, and sets the top-level key `guard`."""
    if report is not None and "guard" in document.value:
        return rewrite(document, {**changes, ("guard",): becomes(report)})
    text = changed(document.text, changes)
    if report is None:
        return text
    end = text.rindex("}")
    return "".join([text[:end], "," if document.value else "", '"guard":', report, text[end:]])


def changed(text: str, changes: Mapping[Path, Change]) -> str:
    """Any JSON text with changes applied, whose paths exist and do not nest."""
    if not changes:
        return text
    if () in changes:
        return changes[()](text)
    pieces: list[str] = []
    done = 0
    for start, end, change in sorted(_locate(text, _next_value(text, 0), changes), key=lambda hit: hit[0]):
        pieces += text[done:start], change(text[start:end])
        done = end
    return "".join([*pieces, text[done:]])


def plus(counts: Any, more: Any) -> Any:
    """`counts`, such as a reply's usage, with each number raised by the one at the same place in `more`."""
    if isinstance(counts, dict):
        return {key: plus(count, mapping(more).get(key)) for key, count in counts.items()}
    return counts + more if {type(counts), type(more)} <= {int, float} else counts


def _locate(text: str, start: int, changes: Mapping[Path, Change]) -> Iterator[tuple[int, int, Change]]:
    below: dict[str | int, dict[Path, Change]] = {}
    for path, change in changes.items():
        below.setdefault(path[0], {})[path[1:]] = change
    spans = _members(text, start)
    for step, inner in below.items():
        if () in inner:
            yield *spans[step], inner[()]
        else:
            yield from _locate(text, spans[step][0], inner)


def _members(text: str, start: int) -> dict[str | int, tuple[int, int]]:
    """The span of each value in the object or array at `start`. Of duplicate keys, the last counts."""
    spans: dict[str | int, tuple[int, int]] = {}
    at = _next_value(text, start + 1)
    while text[at] not in "]}":
        step: str | int = len(spans)
        if text[start] == "{":
            step, end = _SKIPPER.raw_decode(text, at)
            at = _next_value(text, end)
        end = _SKIPPER.raw_decode(text, at)[1]
        spans[step] = at, end
        at = _next_value(text, end)
    return spans


def _next_value(text: str, at: int) -> int:
    gap = _BETWEEN_VALUES.match(text, at)
    return gap.end() if gap else at


def mapping(value: Any) -> dict[str, Any]:
    """`value` if it is an object, else an empty one: what has the wrong type is not guard's to refuse."""
    return value if isinstance(value, dict) else {}


def objects(value: Any) -> list[tuple[int, dict[str, Any]]]:
    """The objects in a list, each with its position."""
    items = value if isinstance(value, list) else []
    return [(position, item) for position, item in enumerate(items) if isinstance(item, dict)]


def string(value: Any) -> str:
    return value if isinstance(value, str) else ""
