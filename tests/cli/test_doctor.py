import json
import socket

import pytest
import structlog
from click.testing import CliRunner

from guard.cli import main


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*options, **files):
        for name, content in files.items():
            (tmp_path / f"{name}.yaml").write_text(json.dumps(content))
            options += (f"--{name}", f"{name}.yaml")
        result = CliRunner().invoke(main, ["doctor", *options], catch_exceptions=False)
        return result.exit_code, result.output

    yield run
    structlog.reset_defaults()


def test_a_sound_set_up_makes_one_call_to_each_part(doctor, upstream, checker):
    upstream.reply({"data": []})
    config = {"upstream": {"base_url": upstream.url}, "routes": {"a": {}, "b": {"policy": "shadow"}}}
    code, output = doctor(config=config, policy={"checker": checker.settings()})
    assert code == 0, output
    assert [(each.method, each.target) for each in upstream.seen] == [("GET", "/v1/models")]
    assert (len(checker.canaries), checker.calls) == (1, [])
    assert "policy (/a/v1): A planted fabrication was nullified" in output
    assert "note   policy (/b/v1): A planted fabrication was only flagged" in output


@pytest.mark.parametrize(
    ("statuses", "key", "code", "advice"),
    [
        ([401], None, 0, "each client's own"),
        ([401], "sk-4471", 1, "upstream.api_key"),
        ([404, 400], None, 0, "It answers"),
        ([404, 404, 404], None, 1, "/v1"),
        ([503], None, 1, "server error"),
    ],
)
def test_upstreams(doctor, upstream, statuses, key, code, advice):
    for status in statuses:
        upstream.reply({"error": "sk-4471"}, status)
    exit_code, output = doctor(config={"upstream": {"base_url": upstream.url, "api_key": key}})
    assert (exit_code, advice in output, "sk-4471" in output) == (code, True, False)


def test_an_upstream_that_is_down(doctor):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        code, output = doctor("--upstream", f"http://127.0.0.1:{closed.getsockname()[1]}/v1")
    assert (code, "upstream.base_url" in output) == (1, True)


def test_a_litellm_upstream(doctor, upstream):
    config = {"upstream": {"model": "openai/scripted", "base_url": upstream.url, "api_key": "sk-4471"}}
    upstream.say("OK")
    assert doctor(config=config)[0] == 0
    upstream.reply({"error": {"message": "Bad key sk-4471"}}, 401)
    code, output = doctor(config=config)
    assert (code, "sk-4471" in output) == (1, False)


def test_a_checker_that_fails_its_canary(doctor, checker):
    checker.canary = {"*": ("unsure", "")}
    code, output = doctor(policy={"checker": checker.settings()})
    assert (code, "stronger model" in output) == (1, True)


@pytest.mark.parametrize(
    ("policy", "code", "words"),
    [
        ({"unsuported": "flag"}, 1, "Did you mean 'unsupported'"),
        ({"fields": {"/*": {"check": False}}}, 1, "check: false"),
        ({"source": {"roles": ["tool"], "tags": ["page"]}}, 0, "nullified"),
        ({"source": {"roles": ["system"]}}, 0, "nullified"),
        ({"extends": "strict", "unsupported": "reject"}, 0, "rejected"),
    ],
)
def test_policies(doctor, policy, code, words):
    exit_code, output = doctor(policy=policy)
    assert (exit_code, words in output) == (code, True), output
