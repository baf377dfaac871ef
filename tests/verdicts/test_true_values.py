"""True values among words that hint at another role."""

from pathlib import Path

import pytest
import yaml

import guard

FIELDS = {
    "comment_count": "integer",
    "ticket_price": "number",
    "floor_area_sqm": "number",
    "agent_name": "string",
    "agent_phone": "string",
    "oven_celsius": "integer",
    "cook_time_minutes": "integer",
    "name": "string",
    "turnout": "number",
    "check_out": "string",
    "share_percent": "number",
    "serial_number": "string",
}
SCHEMA = {"type": "object", "properties": {name: {"type": [kind, "null"]} for name, kind in FIELDS.items()}}


@pytest.mark.parametrize(
    ("source", "name", "value"),
    [
        ("[Share](#) [Pin](#) — 12 comments", "comment_count", 12),
        ("参加費：2,000円　定員：30名", "ticket_price", 2000),
        ("Ground-floor flat of 48 sq m with a small yard behind it.", "floor_area_sqm", 48),
        ("Dogs welcome. Call Maud Ellery for a viewing.", "agent_name", "Maud Ellery"),
        ("Heat the oven to 190°C.\nBake for 25 minutes.", "oven_celsius", 190),
        ("Turnout was sixty-two per cent.", "turnout", 62),
        ("Your stay: 12–15 May 2025", "check_out", "2025-05-15"),
        ("市场份额达到百分之三十五。", "share_percent", 35),
        ('{"listing": {"title": "Oak Stool", "views": 3}}', "name", "Oak Stool"),
        ("## Type your reply above this line\n\nThe serial number is QX448120.", "serial_number", "QX448120"),
    ],
)
def test_a_true_value_is_kept(source, name, value):
    assert guard.check(source, {name: value}, SCHEMA).data == {name: value}


@pytest.mark.parametrize(
    ("source", "name", "value"),
    [
        ("Statement for the year to 9 June 2024\nMember no. KL5520931", "member_id", "KL5520931"),
        ("Cabinet, H x W x D: 915 x 423 x 388 mm", "width_cm", 42.3),
        (
            "Roof completion (estimated): 12 May 2027\nFirst plan: two floors; roof completion 30 Nov 2026.",
            "roof_completion",
            "2027-05-12",
        ),
        (
            [
                {"role": "system", "content": "Extract the figures, and convert them to millions."},
                {"role": "user", "content": "Accounts (in lakhs)\nStock 742.60\nDebtors 3,115.00"},
            ],
            "stock",
            74.26,
        ),
    ],
    ids=["another word for number", "dimensions", "a qualified label", "a conversion on request"],
)
def test_a_true_value_in_other_terms_is_kept(source, name, value):
    assert guard.check(source, {name: value}).data == {name: value}


CASES = Path(__file__).parents[2] / "benchmarks" / "cases"
DOCUMENTS = {
    title: document
    for name in ("documents.yaml", "documents_second.yaml", "documents_third.yaml")
    for title, document in yaml.safe_load((CASES / name).read_text(encoding="utf-8")).items()
}


@pytest.mark.parametrize("title", DOCUMENTS)
def test_a_correct_output_is_kept(title):
    fields = guard.check(DOCUMENTS[title]["source"], DOCUMENTS[title]["output"]).report.fields
    removed = {entry.path for entry in fields if entry.action in ("nullified", "dropped")}
    assert removed == set()


def test_a_date_over_the_title_is_the_documents_own():
    body = "Blend it all until smooth, and drink it cold.\n" * 15
    page = f"Menu\n\nAugust 29, 2021\n\n# Green smoothie\n\n{body}\nMay 4, 2023\nLovely!"
    assert guard.check(page, {"published_date": "2021-08-29"}).data == {"published_date": "2021-08-29"}


def test_a_writer_may_also_have_taken_the_picture():
    body = "The school opened again on Monday, and few of the children came.\n" * 10
    page = f"School reopens\nThe new hall\n© Ada Brandt\nAda Brandt\n30 June 2025\n{body}"
    assert guard.check(page, {"author": "Ada Brandt"}).data == {"author": "Ada Brandt"}
