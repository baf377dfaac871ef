import json
from dataclasses import replace
from pathlib import Path

import pytest

from guard.bench.suite import Answer
from tests.support.checker import scripted_checker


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
    assert (fabrications["rules"], fabrications["checker"]) == (24, 0)
    arms = small_bench.result("stand-in")["arms"]
    assert arms["checker"]["calls"]["checker_tokens"] == 1100
    assert arms["checker"]["calls"]["checker_cost"] > 0
    assert arms["rules"]["calls"]["checker_cost"] is None


def test_the_cap_counts_the_checker(small_bench, checker):
    result = small_bench("--policy", "checked.yaml", "--max-cost", 0.001, "--concurrency", 1)
    assert result.exit_code == 2
    assert "Stopped after spending" in result.output
    assert len(checker.calls) < 10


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
