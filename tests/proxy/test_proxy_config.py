from pathlib import Path

import pytest

from guard.config.proxy import load_routes
from guard.errors import ConfigError

TOP = "upstream:\n  base_url: https://one.example/v1\n"


def load(tmp_path, text, **options):
    (tmp_path / "proxy.yaml").write_text(text)
    return {route.name: route for route in load_routes(tmp_path / "proxy.yaml", **options)}


def test_the_example_loads_without_any_variable(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    routes = load_routes(Path(__file__).parents[2] / "proxy.yaml")
    assert [route.name for route in routes] == [None, "products", "invoices", "shadow"]


def test_a_route_inherits_all_but_a_key_meant_for_another_host(tmp_path, monkeypatch):
    monkeypatch.setenv("ONE_KEY", "secret")
    other = "  other: {upstream: {base_url: 'https://two.example/v1'}}\n"
    routes = load(
        tmp_path, TOP + "  api_key: ${ONE_KEY}\n  timeout: 9\npolicy: strict\nroutes:\n  same:\n" + other
    )
    assert (routes["same"].api_key, routes["same"].policy.widen_schema) == ("secret", True)
    assert (routes["other"].api_key, routes["other"].timeout) == (None, 9)


def test_options_replace_the_top_level(tmp_path):
    text = TOP + "routes:\n  own: {policy: strict}\n"
    routes = load(tmp_path, text, upstream="https://two.example/v1", policy="shadow")
    assert {route.base_url for route in routes.values()} == {"https://two.example/v1"}
    assert (routes[None].policy.unsupported, routes["own"].policy.unsupported) == ("flag", "nullify")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TOP + "  api_kye: x\n", "line 3.*Did you mean 'api_key'"),
        (TOP + "routes:\n  a:\n    policy: strikt\n", "line 5.*Did you mean 'strict'"),
        (TOP + "routes:\n  v1: {}\n", "line 4.*another name"),
        ("upstream:\n  base_url: one.example\n", "line 2.*expected a base URL"),
        ("policy: default\n", "no upstream"),
        (TOP + "  options: {seed: 1}\n", "need upstream.model"),
        ("upstream:\n  model: a/b\n  options:\n    api_base: x\n", "line 4.*set by upstream.base_url"),
        ("upstream:\n  model: https://one.example\n", "line 2.*expected a litellm model"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(ConfigError, match=message):
        load(tmp_path, text)


def test_a_model_inherits_only_from_its_own_provider(tmp_path):
    text = """
upstream: {model: bedrock/one, api_key: secret, timeout: 9, options: {aws_region_name: eu-west-1}}
routes:
  same: {upstream: {model: bedrock/two}}
  other: {upstream: {model: gemini/three}}
  moved: {upstream: {model: bedrock/one, base_url: "https://two.example"}}
  direct: {upstream: {base_url: "https://two.example/v1"}}
"""
    routes = load(tmp_path, text)
    assert {name: (each.model, each.api_key, each.options) for name, each in routes.items() if name} == {
        "same": ("bedrock/two", "secret", {"aws_region_name": "eu-west-1"}),
        "other": ("gemini/three", None, {}),
        "moved": ("bedrock/one", None, {}),
        "direct": (None, None, {}),
    }
    assert {route.timeout for route in routes.values()} == {9}
    assert load(tmp_path, text, upstream="https://two.example/v1")[None].model is None


def test_a_model_takes_neither_the_address_nor_the_key_of_a_direct_upstream(tmp_path):
    route = load(tmp_path, TOP + "  api_key: secret\nroutes:\n  a: {upstream: {model: anthropic/one}}\n")["a"]
    assert (route.base_url, route.api_key) == (None, None)
