"""Reads and amends a Messages request."""

from collections.abc import Mapping
from typing import Any

from guard.dialects import Ask, Schema, Shape
from guard.dialects.asking import ANTHROPIC_UNIONS, Tool, extended, make_ask
from guard.dialects.document import (
    Document,
    becomes,
    changed,
    dump,
    encode,
    mapping,
    objects,
    string,
    value_at,
    with_key,
)
from guard.dialects.messages.source import prompts, tool_choice
from guard.pointer import Path

_FORMATS = (("output_config", "format", "schema"), ("output_format", "schema"))  # The second is the beta's.


def ask(request: Document) -> Ask:
    body = request.value
    shapes = (Shape(schema, path) for path in _FORMATS if (schema := mapping(value_at(body, path))))
    tools = [Tool(("tools", position, "input_schema"), tool) for position, tool in objects(body.get("tools"))]
    return make_ask(next(shapes, None), tools, tool_choice(body), prompts(body), ANTHROPIC_UNIONS)


def amend(request: Document, instruction: str | None, schemas: Mapping[Path, Schema]) -> bytes:
    changes = {path: becomes(dump(schema)) for path, schema in schemas.items()}
    if instruction and (change := extended(request.value.get("system"), instruction, "text")):
        return encode(changed(request.text, {**changes, ("system",): change}))
    text = changed(request.text, changes)
    return encode(with_key(text, "system", dump(instruction)) if instruction else text)


def follow_up(request: Document, question: str, tool: str | None) -> bytes:
    body: dict[str, Any] = {key: value for key, value in request.value.items() if key != "stream"}
    body["messages"] = [*body["messages"], {"role": "user", "content": question}]
    is_thinking = string(value_at(body, ("thinking", "type"))) not in ("", "disabled")
    if body.get("tools") and not tool:
        body["tool_choice"] = {"type": "none"}
    elif body.get("tools") and not is_thinking:  # A model that thinks cannot be forced to call a tool.
        body["tool_choice"] = {"type": "tool", "name": tool}
    return encode(dump(body))
