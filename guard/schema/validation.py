"""A compiled schema: its walker, and the validator that has the last word on every edit."""

import json
import sys
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

import jsonschema_rs

from guard.errors import InputError
from guard.schema.node import Node
from guard.schema.repair import refuse_retrieval, repair, spell_out_nullable

_LARGEST = int(sys.float_info.max)
_CACHED_CHARS = 100_000  # Or clients could fill the memory with large schemas.
_ENCODER = json.JSONEncoder(default=float)


@dataclass(frozen=True)
class Schema:
    root: Node
    _validator: jsonschema_rs.Validator
    is_repaired: bool = False  # If so, some of its nodes may be unread.

    def faults(self, data: Any) -> Counter[tuple[str | int, ...]]:
        """How often `data` breaks each rule of the schema."""
        return Counter(tuple(error.schema_path) for error in self._validator.iter_errors(_encodable(data)))

    def __reduce__(self) -> tuple[Any, ...]:
        """A validator cannot be pickled, so a worker builds its own."""
        return _unpickled, (self.root, self.is_repaired)


def _unpickled(root: Node, is_repaired: bool) -> Schema:
    return Schema(root, _validator(root.root), is_repaired)


def _encodable(data: Any) -> Any:
    """The validator takes no lone surrogate, no subclass of float, and no number past a float's range."""
    if isinstance(data, int | float | Decimal):
        if data == data and not -_LARGEST <= data <= _LARGEST:  # NaN has no order.
            return float(_LARGEST if data > 0 else -_LARGEST)
        return float(data) if isinstance(data, float) else data
    if isinstance(data, str):
        return data if data.isascii() else data.encode(errors="replace").decode()
    if isinstance(data, dict):
        return {_encodable(key): _encodable(value) for key, value in data.items()}
    return [_encodable(item) for item in data] if isinstance(data, list) else data


def compile_schema(schema: Any) -> Schema:
    """Prepares a JSON Schema for walking and validating. Raises InputError if its root cannot be read.

    A fault further down affects that place alone.
    """
    try:
        serialized = _ENCODER.encode(schema)
        return (_cached if len(serialized) <= _CACHED_CHARS else _compile)(serialized)
    except (TypeError, ValueError, RecursionError, jsonschema_rs.ReferencingError) as error:
        where = "/".join(map(str, getattr(error, "instance_path", ())))
        cause = str(error).partition("\n")[0][:300]
        raise InputError(f"The schema is not valid{f' at /{where}' if where else ''}: {cause}") from error


def _compile(serialized: str) -> Schema:
    schema = json.loads(serialized)
    if not isinstance(schema, dict | bool):
        raise TypeError("it must be a JSON object")
    if '"nullable"' in serialized:
        spell_out_nullable(schema)
    try:
        return Schema(_validator=_validator(schema), root=Node.of(schema))
    except (ValueError, jsonschema_rs.ReferencingError):
        repair(schema)
        if (root := Node.of(schema)).is_unread:
            raise
    return Schema(root, _validator(schema), is_repaired=True)


def _validator(schema: Any) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(
        _structure_only(schema), retriever=refuse_retrieval, validate_formats=False
    )


_cached = lru_cache(maxsize=256)(_compile)


def _structure_only(schema: Any) -> Any:
    """Drops `pattern`: no edit changes a string, and an app's regex may be slow or in another dialect."""
    if isinstance(schema, list):
        return [_structure_only(member) for member in schema]
    if not isinstance(schema, dict):
        return _encodable(schema)
    return {
        _encodable(key): _structure_only(held)
        for key, held in schema.items()
        if not (key == "pattern" and isinstance(held, str))
    }
