import json
from dataclasses import replace
from pathlib import Path

import pytest

from guard.bench.suite import Answer
from tests.support.checker import scripted_checker
from tests.support.upstream import choice, completion


@pytest.fixture
def checker(small_bench):
    """The stand-in takes a code from running prose, which the rules cannot place."""
    for number, case in enumerate(small_bench.cases):
        page = f"{case.source}It goes well with our ZX-90417."
        messages = [case.messages[0], {"role": "user", "content": page}]
        answer = Answer.of({"name": f"Lamp {number}", "sku": "ZX-90417"})
        small_bench.cases[number] = replace(case, messages=messages, source=page, stand_in=answer)
    with scripted_checker() as checker:
        checker.verdicts = {"sku": ("other_role", "It goes well with our ZX-90417")}
        settings = checker.settings(model="openai/gpt-4o-mini", api_key="key")
        Path("checked.yaml").write_text(json.dumps({"checker": settings}))
        yield checker


def test_the_checker_arm_has_its_own_catches_tokens_and_cost(small_bench, checker):
    result = small_bench("--policy", "checked.yaml")
    assert result.exit_code == 0, result.output
    fabrications = small_bench.counts("fabrications", "stand-in")
    assert (fabrications["rules"], fabrications["checker"]) == (4, 0)
    arms = small_bench.result("stand-in")["arms"]
    assert arms["checker"]["calls"]["checker_tokens"] == 1100
    assert arms["checker"]["calls"]["checker_cost"] > 0
    assert arms["rules"]["calls"]["checker_cost"] is None


def test_the_cap_counts_the_checker(small_bench, checker):
    # The scripted answers count for more tokens than their length suggests.
    price = ("--checker-price", 0, 100)
    result = small_bench("--policy", "checked.yaml", *price, "--max-cost", 0.035, "--concurrency", 1)
    assert result.exit_code == 2
    assert "Stopped after spending" in result.output
    assert 0 < len(checker.calls) < 4


def test_a_checker_that_approves_everything_stops_the_run_before_any_call(small_bench, guesser, checker):
    checker.canary = {"*": ("supported", "written by Mara Ellison")}
    result = small_bench(*guesser.flags, "--policy", "checked.yaml")
    assert (result.exit_code, guesser.seen) == (2, [])
    assert "canary" in result.output


def test_a_checker_that_fails_during_the_run_gives_no_score(small_bench, checker):
    checker.fault = (401, {"error": {"message": "No."}})
    result = small_bench("--policy", "checked.yaml")
    assert result.exit_code == 2
    assert "calls failed" in result.output


def flags(checker):
    return "--base-url", checker.url, "--checker", "judge"


def effect(small_bench):
    found = small_bench.result("stand-in")["checker"]
    return found | {key: (rate["count"], rate["total"]) for key, rate in found["rates"].items()}


def test_catches_and_false_rejects_are_shown_apart(small_bench, checker):
    case = small_bench.cases[0]  # Here the code is the lamp's own, and the checker refuses it all the same.
    small_bench.cases[0] = replace(case, gold={**case.gold, "sku": "ZX-90417"})
    result = small_bench(*flags(checker), "--checker-price", 1, 10)
    found = effect(small_bench)
    assert (found["catches"], found["false_rejects"]) == ((3, 3), (1, 5))
    assert (found["restored"], found["let_through"]) == ((0, 0), (0, 0))
    assert (found["asked"], found["requests"]) == (4, 4)
    assert found["cost_of_1000"] == pytest.approx(2)
    assert found["added_seconds"] > 0
    pages = [(small_bench.out / name).read_text() for name in ("report.md", "report.html")]
    for text in (result.output, *pages):
        for words in (
            "The checker judge",
            "3/3 100.0%",
            "False rejects",
            "1/5 20.0%",
            "Added time",
            "$2.00",
        ):
            assert words in text


def test_scoring_again_asks_nothing_and_gives_the_same_figures(small_bench, checker):
    small_bench(*flags(checker), "--checker-price", 1, 10)
    first, paid = effect(small_bench), len(checker.headers)
    for options in (flags(checker), ("--checker", "judge", "--max-cost", 0)):
        result = small_bench(*options)
        assert result.exit_code == 0, result.output
        assert "Spent" not in result.output
        assert (effect(small_bench), len(checker.headers)) == (first, paid)


def test_only_what_the_recording_lacks_is_asked(small_bench, checker):
    small_bench(*flags(checker), "--limit", 1)
    lacking = 4 - len(checker.calls)
    result = small_bench("--checker", "judge")
    assert result.exit_code == 2
    assert f"{lacking} replies of the checker judge are not recorded" in result.output
    result = small_bench(*flags(checker))
    assert f"About {lacking} calls of the checker" in result.output
    assert (len(checker.calls), len(checker.canaries)) == (4, 1)
    assert effect(small_bench)["cost_of_1000"] is None


def test_the_estimate_costs_nothing(small_bench, checker):
    result = small_bench(*flags(checker), "--checker-price", 1, 10, "--max-cost", 0)
    assert result.exit_code == 2
    assert "About 4 calls of the checker to make, at about $0.0" in result.output
    result = small_bench(*flags(checker), "--max-cost", 5)
    assert "Give --checker-price" in result.output
    assert not checker.headers


def test_a_failed_canary_is_not_recorded(small_bench, checker):
    honest, checker.canary = checker.canary, {"*": ("supported", "written by Mara Ellison")}
    assert small_bench(*flags(checker)).exit_code == 2
    checker.canary = honest
    assert small_bench(*flags(checker)).exit_code == 0


def test_a_repeat_counts_the_checkers_cost_as_a_new_request_would(small_bench, guesser, checker):
    guesser.override = lambda number, body: (
        completion(choice({"name": f"Lamp {number}", "sku": "ZX-90417"})),
    )
    small_bench(*guesser.flags, "--policy", "checked.yaml", "--checker-price", 1, 10, "--repeats", 2)
    assert len(checker.calls) == 4
    assert small_bench.result()["checker"]["cost_of_1000"] == pytest.approx(2)


def test_the_checker_at_the_upstream_gets_the_benchs_key(small_bench, checker, monkeypatch):
    monkeypatch.setenv("GUARD_BENCH_API_KEY", "sk-bench")
    small_bench(*flags(checker))
    assert {each["authorization"] for each in checker.headers} == {"Bearer sk-bench"}
    assert "sk-bench" not in (small_bench.out / "replies" / "checker-judge.jsonl").read_text()


def test_what_the_checker_brings_back_is_shown_as_true_or_false(small_bench, checker):
    for number, case in enumerate(small_bench.cases):
        page = f"Product name: Lamp {number}\nPrevious SKU: ZX-90417\nSKU: LM-20561\n"
        messages = [case.messages[0], {"role": "user", "content": page}]
        gold = {**case.gold, "sku": "ZX-90417" if number == 0 else None}
        small_bench.cases[number] = replace(case, messages=messages, source=page, gold=gold)
    checker.verdicts = {"sku": ("supported", "Previous SKU: ZX-90417")}
    small_bench(*flags(checker))
    found = effect(small_bench)
    assert (found["restored"], found["let_through"]) == ((1, 1), (3, 3))
    assert (found["catches"], found["false_rejects"]) == ((0, 0), (0, 4))
