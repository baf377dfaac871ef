"""How a schema lets a model say "not there", and a widened copy in which it always can."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from guard.errors import InputError
from guard.schema.node import Node, _follow
from guard.schema.validation import compile_schema

_ANNOTATIONS = ("title", "description")
_NULL = {"type": "null"}  # Known by its identity in a widened schema.
_SCHEMA_MAPS = ("$defs", "definitions")
_SCHEMA_HOLDERS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")


class Ways(NamedTuple):
    """Whether some property may be null, may only be left out, or must have a value."""

    nullable: bool
    omittable: bool
    forced: bool


_known_ways: WeakKeyDictionary[Node, Ways] = WeakKeyDictionary()  # For as long as a schema stays compiled.


def ways_to_abstain(schema: dict[str, Any]) -> Ways:
    try:
        root = compile_schema(schema).root  # The check needs it too, and most schemas come again.
    except InputError:
        return Ways(nullable=False, omittable=False, forced=True)
    if root not in _known_ways:
        _known_ways[root] = _ways(root)
    return _known_ways[root]


def _ways(root: Node) -> Ways:
    nullable = omittable = forced = False
    pending = [root]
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
    return _widened(schema, ())


def widen_within(schema: dict[str, Any], room: int) -> tuple[dict[str, Any], list[str]]:
    """As `widen`, but with at most `room` more unions. Also gives the properties that did not fit."""
    uses = _Uses(schema)
    wanted = [
        (not _is_required(name, holder), "object" in Node.of(member, schema).types, name, member)
        for holder in uses.schemas.values()
        for name, member in _named(holder, "properties").items()
        if _needs_null(member, schema)
    ]
    spared: dict[int, str] = {}
    # Required values come first: there the model has no other way to abstain.
    for _, _, name, member in sorted(wanted, key=lambda entry: entry[:2]):
        cost = 0 if member.keys() - _ANNOTATIONS == {"anyOf"} else uses.counts[id(member)]
        if cost <= room:
            room -= cost
        else:
            spared[id(member)] = name
    return _widened(schema, spared), list(spared.values())


def count_unions(schema: dict[str, Any]) -> int:
    uses = _Uses(schema)
    return sum(
        uses.counts[identity]
        for identity, each in uses.schemas.items()
        if "anyOf" in each or "oneOf" in each or isinstance(each.get("type"), list)
    )


class _Uses:
    """How often each subschema stands in a schema whose references are written out. By `id`."""

    def __init__(self, root: dict[str, Any]) -> None:
        self._root = root
        self._below: dict[int, Counter[int]] = {}
        self.schemas: dict[int, dict[str, Any]] = {}
        self.counts = self._count(root)
        for keyword in _SCHEMA_MAPS:
            for definition in _dicts(list(_named(root, keyword).values())):
                if id(definition) not in self.schemas:  # Nothing refers to it, but it is sent all the same.
                    self.counts = self.counts + self._count(definition)

    def _count(self, schema: dict[str, Any]) -> Counter[int]:
        if id(schema) in self.schemas:
            return self._below.get(id(schema), Counter())  # Nothing yet if it refers to itself.
        self.schemas[id(schema)] = schema
        held = [*_named(schema, "properties").values(), *(schema.get(key) for key in _SCHEMA_HOLDERS)]
        if isinstance(schema.get("$ref"), str):
            held.append(_follow(schema["$ref"], self._root))
        counts = Counter([id(schema)])
        for member in _dicts(held):
            counts.update(self._count(member))
        self._below[id(schema)] = counts
        return counts


def _named(schema: dict[str, Any], keyword: str) -> dict[str, Any]:
    return held if isinstance(held := schema.get(keyword), dict) else {}


def _is_required(name: str, holder: dict[str, Any]) -> bool:
    return isinstance(required := holder.get("required"), list) and name in required


def _dicts(held: Any) -> Iterator[dict[str, Any]]:
    if isinstance(held, dict):
        yield held
    elif isinstance(held, list):
        for member in held:
            yield from _dicts(member)


def _widened(schema: dict[str, Any], spared: Collection[int]) -> dict[str, Any]:
    widened = _widen(schema, schema, spared)

    def relinked(value: Any) -> Any:
        if isinstance(value, list):
            return [relinked(member) for member in value]
        if not isinstance(value, dict):
            return value
        return {
            key: _moved(held, schema, widened) if key == "$ref" and isinstance(held, str) else relinked(held)
            for key, held in value.items()
        }

    return dict(relinked(widened))


def _moved(reference: str, old: Any, new: Any) -> str:
    """Where a reference's target stands, now that properties on the way to it are branches of unions."""
    if not reference.startswith("#/"):
        return reference
    steps = ["#"]
    for step in reference.split("/")[1:]:
        steps.append(step)
        old, new = _follow(f"#/{step}", old), _follow(f"#/{step}", new)
        branches = new.get("anyOf") if isinstance(new, dict) else None
        is_widened = isinstance(branches, list) and any(each is _NULL for each in branches)
        if is_widened and old.keys() - _ANNOTATIONS != {"anyOf"}:
            steps += "anyOf", "0"
            new = new["anyOf"][0]
    return "/".join(steps)


def _widen(schema: Any, root: dict[str, Any], spared: Collection[int]) -> Any:
    if isinstance(schema, list):
        return [_widen(member, root, spared) for member in schema]
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for keyword, held in schema.items():
        if keyword in _SCHEMA_HOLDERS:
            copy[keyword] = _widen(held, root, spared)
        elif keyword in _SCHEMA_MAPS and isinstance(held, dict):
            copy[keyword] = {name: _widen(member, root, spared) for name, member in held.items()}
        elif keyword == "properties" and isinstance(held, dict):
            copy[keyword] = {name: _or_null(member, root, spared) for name, member in held.items()}
    return copy


def _needs_null(schema: Any, root: dict[str, Any]) -> bool:
    node = Node.of(schema, root)
    # A const tells the branches of a union apart, and a list abstains by being empty.
    return isinstance(schema, dict) and not (
        node.nullable or len(node.options) == 1 or node.types in ({"array"}, {"ARRAY"})
    )


def _or_null(schema: Any, root: dict[str, Any], spared: Collection[int]) -> Any:
    widened = _widen(schema, root, spared)
    if id(schema) in spared or not _needs_null(schema, root):
        return widened
    annotations = {key: widened.pop(key) for key in _ANNOTATIONS if key in widened}
    branches = widened["anyOf"] if widened.keys() == {"anyOf"} else [widened]
    return {"anyOf": [*branches, _NULL], **annotations}
