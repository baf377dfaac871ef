from collections import Counter

import pytest

from guard.bench.json_values import is_same
from guard.bench.order import in_order
from guard.bench.results import Rate
from guard.bench.scoring import score_values
from guard.bench.suite import Answer, Case, Suite, Trial


def case(name="case", gold=None, **more):
    return Case(id=name, messages=[], gold=gold or {}, stand_in=Answer(), source="", **more)


@pytest.mark.parametrize(
    ("count", "total", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (0, 0, (0, 1))]
)
def test_wilson_intervals(count, total, interval):
    assert Rate(count=count, total=total).interval == pytest.approx(interval, abs=1e-4)


def test_sameness():
    assert is_same(" alder  DESK", "Alder Desk")
    assert is_same([5.0], [5])
    assert not any(is_same(*pair) for pair in [("5", 5), (True, 1), (0, False), (10**400, 1), (None, "")])


def test_each_fault_is_counted_once_and_out_of_its_own_total():
    gold = {"kept": 1, "/rows/0/lost": 2, "missed": 3, "wrong": 4, "absent": None, "invented": None}
    said = {"kept": 1, "rows": [{"lost": 2}], "wrong": 5, "invented": False}
    trial = Trial(case=case(gold=gold), said=Answer.of(said), received=Answer.of({**said, "rows": []}))
    rates = score_values([trial]).rates
    counted = {key: (rate.count, rate.total) for key, rate in rates.items()}
    assert counted == {"fabrications": (1, 2), "destroyed": (1, 2), "missed": (1, 4), "wrong": (1, 4)}


def test_every_prefix_is_balanced_and_keeps_units_whole():
    def suite(name, pairs):
        cases = [case(f"{n}", unit=f"{n // 2}", group=f"{n * 2 // pairs}") for n in range(2 * pairs)]
        return Suite(name=name, title="", description="", cases=cases, score=score_values)

    suites = [suite("large", 40), suite("small", 20)]
    for limit in range(1, 121):
        units = in_order(suites, limit)
        assert {len(unit.cases) for unit in units} == {2}
        by_suite = Counter(unit.suite.name for unit in units)
        assert abs(by_suite["large"] - 2 * by_suite["small"]) <= 2
        groups = Counter(unit.cases[0].group for unit in units if unit.suite.name == "large")
        assert max(groups.values()) - min(groups[group] for group in "0123") <= 1
    assert len(units) == 60


def test_a_row_with_a_nulled_cell_keeps_its_place_after_a_dropped_row():
    rows = [{"sku": "A", "price": 1}, {"sku": "B", "price": 2}, {"sku": "C", "price": 3}]
    received = [{"sku": "B", "price": None}, rows[2]]
    gold = {"/1/sku": "B", "/1/price": 2, "/2/sku": "C"}
    trial = Trial(case=case(gold=gold), said=Answer.of(rows), received=Answer.of(received))
    assert [each.field for each in score_values([trial]).failures] == ["/1/price"]
