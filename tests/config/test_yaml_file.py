import traceback
from typing import Literal

import pytest
from pydantic import BaseModel, field_validator

from guard.config.yaml_file import load_model
from guard.errors import ConfigError

SECRET = "Sk-0a1b2c3d4e5f"


class Server(BaseModel, extra="forbid"):
    url: str
    key: str | None = None
    port: int = 0
    mode: Literal["fast", "slow"] = "fast"

    @field_validator("url")
    @classmethod
    def _is_http(cls, url):
        if not url.startswith("http"):
            raise ValueError(f"{url.lower()!r} is not a URL")
        return url


class Settings(BaseModel, extra="forbid"):
    servers: dict[str, Server | str | None] = {}


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setenv("SAMPLE_KEY", SECRET)
    monkeypatch.setenv("SAMPLE_PORT", "8080")

    def load(text, *, expand_env=True):
        (tmp_path / "s.yaml").write_text(text)
        return load_model(tmp_path / "s.yaml", Settings, expand_env=expand_env)

    return load


def test_variables_are_read_only_when_asked(load):
    text = "servers:\n  a:\n    url: http://a/$${x}\n    key: ${SAMPLE_KEY}\n    port: ${SAMPLE_PORT}"
    assert load(text).servers["a"] == Server(url="http://a/${x}", key=SECRET, port=8080)
    assert load("servers:\n  a: ${SAMPLE_KEY}", expand_env=False).servers["a"] == "${SAMPLE_KEY}"


def test_an_unset_variable_is_named(load):
    with pytest.raises(
        ConfigError, match=r"line 2: servers.a: .*SAMPLE_KY is not set. Did you mean SAMPLE_KEY"
    ):
        load("servers:\n  a: ${SAMPLE_KY}")


@pytest.mark.parametrize("key", ["url", "port", "mode", "kye"])
def test_no_error_shows_a_secret(load, key):
    with pytest.raises(ConfigError, match=f"line 3: servers.a.{key}: ") as caught:
        load(f"servers:\n  a:\n    {key}: ${{SAMPLE_KEY}}")
    assert SECRET.lower() not in "".join(traceback.format_exception(caught.value)).lower()
    assert caught.value.__context__ is None


def test_a_key_is_suggested_inside_a_union_inside_a_dict(load):
    with pytest.raises(ConfigError) as caught:
        load("servers:\n  a:\n    url: http://a\n    prot: 1")
    assert str(caught.value).endswith("s.yaml, line 4: servers.a.prot: unknown key. Did you mean 'port'?")


def test_a_missing_key_is_named(load):
    with pytest.raises(ConfigError, match=r"line 2: servers.a.url: this key is required"):
        load("servers:\n  a:\n    port: 1")


def test_anchors_merge_and_keys_keep_their_spelling(load):
    servers = load("servers:\n  no: &a {url: 'http://a', key: 0123}\n  2: {<<: *a, key: b}").servers
    assert servers == {"no": Server(url="http://a", key="0123"), "2": Server(url="http://a", key="b")}


def test_an_empty_file_means_the_defaults(load):
    assert load("# nothing yet\n") == Settings()


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ConfigError, match=r"gone\.yaml: cannot be read"):
        load_model(tmp_path / "gone.yaml", Settings)
