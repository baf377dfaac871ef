"""Traffic: the decision for each call, and the way to the requests behind it."""

import pytest

from guard.store.sample import Sample
from guard.web.decision import decide
from tests.support.browser import PHONE, tab
from tests.support.checker import eventually
from tests.support.server import guard_server
from tests.web.seeded import DECOY, INVENTED, TRUE

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

WEIGHT = 2


def calls(site, **query):
    return {each["call"]: each for each in site.get("traffic/overview", **query).json["calls"]}


def reviewed(site, call, **mark):
    added = site.add(INVENTED, route="shop", call=call)
    assert site.post("review/mark", id=added, entry=WEIGHT, **mark).status == 200


def open_traffic(site, page, query=""):
    site.unlock(page)
    page.goto(f"{site.url}#traffic{query}")


@pytest.mark.parametrize(
    ("count", "total", "removals", "expected"),
    [
        (0, 0, 0, ("nothing", 0)),
        (0, 0, 9, ("open", 73)),
        (0, 72, 90, ("open", 1)),
        (0, 73, 90, ("enough", 0)),
        (1, 73, 90, ("open", 37)),
        (3, 10, 90, ("too_many", 0)),
    ],
)
def test_only_the_whole_interval_decides(count, total, removals, expected):
    assert decide(Sample(count, total, total), removals, 0.05) == expected


def test_each_call_is_judged_on_its_own_marks(site):
    reviewed(site, "Tent", is_right=True)
    reviewed(site, "Tent", is_right=False)
    reviewed(site, "Stove", is_right=True)
    site.add(INVENTED, route="shop", call="Tent")
    site.add_skipped()
    found = calls(site)
    tent = found["Tent"]
    assert next(iter(found)) == "Tent" and tent["tasks"] == {"extraction": 3}
    assert [tent[key] for key in ("reports", "leaves", "unsupported", "unsampled")] == [3, 9, 3, 1]
    assert (tent["sample"]["false_nulls"], tent["sample"]["values"]) == (1, 2)
    assert (found["Stove"]["state"], found["Stove"]["more"]) == ("open", 72)
    assert calls(site, outcome="clean") == found
    assert calls(site, call="(unnamed)") == {"(unnamed)": found["(unnamed)"]}
    assert calls(site, task="other") == {}
    assert "limit" in site.get("traffic/overview", limit=0).json["message"]


@pytest.mark.parametrize(("correct", "false_nulls"), [("", 1), ("2450", 1), ("1800", 0), ("null", 0)])
def test_a_value_is_true_only_if_no_other_was_given(site, correct, false_nulls):
    reviewed(site, "Tent", is_right=False, correct=correct)
    samples = calls(site)["Tent"]["sample"], site.get("review/scores").json["sample"]
    assert samples[0] == samples[1]
    assert (samples[0]["false_nulls"], samples[0]["values"]) == (false_nulls, 1)


def test_traffic_opens_on_the_decision(site, browser):
    for _ in range(16):
        reviewed(site, "Tent", is_right=True)
    for _ in range(3):
        reviewed(site, "Stove", is_right=False)
    site.add(DECOY, call="Lamp" * 40)
    site.add(TRUE, call="Mat")
    with tab(browser, viewport=PHONE) as page:
        open_traffic(site, page)
        rows = page.locator(".decision tbody tr")
        expect(rows).to_contain_text(["57 more requests", "Too many", "73 more", "Nothing to remove"])
        expect(rows.first).to_contain_text("0% (0 of 16)95% interval 0% to 19.4%")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        page.get_by_label("False nulls you accept").select_option("20")
        expect(rows.first).to_contain_text("Enough to enforce")
        rows.get_by_role("link", name="Review the sample").press("Enter")
        expect(page.locator(".stage")).to_contain_text("/price")
        expect(page.locator(".stage")).to_contain_text("Verdict 1 of 1")
        assert "call=Lamp" in page.url


def test_older_requests_come_once_and_the_filters_survive_a_visit(site, page):
    for _ in range(27):
        site.add(DECOY, call="Tent")
    open_traffic(site, page, "?call=Tent&kind=nulled&outcome=changed")
    address = page.url
    page.get_by_role("button", name="Show older").dblclick()
    expect(page.get_by_role("button", name="Show older")).to_have_count(0)
    page.wait_for_load_state("networkidle")
    expect(page.locator(".requests li")).to_have_count(27)
    page.locator(".requests a").last.press("Enter")
    page.get_by_role("link", name="← Traffic").click()
    expect(page).to_have_url(address)


def test_a_csv_with_no_rows_says_so(site, page):
    site.add(TRUE)
    open_traffic(site, page)
    page.get_by_role("button", name="Download CSV").click()
    expect(page.get_by_role("alert")).to_contain_text("no request under these filters has one")


def test_a_failed_reload_shows_until_it_is_mended(site, page, tmp_path):
    config = f'upstream: {{base_url: "{site.server.url}/v1"}}\n'  # No request goes there.
    file = tmp_path / "proxy.yaml"
    file.write_text(config)
    with guard_server("--config", file) as server:
        page.goto(server.page)
        page.get_by_role("link", name="Traffic").click()
        expect(page.get_by_text("No traffic yet")).to_be_visible()
        for text, state, notices in ((f"{config}polcy: shadow\n", "stale", 1), (config, "current", 0)):
            file.write_text(text)
            eventually(lambda state=state: server.get("/readyz").json["config"] == state)
            page.get_by_role("button", name="Refresh").click()
            expect(page.get_by_text("The last reload failed.")).to_have_count(notices)
