import pytest

import guard
from guard import Policy
from tests.support.statement import CUT, WHOLE


def faults(source, answer, /, **policy):
    report = guard.check(source, answer, policy=Policy(free_text="flag", **policy)).report
    assert all(answer[each.span.start : each.span.end] == each.original for each in report.fields)
    return [(each.original, each.reason) for each in report.fields if each.action != "kept"]


@pytest.mark.parametrize(
    "answer",
    [
        "Statement AC-88213 was issued on March 4, 2026. Timber cost $1,210.40, due in 30 days.",
        "It is dated 2026-03-04, and the hinges were **€315.25**.",
        "It was issued in March 2026, on the 4th of March.",
        "There are 3 items, in one table:\n1. Timber\n2. Hinges\n14) Varnish [27]",
        "See page 14, section 22.",
        "Adding the rows gives 1,613.75.",
        "The rows add up to 1,613.75.",
        "1,210.40 + 315.25 = 1,525.65",
        "Together they are 1,525.65 (1,210.40 + 315.25).",
        "Timber cost about $1,200.",
        "Late fees are typically 8% a year.",
        "<think>Maybe 4,711?</think>Use this:\n```python\nlimit = 9000\n```",
        "The document does not mention a late fee.",
    ],
)
def test_what_is_true_or_the_writers_own_passes(answer):
    assert faults(WHOLE, answer) == []


@pytest.mark.parametrize(
    ("answer", "quote", "reason"),
    [
        ("The total due is $1,613.75.", "$1,613.75", "computed"),
        ("Timber cost 1,270.40.", "1,270.40", "not_in_source"),
        ("1. It was issued on 9 March 2026.", "9 March 2026", "not_in_source"),
        ("Datum: 9. Mai 2026", "9. Mai 2026", "not_in_source"),
        ("The statement is AC-88218.", "AC-88218", "not_in_source"),
        ("Pay within 45 days.", "45 days", "not_in_source"),
        ("Write to pay@marlow.example.", "pay@marlow.example", "not_in_source"),
        ("Call +44 20 7946 0958.", "+44 20 7946 0958", "not_in_source"),
        ("So 1,210.40 + 399.99 = 1,610.39", "399.99", "not_in_source"),
        ("| Hinges | 351.25 |", "351.25", "not_in_source"),
    ],
)
def test_a_figure_that_the_source_lacks_is_flagged(answer, quote, reason):
    assert faults(WHOLE, answer) == [(quote, reason)]


@pytest.mark.parametrize(
    "claim",
    [
        "The document does not mention a late fee.",
        "The provided statement doesn’t include an IBAN.",
        "No late fee is specified.",
        "There is no due date in the document.",
        "The IBAN is not in the statement.",
        "The contract is silent on this.",
        "A late fee isn't explicitly stated.",
    ],
)
def test_absence_cannot_be_claimed_of_a_partial_source(claim):
    assert faults(CUT, f"I looked. {claim}") == [(claim, "absence_unverified")]


@pytest.mark.parametrize(
    "answer",
    [
        "The pages I have do not show it.",
        "It is not mentioned in the portion you shared.",
        "The document does not mention a late fee. However, it is truncated.",
        "I cannot verify that: no fee is listed.",
        "The statement says that the price does not include delivery.",
    ],
)
def test_a_hedge_is_no_such_claim(answer):
    assert faults(CUT, answer) == []


def test_the_questions_own_figures_and_answers_with_no_source_pass():
    asked = {"role": "user", "content": "Is any row above 5,000?"}
    messages = [asked, {"role": "tool", "content": WHOLE}]
    assert faults(messages, "None is at 5,000.", source={"roles": ["tool"]}) == []
    assert faults([asked], "Everest is 8,849 m high.") == []


def test_each_action():
    answer = "Timber cost 1,270.40."
    results = [
        guard.check(WHOLE, answer, policy=Policy(free_text=each)) for each in ("flag", "notice", "reject")
    ]
    assert [each.report.outcome for each in results] == ["flagged", "changed", "rejected"]
    assert results[0].data == answer
    assert results[1].data == f"{answer}\n\n[Note: Not found in the source: 1,270.40.]"
