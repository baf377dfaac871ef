"""Reads and amends a Responses request."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from guard.dialects import Ask, Schema, Shape
from guard.dialects.asking import (
    Tool,
    extended,
    extended_system_message,
    make_ask,
    openai_choice,
)
from guard.dialects.document import (
    JsonBody,
    becomes,
    changed,
    dump,
    encode,
    mapping,
    objects,
    string,
    with_key,
)
from guard.dialects.formats import declared_shape
from guard.dialects.models import union_limit
from guard.pointer import Path

# A follow-up must not join the app's stored conversation.
_OF_THE_FIRST_ANSWER = ("stream", "stream_options", "background", "conversation")


def items_of(body: dict[str, Any]) -> list[Any]:
    given = body.get("input")
    if isinstance(given, str):
        return [{"role": "user", "content": given}]
    return given if isinstance(given, list) else []


def tools_of(body: dict[str, Any]) -> list[Tool]:
    """Those of the request, and those that its items add."""
    holders: list[tuple[Path, dict[str, Any]]] = [((), body)]
    holders += [
        (("input", position), item)
        for position, item in objects(body.get("input"))
        if item.get("type") in ("additional_tools", "tool_search_output")
    ]
    return [
        Tool((*path, "tools", position, "parameters"), tool)
        for path, holder in holders
        for position, tool in objects(holder.get("tools"))
    ]


def ask(request: JsonBody) -> Ask:
    body = request.value
    form = mapping(mapping(body.get("text")).get("format"))
    text = None
    if form.get("type") in ("json_schema", "json_object"):
        text = Shape(mapping(form.get("schema")) or None, ("text", "format", "schema"))
    if not (text and text.schema):
        text = declared_shape(body) or text
    messages = [{"role": "system", "content": body["instructions"]}] if body.get("instructions") else []
    messages += [item for _, item in objects(items_of(body))]
    found = make_ask(
        text, tools_of(body), openai_choice(body.get("tool_choice")), messages, union_limit(body.get("model"))
    )
    return replace(found, is_background=body.get("background") is True)


def amend(request: JsonBody, instruction: str | None, schemas: Mapping[Path, Schema]) -> bytes:
    text = changed(request.text, {path: becomes(dump(schema)) for path, schema in schemas.items()})
    return encode(_instructed(text, request.value, instruction) if instruction else text)


def follow_up(request: JsonBody, question: str, tool: str | None) -> bytes:
    body = {key: value for key, value in request.value.items() if key not in _OF_THE_FIRST_ANSWER}
    body["input"] = [*items_of(body), {"role": "user", "content": question}]
    if tools_of(body):
        body["tool_choice"] = {"type": "function", "name": tool} if tool else "none"
    return encode(dump(body))


def _instructed(text: str, body: dict[str, Any], instruction: str) -> str:
    own = body.get("instructions")
    if string(own) and (change := extended(own, instruction, "input_text")):
        return changed(text, {("instructions",): change})
    if changes := extended_system_message(body, "input", instruction, "input_text"):
        return changed(text, changes)
    if own or body.get("prompt"):  # `instructions` could displace those of a stored prompt.
        return with_key(text, "input", dump([{"role": "developer", "content": instruction}, *items_of(body)]))
    return with_key(text, "instructions", dump(instruction))
