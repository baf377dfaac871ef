from dataclasses import replace
from pathlib import Path

import pytest

from guard.bench.arms import policy_in
from guard.bench.suite import Answer
from guard.config.policies import load_policy

FIRST_REPORT = Path(__file__).parent / "report_v1.json"


def test_the_gate_passes_for_default_and_fails_for_shadow(small_bench):
    assert small_bench().exit_code == 0
    result = small_bench("--policy", "shadow")
    assert result.exit_code == 1
    assert "from 4 to 4: 0.0% removed" in result.output


def test_a_rejected_reply_destroys_its_true_values(small_bench):
    Path("own.yaml").write_text("unsupported: reject\nbench: {max_destroyed: 100%}")
    assert small_bench("--policy", "own.yaml").exit_code == 0
    assert small_bench.counts("destroyed", "stand-in") == {"bare": 0, "instruction": 0, "rules": 4}
    assert small_bench("--policy", "own.yaml", "--max-destroyed", "0.5").exit_code == 1


def test_thresholds(small_bench):
    lenient = ("--policy", "shadow", "--min-removed", 0)
    assert small_bench(*lenient).exit_code == 0
    assert small_bench(*lenient, "--max-fabrications", "90%").exit_code == 1
    assert "such as 2%" in small_bench("--max-destroyed", 2).output


def test_a_report_of_the_first_version_serves_as_a_baseline(small_bench):
    small_bench.resize(24)
    assert "rates is worse than in the baseline" in small_bench("--baseline", FIRST_REPORT).output
    small_bench.cases[0] = replace(small_bench.cases[0], stand_in=Answer.of({"name": None}))
    result = small_bench("--baseline", FIRST_REPORT)
    assert result.exit_code == 1
    assert "Values missed: 4.2%, and 0.0% in the baseline" in result.output
    assert small_bench("--baseline", FIRST_REPORT, "--baseline-tolerance", "5%").exit_code == 0
    del small_bench.cases[-1]  # With other cases, only separated intervals count.
    assert small_bench("--baseline", FIRST_REPORT).exit_code == 0
    assert small_bench("--baseline", FIRST_REPORT, "--policy", "shadow", "--min-removed", 0).exit_code == 1


def test_a_baseline_with_nothing_to_compare_gives_no_score(small_bench, guesser):
    assert small_bench(*guesser.flags, "--baseline", FIRST_REPORT).exit_code == 2


@pytest.mark.parametrize("text", ["", "[]", '{"version": 2}'])
def test_a_bad_baseline_is_refused_before_any_call(small_bench, guesser, text):
    Path("old.json").write_text(text)
    result = small_bench(*guesser.flags, "--baseline", "old.json")
    assert (result.exit_code, guesser.seen) == (2, [])
    assert "old.json" in result.output


def test_a_fault_in_guard_gives_no_score(small_bench, monkeypatch):
    monkeypatch.setattr("guard.exchange.plan.Plan.source", None)
    result = small_bench()
    assert result.exit_code == 2
    assert "own check failed" in result.output


def test_a_case_fills_in_the_policy_but_does_not_overrule_it():
    needs = {"free_text": "notice"}
    default = load_policy("default")
    assert policy_in("rules", default, needs).free_text == "notice"
    assert policy_in("rules", default.model_copy(update={"free_text": "reject"}), needs).free_text == "reject"
    assert policy_in("rules", load_policy("shadow"), needs).free_text == "flag"


def test_a_pass_on_few_cases_says_how_little_it_shows(small_bench):
    assert "0.0% (at most 2%), though the interval reaches 49.0%" in small_bench().output


def test_a_pass_with_nothing_to_remove_says_so(small_bench):
    small_bench.cases[:] = [replace(case, stand_in=Answer.of(case.gold)) for case in small_bench.cases]
    assert "removes fabrications. The bare model made none." in small_bench().output
    small_bench.cases[:] = [replace(case, gold={"name": case.gold["name"]}) for case in small_bench.cases]
    assert "removes fabrications. No case expects a null." in small_bench().output


@pytest.mark.parametrize("flags", [("--max-cost", "nan"), ("--max-cost", -1), ("--price", "nan", 1)])
def test_an_amount_that_would_lift_the_cap_is_refused(small_bench, guesser, flags):
    result = small_bench(*guesser.flags, *flags)
    assert (result.exit_code, guesser.seen) == (2, [])
    assert "is not an amount" in result.output
