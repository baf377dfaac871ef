"""Reads and amends a Chat Completions request."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from guard.dialects import Ask, Schema, Shape
from guard.dialects.asking import (
    Tool,
    extended_system_message,
    make_ask,
    openai_choice,
    union_limit,
    unseen,
    unseen_results,
)
from guard.dialects.document import Document, becomes, dump, encode, mapping, objects, parse, rewrite
from guard.errors import InputError
from guard.pointer import Path
from guard.source.turns import Turn, chat_turns

_SEARCHES = {
    "web_search_options": "the results of the provider's web search",
    "data_sources": "the documents that `data_sources` names",
}
_OF_THE_FIRST_ANSWER = ("stream", "stream_options", "n", "prediction")


def ask(request: Document) -> Ask:
    body = request.value
    tools = [
        Tool(("tools", position, "function", "parameters"), mapping(tool.get("function")))
        for position, tool in objects(body.get("tools"))
    ]
    tools += [Tool(("functions", at, "parameters"), each) for at, each in objects(body.get("functions"))]
    return make_ask(
        _text_shape(mapping(body.get("response_format"))) or _servers_shape(body),
        tools,
        openai_choice(body.get("tool_choice") or body.get("function_call")),
        [message for _, message in objects(body.get("messages"))],
        union_limit(body.get("model")),
    )


def turns(request: Document, ask: Ask) -> list[Turn]:
    body = request.value
    messages = body.get("messages")
    if not isinstance(messages, list):
        return []
    # A malformed message is the upstream's to refuse. An empty stand-in keeps the others' numbers.
    found = chat_turns(
        [{"role": "user", "content": "", **mapping(each)} for each in messages], ask.output_tools
    )
    found += [unseen(thing) for key, thing in _SEARCHES.items() if body.get(key) not in (None, [])]
    kinds = [tool.get("type", "function") for _, tool in objects(body.get("tools"))]
    return found + [unseen_results(kind) for kind in kinds if kind not in ("function", "custom")]


def amend(request: Document, instruction: str | None, schemas: Mapping[Path, Schema]) -> bytes:
    changes = {path: becomes(dump(schema)) for path, schema in schemas.items()}
    if instruction and objects(request.value.get("messages")):
        system = dump({"role": "system", "content": instruction})
        joined = extended_system_message(request.value, "messages", instruction, "text")
        changes |= joined or {("messages", 0): lambda old: f"{system},{old}"}
    return encode(rewrite(request, changes))


def follow_up(request: Document, question: str, tool: str | None) -> bytes:
    body = {key: value for key, value in request.value.items() if key not in _OF_THE_FIRST_ANSWER}
    body["messages"] = [*body["messages"], {"role": "user", "content": question}]
    if body.get("tools"):
        body["tool_choice"] = {"type": "function", "function": {"name": tool}} if tool else "none"
    elif body.get("functions"):
        body["function_call"] = {"name": tool} if tool else "none"
    return encode(dump(body))


def _text_shape(response_format: dict[str, Any]) -> Shape | None:
    if response_format.get("type") not in ("json_schema", "json_object"):
        return None
    if schema := mapping(mapping(response_format.get("json_schema")).get("schema")):
        return Shape(schema, ("response_format", "json_schema", "schema"))
    # llama.cpp and others take the schema one level up.
    return Shape(mapping(response_format.get("schema")) or None, ("response_format", "schema"))


def _servers_shape(body: dict[str, Any]) -> Shape | None:
    """vLLM and llama.cpp also take a schema under keys of their own."""
    structured = mapping(body.get("structured_outputs"))
    for path, schema in (
        (("structured_outputs", "json"), structured.get("json")),
        (("guided_json",), body.get("guided_json")),
        (("json_schema",), body.get("json_schema")),
    ):
        if isinstance(schema, str):  # With no path, it is checked against but never widened.
            with suppress(InputError):
                return Shape(parse(encode(schema)).value)
        elif mapping(schema):
            return Shape(schema, path)
    return Shape(None) if structured.get("json_object") else None
