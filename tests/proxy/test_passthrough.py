import gzip
import http.client
import json

import openai
import pytest

from tests.support.lamp import INVENTED, PAGE, TRUE, chat, extraction
from tests.support.server import guard_server
from tests.support.upstream import DROP, HANG, choice, completion


def test_plain_chat_passes_byte_for_byte(proxy, upstream):
    answer = json.dumps(completion(choice(INVENTED)), indent=2).encode()
    upstream.reply(answer)
    body = json.dumps(chat(user="Generate sample JSON for a product.", unknown=1.5), indent=3).encode()
    reply = proxy.send(body)
    assert (upstream.seen[0].body, reply.body) == (body, answer)
    assert "x-guard-id" not in reply.headers


def test_other_endpoints_keep_their_method_path_and_query(proxy, upstream):
    upstream.reply(b"{}")
    assert proxy.send(path="/strict/v1/models/a%2Fb?after=x%20y&after=z", method="DELETE").body == b"{}"
    assert upstream.seen[0][:2] == ("DELETE", "/v1/models/a%2Fb?after=x%20y&after=z")


@pytest.mark.parametrize("path", ["/v1//chat/completions/", "/v1/chat/%63ompletions?api-version=1"])
def test_any_spelling_of_the_path_is_guarded(proxy, upstream, path):
    upstream.answer(choice(INVENTED))
    assert proxy.send(extraction(), path).headers["x-guard-outcome"] == "changed"


@pytest.mark.parametrize(("route", "key"), [(None, "client-key"), ("keyed", "server-key")])
def test_the_clients_key_is_passed_on_unless_the_route_has_one(proxy, upstream, route, key):
    upstream.answer(choice("Hello."))
    proxy.client(route).chat.completions.create(**chat())
    assert upstream.seen[0].headers["authorization"] == f"Bearer {key}"


def test_hop_by_hop_headers_stop_and_cookies_are_not_shared(proxy, upstream):
    upstream.reply(b"{}", headers={"set-cookie": "who=first"})
    upstream.reply(b"{}")
    headers = {"connection": "x-hop", "x-hop": "1", "te": "trailers", "x-team": "a"}
    assert proxy.send(chat(), headers=headers).headers["set-cookie"] == "who=first"
    proxy.send(chat())
    assert {"x-hop", "te", "x-team"} & set(upstream.seen[0].headers) == {"x-team"}
    assert "cookie" not in upstream.seen[1].headers


def test_an_upstream_error_keeps_its_status_body_and_headers(proxy, upstream):
    upstream.reply(b'{"error": {"message": "Slow down."}}', 429, {"retry-after": "7"})
    with pytest.raises(openai.RateLimitError, match="Slow down") as caught:
        proxy.client().chat.completions.create(**extraction())
    assert caught.value.response.headers["retry-after"] == "7"


def test_a_redirect_is_not_followed(proxy, upstream):
    upstream.reply(b"", 307, {"location": "/elsewhere"})
    assert (proxy.send(chat()).status, len(upstream.seen)) == (502, 1)


def test_compressed_requests_and_replies_are_guarded(proxy, upstream):
    gzipped = {"content-encoding": "gzip"}
    upstream.reply(gzip.compress(json.dumps(completion(choice(INVENTED))).encode()), headers=gzipped)
    reply = proxy.send(gzip.compress(json.dumps(extraction()).encode()), headers=gzipped)
    assert json.loads(reply.json["choices"][0]["message"]["content"]) == TRUE
    assert upstream.seen[0].json["messages"][1]["content"] == PAGE
    assert "content-encoding" not in {*upstream.seen[0].headers, *reply.headers}


@pytest.mark.parametrize(
    ("path", "body", "encoding", "status", "code"),
    [
        ("/v1/chat/completions", b'{"model": ', "", 400, "invalid_json"),
        ("/v1/chat/completions", b"[]", "", 400, "invalid_json"),
        ("/v1/chat/completions", b"[" * 5000, "", 400, "invalid_json"),
        ("/v1/chat/completions", b"{}", "gzip", 400, "invalid_encoding"),
        ("/v1/chat/completions", b"{}", "br", 415, "unsupported_encoding"),
        ("/small/v1/chat/completions", b" " * 2001, "", 413, "request_too_large"),
        ("/small/v1/chat/completions", gzip.compress(b" " * 99999), "gzip", 413, "request_too_large"),
        ("/v1/../admin", b"", "", 400, "invalid_path"),
        ("/v1/a/%2e%2E%2fadmin", b"", "", 400, "invalid_path"),
        ("/v1/%252e%252e/admin", b"", "", 400, "invalid_path"),
        ("/nowhere/v1/models", b"", "", 404, "unknown_route"),
        ("/chat/completions", b"", "", 404, "unknown_route"),
        ("/down/v1/chat/completions", b"{}", "", 502, "upstream_unreachable"),
    ],
    ids=lambda value: "body" if isinstance(value, bytes) else None,
)
def test_errors_name_their_cause(proxy, upstream, path, body, encoding, status, code):
    reply = proxy.send(body, path, {"content-encoding": encoding} if encoding else {})
    assert (reply.status, reply.json["error"]["code"], upstream.seen) == (status, code, [])


@pytest.mark.parametrize(
    ("route", "step", "status", "code"),
    [
        ("hasty", HANG, 504, "upstream_timeout"),
        ("strict", DROP, 502, "upstream_disconnected"),
    ],
    ids=["slow", "broken"],
)
def test_a_reply_that_does_not_arrive_whole_is_an_error(proxy, upstream, route, step, status, code):
    upstream.stream(b'{"id":', step, content_type="application/json")
    reply = proxy.send(extraction(), f"/{route}/v1/chat/completions")
    assert (reply.status, reply.json["error"]["code"]) == (status, code)


def test_a_broken_download_does_not_look_whole(proxy, upstream):
    upstream.stream(b"part", DROP, content_type="text/plain")
    with pytest.raises(http.client.IncompleteRead):
        proxy.send(path="/v1/files/1/content", method="GET")


def test_workers_serve_from_an_upstream_alone_and_log_no_key_or_text(upstream):
    upstream.answer(choice(INVENTED))
    with guard_server("--upstream", upstream.url, "--workers", 2) as server:
        report = server.client().chat.completions.create(**extraction()).guard
    log = "".join(server.log)
    assert report["outcome"] == "changed"
    assert report["id"] in log
    assert not any(secret in log for secret in ("client-key", "Harbor", "ZX-99817"))
