"""Faults of the upstream and of guard's own code, as the real clients meet them."""

import json
import socket

import anthropic
import openai
import pytest
from starlette.responses import JSONResponse, StreamingResponse
from structlog.testing import capture_logs

from guard import Policy
from guard.dialects import drafts
from guard.dialects.chat import reply as chat_reply
from guard.middleware import GuardMiddleware
from guard.upstream import Request, UpstreamError
from guard.upstream.http import HttpUpstream
from tests.dialects.apis import ERRORS, Chat, Messages, Responses
from tests.support.lamp import INVENTED, TRUE
from tests.support.server import asgi_server, guard_server
from tests.support.upstream import DROP, HANG, said

PAGE = b"<!DOCTYPE html><html><body>Please sign in</body></html>"
SLOW_DOWN = {"type": "error", "error": {"type": "rate_limit_error", "message": "Slow down."}}
ROUTES = """
upstream: {{base_url: "{url}"}}
routes:
  openai: {{upstream: {{model: openai/gpt-4o-mini, base_url: "{url}", api_key: k-4471}}}}
  anthropic: {{upstream: {{model: anthropic/claude-sonnet-4-5, base_url: "{root}", api_key: k-4471}}}}
"""

pytestmark = pytest.mark.parametrize("api", [Chat, Responses, Messages])
streams = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])
forms = pytest.mark.parametrize("form", [None, "schema"], ids=["plain", "checked"])


def failure(client, request, stream):
    with pytest.raises(ERRORS) as caught:
        client.call(request, stream)
    return caught.value


def code_of(error):
    return error.body.get("error", error.body)["code"]


@streams
def test_a_refused_connection(proxy, api, stream):
    error = failure(api(proxy, "down"), api.request(), stream)
    assert (error.status_code, code_of(error)) == (502, "upstream_unreachable")


@streams
def test_a_reset_on_a_kept_connection_is_not_sent_twice(proxy, upstream, api, stream):
    upstream.say(TRUE)
    upstream.reset_connection()
    upstream.say(TRUE)
    api(proxy).call(api.request())
    error = failure(api(proxy), api.request(), stream)
    assert (error.status_code, code_of(error), len(upstream.seen)) == (502, "upstream_disconnected", 2)
    assert api(proxy).call(api.request(), stream).data == TRUE


@streams
def test_a_hang(proxy, upstream, api, stream):
    upstream.hang()
    error = failure(api(proxy, "hasty"), api.request(), stream)
    assert (error.status_code, code_of(error)) == (504, "upstream_timeout")


async def test_an_upstream_that_never_reads(api):
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        upstream = HttpUpstream(f"http://127.0.0.1:{deaf.getsockname()[1]}/v1", timeout=0.2)
        with pytest.raises(UpstreamError, match="in time"), pytest.warns(ResourceWarning):
            await upstream.send(Request(api.path, b" " * (32 << 20)))
        await upstream.aclose()


@pytest.fixture(scope="module")
def translating(running_upstream, tmp_path_factory):
    config = tmp_path_factory.mktemp("faults") / "proxy.yaml"
    config.write_text(ROUTES.format(url=running_upstream.url, root=running_upstream.url.removesuffix("/v1")))
    with guard_server("--config", config) as server:
        yield server


@streams
@pytest.mark.parametrize("route", [None, "openai", "anthropic"])
def test_a_rate_limit_keeps_its_retry_after(translating, upstream, api, stream, route):
    upstream.reply(SLOW_DOWN, 429, {"retry-after": "17"})
    error = failure(api(translating, route), api.request(), stream)
    assert isinstance(error, openai.RateLimitError | anthropic.RateLimitError)
    assert error.response.headers.get("retry-after") == "17"
    assert api is not Messages or error.body["error"]["type"] == "rate_limit_error"


@streams
@forms
@pytest.mark.parametrize(("sent", "status"), [(503, 503), (403, 403), (200, 502)])
def test_a_web_page(proxy, upstream, api, stream, form, sent, status):
    upstream.reply(PAGE, sent, {"content-type": "text/html"})
    assert failure(api(proxy), api.request(form), stream).status_code == status


@streams
@forms
def test_json_that_is_called_a_web_page_still_passes(proxy, upstream, api, stream, form):
    reply = said(api.path, {"stream": stream}, TRUE)
    upstream.stream(*(reply if stream else [json.dumps(reply).encode()]), content_type="text/html")
    got = proxy.send(api.request(form, stream=stream), f"/v1{api.path}")
    assert (got.status, b'"guard":' in got.body) == (200, bool(form))
    assert form or got.body == (b"".join(reply) if stream else json.dumps(reply).encode())


@forms
def test_half_a_body(proxy, upstream, api, form):
    upstream.stream(json.dumps(said(api.path, {}, TRUE)).encode()[:80], DROP, content_type="application/json")
    with pytest.raises(Exception, match=r"broke off|Connection error|without sending complete"):
        api(proxy).call(api.request(form))


@forms
@pytest.mark.parametrize(
    ("route", "end", "code"),
    [
        (None, [DROP], "upstream_disconnected"),
        (None, [], "upstream_disconnected"),
        (None, [b'data: {"type": "resp'], "upstream_disconnected"),
        ("hasty", [HANG], "upstream_timeout"),
    ],
    ids=["dropped", "ended", "mid-event", "stalled"],
)
def test_half_a_stream(proxy, upstream, api, form, route, end, code):
    upstream.stream(*said(api.path, {"stream": True}, INVENTED)[:7], *end)
    with pytest.raises(ERRORS) as caught:
        list(api(proxy, route).events(api.request(form)))
    assert code_of(caught.value) == code


async def model(scope, receive, send):
    if scope["type"] == "http":
        reply = said(scope["path"], json.loads((await receive())["body"]), INVENTED)
        is_whole = isinstance(reply, dict)
        response = (
            JSONResponse(reply) if is_whole else StreamingResponse(reply, media_type="text/event-stream")
        )
        await response(scope, receive, send)


@pytest.fixture(scope="module")
def hosted():
    """Servers in this process, so that a test can break guard's code."""
    with (
        asgi_server(GuardMiddleware(model, Policy())) as lenient,
        asgi_server(GuardMiddleware(model, "strict")) as strict,
    ):
        yield lenient, strict


def break_step(monkeypatch, step):
    def fail(*_, **_options):
        raise KeyError("Harbor")

    if step in ("_add", "write"):
        classes = (
            chat_reply.Completion,
            chat_reply.CompletionStream,
            drafts.WholeReply,
            drafts.StreamedReply,
        )
        for each in classes:
            monkeypatch.setattr(each, step, fail)
    else:
        monkeypatch.setattr(step, fail)


@streams
@pytest.mark.parametrize(
    "step", ["guard.exchange.planning.make_plan", "_add", "guard.exchange.outputs.decide", "write"]
)
def test_the_policy_decides_when_guards_own_code_raises(hosted, monkeypatch, api, stream, step):
    lenient, strict = hosted
    break_step(monkeypatch, step)
    with capture_logs() as logs:
        got = api(lenient).call(api.request(), stream)
        error = failure(api(strict), api.request(), stream)
    assert got.data == INVENTED
    if not stream or step.endswith("decide"):
        assert got.warnings == ["check_failed"]
    assert code_of(error) == "guard_rejected"
    assert "own check failed (KeyError)" in error.message
    assert [each["event"] for each in logs].count("check_failed") == 2
    assert [each["outcome"] for each in logs if each["event"] == "checked"] == ["skipped", "rejected"]
    assert "Harbor" not in str(logs)
