"""JSON as text: finding it amid prose, and editing it without rewriting the rest."""

import json
import math
import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple, Self

from guard.errors import InputError, LimitError
from guard.pointer import Edit, Path, to_pointer

MAX_DEPTH = 128

_STRING = r'"(?:[^"\\]++|\\.)*+"'
# What starts a value, even a broken one, as opposed to `{placeholder}`, `[a link]` or `[0, 1)`.
OPENER = re.compile(
    r"""\{\s*+(?:["'}]|/[/*]|\w++\s*+:)"""
    r"""|\[(?![-\d., ]*+\))\s*+(?:["'\[\]{]|/[/*]"""
    r"""|(?:-?\d[-+.\deE]*+|true|false|null|NaN|-?Infinity)\s*+[,\]])"""
)
_TO_NEXT_BRACKET = re.compile(rf'(?:[^"\[\]{{}}`]++|{_STRING}|`(?!``))*+([\[\]{{}}`])', re.DOTALL)
_FILLER = re.compile(r"[\s,:]*+")


class Found(NamedTuple):
    start: int
    end: int
    value: Any


class SpelledFloat(float):
    """The nearest float to a number that no float holds. `dump_json` writes the number itself."""

    spelling: str

    def __new__(cls, spelling: str) -> Self:
        number = super().__new__(cls, spelling)
        number.spelling = spelling
        return number


def spelled_float(digits: str) -> float:
    number = float(digits)
    if len(digits) <= 16 and 1e-300 < abs(number) < math.inf:
        return number
    return number if repr(number) == digits else SpelledFloat(digits)


def exact_integer(digits: str) -> int | Decimal:
    # int() is quadratic, and Python may refuse more digits than this.
    return int(digits) if len(digits) <= 640 else Decimal(digits)


def _fraction(digits: str) -> float | Decimal:
    """A float, unless that would lose digits."""
    if "e" in digits.lower():  # As a Decimal, 1e999999999 would be a billion digits to any check.
        return spelled_float(digits)
    number = float(digits)
    if len(digits) <= 16 or Decimal(repr(number)) == Decimal(digits):
        return number
    return Decimal(digits)


# Not strict: lenient clients accept a raw line break in a string, so such an answer needs checking too.
_DECODER = json.JSONDecoder(parse_int=exact_integer, parse_float=_fraction, strict=False)
_SKIPPER = json.JSONDecoder(parse_int=str, strict=False)  # Finds the end of a value that was already read.


def _extent(text: str, start: int) -> tuple[int, int]:
    """Where the bracket at `start` closes, and how deep it nests. A code fence ends a broken value."""
    position, depth, deepest = start, 0, 0
    while bracket := _TO_NEXT_BRACKET.match(text, position):
        position = bracket.end()
        if bracket[1] in "[{":
            depth += 1
            deepest = max(deepest, depth)
        else:
            depth -= 1
            if depth == 0 or bracket[1] == "`":
                return position, deepest
    return len(text), deepest


def _too_deep() -> LimitError:
    return LimitError(f"The JSON is nested more than {MAX_DEPTH} levels deep.", "nested_too_deeply")


def parse_json(text: str) -> Any:
    """The value of a whole JSON text, with no digit lost. Raises InputError."""
    if text.lstrip().startswith(("[", "{")) and _extent(text, 0)[1] > MAX_DEPTH:
        raise _too_deep()
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at")
        if text.startswith(("//", "/*", "#"), error.pos):
            problem = "JSON has no comments"
        elif text.startswith(("}", "]"), error.pos) and text[: error.pos].rstrip().endswith(","):
            problem = "remove the comma before this bracket"
        raise InputError(f"Not valid JSON at line {error.lineno}, column {error.colno}: {problem}.") from None


def dump_json(
    value: Any, *, indent: int | None = None, ensure_ascii: bool = True, compact: bool = False
) -> str:
    """`json.dumps`, with a Decimal or a SpelledFloat written as the number that it is."""
    token = ""

    def marked(each: Any) -> Any:
        nonlocal token
        if isinstance(each, dict):
            return {key: marked(member) for key, member in each.items()}
        if isinstance(each, list | tuple):
            return [marked(item) for item in each]
        if not isinstance(each, Decimal | SpelledFloat):
            return each
        token = token or secrets.token_hex(16)
        return f"{token}{getattr(each, 'spelling', each)}{token}"

    separators = (",", ":") if compact else None
    text = json.dumps(marked(value), indent=indent, ensure_ascii=ensure_ascii, separators=separators)
    return text.replace(f'"{token}', "").replace(f'{token}"', "") if token else text


