"""Reads and amends a Messages request."""

from collections.abc import Mapping
from typing import Any

from guard.dialects import Ask, Schema, Shape
from guard.dialects.asking import Tool, extended, make_ask
from guard.dialects.document import (
    JsonBody,
    becomes,
    changed,
    dump,
    encode,
    mapping,
    objects,
    value_at,
    with_key,
)
from guard.dialects.formats import declared_shape
from guard.dialects.messages.source import prompts, tool_choice
from guard.dialects.models import ANTHROPIC_UNIONS
from guard.pointer import Path

_FORMATS = (("output_config", "format", "schema"), ("output_format", "schema"))  # The second is the beta's.


def ask(request: JsonBody) -> Ask:
    body = request.value
    shapes = (Shape(schema, path) for path in _FORMATS if (schema := mapping(value_at(body, path))))
    tools = [Tool(("tools", position, "input_schema"), tool) for position, tool in objects(body.get("tools"))]
    text = next(shapes, None) or declared_shape(body)
    return make_ask(text, tools, tool_choice(body), prompts(body), ANTHROPIC_UNIONS)


def amend(request: JsonBody, instruction: str | None, schemas: Mapping[Path, Schema]) -> bytes:
    changes = {path: becomes(dump(schema)) for path, schema in schemas.items()}
    if instruction and (change := extended(request.value.get("system"), instruction, "text")):
        return encode(changed(request.text, {**changes, ("system",): change}))
    text = changed(request.text, changes)
    return encode(with_key(text, "system", dump(instruction)) if instruction else text)


def follow_up(request: JsonBody, question: str, tool: str | None) -> bytes:
    body: dict[str, Any] = {key: value for key, value in request.value.items() if key != "stream"}
    body["messages"] = [*body["messages"], {"role": "user", "content": question}]
    if body.get("tools"):
        body["tool_choice"] = {"type": "tool", "name": tool} if tool else {"type": "none"}
    return encode(dump(body))
