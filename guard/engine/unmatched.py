"""Warns of a policy's lines that were meant for an output, but do not reach it."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from guard.engine.findings import Output
from guard.pointer import from_pointer
from guard.policy import Policy
from guard.report import ReportWarning
from guard.schema.node import Node, _under

_NEAR = 0.8
_MOST_PLACES = 200

_Place = tuple[Any, Node]  # A value, or None where the output has none, and its schema.


def unmatched_names(output: Output, policy: Policy) -> Iterator[ReportWarning]:
    """Warns if a name under `calls` is nearly this call's. Any other may be another call's."""
    if not policy.calls or (call := output.call) is None or call in policy.calls:
        return
    names = {name.lower(): name for name in policy.calls}
    given = output.name or output.place.tool or call
    near = [given.lower()] if given.lower() in names else get_close_matches(call.lower(), names, 1, _NEAR)
    if near:
        message = f"The policy has {names[near[0]]!r} under `calls`, but this call is named {call!r}."
        yield ReportWarning(code="unmatched_call", message=message)


def unmatched_pointers(
    output: Output, root: Node, policy: Policy, is_shared: bool
) -> Iterator[ReportWarning]:
    """Warns of the policy's pointers that match no field of the output.

    Where many kinds of call share a policy, a pointer outside `calls` may be meant for another.
    """
    entry = policy.calls.get(output.call or "") if policy.calls else None
    own = [*entry.fields, *entry.status_fields] if entry else []
    common = [*policy.fields, *policy.status_fields]
    for pointer in dict.fromkeys([*own, *common]):
        if (miss := _miss(from_pointer(pointer), (output.data, root))) is None:
            continue
        step, keys = miss
        near = get_close_matches(step, keys, 1, _NEAR)
        if near or pointer not in common or not (is_shared or policy.calls):
            hint = f" Did you mean {near[0]!r} for {step!r}?" if near else ""
            message = f"The policy's pointer {pointer} matches no field, so it has no effect here.{hint}"
            yield ReportWarning(code="unmatched_pointer", message=message)


def _miss(steps: Sequence[str], root: _Place) -> tuple[str, list[str]] | None:
    """The step that leads nowhere, and the keys that there are in its place."""
    places = [root]
    for step in steps:
        members = [member for place in places for member in _members(*place, step)]
        found = [place for key, place in members if step in ("*", key)]
        if not found:
            is_open = any(value in (None, [], {}) and _is_silent(node) for value, node in places)
            return None if is_open else (step, sorted({key for key, _ in members}))
        if len(found) > _MOST_PLACES and step != steps[-1]:
            found = found[:_MOST_PLACES]
            if not any(_declared(node) for _, node in found):
                return None  # A later row may have it.
        places = found
    return None


def _is_silent(node: Node) -> bool:
    """Whether the schema leaves open what a value holds."""
    return not any("properties" in each or "items" in each for branch in node.branches for each in branch)


def _declared(node: Node) -> list[str]:
    return [key for branch in node.branches for each in branch for key in each.get("properties", ())]


def _members(value: Any, node: Node, step: str) -> Iterator[tuple[str, _Place]]:
    keywords = [each for branch in node.branches for each in branch]

    def under(key: str | int) -> Node:
        if step not in ("*", str(key)):
            return node  # Only its key is of use.
        return Node.of({"anyOf": [_under(each, key) for each in keywords]}, node.root)

    held = value if isinstance(value, dict) else {}
    is_map = any(each.get("additionalProperties") or "patternProperties" in each for each in keywords)
    declared = _declared(node)
    for key in dict.fromkeys([*held, *declared, *([step] if is_map and not declared else [])]):
        yield key, (held.get(key), under(key))
    is_list = isinstance(value, list) or any("items" in each for each in keywords)
    if is_list and (step == "*" or step.isdecimal()):
        item = under(0 if step == "*" else int(step))
        rows = value[: _MOST_PLACES + 1] if isinstance(value, list) else []
        yield from ((step, (row, item)) for row in rows or [None])
