"""Upstreams that speak the client's format, each with its own paths and key header."""

import json
import subprocess
import sys

import anthropic
import openai
import pytest

from tests.support.lamp import INVENTED, PAGE, TRUE, extraction
from tests.support.server import guard_server
from tests.support.upstream import choice, deltas, ending
from tests.upstream.providers import script

ROUTES = """
upstream: {{base_url: "{url}", api_key: route-key}}
routes:
  unkeyed: {{upstream: {{api_key: null}}}}
  versioned: {{upstream: {{base_url: "{url}/v1"}}}}
  azure-v1: {{upstream: {{base_url: "{url}/openai/v1"}}}}
  deployment: {{upstream: {{base_url: "{url}/openai/deployments/lamps?api-version=2024-10-21"}}}}
  openrouter: {{upstream: {{base_url: "{url}/api/v1"}}}}
"""
DEPLOYMENT = "/openai/deployments/lamps/chat/completions?api-version=2024-10-21"


@pytest.fixture(scope="module")
def guard(running_upstream, tmp_path_factory):
    config = tmp_path_factory.mktemp("direct") / "proxy.yaml"
    config.write_text(ROUTES.format(url=running_upstream.url.removesuffix("/v1")))
    with guard_server("--config", config) as server:
        yield server


def sent(upstream):
    (seen,) = upstream.seen
    names = ("authorization", "api-key", "x-api-key")
    return seen.target, {name: value for name, value in seen.headers.items() if name in names}


@pytest.mark.parametrize(("route", "key"), [("", "route-key"), ("/unkeyed", "client-key")])
def test_the_azure_client(guard, upstream, route, key):
    upstream.answer(choice(INVENTED))
    endpoint = f"{guard.url}{route}/v1"
    with openai.AzureOpenAI(
        azure_endpoint=endpoint, api_key="client-key", api_version="2024-10-21"
    ) as client:
        reply = client.chat.completions.create(**extraction(model="lamps"))
    assert json.loads(reply.choices[0].message.content) == TRUE
    target, keys = sent(upstream)
    assert (target, keys["api-key"]) == (DEPLOYMENT, key)
    assert all(key in value for value in keys.values())


@pytest.mark.parametrize(
    ("route", "target", "keys"),
    [
        ("azure-v1", "/openai/v1/chat/completions", {"authorization": "Bearer route-key"}),
        ("deployment", DEPLOYMENT, {"api-key": "route-key"}),
        ("openrouter", "/api/v1/chat/completions", {"authorization": "Bearer route-key"}),
    ],
)
def test_the_openai_client(guard, upstream, route, target, keys):
    upstream.stream(b": OPENROUTER PROCESSING\n\n", *deltas(INVENTED), *ending())
    extra = {"provider": {"require_parameters": True}}
    with guard.client(route).chat.completions.stream(**extraction(), extra_body=extra) as events:
        assert json.loads(events.get_final_completion().choices[0].message.content) == TRUE
    assert sent(upstream) == (target, keys)
    assert upstream.seen[0].json["provider"] == extra["provider"]


def test_the_routes_api_version_stands(guard, upstream):
    upstream.answer(choice(TRUE))
    guard.send(extraction(), "/deployment/v1/chat/completions?api-version=2020-01-01&a=b")
    assert sent(upstream)[0] == DEPLOYMENT + "&a=b"


@pytest.mark.parametrize("base", ["", "/v1", "/versioned"])
def test_the_anthropic_client(guard, upstream, base):
    script(upstream, "anthropic", TRUE)
    with anthropic.Anthropic(base_url=guard.url + base, api_key="client-key") as client:
        reply = client.messages.create(model="m", max_tokens=9, messages=[{"role": "user", "content": PAGE}])
    assert json.loads(reply.content[0].text) == TRUE
    assert sent(upstream) == ("/v1/messages", {"x-api-key": "route-key", "authorization": "Bearer route-key"})


def test_a_direct_upstream_imports_neither_litellm_nor_sqlalchemy(upstream):
    upstream.answer(choice(INVENTED))
    program = f"""
import sys
from starlette.testclient import TestClient
import guard.cli
from guard.proxy import Reach, create_app
from guard.proxy.reload import Configuration, Origin
configuration = Configuration(Origin(None, {upstream.url!r}, None, False))
with TestClient(create_app(configuration, Reach(False, 1))) as client:
    reply = client.post("/v1/chat/completions", json={extraction()!r})
print(reply.json()["guard"]["outcome"], {{"litellm", "sqlalchemy"}} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "changed set()"
