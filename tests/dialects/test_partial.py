"""Partial sources, status fields and free text, in every dialect."""

import json
import threading

import pytest

from guard.exchange.instruction import INCOMPLETE
from tests.dialects.apis import ERRORS, Chat, Messages, Responses, events_in
from tests.support import anthropic_wire, responses_wire
from tests.support.server import guard_server
from tests.support.statement import CUT, WHOLE
from tests.support.upstream import DONE, choice, chunk, completion, deltas, said

POLICIES = {
    "whole": "partial_source: reject",
    "status": "status_fields: {/status: {of: holder}}\nreask: true",
    **{name: f"free_text: {name}" for name in ("off", "flag", "notice", "reject")},
}
SCHEMA = {
    "type": "object",
    "properties": {"holder": {"type": ["string", "null"]}, "status": {"type": "string"}},
}
LONG = "The joinery orders timber every week. " * 400
WRONG = "The total due is 1,613.75."
NOTE = "\n\n[Note: Not found in the source: 1,613.75.]"


@pytest.fixture(scope="module")
def server(running_upstream, tmp_path_factory):
    folder = tmp_path_factory.mktemp("partial")
    for name, policy in POLICIES.items():
        (folder / f"{name}.yaml").write_text(policy)
    routes = {name: {"policy": f"{name}.yaml"} for name in POLICIES}
    (folder / "proxy.yaml").write_text(
        json.dumps({"upstream": {"base_url": running_upstream.url}, "routes": routes})
    )
    with guard_server("--config", folder / "proxy.yaml") as running:
        yield running


@pytest.mark.parametrize(
    ("route", "source", "is_told"), [(None, CUT, True), (None, WHOLE, False), ("shadow", CUT, False)]
)
def test_the_model_is_told_of_a_gap(proxy, upstream, api, route, source, is_told):
    upstream.say({"holder": None})
    api(proxy, route).call(api.request(schema=SCHEMA, user=source))
    assert (INCOMPLETE in upstream.seen[0].body.decode()) == is_told


def test_a_partial_source_is_rejected_before_the_call(server, upstream, api, stream):
    with pytest.raises(ERRORS, match="source is incomplete") as raised:
        api(server, "whole").call(api.request(schema=SCHEMA, user=CUT), stream)
    assert (raised.value.status_code, upstream.seen) == (422, [])


def test_an_agent_may_fetch_the_rest(server, upstream, api):
    request = api.request("tool", user=CUT)
    del request["tool_choice"]
    upstream.say(calls=[("product", {})])
    assert api(server, "whole").call(request).calls == [{}]


def counted(upstream, api, stream, tokens, cached=0):
    text = '{"holder": null}'
    if api is Chat:
        usage = {"prompt_tokens": tokens + cached, "completion_tokens": 1, "total_tokens": tokens + 1}
        body = {**completion(choice(text)), "usage": usage}
        events = [*deltas(text), chunk(finish="stop"), chunk(choices=[], usage=usage), DONE]
    elif api is Responses:
        usage = {**responses_wire.USAGE, "input_tokens": tokens + cached}
        body = responses_wire.response(*responses_wire.items(text), usage=usage)
        events = responses_wire.events(body)
    else:
        usage = {"input_tokens": tokens, "cache_read_input_tokens": cached, "output_tokens": 1}
        body = anthropic_wire.message(anthropic_wire.text(text), usage=usage)
        events = anthropic_wire.events(body)
    upstream.stream(*events) if stream else upstream.reply(body)


@pytest.mark.parametrize(
    ("tokens", "cached", "gaps"),
    [(1024, 0, ["prompt_cut"]), (2900, 0, []), (200, 2700, []), (10, 0, []), (0, 0, [])],
)
def test_a_low_token_count_is_a_gap(proxy, upstream, api, stream, tokens, cached, gaps):
    counted(upstream, api, stream, tokens, cached)
    got = api(proxy).call(api.request(schema=SCHEMA, user=LONG), stream)
    assert [gap["kind"] for gap in got.report["source"]["gaps"]] == gaps
    assert got.field("/holder")["state"] == ("unknown" if gaps else "absent")


