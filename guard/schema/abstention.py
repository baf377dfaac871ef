"""How a schema lets a model say "not there", and a widened copy in which it always can."""

from typing import Any, NamedTuple

from guard.schema.node import Node

_ANNOTATIONS = ("title", "description")
_SCHEMA_MAPS = ("$defs", "definitions")
_SCHEMA_HOLDERS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")


class Ways(NamedTuple):
    """Whether some property may be null, may only be left out, or must have a value."""

    nullable: bool
    omittable: bool
    forced: bool


def ways_to_abstain(schema: dict[str, Any]) -> Ways:
    nullable = omittable = forced = False
    pending = [Node.of(schema)]
    seen: set[tuple[int, ...]] = set()
    while pending:
        node = pending.pop()
        identity = tuple(id(keywords) for branch in node.branches for keywords in branch)
        if identity in seen:
            continue
        seen.add(identity)
        if "array" in node.types:
            pending.append(node.child(0))
        for key in node.keys:
            child = node.child(key)
            pending.append(child)
            nullable |= child.nullable
            omittable |= not child.nullable and node.may_omit(key)
            forced |= not child.nullable and not node.may_omit(key)
    return Ways(nullable, omittable, forced)


def widen(schema: dict[str, Any]) -> dict[str, Any]:
    """A copy in which every property that holds a claim may be null."""
    widened: dict[str, Any] = _widen(schema, schema)
    return widened


def _widen(schema: Any, root: dict[str, Any]) -> Any:
    if isinstance(schema, list):
        return [_widen(member, root) for member in schema]
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for keyword, held in schema.items():
        if keyword in _SCHEMA_HOLDERS:
            copy[keyword] = _widen(held, root)
        elif keyword in _SCHEMA_MAPS:
            copy[keyword] = {name: _widen(member, root) for name, member in held.items()}
        elif keyword == "properties":
            copy[keyword] = {name: _or_null(member, root) for name, member in held.items()}
    return copy


def _or_null(schema: Any, root: dict[str, Any]) -> Any:
    node = Node.of(schema, root)
    widened = _widen(schema, root)
    # A const tells the branches of a union apart, and a list abstains by being empty.
    if not isinstance(schema, dict) or node.nullable or len(node.options) == 1 or node.types == {"array"}:
        return widened
    annotations = {key: widened.pop(key) for key in _ANNOTATIONS if key in widened}
    branches = widened["anyOf"] if widened.keys() == {"anyOf"} else [widened]
    return {"anyOf": [*branches, {"type": "null"}], **annotations}
