import json

import pytest
from structlog.testing import capture_logs

from guard.dialects.sse import EventSplitter
from guard.exchange import Route, exchange
from guard.exchange.wording import intent
from guard.upstream import Reply, Request
from tests.support.lamp import INVENTED, REQUIRED_SKU, SCHEMA, TRUE, chat, extraction
from tests.support.upstream import choice, completion

USE_NULL = "Use null for any field whose value is not in the source. Do not guess."


class StandIn:
    def __init__(self, reply=None):
        self.reply = reply or completion(choice(INVENTED))

    async def send(self, request):
        self.sent = json.loads(request.body)
        return Reply(200, json.dumps(self.reply).encode())


class Chained:
    def __init__(self, upstream):
        self.route = Route(upstream)

    async def send(self, request):
        return await exchange(self.route, request)


async def run(request, upstream):
    return await exchange(Route(upstream), Request("/chat/completions", json.dumps(request).encode()))


async def sent_messages(request):
    upstream = StandIn()
    await run(request, upstream)
    return upstream.sent["messages"]


async def test_chained_guards_add_one_instruction_and_one_report():
    upstream = StandIn()
    reply = await run(extraction(), Chained(upstream))
    system, _ = upstream.sent["messages"]
    assert system["content"].startswith("Help the shop's staff.\n\n" + USE_NULL)
    assert system["content"].count("Do not guess") == reply.body.count(b'"guard":') == 1


async def test_a_system_message_in_parts_gets_a_last_part():
    part = {"type": "text", "text": "Be brief.", "cache_control": {"type": "ephemeral"}}
    first, added = (await sent_messages(extraction(system=[part])))[0]["content"]
    assert first == part
    assert added["text"].startswith(USE_NULL)


@pytest.mark.parametrize(
    ("schema", "asks_null", "asks_omission"),
    [
        (SCHEMA, True, False),
        ({**REQUIRED_SKU, "required": ["name"]}, True, True),
        ({"properties": {"sku": {"type": "string"}}}, False, True),
        ({"properties": {"sku": {"type": "string"}}, "required": ["sku"]}, False, False),
    ],
)
async def test_the_instruction_asks_only_for_what_the_schema_allows(schema, asks_null, asks_omission):
    said = (await sent_messages(extraction(schema)))[0]["content"].lower()
    assert ("null" in said, "leave" in said, "do not guess" in said) == (asks_null, asks_omission, True)


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("Extract the vendor and total. Return JSON.", "extraction"),
        ("Read the following job posting and reply with a JSON object.", "extraction"),
        ('Extract the people as JSON. Do not make up names. Example: {"name": "A"}', "extraction"),
        ("Extrahiere die Rechnungsdaten als JSON.", "extraction"),
        ("List three capitals of Europe in JSON.", "unclear"),
        ("Write a function to extract emails and return JSON.", "unclear"),
        ("How do I extract a key from a payload in JSON?", "unclear"),
        ("Give me sample JSON for a user.", "chat"),
        ("Write a tsconfig.json for a library.", "chat"),
        ("How do I parse JSON in Go?", "chat"),
        ("I like JSON more than YAML.", "chat"),
        ("Extract the main idea of this article.", "chat"),
    ],
)
def test_wording(prompt, expected):
    assert intent(("", prompt)) == expected


@pytest.mark.parametrize("broken", ["guard.exchange.outputs.decide", "guard.exchange.planning.make_plan"])
async def test_a_fault_in_guard_passes_the_reply_and_is_logged(monkeypatch, broken):
    def fail(*_):
        raise KeyError("Harbor")

    monkeypatch.setattr(broken, fail)
    with capture_logs() as logs:
        reply = await run(extraction(), StandIn())
    assert json.loads(reply.body)["choices"] == completion(choice(INVENTED))["choices"]
    assert ("x-guard-outcome", "skipped") in reply.headers
    assert logs[0]["event"] == "check_failed"
    assert "Harbor" not in str(logs)


@pytest.mark.parametrize("junk", [None, 7, "x", [], [None, 7, {}], {"type": [], "function": 7}])
async def test_wrong_types_are_left_for_the_other_side_to_refuse(junk):
    with capture_logs() as logs:
        for key in ("messages", "tools", "functions", "tool_choice", "response_format", "n"):
            assert (await run({**extraction(), key: junk}, StandIn())).status == 200
        for choices in (junk, [{"message": junk}], [{"message": {"content": junk, "tool_calls": junk}}]):
            reply = await run(extraction(), StandIn({"choices": choices}))
            assert json.loads(reply.body)["choices"] == choices
    assert [entry for entry in logs if entry["event"] != "checked"] == []


async def test_json_in_the_models_thinking_is_not_the_answer():
    thought = '<think>Perhaps {"sku": "AB-12345"}?</think>'
    upstream = StandIn(completion(choice(thought + json.dumps(INVENTED))))
    reply = await run(chat(response_format={"type": "json_object"}), upstream)
    assert json.loads(reply.body)["choices"][0]["message"]["content"] == thought + json.dumps(TRUE)


@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_events_are_the_same_wherever_the_stream_is_cut(newline):
    stream = b"data: a\ndata: b\n\n: note\n\ndata:c\n\n".replace(b"\n", newline)
    for cut in range(len(stream)):
        splitter = EventSplitter()
        events = [*splitter.feed(stream[:cut]), *splitter.feed(stream[cut:]), *splitter.flush()]
        assert [event.data for event in events if event.data] == [b"a\nb", b"c"]
        assert b"".join(event.raw for event in events) == stream
