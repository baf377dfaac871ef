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


CASES = Path(__file__).parents[2] / "benchmarks" / "cases"
DOCUMENTS = {
    title: document
    for name in ("documents.yaml", "documents_second.yaml", "documents_third.yaml")
    for title, document in yaml.safe_load((CASES / name).read_text(encoding="utf-8")).items()
}
KNOWN_LOSSES = {
    # Totals that the source does not state.
    "group_chat": {"/total_cost"},
    "recipe": {"/total_minutes"},
    "support_chat": {"/total_charged", "/credit"},  # The credit is taken for a decoy, as are the next two.
    "customs_form": {"/customs_value"},
    "vet_notes": {"/visit_date"},
    "email_thread": {"/link"},  # Broken by an encoding that the mail does not declare.
}


@pytest.mark.parametrize("title", DOCUMENTS)
def test_a_correct_output_is_kept(title):
    fields = guard.check(DOCUMENTS[title]["source"], DOCUMENTS[title]["output"]).report.fields
    removed = {entry.path for entry in fields if entry.action in ("nullified", "dropped")}
    assert removed <= KNOWN_LOSSES.get(title, set())


@pytest.mark.parametrize(
    ("source", "name", "right", "wrong"),
    [
        (
            '{"trial": {"date": "2026-03-09", "rescheduledFrom": "2026-01-12"}}',
            "trial_date",
            "2026-03-09",
            "2026-01-12",
        ),
        ("trial: 2026-03-09\nfiled: 2025-11-02", "trial_date", "2026-03-09", "2025-11-02"),
        ("BUN  4.90\nLOAF  8.60\nSUBTOTAL  13.50\nCASH  13.50", "total", 13.5, 8.7),
        (
            "BUN  4.90\nLOAF  8.60\nSUBTOTAL  13.50\nTOTAL  14.30\nCASH  13.50\nCARD  0.80",
            "total",
            14.3,
            13.5,
        ),
        ("job=8 duration_ms=4500", "duration_seconds", 4.5, 45),
        ("Parcel,Weight (g)\nP-1,1250", "weight_kg", 1.25, 12.5),
        ("Bin\tCounted\tUnits\nA\t7-Jan-25\t2000", "counted_on", "2025-01-07", "2025-01-08"),
        ("LH 573 JNBFRA 1945", "departure_time", "19:45", "19:54"),
        ("LH 573 JNBFRA 1945", "destination", "FRA", "BFR"),
        ("HS 8205.59", "hs_code", "820559", "820558"),
    ],
)
def test_the_right_value_stays_and_the_wrong_one_goes(source, name, right, wrong):
    assert guard.check(source, {name: right}).data == {name: right}
    assert guard.check(source, {name: wrong}).data != {name: wrong}


def test_a_date_over_the_title_is_the_documents_own():
    body = "Blend it all until smooth, and drink it cold.\n" * 15
    page = f"Menu\n\nAugust 29, 2021\n\n# Green smoothie\n\n{body}\nMay 4, 2023\nLovely!"
    assert guard.check(page, {"published_date": "2021-08-29"}).data == {"published_date": "2021-08-29"}


def test_a_writer_may_also_have_taken_the_picture():
    body = "The school opened again on Monday, and few of the children came.\n" * 10
    page = f"School reopens\nThe new hall\n© Ada Brandt\nAda Brandt\n30 June 2025\n{body}"
    assert guard.check(page, {"author": "Ada Brandt"}).data == {"author": "Ada Brandt"}


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("We can do 500 units at $0.85 each.", {"quantity": 500, "unit_price": 0.85}),
        ("Booked 3 nights at £120", {"nights": 3, "nightly_rate": 120}),
        ("Worked 12 hours at 45.00", {"hours": 12, "rate": 45}),
        ("Bought 40 ordinary shares for $1,200", {"shares": 40, "amount": 1200}),
        ("Desk 120x60 cm", {"desk_length_cm": 120, "desk_width_cm": 60}),
        ("Applications are accepted until 15 March 2025.", {"deadline": "2025-03-15"}),
        ("I rang you last Friday order no is 7745582 and it has not come", {"order_number": "7745582"}),
    ],
)
def test_words_that_belong_to_another_figure_cast_no_doubt(source, output):
    assert {entry.verdict for entry in guard.check(source, output).report.fields} == {"supported"}
