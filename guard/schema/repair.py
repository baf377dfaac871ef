"""Rewrites a schema of another dialect, or with a mistake, as JSON Schema 2020-12, in place."""

import re
from collections.abc import Iterator
from typing import Any

import jsonschema_rs

from guard.schema.node import UNREAD, Keywords, _follow

_MAPS = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
_LISTS = ("allOf", "anyOf", "oneOf", "prefixItems")
_SINGLES = (
    *("items", "additionalItems", "contains", "unevaluatedItems", "not", "if", "then", "else"),
    *("additionalProperties", "propertyNames", "unevaluatedProperties"),
)
_IN_PLACE = ("$ref", "allOf", "anyOf", "oneOf", "const")
_COUNTS = ("minItems", "maxItems", "minProperties", "maxProperties")
# No removal can break these, so nothing is lost when one cannot be read.
_HARMLESS = (
    *("title", "description", "examples", "deprecated", "readOnly", "writeOnly", "$comment", "$anchor"),
    *("format", "pattern", "minLength", "maxLength", "multipleOf"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
)
_TUPLE_ITEM = re.compile(r"/items(?=/\d)")


def spell_out_nullable(root: Any) -> None:
    """Rewrites OpenAPI's `nullable: true`, which means nothing to a validator, in place."""
    for schema in _subschemas(root):
        if schema.get("nullable") is not True:
            continue
        kinds = [kind] if isinstance(kind := schema.get("type"), str) else kind
        if isinstance(kinds, list) and "null" not in kinds:
            schema["type"] = [*kinds, "null"]
        if isinstance(options := schema.get("enum"), list) and None not in options:
            options.append(None)
        if applied := {keyword: schema.pop(keyword) for keyword in _IN_PLACE if keyword in schema}:
            schema["anyOf"] = [applied, {"type": "null"}]


def repair(root: Any) -> None:
    """Takes out the keywords that cannot be read, and marks their subschemas."""
    schemas = []
    for schema in _subschemas(root):
        _respell(schema)
        schemas.append(schema)
    for schema in schemas:
        for keyword in [each for each in schema if not _is_readable(each, schema[each], root)]:
            del schema[keyword]
            if keyword not in _HARMLESS:
                schema[UNREAD] = True


def _subschemas(root: Any) -> Iterator[Keywords]:
    """Each one once. What it holds is looked up after it has been given, so it may be changed."""
    pending, seen = [root], set()
    while pending:
        schema = pending.pop()
        if not isinstance(schema, dict) or id(schema) in seen:
            continue
        seen.add(id(schema))
        yield schema
        for keyword, held in schema.items():
            if keyword in _MAPS and isinstance(held, dict):
                pending += held.values()
            elif keyword in _LISTS or keyword in _SINGLES:
                pending += held if isinstance(held, list) else [held]
            elif keyword == "$ref" and isinstance(held, str):
                pending.append(_follow(held, root))


def _respell(schema: Keywords) -> None:
    for keyword in ("$schema", "$id"):
        schema.pop(keyword, None)
    kinds = [kind] if isinstance(kind := schema.get("type"), str) else kind
    if isinstance(kinds, list):  # Gemini writes types in capitals, and counts as text.
        schema["type"] = list(dict.fromkeys(str(each).lower() for each in kinds))
    for keyword in _COUNTS:
        if isinstance(count := schema.get(keyword), str) and count.isdecimal():
            schema[keyword] = int(count)
    if isinstance(schema.get("items"), list):  # A tuple of draft 7.
        schema["prefixItems"] = schema["items"] or [True]
        schema["items"] = schema.pop("additionalItems", True)
    if isinstance(reference := schema.get("$ref"), str):
        schema["$ref"] = _TUPLE_ITEM.sub("/prefixItems", reference)


def _is_readable(keyword: str, held: Any, root: Any) -> bool:
    """The subschemas that it holds answer for themselves."""
    if keyword == "$ref":
        return isinstance(held, str) and isinstance(_follow(held, root), dict)
    if keyword in ("$dynamicRef", "$recursiveRef"):
        return False
    if keyword == "pattern":
        return isinstance(held, str)
    if keyword in _MAPS and isinstance(held, dict):
        for name, member in held.items():
            if not isinstance(member, dict | bool):
                held[name] = {UNREAD: True}
        held = dict.fromkeys(held, True)
    elif keyword in _LISTS and isinstance(held, list):
        held = [True if isinstance(member, dict) else member for member in held]
    elif keyword in _SINGLES and isinstance(held, dict):
        held = True
    try:
        jsonschema_rs.validator_for({keyword: held}, retriever=refuse_retrieval)
    except (ValueError, jsonschema_rs.ReferencingError):
        return False
    return True


def refuse_retrieval(uri: str) -> Any:
    raise ValueError("guard follows only references inside the schema")
