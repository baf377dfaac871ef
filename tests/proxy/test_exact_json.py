"""JSON that a round trip through Python would change."""

import json

import pytest

from tests.dialects.apis import Chat, Messages, Responses
from tests.support.lamp import PAGE, SCHEMA
from tests.support.upstream import choice, completion, said

NUMBERS = [
    "9" * 5000,
    "8" * 400,
    "0.12345678901234567890123456789",
    "1e999",
    "-1E-999",
    "1.2345678901234567890123e1",
]
ODD = [*NUMBERS, "1e" + "9" * 30, "-0.0", r'"\ud83d"', r'{"\udc00": 1, "k": 1, "k": 2}']

apis = pytest.mark.parametrize("api", [Chat, Responses, Messages])
odd_values = pytest.mark.parametrize("odd", ODD, ids=lambda odd: odd[:12])


def spelled(text):
    """JSON with its numbers as text. Infinity is not JSON."""
    return json.loads(text, parse_int=str, parse_float=str, parse_constant=pytest.fail)


def post(proxy, api, request, odd, route=""):
    return proxy.send(json.dumps(request).replace('"ODD"', odd).encode(), f"{route}/v1{api.path}")


def answer(odd):
    return f'{{"summary": {odd}, "name": "Harbor desk lamp", "sku": "ZX-99817"}}'


@apis
@odd_values
@pytest.mark.parametrize("stream", [False, True])
def test_they_pass_both_ways_beside_an_edit(proxy, upstream, api, odd, stream):
    reply = said(api.path, {"stream": stream}, answer(odd))
    upstream.stream(*reply) if stream else upstream.reply(reply)
    request = api.request(user=PAGE + " \ud83d", metadata={"note": "ODD"}, stream=stream)
    body = post(proxy, api, request, odd).body.decode()
    assert odd.encode() in upstream.seen[0].body
    upstream.reply(body.encode(), headers={"content-type": "text/event-stream"} if stream else {})
    direct = type("Direct", (), {"url": upstream.url.removesuffix("/v1"), "key": "k", "http": proxy.http})
    direct.client = lambda route: type(proxy).client(direct, route)
    for data in [line[6:] for line in body.splitlines() if line.startswith("data: {")] if stream else [body]:
        spelled(data)
    got = api(direct).call(api.request(), stream)
    assert got.text == answer(odd).replace('"ZX-99817"', "null")


@apis
@pytest.mark.parametrize("odd", [*NUMBERS, r'"\ud83d"'], ids=lambda odd: odd[:12])
def test_a_widened_schema_keeps_them(proxy, upstream, api, odd):
    schema = {
        **SCHEMA,
        "properties": {"sku": {"type": "string"}, "price": {"examples": ["ODD"]}},
        "required": [],
    }
    upstream.reply(said(api.path, {}, {"sku": None}))
    reply = post(proxy, api, api.request(schema=schema), odd, "/strict")
    assert (reply.status, b"anyOf" in upstream.seen[0].body) == (200, True)
    assert odd.encode() in upstream.seen[0].body


@pytest.mark.parametrize("number", [*NUMBERS, "1e" + "9" * 30], ids=lambda odd: odd[:12])
def test_the_report_has_the_models_own_number(proxy, upstream, number):
    upstream.say(f'{{"price": {number}}}')
    (entry,) = post(proxy, Chat, Chat.request(), "").json["guard"]["fields"]
    assert (entry["original"], entry["action"]) == (number, "nullified")


@odd_values
def test_arguments_given_as_an_object_keep_them(proxy, upstream, odd):
    reply = json.dumps(completion(choice(calls=[("product", "ODD")], finish="tool_calls")))
    upstream.reply(reply.replace('"ODD"', answer(odd)).encode())
    body = post(proxy, Chat, Chat.request("tool"), "").body.decode()
    assert answer(odd).replace('"ZX-99817"', "null") in body


@apis
def test_no_copy_of_a_repeated_key_escapes(proxy, upstream, api):
    upstream.say('{"sku": "AB-55501", "sku": "ZX-99817"}')
    assert api(proxy).call(api.request()).text == '{"sku": null, "sku": null}'
