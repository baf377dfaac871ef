"""Finds the output schema among the keys that OpenAI-compatible servers take it under."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from guard.dialects import Schema, Shape
from guard.dialects.document import encode, mapping, parse, string, value_at
from guard.errors import InputError
from guard.pointer import Path

_SCHEMAS: tuple[Path, ...] = (
    ("response_format", "json_schema", "schema"),
    ("response_format", "schema"),  # llama.cpp
    ("response_format", "response_schema"),  # LiteLLM, for Gemini
    ("structured_outputs", "json"),  # vLLM
    ("guided_json",),
    ("nvext", "guided_json"),  # NVIDIA NIM
    ("json_schema",),  # llama.cpp
)
_TAGS: tuple[Path, ...] = (
    ("response_format",),
    ("structured_outputs", "structural_tag"),
    ("structural_tag",),
)
_CALL_TAG = re.compile(r"function|tool|invoke", re.IGNORECASE)


def declared_shape(body: dict[str, Any]) -> Shape | None:
    """The format that a request declares for the answer's text.

    A schema counts before a bare request for JSON, wherever each stands.
    """
    holders: list[Path] = [(), ("extra_body",)] if "extra_body" in body else [()]
    shapes = [shape for holder in holders for shape in _shapes(mapping(value_at(body, holder)), holder)]
    return next((shape for shape in shapes if shape.schema), shapes[0] if shapes else None)


def _shapes(body: dict[str, Any], holder: Path) -> Iterator[Shape]:
    kind = mapping(body.get("response_format")).get("type")
    for path in _SCHEMAS:
        if path[0] in body and (path[0], kind) != ("response_format", "text"):
            given = value_at(body, path)
            if schema := _object(given):  # With no path, one given as text is never amended.
                yield Shape(schema, () if isinstance(given, str) else (*holder, *path))
    for path in _TAGS:
        if path[0] in body and (path[-1] == "structural_tag" or kind == "structural_tag"):
            yield from _tagged_shape(_object(value_at(body, path)))
    if kind in ("json_schema", "json_object") or value_at(body, ("structured_outputs", "json_object")):
        yield Shape(None)


def _object(given: Any) -> dict[str, Any]:
    if isinstance(given, str):
        with suppress(InputError):
            return parse(encode(given)).value
    return mapping(given)


def _tagged_shape(structural_tag: dict[str, Any]) -> Iterator[Shape]:
    """Tags that spell tool calls, or that offer a choice of schemas, are the steps of an agent."""
    tagged = list(_tagged_schemas(structural_tag, ""))
    if len(tagged) == 1:
        begin, schema = tagged[0]
        yield Shape(schema, is_action=_CALL_TAG.search(begin) is not None)
    elif tagged:
        yield Shape(None, is_action=True)


def _tagged_schemas(part: Any, begin: str) -> Iterator[tuple[str, Schema]]:
    if isinstance(part, list):
        for member in part:
            yield from _tagged_schemas(member, begin)
    elif isinstance(part, dict):
        begin = string(part.get("begin")) or begin
        if schema := mapping(part.get("schema") or part.get("json_schema")):
            yield begin, schema
        else:
            yield from _tagged_schemas(list(part.values()), begin)
