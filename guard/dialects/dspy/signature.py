"""Derives a JSON Schema from the list of output fields and the template in DSPy's system prompt."""

import ast
import re
from dataclasses import dataclass
from typing import Any, Literal

from guard.conversation.templates import DSPY_END, is_dspy_prompt
from guard.dialects import Schema
from guard.dialects.document import mapping
from guard.dialects.dspy.elements import UNTYPED, Element, elements
from guard.dialects.dspy.markers import COMPLETED
from guard.dialects.dspy.slots import python_expression
from guard.errors import InputError
from guard.jsontext import parse_json

_OUTPUTS = "\nYour output fields are:\n"
_TAG_TEMPLATE = "\nOutput format (replace placeholders):\n"
_OTHER_TEMPLATE = "\nAll interactions will be structured in the following way"
_JSON_TEMPLATE = "\nOutputs will be a JSON object with the following fields.\n"
_NULL_RULE = "For null, self-close the field's own tag."
_REMINDER_LENGTH = 300
_FIELD = re.compile(r"^\d++\. `(\w++)` \((.*?)\):", re.MULTILINE)
_NOTE = re.compile(r"^\{(\w++)\} ++# note: the value you produce (.*)", re.MULTILINE)
_SCALARS = {"str": "string", "int": "integer", "float": "number", "bool": "boolean", "NoneType": "null"}
_THOUGHTS = ("reasoning", "next_thought")
_PLAN = "A short plan for solving the task."  # ChainOfThought's reasoning, sent under the name `plan`.


@dataclass(frozen=True, slots=True)
class Signature:
    notation: Literal["tags", "markers", "json"]
    schema: Schema
    allows_null: bool  # Somewhere: for tags, the prompt does not say where in a nested model.
    is_action: bool  # The answer is an agent's next tool call.

    @property
    def is_all_text(self) -> bool:
        return all(each.get("type") == "string" for each in self.schema["properties"].values())


def read_signature(system_prompt: str, last_prompt: str) -> Signature | None:
    """The fields that a DSPy prompt declares. None unless one of its three adapters wrote the prompt."""
    if not is_dspy_prompt(system_prompt):
        return None
    outputs = system_prompt.partition(DSPY_END)[0].partition(_OUTPUTS)[2]
    listing, in_tags, template = outputs.partition(_TAG_TEMPLATE)
    if not in_tags:
        listing, _, template = outputs.partition(_OTHER_TEMPLATE)
    is_json = _JSON_TEMPLATE in template
    if not _FIELD.match(listing) or not (in_tags or is_json or COMPLETED in template):
        return None
    try:
        if is_json:
            template = "\n".join(
                map(str, mapping(parse_json(template.partition(_JSON_TEMPLATE)[2])).values())
            )
        schema = _schema(listing, template, elements(template, 0, {}) if in_tags else [])
    except InputError:
        return None
    return Signature(
        "tags" if in_tags else "json" if is_json else "markers",
        schema,
        allows_null=_NULL_RULE in last_prompt[-_REMINDER_LENGTH:],
        is_action="next_tool_args" in schema["properties"] or "(ToolCalls):" in listing,
    )


def _schema(listing: str, template: str, shown: list[Element]) -> Schema:
    notes = dict(_NOTE.findall(template))
    examples = {element.name: element for element in shown}
    properties: Schema = {}
    definitions: Schema = {}
    parts = _FIELD.split(listing)[1:]
    for name, annotation, description in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        note = notes.get(name, "")
        if note.startswith("must adhere to the JSON schema: "):
            # Each field brings its own definitions, and their names may clash.
            field = mapping(parse_json(note.partition(": ")[2].replace('"#/$defs/', f'"#/$defs/{name}.')))
            definitions |= {f"{name}.{key}": each for key, each in mapping(field.pop("$defs", {})).items()}
        elif note.startswith("must be one of: "):
            field = _one_of(note)
        else:
            field = _annotated(python_expression(annotation), examples.get(name))
        if description.strip():
            field["description"] = description.strip()
        if name in _THOUGHTS or _PLAN in description:
            field["readOnly"] = True
        properties[name] = field
    return {"type": "object", "properties": properties, "required": [*properties], "$defs": definitions}


def _annotated(annotation: ast.expr | None, example: Element | None) -> Schema:
    """What a type such as `list[Line]` says, and the template's example for what it leaves out."""
    arguments: list[ast.expr] = []
    if isinstance(annotation, ast.Subscript):
        inside = annotation.slice
        annotation, arguments = annotation.value, inside.elts if isinstance(inside, ast.Tuple) else [inside]
    name = annotation.id if isinstance(annotation, ast.Name) else ""
    first = example.children[0] if example and example.children else None
    if name in _SCALARS:
        return {"type": _SCALARS[name]}
    if name == "Code" or name.startswith("Code_"):
        return {"type": "string", "readOnly": True}
    if name == "Literal" and arguments and all(isinstance(each, ast.Constant) for each in arguments):
        options = [each.value for each in arguments if isinstance(each, ast.Constant)]
        if all(isinstance(each, str | int | None) for each in options):
            return {"enum": options}
    if name == "list" and arguments:
        return {"type": "array", "items": _annotated(arguments[0], first)}
    if name == "dict" and arguments:
        return {"type": "object", "additionalProperties": _annotated(arguments[-1], first)}
    if name == "Union" and arguments:
        return _union([_annotated(each, example) for each in arguments])
    return _shown(example)


def _union(branches: list[Schema]) -> Schema:
    others = [each for each in branches if each != {"type": "null"}]
    if len(others) == 1:
        return or_null(others[0])
    if all(each.keys() == {"type"} and isinstance(each["type"], str) for each in branches):
        return {"type": list(dict.fromkeys(each["type"] for each in branches))}
    return {"type": UNTYPED}


def or_null(schema: Schema) -> Schema:
    if "enum" in schema:
        return {**schema, "enum": [*schema["enum"], None]}
    types: Any = schema["type"]
    return {**schema, "type": list(dict.fromkeys([*([types] if isinstance(types, str) else types), "null"]))}


def _shown(example: Element | None) -> Schema:
    if example is None or not example.children:
        text = example.text or "" if example else ""
        if text.startswith("one of: "):
            return _one_of(text)
        return {"type": UNTYPED} if text in ("...", "") or text.startswith("{") else {"enum": [text]}
    names = [child.name for child in example.children]
    shapes = [_shown(child) for child in example.children]
    if names == ["item"]:
        return {"type": "array", "items": shapes[0]}
    if set(names) == {"item"}:
        return {"type": "array", "prefixItems": shapes}
    if names == ["example key"]:
        return {"type": "object", "additionalProperties": shapes[0]}
    return {"type": "object", "properties": dict(zip(names, shapes, strict=True)), "required": names}


def _one_of(text: str) -> Schema:
    return {"enum": text.partition("one of: ")[2].split("; ")}
