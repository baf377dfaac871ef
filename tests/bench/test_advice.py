"""What the bench advises on a user's cases, and how it groups them."""

import json
import re
from pathlib import Path

PAGE = "Product name: Lamp 3\nOrder: PO-10442\nEarlier order: PO-20981\n"
RIGHT = {"source": PAGE, "output": {"name": "Lamp 3"}, "expected": {"name": "Lamp 3"}}
CAUGHT = {"source": PAGE, "output": {"sku": "ZX-90417"}, "expected": {"sku": None}}
PASSED = {"source": PAGE, "output": {"name": "Lamp 3"}, "expected": {"name": "Shade"}}


def written(kind):
    return Path(f"guard-bench/report.{kind}").read_text()


def test_one_right_answer_says_what_is_lacking(bench):
    result = bench([RIGHT])
    assert result.exit_code == 0
    for text in (result.output, written("html"), written("md")):
        assert "fit to ship" not in text
        assert "it takes 189 to show that at most 2% are destroyed, and the run has 1" in text
        assert "Cases that the model gets wrong" in text


def test_shipping_is_advised_once_the_intervals_are_within_the_limits(bench):
    limit = ("--max-destroyed", "50%")
    assert "it takes 4 to show" in bench([RIGHT] * 3 + [CAUGHT] * 2, *limit).output
    assert "fit to ship" in bench([RIGHT] * 4 + [CAUGHT] * 2, *limit).output
    assert json.loads(written("json"))["gate"]["lacking"] == []
    result = bench([RIGHT] * 4 + [CAUGHT] + [PASSED] * 2, *limit, "--min-removed", "1%")
    assert "but 2 of 3 wrong values still reach the app" in result.output


def test_only_the_advice_to_ship_is_shown_as_a_success(bench):
    limits = ("--max-destroyed", "50%", "--min-removed", "1%")
    unanswered = {"source": PAGE, "expected": {"sku": None}}
    for others, tone in (([CAUGHT], "met"), ([PASSED] * 2, "unproven"), ([unanswered], "unproven")):
        assert bench([RIGHT] * 4 + [CAUGHT, *others], *limits).exit_code == 0
        assert f'class="gate {tone}"' in written("html")


def test_repeats_do_not_stand_in_for_more_cases(bench, guesser):
    case = {"source": PAGE, "expected": {"name": "Lamp 3", "sku": None}}
    result = bench([case], *guesser.flags, "--repeats", "4", "--max-destroyed", "50%")
    assert "it takes 4 to show that at most 50% are destroyed, and the run has 1" in result.output


def test_one_calls_harm_is_not_hidden_by_the_others(bench):
    destroyed = CAUGHT | {"expected": {"sku": "ZX-90417"}, "call": "Draft"}
    result = bench([RIGHT] * 8 + [CAUGHT] * 2 + [destroyed], "--max-destroyed", "50%")
    assert result.exit_code == 0
    assert "fit to ship" not in result.output
    assert "the call Draft. It destroys 1 of 1 true values" in result.output


def test_wrong_values_that_reach_the_app_miss_the_gate(bench):
    result = bench([CAUGHT] + [PASSED] * 4)
    assert result.exit_code == 1
    assert "from 5 to 4: 20.0% removed" in result.output
    [target] = re.findall('href="#(failures[^"]+)"', written("html"))
    assert f'id="{target}"' in written("html")


def test_a_failed_run_says_that_the_dated_reports_are_not_its_own(bench):
    bench([RIGHT])
    created = json.loads(written("json"))["created"]
    assert "are from an earlier run" in bench([{"source": PAGE}]).output
    assert created in written("html")
    assert created in written("md")


def test_each_call_has_its_own_policy_and_its_own_row(bench):
    Path("p.yaml").write_text("calls: {Draft: {unsupported: flag}}")
    result = bench([CAUGHT | {"call": "Invoice"}, CAUGHT | {"call": "Draft"}], "--policy", "p.yaml")
    by_call = json.loads(written("json"))["suites"]["cases"]["runs"]["model"]["by_call"]
    left = {call: rates["fabrications"]["count"] for call, rates in by_call.items()}
    assert left == {"Draft": 1, "Invoice": 0}
    assert all("Rules, by call" in text for text in (result.output, written("html"), written("md")))
