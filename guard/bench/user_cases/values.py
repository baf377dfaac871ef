"""Gives an expected value the type that its schema asks for, however it was typed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from guard.bench.user_cases.notation import date_readings, number_readings
from guard.bench.user_cases.records import Untyped, located, simple_name
from guard.bench.user_cases.tree_files import DECODER, yaml_documents
from guard.config.yaml_file import suggestion
from guard.errors import InputError
from guard.pointer import Path, from_pointer
from guard.schema import Node

_NULLS = frozenset(
    ["null", "(null)", "<null>", "\\n", "n/a", "#n/a", "n.a.", "<na>", "nan", "-", "--", "–", "—"]
)
_NULLS_OR_WORDS = frozenset(["none", "na", "nil", "missing", "absent", "not stated"])
_TRUE = "true yes y 1 on t x wahr ja vrai oui verdadero sí si vero"
_FALSE = "false no n 0 off f falsch nein faux non falso nee"
_BOOLEANS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)
_JSON_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d+)?")
_CURRENCY = re.compile(r"[$€£¥₹]|^[A-Z]{3}\s|\s[A-Z]{3}$")
_ROUNDED_BY_A_SPREADSHEET = re.compile(r"\d(?:[.,]\d+)?E\+\d\d")
_MAX_INDEX = 10_000


def is_null(text: str) -> bool:
    return text.strip().casefold() in _NULLS | _NULLS_OR_WORDS


def structure(text: str) -> Any:
    """JSON in a cell, or what Python prints in its place."""
    try:
        return DECODER.decode(text)
    except ValueError as error:
        problem = f"not valid JSON: {error}."
    if text.lstrip().startswith(("{", "[")) and '"' not in text[:3] and "“" not in text:
        try:
            return next(yaml_documents(text))[1]
        except InputError:
            pass
    raise InputError(problem)


def as_json(value: Any, node: Node | None = None) -> Any:
    """YAML's unquoted scalars as JSON would type them, except that a field of text stays text."""
    if isinstance(value, dict):
        return {key: as_json(each, node and node.child(key)) for key, each in value.items()}
    if isinstance(value, list):
        return [as_json(each, node and node.child(index)) for index, each in enumerate(value)]
    if not isinstance(value, Untyped):
        return value
    is_literal = value.lower() in ("true", "false") or _JSON_NUMBER.fullmatch(value)
    is_text = node is not None and node.types - {"null"} == {"string"}
    return DECODER.decode(value.lower()) if is_literal and not is_text else str(value)


def steps_of(name: str, node: Node | None) -> list[str]:
    """The steps of a key, a JSON Pointer or a path such as `lines[0].price`."""
    if name.startswith("/"):
        return list(from_pointer(name))
    if node and simple_name(name) in map(simple_name, node.keys):
        return [name]
    return re.findall(r"[^.\[\]]+", name) if re.fullmatch(r"[^.]+(\.\w[^.]*)*", name) else [name]


def find_field(steps: Iterable[str], node: Node) -> tuple[Path, Node]:
    """The path as the schema spells it. Raises InputError if the schema has no such field."""
    path: list[str | int] = []
    for step in steps:
        if "array" in node.types:
            if not step.isdecimal() or len(step) > len(str(_MAX_INDEX - 1)):
                raise InputError(f"this is a list, so {step!r} must be a position below {_MAX_INDEX:,}.")
            path.append(int(step))
        elif step in node.keys or (not node.keys and (not node.types or "object" in node.types)):
            path.append(step)
        elif alike := [key for key in node.keys if simple_name(key) == simple_name(step)]:
            path.append(alike[0])
        elif any(each.get("additionalProperties") for branch in node.branches for each in branch):
            path.append(step)
        else:
            hint = suggestion(step, node.keys) if node.keys else ""
            raise InputError(f"the schema has no field {step!r}. {hint}".strip())
        node = node.child(path[-1])
    return tuple(path), node


@dataclass(frozen=True)
class Conventions:
    """How one file writes numbers and dates, as far as its unambiguous values show."""

    decimal_mark: str | None
    date_order: str | None
    dot_is_decimal: bool  # By the format, where no value shows the mark. It settles 1.234, but not 1,234.

    @classmethod
    def of(cls, values: Iterable[tuple[Any, Node]], dot_is_decimal: bool) -> "Conventions":
        marks: set[str] = set()
        orders: set[str] = set()
        for value, node in values:
            if not isinstance(value, str):
                continue
            if node.types & {"number", "integer"} and len(numbers := _numbers(value)) == 1:
                marks |= numbers.keys()
            if node.format == "date" and len(dates := date_readings(value)) == 1:
                orders |= dates.keys() - {"any"}
        return cls(_only(marks), _only(orders), dot_is_decimal and not marks)


def _only(choices: set[str]) -> str | None:
    return next(iter(choices)) if len(choices) == 1 else None


def _numbers(text: str) -> Mapping[str, Any]:
    text = _CURRENCY.sub("", text).strip()
    return number_readings(f"-{text[1:-1]}" if text[:1] + text[-1:] == "()" else text)


