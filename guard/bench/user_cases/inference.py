"""A schema for cases that have none. Every field in it is nullable."""

from collections.abc import Iterable, Sequence
from typing import Any

from guard.bench.authoring import closed_object
from guard.bench.user_cases.notation import date_readings, number_readings
from guard.bench.user_cases.records import Untyped
from guard.bench.user_cases.values import is_null, structure
from guard.errors import InputError

_LONGEST_NUMBER = 9  # A longer run of digits is an identifier.


def nest(steps: Sequence[str], value: Any) -> Any:
    """The smallest value that has `value` at `steps`, with any position taken as the first."""
    for step in reversed(steps):
        value = [value] if step.isdecimal() else {step: value}
    return value


def infer_schema(samples: Iterable[Any]) -> dict[str, Any]:
    schema = _infer(list(samples))
    return schema | {"type": schema["type"][0]}


def _infer(samples: list[Any]) -> dict[str, Any]:
    samples = [each for each in map(_parsed, samples) if each is not None]
    if objects := [each for each in samples if isinstance(each, dict)]:
        members: dict[str, list[Any]] = {}
        for each in objects:
            for key, value in each.items():
                members.setdefault(key, []).append(value)
        properties = {key: _infer(values) for key, values in members.items()}
        return closed_object(properties) | {"type": ["object", "null"]}
    if lists := [each for each in samples if isinstance(each, list)]:
        return {"type": ["array", "null"], "items": _infer([item for each in lists for item in each])}
    # What a file types itself, such as a saved output, counts for more than a guess at a cell.
    kinds = {_kind(each) for each in [each for each in samples if not isinstance(each, Untyped)] or samples}
    if kinds == {"date"}:
        return {"type": ["string", "null"], "format": "date"}
    if kinds & {"date", "string"} and all(isinstance(each, str) for each in samples):
        return {"type": ["string", "null"]}
    return {"type": [*sorted({"string" if kind == "date" else kind for kind in kinds} or {"string"}), "null"]}


def _parsed(value: Any) -> Any:
    if not isinstance(value, Untyped):
        return value
    try:
        return structure(value) if value.startswith(("[", "{")) else None if is_null(value) else value
    except InputError:
        return value


def _kind(value: Any) -> str:
    if not isinstance(value, str):
        return "boolean" if isinstance(value, bool) else "number"
    dates = date_readings(value) if len(value) < 40 and not value.isdecimal() else {}
    if not isinstance(value, Untyped):
        return "date" if value in map(str, dates.values()) else "string"
    if value.casefold() in ("true", "false", "yes", "no") and value != "NO":  # That one is Norway.
        return "boolean"
    is_code = value.startswith("+") or (
        value.isdecimal() and (len(value) > _LONGEST_NUMBER or (value[0] == "0" and value != "0"))
    )
    if number_readings(value) and not is_code:
        return "number"
    return "date" if dates else "string"
