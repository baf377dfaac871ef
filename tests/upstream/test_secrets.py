"""What reaches a provider through litellm, and what comes back: keys, terms of storage and error codes."""

import json
import os
import sys
from pathlib import Path

import pytest
import yaml

from guard.upstream import Reply, Request, UpstreamError
from guard.upstream.credentials import NO_KEY, key_for
from guard.upstream.provider import ProviderUpstream
from guard.upstream.redaction import Redaction, secrets_in_options, secrets_in_url
from tests.support import server
from tests.support.checker import eventually
from tests.support.upstream import scripted_upstream
from tests.upstream.test_providers import APIS, post

MODELS = {
    "openai": "openai/gpt-4o-mini",
    "bare": "gpt-4o-mini",
    "custom": "custom_openai/lamp",
    "gateway": "litellm_proxy/lamp",
    "anthropic": "anthropic/claude-sonnet-4-5",
    "gemini": "gemini/gemini-2.5-flash",
    "openrouter": "openrouter/openai/gpt-4o",
    "vllm": "hosted_vllm/lamp",
    "ollama": "ollama_chat/lamp",
}
VARIABLES = [
    *(f"{name}_API_KEY" for name in ("OPENAI", "ANTHROPIC", "GEMINI", "GOOGLE", "OPENROUTER")),
    *(f"{name}_API_KEY" for name in ("HOSTED_VLLM", "OLLAMA", "LITELLM_PROXY")),
    "ANTHROPIC_AUTH_TOKEN",
]
ENVIRONMENT = {name: f"made-up-{name.lower()}" for name in VARIABLES}
REFUSAL = {"error": {"message": "No lamps today."}}
KEY = "sk-made/up+0123456789abcdef"


@pytest.fixture(scope="module")
def checkers():
    with scripted_upstream() as running:
        for _ in range(100):
            running.reply(REFUSAL, 401)
        yield running


