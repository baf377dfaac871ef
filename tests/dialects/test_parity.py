"""What holds in every dialect."""

import json
import threading

import pytest

from tests.dialects.apis import ERRORS, SYSTEM, Chat, Messages, Responses, say
from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, TRUE
from tests.support.upstream import DROP, HANG, said

BILL = "Vendor: Alder Supply\nInvoice number: INV-2291\nSubtotal: 36.00\nTotal: 40.00\nCash tendered: 50.00"
NULLABLE = {"vendor": {"type": ["string", "null"]}, "total": {"type": ["number", "null"]}}


def events(api, content=None, calls=()):
    return said(api.path, {"stream": True}, content, calls)


def many(count, kind="string"):
    properties = {f"f{n}": {"type": kind} for n in range(count)}
    return {"type": "object", "properties": properties, "required": [*properties]}


@pytest.mark.parametrize("form", ["schema", "tool"])
def test_an_invented_value_is_nulled(proxy, upstream, api, form, stream):
    say(upstream, form, INVENTED)
    got = api(proxy).call(api.request(form), stream)
    assert (got.data, got.report["outcome"], got.warnings) == (TRUE, "changed", [])
    assert f"{SYSTEM}\\n\\nUse null" in upstream.seen[0].body.decode()
    (evidence,) = got.field("/name")["evidence"]
    assert PAGE[evidence["start"] : evidence["end"]] == "Harbor desk lamp"
    assert evidence["message"] == (1 if api is Chat else 0)


def test_json_in_prose_is_guarded(proxy, upstream, api, stream):
    prose = "Here is what I found:\n```json\n%s\n```\nAnything else?"
    upstream.say(prose % json.dumps(INVENTED))
    got = api(proxy).call(api.request(None, system="Extract the product as JSON."), stream)
    assert got.text == prose % json.dumps(TRUE)


def test_a_request_with_no_system_prompt_gets_one_and_the_reply_has_headers(proxy, upstream, api):
    upstream.say(INVENTED)
    reply = proxy.send(api.request(system=None), f"/v1{api.path}")
    assert b'"Use null' in upstream.seen[0].body
    assert (reply.headers["x-guard-id"], reply.headers["x-guard-outcome"]) == (
        reply.json["guard"]["id"],
        "changed",
    )


def test_a_freely_chosen_tool_is_only_flagged(proxy, upstream, api):
    request = api.request("tool")
    del request["tool_choice"]
    say(upstream, "tool", INVENTED)
    got = api(proxy).call(request)
    assert (got.data, got.report["outcome"]) == (INVENTED, "flagged")


def test_plain_chat_passes_byte_for_byte(proxy, upstream, api):
    sent = b"".join(events(api, "Good {morning}."))
    upstream.stream(sent)
    body = json.dumps(api.request(None, stream=True), indent=1).encode()
    assert (proxy.send(body, f"/v1{api.path}").body, upstream.seen[0].body) == (sent, body)


@pytest.mark.parametrize("form", ["schema", "tool"])
def test_strict_widens_and_rejects(proxy, upstream, api, form, stream):
    say(upstream, form, INVENTED)
    with pytest.raises(ERRORS, match="/sku") as caught:
        api(proxy, "strict").call(api.request(form, REQUIRED_SKU), stream)
    error = caught.value.body["error"] if api is Messages else caught.value.body
    assert (error["type"], error["guard"]["outcome"]) == ("invalid_request_error", "rejected")
    assert stream or caught.value.status_code == 422
    assert b'"sku":{"anyOf":[{"type":"string"},{"type":"null"}]}' in upstream.seen[0].body


@pytest.mark.parametrize("form", ["schema", "tool"])
def test_a_missed_field_is_asked_for_again(tuned, upstream, api, form, stream):
    say(upstream, form, {"vendor": "Alder Supply", "total": None})
    say(upstream, form, {"total": 40.0})
    got = api(tuned).call(api.request(form, {"type": "object", "properties": NULLABLE}, BILL), stream)
    assert (got.data, got.field("/total")["reasked"]) == ({"vendor": "Alder Supply", "total": 40.0}, True)
    again = upstream.seen[1].json
    assert "stream" not in again
    assert "Read the source again" in again.get("input", again.get("messages"))[-1]["content"]
    assert api is Chat or (got.reply.usage.input_tokens, got.reply.usage.output_tokens) == (10, 12)


