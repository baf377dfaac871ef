"""What guard does not know makes it careful."""

import json

import pytest

from tests.dialects.apis import Chat, Messages, Responses
from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, SCHEMA

OTHER_WAYS = [
    {"thread": {"type": "continue", "previous_message_id": "msg_0"}},
    {"plugins": [{"id": "web"}]},
    {"documents": [{"title": "Stock", "text": "SKU ZX-99817"}]},
    {"search_settings": {}},
    {"enable_search": True},
    {"cached_content": "cachedContents/4"},
    {"extra_body": {"google": {"cached_content": "cachedContents/4"}}},
    {"chat_template_kwargs": {"documents": ["SKU ZX-99817"]}},
    {"never_heard_of": "kb_7"},
    {"model": "openai/gpt-4o:online"},
    {"model": "gpt-4o-search-preview"},
    {"models": ["perplexity/sonar"]},
]
SETTINGS = [
    {"store": False, "service_tier": "flex", "include": ["x"], "cache_control": {"type": "ephemeral"}},
    {"never_heard_of": 0.3, "nor_this": False, "documents": [], "plugins": None},
    {"chat_template_kwargs": {"enable_thinking": True}, "provider": {"sort": "price"}},
    {"thread": {"type": "create"}},
    {"model": "NousResearch/Hermes-3"},
]
WITH_JSON_OBJECT = {"response_format": {"type": "json_object"}}
TAG = {"begin": "</think>", "end": "END"}
SCHEMA_PLACES = [
    {"response_format": {"type": "json_object", "response_schema": REQUIRED_SKU}},
    {**WITH_JSON_OBJECT, "guided_json": REQUIRED_SKU},
    {**WITH_JSON_OBJECT, "structured_outputs": {"json": json.dumps(REQUIRED_SKU)}},
    {"nvext": {"guided_json": REQUIRED_SKU}},
    {**WITH_JSON_OBJECT, "extra_body": {"guided_json": REQUIRED_SKU}},
    {"response_format": {"type": "structural_tag", "structures": [{**TAG, "schema": REQUIRED_SKU}]}},
    {"structured_outputs": {"structural_tag": json.dumps({"format": {"json_schema": REQUIRED_SKU}})}},
]


def test_a_key_that_may_carry_a_source_leaves_values_alone(host, api, stream):
    for options in OTHER_WAYS:
        trip = host.trip(api, api.request(**options), stream, INVENTED)
        assert (trip.field("/sku")["verdict"], trip.warnings) == ("unchecked", ["source_not_visible"]), (
            options
        )


def test_a_setting_is_passed_on_and_hides_nothing(host, api, stream):
    for options in SETTINGS:
        trip = host.trip(api, api.request(**options), stream, INVENTED)
        assert (trip.field("/sku")["action"], trip.warnings) == ("nullified", []), options
        assert options.items() <= trip.sent.items()


@pytest.mark.parametrize(
    "options",
    [
        {"tools": [{"google_search": {}}]},
        {"messages": [{"role": "user", "content": PAGE, "images": ["aGk="]}]},
    ],
)
def test_a_message_or_a_tool_may_carry_one(host, stream, options):
    trip = host.trip(Chat, {**Chat.request(), **options}, stream, INVENTED)
    assert trip.field("/sku")["verdict"] == "unchecked"


def test_a_schema_is_found_wherever_it_stands(host, api, stream):
    for options in SCHEMA_PLACES:
        trip = host.trip(api, api.request(None, **options), stream, INVENTED)
        warnings = [each for each in trip.warnings if each != "reask_failed"]  # There is no second answer.
        assert (trip.field("/sku")["action"], warnings) == ("flagged", ["required_field_kept"]), options


def test_a_tagged_tool_call_is_an_action(host, stream):
    structures = [{"begin": "<function=order>", "schema": SCHEMA, "end": "</function>"}]
    request = Chat.request(None, response_format={"type": "structural_tag", "structures": structures})
    trip = host.trip(Chat, request, stream, f"<function=order>{json.dumps(INVENTED)}</function>")
    assert (trip.field("/sku")["action"], trip.sent["messages"]) == ("flagged", request["messages"])


def test_a_keyword_that_cannot_be_read_affects_its_field_alone(host, api, stream):
    properties = {**SCHEMA["properties"], "code": {"$ref": "codes.json"}}
    request = api.request(schema={**SCHEMA, "properties": properties})
    trip = host.trip(api, request, stream, {**INVENTED, "code": "PO-77310"})
    assert [trip.field(path)["action"] for path in ("/sku", "/code")] == ["nullified", "flagged"]
    assert trip.warnings == ["schema_not_understood"]


@pytest.mark.parametrize(
    ("system", "action"),
    [("Return only the tool call and no additional text.", "nullified"), ("Help.", "flagged")],
)
def test_a_tool_that_is_forced_in_words_holds_the_output(host, api, stream, system, action):
    request = api.request("tool", system=system, thinking={"type": "adaptive"})
    request["tool_choice"] = {"type": "auto"} if api is Messages else "auto"
    assert host.trip(api, request, stream, calls=[("product", INVENTED)]).field("/sku")["action"] == action


def test_a_tool_that_an_item_adds_is_checked(host, stream):
    request = Responses.request("tool")
    request["input"].insert(
        0, {"type": "additional_tools", "role": "developer", "tools": request.pop("tools")}
    )
    trip = host.trip(Responses, request, stream, calls=[("product", INVENTED)])
    assert trip.field("/sku")["action"] == "nullified"
