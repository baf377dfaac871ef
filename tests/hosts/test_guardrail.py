"""The guardrail inside LiteLLM's proxy, with real clients."""

import json
import threading

import anthropic
import openai
import pytest

from guard import report_of
from tests.hosts.asking import ask_messages, ask_responses
from tests.support import invoice
from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, TRUE, chat, extraction, tool
from tests.support.upstream import DROP, HANG, call_deltas, choice, deltas, ending


@pytest.fixture
def create(gateway):
    return gateway.client().chat.completions.create


def keyed(gateway):
    return {"authorization": f"Bearer {gateway.key}", "content-type": "application/json"}


def text_of(chunks):
    return "".join(choice.delta.content or "" for chunk in chunks for choice in chunk.choices)


def test_the_model_is_instructed_and_its_answer_guarded(gateway, upstream):
    upstream.answer(choice(INVENTED))
    raw = gateway.client().chat.completions.with_raw_response.create(**extraction())
    reply = raw.parse()
    assert json.loads(reply.choices[0].message.content) == TRUE
    assert (reply.guard["id"], reply.guard["outcome"]) == (raw.headers["x-guard-id"], "changed")
    assert (reply.model, raw.headers["x-guard-outcome"]) == ("scripted", "changed")
    assert "x-litellm-model-id" in raw.headers
    [seen] = upstream.seen
    assert seen.json["messages"][0]["content"].count("Do not guess") == 1


def test_a_stream_is_guarded(create, upstream):
    upstream.stream(*deltas(INVENTED), *ending())
    chunks = list(create(**extraction(stream=True)))
    assert json.loads(text_of(chunks)) == TRUE
    assert chunks[0].guard["outcome"] == chunks[-1].guard["outcome"] == "changed"
    assert {chunk.model for chunk in chunks} == {"scripted"}


@pytest.mark.parametrize("stream", [False, True])
def test_a_forced_tool_is_guarded(gateway, upstream, stream):
    request = chat(tools=[tool("save")], tool_choice={"type": "function", "function": {"name": "save"}})
    completions = gateway.client().chat.completions
    if stream:
        upstream.stream(*call_deltas("save", INVENTED), *ending("tool_calls"))
        with completions.stream(**request) as events:
            reply = events.get_final_completion()
    else:
        upstream.answer(choice(calls=[("save", INVENTED)], finish="tool_calls"))
        reply = completions.create(**request)
    assert json.loads(reply.choices[0].message.tool_calls[0].function.arguments) == TRUE


def test_a_held_stream_is_kept_alive(gateway, upstream):
    rest = threading.Event()
    upstream.stream(*deltas(INVENTED), rest, *ending())
    with gateway.open(extraction(stream=True), headers=keyed(gateway)) as response:
        assert response.readline().startswith(b":")
        rest.set()
        assert b'"changed"' in response.read()


def test_prose_flows_and_a_client_that_leaves_stops_the_model(create, upstream):
    upstream.stream(*deltas("Hello there, how are you?"), HANG)
    with create(**chat(user="Hi", stream=True)) as chunks:
        assert "guard" not in next(chunks).model_extra
    assert upstream.abandoned.wait(20)
    assert "Do not guess" not in upstream.seen[0].body.decode()


def test_a_broken_stream_gives_nothing_unchecked(gateway, upstream):
    upstream.stream(*deltas(INVENTED), DROP)
    body = gateway.send(extraction(stream=True), headers=keyed(gateway)).body
    assert b'"error"' in body
    assert b'"delta"' not in body


@pytest.mark.parametrize("chosen", [{"model": "strict"}, {"extra_body": {"guardrails": ["strict"]}}])
def test_a_rejection_is_a_422(create, upstream, chosen):
    upstream.answer(choice(INVENTED))
    with pytest.raises(openai.UnprocessableEntityError, match="/sku") as raised:
        create(**extraction(REQUIRED_SKU, **chosen))
    assert raised.value.body["provider_specific_fields"]["guard"]["outcome"] == "rejected"
    [seen] = upstream.seen
    assert "null" in json.dumps(seen.json["response_format"]["json_schema"]["schema"]["properties"]["sku"])


def test_a_rejected_stream_raises(create, upstream):
    upstream.stream(*deltas(INVENTED), *ending())
    with pytest.raises(openai.APIError, match="/sku"):
        next(create(**extraction(REQUIRED_SKU, model="strict", stream=True)))


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/completions", {"model": "scripted", "prompt": f"Extract as JSON: {PAGE}"}),
        ("/relayed", extraction()),
    ],
    ids=["completions", "pass-through"],
)
def test_another_endpoint_says_that_it_was_not_checked(gateway, upstream, path, body, stream):
    logged = gateway.log.read_text().count("endpoint_not_checked")
    upstream.say(INVENTED)
    reply = gateway.send({**body, "stream": stream}, path, keyed(gateway))
    assert (reply.status, reply.headers["x-guard-outcome"]) == (200, "skipped")
    assert gateway.log.read_text().count("endpoint_not_checked") > logged


def test_the_source_that_an_app_passes_is_used_and_not_sent_on(create, upstream):
    upstream.say(INVENTED)
    reply = create(**extraction(user="Extract the lamp.", extra_body={"guard": {"source": PAGE}}))
    assert json.loads(reply.choices[0].message.content) == TRUE
    assert "Harbor" not in upstream.seen[0].body.decode()


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("model", ["scripted", "claude"])
@pytest.mark.parametrize("ask", [ask_responses, ask_messages])
def test_the_other_dialects_are_guarded(gateway, upstream, ask, model, stream):
    upstream.say(invoice.INVENTED)
    data, report, rest = ask(gateway, model, stream)
    assert (data, report.outcome) == (invoice.TRUE, "changed")
    assert invoice.INVENTED["po_number"] not in rest
    [seen] = upstream.seen
    assert b"Do not guess" in seen.body


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("ask", [ask_responses, ask_messages])
def test_the_other_dialects_are_rejected(gateway, upstream, ask, stream):
    upstream.say({**invoice.TRUE, "vendor": "Quexal Holdings"})
    with pytest.raises((openai.APIError, anthropic.APIError), match="/vendor") as raised:
        ask(gateway, "strict", stream)
    assert report_of(raised.value).outcome == "rejected"
    assert stream or raised.value.status_code == 422
