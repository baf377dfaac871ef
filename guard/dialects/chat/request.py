"""Reads and amends a Chat Completions request."""

from collections.abc import Mapping
from typing import Any

from guard.dialects import Ask, Schema
from guard.dialects.asking import (
    Tool,
    extended_system_message,
    make_ask,
    openai_choice,
    unseen_results,
)
from guard.dialects.beyond import beyond_message, beyond_request
from guard.dialects.document import JsonBody, becomes, dump, encode, mapping, objects, rewrite
from guard.dialects.formats import declared_shape
from guard.dialects.models import union_limit
from guard.pointer import Path
from guard.source.turns import Turn, chat_turns

_OF_THE_FIRST_ANSWER = ("stream", "stream_options", "n", "prediction")


def ask(request: JsonBody) -> Ask:
    body = request.value
    tools = [
        Tool(("tools", position, "function", "parameters"), _tool_fields(tool))
        for position, tool in objects(body.get("tools"))
    ]
    tools += [Tool(("functions", at, "parameters"), each) for at, each in objects(body.get("functions"))]
    return make_ask(
        declared_shape(body),
        tools,
        openai_choice(body.get("tool_choice") or body.get("function_call")),
        [message for _, message in objects(body.get("messages"))],
        union_limit(body.get("model")),
    )


def turns(request: JsonBody, ask: Ask) -> list[Turn]:
    body = request.value
    messages = body.get("messages")
    if not isinstance(messages, list):
        return []
    # A malformed message is the upstream's to refuse. An empty stand-in keeps the others' numbers.
    found = chat_turns(
        [{"role": "user", "content": "", **mapping(each)} for each in messages], ask.output_tools
    )
    found += [turn for number, each in objects(messages) for turn in beyond_message(each, number)]
    found += beyond_request(body)
    # Gemini's own tools have no type, only a key.
    kinds = [
        tool.get("type") or next(iter(tool), "function")
        for _, tool in objects(body.get("tools"))
        if "function" not in tool or "type" in tool
    ]
    return found + [unseen_results(kind) for kind in kinds if kind not in ("function", "custom")]


def amend(request: JsonBody, instruction: str | None, schemas: Mapping[Path, Schema]) -> bytes:
    changes = {path: becomes(dump(schema)) for path, schema in schemas.items()}
    if instruction and objects(request.value.get("messages")):
        system = dump({"role": "system", "content": instruction})
        joined = extended_system_message(request.value, "messages", instruction, "text")
        changes |= joined or {("messages", 0): lambda old: f"{system},{old}"}
    return encode(rewrite(request, changes))


def follow_up(request: JsonBody, question: str, tool: str | None) -> bytes:
    body = {key: value for key, value in request.value.items() if key not in _OF_THE_FIRST_ANSWER}
    body["messages"] = [*body["messages"], {"role": "user", "content": question}]
    if body.get("tools"):
        body["tool_choice"] = {"type": "function", "function": {"name": tool}} if tool else "none"
    elif body.get("functions"):
        body["function_call"] = {"name": tool} if tool else "none"
    return encode(dump(body))


def _tool_fields(tool: dict[str, Any]) -> dict[str, Any]:
    custom = mapping(tool.get("custom"))
    return {**custom, "type": "custom"} if custom else mapping(tool.get("function"))
