import pytest

from guard.config.policies import load_policy
from guard.errors import ConfigError

REMOTE = "checker: {model: openai/a, api_base: 'http://127.0.0.1:1/v1', api_key: sk-4471, scope: all}"


@pytest.fixture
def load(tmp_path):
    (tmp_path / "remote.yaml").write_text(REMOTE)

    def read(text):
        (tmp_path / "policy.yaml").write_text(text)
        return load_policy(tmp_path / "policy.yaml")

    return read


def test_careful_is_default_with_the_local_checker(load):
    assert load_policy("careful").checker == load("checker: Local").checker
    assert load("extends: careful\nchecker: {scope: all}").checker.is_local


@pytest.mark.parametrize("word", ["null", "off", "false", "'off'"])
def test_an_inherited_checker_can_be_undone(load, word):
    assert load(f"extends: careful\nchecker: {word}").checker is None


def test_variables_are_read_under_checker_only_and_the_key_never_shows(load, monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", "sk-4471")
    policy = load("instruction: Copy ${PRICE}\nchecker:\n  model: openai/a\n  api_key: ${JUDGE_KEY}")
    assert (policy.instruction, policy.checker.api_key.get_secret_value()) == ("Copy ${PRICE}", "sk-4471")
    assert "4471" not in f"{policy!r} {policy} {policy.model_dump()} {policy.model_dump_json()}"


@pytest.mark.parametrize(
    ("own", "has_key"),
    [
        ("{model: openai/b}", True),
        ("{model: groq/b}", False),
        ("{api_base: 'http://127.0.0.1:2/v1'}", False),
        ("{api_base: null}", False),
        ("local", False),
    ],
)
def test_a_key_is_not_inherited_by_another_provider(load, own, has_key):
    checker = load(f"extends: remote.yaml\nchecker: {own}").checker
    assert (checker.api_key is not None, checker.scope) == (has_key, "all")


def test_a_folder_is_relative_to_the_policy(load, tmp_path):
    (tmp_path / "qa").mkdir()
    assert load("checker: {model: local, base_model: qa}").checker.base_model == str(tmp_path / "qa")


@pytest.mark.parametrize("key", ["values_model", "statements_model"])
def test_a_retired_key_opens_and_says_what_became_of_it(load, key):
    with pytest.warns(FutureWarning, match=f"{key}.*has no effect.*base_model"):
        assert load(f"checker: {{model: local, {key}: ./gone}}").checker.is_local


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("locl", "expected local"),
        ("{scope: all}", "name a `model`"),
        ("{model: local, scope: al}", "Did you mean 'all'"),
        ("{model: local, timout: 3}", "Did you mean 'timeout'"),
        ("{model: local, api_key: sk-4471}", "only for a remote model"),
        ("{model: local, base_model: ./qa}", "no folder"),
        ("{model: openai/a, api_key: sk-4471 x}", "one word"),
        ("{model: openai/a, api_key: '${NO_SUCH_KEY_SET}'}", "is not set"),
    ],
)
def test_mistakes(load, text, words):
    with pytest.raises(ConfigError, match="line 1: checker") as raised:
        load(f"checker: {text}")
    assert words in str(raised.value)
    assert "4471" not in str(raised.value)
