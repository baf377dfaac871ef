"""Who may use a route, and what a client cannot make guard do."""

import json
import subprocess

import anthropic
import openai
import pytest

from guard.config.proxy import load_routes
from guard.errors import ConfigError
from guard.proxy.access import refuse_open_routes
from guard.proxy.keys import ClientKeys, hmac
from tests.support.checker import eventually
from tests.support.lamp import INVENTED, PAGE, TRUE, chat, extraction
from tests.support.server import GUARD, guard_server
from tests.support.upstream import DROP, choice, completion, deltas, scripted_upstream

CONFIG = """
upstream: {{base_url: "{url}", api_key: sk-held-7731}}
client_keys: ada-key-5520, bo-key-9046
routes:
  team: {{client_keys: [team-key-3318]}}
  wide: {{allowed_endpoints: "*"}}
  listed: {{allowed_endpoints: ["/files*", "get /responses/*"]}}
  relay: {{upstream: {{api_key: null}}}}
  open: {{client_keys: [], allowed_hosts: guard.example.com}}
"""
ADA, BO = ({"authorization": f"Bearer {key}"} for key in ("ada-key-5520", "bo-key-9046"))
OPEN = "/open/v1/chat/completions"


@pytest.fixture(scope="module")
def server(running_upstream, tmp_path_factory):
    config = tmp_path_factory.mktemp("security") / "proxy.yaml"
    config.write_text(CONFIG.format(url=running_upstream.url))
    with guard_server("--config", config, "--read-timeout", 2) as served:
        yield served


@pytest.fixture(scope="module")
def elsewhere():
    with scripted_upstream() as other:
        yield other


def refusal(reply):
    return reply.status, reply.json["error"]["code"]


@pytest.mark.parametrize("header", ["authorization", "x-api-key", "api-key", "x-guard-key"])
def test_a_client_key_is_exchanged_for_the_routes_own(server, upstream, header):
    upstream.say(TRUE)
    assert server.send(extraction(), headers={header: "bo-key-9046"}).status == 200
    assert upstream.seen[0].headers["authorization"] == "Bearer sk-held-7731"
    assert "bo-key" not in repr(upstream.seen)


@pytest.mark.parametrize(
    "key", [None, "", "ada-key-552", "ada-key-55200", "ADA-KEY-5520", "team-key-3318", "sk-held-7731", "é"]
)
@pytest.mark.parametrize(("method", "path"), [("POST", "/v1/chat/completions"), ("GET", "/v1/models")])
def test_any_other_key_is_refused(server, upstream, key, method, path):
    reply = server.send(extraction(), path, {} if key is None else {"authorization": f"Bearer {key}"}, method)
    assert refusal(reply) == (401, "invalid_api_key")
    assert (reply.headers["www-authenticate"], upstream.seen) == ("Bearer", [])


def test_the_clients_raise_their_own_error_for_a_wrong_key(server):
    with pytest.raises(openai.AuthenticationError, match="does not accept this key"):
        server.client().chat.completions.create(**chat())
    client = anthropic.Anthropic(base_url=server.url, api_key="wrong")
    with client, pytest.raises(anthropic.AuthenticationError):
        client.messages.create(**chat(system=None), max_tokens=9)


def test_a_routes_keys_replace_those_of_the_top_level(server, upstream):
    upstream.say("Hello.")
    path = "/team/v1/chat/completions"
    assert [server.send(chat(), path, key).status for key in (ADA, {"api-key": "team-key-3318"})] == [
        401,
        200,
    ]


def test_a_client_can_bring_the_providers_key_beside_guards(server, upstream):
    upstream.say("Hello.")
    keys = {"authorization": "Bearer sk-own", "x-guard-key": "ada-key-5520", "x-api-key": "team-key-3318"}
    assert server.send(chat(), "/relay/v1/chat/completions", keys).status == 200
    sent = upstream.seen[0].headers
    assert {name: sent[name] for name in keys if name in sent} == {"authorization": "Bearer sk-own"}


@pytest.mark.parametrize("key", ["a", "ccc", "", "z" * 500])
def test_every_key_is_compared_in_the_same_way(monkeypatch, key):
    compared, compare = [], hmac.compare_digest
    monkeypatch.setattr(
        hmac, "compare_digest", lambda a, b: compared.append((len(a), len(b))) or compare(a, b)
    )
    assert (key in ClientKeys(["a", "bb", "ccc"])) == (key in ("a", "ccc"))
    assert compared == [(32, 32)] * 3


