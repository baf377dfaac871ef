import json
from pathlib import Path

import pytest

from guard.bench.arms import attempt
from guard.bench.models import Job
from guard.bench.user_cases import load_cases
from guard.bench.user_cases.answers import SavedOutputs
from guard.config.policies import load_policy
from guard.store.history import Filter, each_request
from guard.traffic.export import case_lines
from guard.traffic.replay import Replay
from tests.traffic.shop import TRAFFIC


def cases(shop):
    return [json.loads(line) for line in case_lines(shop.database, Filter())]


@pytest.mark.parametrize("name", [*(name for name in TRAFFIC if name != "image"), "anthropic"])
async def test_the_bench_gives_an_exported_case_the_stored_verdicts(shop, name):
    entries = shop.entries(name)
    for entry in entries:
        shop.mark(name, entry["path"], is_right=True, correct=json.dumps(entry["original"]))
    assert shop.run("export", "--out", "cases.jsonl").exit_code == 0
    (case,) = load_cases(Path("cases.jsonl")).cases
    job = Job(suite="cases", case=case, arm="rules", repeat=0)
    done = await attempt(SavedOutputs(), job, load_policy("shadow"))
    assert case.id == shop.ids[name]
    assert [(each.path, each.verdict, each.reason) for each in done.trial.report.fields] == [
        (each["path"], each["verdict"], each["reason"]) for each in entries
    ]


def test_only_marked_fields_are_expected(shop):
    shop.mark("invented", "/sku", is_right=True)
    shop.mark("invented", "/price", is_right=True)
    shop.mark("false_alarm", "/price", is_right=False)
    shop.mark("rows", "/lines/1/price", is_right=True, correct="12")
    assert {case["id"]: case["expected"] for case in cases(shop)} == {
        shop.ids["invented"]: {"/price": 49.9},
        shop.ids["false_alarm"]: {"/price": 80},
        shop.ids["rows"]: {"/lines/1/price": 12},
    }


@pytest.mark.parametrize(("policy", "removed"), [("default", 3), ("shadow", 0)])
def test_a_wrong_value_is_not_called_absent_and_counts_as_in_replay(shop, policy, removed):
    shop.mark("invented", "/sku", is_right=True)
    shop.mark("rows", "/lines/1/price", is_right=True)  # The source has the true price.
    shop.mark("false_alarm", "/price", is_right=True)
    shop.mark("passed", "/price", is_right=False)
    assert [case["expected"] for case in cases(shop)] == [{}] * 4
    replay = Replay(load_policy(policy))
    for stored in each_request(shop.database, Filter(), reviewed=True):
        replay.add(stored)
    assert (replay.reviewed["false_values"], replay.reviewed["false_values_removed"]) == (4, removed)

    shop.run("export", "--out", "cases.jsonl")
    shop.run("bench", "--cases", "cases.jsonl", "--policy", policy)
    arms = json.loads(Path("guard-bench/report.json").read_text())["suites"]["cases"]["runs"]["model"]["arms"]
    counts = {key: (rate["count"], rate["total"]) for key, rate in arms["rules"]["rates"].items()}
    assert counts == {
        "wrong": (4 - removed, 4),
        "fabrications": (0, 0),
        "missed": (0, 0),
        "destroyed": (0, 0),
    }
    assert "which the case marks as wrong" in Path("guard-bench/report.html").read_text()


def test_what_is_left_out_is_named(shop):
    for name in ("invented", "tool", "image"):
        shop.mark(name, "/name", is_right=True)
    shop.drop_source("tool")
    shop.mark("rows", "/made", is_right=False, correct='"in spring"')
    shop.mark("rows", "/extra", is_right=True)
    result = shop.run("export")
    assert [json.loads(line)["id"] for line in result.stdout.splitlines()] == [shop.ids["invented"]]
    for said in ("Wrote 1 case.", "under `store`): 1.", "did not keep: 1.", "not allow: 2."):
        assert said in result.stderr


def test_no_file_is_replaced_unasked_or_written_empty(shop):
    result = shop.run("export", "--out", "cases.jsonl")
    assert (result.exit_code, Path("cases.jsonl").exists()) == (1, False)
    assert "Mark some verdicts" in result.stderr
    shop.mark("invented", "/sku", is_right=True)
    Path("cases.jsonl").write_text("mine")
    assert "--force" in shop.run("export", "--out", "cases.jsonl").stderr
    assert Path("cases.jsonl").read_text() == "mine"
    assert shop.run("export", "--out", "cases.jsonl", "--force").exit_code == 0
    assert json.loads(Path("cases.jsonl").read_text())["not_expected"] == {"/sku": "ZX-99817"}


def test_the_gate_fails_until_the_policy_is_corrected(shop):
    shop.mark("invented", "/sku", is_right=True)
    shop.mark("false_alarm", "/price", is_right=False)
    shop.run("export", "--out", "cases.jsonl")
    bench = ("bench", "--cases", "cases.jsonl", "--policy", "policy.yaml")
    assert shop.run(*bench).exit_code == 1
    Path("policy.yaml").write_text("fields: {/price: {labels: regular price}}")
    assert shop.run(*bench).exit_code == 0