def test_a_cut_prompt_is_rejected_after_the_call(server, upstream, api, stream):
    counted(upstream, api, stream, 1024)
    with pytest.raises(ERRORS, match="1024 prompt tokens"):
        api(server, "whole").call(api.request(schema=SCHEMA, user=LONG), stream)


def test_a_status_is_corrected(server, upstream, api, stream):
    upstream.say({"holder": "Quill Partners", "status": "found"})
    got = api(server, "status").call(api.request(schema=SCHEMA, user=CUT), stream)
    assert got.data == {"holder": None, "status": "cannot_verify"}
    assert got.field("/status")["action"] == "corrected"


def test_a_status_follows_a_reask(server, upstream):
    upstream.say({"holder": None, "status": "absent"})
    upstream.say({"holder": "Marlow Joinery"})
    got = Chat(server, "status").call(Chat.request(schema=SCHEMA, user=WHOLE))
    assert got.data == {"holder": "Marlow Joinery", "status": "found"}


@pytest.mark.parametrize(
    ("route", "answer", "note"),
    [
        ("off", WRONG, ""),
        ("flag", WRONG, ""),
        ("notice", WRONG, NOTE),
        ("notice", "Hinges: 315.25", ""),
        ("reject", "Hinges: 315.25", ""),
        ("notice", '{"a": 4711}', ""),
    ],
)
def test_prose(server, upstream, api, stream, route, answer, note):
    upstream.say(answer)
    assert api(server, route).call(api.request(None, user=WHOLE), stream).text == answer + note


def test_prose_has_spans_and_the_gap_instruction(server, upstream, api):
    upstream.say(WRONG)
    got = api(server, "flag").call(api.request(None, user=CUT))
    assert (got.field("")["span"], got.field("")["reason"]) == ({"start": 17, "end": 25}, "computed")
    assert INCOMPLETE in upstream.seen[0].body.decode()


def test_rejected_prose_never_reaches_the_client(server, upstream, api, stream):
    upstream.say(WRONG)
    body = server.send(api.request(None, user=WHOLE, stream=stream), f"/reject/v1{api.path}").body
    assert b"guard_rejected" in body
    assert b"The tot" not in body


@pytest.mark.parametrize("route", ["flag", "notice"])
def test_prose_flows_before_the_upstream_ends(server, upstream, api, route):
    events, seen = said(api.path, {"stream": True}, "See [1] and {x}: 1,613.75 ~"), threading.Event()
    last = next(at for at, event in enumerate(events) if b"~" in event)
    upstream.stream(*events[: last + 1], seen, *events[last + 1 :])
    client = api(server, route)
    client.client = client.client.with_options(timeout=5)
    for event in client.events(api.request(None, user=WHOLE)):
        if "~" in event.model_dump_json():
            seen.set()
    assert seen.is_set()


def test_the_notice_is_a_delta_in_order(server, upstream):
    upstream.say(WRONG)
    events = events_in(
        server.send(Responses.request(None, user=WHOLE, stream=True), "/notice/v1/responses").body
    )
    assert [each["sequence_number"] for each in events] == list(range(len(events)))
    assert "".join(each.get("delta", "") for each in events) == WRONG + NOTE


def test_one_notice_follows_several_blocks(server, upstream):
    blocks = [anthropic_wire.text(WRONG), anthropic_wire.THINKING, anthropic_wire.text(" That is all.")]
    upstream.stream(*anthropic_wire.events(anthropic_wire.message(*blocks)))
    got = Messages(server, "notice").call(Messages.request(None, user=WHOLE), stream=True)
    assert got.text == f"{WRONG} That is all.{NOTE}"
