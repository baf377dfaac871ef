"""The page draws OCR's boxes on the image."""

import time
from dataclasses import asdict

import guard
from guard.jsontext import dump_json
from guard.source.turns import chat_turns
from guard.store.rows import rows_of
from guard.store.writes import write
from tests.support.scans import chat, data_url, holds_the_total, receipt


def test_a_quote_leads_to_its_box_on_the_image(site, page):
    messages = chat(data_url(receipt()))
    report = guard.check(messages, {"total": 274.5, "invoice_number": "INV-20418"}).report
    turns = [asdict(each) for each in chat_turns(messages)]
    capture = {
        "version": 1,
        "turns": turns,
        "given": [],
        "outputs": [],
        "prompt_tokens": 0,
        "is_unclear": False,
    }
    write(site.database, [rows_of(report.model_dump_json(), [], time.time(), source=dump_json(capture))])
    site.unlock(page)
    page.goto(f"{site.url}#request?id={report.id}")
    page.locator("button.quote", has_text="274.50").click()
    image = page.get_by_alt_text("An image in the source")
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") == 800
    frame, box = image.bounding_box(), page.locator("mark.box.pointed").bounding_box()
    left, top = (box["x"] - frame["x"]) / frame["width"], (box["y"] - frame["y"]) / frame["height"]
    right, bottom = left + box["width"] / frame["width"], top + box["height"] / frame["height"]
    assert holds_the_total((left, top, right, bottom))
