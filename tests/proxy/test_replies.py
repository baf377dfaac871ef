"""Replies in the forms that particular providers give them."""

import asyncio
import json

import openai
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount, WebSocketRoute
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import guard
from guard.exchange import Route, exchange
from guard.exchange.bodies import read_reply
from guard.limits import Limits
from guard.middleware import GuardMiddleware
from guard.upstream import Reply, Request
from tests.dialects.apis import Chat, Messages, Responses, events_in
from tests.support import anthropic_wire, responses_wire
from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, SCHEMA, TRUE, chat, extraction
from tests.support.server import asgi_server
from tests.support.upstream import choice, chunk, completion, deltas, ending, said

TEXT = json.dumps(INVENTED)
CITATION = {"type": "url_citation", "url": "https://shop.example/lamp", "start_index": 0, "end_index": 4}


class Answered:
    def __init__(self, reply):
        is_stream = isinstance(reply, list)
        body = b"".join(reply) if is_stream else json.dumps(reply).encode()
        self.reply = Reply(200, body, [("content-type", "text/event-stream")] if is_stream else [])

    async def send(self, _):
        return self.reply


def exchanged(request, reply, path="/chat/completions", **settings):
    async def run():
        got = await exchange(Route(Answered(reply), **settings), Request(path, json.dumps(request).encode()))
        return Reply(got.status, await read_reply(got.body, 1 << 30), dict(got.headers))

    return asyncio.run(run())


def answer_and_report(request, given, **settings):
    reply = json.loads(exchanged(request, completion(given), **settings).body)
    return reply["choices"][0]["message"], reply["guard"]


@pytest.mark.parametrize("ids", [("a", "b"), ("", ""), ("a", "a")])
@pytest.mark.parametrize("together", [False, True])
def test_parallel_calls_under_one_index_stay_apart(ids, together):
    calls = [
        {"index": 0, "id": call_id, "function": {"name": "product", "arguments": json.dumps(data)}}
        for call_id, data in zip(ids, (TRUE, INVENTED), strict=True)
    ]
    chunks = [chunk({"tool_calls": each}) for each in ([calls] if together else [calls[:1], calls[1:]])]
    events = events_in(exchanged(Chat.request("tool", stream=True), [*chunks, *ending()]).body)
    got = [call for each in events for call in each["choices"][0]["delta"].get("tool_calls", ())]
    assert [json.loads(call["function"]["arguments"]) for call in got] == [TRUE, TRUE]
    assert len(events[-1]["guard"]["outputs"]) == 2


@pytest.mark.parametrize(("rows", "expected"), [([TRUE], json.dumps([TRUE])), ([INVENTED], [TRUE])])
def test_a_list_that_comes_as_a_string_is_checked_as_a_list(rows, expected):
    schema = {"type": "object", "properties": {"rows": {"type": ["array", "null"], "items": SCHEMA}}}
    given = choice(calls=[("product", {"rows": json.dumps(rows)})])
    message, report = answer_and_report(Chat.request("tool", schema), given)
    assert json.loads(message["tool_calls"][0]["function"]["arguments"]) == {"rows": expected}
    assert report["fields"][0]["path"] == "/rows/0/name"


def test_a_string_field_may_hold_json_or_a_thinking_tag():
    data = {"name": '["Harbor"]', "price": 49.9, "sku": "ZX-99817", "note": "</think> x"}
    message, report = answer_and_report(extraction(user=f'{PAGE}\n["Harbor"]\n</think> x'), choice(data))
    assert json.loads(message["content"]) == {**data, "sku": None}
    assert report["fields"][0]["path"] == "/name"


def test_a_repair_loses_no_digit():
    price = "49.900000000000000000123"
    given = choice(TEXT.replace("49.9", price)[:-1])
    message, _ = answer_and_report(extraction(user=PAGE.replace("49.90", price)), given)
    assert message["content"] == json.dumps(TRUE).replace("49.9", price)


@pytest.mark.parametrize(("given", "codes"), [(TEXT, []), (TEXT[:-1], ["cut_off"])])
def test_an_answer_at_the_token_limit_is_checked_and_made_no_more_whole(given, codes):
    message, report = answer_and_report(extraction(), choice(given, finish="length"))
    assert message["content"] == given.replace('"ZX-99817"', "null")
    assert [each["code"] for each in report["warnings"]] == codes


@pytest.mark.parametrize("key", ["reasoning_content", "reasoning"])
def test_reasoning_is_the_answer_only_where_there_is_no_other(key):
    assert json.loads(answer_and_report(extraction(), choice("", **{key: TEXT}))[0][key]) == TRUE
    message, report = answer_and_report(extraction(), choice(TRUE, **{key: TEXT}))
    assert (message[key], report["outcome"]) == (TEXT, "clean")
    steps = [chunk({key: TEXT[:20]}), chunk({key: TEXT[20:]}), *ending()]
    events = events_in(exchanged(chat("Extract the product as JSON.", stream=True), steps).body)
    assert json.loads("".join(each["choices"][0]["delta"].get(key, "") for each in events)) == TRUE