def test_an_open_route_is_served_beyond_loopback_only_if_told_to(upstream, tmp_path):
    (tmp_path / "proxy.yaml").write_text(CONFIG.format(url=upstream.url))
    options = ("--config", tmp_path / "proxy.yaml", "--host", "0.0.0.0")
    result = subprocess.run(
        [*GUARD, "serve", "--port=0", *options], capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 2
    assert "The route /open/v1 spends upstream.api_key, and has no client_keys." in result.stderr
    assert "/team/v1" not in result.stderr
    assert "sk-held" not in result.stderr
    with guard_server(*options, "--allow-open-routes") as allowed:
        upstream.say("Hello.")
        assert allowed.send(chat(), OPEN).status == 200


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("upstream: {base_url: 'https://a.example/v1?api-key=k'}", "the key in upstream.base_url"),
        ("upstream: {model: anthropic/claude-sonnet-4-5}", "the credentials for anthropic/"),
        ("upstream: {base_url: 'https://a.example/v1'}\npolicy: paid.yaml", "the key of the checker"),
    ],
)
def test_a_key_counts_wherever_guard_holds_it(tmp_path, text, key):
    (tmp_path / "paid.yaml").write_text("checker: {model: openai/gpt-4o-mini}")
    (tmp_path / "proxy.yaml").write_text(text)
    with pytest.raises(ConfigError, match=key):
        refuse_open_routes(load_routes(tmp_path / "proxy.yaml"))


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"origin": "https://shop.example", "sec-fetch-site": "cross-site"}, "cross_site_request"),
        ({"origin": "http://127.0.0.1:3000", "sec-fetch-site": "same-site"}, "cross_site_request"),
        ({"sec-fetch-site": "cross-site"}, "cross_site_request"),
        ({"origin": "null"}, "cross_site_request"),
        ({"origin": "http://shop.example:PORT", "host": "shop.example:PORT"}, "host_not_allowed"),
        ({"host": "shop.example:PORT"}, "host_not_allowed"),
    ],
)
@pytest.mark.parametrize("method", ["POST", "GET", "OPTIONS"])
def test_a_web_page_cannot_spend_the_key(server, upstream, headers, code, method):
    port = server.url.rpartition(":")[2]
    sent = {"content-type": "text/plain"} | {n: value.replace("PORT", port) for n, value in headers.items()}
    reply = server.send(chat(), OPEN, sent, method)
    assert refusal(reply) == (403, code)
    assert (reply.headers["access-control-allow-origin"], upstream.seen) == (None, [])


@pytest.mark.parametrize("host", ["localhost:8000", "[::1]:8000", "guard", "guard.example.com", "a.b.svc"])
def test_a_program_reaches_an_open_route_by_its_usual_names(server, upstream, host):
    upstream.reply({"data": []}, headers={"access-control-allow-origin": "*"})
    reply = server.get("/open/v1/models", {"host": host})
    assert (reply.status, reply.headers["access-control-allow-origin"]) == (200, None)


def test_a_page_with_a_client_key_is_served(server, upstream):
    page = {"origin": "https://shop.example", "sec-fetch-site": "cross-site"}
    asking = {"access-control-request-method": "POST", "access-control-request-headers": "authorization"}
    assert server.send(headers=page | asking, method="OPTIONS").status == 200
    assert (server.send(chat(), headers=page).status, upstream.seen) == (401, [])
    upstream.say("Hello.")
    reply = server.send(chat(), headers=page | ADA)
    assert (reply.status, reply.headers["access-control-allow-origin"]) == (200, "*")


def test_a_client_cannot_choose_the_upstream(server, upstream, elsewhere):
    host = elsewhere.url.split("/")[2]
    headers = {"host": host, "x-forwarded-host": host, "forwarded": f"host={host}", "x-original-url": "/x"}
    body = extraction(api_base=elsewhere.url, base_url=elsewhere.url)
    for path in (
        "/v1/chat/completions",
        f"{elsewhere.url}/chat/completions",
        f"/wide/v1//{host}/",
        f"/wide/v1/@{host}",
    ):
        upstream.say(TRUE)
        assert server.send(body, path, headers | ADA).status == 200
        seen = upstream.seen[-1]
        assert seen.target.startswith("/v1/")
        assert {name: seen.headers[name] for name in headers if name in seen.headers} == {
            "host": upstream.url.split("/")[2]
        }
    assert elsewhere.seen == []


