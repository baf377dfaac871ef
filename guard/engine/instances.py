"""Between a caller's pydantic objects and the plain JSON that the engine works on."""

from collections.abc import Sequence
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, RootModel
from pydantic_core import PydanticSerializationError, to_jsonable_python

from guard.errors import InputError
from guard.fields import MAX_NESTING
from guard.pointer import Edit, Path

_Model = TypeVar("_Model", bound=BaseModel)


def as_json(data: Any, depth: int = 0) -> Any:
    if data is None or isinstance(data, str | int | float | Decimal):
        return data
    if depth > MAX_NESTING:
        raise InputError(f"The output is nested more than {MAX_NESTING} levels deep.")
    if isinstance(data, dict):
        return {str(key): as_json(value, depth + 1) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [as_json(item, depth + 1) for item in data]
    try:
        return to_jsonable_python(data, by_alias=True)
    except PydanticSerializationError as error:
        raise InputError(f"The data must be JSON or a pydantic instance: {error}") from error


def schema_of(schema: Any, data: Any) -> dict[str, Any] | None:
    if isinstance(data, BaseModel) and schema in (None, type(data)):
        return _model_schema(type(data), "serialization")
    if isinstance(schema, type) and issubclass(schema, BaseModel):
        return _model_schema(schema, "validation")
    if schema is not None and not isinstance(schema, dict):
        raise InputError(
            f"The schema must be a JSON Schema or a pydantic class, not {type(schema).__name__}."
        )
    return schema


@lru_cache(maxsize=256)
def _model_schema(model: type[BaseModel], mode: Literal["validation", "serialization"]) -> dict[str, Any]:
    return model.model_json_schema(mode=mode)


def edited_copy(instance: _Model, edits: Sequence[Edit]) -> _Model:
    """Edits a copy directly: validating it anew would run the app's validators a second time."""
    by_path = {edit.path: edit for edit in edits}
    touched = {edit.path[:length] for edit in edits for length in range(len(edit.path) + 1)}

    def kept(path: Path) -> bool:
        return path not in by_path or not by_path[path].drop

    def edit(value: Any, path: Path) -> Any:
        if path not in touched:
            return value
        if isinstance(value, RootModel):
            return value.model_copy(update={"root": edit(value.root, path)})
        if path in by_path:
            word = by_path[path].word
            return type(value)(word) if word is not None and isinstance(value, Enum) else word
        if isinstance(value, BaseModel):
            update = {}
            for name, member in value:
                info = type(value).model_fields.get(name)
                place = (*path, (info and info.serialization_alias) or name)
                if info and not kept(place):
                    update[name] = info.get_default(call_default_factory=True, validated_data=dict(value))
                elif place in touched:
                    update[name] = edit(member, place)
            return value.model_copy(update=update)
        if isinstance(value, dict):
            places = {key: (*path, str(key)) for key in value}
            return {key: edit(value[key], place) for key, place in places.items() if kept(place)}
        if isinstance(value, list | tuple | set | frozenset):
            items = [edit(item, (*path, index)) for index, item in enumerate(value) if kept((*path, index))]
            return value._make(items) if hasattr(value, "_make") else type(value)(items)
        for name in vars(value):  # A dataclass.
            object.__setattr__(value, name, edit(getattr(value, name), (*path, name)))
        return value

    edited: _Model = edit(instance.model_copy(deep=True), ())
    return edited
