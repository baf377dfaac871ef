"""The contract: each row of the decision table, under the default policy and with no checker."""

import pytest

import guard
from guard import Policy
from tests.verdicts.pairs import assert_told_apart, judged

BOOKING = """Harbour Hall booking confirmation
Reference: HB-40417
Organiser: Maren Tolvik
Date: 14 May 2026
Hire fee: $1,380.00
Questions go to desk@harbourhall.example.
"""


def assert_kept(source, data, schema=None):
    assert guard.check(source, data, schema).data == data


def test_a_value_that_is_found_is_supported():
    data = {"reference": "HB-40417", "date": "2026-05-14", "hire_fee": 1380}
    report = guard.check(BOOKING, data).report
    assert (report.task, report.outcome) == ("extraction", "clean")
    assert [each.evidence[0].quote.lstrip("$") for each in report.fields] == [
        "HB-40417",
        "14 May 2026",
        "1,380.00",
    ]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("voucher", "ZK-99120"),
        ("website", "https://tickets.example/hall"),
        ("caterer_email", "orders@saltpantry.example"),
        ("phone", "+44 20 7946 0321"),
        ("caterer", "Dorian Quillfeather"),
        ("cleaning_charge", 274.35),
        ("cancel_by", "2025-11-23"),
    ],
)
def test_a_value_that_can_only_be_copied_goes_if_it_leaves_no_trace(name, value):
    result = guard.check(BOOKING, {name: value})
    assert (result.data, result.report.fields[0].reason) == ({name: None}, "not_in_source")


@pytest.mark.parametrize("name", ["xq", "category", "score", "label", "notes"])
@pytest.mark.parametrize("value", ["ZK-99120", "https://tickets.example/hall", 48213.75])
def test_an_invented_identifier_url_or_figure_goes_whatever_its_field_is_called(name, value):
    assert guard.check(BOOKING, {name: value}).data == {name: None}


@pytest.mark.parametrize(("name", "value"), [("reference", "HB-40471"), ("hire_fee", 1830)])
def test_a_near_twin_goes(name, value):
    assert guard.check(BOOKING, {name: value}).data == {name: None}


def test_a_quote_that_drops_a_not_is_not_supported():
    clause = "The hirer is not liable for damage to the stage lighting during the event"
    assert judged(f"{clause}.", {"clause": clause}, "/clause").verdict == "supported"
    changed = judged(f"{clause}.", {"clause": clause.replace(" not", "")}, "/clause")
    assert changed.verdict in ("doubtful", "unsupported")


@pytest.mark.parametrize(
    ("source", "name", "true", "decoy"),
    [
        ("<h1>Cedar bench</h1><p><del>$210.00</del> $165.00</p>", "price", 165, 210),
        ("Cedar bench\nWas $210.00\nNow $165.00", "price", 165, 210),
        (
            "Tide tables\nWritten by Ines Roca\nFact-checked by Paul Merrin",
            "author",
            "Ines Roca",
            "Paul Merrin",
        ),
        ("Published: 2 June 2025\nUpdated: 9 August 2025", "published_date", "2025-06-02", "2025-08-09"),
    ],
    ids=["struck through", "former", "fact-checker", "update date"],
)
def test_a_decoy_that_rests_on_proof_goes(source, name, true, decoy):
    assert_told_apart(source, name, true, decoy)


def test_a_cell_from_another_row_goes():
    source = "| Part | Price |\n|---|---|\n| Oar | $62.00 |\n| Rowlock | $14.50 |"
    data = {"parts": [{"part": "Oar", "price": 14.5}, {"part": "Rowlock", "price": 14.5}]}
    assert [row["price"] for row in guard.check(source, data).data["parts"]] == [None, 14.5]


@pytest.mark.parametrize(
    ("source", "data"),
    [
        ("Deckhand wanted\nSalary: $41,000 - $52,000", {"salary_min": 41000, "salary_max": 52000}),
        ("Kayak tour\nMinimum age: 8\nGroup size: 12", {"min_age": 8}),
        ("La paciente es alérgica a los cacahuetes y no toma medicación.", {"allergy": "peanuts"}),
        ("Labour is $340 and parts are $85.50.", {"total": 425.5}),
        ("Parcel P-7\nWeight: 1250 g", {"weight_kg": 1.25}),
        ("Sent 4 March 2026\nThe keys will be ready tomorrow.", {"ready_on": "2026-03-05"}),
        ("Present were Ines, Paul and Maren.", {"attendees": 3}),
        ("Flight strip\nZulu block: 4471", {"slot": 4471}),
    ],
    ids=[
        "range top",
        "minimum age",
        "translation",
        "sum",
        "conversion",
        "relative date",
        "count",
        "odd label",
    ],
)
def test_a_true_value_is_kept(source, data):
    assert_kept(source, data)


@pytest.mark.parametrize("data", [{"seating": "round tables"}, {"has_parking": False}])
def test_what_may_be_derived_or_is_never_mentioned_is_flagged_unless_the_policy_nulls_it(data):
    result = guard.check(BOOKING, data)
    assert (result.data, result.report.fields[0].verdict, result.report.outcome) == (
        data,
        "doubtful",
        "flagged",
    )
    assert guard.check(BOOKING, data, policy=Policy(doubtful="nullify")).data == dict.fromkeys(data)


def test_a_cap_on_the_search_gives_no_sure_verdict():
    few, many = ("Sprinklers: no\n" * count for count in (2, 200))
    assert judged(few, {"sprinklers": True}, "/sprinklers").verdict == "unsupported"
    assert judged(f"{many}Sprinklers: yes", {"sprinklers": True}, "/sprinklers").verdict == "doubtful"


def test_a_true_value_past_many_decoys_is_kept():
    assert_kept("Was $64.00\n" * 500 + "Price: $64.00\n", {"price": 64})


def test_a_reply_with_a_value_that_could_not_be_checked_is_not_clean():
    content = [{"type": "text", "text": BOOKING}, {"type": "image_url", "image_url": {"url": "data:,"}}]
    data = {"reference": "HB-40417", "voucher": "ZK-99120"}
    result = guard.check([{"role": "user", "content": content}], data)
    assert (result.data, [each.verdict for each in result.report.fields]) == (
        data,
        ["supported", "unchecked"],
    )
    assert result.report.outcome != "clean"


def test_confidence_falls_with_the_evidence():
    data = {"reference": "HB-40417", "seating": "round tables", "voucher": "ZK-99120", "tip": None}
    found, derivable, invented, null = (each.confidence for each in guard.check(BOOKING, data).report.fields)
    assert 1 >= found > derivable > invented >= 0
    assert null is None