@pytest.mark.parametrize("step", ["..", "%2e%2E", "%252e%252e", "a/../..", "..%2f", "..%5c", "..;", "a\\.."])
def test_a_client_cannot_leave_the_base_path(server, upstream, step):
    assert refusal(server.get(f"/v1/{step}/other", ADA)) == (400, "invalid_path")
    assert upstream.seen == []


@pytest.mark.parametrize(
    ("endpoint", "routes"),
    [
        *(
            (each, "team listed wide relay")
            for each in (
                *("POST /embeddings", "POST /messages/count_tokens", "GET /models", "GET /models/org/name"),
                *("POST /openai/deployments/gpt-4.1/embeddings", "POST /audio/speech"),
            )
        ),
        *((each, "listed wide relay") for each in ("GET /files", "DELETE /files/f1", "GET /responses/r1")),
        *(
            (each, "wide relay")
            for each in (
                *("DELETE /responses/r1", "GET /chat/completions", "POST /batches", "DELETE /models/ft:1"),
                *("POST /messages/batches", "POST /threads/t1/messages", "POST /batches%3F/embeddings"),
                *("POST /fine_tuning/jobs", "POST /realtime/client_secrets", "GET /organization/users"),
            )
        ),
    ],
)
def test_a_routes_key_buys_model_calls_and_what_is_listed(server, upstream, endpoint, routes):
    method, path = endpoint.split()
    for route in ("team", "listed", "wide", "relay"):
        upstream.reset()
        upstream.reply({})
        key = {"x-guard-key": "team-key-3318" if route == "team" else "ada-key-5520"}
        reply = server.send({}, f"/{route}/v1{path}", key, method)
        if route in routes:
            assert (reply.status, len(upstream.seen)) == (200, 1)
        else:
            assert (refusal(reply), upstream.seen) == ((403, "endpoint_not_allowed"), [])


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("path", ["/chat/completions", "/responses", "/messages", "/embeddings"])
def test_the_routes_key_does_not_come_back_in_an_error(server, upstream, path, stream):
    upstream.reply({"error": {"message": "Wrong key: sk-held-7731."}}, 401, {"x-seen": "Bearer sk-held-7731"})
    reply = server.send(extraction(stream=stream), f"/v1{path}", ADA)
    assert (reply.status, reply.json["error"]["message"]) == (401, "Wrong key: ***.")
    assert reply.headers["x-seen"] == "Bearer ***"


@pytest.mark.parametrize(
    ("reply_id", "is_random"),
    [
        *((each, False) for each in ("chatcmpl-417", "7", "chatcmpl-1767054303123456789", "resp_000012")),
        *((each, False) for each in ("chatcmpl-2026-12-30T00:25:03", "chatcmpl-the-same-for-every-reply")),
        *((each, True) for each in ("chatcmpl-9f3Kq7LmZx2Rb8Tw4Yc", "msg_01XFDUDYJgAACzvnptvVoYEL")),
        *((each, True) for each in ("gen-1767054303-aB3dE5fG7hJ9kL1mN2pQ", "c1b0e9a4-52d7-4f0e-9b1a-77d3")),
    ],
)
def test_a_guessable_reply_id_needs_a_client_key(server, upstream, reply_id, is_random):
    dummy = {"authorization": "Bearer EMPTY"}
    for path, key in ((OPEN, {}), (OPEN, dummy), ("/v1/chat/completions", ADA)):
        upstream.reply(completion(choice(INVENTED)) | {"id": reply_id})
        own_id = server.send(extraction(), path, key).headers["x-guard-id"]
        assert server.get(f"/guard/reports/{own_id}", key).status == 200
        found = server.get(f"/guard/reports/{reply_id}", key)
        assert found.status == (200 if is_random or key is ADA else 404)


