"""Two values for one field: conflicts, corrections and authority."""

import pytest

import guard
from guard import Policy
from tests.verdicts.pairs import short_id


def said(*texts):
    return [{"role": "user", "content": text} for text in texts]


def entry(source, name, value, policy=None, like=None):
    kind = "string" if isinstance(like if value is None else value, str) else "number"
    schema = {"type": "object", "properties": {name: {"type": [kind, "null"]}}}
    return guard.check(source, {name: value}, schema, policy).report.fields[0]


@pytest.mark.parametrize(
    "source",
    ["Rent: $900\nRent: $950", said("The rent is $900.", "The rent is $950.")],
    ids=["keys", "sentences"],
)
def test_a_conflict_quotes_both_values_and_destroys_neither(source):
    for value in (900, 950):
        field = entry(source, "rent", value)
        assert (field.verdict, field.state, field.action) == ("doubtful", "conflict", "flagged")
        assert len({each.quote for each in field.evidence}) == 2


def test_a_null_is_right_in_a_conflict():
    null = entry("Rent: $900\nRent: $950", "rent", None, like=900)
    assert (null.verdict, null.state) == ("abstained", "conflict")


@pytest.mark.parametrize(
    ("source", "name", "old", "new"),
    [
        ("Total: 35\nCorrection: the total is 40", "total", 35, 40),
        ("The rent is $900. The rent was updated to $950.", "rent", 900, 950),
        (said("City: Porto", "Sorry, I meant the city is Braga."), "city", "Porto", "Braga"),
    ],
    ids=short_id,
)
def test_a_correction_stands(source, name, old, new):
    assert entry(source, name, new).verdict == "supported"
    replaced = entry(source, name, old)
    assert (replaced.action, replaced.reason) == ("nullified", "superseded")
    assert str(new) in replaced.candidate.quote


@pytest.mark.parametrize(
    "sequel",
    [
        "New customers: 40",
        "Correction: customers is 40 too high.",
        "Correction: the suppliers are 40.",
        "Should customers be changed to 40?",
        "Shop B\nCustomers: 45\nCorrection: customers is 40",
        "Actually, make it 40.",
    ],
)
def test_what_may_be_of_something_else_removes_nothing(sequel):
    assert entry(f"Customers: 300\n{sequel}", "customers", 300).action in ("kept", "flagged")


def test_a_list_takes_several_values():
    report = guard.check(
        "Email: a@one.test\nEmail: b@one.test", {"email": ["a@one.test", "b@one.test"]}
    ).report
    assert report.outcome == "clean"


LOOKED_UP = [
    {"role": "user", "content": "I am sure that I have 500 on my account."},
    {"role": "assistant", "tool_calls": [{"id": "c1", "function": {"name": "ledger"}}]},
    {"role": "tool", "tool_call_id": "c1", "content": '{"balance": 320}'},
    {"role": "user", "content": "Correction: my balance is 500."},
]
TAGGED = said(
    '<document name="ledger">Balance: 320</document>\n<document name="letter">Balance: 500</document>'
)


@pytest.mark.parametrize(
    ("source", "ranking"),
    [(LOOKED_UP, ["ledger", "user"]), (LOOKED_UP[:3], ["tool", "user"]), (TAGGED, ["Ledger"])],
)
def test_the_higher_origin_wins(source, ranking):
    policy = Policy(source={"authority": ranking})
    lower, higher = (entry(source, "balance", value, policy) for value in (500, 320))
    assert (lower.verdict, lower.reason, lower.action) == ("unsupported", "outranked", "nullified")
    assert (lower.candidate.quote, lower.candidate.name) == ("320", "ledger")
    assert (higher.verdict, higher.state) == ("supported", "known")


def test_a_lower_origin_stands_where_nothing_disputes_it():
    source = [*LOOKED_UP, *said("My phone is 020 7946 0018.")]
    policy = Policy(source={"authority": ["ledger", "user"]})
    assert entry(source, "phone", "020 7946 0018", policy).verdict == "supported"


def test_evidence_names_its_document():
    evidence = entry(TAGGED, "balance", 320).evidence
    assert [each.name for each in evidence] == ["ledger", "letter"]
    assert all(TAGGED[0]["content"][each.start : each.end] == each.quote for each in evidence)
