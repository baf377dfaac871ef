"""One place in a schema, with references followed and unions laid side by side."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import Any
from urllib.parse import unquote

from guard.pointer import from_pointer

# Unions inside intersections multiply. Past this, the validator alone keeps edits safe.
_MAX_BRANCHES = 256
_MAX_REFERENCE_DEPTH = 32
# The anthropic SDK moves keywords that its API lacks into the description.
_DEFAULT_IN_DESCRIPTION = re.compile(r"[{,] ?default: (?!None\b|null\b)")

UNREAD = "x-guard-unread"  # Marks a subschema that had a keyword which cannot be read.

Keywords = dict[str, Any]
Branch = tuple[Keywords, ...]  # Schemas that all hold at once, outermost first.


def json_type(value: Any) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "boolean"
    if isinstance(value, int | float | Decimal):
        return "number"
    if isinstance(value, str):
        return "string"
    return "object" if isinstance(value, dict) else "array"


def _types(keywords: Keywords) -> set[str] | None:
    declared = keywords.get("type")
    if not isinstance(declared, str | list):
        return None
    names = {declared} if isinstance(declared, str) else set(map(str, declared))
    return names | {"number"} if "integer" in names else names


def _options(keywords: Keywords) -> list[Any] | None:
    options = [keywords["const"]] if "const" in keywords else keywords.get("enum")
    return options if isinstance(options, list) else None


def _admits(branch: Branch, value: Any) -> bool:
    """Whether `value` has the type and is one of the options that a branch asks for."""
    for keywords in branch:
        types, options = _types(keywords), _options(keywords)
        if value is None and keywords.get("nullable") is True:
            return True
        if types is not None and json_type(value) not in types:
            return False
        if options is not None and value not in options:
            return False
    return True


def _follow(reference: str, root: Any) -> Any:
    if not reference.startswith("#/"):
        return root if reference == "#" else True
    target = root
    for step in from_pointer(unquote(reference[1:])):
        if isinstance(target, list) and step.isdecimal() and int(step) < len(target):
            target = target[int(step)]
        else:
            target = target.get(step, True) if isinstance(target, dict) else True
    return target


def _intersect(left: list[Branch], right: list[Branch]) -> list[Branch]:
    return list(islice((one + other for one in left for other in right), _MAX_BRANCHES))


def _branches(schema: Any, root: Any, followed: tuple[str, ...] = ()) -> list[Branch]:
    if not isinstance(schema, dict):
        return [] if schema is False else [()]
    branches: list[Branch] = [(schema,)]
    reference = schema.get("$ref")
    if isinstance(reference, str) and reference not in followed and len(followed) < _MAX_REFERENCE_DEPTH:
        branches = _intersect(branches, _branches(_follow(reference, root), root, (*followed, reference)))
    for member in schema["allOf"] if isinstance(schema.get("allOf"), list) else ():
        branches = _intersect(branches, _branches(member, root, followed))
    for union in ("anyOf", "oneOf"):
        if isinstance(schema.get(union), list):
            choices = [branch for member in schema[union] for branch in _branches(member, root, followed)]
            branches = _intersect(branches, choices)
    return branches


def _under(keywords: Keywords, step: str | int) -> Any:
    if isinstance(step, str):
        return keywords.get("properties", {}).get(step, keywords.get("additionalProperties") or True)
    items = keywords.get("items", True)
    leading = items if isinstance(items, list) else keywords.get("prefixItems", ())
    if step < len(leading):
        return leading[step]
    return True if isinstance(items, list) else items


@dataclass(frozen=True, eq=False)
class Node:
    branches: tuple[Branch, ...]
    root: Any

    @classmethod
    def of(cls, schema: Any, root: Any = None) -> "Node":
        root = schema if root is None else root
        return cls(tuple(_branches(schema, root)), root)

    def _keywords(self) -> Iterator[Keywords]:
        return (keywords for branch in self.branches for keywords in branch)

    def _text(self, keyword: str) -> str:
        return next((found for each in self._keywords() if isinstance(found := each.get(keyword), str)), "")

    @cached_property
    def description(self) -> str:
        return self._text("description")

    @cached_property
    def title(self) -> str:
        return self._text("title")

    @cached_property
    def format(self) -> str:
        return self._text("format")

    @cached_property
    def types(self) -> frozenset[str]:
        return frozenset(name for keywords in self._keywords() for name in _types(keywords) or ())

    @cached_property
    def options(self) -> tuple[Any, ...]:
        """The values that an enum or const offers, without null."""
        offered = (option for keywords in self._keywords() for option in _options(keywords) or ())
        return tuple(option for option in offered if option is not None)

    @cached_property
    def nullable(self) -> bool:
        return any(_admits(branch, None) for branch in self.branches)

    @cached_property
    def default(self) -> Any:
        return next((keywords["default"] for keywords in self._keywords() if "default" in keywords), None)

    @cached_property
    def has_default(self) -> bool:
        """Whether leaving the key out would put some value other than null in its place."""
        return self.default is not None or bool(_DEFAULT_IN_DESCRIPTION.search(self.description))

    @cached_property
    def is_unread(self) -> bool:
        return any(UNREAD in keywords for keywords in self._keywords())

    @cached_property
    def read_only(self) -> bool:
        return any(keywords.get("readOnly") for keywords in self._keywords())

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple({key: None for each in self._keywords() for key in each.get("properties", ())})

    @cached_property
    def _key_set(self) -> frozenset[str]:
        return frozenset(self.keys)

    @cached_property
    def required(self) -> frozenset[str]:
        return frozenset(key for keywords in self._keywords() for key in keywords.get("required", ()))

    @cached_property
    def is_tuple(self) -> bool:
        """Whether an item's position carries its meaning, so that none may be taken out."""
        return any("prefixItems" in each or isinstance(each.get("items"), list) for each in self._keywords())

    @cached_property
    def _children(self) -> dict[str | int, "Node"]:
        return {}

    def child(self, step: str | int) -> "Node":
        """The schema of a property or an item."""
        if isinstance(step, int) and not self.is_tuple:
            step = 0
        if step in self._children:
            return self._children[step]
        branches: list[Branch] = []
        container = "object" if isinstance(step, str) else "array"
        for branch in self.branches:
            if all(container in (_types(keywords) or (container,)) for keywords in branch):
                merged: list[Branch] = [()]
                for keywords in branch:
                    merged = _intersect(merged, _branches(_under(keywords, step), self.root))
                branches += merged
        child = Node(tuple(branches[:_MAX_BRANCHES]) or ((),), self.root)
        if step == 0 or step in self._key_set:  # Other keys come from the model, and have no bound.
            self._children[step] = child
        return child

    @cached_property
    def _alternatives(self) -> tuple["Node", ...]:
        return tuple(Node((branch,), self.root) for branch in self.branches)

    def holding(self, value: Any) -> "Node":
        """The branch of a union that `value` belongs to."""
        if len(self.branches) < 2:
            return self
        fitting = [node for node in self._alternatives if _admits(node.branches[0], value)]
        if len(fitting) > 1 and isinstance(value, dict):
            return min(fitting, key=lambda node: node._misfit(value))
        return fitting[0] if fitting else self

    def _misfit(self, value: dict[str, Any]) -> tuple[int, int]:
        declared = [key for key in self.keys if key in value]
        clashes = sum(not any(_admits(b, value[key]) for b in self.child(key).branches) for key in declared)
        return clashes + len(value) - len(declared), len(self.required - value.keys())

    def may_omit(self, key: str) -> bool:
        return key not in self.required and not self.child(key).has_default
