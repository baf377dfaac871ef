import pytest

from guard.bench.calls import Received
from guard.bench.cases import Case, Decoy
from guard.bench.results import Gate, Rate
from guard.bench.scoring import Trial, is_same, score

CASE = Case(
    pair="product/lamp",
    has_answer=False,
    page="Lamp by Orla. Was $9.",
    schema={},
    gold={"name": "Lamp", "brand": "Orla", "price": None, "sku": None},
    decoy=Decoy(field="price", value=9, text="$9"),
    invented={"sku": "L-1"},
)


@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (81, 263, (0.2553, 0.3662)), (0, 0, (0, 1))],
)
def test_wilson_interval(count, total, interval):
    assert Rate(count=count, total=total).interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("value", "gold", "same"),
    [(5.0, 5, True), ("5", 5, False), (True, 1, False), (" ada  LEE", "Ada Lee", True), (None, "Ada", False)],
)
def test_comparison(value, gold, same):
    assert is_same(value, gold) is same


def test_each_kind_of_failure_is_counted_apart():
    extracted = {"name": "Lamp", "brand": "Orla", "price": 9, "sku": "L-1"}
    arm = score([Trial(CASE, extracted, Received({"name": "Lamp", "price": 9, "sku": None}))])
    assert arm.decoys == Rate(count=1, total=1)
    assert arm.inventions == Rate(count=0, total=1)
    assert arm.fabrications == Rate(count=1, total=2)
    assert arm.destroyed == Rate(count=1, total=2)
    assert [(each.field, each.kind) for each in arm.failures] == [("brand", "destroyed"), ("price", "decoy")]


def test_a_value_that_the_extractor_missed_was_not_destroyed():
    extracted = {"name": "Lamp", "brand": None}
    assert score([Trial(CASE, extracted, Received(extracted))]).destroyed == Rate(count=0, total=1)


@pytest.mark.parametrize(("removed", "destroyed", "met"), [(25, 2, True), (24, 0, False), (100, 3, False)])
def test_the_gate_needs_both_halves(removed, destroyed, met):
    assert Gate(removed=Rate(count=removed, total=100), destroyed=Rate(count=destroyed, total=100)).met is met
