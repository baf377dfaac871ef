"""Nothing that a reviewer enters is lost."""

import json

import pytest

from guard.store import history
from tests.support.browser import tab
from tests.web.seeded import DECOY, INVENTED, PAGE

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect


def open_review(site, page):
    site.unlock(page)
    page.goto(f"{site.url}#review")
    expect(page.locator(".stage")).to_contain_text("Verdict 1 of")


def press(page, key, then):
    page.keyboard.press(key)
    expect(page.locator(".stage")).to_contain_text(then)


def marks(site, stored):
    return list(history.request(site.database, stored).reviews.values())


def test_a_correct_value_outlasts_keys_undo_and_a_reload(site, page):
    stored = site.add(INVENTED)
    open_review(site, page)
    box = page.get_by_label("Correct value")
    page.keyboard.type("cwrubs")
    press(page, "Enter", "as JSON")
    expect(box).to_be_focused()
    page.reload()
    expect(box).to_have_value("wrubs")
    assert marks(site, stored) == []

    page.keyboard.press("c")
    page.keyboard.press("Control+a")
    page.keyboard.type("1800")
    press(page, "Enter", "Saved.")
    assert marks(site, stored) == [(True, "1800")]
    page.keyboard.press("w")
    expect(page.get_by_role("button", name="Wrong")).to_have_attribute("aria-pressed", "true")
    assert marks(site, stored) == [(False, "1800")]

    page.reload()
    expect(box).to_have_value("1800")
    page.keyboard.press("u")
    expect(page.get_by_role("button", name="Right")).to_have_attribute("aria-pressed", "true")
    assert marks(site, stored) == [(True, "1800")]
    press(page, "u", "Not saved yet.")
    expect(box).to_have_value("1800")
    assert marks(site, stored) == []


def test_a_second_reviewer_sees_the_first_mark_and_undo_spares_it(site, page, browser):
    stored = site.add(INVENTED)
    with tab(browser) as other:
        open_review(site, page)
        open_review(site, other)
        page.keyboard.type("c1800")
        press(page, "Enter", "Saved.")
        press(other, "w", "It is now marked right, with the correct value 1800")
        assert marks(site, stored) == [(True, "1800")]
        other.keyboard.press("w")
        expect(other.get_by_role("button", name="Wrong")).to_have_attribute("aria-pressed", "true")
        press(page, "u", "Nothing is undone.")
        assert marks(site, stored) == [(False, "1800")]
        other.keyboard.press("u")
        expect(other.get_by_role("button", name="Right")).to_have_attribute("aria-pressed", "true")
        assert marks(site, stored) == [(True, "1800")]


def test_right_waits_for_a_value_that_the_source_gives(site, page):
    site.add({"total": None}, "Invoice 7\nTotal: $12.50")
    site.unlock(page)
    page.goto(f"{site.url}#review?queue=missed")
    expect(page.locator(".stage")).to_contain_text("Verdict 1 of")
    press(page, "r", "Press C to type it")
    page.keyboard.press("r")
    expect(page.get_by_role("button", name="Look for more")).to_be_focused()
    press(page, "Enter", "Nothing to review")


def test_back_returns_to_the_verdict_and_a_long_source_comes_whole(site, page):
    text = PAGE + "The tent packs small.\n" * 3000
    site.add(INVENTED, text)
    site.add(INVENTED, text)
    open_review(site, page)
    expect(page.get_by_text("only the marks on requests of the last 24 hours")).to_be_visible()
    press(page, "s", "Verdict 2 of 2")
    page.get_by_role("link", name="Whole request").press("Enter")
    expect(page.locator(".comparison")).to_be_visible()
    page.go_back()
    expect(page.locator(".stage")).to_contain_text("Verdict 2 of 2")
    page.get_by_role("button", name="Show the whole source").press("Enter")
    expect(page.get_by_label("Source text")).to_be_focused()
    assert page.locator(".source pre").text_content() == text


def test_signing_out_leaves_no_value_behind(site, page):
    site.change(admin_keys=lambda: ("open-sesame",))
    site.add(INVENTED)
    page.goto(f"{site.url}#review")
    page.get_by_label("Admin key").fill("open-sesame")
    press(page, "Enter", "Verdict 1 of")
    page.keyboard.type("c1800")
    press(page, "Enter", "Saved.")
    page.get_by_label("Correct value").fill("1900")
    page.get_by_label("Your policy.yaml").fill("# Mine")
    page.get_by_role("link", name="Playground").click()
    page.locator("#document").fill("Private")
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Admin key")).to_be_visible()
    assert page.evaluate("sessionStorage.length") == 0


def test_the_queue_starts_with_the_highest_confidence_and_narrows_to_a_call(site):
    ids = [site.add(data, call=call) for data, call in ((DECOY, "A"), (INVENTED, "B"), (DECOY, "A"))]
    found = site.get("review/queue").json
    order = [site.get("traffic/request", **each).json["fields"][0]["confidence"] for each in found["places"]]
    assert order == sorted(order, reverse=True) and order[0] > order[-1]
    assert found["calls"] == ["A", "B"]
    assert [each["id"] for each in site.get("review/queue", call="B").json["places"]] == [ids[1]]


def test_the_queue_holds_every_finding_of_one_field(site):
    site.add({"name": "Tarn 2 Tent", "codes": [f"ZX-{number}" for number in range(99800, 99825)]})
    assert len(site.get("review/queue").json["places"]) == 25


def test_digits_for_a_text_field_that_was_null_reach_the_cases(site):
    schema = {"type": "object", "properties": {"zip": {"type": ["string", "null"]}}}
    stored = site.add({"zip": None}, "Send it to Portland 97201.", schema=schema)
    site.post("review/mark", id=stored, entry=0, is_right=False, correct="97201")
    assert json.loads(site.get("review/cases.jsonl").body)["expected"] == {"/zip": "97201"}
