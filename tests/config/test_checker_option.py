"""`--checker MODEL` and `via: upstream`."""

import pytest

from guard.config.policies import load_policy
from guard.config.proxy import load_routes
from guard.config.spending import held_key
from guard.errors import ConfigError

URL = "http://127.0.0.1:1/v1"


def written(folder, name, text):
    (folder / name).write_text(text)
    return folder / name


def test_the_option_serves_every_route_and_keeps_a_policys_other_settings(tmp_path):
    written(tmp_path, "own.yaml", "checker: {model: openai/a, api_key: sk-4471, timeout: 7}")
    config = written(tmp_path, "proxy.yaml", "routes: {own: {policy: own.yaml}}")
    routes = load_routes(config, URL, checker="openai/b")
    checkers = [route.policy.checker for route in routes]
    assert {(each.model, each.via, each.api_key) for each in checkers} == {("openai/b", "upstream", None)}
    assert [each.timeout for each in checkers] == [20, 7]
    assert not any(map(held_key, routes))


def test_the_option_takes_local_and_off():
    local = load_routes(None, URL, checker="local")[0].policy.checker
    assert (local.is_local, local.via) == (True, None)
    assert load_routes(None, URL, "careful", "off")[0].policy.checker is None
    with pytest.raises(ConfigError, match="--checker"):
        load_routes(None, URL, checker=URL)


@pytest.mark.parametrize("upstream", ["{model: openai/a}", f"{{base_url: '{URL}/openai/deployments/a'}}"])
def test_an_upstream_with_one_model_cannot_reach_another(tmp_path, upstream):
    with pytest.raises(ConfigError, match="calls only"):
        load_routes(written(tmp_path, "proxy.yaml", f"upstream: {upstream}"), checker="b")


@pytest.mark.parametrize("more", ["model: local", "model: a, api_key: k", f"model: a, api_base: '{URL}'"])
def test_via_goes_with_no_other_way_to_a_model(tmp_path, more):
    with pytest.raises(ConfigError, match="line 1: checker"):
        load_policy(written(tmp_path, "p.yaml", f"checker: {{via: upstream, {more}}}"))


@pytest.mark.parametrize(
    ("own", "via"),
    [
        ("{model: b}", "upstream"),
        ("local", None),
        ("{model: openai/b, api_key: k}", None),
        ("{via: null}", None),
    ],
)
def test_via_is_inherited_unless_another_way_is_named(tmp_path, own, via):
    written(tmp_path, "base.yaml", "checker: {model: a, via: upstream}")
    assert load_policy(written(tmp_path, "p.yaml", f"extends: base.yaml\nchecker: {own}")).checker.via == via
