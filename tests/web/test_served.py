"""The page of a real `guard serve`, over traffic that really passed through it."""

import json

import pytest

from tests.support.checker import eventually
from tests.support.server import guard_server
from tests.web.seeded import DECOY, PAGE

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

CONFIG = """
upstream: {{base_url: "{url}"}}
policy: shadow
admin_keys: open-sesame
store: {{database: guard.db, keep_sources: true}}
"""


def extract(server):
    return server.client().chat.completions.create(
        model="any", messages=[{"role": "user", "content": PAGE}], response_format={"type": "json_object"}
    )


def test_from_a_shadowed_request_to_policy_lines(upstream, page, tmp_path):
    (tmp_path / "proxy.yaml").write_text(CONFIG.format(url=upstream.url))
    with guard_server("--config", tmp_path / "proxy.yaml") as server:
        upstream.say(DECOY)
        assert json.loads(extract(server).choices[0].message.content) == DECOY
        key = {"x-guard-admin-key": "open-sesame"}
        eventually(lambda: server.get("/guard/api/traffic/requests", key).json["requests"])

        page.goto(f"{server.url}/guard#traffic")
        page.get_by_label("Admin key").fill("open-sesame")
        page.keyboard.press("Enter")
        expect(page.locator("#rate-unsupported")).to_contain_text("1 of 3 values")
        expect(page.locator("#route option")).to_have_text(["All routes", "/v1"])
        page.get_by_role("link", name="Review", exact=True).click()
        expect(page.locator('.source [data-mark="decoy"]')).to_have_text("$329.00")
        page.keyboard.press("w")
        expect(page.locator(".advice")).to_contain_text("labels: [was]")
        expect(page.get_by_label("Cases").locator(".figure")).to_have_text("1")
    assert "sesame" not in "".join(server.log)


def test_the_printed_link_opens_what_is_in_memory_in_every_tab(proxy, upstream, page):
    upstream.say(DECOY)
    address = f"{proxy.url}/guard/#request?id={extract(proxy).guard['id']}"
    page.goto(address)
    expect(page.get_by_text("Stored traffic is locked")).to_be_visible()
    page.goto(proxy.page)
    page.wait_for_url(f"{proxy.url}/guard/")
    page = page.context.new_page()
    page.goto(address)
    expect(page.locator(".comparison ins")).to_have_text('"price": null,')
    expect(page.get_by_text("keep_sources: true")).to_be_visible()
