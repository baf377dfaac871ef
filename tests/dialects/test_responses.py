import json

import openai
import pytest

from tests.dialects.apis import SYSTEM, Responses, events_in, say, script
from tests.support import responses_wire as wire
from tests.support.lamp import INVENTED, REQUIRED_SKU, TRUE
from tests.support.upstream import DROP

TEXT = json.dumps(INVENTED)


def streamed(proxy, request):
    """The events, without the report, which names the original values."""
    events = events_in(proxy.send({**request, "stream": True}, "/v1/responses").body)
    events[-1].get("response", {}).pop("guard", None)
    return events


@pytest.mark.parametrize("size", [1, 7, 999])
def test_no_event_carries_the_unguarded_value(proxy, upstream, size):
    logprobs = [{"token": "ZX-99817", "logprob": -1, "bytes": [], "top_logprobs": []}]
    output = wire.REASONING, wire.message(TEXT, logprobs=logprobs), wire.call("product", TEXT)
    sent = wire.events(wire.response(*output), size)
    upstream.stream(*sent)
    events = streamed(proxy, {**Responses.request("tool"), **Responses.request()})
    assert "ZX" not in json.dumps(events)
    assert [each["sequence_number"] for each in events] == list(range(len(sent)))
    for kind in ("response.output_text.delta", "response.function_call_arguments.delta"):
        assert "".join(each["delta"] for each in events if each["type"] == kind) == json.dumps(TRUE)
    final = events[-1]["response"]
    assert (final["id"], final["usage"], final["output"][0]) == (
        "resp_68af3c1d9e0b47a2b5c8d7e6",
        wire.USAGE,
        wire.REASONING,
    )


def test_a_final_copy_that_differs_from_the_deltas_is_checked_apart(proxy, upstream):
    last = wire.events(wire.response(wire.message(json.dumps(TRUE), "msg_other")))[-1]
    upstream.stream(*wire.events(wire.response(wire.REASONING, wire.message(TEXT)), 999)[:-1], last)
    assert "ZX" not in json.dumps(streamed(proxy, Responses.request()))


def test_annotations_still_point_at_their_text(proxy, upstream, stream):
    text = json.dumps({"sku": "ZX-99817", "name": "Harbor desk lamp", "price": 12345.67})
    start = text.index("Harbor")
    note = {"type": "url_citation", "url": "u", "title": "t", "start_index": start, "end_index": start + 16}
    script(upstream, wire, wire.response(wire.message(text, annotations=[note])), stream)
    given = {"guard": {"source": "Harbor desk lamp"}}  # It stands for what the reply cites.
    got = Responses(proxy).call(Responses.request(extra_body=given), stream)
    (moved,) = got.reply.output[0].content[0].annotations
    assert got.data == {"sku": None, "name": "Harbor desk lamp", "price": None}
    assert got.text[moved.start_index : moved.end_index] == "Harbor desk lamp"


@pytest.mark.parametrize("system", [SYSTEM, None])
@pytest.mark.parametrize("form", ["schema", "tool", None])
def test_every_echo_is_the_clients_own(proxy, upstream, form, system, stream):
    user = "Extract the product below as JSON.\nHarbor desk lamp\nPrice: $49.90\nSKU: HL-204"
    request = Responses.request(form, REQUIRED_SKU, user, system, stream=stream)
    say(upstream, form, {**TRUE, "sku": "HL-204"})
    reply = proxy.send(request, "/strict/v1/responses")
    copies = [each["response"] for each in events_in(reply.body) if "response" in each] or [reply.json]
    assert "Do not guess" in upstream.seen[0].json["instructions"]
    assert len(copies) == (3 if stream else 1)
    for key in {"instructions", *request} & {"instructions", "text", "tools"}:
        assert [copy[key] for copy in copies] == [request.get(key)] * len(copies)


def test_the_instruction_joins_a_system_item_and_spares_a_stored_prompt(proxy, upstream):
    system = {"role": "system", "content": [{"type": "input_text", "text": SYSTEM}]}
    for options in ({"input": [system]}, {"input": "Hi.", "prompt": {"id": "pmpt_0"}}):
        upstream.say(TRUE)
        Responses(proxy).call(Responses.request(system=None, **options))
    joined, stored = (each.json for each in upstream.seen)
    assert [part["type"] for part in joined["input"][0]["content"]] == ["input_text"] * 2
    assert [item["role"] for item in stored["input"]] == ["developer", "user"]
    assert "instructions" not in {*joined, *stored}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (wire.response(wire.message("It is a"), status="incomplete"), "cut_off"),
        (wire.response(wire.REASONING, status="incomplete"), "cut_off"),
        (wire.response({**wire.message(""), "content": [{"type": "refusal", "refusal": "No."}]}), "refusal"),
    ],
)
def test_what_cannot_be_checked_says_so(proxy, upstream, body, code, stream):
    script(upstream, wire, body, stream)
    reply = proxy.send(Responses.request(stream=stream), "/v1/responses")
    final = events_in(reply.body)[-1]["response"] if stream else reply.json
    assert ([each["code"] for each in final.pop("guard")["warnings"]], final) == ([code], body)


def test_a_failed_response_raises_and_shows_no_held_value(proxy, upstream):
    error = {"code": "server_error", "message": "It broke."}
    upstream.stream(*wire.events(wire.response(wire.message(TEXT), status="failed", error=error)))
    with pytest.raises(openai.APIError, match="It broke"):
        next(Responses(proxy).events(Responses.request()))


@pytest.mark.parametrize(
    ("form", "system"), [(None, SYSTEM), (None, "Extract it as JSON."), ("schema", SYSTEM)]
)
def test_an_error_event_takes_the_next_sequence_number(proxy, upstream, form, system):
    upstream.stream(*wire.events(wire.response(wire.message("Here it is: " + TEXT)))[:-3], DROP)
    events = streamed(proxy, Responses.request(form, system=system))
    assert [each["sequence_number"] for each in events] == list(range(len(events)))
    assert (events[-1]["type"], events[-1]["code"]) == ("error", "upstream_disconnected")


def test_a_background_response_is_never_silently_unchecked(proxy, upstream):
    client, request = Responses(proxy), Responses.request(schema=REQUIRED_SKU, background=True)
    with pytest.raises(openai.UnprocessableEntityError, match="background"):
        Responses(proxy, "strict").call(request)
    upstream.reply(wire.response(status="queued"))
    queued = client.call(request)
    assert (queued.warnings, upstream.seen[0].json) == (["background_not_checked"], request)
    upstream.reply(wire.response(wire.message(TEXT)))
    fetched = client.read(client.endpoint.retrieve("resp_1"))
    assert (fetched.data, fetched.warnings) == (INVENTED, ["stored_response_not_checked"])
    upstream.stream(*wire.events(wire.response(wire.message(TEXT))))
    with client.endpoint.retrieve("resp_1", stream=True) as resumed:
        assert resumed.response.headers["x-guard-outcome"] == "skipped"


def test_a_background_stream_is_checked_and_warns_of_the_stored_copy(proxy, upstream):
    upstream.say(INVENTED)
    got = Responses(proxy).call(Responses.request(background=True), stream=True)
    assert (got.data, got.warnings) == (TRUE, ["background_not_checked"])
