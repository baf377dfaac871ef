import json
import threading

import openai
import pytest

from tests.support.lamp import INVENTED, REQUIRED_SKU, TRUE, chat, extraction, tool
from tests.support.upstream import DONE, DROP, HANG, call_deltas, chunk, deltas, ending

ROLE = chunk({"role": "assistant"})


def stream(proxy, request, route=None):
    return proxy.client(route).chat.completions.create(**request, stream=True)


def text(chunks, index=0):
    return "".join(c.delta.content or "" for each in chunks for c in each.choices if c.index == index)


def test_a_structured_stream_is_guarded_and_replayed(proxy, upstream):
    usage = chunk(choices=[], usage={"prompt_tokens": 5, "completion_tokens": 6, "total_tokens": 11})
    upstream.stream(*deltas(INVENTED), chunk(finish="stop"), usage, DONE)
    chunks = list(stream(proxy, extraction()))
    assert json.loads(text(chunks)) == TRUE
    assert chunks[0].guard == chunks[-1].guard
    assert (chunks[-1].guard["outcome"], chunks[-1].usage.total_tokens) == ("changed", 11)


def test_interleaved_choices_are_kept_apart_and_logprobs_leak_nothing(proxy, upstream):
    first, second = deltas(TRUE, size=1), deltas(INVENTED, index=1, size=1)
    leak = chunk(index=1, finish="stop", logprobs={"content": [{"token": "ZX", "logprob": -1}]})
    mixed = [event for pair in zip(first, second, strict=False) for event in pair]
    upstream.stream(*mixed, chunk(finish="stop"), *second[len(first) :], leak, DONE)
    chunks = list(stream(proxy, extraction(n=2)))
    assert json.loads(text(chunks)) == json.loads(text(chunks, 1)) == TRUE
    assert chunks[-1].choices[0].logprobs is None


def test_the_sdk_assembles_guarded_tool_calls(proxy, upstream):
    calls = [*call_deltas("Product", INVENTED), *call_deltas("Product", TRUE, number=1)]
    upstream.stream(ROLE, *calls, *ending("tool_calls"))
    with proxy.client().chat.completions.stream(
        **chat(tools=[tool("Product")], tool_choice="required")
    ) as live:
        reply = live.get_final_completion()
    assert [json.loads(call.function.arguments) for call in reply.choices[0].message.tool_calls] == [TRUE] * 2
    assert reply.guard["outcome"] == "changed"


def test_only_keep_alives_arrive_before_the_check(proxy, upstream):
    go_on = threading.Event()
    upstream.stream(*deltas(INVENTED), go_on, *ending())
    with proxy.open(extraction(stream=True)) as response:
        assert response.readline() == b": keep-alive\n"
        go_on.set()
        assert response.read().endswith(DONE)


@pytest.mark.parametrize(
    ("route", "request_", "content", "outcome"),
    [
        (None, chat(), "It is a {lamp}.", None),
        ("custom", chat(tools=[tool("order")]), "It is a {lamp}.", None),
        (None, chat("Extract the product as JSON."), "There is none.", "skipped"),
        ("shadow", extraction(), json.dumps(INVENTED), "flagged"),
    ],
)
def test_what_cannot_change_is_not_held(proxy, upstream, route, request_, content, outcome):
    go_on = threading.Event()
    upstream.stream(chunk({"content": content}), go_on, DROP)
    with stream(proxy, request_, route) as chunks:
        assert text([next(chunks)]) == content
    go_on.set()
    upstream.stream(*deltas(content), *ending())
    chunks = list(stream(proxy, request_, route))
    assert text(chunks) == content
    assert getattr(chunks[-1], "guard", {}).get("outcome") == outcome


def test_json_after_flowing_prose_is_still_guarded(proxy, upstream):
    upstream.stream(*deltas("Here is what I found: " + json.dumps(INVENTED)), *ending())
    chunks = list(stream(proxy, chat("Extract the product as JSON.")))
    assert text(chunks) == "Here is what I found: " + json.dumps(TRUE)


def test_a_plain_stream_passes_byte_for_byte(proxy, upstream):
    events = b": hello\r\n\r\n" + b"".join([*deltas("Good morning."), *ending()])
    upstream.stream(events[:30], events[30:])
    assert proxy.send(chat(stream=True)).body == events


def test_a_rejection_is_an_error_event(proxy, upstream):
    upstream.stream(*deltas(INVENTED), *ending())
    with pytest.raises(openai.APIError, match="/sku") as caught:
        next(stream(proxy, extraction(REQUIRED_SKU), "strict"))
    assert caught.value.body["guard"]["outcome"] == "rejected"


@pytest.mark.parametrize(
    ("last", "code"),
    [
        (DROP, "upstream_disconnected"),
        (b"", "upstream_disconnected"),
        (b'data: {"error": {"message": "Busy.", "code": "overloaded"}}\n\n', "overloaded"),
    ],
)
def test_a_held_stream_that_dies_gives_an_error_and_no_value(proxy, upstream, last, code):
    upstream.stream(*deltas(INVENTED), last)
    with pytest.raises(openai.APIError) as caught:
        next(stream(proxy, extraction()))
    assert caught.value.code == code


def test_a_plain_stream_that_dies_within_an_event_gives_an_error(proxy, upstream):
    upstream.stream(*deltas("Good"), b'data: {"id', DROP)
    with pytest.raises(openai.APIError) as caught:
        list(stream(proxy, chat()))
    assert caught.value.code == "upstream_disconnected"


def test_a_stream_cut_off_at_the_token_limit_is_checked_and_stays_cut_off(proxy, upstream):
    upstream.stream(*deltas('{"sku": "ZX-99817", "name": "Harbor desk'), *ending("length"))
    chunks = list(stream(proxy, extraction()))
    assert text(chunks) == '{"sku": null, "name": "Harbor desk"'
    assert chunks[-1].guard["warnings"][0]["code"] == "cut_off"


@pytest.mark.parametrize("request_", [chat(), extraction()])
def test_a_client_that_leaves_cancels_the_upstream_call(proxy, upstream, request_):
    upstream.stream(ROLE, HANG)
    stream(proxy, request_).close()
    assert upstream.abandoned.wait(30)
