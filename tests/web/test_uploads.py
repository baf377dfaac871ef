"""Files that are not text, in the playground."""

import pytest

from tests.source.test_files import word

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect


def test_a_word_document_is_checked_until_text_replaces_it(site, page):
    page.goto(site.url)
    page.locator("#schema").fill("")
    page.locator("#output").fill('{"invoice_number": "INV-2041"}')
    file = {"name": "bill.docx", "mimeType": "application/octet-stream", "buffer": word()}
    page.locator("input[type=file]").first.set_input_files(file)
    expect(page.locator(".source")).to_contain_text("Müller Werkzeug", timeout=60_000)
    expect(page.locator('.source [data-mark="evidence"]')).to_have_text("INV-2041")
    page.get_by_placeholder("The document is bill.docx").fill("Invoice INV-2041 of Harbor Tools")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".source")).to_contain_text("Harbor Tools")
