"""Asks the model once more about the values that it got wrong or missed, and the rows that it left out."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import jsonschema_rs

from guard.actions import may_remove
from guard.dialects import Schema, Shape
from guard.dialects.document import Document, dump, mapping, parse
from guard.errors import InputError
from guard.exchange import missing_rows
from guard.exchange.answers import json_in
from guard.exchange.bodies import read_reply
from guard.exchange.checked import Checked, Values
from guard.exchange.measures import run_sized
from guard.exchange.plan import Plan
from guard.exchange.widening import unions_left
from guard.fields import Field, Place, leaves
from guard.pointer import Path, to_pointer
from guard.policy import Policy, only_flags
from guard.report import FieldReport
from guard.schema import Node, compile_schema
from guard.upstream import Request, Upstream, UpstreamError

TIMEOUT_SECONDS = 30
_MOST_FIELDS = 50
_NEIGHBOURS_SHOWN = 4
_LONGEST_RECORD = 200
_SCALARS = ("string", "integer", "number", "boolean")
_QUESTION = (
    "Read the source again, and answer with a JSON object of only the fields below. "
    "Give a value only if the source states it for that very field, and otherwise null. Do not guess."
)


class Caller(NamedTuple):
    """The means to call the model again."""

    upstream: Upstream
    request: Request  # As the upstream got it, uncompressed.


@dataclass(slots=True)
class OpenField:
    """One question. Choices that have the same fault share it."""

    key: str
    meaning: str
    node: Node
    shape: Shape
    tool: str | None
    places: list[tuple[int, Path]] = field(default_factory=list)  # The number of an output, and a path in it.
    columns: dict[str, Node] = field(
        default_factory=dict
    )  # Set where it asks for the rows that a list lacks.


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
            is_flat = columns and all(_scalar_types(each) and not each.is_unread for each in columns.values())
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
                and _scalar_types(place.node)
                and _is_understood(place)
                and not any(path[:length] in removed for length in range(len(path)))
            ):
                yield number, place


def _is_understood(place: Place | None) -> bool:
    return place is None or (not place.node.is_unread and _is_understood(place.parent))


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


def _scalar_types(node: Node) -> list[str]:
    if not node.types:
        return ["string", "number"]
    types = node.types - {"number"} if "integer" in node.types else node.types
    return [name for name in _SCALARS if name in types]


def _spellings(node: Node) -> list[Schema]:
    """For each branch that takes a string, its `pattern` and `format`, which `Schema.faults` leaves out."""
    return [
        {
            "allOf": [
                {},
                *({key: each[key]} for each in branch for key in ("pattern", "format") if key in each),
            ]
        }
        for branch in node.branches
        if all("string" in each.get("type", "string") for each in branch)
    ]


def _described(each: OpenField) -> str:
    # In words, as not every provider takes these keywords.
    rules = [dump(rule) for spelling in _spellings(each.node) for rule in spelling["allOf"] if rule]
    if each.node.options:
        rules.append(f"one of {dump(list(each.node.options))}")
    return "; ".join(filter(None, (each.meaning, each.node.description, *rules)))


def _schema(fields: Sequence[OpenField]) -> Schema:
    return _object({each.key: _rows(each) if each.columns else _nullable(each) for each in fields})


def _nullable(each: OpenField) -> Schema:
    return {"type": [*_scalar_types(each.node), "null"], "description": _described(each)}


def _rows(each: OpenField) -> Schema:
    cells = {name: _nullable(replace(each, meaning="", node=node)) for name, node in each.columns.items()}
    return {"type": "array", "description": _described(each), "items": _object(cells)}


def _object(properties: dict[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def _body(plan: Plan, sent: bytes, fields: Sequence[OpenField]) -> bytes:
    shape, tool, schema = fields[0].shape, fields[0].tool, _schema(fields)
    # A model that thinks cannot be forced to call a tool, and its thinking is bound to the tools as they are.
    is_forced = plan.ask.must_call_output_tool and not shape.is_action and shape.schema and shape.path
    if tool and (plan.signs_thinking or not is_forced):
        shape, tool = plan.ask.text or Shape(None), None
    if shape.schema and shape.path:
        sent = plan.dialect.amend(parse(sent), None, {shape.path: schema})
        listing = "\n".join(f"- {each.key}: {_described(each)}" for each in fields)
    else:
        listing = f"Follow this JSON Schema, in place of any earlier format: {dump(schema)}"
    return plan.dialect.follow_up(parse(sent), f"{_QUESTION}\n{listing}", tool)


async def ask_again(plan: Plan, caller: Caller, fields: Sequence[OpenField]) -> Document:
    """The upstream's reply. Raises GuardError when there is none."""
    sent = caller.request.body
    request = replace(caller.request, body=await run_sized(len(sent), lambda: _body(plan, sent, fields)))
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            reply = await caller.upstream.send(request)
            body = await read_reply(reply.body, plan.limits.reply_bytes)
    except TimeoutError:
        raise UpstreamError(f"No answer came in {TIMEOUT_SECONDS} seconds.", "upstream_timeout") from None
    if not 200 <= reply.status < 300:
        raise UpstreamError(f"The upstream answered with status {reply.status}.", "reask_failed")
    try:
        return parse(body)
    except InputError:
        raise UpstreamError("The upstream's reply is not JSON.", "reask_failed") from None


def values_in(plan: Plan, reply: Document, fields: Sequence[OpenField]) -> Values:
    """What the reply offers for each open place, as yet unchecked against the source."""
    answers = [each for each in plan.dialect.draft(reply).answers() if not each.obstacle]
    objects = [mapping(found.value) for answer in answers for found in json_in(answer, may_be_prose=False)]
    given = next((found for found in objects if any(each.key in found for each in fields)), None)
    if given is None:
        raise UpstreamError("The model's answer holds none of the fields.", "reask_failed")
    values: dict[int, dict[Path, Any]] = {}
    for each in fields:
        if each.columns:
            ((number, path),) = each.places
            if rows := _well_formed_rows(given.get(each.key), each):
                values.setdefault(number, {})[path] = rows
        elif _is_well_formed(given.get(each.key), each.node):
            for number, path in each.places:
                values.setdefault(number, {})[path] = given[each.key]
    return values


def _well_formed_rows(given: Any, asked: OpenField) -> list[dict[str, Any]]:
    """Without the nulls that the app's schema forbids."""
    rows = [
        {
            name: row.get(name)
            for name, node in asked.columns.items()
            if row.get(name) is not None or node.nullable
        }
        for row in map(mapping, given if isinstance(given, list) else ())
    ]
    return [
        row
        for row in rows
        if all(value is None or _is_well_formed(value, asked.columns[name]) for name, value in row.items())
    ]


def _is_well_formed(value: Any, node: Node) -> bool:
    if not isinstance(value, str):
        return value is not None and not isinstance(value, dict | list)
    try:
        return jsonschema_rs.is_valid({"anyOf": _spellings(node)}, value, validate_formats=True)
    except ValueError:  # No branch takes a string, or a pattern is in a dialect that cannot be read.
        return False