@dataclass(frozen=True)
class ValueParser:
    """Converts the values of one case to their fields' types."""

    conventions: Conventions
    source: str

    def typed(self, value: Any, node: Node) -> Any:
        """Raises InputError for a value that does not fit, or that has two readings."""
        types = node.types - {"null"}
        if isinstance(value, dict | list):
            return self._container(value, node)
        if value is None or not (types or node.options):
            return None if isinstance(value, Untyped) and is_null(value) else as_json(value)
        if isinstance(value, str):
            return self._from_text(value, node)
        if "boolean" in types if isinstance(value, bool) else types & {"number", "integer"}:
            return value
        return self._from_text(Untyped(str(value).lower()), node)

    def _container(self, value: dict[str, Any] | list[Any], node: Node) -> Any:
        kind = "object" if isinstance(value, dict) else "array"
        if node.types and kind not in node.types:
            raise InputError(f"this is an {kind}, but the schema asks for {_wanted(node)}.")
        if isinstance(value, list):
            return [self.typed(each, node.child(index)) for index, each in enumerate(value)]
        typed = {}
        for key, each in value.items():
            (name,), child = find_field([key], node)
            with located(key):
                typed[name] = self.typed(each, child)
        return typed

    def _from_text(self, text: str, node: Node) -> Any:
        word = text.strip().casefold()
        for option in node.options:
            if str(option).casefold() == word:
                return option
        is_free_text = "string" in node.types and node.format != "date" and not node.options
        if not word or (is_null(word) and (isinstance(text, Untyped) or not is_free_text)):
            if is_free_text and word in _NULLS_OR_WORDS and re.search(rf"\b{text.strip()}\b", self.source):
                raise InputError(f'the source has the word {text!r}. Write null for no value, or "{text}".')
            return None
        if node.options:
            raise InputError(f"{text!r} is not allowed. {suggestion(text, map(str, node.options))}")
        if node.format == "date":
            return self._date(text)
        if node.types & {"number", "integer"} and (not is_free_text or _is_unquoted_number(text)):
            return self._number(text, "number" not in node.types)
        if is_free_text:
            return self._text(text) if isinstance(text, Untyped) else text
        if "boolean" in node.types and word in _BOOLEANS:
            return _BOOLEANS[word]
        if word.startswith(("[", "{")):
            return self.typed(structure(text), node)
        if "array" in node.types:
            return self.typed(self._items(text), node)
        raise InputError(f"{text!r} is not {_wanted(node)}, which the schema asks for.")

    def _items(self, text: str) -> list[Untyped]:
        items = re.split(r"[;|\n]", text)
        if len(items) == 1 and "," in text:
            raise InputError(f'{text!r} may be one item or several. Write ["a", "b"], or a; b.')
        return [Untyped(item.strip()) for item in items if item.strip()]

    def _text(self, text: str) -> str:
        if text not in self.source and (quoted := re.fullmatch(r"=?\"([^\"]*)\"|'(\d+)", text)):
            return quoted[1] or quoted[2] or ""
        if _ROUNDED_BY_A_SPREADSHEET.fullmatch(text) and text not in self.source:
            raise InputError(f"a spreadsheet has rounded this to {text}. Format the column as text.")
        if text.isdecimal():
            written = re.findall(rf"(?<![\d.,])0*{text}(?!\d)", self.source)
            if written and text not in written:
                raise InputError(
                    f"the source has {written[0]}, so {text} may have lost its leading zeros. "
                    f'Write {written[0]}, or "{text}" in quotes.'
                )
        return str(text)

    def _number(self, text: str, is_whole: bool) -> int | float:
        readings = {
            mark: number for mark, number in _numbers(text).items() if not is_whole or number == int(number)
        }
        if not readings:
            raise InputError(f"{text!r} is not a {'whole ' * is_whole}number, which the schema asks for.")
        choices = set(readings.values())
        mark = "." if self.conventions.dot_is_decimal and "," not in text else self.conventions.decimal_mark
        if len(choices) > 1 and mark not in readings:
            raise InputError(f"{text!r} may be {max(choices)} or {min(choices)}0. Write the one you mean.")
        number = readings[mark] if mark in readings else choices.pop()
        return int(number) if number == int(number) else float(number)

    def _date(self, text: str) -> str:
        readings = date_readings(text)
        choices = set(readings.values())
        if not choices:
            raise InputError(f"{text!r} is not a date. Write it as YYYY-MM-DD.")
        if len(choices) == 1:
            return choices.pop().isoformat()
        if self.conventions.date_order is None:
            raise InputError(f"{text!r} may be {min(choices)} or {max(choices)}. Write the one you mean.")
        return readings[self.conventions.date_order].isoformat()


def _is_unquoted_number(text: str) -> bool:
    return isinstance(text, Untyped) and _JSON_NUMBER.fullmatch(text) is not None


def _wanted(node: Node) -> str:
    return " or ".join(f"a{'n' * (name[0] in 'aio')} {name}" for name in sorted(node.types - {"null"}))
