"""What guard sent on one turn, it sends again on the next."""

import asyncio
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guard import Policy
from guard.dialects.document import parse
from guard.exchange import dialect_for
from guard.exchange.amending import amend
from guard.exchange.instruction import INCOMPLETE, is_instructed
from guard.exchange.plan import make_plan
from tests.dialects.apis import Chat, Messages, Responses
from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, TRUE
from tests.support.server import server_with_policies

EXTRACT = f"Extract the product as JSON.\n\n{PAGE}"
CUT = f"{PAGE}\n[412 lines truncated]"
USERS = [EXTRACT, PAGE, CUT, "Thanks!", "Hi, how are you?", "Invent a product for my shop."]
THINKERS = [
    {"model": "claude-sonnet-5-5"},
    {"model": "house", "thinking": {"type": "adaptive"}},
    {"model": "anthropic/claude-opus-4.1", "reasoning_effort": "low"},
]
BILL = "Harbor desk lamp\nPrice: $49.90\nSKU: HL-2210"


def user(text):
    return [{"role": "assistant", "content": "Done."}, {"role": "user", "content": text}]


def tool_result(api, text):
    if api is Responses:
        call = {"type": "function_call", "call_id": "c", "name": "read", "arguments": "{}"}
        return [call, {"type": "function_call_output", "call_id": "c", "output": text}]
    if api is Messages:
        call = {"type": "tool_use", "id": "c", "name": "read", "input": {}}
        result = {"type": "tool_result", "tool_use_id": "c", "content": text}
        return [{"role": "assistant", "content": [call]}, {"role": "user", "content": [result]}]
    call = {"id": "c", "type": "function", "function": {"name": "read", "arguments": "{}"}}
    return [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c", "content": text},
    ]


def grown(request, more):
    key = "input" if "input" in request else "messages"
    return {**request, key: [*request[key], *more]}


def assert_repeats(earlier, later):
    key = "input" if "input" in earlier else "messages"
    assert later[key][: len(earlier[key])] == earlier[key]
    for key in ("system", "instructions", "tools"):
        assert later.get(key) == earlier.get(key)


def sent_for(api, request, policy):
    plan = make_plan(dialect_for(api.path), parse(json.dumps(request).encode()), policy)
    body = plan and asyncio.run(amend(plan)).body
    return json.loads(body) if body else request


@settings(max_examples=300, deadline=None)
@given(st.data())
def test_a_growing_conversation_keeps_its_prefix(data):
    def one_of(*options):
        return data.draw(st.sampled_from(options))

    api, form = one_of(Chat, Responses, Messages), one_of(None, "schema", "tool")
    thinking = one_of({}, {}, *THINKERS)
    policy = Policy(
        widen_schema=one_of(False, True), free_text=one_of("off", "flag"), instruction=one_of(True, "Copy.")
    )
    opening = {"user": one_of(*USERS), "system": one_of(None, "Help.", "Extract the product."), **thinking}
    more, earlier = [], None
    for _ in range(4):
        request = api.request(one_of(None, "schema") if thinking else form, REQUIRED_SKU, **opening)
        if thinking and form == "tool":
            request["tools"] = api.request("tool", REQUIRED_SKU)["tools"]
            request |= one_of({}, {"tool_choice": api.request("tool")["tool_choice"]})
        sent = sent_for(api, grown(request, more), policy)
        if earlier:
            assert_repeats(earlier, sent)
        text, earlier = one_of(*USERS), sent
        more += one_of(user(text), tool_result(api, text), [*user(text), {"role": "system", "content": text}])


@pytest.mark.parametrize(
    ("form", "first", "then", "is_told"),
    [
        (None, EXTRACT, "Thanks!", True),
        (None, "Hi, how are you?", EXTRACT, False),
        ("schema", "Invent a product for my shop.", EXTRACT, False),
        ("schema", EXTRACT, CUT, True),
        ("tool", EXTRACT, CUT, True),
    ],
    ids=["thanks", "chat first", "another task first", "a later gap", "a later gap for a tool"],
)
def test_the_opening_decides(host, api, stream, form, first, then, is_told):
    request = api.request(form, user=first)
    one = host.trip(api, request, stream, "Done.").sent
    two = host.trip(
        api, grown(request, tool_result(api, then) if then == CUT else user(then)), stream, "Done."
    )
    assert_repeats(one, two.sent)
    assert (is_instructed(json.dumps(one)), b"guard_rejected" in two.received) == (is_told, False)
    assert (INCOMPLETE in json.dumps(two.sent)) == (form == "schema" and then == CUT)


@pytest.mark.parametrize("thinking", THINKERS, ids=lambda each: each["model"])
def test_for_a_model_that_thinks_a_schema_may_come_and_go(host, api, stream, thinking):
    chat = api.request(None, user="Hi, how are you?", **thinking)
    extraction = grown(api.request(user="Hi, how are you?", **thinking), user(EXTRACT))
    thanks = grown(chat, [*user(EXTRACT), *user("Thanks!")])
    one = host.trip(api, chat, stream, "Well.")
    two = host.trip(api, extraction, stream, INVENTED)
    three = host.trip(api, thanks, stream, "You are welcome.")
    assert_repeats(one.sent, two.sent)
    assert_repeats(two.sent, three.sent)
    assert is_instructed(json.dumps(two.sent))
    assert two.field("/sku")["action"] == "nullified"


@pytest.fixture(scope="module")
def reasking(running_upstream, tmp_path_factory):
    policies = {"again": {"reask": True}}
    with server_with_policies(tmp_path_factory.mktemp("again"), running_upstream, policies) as running:
        yield running


@pytest.mark.parametrize("model", ["claude-sonnet-5-5", "house"])
def test_a_reask_forces_no_tool_that_the_app_did_not(reasking, upstream, api, stream, model):
    kept = {"store": False, "service_tier": "flex", "cache_control": {"type": "ephemeral"}}
    system = "Return only the tool call and no additional text."
    request = api.request("tool", user=BILL, system=system, model=model, stream=stream, **kept)
    del request["tool_choice"]
    upstream.say(calls=[("product", TRUE)])
    upstream.say({"sku": "HL-2210"})
    assert b'"reasked":true' in reasking.send(request, f"/again/v1{api.path}").body
    first, second = (each.json for each in upstream.seen)
    assert_repeats(first, second)
    assert second["tool_choice"] in ("none", {"type": "none"})
    assert kept.items() <= first.items() and kept.items() <= second.items()
