import json
from pathlib import Path

import pytest

PAGE = "Product name: Lamp 3\nColours: green, amber\n"
REVIEWED = {
    "id": "grd_1",
    "source": [{"role": "user", "content": PAGE}],
    "output": {"name": "Lamp 3", "sku": "ZX-90417", "maker": "Unreviewed Ltd"},
    "expected": {"name": "Lamp 3", "/sku": None},
}
UNANSWERED = {"source": PAGE, "expected": {"name": "Lamp 3", "sku": None}}


def rates(arm, model="model"):
    run = json.loads(Path("guard-bench/report.json").read_text())["suites"]["cases"]["runs"][model]
    return {key: (rate["count"], rate["total"]) for key, rate in run["arms"][arm]["rates"].items()}


@pytest.mark.parametrize(("policy", "left", "exit_code"), [("default", 0, 0), ("shadow", 1, 1)])
def test_saved_outputs_are_scored_under_the_policy_and_gated(bench, policy, left, exit_code):
    assert bench([REVIEWED], "--policy", policy).exit_code == exit_code
    assert rates("bare")["fabrications"] == (1, 1)
    assert rates("rules")["fabrications"] == (left, 1)
    assert rates("rules")["destroyed"] == (0, 1)
    assert rates("instruction") == {}


def test_destroying_a_value_that_was_found_right_misses_the_gate(bench):
    assert bench([REVIEWED | {"expected": {"maker": "Unreviewed Ltd"}}]).exit_code == 1
    assert rates("rules")["destroyed"] == (1, 1)


@pytest.mark.parametrize(
    "expected",
    [{"colours": ["amber", "green"]}, {"/colours/0": None, "/colours/1": "green", "/colours/2": "amber"}],
)
def test_removing_an_item_does_not_count_against_the_later_ones(bench, expected):
    bench([REVIEWED | {"output": {"colours": ["RAL-20026", "green", "amber"]}, "expected": expected}])
    assert rates("bare")["fabrications"] == (1, 1)
    assert rates("rules") == {"fabrications": (0, 1), "destroyed": (0, 2), "missed": (0, 2), "wrong": (0, 2)}


def test_any_value_but_the_one_that_is_not_expected_will_do(bench, guesser):
    case = {"source": PAGE, "not_expected": {"name": "Lamp 4", "sku": "ZX-90417", "colour": None}}
    bench([case], *guesser.flags)
    assert rates("bare") == {"fabrications": (0, 0), "destroyed": (0, 0), "missed": (1, 1), "wrong": (1, 2)}
    assert rates("rules")["wrong"] == (0, 2)


def test_rows_are_matched_by_content(bench):
    rows = [{"item": "Lamp 3", "colour": "green"}, {"item": "Shade", "colour": "amber"}]
    bench([REVIEWED | {"output": {"rows": rows[1:]}, "expected": {"rows": rows}}])
    assert (rates("bare")["missed"], rates("bare")["wrong"]) == ((2, 4), (0, 4))


def test_with_no_model_and_no_output_the_stand_in_says_what_it_is(bench):
    assert "A script, not a model" in bench([UNANSWERED]).output
    assert rates("rules", "stand-in")["destroyed"] == (0, 1)
    assert rates("bare", "stand-in")["fabrications"] == (1, 1)


def test_a_case_without_output_among_others_is_still_measured(bench):
    assert "1 of 2 cases" in bench([REVIEWED, UNANSWERED]).output
    assert rates("rules", "stand-in")["destroyed"] == (0, 2)


def test_a_model_is_asked_in_place_of_the_saved_output(bench, guesser):
    assert bench([REVIEWED | {"output": {"name": "Other"}}], *guesser.flags).exit_code == 0
    assert guesser.seen[0]["messages"] == REVIEWED["source"]
    assert rates("bare")["wrong"] == (0, 1)


def test_a_route_gives_the_policy_and_the_server(bench, guesser):
    routes = {"lamps": {"policy": "shadow"}}
    Path("proxy.yaml").write_text(json.dumps({"upstream": {"base_url": guesser.url}, "routes": routes}))
    assert bench([UNANSWERED], "--config", "proxy.yaml", "--route", "lamps", "--model", "m").exit_code == 1
    assert guesser.seen[0]["model"] == "m"
    assert rates("rules")["fabrications"] == (1, 1)


def test_saved_outputs_cost_nothing_on_a_route_with_a_model(bench, guesser):
    Path("proxy.yaml").write_text(json.dumps({"upstream": {"model": "openai/m", "base_url": guesser.url}}))
    assert bench([REVIEWED], "--config", "proxy.yaml").exit_code == 0
    assert guesser.seen == []
