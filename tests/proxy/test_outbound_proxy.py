import os

import pytest
from yarl import URL

from guard.errors import ConfigError
from guard.upstream import Request, http


@pytest.fixture(autouse=True)
def no_proxy_variables(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://provider.example/v1", URL("http://proxy.example:3128")),
        ("http://provider.example/v1", None),
        ("https://llm.inside.example/v1", None),
        ("https://localhost:8080/v1", None),
    ],
)
def test_the_environment_chooses_the_proxy(monkeypatch, url, expected):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.example:3128")
    monkeypatch.setenv("NO_PROXY", "other.example,.inside.example")
    assert http.outbound_proxy(URL(url)) == expected


def test_an_unusable_proxy_is_named_without_its_password(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "socks5://me:secret@proxy.example")
    with pytest.raises(ConfigError, match="HTTPS_PROXY") as caught:
        http.outbound_proxy(URL("https://provider.example/v1"))
    assert "secret" not in str(caught.value)


async def test_a_request_travels_through_the_proxy(monkeypatch, upstream):
    monkeypatch.setattr(http, "_THIS_MACHINE", ())
    monkeypatch.setenv("HTTP_PROXY", str(URL(upstream.url).origin().with_user("me").with_password("pw")))
    upstream.reply(b"{}")
    client = http.HttpUpstream(upstream.url)
    try:
        assert (await client.send(Request("/models", method="GET"))).body == b"{}"
    finally:
        await client.aclose()
    assert upstream.seen[0].headers["proxy-authorization"] == "Basic bWU6cHc="
