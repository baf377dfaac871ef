"""The fourth step: asks the model once more about the open fields, and takes what the source supports."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import jsonschema_rs

from guard import telemetry
from guard.dialects import Schema, Shape
from guard.dialects.document import JsonBody, dump, mapping, parse
from guard.errors import GuardError, InputError
from guard.exchange.answers import json_in
from guard.exchange.bodies import read_reply
from guard.exchange.checking import CheckedReply
from guard.exchange.measures import run_sized
from guard.exchange.merging import merged
from guard.exchange.open_fields import OpenField, scalar_types
from guard.exchange.outputs import Values, result_of, run
from guard.exchange.plan import Plan
from guard.exchange.result import CheckResult, with_json
from guard.exchange.sending import with_body
from guard.pointer import Path
from guard.report import ReportWarning
from guard.schema import Node
from guard.upstream import Request, Upstream, UpstreamError, without

TIMEOUT_SECONDS = 30
_QUESTION = (
    "Read the source again, and answer with a JSON object of only the fields below. "
    "Give a value only if the source states it for that very field, and otherwise null. Do not guess."
)


async def ask_again(reply: CheckedReply, upstream: Upstream, request: Request) -> CheckedReply:
    """Asks about the open fields, and merges the answer. If anything fails, the first answer stands.

    `request` is as the upstream got it, uncompressed.
    """
    plan, first, opened = reply.plan, reply.result, reply.open
    assert first and opened
    second = None
    try:
        second = await _second_reply(plan, upstream, request, opened.fields)
        checked = await merged(plan, opened.checked, _values_in(plan, second, opened.fields))
        result = await run(result_of, plan, checked)
    except GuardError as error:
        telemetry.log_failure("reask_failed", plan.route)
        result = _with_failure(first, str(error))
    except Exception as error:
        telemetry.log_fault(error, plan.report_id, plan.route)
        result = _with_failure(first, f"guard's own code raised {type(error).__name__}.")
    return reply._replace(result=result._replace(extra=second), open=None)


def _with_failure(first: CheckResult, cause: str) -> CheckResult:
    message = f"The re-ask failed, so the first answer stands. {cause}"
    warnings = [*first.report.warnings, ReportWarning(code="reask_failed", message=message)]
    return with_json(first.report.model_copy(update={"warnings": warnings}), first.texts)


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
    return {"type": [*scalar_types(each.node), "null"], "description": _described(each)}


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


async def _second_reply(
    plan: Plan, upstream: Upstream, first: Request, fields: Sequence[OpenField]
) -> JsonBody:
    """The upstream's reply. Raises GuardError when there is none."""
    question = await run_sized(len(first.body), lambda: _body(plan, first.body, fields))
    # Under the first call's idempotency key, a second would be refused or get the first answer.
    request = with_body(replace(first, headers=without(first.headers, "accept", "idempotency-key")), question)
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            reply = await upstream.send(request)
            body = await read_reply(reply.body, plan.limits.reply_bytes)
    except TimeoutError:
        raise UpstreamError(f"No answer came in {TIMEOUT_SECONDS} seconds.", "upstream_timeout") from None
    if not 200 <= reply.status < 300:
        raise UpstreamError(f"The upstream answered with status {reply.status}.", "reask_failed")
    try:
        return parse(body)
    except InputError:
        raise UpstreamError("The upstream's reply is not JSON.", "reask_failed") from None


def _values_in(plan: Plan, reply: JsonBody, fields: Sequence[OpenField]) -> Values:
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
