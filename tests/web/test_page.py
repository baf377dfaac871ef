"""The page in a browser."""

import json
import re
import time
from pathlib import Path

import pytest

from guard.store.database import Database
from guard.store.rows import rows_of
from guard.store.writes import write
from tests.support.browser import PHONE, tab
from tests.web.seeded import DECOY, INVENTED, PAGE, TRUE

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

MARKUP = '<img src="x" onerror="document.title=1"><b>bold</b>'


def row(page, name):
    return page.locator(".verdicts > li").filter(has=page.locator(".name", has_text=name))


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return Path(download.value.path()).read_text("utf-8-sig")


def test_a_newcomer_with_no_upstream_sees_a_result_at_once(site, page):
    site.change(routes=lambda: ())
    page.goto(site.url.rstrip("/") + "#traffic")
    expect(page.locator('.source [data-mark="decoy"]')).to_have_text(["$329.00", "4.7"])
    expect(page.locator("ins")).to_have_text(['"price": null,'])
    expect(row(page, "/rating")).to_contain_text("flagged and kept")
    expect(page.get_by_text("guard serve --upstream")).to_be_visible()
    expect(page.locator("nav a")).to_have_count(0)
    page.get_by_label("Policy", exact=True).select_option("shadow")
    expect(row(page, "/price")).to_contain_text("flagged and kept")
    page.get_by_role("button", name="A gap").press("Enter")
    expect(page.locator('.source [data-mark="gap"]')).to_contain_text("214 lines truncated")
    expect(row(page, "/notice_days")).to_contain_text("unknown")


def test_pasting_and_opening_files(site, page):
    page.goto(site.url)
    page.locator("#schema").fill("")
    page.locator("#output").fill('{"price": 329.0, "serial": 12345678901234567890123}')
    for encoding in ("utf-16", "utf-8-sig"):
        text = f"{PAGE}Saved as {encoding}"
        file = {"name": "tent.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        page.locator("input[type=file]").first.set_input_files(file)
        expect(page.locator(".source")).to_have_text(text)
    expect(page.locator('.source [data-mark="decoy"]')).to_have_text("$329.00")  # It comes after an emoji.
    expect(row(page, "/serial").locator(".value")).to_have_text("12345678901234567890123")

    dropped = page.evaluate_handle(
        "() => { const all = new DataTransfer(); all.items.add(new File(['%PDF-1.7'], 'a.pdf')); return all }"
    )
    page.locator("#document").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_role("alert")).to_contain_text("a broken PDF")
    page.locator("#output").fill("{")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("Output: Not valid JSON")


def test_traffic_from_rates_to_one_request(site, page):
    site.add(TRUE)
    site.add(INVENTED, route="shop", keep=False)
    decoy = site.add(DECOY)
    site.add_skipped()
    site.change(keeps_sources=False)
    site.unlock(page)
    page.goto(f"{site.url}#traffic")
    expect(page.locator("#rate-nulled")).to_contain_text("11.1%1 of 9 values")
    expect(page.locator("#rate-skipped")).to_contain_text("25%1 of 4 replies")
    expect(page.locator(".requests li")).to_have_count(4)

    page.get_by_label("Route", exact=True).select_option("/shop/v1")
    expect(page.locator("#rate-unsupported")).to_contain_text("1 of 3 values")
    page.reload()
    expect(page.locator(".requests li")).to_have_text([re.compile("/weight_grams would be nulled")])
    assert downloaded(page, "Download CSV").count("\n") == 2
    page.locator(".requests a").press("Enter")
    expect(page.get_by_text("keep_sources: true")).to_be_visible()

    site.unlock(page)
    page.goto(f"{site.url}#traffic")
    page.get_by_label("Open by id").fill(decoy)
    page.keyboard.press("Enter")
    expect(page.locator(".comparison del")).to_have_text('"price": 329.0,')
    expect(page.locator(".comparison ins")).to_have_text('"price": null,')
    row(page, "/name").get_by_role("button", name="Wrong").click()
    expect(row(page, "/name").get_by_role("button", name="Wrong")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_label("Wrongly passed")).to_contain_text("1 of 1 reviewed value")


def test_review_from_the_keyboard(site, page):
    decoy = site.add(DECOY, route="shop")
    site.add(INVENTED)
    site.unlock(page)
    page.goto(f"{site.url}#review")
    stage, rate = page.locator(".stage"), page.get_by_label("False nulls")

    def press(key, then):
        page.keyboard.press(key)
        expect(stage).to_contain_text(then)

    expect(stage).to_contain_text("Verdict 1 of 2")
    press("s", "Verdict 2 of 2")
    press("r", "That was the last")
    expect(page.get_by_label("Cases").locator(".figure")).to_have_text("1")
    press("u", "Verdict 2 of 2")
    expect(page.get_by_label("Cases").locator(".figure")).to_have_text("0")
    press("r", "That was the last")
    press("b", "Verdict 2 of 2")
    press("b", "Verdict 1 of 2")
    press("w", "Tried on this request")
    expect(rate).to_contain_text("50%95% interval 9.5% to 90.5%")
    page.get_by_role("button", name="Copy lines").press("Enter")
    expect(stage).to_contain_text("Copied")
    assert "labels: [was]" in page.evaluate("navigator.clipboard.readText()")

    page.keyboard.press("c")
    page.keyboard.type("null")  # Its u is no shortcut here.
    expect(page.get_by_label("Correct value")).to_have_value("null")
    page.get_by_label("Correct value").fill("329")
    press("Enter", "Saved.")
    expect(page.get_by_label("Cases").locator(".figure")).to_have_text("2")
    cases = {case["id"]: case for case in map(json.loads, downloaded(page, "Download cases").splitlines())}
    assert cases[decoy]["expected"] == {"/price": 329}


