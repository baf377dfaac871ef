"""The playground keeps what was entered, gives the result whole, and names the cause of a problem."""

import json
from pathlib import Path

import pytest

from guard.config.policies import load_policy
from guard.web.comparison import compared
from tests.support.browser import PHONE, tab
from tests.web.seeded import DECOY, PAGE

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

SCHEMA = json.dumps({"type": "object", "properties": {"price": {"type": "number"}}})


def check(site, **form):
    return site.post("playground/check", **{"document": PAGE, "output": json.dumps(DECOY), **form}).json


def changes(side):
    return [line.strip(" ,") for line, differs in side if differs]


@pytest.mark.parametrize("drops", [False, True])
def test_changes_far_down_a_long_output_are_shown(drops):
    rows = [{"id": at, "unit": "kg", "code": f"C{at}"} for at in range(900)]
    original = json.dumps(rows)
    for at in (400, 880):
        rows[at] = {"id": at, "unit": "kg"} | ({} if drops else {"code": None})
    view = compared(original, json.dumps(rows))
    assert changes(view["original"]) == ['"code": "C400"', '"code": "C880"']
    assert changes(view["guarded"]) == ([] if drops else ['"code": null'] * 2)
    assert len(view["guarded"]) < 30
    assert json.loads(view["whole"]) == rows


def test_messages_name_the_cause(site):
    assert "line 4, column 3" in check(site, output='Here:\n```json\n{"a": 1\n  "b": 2}\n```')["message"]
    assert "look swapped" in check(site, output=SCHEMA, schema=json.dumps(DECOY))["message"]
    assert "outcome" in check(site, output=SCHEMA, schema='{"type": "object"}')
    assert "/properties/price/type" in check(site, output='{"price": "low"}', schema=SCHEMA)["warnings"][0]
    assert "/prise matches no field" in check(site, lines="fields: {/prise: {check: false}}")["warnings"][0]
    assert not any("own schema" in each for each in check(site, schema=SCHEMA)["warnings"])


@pytest.mark.parametrize("lines", ["free_text: flag", "{free_text: flag}", "---\n  free_text: flag"])
def test_lines_carried_to_a_file_keep_the_chosen_policy(site, tmp_path, lines):
    (tmp_path / "tried.yaml").write_text(check(site, policy="shadow", lines=lines)["policy_file"])
    policy = load_policy(str(tmp_path / "tried.yaml"))
    assert (policy.unsupported, policy.free_text) == ("flag", "flag")


def test_nothing_entered_is_lost_and_the_result_leaves_whole(site, page):
    page.goto(site.url)
    output = '{"price": 329.0, "serial": 12345678901234567890123}'
    page.locator("#document").fill(f"{PAGE}\nSerial: 12345678901234567890123")
    page.locator("#output").fill(output)
    page.locator("summary").click()
    page.locator("#lines").fill("# Mine\nfree_text: flag")
    page.locator("summary").click()
    expect(page.locator("summary")).to_contain_text("1 line in force")
    page.get_by_role("button", name="A gap").press("Enter")
    expect(page.get_by_role("button", name="A gap")).to_be_focused()
    page.locator("#output").fill('{"tenant": "Imogen"}')
    page.reload()
    expect(page.locator("#output")).to_have_value('{"tenant": "Imogen"}')
    expect(page.locator("#lines")).to_have_value("# Mine\nfree_text: flag")
    page.get_by_role("button", name="Your text", exact=True).click()
    expect(page.locator("#output")).to_have_value(output)

    expect(page.locator("ins")).to_have_text(['"price": null,'])
    page.get_by_role("button", name="Copy the guarded output").press("Enter")
    expect(page.get_by_text("Copied.")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the guarded output").click()
    for text in (page.evaluate("navigator.clipboard.readText()"), Path(download.value.path()).read_text()):
        assert json.loads(text) == {"price": None, "serial": 12345678901234567890123}

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Discard").click()
    expect(page.get_by_role("button", name="Your text")).to_have_count(1)


def test_drops_and_a_refused_file_on_a_phone(site, browser):
    with tab(browser, viewport={**PHONE, "height": 500}) as page:
        page.goto(site.url)
        dropped = page.evaluate_handle(
            "() => { const all = new DataTransfer(); all.items.add(new File(['[7]'], 'a.txt')); return all }"
        )
        for target, box in (("label[for=output]", "#output"), (".chips", "#document")):
            page.locator(target).dispatch_event("drop", {"dataTransfer": dropped})
            expect(page.locator(box)).to_have_value("[7]")
        expect(page.locator(".source")).to_have_text("[7]")
        file = {"name": "big.txt", "mimeType": "text/plain", "buffer": b"x" * (3 << 20)}
        page.locator("input[type=file]").first.set_input_files(file)
        expect(page.get_by_role("alert")).to_be_in_viewport()


def test_a_table_keeps_its_columns_and_a_quote_leads_to_its_own_place(site, page):
    page.goto(site.url)
    table = "Item     Count\nPegs     12\nPoles    47\n"
    page.locator("#document").fill(table + "Was $329.00\n" + "Dry it well.\n" * 90 + "Price: $274.50\n")
    page.locator("#schema").fill("")
    page.locator("#output").fill('{"item": "Pegs", "count": 12, "spare_parts": ["Poles", 47], "price": 329}')
    page.keyboard.press("Control+Enter")
    counts = [page.locator(".source mark", has_text=count).first for count in ("12", "47")]
    expect(counts[0]).to_be_visible()
    assert counts[0].bounding_box()["x"] == pytest.approx(counts[1].bounding_box()["x"], abs=0.5)
    page.get_by_role("button", name="source gives").click()
    expect(page.locator('.source [data-mark="candidate"]')).to_be_in_viewport()
