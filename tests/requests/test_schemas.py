"""Schemas in other dialects or with mistakes, and what widening does to them."""

import json

import jsonschema_rs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import guard
from guard.dialects.document import parse
from guard.dialects.models import union_limit
from guard.exchange import dialect_for
from guard.schema import widen
from guard.schema.abstention import widen_within
from tests.dialects.apis import Chat, Responses
from tests.support.lamp import INVENTED, PAGE, SCHEMA, TRUE

TEXT = {"type": "string"}
KEYWORDS = (
    "type enum const required properties items prefixItems anyOf oneOf allOf $ref $defs nullable minItems"
)
ANY_JSON = st.recursive(
    st.sampled_from([None, True, False, 1, "", "string", "STRING", "#", "#/nowhere", "a.json"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYWORDS.split()), inner, max_size=3)
    ),
    max_leaves=6,
)


def with_fields(**properties):
    return {**SCHEMA, "properties": {**SCHEMA["properties"], **properties}}


@pytest.mark.parametrize(
    "schema",
    [
        with_fields(sku={**TEXT, "nullable": True}),
        with_fields(sku={"allOf": [TEXT], "nullable": True}),
        with_fields(size={"type": "array", "items": [TEXT, {"$ref": "#/properties/size/items/0"}]}),
        with_fields(price={"type": "number", "minimum": 0, "exclusiveMinimum": True}),
        {**with_fields(sku={"type": "STRING", "nullable": True}), "type": "OBJECT", "minProperties": "1"},
        {**SCHEMA, "$schema": "https://schemas.example/ours"},
    ],
)
def test_other_dialects_are_read(schema):
    result = guard.check(PAGE, INVENTED, schema)
    assert (result.data, result.report.warnings) == (TRUE, [])


@settings(max_examples=300, deadline=None)
@given(ANY_JSON)
def test_whatever_one_field_declares_the_others_are_guarded(declared):
    schema = with_fields(other=declared)
    assert guard.check(PAGE, INVENTED, schema).data == TRUE
    assert widen(schema)["properties"]["sku"] == widen_within(schema, 4)[0]["properties"]["sku"]


def test_an_unread_field_is_rejected_under_strict():
    result = guard.check(PAGE, INVENTED, with_fields(sku={"type": "text"}), policy="strict")
    assert result.report.outcome == "rejected"


def test_widening_keeps_references_into_properties():
    address = {"type": "object", "properties": {"city": TEXT}}
    cities = {"type": "array", "items": {"$ref": "#/properties/home/properties/city"}}
    schema = {"properties": {"home": address, "work": {"$ref": "#/properties/home"}, "cities": cities}}
    widened = jsonschema_rs.validator_for(widen(schema))
    assert widened.is_valid({"home": None, "work": {"city": None}, "cities": ["Leeds"]})
    assert not any(map(widened.is_valid, [{"cities": [None]}, {"cities": [3]}, {"work": "Leeds"}]))


@pytest.mark.parametrize(
    ("model", "most"), [("house", 16), ("claude-gpt", 16), ("gpt-4o", None), ("o3", None)]
)
def test_an_alias_may_be_claude(model, most):
    assert union_limit(model) == most


@pytest.mark.parametrize("api", [Chat, Responses])
@pytest.mark.parametrize(("description", "outputs"), [("The product, as JSON.", ["put"]), ("A query.", [])])
def test_a_forced_custom_tool_is_an_output_if_it_takes_json(api, description, outputs):
    fields = {"name": "put", "description": description}
    tool = {"type": "custom", **({"custom": fields} if api is Chat else fields)}
    request = api.request(None, tools=[tool], tool_choice=tool)
    ask = dialect_for(api.path).ask(parse(json.dumps(request).encode()))
    assert ([*ask.tools], ask.output_tools) == (["put"], outputs)
