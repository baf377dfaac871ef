import json
import re
from pathlib import Path

import pytest
import yaml

from guard.bench.user_cases import load_cases
from guard.store.rows import rows_of
from guard.store.writes import write
from guard.traffic.policy_text import with_lines
from guard.traffic.suggestion import Line
from tests.traffic.test_export import cases
from tests.traffic.test_replay import replay


def call_of(shop, name):
    return json.loads(shop.stored(name).report)["call"]


def add_like(shop, name, new, *edits):
    """Stores a request again, with words of its report and its source replaced."""
    stored = shop.stored(name)
    report, source = stored.report.replace(stored.id, new), stored.source
    for old, other in edits:
        report, source = report.replace(old, other), source.replace(old, other)
    write(shop.database, [rows_of(report, (), stored.created, source=source)])
    shop.ids[new] = new


def test_the_written_policy_mends_the_marks_and_keeps_the_rest_of_the_file(shop):
    shop.mark("sum", "/payable", is_right=False)
    shop.mark("passed", "/price", is_right=False)
    shop.mark("invented", "/sku", is_right=True)
    policy = Path("policy.yaml")
    before = policy.read_text()
    assert "+calls:" in shop.run("suggest").stdout
    assert policy.read_text() == before
    shop.run("suggest", "--write")
    assert set(before.splitlines()) < set(policy.read_text().splitlines())
    calls = yaml.safe_load(policy.read_text())["calls"]
    assert calls[call_of(shop, "sum")]["fields"]["/payable"] == {"computed": True}
    code, result = replay(shop)
    assert (code, list(result["reviewed"].values())[:4]) == (0, [2, 0, 0, 1])
    assert "no change" in shop.run("suggest").stderr


def test_a_line_that_breaks_a_mark_on_another_request_is_not_given(shop):
    add_like(shop, "passed", "other")
    shop.mark("passed", "/price", is_right=False)
    shop.mark("other", "/price", is_right=True)
    result = shop.run("suggest")
    assert not result.stdout
    assert f"{shop.ids['passed']} is still wrong" in result.stderr


def test_a_label_that_would_null_a_price_with_no_mark_is_not_given(shop):
    shop.mark("false_alarm", "/price", is_right=False)
    assert not shop.run("suggest").stdout  # A label has the field checked, also where it is made up.
    shop.drop_source("made_up")
    assert "regular price" in shop.run("suggest").stdout
    add_like(shop, "false_alarm", "other", ('"price":80', '"price":64'))
    assert "regular price" not in shop.run("suggest").stdout


def test_one_mark_does_not_switch_a_field_off_and_replay_names_it(shop):
    shop.mark("invented", "/sku", is_right=False)
    assert not shop.run("suggest").stdout
    assert f"Still wrong: {shop.ids['invented']}  /sku" in shop.run("replay", "--policy", "default").stdout


@pytest.mark.parametrize(
    "text",
    [
        "",
        "task: auto",
        "{task: auto}",
        "calls:\ntask: auto\n",
        "calls: {B: {task: other}}  # x\ntask: auto\n",
        "calls:\n  'no':\n    fields:\n      /a:\n        labels:\n        - old\n\n# Mine\ntask: auto\n",
    ],
)
def test_lines_join_any_layout(text):
    written = with_lines(text, [Line("no", "/a", {"labels": ["yes", "a, b"]})])
    old = yaml.safe_load(text) or {}
    calls = (old.get("calls") or {}) | {"no": {"fields": {"/a": {"labels": ["yes", "a, b"]}}}}
    assert yaml.safe_load(written) == old | {"calls": calls}
    assert ("# Mine" in written) == ("# Mine" in text)


def test_comments_under_calls_stay():
    text = (
        "calls:\n  # Bills\n  Bill:  # From the mailbox\n    fields:\n      /a:\n        labels:\n"
        "        - old  # Since May\n        - older\n  # Drafts\n  Draft: {task: other}  # Never\n"
    )
    lines = [Line("Bill", "/a", {"labels": ["new"]}), Line("Draft", "/b", {"computed": True})]
    written = with_lines(text, lines)
    assert re.findall("#.*", written) == re.findall("#.*", text)
    assert yaml.safe_load(written)["calls"] == {
        "Bill": {"fields": {"/a": {"labels": ["new"]}}},
        "Draft": {"task": "other", "fields": {"/b": {"computed": True}}},
    }


def test_a_report_that_names_no_call_gives_a_line_for_every_call(shop):
    add_like(shop, "sum", "old", (f'"{call_of(shop, "sum")}"', "null"))
    shop.mark("old", "/payable", is_right=False)
    shop.run("suggest", "--write")
    policy = yaml.safe_load(Path("policy.yaml").read_text())
    assert policy["fields"] == {"/payable": {"computed": True}} and "calls" not in policy


def test_replay_and_export_go_by_call(shop):
    shop.mark("sum", "/payable", is_right=False)
    shop.mark("invented", "/sku", is_right=True)
    add_like(shop, "sum", "other", (f'"{call_of(shop, "sum")}"', '"Order"'))
    shop.mark("other", "/payable", is_right=False)
    _, result = replay(shop, "--call", "Order")
    assert result["calls"] == [{"call": "Order", "requests": 1}]
    assert json.loads(shop.run("export", "--call", "Order").stdout)["id"] == "other"
    assert "no traffic of a call" in shop.run("export", "--call", "Ordre").stderr


def test_digits_for_a_field_of_text_are_exported_as_text(shop):
    shop.mark("invented", "/sku", is_right=True, correct="4471")
    assert cases(shop)[0]["expected"] == {"/sku": "4471"}


def test_a_list_answered_to_a_schema_of_one_object_is_exported(shop):
    add_like(shop, "passed", "other", ('{"price":31}', '[{"price":31}]'), ('"/price"', '"/0/price"'))
    shop.mark("other", "/0/price", is_right=True)
    shop.run("export", "--out", "cases.jsonl")
    assert cases(shop)[0]["expected"] == {"/0/price": 31}
    assert len(load_cases(Path("cases.jsonl")).cases) == 1
