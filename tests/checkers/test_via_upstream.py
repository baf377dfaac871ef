"""A checker at the route's own upstream, paid for with each request's key."""

import json
import uuid
from pathlib import Path

import pytest
from click.testing import CliRunner

import guard
from guard.checkers import line, supervisor
from guard.checkers.remote.prompt import RESPONSE_FORMAT
from guard.checkers.remote.via_upstream import UpstreamTransport
from guard.cli import main
from guard.errors import ConfigError
from guard.middleware import GuardMiddleware
from guard.upstream import Reply, Request
from tests.dialects.apis import Chat, Messages, Responses
from tests.support.guide import BY_RULES, DATA, GUARDED, PAGE, SCHEMA
from tests.support.provider import Provider
from tests.support.server import asgi_server, guard_server
from tests.support.upstream import said

APIS = [Chat, Responses, Messages]
POLICY = guard.Policy(checker={"model": "judge", "via": "upstream", "timeout": 120})


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    provider, folder = Provider(), tmp_path_factory.mktemp("via")
    with asgi_server(provider) as hosted:
        provider.url, provider.folder = f"{hosted.url}/v1", folder
        (folder / "proxy.yaml").write_text("store: {database: guard.db, keep_sources: true}")
        options = ("--config", folder / "proxy.yaml", "--upstream", provider.url, "--checker", "judge")
        with guard_server(*options) as server:
            yield server, provider


@pytest.fixture
def provider(running):
    running[1].reset()
    return running[1]


@pytest.fixture
def server(running):
    running[0].key = new_key()
    return running[0]


def new_key():
    return f"sk-{uuid.uuid4().hex}"


def extract(server, api=Chat, stream=False, page=PAGE):
    caller = api(server)
    caller.client.api_key = server.key
    return caller.call(api.request(schema=SCHEMA, user=page), stream)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", APIS)
def test_it_is_asked_in_the_requests_dialect_with_its_key(server, provider, api, stream):
    got = extract(server, api, stream)
    assert (got.data, got.warnings, got.field("/author")["by"]) == (GUARDED, [], "checker")
    assert [each[:2] for each in provider.asked] == [(server.key, f"/v1{api.path}")] * 2  # With the canary.
    assert got.report["checker"]["model"] == "judge"


def test_a_source_that_is_checked_in_a_worker(server, provider):
    got = extract(server, page=PAGE + "\nThe shade is made of linen, and it can be washed." * 4000)
    assert got.field("/author")["by"] == "checker"
    assert {key for key, _, _ in provider.asked} == {server.key}


@pytest.mark.parametrize("status", [401, 404, 429])
def test_one_clients_trouble_is_its_own(server, provider, status):
    bad = server.key
    provider.statuses[bad] = status
    for _ in range(supervisor.FAILURES_TO_OPEN + 1):
        got = extract(server)
        assert (got.data, got.warnings) == (BY_RULES, ["checker_unavailable"])
    assert str(status) in got.report["warnings"][0]["message"]
    server.key = new_key()
    assert extract(server).data == GUARDED
    checkers = [{"route": None, "model": "judge", "state": "per_client"}]
    assert server.get("/healthz").json == {"status": "ok", "checkers": checkers}
    written = b"".join(file.read_bytes() for file in provider.folder.iterdir()).decode("latin-1")
    assert bad not in json.dumps([got.report, server.log]) + written


def test_no_cached_verdict_crosses_clients(server, provider):
    assert [extract(server).report["checker"]["cached"] for _ in range(2)] == [False, True]
    server.key = new_key()
    assert not extract(server).report["checker"]["cached"]
    assert (len(provider.judge.canaries), len(provider.judge.calls)) == (2, 2)


@pytest.mark.parametrize("names_refused", [True, False])
@pytest.mark.parametrize(
    ("api", "refused"),
    [
        (Chat, ("temperature", "max_tokens")),
        (Chat, ("response_format",)),
        (Chat, ("temperature", "max_tokens", "max_completion_tokens", "response_format")),
        (Responses, ("temperature", "text")),
        (Messages, ("temperature", "output_config")),
    ],
)
def test_options_that_a_model_refuses_are_learnt_once(server, provider, api, refused, names_refused):
    provider.refused, provider.names_refused = refused, names_refused
    assert extract(server, api).data == GUARDED
    provider.asked.clear()
    assert extract(server, api, page=f"{PAGE}\nIn stock.").data == GUARDED
    assert len(provider.asked) == 1


