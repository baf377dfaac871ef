"""`labels`, `not_labels` and `decoy_threshold`."""

from pathlib import Path

import pytest

import guard
from tests.verdicts.pairs import assert_told_apart, judged

POLICIES = Path(__file__).parents[2] / "policies"
TIERS = "# Alder Desk Lamp\n\nTrade price: $58.00\nWeb price: $72.00\n"
SALE = "# Brindle Electric Kettle\n\nWas $64.00\nNow $48.50\n"


def on_price(**rules):
    return guard.Policy(fields={"/price": rules})


@pytest.mark.parametrize(
    ("source", "rules", "true", "decoy"),
    [
        (TIERS, {"labels": ["trade price"]}, 58, 72),
        (TIERS, {"labels": ["WEB PRICE"]}, 72, 58),
        (TIERS, {"not_labels": ["trade"]}, 72, 58),
        (TIERS, {"labels": ["price"], "not_labels": ["web price"]}, 58, 72),
        (TIERS, {"labels": ["web price"], "not_labels": ["price"]}, 72, 58),
        ("| Trade | Web |\n|---|---|\n| $58.00 | $72.00 |\n", {"labels": ["trade"]}, 58, 72),
        (SALE, {"labels": ["was"], "not_labels": ["now"]}, 64, 48.5),
    ],
)
def test_the_policys_labels_decide(source, rules, true, decoy):
    assert_told_apart(source, "price", true, decoy, on_price(**rules))
    assert judged(source, {"price": decoy}, "/price", on_price(**rules)).by == "policy"


def test_the_value_under_a_wanted_label_is_the_candidate():
    field = judged(TIERS, {"price": 72}, "/price", on_price(labels=["trade price"]))
    assert "58.00" in field.candidate.quote


def test_labels_that_the_source_lacks_leave_the_usual_check():
    assert_told_apart(SALE, "price", 48.5, 64, on_price(labels=["member price"], not_labels=["trade"]))


def test_a_label_matches_whole_words():
    source = "Dishwasher price: $410.00\n"
    assert guard.check(source, {"price": 410}, policy=on_price(not_labels=["was"])).data == {"price": 410}


@pytest.mark.parametrize(("threshold", "verdict", "price"), [(0.5, "unsupported", None), (1, "doubtful", 64)])
def test_a_decoy_below_the_threshold_is_only_flagged(threshold, verdict, price):
    policy = guard.Policy(decoy_threshold=threshold)
    result = guard.check(SALE, {"price": 64}, policy=policy)
    (field,) = result.report.fields
    assert (field.verdict, field.reason, result.data) == (verdict, "decoy", {"price": price})
    assert guard.check(SALE, {"price": 48.5}, policy=policy).report.outcome == "clean"


def test_not_labels_hold_at_any_threshold():
    policy = guard.Policy(decoy_threshold=1, fields={"/price": {"not_labels": ["was"]}})
    assert_told_apart(SALE, "price", 48.5, 64, policy)


@pytest.mark.parametrize("threshold", [0, 1.5])
def test_a_threshold_out_of_range_is_refused(tmp_path, threshold):
    (tmp_path / "p.yaml").write_text(f"decoy_threshold: {threshold}\n")
    with pytest.raises(guard.GuardError, match="decoy_threshold"):
        guard.check(SALE, {"price": 64}, policy=tmp_path / "p.yaml")


def test_the_products_policy_refuses_a_members_price():
    source = "# Alder Desk Lamp\n\nOur price: $72.00\nMember price: $65.00\n"
    assert_told_apart(source, "price", 72, 65, POLICIES / "products.yaml")


@pytest.mark.parametrize(("total", "outcome"), [(940, "clean"), (1240, "rejected")])
def test_the_invoices_policy_wants_the_amount_still_due(total, outcome):
    source = "Invoice 2291\n\nInvoice total: $1,240.00\nDeposit paid: $300.00\nBalance due: $940.00\n"
    assert guard.check(source, {"total": total}, policy=POLICIES / "invoices.yaml").report.outcome == outcome
