import os
import shutil
import ssl
import subprocess
from contextlib import aclosing
from urllib.request import proxy_bypass

import pytest
from aiohttp import web
from yarl import URL

from guard.errors import ConfigError
from guard.upstream import Request, UpstreamError, http, network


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
    assert network.outbound_proxy(URL(url)) == expected


@pytest.mark.parametrize(
    ("url", "proxy"),
    [
        ("https://provider.example/v1", "secure.example"),
        ("http://provider.example/v1", "all.example"),
        ("http://192.0.2.200:8000/v1", "all.example"),
        ("http://192.0.2.7:8000/v1", None),
        ("https://[2001:db8::7]/v1", None),
    ],
)
def test_all_proxy_is_the_fallback_and_no_proxy_takes_ranges(monkeypatch, url, proxy):
    monkeypatch.setenv("ALL_PROXY", "all.example")
    monkeypatch.setenv("HTTPS_PROXY", "secure.example")
    monkeypatch.setenv("NO_PROXY", "other.example, 192.0.2.0/25,2001:db8::/32")
    assert network.outbound_proxy(URL(url)) == (proxy and URL(f"http://{proxy}"))
    network.spell_out_exemption(url)
    assert bool(proxy_bypass(URL(url).host)) == (proxy is None), "litellm asks this"


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
@pytest.mark.parametrize("variable", ["REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"])
async def test_a_private_authority_is_trusted_once_it_is_named(monkeypatch, tmp_path, variable):
    for name in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)  # noqa: ASYNC221
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    runner = web.AppRunner(web.Application())
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=context).start()

    async def status():
        async with aclosing(http.HttpUpstream(f"https://127.0.0.1:{runner.addresses[0][1]}")) as client:
            return (await client.send(Request("/models", method="GET"))).status

    try:
        with pytest.raises(UpstreamError, match="certificate"):
            await status()
        monkeypatch.setenv(variable, str(certificate))
        assert await status() == 404
        monkeypatch.setenv(variable, str(key))
        with pytest.raises(ConfigError, match=variable):
            await status()
    finally:
        await runner.cleanup()


def test_an_unusable_proxy_is_named_without_its_password(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "socks5://me:secret@proxy.example")
    with pytest.raises(ConfigError, match="HTTPS_PROXY") as caught:
        network.outbound_proxy(URL("https://provider.example/v1"))
    assert "secret" not in str(caught.value)


async def test_a_request_travels_through_the_proxy(monkeypatch, upstream):
    monkeypatch.setattr(network, "_THIS_MACHINE", ())
    monkeypatch.setenv("HTTP_PROXY", str(URL(upstream.url).origin().with_user("me").with_password("pw")))
    upstream.reply(b"{}")
    client = http.HttpUpstream(upstream.url)
    try:
        assert (await client.send(Request("/models", method="GET"))).body == b"{}"
    finally:
        await client.aclose()
    assert upstream.seen[0].headers["proxy-authorization"] == "Basic bWU6cHc="