@pytest.mark.parametrize("api", APIS)
def test_a_model_that_thinks_at_length_gets_more_tokens(server, provider, api):
    provider.thinks = 16_000
    assert extract(server, api).data == GUARDED
    assert len(provider.asked) == 3


def test_azure_is_asked_at_the_checkers_deployment(server, provider):
    path = "/v1/openai/deployments/writer/chat/completions?api-version=2024-10-21"
    reply = server.send(Chat.request(schema=SCHEMA, user=PAGE), path, {"api-key": server.key})
    assert json.loads(reply.json["choices"][0]["message"]["content"]) == GUARDED
    assert {path for _, path, _ in provider.asked} == {"/v1/openai/deployments/judge/chat/completions"}


def test_litellm_is_not_loaded(server, provider):
    assert extract(server).data == GUARDED
    libraries = Path(f"/proc/{server.process.pid}/maps").read_text()
    assert "pydantic_core" in libraries
    assert "tiktoken" not in libraries  # litellm imports it.


@pytest.mark.parametrize("stream", [False, True])
def test_the_middleware_asks_its_app(stream):
    app = Provider()
    with asgi_server(GuardMiddleware(app, POLICY)) as server:
        assert [extract(server, stream=stream).data for _ in range(2)] == [GUARDED] * 2
    assert (len(app.judge.canaries), len(app.judge.calls)) == (1, 1)


class Echo:
    async def send(self, request):
        self.body = json.loads(request.body)
        return Reply(200, json.dumps(said(request.path, self.body, "Seen.")).encode())


@pytest.mark.parametrize(
    ("path", "turns", "image"),
    [
        (
            "/chat/completions",
            "messages",
            {"type": "image_url", "image_url": {"url": "data:image/png;base64,QQ=="}},
        ),
        (
            "/responses",
            "input",
            {"type": "input_image", "image_url": "data:image/png;base64,QQ==", "detail": "auto"},
        ),
        (
            "/messages",
            "messages",
            {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "QQ=="}},
        ),
    ],
)
async def test_an_image_is_sent_in_the_dialects_form(path, turns, image):
    upstream = Echo()
    parts = [{"type": "image_url", "image_url": {"url": "data:image/png;base64,QQ=="}}]
    with line.opened(line.Line(upstream, Request(path), POLICY)):
        reply = await UpstreamTransport("judge").send(
            [{"role": "user", "content": parts}], RESPONSE_FORMAT, 1
        )
    assert (reply.text, upstream.body[turns]) == ("Seen.", [{"role": "user", "content": [image]}])


async def test_only_recent_clients_are_remembered(monkeypatch):
    def supervisor_for(key):
        with line.opened(line.Line(Echo(), Request("/responses", headers=[("x-gateway-key", key)]), POLICY)):
            return supervisor.supervisor_of(POLICY.checker)

    monkeypatch.setattr(supervisor, "MOST_CLIENTS", 2)
    monkeypatch.setattr(supervisor, "_clients", {})
    first, second, again, _ = map(supervisor_for, "abac")
    assert first is again is supervisor_for("a")
    assert second is not supervisor_for("b")


def test_the_library_says_what_to_write_instead():
    with pytest.raises(ConfigError, match="Write `checker: openai/"):
        guard.check(PAGE, DATA, policy=POLICY)


@pytest.mark.parametrize(
    ("status", "code", "words"),
    [(None, 0, "refused a decoy"), (401, 0, "client's key"), (404, 1, "of this name")],
)
def test_doctor_tries_it(provider, status, code, words, monkeypatch):
    monkeypatch.setattr("structlog.configure", lambda **_: None)
    provider.statuses = {"": status} if status else {}
    result = CliRunner().invoke(main, ["doctor", "--upstream", provider.url, "--checker", "judge"])
    assert (result.exit_code, words in result.output) == (code, True), result.output
