"""Chooses what a re-ask is about: values that the model got wrong or missed, and rows that it left out."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from guard.actions import may_remove
from guard.dialects import Shape
from guard.dialects.document import dump, mapping
from guard.engine.findings import has_unread_schema
from guard.errors import InputError
from guard.exchange import missing_rows
from guard.exchange.outputs import Checked
from guard.exchange.plan import Plan
from guard.exchange.widening import unions_left
from guard.fields import Field, Place, leaves
from guard.pointer import Path, to_pointer
from guard.policy import Policy, only_flags
from guard.report import FieldReport
from guard.schema import Node, compile_schema

_MOST_FIELDS = 50
_NEIGHBOURS_SHOWN = 4
_LONGEST_RECORD = 200
_SCALARS = ("string", "integer", "number", "boolean")


@dataclass(slots=True)
class OpenField:
    """One question. Choices that have the same fault share it."""

    key: str
    meaning: str
    node: Node
    shape: Shape
    tool: str | None
    places: list[tuple[int, Path]] = field(default_factory=list)  # The number of an output, and a path in it.
    columns: dict[str, Node] = field(default_factory=dict)  # Set if it asks for the rows that a list lacks.


def open_fields(plan: Plan, checked: Checked) -> list[OpenField]:
    if only_flags(plan.policy):
        return []
    fields: dict[tuple[str | None, str], OpenField] = {}
    most = 0
    outputs_in = Counter(each.answer.place.choice for each in checked.found)
    supported = {(each.output, each.path) for each in checked.report.fields if each.verdict == "supported"}
    places = list(_open_places(plan, checked))
    rejected = {(each.output, each.path) for each in checked.report.fields if each.action == "rejected"}
    if rejected - {(number, to_pointer(place.path)) for number, place in places}:
        return []  # The reply is refused, whatever the second answer.
    for number, place in places:
        answer, shape, _ = checked.found[number]
        meaning = to_pointer(place.path) or "the answer"
        if shape.is_action and answer.place.tool:
            meaning += f" for the tool {answer.place.tool}"
        if outputs_in[answer.place.choice] > 1 or any(isinstance(step, int) for step in place.path):
            meaning += f" in the record that has {dump(_neighbours(place, number, supported))}"
        identity = answer.place.tool, meaning
        if identity not in fields:
            most = most if fields else _most_fields(plan, shape)
            if len(fields) >= most:
                continue
            key = re.sub(r"[^\w-]", "_", "_".join(map(str, place.path)), flags=re.ASCII)[-56:] or "value"
            while any(each.key == key for each in fields.values()):
                key += f"_{len(fields)}"
            fields[identity] = OpenField(key, meaning, place.node, shape, answer.place.tool)
        fields[identity].places.append((number, place.path))
    return [*fields.values(), *_open_lists(plan, checked, len(fields))]


def _open_lists(plan: Plan, checked: Checked, asked: int) -> Iterator[OpenField]:
    """The lists that lack rows, where a row is an object of plain values."""
    if plan.policy.reask is not True or (plan.signature and plan.signature.notation != "json"):
        return
    for number, ((answer, shape, json), lists) in enumerate(
        zip(checked.found, checked.left_out, strict=False)
    ):
        for path, warning in lists.items():
            try:
                node = compile_schema(shape.schema or {}).root
            except InputError:
                continue
            for step in path:
                node = node.child(step)
            item, rows = node.child(0), missing_rows.at(json.value, path)
            names = [key for branch in item.branches for each in branch for key in each.get("properties", ())]
            names = names or [key for row in rows[:1] for key in mapping(row)]
            columns = {name: item.child(name) for name in names}
            is_flat = columns and all(scalar_types(each) and not each.is_unread for each in columns.values())
            if is_flat and asked + len(columns) <= _most_fields(plan, shape):
                asked += len(columns)
                records = dump([each.quote[:_LONGEST_RECORD] for each in warning.evidence])
                meaning = (
                    f"only the rows that {to_pointer(path) or 'the list'} lacks, from the records {records}"
                )
                key = f"missing_rows_{asked}"
                yield OpenField(key, meaning, node, shape, answer.place.tool, [(number, path)], columns)


def _most_fields(plan: Plan, shape: Shape) -> int:
    """Each field is a union type, in a schema that takes the place of this shape's."""
    room = unions_left(plan.ask, {**plan.widened, shape.path: {}}, shape.path)
    return _MOST_FIELDS if room is None else min(room, _MOST_FIELDS)


def _is_faulty(entry: FieldReport) -> bool:
    is_removed = entry.action in ("nullified", "dropped", "rejected") and entry.verdict == "doubtful"
    return entry.by != "status" and (is_removed or entry.verdict in ("unsupported", "missed"))


def _is_wanted(entry: FieldReport, leaf: Field, shape: Shape, policy: Policy) -> bool:
    if leaf.rules.unsupported == "flag":
        return False
    if policy.reask is True:
        return not (shape.is_action and entry.verdict == "missed")  # An agent leaves arguments out by choice.
    # A rule of the schema such as `minItems` can hold a value that could otherwise go.
    is_held = leaf.rules.unsupported == "nullify" and entry.action in ("flagged", "rejected")
    return entry.verdict == "unsupported" and (is_held or not may_remove(leaf.place))


def _open_places(plan: Plan, checked: Checked) -> Iterator[tuple[int, Place]]:
    faulty = {(entry.output, entry.path): entry for entry in checked.report.fields if _is_faulty(entry)}
    numbers = {number for number, _ in faulty}
    for number, (_, shape, json) in enumerate(checked.found):
        if number not in numbers or (shape.is_action and plan.policy.action_tools != "enforce"):
            continue
        try:
            root = compile_schema(shape.schema or {}).root
        except InputError:
            continue  # The report already warns that this output is only flagged.
        removed = {edit.path for edit in checked.edits[number]}
        for leaf in leaves(json.value, root, plan.policy):
            place, path = leaf.place, leaf.place.path
            if (
                (entry := faulty.get((number, to_pointer(path))))
                and _is_wanted(entry, leaf, shape, plan.policy)
                and place.keyed() is place
                and scalar_types(place.node)
                and not has_unread_schema(place)
                and not any(path[:length] in removed for length in range(len(path)))
            ):
                yield number, place


def _neighbours(place: Place, number: int, supported: set[tuple[int, str]]) -> dict[str, Any]:
    """Supported values that tell this record from the others."""
    holder = place.parent
    while holder:
        members = mapping(holder.value).items()
        known = [each for each in members if (number, to_pointer((*holder.path, each[0]))) in supported]
        if known:
            return dict(known[:_NEIGHBOURS_SHOWN])
        holder = holder.parent
    return {}


def scalar_types(node: Node) -> list[str]:
    if not node.types:
        return ["string", "number"]
    types = node.types - {"number"} if "integer" in node.types else node.types
    return [name for name in _SCALARS if name in types]