def json_spans(text: str) -> Iterator[tuple[int, int]]:
    """The spans of whatever looks like a top-level object or array, whether or not it is valid."""
    end = 0
    while opener := OPENER.search(text, end):
        end, _ = _extent(text, opener.start())
        yield opener.start(), end


def find_json(text: str) -> list[Found]:
    """The top-level objects and arrays in `text`; never the inner pieces of a broken or cut-off one.

    Raises InputError for nesting past MAX_DEPTH.
    """
    found = []
    end = 0
    while opener := OPENER.search(text, end):
        start = opener.start()
        end, depth = _extent(text, start)
        if depth > MAX_DEPTH:
            raise _too_deep()
        # A slice, because each error counts the lines before it.
        with suppress(json.JSONDecodeError):
            found.append(Found(start, end, _DECODER.decode(text[start:end])))
    return found


class Member(NamedTuple):
    """Where one member of an object, or one item of an array, stands in a JSON text."""

    step: str | int  # Its key or index.
    start: int  # Of the key, where there is one.
    value_start: int
    end: int


def next_value(text: str, position: int) -> int:
    """The first position from here on that is not white space, a comma or a colon."""
    filler = _FILLER.match(text, position)
    return filler.end() if filler else position


def members(text: str, opening: int) -> Iterator[Member]:
    """The members of the object or array that opens at this position of a valid JSON text."""
    end, index = opening + 1, 0
    while text[start := next_value(text, end)] not in "]}":
        step: str | int = index
        value_start = start
        if text[opening] == "{":
            step, key_end = _SKIPPER.raw_decode(text, start)
            value_start = next_value(text, key_end)
        end = _SKIPPER.raw_decode(text, value_start)[1]
        yield Member(step, start, value_start, end)
        index += 1


class _Splicer:
    """Collects `(start, end, replacement)` for each edit, entering only the containers that hold one."""

    def __init__(self, text: str, edits: Sequence[Edit]) -> None:
        self.text = text
        self.drops = {edit.path: edit.drop for edit in edits}
        self.parents = {path[:length] for path in self.drops for length in range(len(path))}
        self.unmet = set(self.drops)
        self.changes: list[tuple[int, int, str]] = []

    def visit(self, path: Path, start: int, end: int) -> None:
        if path in self.drops:
            self.unmet.discard(path)
            self.changes.append((start, end, "null"))
        elif path in self.parents and self.text[start] in "[{":
            self._visit_members(path, list(members(self.text, start)))

    def _visit_members(self, parent: Path, siblings: list[Member]) -> None:
        any_kept = False
        for index, member in enumerate(siblings):
            path = (*parent, member.step)
            if not self.drops.get(path):
                any_kept = True
                self.visit(path, member.value_start, member.end)
                continue
            self.unmet.discard(path)
            # A dropped member takes one comma along: the one before it, or failing that the one after.
            if any_kept:
                self.changes.append((siblings[index - 1].end, member.end, ""))
            else:
                end = siblings[index + 1].start if index + 1 < len(siblings) else member.end
                self.changes.append((member.start, end, ""))


def splice(json_text: str, edits: Sequence[Edit]) -> str:
    """`json_text` with the edits applied and every other character as it was.

    An edit applies to each copy of a repeated key, or dropping one would uncover another, unchecked.
    """
    if not edits:
        return json_text
    parse_json(json_text)
    splicer = _Splicer(json_text, edits)
    splicer.visit((), next_value(json_text, 0), len(json_text.rstrip()))
    if splicer.unmet:
        raise InputError(f"The JSON has no value at {min(map(to_pointer, splicer.unmet))!r}.")
    pieces, position = [], 0
    for start, end, replacement in splicer.changes:
        pieces += [json_text[position:start], replacement]
        position = end
    return "".join(pieces) + json_text[position:]