def test_all_workers_take_the_printed_token_and_no_other(server):
    with guard_server("--workers", 2) as own:
        link, _, token = own.page.partition("#token=")
        assert (link, len(token)) == (f"{own.url}/guard/", 32)
        eventually(lambda: len(own.workers()) == 2)
        for _ in range(12):  # A first call is slow, and a worker that is stopped for long gets replaced.
            own.get("/guard/api/traffic/requests", {"x-guard-token": token})
        for worker in own.workers():
            with own.only(worker):
                tokens = (token, "", server.page.partition("#token=")[2])
                replies = [own.get("/guard/api/traffic/requests", {"x-guard-token": each}) for each in tokens]
            assert [reply.status for reply in replies] == [200, 401, 401]


def test_a_client_cannot_weaken_the_policy(server, upstream):
    upstream.say(INVENTED)
    headers = {"x-guard-policy": "shadow", "x-guard-outcome": "clean", **ADA}
    reply = server.send(extraction(), "/v1/chat/completions?policy=shadow", headers)
    assert json.loads(reply.json["choices"][0]["message"]["content"]) == TRUE
    upstream.say(INVENTED)
    unknown_key = server.send(extraction(policy="shadow"), headers=ADA)  # It might carry a source.
    assert unknown_key.headers["x-guard-outcome"] == "flagged"
    asked = server.send(extraction(guard={"policy": "shadow"}), headers=ADA)
    assert refusal(asked) == (400, "invalid_guard_key")


def test_only_its_own_key_reads_a_report(server, upstream):
    upstream.say(INVENTED)
    path = "/guard/reports/" + server.send(extraction(), headers=ADA).headers["x-guard-id"]
    assert [server.get(path, key).status for key in (ADA, BO, {}, ADA | {"api-key": "x"})] == [
        200,
        404,
        404,
        404,
    ]


def test_a_web_page_cannot_read_a_report_that_has_no_key(server, upstream):
    upstream.say(INVENTED)
    path = "/guard/reports/" + server.send(extraction(), OPEN).headers["x-guard-id"]
    assert [server.get(path, headers).status for headers in ({}, {"host": "shop.example"})] == [200, 403]


@pytest.mark.parametrize(
    ("start", "status"),
    [
        (b"POST /open/v1/embeddings HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n\r\n{", b"408"),
        (b"GET /healthz HTTP/1.1\r\nx-long: " + b"a" * 70_000, b"431"),
    ],
    ids=["stalled", "long"],
)
def test_a_request_that_does_not_end_is_cut_off(server, start, status):
    with server.connect() as connection:
        connection.sendall(start)
        assert connection.recv(100).split()[1] == status


def test_keys_and_text_reach_no_log_metric_or_header(server, upstream):
    page = f"{PAGE}\r\nSet-Cookie: Harbor=1"
    schema = {"type": "object", "properties": {"Harbor\r\nx": {"type": ["string", "null"]}}}
    upstream.say({"Harbor\r\nx": "ZX-99817"})
    upstream.stream(*deltas(INVENTED), DROP)
    upstream.reply({"error": {"message": "Harbor sk-held-7731"}}, 400)
    upstream.reply(b"Harbor")
    upstream.say(INVENTED)
    with server.connect() as garbled:
        garbled.sendall(b"Harbor ada-key-5520\r\n\r\n")
        assert b" 400 " in garbled.recv(100)
    replies = [
        server.send(extraction(schema, user=page), headers=ADA),
        server.send(extraction(user=page, stream=True), headers=ADA),
        server.send(extraction(user=page), headers=ADA),
        server.send(extraction(user=page), headers=ADA),
        server.send(b'{"Harbor', headers=ADA),
        server.send(chat(), "/Harbor/v1/x?key=ada-key-5520", ADA),
        server.send(chat(), headers={"authorization": "Bearer Harbor"}),
        server.send(extraction(user=page), headers=ADA),
    ]
    eventually(lambda: replies[-1].headers["x-guard-id"] in "".join(server.log))
    assert all({"event", "level", "timestamp"} <= json.loads(line).keys() for line in server.log)
    headers = [*(each.headers.items() for each in replies), *(each.headers for each in upstream.seen)]
    written = "".join(server.log) + server.get("/metrics").body.decode()
    assert [word for word in ("Harbor", "ZX-99817", "-key-") if word in written + repr(headers)] == []
    assert "sk-held" not in written