def test_a_value_that_starts_in_the_prefill_is_not_called_checked():
    turns = [{"role": "user", "content": PAGE}, {"role": "assistant", "content": '{"sku": "'}]
    message, report = answer_and_report(extraction(messages=turns), choice('ZX-99817"}'))
    assert (message["content"], report["outcome"]) == ('ZX-99817"}', "skipped")


def test_a_prefill_that_the_server_ignores():
    turns = [{"role": "user", "content": PAGE}, {"role": "assistant", "content": "{"}]
    assert json.loads(answer_and_report(extraction(messages=turns), choice(TEXT))[0]["content"]) == TRUE


WEB = {"type": "web_search_result_location", "url": CITATION["url"]}
CITING = [
    (Chat, completion(choice(TEXT, annotations=[CITATION]))),
    (Chat, {**completion(choice(TEXT)), "citations": [CITATION["url"]]}),
    (Chat, [*deltas(TEXT), chunk(search_results=[CITATION]), *ending()]),
    (Responses, responses_wire.response(responses_wire.message(TEXT, annotations=[CITATION]))),
    (
        Responses,
        responses_wire.events(responses_wire.response(responses_wire.message(TEXT, annotations=[CITATION]))),
    ),
    (Responses, responses_wire.response({"type": "x_search_call", "id": "x"}, responses_wire.message(TEXT))),
    (Messages, anthropic_wire.message({**anthropic_wire.text(TEXT), "citations": [WEB]})),
    (Messages, anthropic_wire.events(anthropic_wire.message({"type": "recall"}, anthropic_wire.text(TEXT)))),
]


@pytest.mark.parametrize(("api", "reply"), CITING)
def test_a_reply_that_shows_another_source_loses_no_value(api, reply):
    body = exchanged(api.request(stream=isinstance(reply, list)), reply, api.path).body
    report = next(filter(None, map(guard.report_of, events_in(body) or [body])))
    assert (report.outcome, report.source.complete) == ("flagged", False)
    assert (report.fields[-1].action, report.fields[-1].reason) == ("kept", "source_not_visible")


def test_a_null_that_the_schema_forbids_is_flagged():
    message, report = answer_and_report(extraction(REQUIRED_SKU), choice(TRUE))
    assert (json.loads(message["content"]), report["outcome"]) == (TRUE, "flagged")
    assert [each["code"] for each in report["warnings"]] == ["null_not_allowed"]


@pytest.mark.parametrize("api", [Chat, Responses, Messages])
@pytest.mark.parametrize("broken", ["guard.exchange.planning.amend", "guard.exchange.stream._Gate._admit"])
def test_a_stream_on_which_guard_fails_has_its_report(monkeypatch, api, broken):
    monkeypatch.setattr(broken, None)
    request = api.request(stream=True)
    got = exchanged(request, said(api.path, request, TEXT), api.path)
    report = guard.report_of(events_in(got.body)[-1])
    assert (report.id, report.warnings[0].code) == (got.headers["x-guard-id"], "check_failed")


def test_a_reply_that_is_too_large_is_not_asked_for_again():
    got = exchanged(extraction(), completion(choice(TRUE)), limits=Limits(reply_bytes=50))
    assert (got.status, got.headers["x-should-retry"]) == (502, "false")


def test_a_large_report_lists_what_matters_and_the_whole_is_kept():
    codes = [f"AB-{1000 + n}" for n in range(1001)]
    kept = []
    request = extraction({"type": "object"}, user="Codes:\n" + "\n".join(codes))
    _, report = answer_and_report(request, choice({"codes": [*codes, "ZX-99817"]}), on_report=kept.append)
    assert [each["path"] for each in report["fields"]] == ["/codes/1001"]
    assert report["warnings"][-1]["code"] == "report_abridged"
    assert len(json.loads(kept[0].report_json)["fields"]) == 1002


@pytest.mark.parametrize("request_", [chat(), extraction()])
def test_a_client_is_not_redirected_round_guard(proxy, upstream, request_):
    upstream.reply(b"", 307, {"location": f"{upstream.url}/chat/completions"})
    upstream.say(INVENTED)
    with pytest.raises(openai.InternalServerError, match="round guard"):
        proxy.client().with_options(max_retries=2).chat.completions.create(**request_)
    assert len(upstream.seen) == 1


def test_the_proxy_says_why_it_takes_no_websocket(proxy, upstream):
    with pytest.raises(InvalidStatus) as raised:
        connect(f"{proxy.url.replace('http', 'ws')}/v1/responses", proxy=None)
    assert json.loads(raised.value.response.body)["error"]["code"] == "websocket_not_supported"
    assert upstream.seen == []


def test_the_middleware_marks_or_refuses_a_websocket():
    async def accept(websocket):
        await websocket.accept()
        await websocket.close()

    inner = Starlette(routes=[WebSocketRoute("/v1/responses", accept)])
    mounts = [Mount(f"/{policy}", GuardMiddleware(inner, policy)) for policy in ("default", "strict")]
    with asgi_server(Starlette(routes=mounts)) as server:
        url = server.url.replace("http", "ws")
        with connect(f"{url}/default/v1/responses", proxy=None) as opened:
            assert opened.response.headers["x-guard-outcome"] == "skipped"
        with pytest.raises(InvalidStatus, match="422"):
            connect(f"{url}/strict/v1/responses", proxy=None)
