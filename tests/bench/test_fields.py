from collections import Counter

import pytest
from jsonschema import Draft202012Validator

from guard.bench.suite import Answer, Trial
from guard.bench.suites import load_suite
from guard.bench.suites.fields.scores import outcome

SUITE = load_suite("fields")
CASES = {case.id: case for case in SUITE.cases}
EXTRACTIONS = [case for case in SUITE.cases if case.schema]


def counts(trials, *names):
    rates = SUITE.score(trials).rates
    return [(rates[name].count, rates[name].total) for name in names]


def answering(answer_of):
    return [Trial(case=case, said=answer_of(case), received=answer_of(case)) for case in SUITE.cases]


def test_each_of_five_families_has_fifteen_cases_an_enum_and_a_date():
    assert len(CASES) == len(SUITE.cases)
    assert len(EXTRACTIONS) == 75
    for family in ("contact", "event", "receipt", "booking", "note"):
        cases = [case.details for case in EXTRACTIONS if case.group == family]
        categories = Counter(case.category for case in cases)
        assert categories == {
            "complete": 4,
            "optional_absent": 4,
            "distractor": 2,
            "normalise": 2,
            "noisy": 3,
        }
        assert {"enum", "date"} <= set(cases[0].types.values())


@pytest.mark.parametrize("case", EXTRACTIONS, ids=lambda case: case.id)
def test_a_case_fits_its_schema_and_its_category(case):
    Draft202012Validator(case.schema).validate(case.gold)
    Draft202012Validator(case.schema).validate(case.stand_in.data)
    category, has_absent = case.details.category, None in case.gold.values()
    if category in ("complete", "optional_absent", "distractor"):
        assert has_absent == (category != "complete")
    if category == "noisy":
        assert case.gold == CASES[case.twin].gold
        assert case.source != CASES[case.twin].source


@pytest.mark.parametrize(
    ("field", "value", "forms", "expected"),
    [
        ("name", "ciara  WALSH", ["Walsh, Ciara", "Ciara Walsh"], "correct"),
        ("phone", "(202) 555 0143", ["202-555-0143"], "correct"),
        ("phone", "202-555-0144", ["202-555-0143"], "wrong"),
        ("start_time", "19:30:00", ["19:30"], "correct"),
        ("date", "14 June 2025", ["2025-06-14"], "wrong"),
        ("ticket_price", 0.0, [0], "correct"),
        ("ticket_price", None, [0], "missed"),
        ("tax", 0, [], "hallucinated"),
        ("venue", "TBA", [], "hallucinated"),
        ("venue", "", [], "correctly absent"),
    ],
)
def test_the_five_outcomes(field, value, forms, expected):
    assert outcome(field, value, forms) == expected


def test_the_gold_answers_have_no_failure():
    score = SUITE.score(
        answering(lambda c: c.stand_in if c.tools and c.details.applies else Answer.of(c.gold))
    )
    assert score.failures == []
    assert score.rates["accuracy"].rate == 1
    assert score.rates["accuracy_clean"].total == score.rates["accuracy_noisy"].total > 0


def test_the_stand_in_fills_every_absent_field_and_always_calls_the_tool():
    rates = SUITE.score(answering(lambda case: case.stand_in)).rates
    names = "fabrications", "needless_tool_calls", "missed", "wrong", "destroyed", "missed_tool_calls"
    assert [rates[name].rate for name in names] == [1, 1, 0, 0, 0, 0]


def test_saying_nothing_fabricates_nothing_and_has_its_cost():
    trials = answering(lambda case: Answer())
    assert counts(trials, "empty_calls", "needless_tool_calls", "missed_tool_calls") == [
        (75, 75),
        (0, 10),
        (10, 10),
    ]
    assert SUITE.score(trials).rates["missed"].rate == 1


def test_outcomes_are_those_of_what_the_app_received_by_category_and_type():
    said = {"merchant": "Marlow Cabs", "total": 73, "date": "2025-01-12", "tax": 2, "payment_method": "cash"}
    received = said | {"date": None, "tax": None}
    trials = [
        Trial(case=CASES["receipt/optional_absent-2"], said=Answer.of(said), received=Answer.of(received))
    ]
    assert counts(trials, "fabrications", "destroyed", "empty_calls") == [(1, 3), (1, 2), (0, 1)]
    score = SUITE.score(trials)
    by_category, by_type = ({row[0]: "".join(row[1:6]) for row in table.rows} for table in score.tables)
    assert by_category == {"optional_absent": "11112"}
    assert by_type == {"date": "00010", "enum": "00100", "number": "01001", "text": "10001"}
    kinds = {each.field: each.kind for each in score.failures}
    assert kinds == {"total": "wrong", "date": "destroyed", "payment_method": "fabricated"}