@pytest.fixture(scope="module")
def guard(running_upstream, checkers, tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("secrets"), running_upstream.url
    routes = {name: {"upstream": {"model": model, "base_url": url}} for name, model in MODELS.items()}
    routes["azure"] = {"upstream": {"model": "azure/gpt-4o", "base_url": url, "api_key": KEY}}
    waiver = {"options": {"additional_drop_params": ["service_tier"]}}
    routes["waived"] = {"upstream": routes["ollama"]["upstream"] | waiver}
    for name, model in MODELS.items():
        checker = {"model": model, "api_base": f"{checkers.url}/{name}"}
        (folder / f"{name}.yaml").write_text(yaml.safe_dump({"checker": checker}))
        routes[f"checked-{name}"] = {"upstream": {"base_url": url}, "policy": f"{name}.yaml"}
    (folder / "proxy.yaml").write_text(yaml.safe_dump({"routes": routes}))
    ports = " ".join(each.split(":")[2].removesuffix("/v1") for each in (url, checkers.url))
    environment = os.environ | ENVIRONMENT | {"FENCE_PORTS": ports}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(server, "GUARD", [sys.executable, "-P", Path(__file__).with_name("fenced.py")])
        with server.guard_server("--config", folder / "proxy.yaml", env=environment) as running:
            yield running


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("route", MODELS)
def test_a_custom_address_gets_no_key_from_the_environment(guard, upstream, route, api, stream):
    upstream.reply(REFUSAL, 401)
    post(guard, route, api, stream=stream)
    assert len(upstream.seen) == 1
    assert "made-up" not in repr(upstream.seen)


@pytest.mark.parametrize("name", MODELS)
def test_nor_does_a_checkers(guard, checkers, name):
    eventually(lambda: any(each.target.startswith(f"/v1/{name}/") for each in checkers.seen))
    assert "made-up" not in repr(checkers.seen)


@pytest.mark.parametrize(
    ("model", "base_url", "is_own"),
    [
        ("openai/lamp", None, True),
        ("openai/lamp", "https://eu.api.openai.com/v1", True),
        ("gpt-4o-mini", "https://api.openai.com/v1", True),
        ("azure/lamp", "https://shop.openai.azure.com", True),
        ("bedrock/lamp", "https://vpce-1.bedrock-runtime.eu-west-1.vpce.amazonaws.com", True),
        ("openai/lamp", "http://api.openai.com/v1", False),
        ("openai/lamp", "https://api.openai.com.example/v1", False),
        ("openai/lamp", "https://api.anthropic.com", False),
        ("unheard_of/lamp", "https://api.openai.com/v1", False),
    ],
)
def test_only_a_providers_own_address_gets_its_credentials(model, base_url, is_own):
    assert key_for(model, base_url, None) == (None if is_own else NO_KEY)
    assert key_for(model, base_url, "named") == "named"


@pytest.mark.parametrize("provider", ["azure", "azure_ai", "bedrock", "vertex_ai"])
async def test_a_cloud_identity_must_be_named_for_another_address(upstream, provider):
    with pytest.raises(UpstreamError, match="does not get this machine's credentials"):
        await ProviderUpstream(f"{provider}/lamp", upstream.url).send(Request("/chat/completions", b"{}"))
    assert upstream.seen == []
    assert key_for(f"{provider}/lamp", upstream.url, None, ["vertex_credentials"]) is None


TERMS = {
    "store": True,
    "service_tier": "flex",
    "include": ["message.output_text.logprobs"],
    "truncation": "auto",
    "prompt_cache_retention": "24h",
    "cache_control": {"type": "ephemeral"},
}


@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("route", [*MODELS, "azure"])
def test_what_changes_storage_or_price_is_passed_on_or_refused(guard, upstream, route, api):
    for terms in (*({name: TERMS[name]} for name in TERMS), {"store": True, "metadata": {"team": "a"}}):
        upstream.reset()
        upstream.reply(REFUSAL, 401)
        reply = post(guard, route, api, **terms)
        if upstream.seen:
            assert {name: upstream.seen[0].json.get(name) for name in terms} == terms
        else:
            assert reply.status == 400
            assert "stored or billed" in reply.json["error"]["message"]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("route", [*MODELS, "azure"])
def test_a_wish_not_to_be_stored_is_always_served(guard, upstream, route, api, stream):
    upstream.reply(REFUSAL, 401)
    usual = (
        {"include": ["reasoning.encrypted_content"], "prompt_cache_key": "a"} if api == "responses" else {}
    )
    post(guard, route, api, store=False, stream=stream, **usual)
    (seen,) = upstream.seen
    if route in ("openai", "azure") or "/responses" in seen.target:
        assert seen.json["store"] is False


def test_a_translation_into_the_responses_api_does_not_begin_to_store(guard, upstream):
    upstream.reply(REFUSAL, 401)
    post(guard, "openai", "messages")
    assert (upstream.seen[0].target, upstream.seen[0].json["store"]) == ("/v1/responses", False)


def test_a_route_can_waive_a_parameter(guard, upstream):
    upstream.reply(REFUSAL, 401)
    assert post(guard, "waived", "chat", service_tier="flex").status == 401
    assert b"flex" not in upstream.seen[0].body


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("route", ["openai", "azure"])
@pytest.mark.parametrize(("status", "code"), [(400, "context_length_exceeded"), (429, "insufficient_quota")])
def test_an_error_keeps_its_code_and_loses_the_keys(guard, upstream, route, api, stream, status, code):
    said = f"No lamps for {ENVIRONMENT['OPENAI_API_KEY']}" + f" or {KEY}" * (route == "azure")
    upstream.reply({"error": {"message": said, "type": "invalid_request_error", "code": code}}, status)
    reply = post(guard, route, api, stream=stream)
    assert (reply.status, reply.json["error"]["code"]) == (status, code)
    assert b"No lamps for ***" in reply.body
    assert b"made" not in reply.body


def test_a_provider_without_codes_gets_openais_for_a_long_prompt(guard, upstream):
    error = {"type": "invalid_request_error", "message": "prompt is too long: 201000 tokens > 200000 maximum"}
    upstream.reply({"type": "error", "error": error}, 400)
    assert post(guard, "anthropic", "chat").json["error"]["code"] == "context_length_exceeded"


async def test_a_key_is_masked_wherever_a_stream_is_cut():
    async def cut(data, size):
        for at in range(0, len(data), size):
            yield data[at : at + size]

    data = f"data: ssk-{KEY}{KEY}\n\nsk-made".encode()
    for size in range(1, len(data) + 1):
        body = Redaction([KEY]).of_reply(Reply(200, cut(data, size))).body
        assert b"".join([chunk async for chunk in body]) == b"data: ssk-******\n\nsk-made"


def test_a_key_is_masked_however_it_is_held_or_spelled():
    escaped = "sk-made%2Fup%2B0123456789abcdef"
    for held in (
        secrets_in_url(f"https://a.example/v1?api-version=2024-10-21&api-key={escaped}"),
        secrets_in_options({"extra_headers": {"Authorization": f"Bearer {KEY}"}}),
    ):
        said = " ".join(["2024-10-21", KEY, escaped, KEY.replace("/", "\\/")])
        assert Redaction(held).of_error(said) == "2024-10-21 *** *** ***"


def test_a_dummy_key_stays_in_an_answer():
    answer = Reply(200, json.dumps({"tool": "ollama"}).encode())
    assert Redaction(["ollama"]).of_reply(answer) == answer