@pytest.mark.parametrize(
    ("api", "model", "unions"),
    [
        (Messages, "any", 16),
        (Chat, "anthropic/claude-x", 16),
        (Responses, "claude-x", 16),
        (Chat, "gpt-x", 20),
    ],
)
def test_widening_keeps_within_anthropics_limit(proxy, upstream, api, model, unions):
    schema = many(20)
    schema["properties"]["f19"] = {"anyOf": [{"type": "string"}, {"type": "null"}]}
    upstream.say({f"f{n}": "Harbor desk lamp" for n in range(20)})
    report = proxy.send({**api.request(schema=schema), "model": model}, f"/strict/v1{api.path}").json
    assert upstream.seen[0].body.count(b"anyOf") == unions
    warnings = {
        each["code"]: each["message"] for each in (report.get("error") or report)["guard"]["warnings"]
    }
    assert warnings.get("schema_not_widened", "").endswith("f15, f16, f17, f18.") == (unions == 16)


@pytest.mark.parametrize(("api", "model", "asked"), [(Messages, "any", 16), (Responses, "gpt-x", 20)])
def test_a_second_question_keeps_within_the_limit_too(tuned, upstream, api, model, asked):
    metals, sums = ("copper", "nickel", "silver", "cobalt", "zinc"), ("price", "weight", "tax", "discount")
    names = [f"{metal}_{what}" for metal in metals for what in sums]
    text = "\n".join(f"{name.replace('_', ' ').capitalize()}: {101 + n}" for n, name in enumerate(names))
    upstream.say(dict.fromkeys(names))
    upstream.say({})
    schema = {"type": "object", "properties": dict.fromkeys(names, NULLABLE["total"])}
    api(tuned).call(api.request(schema=schema, user=text, model=model))
    assert upstream.seen[1].body.count(b'["number","null"]') == asked


def test_only_strict_tools_count_towards_the_limit(proxy, upstream):
    request = Messages.request("tool", many(20))
    other = {"name": "other", "strict": True, "input_schema": many(10, ["string", "null"])}
    for strict, unions in [(False, 20), (True, 6)]:
        upstream.reply({})
        tools = [{**request["tools"][0], "strict": strict}, other]
        proxy.send({**request, "tools": tools}, "/strict/v1/messages")
        assert upstream.seen[-1].body.count(b"anyOf") == unions


def test_the_sdk_takes_keep_alives_while_a_stream_is_held(proxy, upstream, api):
    *most, last = events(api, INVENTED)
    go_on = threading.Event()
    upstream.stream(*most, go_on, last)
    request = api.request(stream=True)
    with api(proxy).endpoint.create(**request) as live:
        lines = live.response.iter_bytes()
        first = next(lines)
        go_on.set()
        whole = first + b"".join(lines)
    assert first.startswith(b": keep-alive\n\n")
    upstream.stream(whole)  # Plain chat passes as it is, so the SDK now reads that very stream.
    assert api(proxy).call(api.request(None), stream=True).data == TRUE


@pytest.mark.parametrize(
    ("route", "options", "content"),
    [
        ("shadow", {}, json.dumps(INVENTED)),
        (None, {"form": None, "system": "Extract the product as JSON."}, "There is none to be found."),
    ],
)
def test_what_cannot_change_is_not_held(proxy, upstream, api, route, options, content):
    *flowing, closing, last = events(api, content)
    go_on = threading.Event()
    upstream.stream(*flowing, go_on, closing, last)
    with proxy.open(api.request(**options, stream=True), f"/{route or 'keyed'}/v1{api.path}") as response:
        early = b"".join(response.readline() for _ in b"".join(flowing).splitlines())
        go_on.set()
        assert b'"guard":' in response.read()
    assert (b"keep-alive" in early, early.count(b"data:")) == (False, len(flowing))


@pytest.mark.parametrize(("form", "last"), [("schema", DROP), ("schema", b""), (None, DROP)])
def test_a_stream_that_dies_gives_the_dialects_error(proxy, upstream, api, form, last):
    upstream.stream(*events(api, INVENTED)[:-2], last)
    received = []
    with pytest.raises(ERRORS) as caught:
        received.extend(api(proxy).events(api.request(form)))
    assert caught.value.body.get("error", caught.value.body)["code"] == "upstream_disconnected"
    assert form is None or received == []


@pytest.mark.parametrize("form", ["schema", None])
def test_a_client_that_leaves_cancels_the_upstream_call(proxy, upstream, api, form):
    upstream.stream(events(api, INVENTED)[0], HANG)
    api(proxy).events(api.request(form)).close()
    assert upstream.abandoned.wait(30)


@pytest.mark.parametrize("path", ["/messages/count_tokens", "/threads/t/messages", "/responses/input_tokens"])
def test_neighbouring_endpoints_pass_through(proxy, upstream, path):
    upstream.reply(b"{}")
    body = json.dumps(Messages.request()).encode()
    reply = proxy.send(body, f"/v1{path}")
    assert (upstream.seen[0].body, reply.body, reply.headers["x-guard-id"]) == (body, b"{}", None)
