"""A checker behind the real server, the middleware and the commands."""

import asyncio
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from starlette.responses import JSONResponse

from guard import Policy
from guard.cli import main
from guard.middleware import GuardMiddleware
from tests.dialects.apis import Chat, Messages, Responses
from tests.support.checker import eventually, scripted_checker
from tests.support.guide import BY_RULES, DATA, GUARDED, PAGE, REFUSAL, SCHEMA
from tests.support.lamp import extraction
from tests.support.server import GUARD, asgi_server, server_with_policies
from tests.support.upstream import choice, completion

KEY = "sk-checker-4471"


@pytest.fixture(scope="module")
def served(running_upstream, tmp_path_factory):
    folder = tmp_path_factory.mktemp("checked")
    with scripted_checker() as good, scripted_checker() as bad:
        bad.canary = {"*": ("unsure", "")}
        policies = {
            "good": {"checker": good.settings(api_key=KEY)},
            "again": {"extends": "good.yaml", "reask": True},
            "bad": {"checker": bad.settings()},
            "closed": {"extends": "shadow", "checker": bad.settings(on_failure="reject")},
        }
        with server_with_policies(folder, running_upstream, policies) as server:
            yield server, good


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", [Chat, Responses, Messages])
def test_every_dialect(served, upstream, api, stream):
    server, checker = served
    checker.verdicts = REFUSAL
    upstream.say(DATA)
    got = api(server, "good").call(api.request(schema=SCHEMA, user=PAGE), stream)
    assert got.data == GUARDED
    assert {each["authorization"] for each in checker.headers} == {f"Bearer {KEY}"}
    assert server.key not in json.dumps([checker.headers, checker.calls])
    assert KEY not in json.dumps([got.report, server.log, upstream.seen[0].headers])


def test_healthz_names_the_failed_checker(served):
    health = served[0].send(path="/healthz", method="GET").json
    assert health["status"] == "degraded"
    states = {each["route"]: each["state"] for each in health["checkers"]}
    assert states == {"good": "ok", "again": "ok", "bad": "failed_canary", "closed": "failed_canary"}


def test_a_failed_canary_is_in_the_report(served, upstream):
    upstream.say(DATA)
    got = Chat(served[0], "bad").call(extraction(SCHEMA, user=PAGE))
    assert (got.data, got.warnings) == (BY_RULES, ["checker_failed_canary"])


@pytest.mark.parametrize("stream", [False, True])
def test_on_failure_reject_lets_no_value_through(served, upstream, stream):
    upstream.say(DATA)
    reply = served[0].send(extraction(SCHEMA, user=PAGE, stream=stream), "/closed/v1/chat/completions")
    assert reply.status == (200 if stream else 422)
    assert b"its checker is not working" in reply.body
    assert b'"content"' not in reply.body


def test_a_checker_of_the_generators_family_is_warned_of(served, upstream):
    upstream.say(DATA)
    got = Chat(served[0], "good").call(extraction(SCHEMA, user=PAGE, model="judge-large"))
    assert got.warnings == ["checker_same_family"]


@pytest.mark.parametrize(("verdict", "editor"), [("other_role", None), ("supported", "Lena Voss")])
def test_a_reasked_value_goes_to_the_checker(served, upstream, verdict, editor):
    server, checker = served
    checker.calls.clear()
    checker.verdicts = {**REFUSAL, "editor": (verdict, "Lena Voss took over as editor")}
    schema = {
        "type": "object",
        "properties": {key: {"type": ["string", "null"]} for key in ("author", "editor")},
    }
    upstream.say({"author": "Ines Duarte", "editor": None})
    upstream.say({"editor": "Lena Voss"})
    page = f"{PAGE}\nLena Voss took over as editor.\nEditor: Tomas Reed\nCase {verdict}"
    got = Chat(server, "again").call(extraction(schema, user=page))
    assert checker.asked == [["author"], ["editor"]]
    assert got.data == {"author": None, "editor": editor}
    assert (got.report["checker"]["fields"], got.report["checker"]["input_tokens"]) == (2, 2000)


def test_the_middleware(checker):
    checker.verdicts = REFUSAL

    async def app(scope, receive, send):
        if scope["type"] == "http":
            await JSONResponse(completion(choice(DATA)))(scope, receive, send)

    with asgi_server(GuardMiddleware(app, Policy(checker=checker.settings()))) as server:
        assert Chat(server).call(extraction(SCHEMA, user=PAGE)).data == GUARDED


async def test_the_guardrail_runs_the_canary_at_start_up_and_uses_the_checker(checker):
    from guard.guardrail import Guardrail  # Importing litellm takes seconds.

    checker.verdicts = REFUSAL
    guardrail = Guardrail(Policy(checker=checker.settings()))
    await asyncio.to_thread(eventually, lambda: checker.canaries)
    data = {**extraction(SCHEMA, user=PAGE), "litellm_logging_obj": checker}
    await guardrail.async_pre_call_hook(None, None, data, "acompletion")
    reply = await guardrail.async_post_call_success_hook(data, None, completion(choice(DATA)))
    assert json.loads(reply["choices"][0]["message"]["content"]) == GUARDED


def test_a_checker_leaves_the_logs_of_a_host_that_uses_litellm():
    host = (
        "import litellm, logging; from guard.upstream.litellm_loader import load_litellm;"
        "load_litellm('openai/judge'); assert not logging.getLogger('LiteLLM Proxy').disabled"
    )
    subprocess.run([sys.executable, "-c", host], timeout=120, check=True)


def test_guard_check(checker, tmp_path, monkeypatch):
    checker.verdicts = REFUSAL
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "s": PAGE,
        "d": json.dumps(DATA),
        "p": json.dumps({"checker": checker.settings()}),
    }.items():
        (tmp_path / name).write_text(text)
    result = CliRunner().invoke(main, ["check", "s", "d", "--policy", "p", "--json"])
    assert json.loads(result.stdout)["data"] == GUARDED


def test_without_the_extra_serve_stops(upstream):
    without = f"import sys; sys.modules['onnxruntime'] = None; {GUARD[2]}"
    command = [*GUARD[:2], without, "serve", "--port", "0", "--upstream", upstream.url, "--policy", "careful"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert ended.returncode == 2
    assert "'.[local]'" in ended.stderr
    assert "Traceback" not in ended.stderr
