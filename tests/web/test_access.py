import socket
import subprocess
import sys

import pytest

KEY = "x-guard-admin-key"
READS = [
    *("site", "playground/choices"),
    *(f"traffic/{name}" for name in ("overview", "requests", "request", "findings.csv")),
    *(f"review/{name}" for name in ("queue", "scores", "advice", "cases", "cases.jsonl")),
]


def statuses(site, headers=()):
    writes = [site.post(path, headers) for path in ("playground/check", "review/mark")]
    return {reply.status for reply in (*writes, *(site.get(path, headers) for path in READS))}


def test_admin_keys_are_needed_even_on_loopback(site):
    site.change(admin_keys=lambda: ("first", "second"))
    assert statuses(site) == statuses(site, {KEY: "secon"}) == statuses(site, {KEY: "é"}) == {401}
    assert site.get("site", {KEY: "second"}).status == 200
    assert site.get("site", key="second").status == 401


@pytest.mark.parametrize("token", ["", "start-up-toke", "app-key", "é"])
def test_stored_traffic_needs_the_token_and_the_playground_does_not(site, token):
    headers = {"x-guard-token": token}
    answers = {path: site.get(path, headers).status for path in READS}
    assert answers == dict.fromkeys(READS, 401) | {"site": 200, "playground/choices": 200}
    assert site.post("review/mark", headers).status == 401
    assert site.post("playground/check", headers, document="Tent", output='{"name": "Tent"}').status == 200


def test_a_server_without_a_token_takes_none(site):
    site.change(token=None)
    assert site.get("traffic/requests", {"x-guard-token": ""}).status == 401


def test_a_key_opens_a_public_server_behind_a_proxy(site):
    site.change(admin_keys=lambda: ("first",), is_public=True)
    assert site.get("site", {KEY: "first", "host": "guard.example", "x-forwarded-for": "::1"}).status == 200


@pytest.mark.parametrize("admin_keys", [("first",), ("first", "app-key")])
def test_a_client_key_is_never_an_admin_key(site, admin_keys):
    site.change(admin_keys=lambda: admin_keys)
    assert site.get("site", {KEY: "app-key"}).status == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://other.example"},
        {"sec-fetch-site": "cross-site"},
        {"host": "rebound.example"},
        {"forwarded": "for=192.0.2.1"},
        {"x-forwarded-for": "192.0.2.1"},
        {"x-real-ip": "192.0.2.1"},
    ],
)
def test_without_keys_only_this_machine_is_answered(site, headers):
    assert site.get("site").status == 200
    assert statuses(site, headers) == {403}
    assert "admin_keys" in site.get("site", headers).json["message"]


def test_without_keys_a_public_server_refuses(site):
    site.change(is_public=True)
    assert statuses(site) == {403}


def test_a_reverse_proxy_that_adds_no_header_is_told_by_its_protocol(site):
    with socket.create_connection(("127.0.0.1", int(site.server.url.rpartition(":")[2]))) as connection:
        connection.sendall(b"GET /tools/guard/api/site HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        assert b" 403 " in connection.recv(100)


def test_an_allowed_host_is_answered(site):
    site.change(allowed_hosts=lambda: ("guard.example",))
    assert site.get("site", {"host": "guard.example"}).status == 200


def test_every_reply_has_the_protective_headers(site):
    files = [site.server.get(f"/tools/guard/{path}") for path in ("", "static/js/main.js")]
    data = [site.get("site"), site.get("traffic/findings.csv"), site.get("traffic/request", id="none")]
    for reply in files + data:
        policy = reply.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert reply.headers["x-content-type-options"] == "nosniff"
    assert {reply.headers["cache-control"] for reply in data} == {"no-store"}


def test_creating_the_page_imports_nothing_heavy():
    program = "import sys, guard.web; guard.web.create_page(None); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert {"sqlalchemy", "jinja2", "guard.bench", "guard.traffic"}.isdisjoint(loaded.stdout.split())
