"""Structured output that neither the request nor the reply's headers announce."""

import json

import pytest

from tests.support.lamp import INVENTED, PAGE, chat, extraction
from tests.support.upstream import choice, completion, deltas, ending

FOLLOW_UP = [
    {"role": "user", "content": f"Extract the product as JSON.\n{PAGE}"},
    {"role": "assistant", "content": "Which fields?"},
    {"role": "user", "content": "Name, price and SKU."},
]


@pytest.mark.parametrize("body", [chat("Extract name, price and sku."), chat(messages=FOLLOW_UP)])
def test_json_that_answers_a_request_to_extract_is_flagged(proxy, upstream, body):
    upstream.answer(choice(INVENTED))
    reply = proxy.send(body).json
    assert upstream.seen[0].json == body
    assert json.loads(reply["choices"][0]["message"]["content"]) == INVENTED
    assert [field["path"] for field in reply["guard"]["fields"] if field["action"] == "flagged"] == ["/sku"]
    assert "structure_unclear" in [warning["code"] for warning in reply["guard"]["warnings"]]


def test_prose_that_answers_a_request_to_extract_is_untouched(proxy, upstream):
    answer = json.dumps(completion(choice("It is a lamp."))).encode()
    events = [*deltas("It is a lamp."), *ending()]
    upstream.reply(answer)
    upstream.stream(*events)
    assert proxy.send(chat("Extract the name.")).body == answer
    assert proxy.send(chat("Extract the name.", stream=True)).body == b"".join(events)


def test_a_stream_under_another_content_type_is_guarded(proxy, upstream):
    upstream.stream(*deltas(INVENTED), *ending(), content_type="text/plain")
    chunks = proxy.client().chat.completions.create(**extraction(stream=True))
    assert json.loads("".join(chunk.choices[0].delta.content or "" for chunk in chunks))["sku"] is None
