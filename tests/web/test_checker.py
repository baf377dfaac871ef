"""A checker that sees a sample of the traffic, from the proxy to the page."""

import csv
import io
import json

import pytest
import yaml

from tests.support.checker import eventually
from tests.support.guide import DATA, PAGE
from tests.support.lamp import chat
from tests.support.server import guard_server

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

KEY = {"x-guard-admin-key": "open-sesame"}


def ask(server, upstream, call, number=0):
    """`number` makes the source new to the checker's cache."""
    upstream.say(DATA)
    schema = {"name": call, "schema": {"type": "object"}}
    request = chat(
        user=f"{PAGE}\n{call} {number}", response_format={"type": "json_schema", "json_schema": schema}
    )
    reply = server.send(request).json
    assert json.loads(reply["choices"][0]["message"]["content"]) == DATA
    return reply["guard"]


@pytest.fixture
def server(upstream, checker, tmp_path):
    checker.verdicts = {"author": ("other_role", "Ines Duarte, who took the pictures")}
    calls = {"Guide": {"checker": {"sample": 1}}, "Draft": {"checker": "off"}}
    policy = {"extends": "shadow", "checker": checker.settings(sample="50%"), "calls": calls}
    config = {"upstream": {"base_url": upstream.url}, "policy": "policy.yaml", "admin_keys": "open-sesame"}
    for name, settings in (("policy", policy), ("proxy", config)):
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(settings))
    with guard_server("--config", tmp_path / "proxy.yaml") as running:
        yield running


def test_the_checker_sees_its_sample_and_traffic_shows_where_it_disagrees(server, upstream, checker, page):
    sampled = sum(bool(ask(server, upstream, "Leaflet", number)["checker"]) for number in range(24))
    assert 0 < sampled == len(checker.calls) < 24
    assert all(ask(server, upstream, "Guide", number)["checker"] for number in range(3))
    last = ask(server, upstream, "Draft")
    assert last["checker"] is None
    eventually(lambda: server.get(f"/guard/api/traffic/request?id={last['id']}", KEY).status == 200)
    found = server.get("/guard/api/traffic/overview", KEY).json["checker"]
    assert {each["call"]: each["reports"] for each in found} == {"Leaflet": sampled, "Guide": 3}

    page.goto(f"{server.url}/guard/#traffic?call=Guide")
    page.get_by_label("Admin key").fill("open-sesame")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Show 3 values").press("Enter")
    expect(page.locator("#disagreement")).to_be_visible()
    expect(page.locator(".requests li")).to_have_count(3)
    text = server.get(f"/guard/api/traffic/findings.csv?{page.url.partition('?')[2]}", KEY).body
    rows = csv.DictReader(io.StringIO(text.decode("utf-8-sig")))
    alone = last["fields"][1]["verdict"]
    assert [(row["call"], row["field"], row["rules_alone"]) for row in rows] == [
        ("Guide", "/author", alone)
    ] * 3
    page.locator(".requests a").first.press("Enter")
    expect(page.locator(".verdicts > li").first).to_contain_text(f"The rules alone said {alone}.")
