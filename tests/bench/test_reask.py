"""The default policy asks once more about a required value that is unsupported."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.upstream import choice, completion

REQUIRED = {
    "type": "object",
    "properties": {"name": {"type": "string"}, "sku": {"type": "string"}},
    "required": ["name", "sku"],
}


@pytest.fixture(autouse=True)
def _required_skus(small_bench, guesser):
    for number, case in enumerate(small_bench.cases):
        page = f"{case.source}SKU: LM-20561\n"
        messages = [case.messages[0], {"role": "user", "content": page}]
        gold = {**case.gold, "sku": "LM-20561"}
        small_bench.cases[number] = replace(case, messages=messages, source=page, schema=REQUIRED, gold=gold)

    def answer(number, body):
        is_first = "name" in body["response_format"]["json_schema"]["schema"]["properties"]
        data = {"name": f"Lamp {number}", "sku": "PO-77310"} if is_first else {"sku": "LM-20561"}
        return (completion(choice(data)),)

    guesser.override = answer


def reasks(small_bench, model="model"):
    calls = small_bench.result(model)["arms"]["rules"]["calls"]
    return calls["scored"], calls["reasks"], calls["reasks_left_out"]


def test_a_models_second_answers_are_scored_and_recorded(small_bench, guesser):
    for options in (guesser.flags, ("--recording", small_bench.replies)):
        result = small_bench(*options)
        assert small_bench.counts("wrong") == {"bare": 4, "instruction": 4, "rules": 0}
        assert reasks(small_bench) == (4, 4, 0)
        assert "Re-asks left out" not in result.output
    assert len(guesser.seen) == 3 * 4


def test_a_recording_without_second_answers_is_scored_and_says_so(small_bench, guesser):
    Path("once.yaml").write_text("reask: false")
    small_bench(*guesser.flags, "--policy", "once.yaml")
    result = small_bench("--recording", small_bench.replies)
    assert reasks(small_bench) == (4, 0, 4)
    assert small_bench.counts("wrong")["rules"] == 4
    assert "Re-asks left out: 4" in result.output


def test_the_stand_in_is_not_asked_again(small_bench):
    result = small_bench()
    assert reasks(small_bench, "stand-in") == (4, 0, 4)
    assert "Re-asks left out: 4" in result.output
