"""The leaves of an output, each with all that the schema and the policy say about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from guard.errors import InputError
from guard.pointer import Path
from guard.policy import FieldPolicy, Policy, field_policy
from guard.schema import Node
from guard.text import fold, name_words
from guard.values.match import Hint

MAX_NESTING = 100
_UNIT_KEYS = ("unit", "units", "uom")


@dataclass(frozen=True, eq=False, slots=True)
class Place:
    """A value of the output, leaf or not."""

    path: Path
    value: Any
    node: Node
    parent: "Place | None"

    def keyed(self) -> "Place":
        """The nearest place that has a key: an item of a list goes by the list's name."""
        place = self
        while place.parent and isinstance(place.path[-1], int):
            place = place.parent
        return place

    def shape(self) -> Node:
        return self.node.holding(self.value)


@dataclass(frozen=True, eq=False, slots=True)
class Field:
    place: Place
    hint: Hint
    rules: FieldPolicy

    @property
    def value(self) -> Any:
        return self.place.value

    @property
    def is_statement(self) -> bool:
        """Whether the value is a boolean or one of an enum's options."""
        value = self.place.value
        return isinstance(value, bool) or value in self.place.node.options

    @property
    def is_in_list(self) -> bool:
        return int in map(type, self.place.path)

    @property
    def record(self) -> dict[str, Any]:
        """The object that holds this field."""
        holder = self.place.keyed().parent
        return holder.value if holder else {}


def leaves(data: Any, root: Node, policy: Policy) -> list[Field]:
    shared = None if policy.fields else field_policy(policy, ())
    return [
        Field(place, _hint(place), shared or field_policy(policy, place.path))
        for place in _walk(Place((), data, root, None))
    ]


def _walk(place: Place) -> Iterator[Place]:
    value = place.value
    if not isinstance(value, dict | list) or not value:
        yield place
        return
    if len(place.path) >= MAX_NESTING:
        raise InputError(f"The output is nested more than {MAX_NESTING} levels deep.")
    shape = place.shape()
    for step, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _walk(Place((*place.path, step), child, shape.child(step), place))


@lru_cache(maxsize=4096)
def hint_for(key: str, description: str, schema_format: str, parent_key: str, unit: str = "") -> Hint:
    return Hint(name_words(key), fold(description), schema_format, name_words(parent_key), fold(unit))


def key_of(place: Place | None) -> str:
    return str(keyed.path[-1]) if place and (keyed := place.keyed()).path else ""


def _hint(place: Place) -> Hint:
    keyed = place.keyed()
    key = key_of(keyed)
    record = keyed.parent.value if keyed.parent else {}
    unit = next((record[name] for name in (f"{key}_unit", *_UNIT_KEYS) if name in record), "")
    return hint_for(
        key,
        place.node.description or keyed.node.description,
        place.shape().format or place.node.format,
        key_of(keyed.parent),
        unit if isinstance(unit, str) and not isinstance(place.value, str) else "",
    )