def test_signing_in(site, page):
    site.change(is_public=True)
    page.goto(f"{site.url}#traffic")
    expect(page.get_by_text("listens beyond loopback")).to_be_visible()
    site.change(admin_keys=lambda: ("open-sesame",))
    site.add(DECOY)
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    page.reload()
    for key, then in (("app-key", "not one of the admin_keys"), (" open-sesame ", "1 of 3 values")):
        expect(page.get_by_label("Admin key")).to_be_focused()
        page.keyboard.type(f"{key}\n")
        expect(page.locator("main")).to_contain_text(then)
    assert "/price" in downloaded(page, "Download CSV")
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Admin key")).to_be_visible()
    assert not any("sesame" in url for url in urls)


def test_the_page_says_what_it_cannot_show(site, page, tmp_path):
    site.change(is_durable=False, workers=3)
    site.unlock(page)
    page.goto(f"{site.url}#traffic")
    expect(page.locator(".empty")).to_contain_text(f"{site.server.url}/tools/v1")
    expect(page.get_by_text("only one worker's reports")).to_be_visible()
    site.change(workers=1)
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("only in memory")).to_be_visible()
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    site.change(store_failure=lambda: "The disk is full.")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("The disk is full.")
    site.change(database=lambda: Database(tmp_path / "missing" / "guard.db"))
    page.get_by_role("link", name="Traffic").click()
    expect(page.get_by_role("alert")).to_contain_text("The store is down.")


def test_markup_stays_text_and_nothing_is_wider_than_a_phone(site, browser):
    stored = site.add({MARKUP: MARKUP, f"{MARKUP}{'k' * 200}": 77123}, f"{PAGE}{MARKUP} {'w' * 300}")
    with tab(browser, viewport=PHONE, color_scheme="dark") as page:
        site.unlock(page)
        for view, part in (
            ("playground", ".verdicts"),
            ("traffic", ".requests"),
            ("review", ".asking"),
            (f"request?id={stored}", ".comparison"),
        ):
            page.goto(f"{site.url}#{view}")
            expect(page.locator(part)).to_be_visible()
            if view == "playground":
                page.locator("#document").fill(MARKUP)
                page.locator("#output").fill(json.dumps({MARKUP: MARKUP}))
                page.get_by_role("button", name="Check").click()
                expect(page.locator(".source")).to_have_text(MARKUP)
            expect(page.locator("main")).to_contain_text('<img src="x"')
            expect(page.locator("main img, main b")).to_have_count(0)
            assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], view


def test_the_task_and_each_confidence_are_shown(site, page):
    stored = site.add({**DECOY, "rating": None})
    entries = site.get("traffic/request", id=stored).json["fields"]
    confidence = {each["name"]: each["confidence"] for each in entries}
    assert confidence["/price"] < 0.5 < confidence["/name"]
    site.unlock(page)
    page.goto(f"{site.url}#request?id={stored}")
    expect(page.locator(".task")).to_contain_text("Task: extraction")
    for name in ("/price", "/name"):
        expect(row(page, name).locator(".confidence")).to_have_text(f"confidence {confidence[name]:.2f}")
    expect(row(page, "/rating").locator(".confidence")).to_have_count(0)

    page.goto(f"{site.url}#playground")
    expect(row(page, "/price").locator(".confidence")).to_be_visible()
    page.locator("#document").fill(json.dumps([{"role": "user", "content": "Suggest a recipe for tonight."}]))
    page.locator("#schema").fill("")
    page.locator("#output").fill('{"dish": "Leek risotto", "minutes": 35}')
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".task")).to_contain_text("Task: other")
    expect(row(page, "/dish")).to_contain_text("task: extraction")


def test_a_stored_report_with_no_task_and_no_confidence_opens(site, page):
    report = (Path(__file__).parent / "report_0.1.0.json").read_text("utf-8")
    write(site.database, [rows_of(report, [], time.time())])
    site.unlock(page)
    page.goto(f"{site.url}#request?id={json.loads(report)['id']}")
    expect(row(page, "/price")).to_contain_text("nulled")
    expect(page.locator(".verdicts > li")).to_have_count(3)
    expect(page.locator(".task, .confidence")).to_have_count(0)
