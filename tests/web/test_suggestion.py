from pathlib import Path

import pytest
import yaml

from guard.store import reviews
from guard.store.history import Review
from tests.web.seeded import DECOY

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

SCHEMA = {"title": "Tent", "type": "object", "properties": {"price": {"type": ["number", "null"]}}}


def test_the_page_gives_the_users_policy_with_the_lines_that_the_marks_justify(site, page):
    decoy = site.add({"price": DECOY["price"]}, schema=SCHEMA)
    reviews.mark(site.database, reviews.Place(decoy, 0), Review(is_right=False, correct=None))
    site.unlock(page)
    page.goto(f"{site.url}#review")
    page.get_by_label("Your policy.yaml").fill("doubtful: flag  # Mine")
    page.reload()
    page.get_by_role("button", name="Suggest a policy").press("Enter")
    expect(page.locator("ins").last).to_contain_text("labels: [was]")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download policy.yaml").press("Enter")
    text = Path(download.value.path()).read_text()
    assert text.startswith("doubtful: flag  # Mine\n")
    assert yaml.safe_load(text)["calls"] == {"Tent": {"fields": {"/price": {"labels": ["was"]}}}}


@pytest.mark.parametrize(("text", "said"), [("extends: base.yaml", "built-in"), ("taks: other", "line 1")])
def test_a_policy_that_the_page_cannot_use_is_refused(site, text, said):
    reply = site.post("suggestion/policy", policy=text)
    assert reply.status == 400
    assert said in reply.json["message"]


def test_suggestions_are_as_private_as_the_traffic(site):
    site.change(admin_keys=lambda: ("key",))
    assert site.post("suggestion/policy", policy="").status == 401
