"""A call that is not extraction is left alone, whatever the policy would do to an extraction."""

import json

import pytest

from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, TRUE, chat, extraction, tool
from tests.support.server import server_with_policies

EAGER = {"widen_schema": True, "partial_source": "reject", "reask": True, "doubtful": "nullify"}
POLICIES = {"eager": EAGER, "other": {**EAGER, "task": "other"}, "extraction": {"task": "extraction"}}
INVENT = {"system": None, "user": "Invent a product for my shop."}
CUT_PAGE = f"{PAGE}\nThe shade is made of\n[truncated]"


@pytest.fixture(scope="module")
def server(running_upstream, tmp_path_factory):
    with server_with_policies(tmp_path_factory.mktemp("task"), running_upstream, POLICIES) as running:
        yield running


def send(server, route, request):
    return server.send(request, f"/{route}/v1/chat/completions").json


@pytest.mark.parametrize(("route", "prompts"), [("eager", INVENT), ("other", {"user": CUT_PAGE})])
def test_another_task_is_not_amended_rejected_or_asked_again(server, upstream, route, prompts):
    request, answer = extraction(REQUIRED_SKU, **prompts), {**INVENTED, "price": None}
    upstream.say(answer)
    reply = send(server, route, request)
    assert [each.json for each in upstream.seen] == [request]
    assert json.loads(reply["choices"][0]["message"]["content"]) == answer
    report = reply["guard"]
    assert (report["task"], report["outcome"], report["warnings"]) == ("other", "skipped", [])


def test_the_refusal_of_a_partial_source_has_the_task(server, upstream):
    report = send(server, "eager", extraction(user=CUT_PAGE))["error"]["guard"]
    assert (report["outcome"], report["task"], upstream.seen) == ("rejected", "extraction", [])


def test_a_reasked_reply_has_the_task(server, upstream):
    upstream.say({**TRUE, "price": None})
    upstream.say({"price": 49.9})
    reply = send(server, "eager", extraction())
    assert json.loads(reply["choices"][0]["message"]["content"]) == TRUE
    assert (reply["guard"]["task"], len(upstream.seen)) == ("extraction", 2)


def test_a_reply_with_no_json_has_the_task_of_its_request(server, upstream):
    upstream.say("Sorry, no.")
    assert send(server, "eager", extraction(**INVENT))["guard"]["task"] == "other"


def test_the_policy_settles_the_task(server, upstream):
    upstream.say(INVENTED)
    reply = send(server, "extraction", extraction(**INVENT))
    assert json.loads(reply["choices"][0]["message"]["content"])["sku"] is None
    assert reply["guard"]["task"] == "extraction"


@pytest.mark.parametrize("user", [PAGE, "Please reorder the lamp that I bought last time."])
def test_an_invented_identifier_in_an_action_is_flagged(server, upstream, user):
    upstream.say(calls=[("order", {"sku": "ZX-99817", "note": "Repeat purchase", "express": False})])
    report = send(server, "eager", chat(user=user, tools=[tool("order", {"type": "object"})]))["guard"]
    assert [each["path"] for each in report["fields"] if each["action"] == "flagged"] == ["/sku"]
