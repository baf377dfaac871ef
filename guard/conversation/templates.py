"""The parts of a prompt that show the shape of the answer: pasted JSON Schemas and output templates."""

import re
from collections.abc import Iterator
from typing import Any

from guard.conversation.marks import Mark
from guard.errors import InputError
from guard.jsontext import Found, json_spans, parse_json

_TYPES = ("object", "array", "string", "number", "integer", "boolean", "null")
_SHAPE_KEYWORDS = frozenset({"$ref", "anyOf", "oneOf", "allOf", "enum", "const"})
_ROOT_KEYWORDS = _SHAPE_KEYWORDS | {
    *("$schema", "$id", "$defs", "$comment", "definitions", "type", "title", "description", "examples"),
    *("properties", "required", "additionalProperties", "items"),
}
_WRAPPER_KEYS = ("json_schema", "schema", "function", "parameters", "input_schema")
_WRAPPER_EXTRAS = frozenset({"name", "description", "strict", "type"})

_CUE_LENGTH = 160
_ASKS = re.compile(r"\b(?:respon|repl[yi]|answer|return|output|produce|give|provide|extract|use\b|follow\b)")
_SHAPE_CUE = re.compile(
    r"(?:\b(?:this|following|output|response|answer|the|exact|json) (?:format|structure|shape|template|form)"
    r"(?: below| exactly)?|\blike(?: this| so)?|\bas follows|\be\.g\.|\bfor example)"
    r"[\s:,*]*+(?:```\w*+\s*+)?\Z"
)
_VALUE = re.compile(r"""[:\[]\s*+("[^"\n]*+"|'[^'\n]*+'|[^\s,{}\[\]][^,{}\[\]\n]*+)""")
_BLANK = re.compile(
    r"(?:|\.\.\.|…|0|0\.0+|null|none|true|false|yyyy.*|<.*>|.*\|.*"
    r"|(?:str|string|text|number|int|integer|float|bool|boolean|date)(?: or null| ?\(.*\))?)",
    re.IGNORECASE,
)

# DSPy writes its field list and template between these two, and repeats the template after the input.
_DSPY_START = "Your input fields are:"
DSPY_END = "In adhering to this structure, your objective is:"
_DSPY_REMINDERS = (
    "Output format (replace placeholders):",
    "Respond with the corresponding output fields",
    "Respond with a JSON object in the following order of fields",
)
_LANGCHAIN_LESSON = re.compile(
    r'As an example, for the schema \{"properties".{0,400}?is not well-formatted\.', re.S
)


def _has_type(node: dict[str, Any]) -> bool:
    types = node.get("type")
    return types in _TYPES or (isinstance(types, list) and bool(types) and all(t in _TYPES for t in types))


def _is_schema(value: Any) -> bool:
    """Whether a value is a JSON Schema, and not data that has a `properties` key, such as GeoJSON."""
    if not isinstance(value, dict):
        return False
    properties = value.get("properties")
    if not isinstance(properties, dict):
        refers = bool(value.keys() & _SHAPE_KEYWORDS) and bool(value.keys() & {"$defs", "definitions"})
        branches = value.get("anyOf") or value.get("oneOf")
        united = isinstance(branches, list) and any(map(_is_schema, branches))
        return refers or united or (value.get("type") == "array" and _is_schema(value.get("items")))
    if not all(isinstance(node, dict | bool) for node in properties.values()):
        return False
    typed = any(
        isinstance(node, dict) and (_has_type(node) or node.keys() & _SHAPE_KEYWORDS)
        for node in properties.values()
    )
    if value.get("type") == "object":
        return typed or value.keys() <= _ROOT_KEYWORDS
    return typed and value.keys() <= _ROOT_KEYWORDS


def unwrap_schema(value: Any) -> Any:
    """The schema in a pasted `response_format` or tool definition."""
    for key in _WRAPPER_KEYS:
        if isinstance(value, dict) and value.keys() - _WRAPPER_EXTRAS == {key}:
            value = value[key]
    return value


def schemas_in(text: str) -> Iterator[Found]:
    if '"properties"' not in text:
        return
    for start, end in json_spans(text):
        if text.find('"properties"', start, end) < 0:
            continue
        try:
            value = unwrap_schema(parse_json(text[start:end]))
        except InputError:
            continue
        if _is_schema(value):
            yield Found(start, end, value)


def is_blank_form(json_like: str) -> bool:
    """Whether every value only stands for one, as in `{"name": "...", "price": number}`."""
    values = [value.strip().strip("\"'") for value in _VALUE.findall(json_like)]
    return bool(values) and all(_BLANK.fullmatch(value[:200]) for value in values)


def template_marks(text: str) -> Iterator[Mark]:
    """JSON that follows words such as "answer in this format"."""
    if "{" not in text:
        return
    if "for the schema" in text and (lesson := _LANGCHAIN_LESSON.search(text)):
        yield Mark(*lesson.span(), "cut")
    previous_end = 0
    for start, end in json_spans(text):
        cue = text[max(previous_end, start - _CUE_LENGTH) : start].lower()
        previous_end = end
        if text[end - 1] in "]}" and _SHAPE_CUE.search(cue) and _ASKS.search(cue):
            # Real values in a template may be constants that the answer is meant to copy.
            yield Mark(start, end, "cut" if is_blank_form(text[start:end]) else "possible_example")


def is_dspy_prompt(text: str) -> bool:
    return text.startswith(_DSPY_START)


def dspy_marks(text: str) -> Iterator[Mark]:
    """DSPy's own words in one message of a request that it wrote."""
    if is_dspy_prompt(text):
        end = text.find(DSPY_END)
        yield Mark(0, len(text) if end < 0 else end + len(DSPY_END), "cut")
    elif (start := max(text.rfind(f"\n\n{reminder}") for reminder in _DSPY_REMINDERS)) >= 0:
        yield Mark(start, len(text), "cut")
