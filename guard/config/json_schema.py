"""JSON Schemas of `proxy.yaml` and of a policy, for completion and checking in an editor."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from guard.config.proxy import ProxyFile
from guard.policy import Policy

_TEXT = {"type": "string"}
_WORD = {"type": ["string", "number"]}
_VARIABLE = {"type": "string", "pattern": r"\$\{\w+\}"}
# What each of the models' validators takes besides the full form, by its name.
_SHORTHANDS: dict[str, list[JsonSchemaValue]] = {
    "_bare_word_is_the_database": [_TEXT],
    "_checker": [{"enum": ["local", "off", "none", False]}, {"type": "string", "pattern": r"/|\$\{"}],
    "_listed": [],  # One item, which is added below.
    "_remedy": [{"enum": [None, "null"]}],
    "_switch": [{"const": False}],
    "_words": [_WORD, {"type": "array", "items": _WORD}],
    "share": [{"type": "string", "pattern": r"^\s*[0-9.]+\s*%?\s*$"}],
}


class _Generator(GenerateJsonSchema):
    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        name = getattr(schema["function"]["function"], "__name__", "")
        if name not in _SHORTHANDS:
            return full
        if name == "share":
            full |= {"minimum": 0, "maximum": 1}
        return {"anyOf": [full, *(_SHORTHANDS[name] or [full["items"]])]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        """Docstrings are for the code's readers, and a section may be left empty."""
        model = super().model_schema(schema)
        name = schema["cls"].__name__.strip("_")
        section = model["anyOf"][0] if "anyOf" in model else model
        section["type"] = ["object", "null"]
        section["additionalProperties"] = model.pop("additionalProperties", True)
        for key in ("title", "description"):
            model.pop(key, None)
        for setting in section["properties"].values():
            if setting.get("type") == "object":
                setting["type"] = ["object", "null"]
            if name == "FieldPolicy" or isinstance(setting.get("default"), dict | list | None):
                setting.pop("default", None)  # A field inherits what it does not set.
        return model

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).lstrip("_")


def policy_schema() -> dict[str, Any]:
    schema = _schema(Policy, "guard policy")
    for key in ("fields", "status_fields"):
        schema["properties"][key]["propertyNames"] = {"pattern": "^/"}
    _allow_variables(schema["$defs"]["CheckerPolicy"])
    return schema


def proxy_schema() -> dict[str, Any]:
    schema = _schema(ProxyFile, "guard proxy.yaml")
    for section in (schema, *schema["$defs"].values()):
        _allow_variables(section)
    return schema


def _schema(model: type[BaseModel], title: str) -> dict[str, Any]:
    schema = model.model_json_schema(schema_generator=_Generator)
    if schema.pop("$ref", None):  # A policy holds policies, under `calls`.
        schema |= schema["$defs"][model.__name__]
    return {"$schema": _Generator.schema_dialect, "title": title, **schema}


def _allow_variables(section: JsonSchemaValue) -> None:
    """`${NAME}` may stand for a number or a choice, and a number for a key."""
    for setting in _settings(section):
        if setting.get("type") in ("number", "integer") or "enum" in setting:
            full = {key: setting.pop(key) for key in list(setting) if key not in ("description", "default")}
            setting["anyOf"] = [full, _VARIABLE]
    if key := section.get("properties", {}).get("api_key"):
        key["anyOf"].append({"type": "number"})


def _settings(section: JsonSchemaValue) -> Iterator[JsonSchemaValue]:
    for form in section.get("anyOf", [section]):
        yield from form.get("properties", {}).values()
