"""Numbers that the source lacks, but that follow from its numbers."""

import pytest

import guard
from guard import Policy
from tests.verdicts.pairs import short_id

STATEMENT = """Statement 4471, 3 March 2026

| Date | Entry | Amount |
|---|---|---|
| 2026-02-02 | Survey | 1,250.40 |
| 2026-02-09 | Drawings | 830.15 |
| 2026-02-16 | Permit | 412.00 |
| 2026-02-23 | Travel | 96.55 |
"""
CUT = STATEMENT + "\n[Output truncated: 40 more lines]"


def entry(source, value, name="total", description="", policy=None):
    kind = "string" if isinstance(value, str) else "number"
    schema = {"type": "object", "properties": {name: {"type": [kind, "null"], "description": description}}}
    return guard.check(source, {name: value}, schema, policy).report.fields[0]


@pytest.mark.parametrize(
    ("source", "value", "working"),
    [
        (STATEMENT, 2589.10, "1250.40 + 830.15 + 412.00 + 96.55"),
        (STATEMENT, "2,589.10", "1250.40 + 830.15 + 412.00 + 96.55"),
        ("Labour is $340 and parts are $85.50.", 425.5, "340 + 85.50"),
        ("Price $900, less a deposit of $250.", 650, "900 - 250"),
        ("12 chairs at $45.50 each", 546, "12 × 45.50"),
        ("Net $240.00, plus 15% service.", 36, "15% of 240.00"),
        ("Net $240.00, plus 15% service.", 276, "240.00 plus 15%"),
        ("3 x $4.20 tea\n2 x $6.15 jam", 24.9, "3 × 4.20 + 2 × 6.15"),
        (
            '[{"qty": 2, "cost": 14.25}, {"qty": 7, "cost": 3.5}, {"qty": 4, "cost": 61}]',
            78.75,
            "14.25 + 3.5 + 61",
        ),
    ],
    ids=short_id,
)
def test_a_field_that_asks_what_is_stated_loses_a_computed_number(source, value, working):
    assert entry(source, value).action == "flagged"
    field = entry(source, value, description="The total as stated")
    assert (field.verdict, field.reason, field.action) == ("unsupported", "computed", "nullified")
    assert working in field.message
    assert len(field.evidence) > 1
    assert all(source[each.start : each.end] == each.quote for each in field.evidence)


ASKING = [
    {"description": "The sum of all entries"},
    {"name": "calculated_total"},
    {"policy": Policy(fields={"/total": {"computed": True}})},
]


@pytest.mark.parametrize("asking", ASKING)
def test_a_calculation_that_was_asked_for_needs_a_whole_source(asking):
    whole = entry(STATEMENT, 2589.10, **asking)
    assert (whole.verdict, whole.reason) == ("supported", "computed")
    assert entry(STATEMENT, 647.28, **asking).action == "kept"
    partial = entry(CUT, 2589.10, **asking)
    assert (partial.verdict, partial.reason, partial.state) == ("unsupported", "computed", "unknown")


@pytest.mark.parametrize(
    "forbidding",
    [
        {"description": "The sum of all entries", "policy": Policy(fields={"/total": {"computed": False}})},
        {"description": "Do not calculate it."},
    ],
)
def test_a_calculation_can_be_forbidden(forbidding):
    assert entry(STATEMENT, 2589.10, **forbidding).verdict == "unsupported"


def test_the_outputs_own_values_are_operands():
    filler = "The work went on as planned, and nothing else is worth a note. " * 8
    source = filler.join(
        f"{name} cost {cost}. " for name, cost in (("Survey", 310), ("Permit", 47.5), ("Travel", 88))
    )
    lines = [
        {"name": "Survey", "cost": 310},
        {"name": "Permit", "cost": 47.5},
        {"name": "Travel", "cost": 88},
    ]
    assert guard.check(source, {"lines": lines, "total": 445.5}).report.fields[-1].reason == "computed"


def test_among_many_small_numbers_a_match_is_chance():
    assert entry("Scores: " + ", ".join(map(str, range(2, 60, 2))), 62).reason != "computed"
