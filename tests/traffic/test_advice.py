from pathlib import Path

import pytest
import yaml

from guard.config.policies import load_policy
from guard.policy import Policy
from guard.traffic.advice import advise
from guard.traffic.capture import read_capture
from guard.traffic.labels import labels_of

SHADOW = load_policy("shadow")


def advice_for(shop, name, path, policy=SHADOW, correct=None):
    entry = shop.mark(name, path, is_right=False, correct=correct)
    return advise(shop.stored(name), entry, policy)


def settings(advice):
    return yaml.safe_load(advice.lines)["calls"]["product"]["fields"]


@pytest.mark.parametrize(
    ("name", "path", "fields", "result"),
    [
        ("false_alarm", "/price", {"/price": {"labels": ["regular price"]}}, ("supported", "kept")),
        ("passed", "/price", {"/price": {"not_labels": ["krona tier"]}}, ("unsupported", "nullified")),
        (
            "twice",
            "/price",
            {"/price": {"not_labels": ["krona tier", "zelda tier"]}},
            ("unsupported", "nullified"),
        ),
        ("sum", "/payable", {"/payable": {"computed": True}}, ("supported", "kept")),
        ("invented", "/sku", {"/sku": {"unsupported": "flag"}}, ("unsupported", "flagged")),
        ("rows", "/lines/1/price", {"/lines/*/price": {"unsupported": "flag"}}, ("unsupported", "flagged")),
    ],
)
def test_the_lines_pasted_into_the_starter_policy_mend_the_verdict(shop, name, path, fields, result):
    advice = advice_for(shop, name, path)
    assert (settings(advice), advice.is_verified) == (fields, True)
    assert ("last resort" in advice.explanation) == (result[1] == "flagged")
    policy = Path("policy.yaml")
    policy.write_text(policy.read_text() + advice.lines)
    report = read_capture(shop.stored(name).source).check(load_policy(policy)).report
    assert [(each.verdict, each.action) for each in report.fields if each.path == path] == [result]


def test_the_fields_own_settings_and_labels_are_kept(shop):
    own = {"labels": ["our rate"], "not_labels": ["Regular Price", "was"], "doubtful": "reject"}
    advice = advice_for(shop, "false_alarm", "/price", Policy(fields={"/price": own}))
    assert settings(advice)["/price"] == own | {
        "labels": ["our rate", "regular price"],
        "not_labels": ["was"],
    }


def test_a_field_that_is_already_only_flagged_can_only_be_turned_off(shop):
    advice = advice_for(shop, "invented", "/sku", Policy(fields={"/sku": {"unsupported": "flag"}}))
    assert settings(advice) == {"/sku": {"unsupported": "flag", "check": False}}


def test_a_label_that_would_condemn_the_other_rows_is_not_advised(shop):
    advice = advice_for(shop, "rows", "/lines/0/name")
    assert advice is None or "name" not in settings(advice)["/lines/*/name"]["not_labels"]
    shop.mark("rows", "/lines/1/name", is_right=False)
    assert settings(advice_for(shop, "rows", "/lines/0/name")) == {"/lines/*/name": {"not_labels": ["name"]}}


def test_a_label_comes_with_a_warning_and_joins_the_calls_own(shop):
    policy = Path("policy.yaml")
    own = Policy(calls={"product": {"fields": {"/price": {"labels": ["our rate"]}}}})
    advice = advice_for(shop, "false_alarm", "/price", own)
    assert "any other value may be removed" in advice.explanation
    policy.write_text(advice.lines)
    assert load_policy(policy).calls["product"].fields["/price"].labels == ("our rate", "regular price")


def test_the_name_of_a_row_is_never_advised_as_a_label(shop):
    stored = shop.stored("rows")
    [entry] = [each for each in shop.entries("rows") if each["path"] == "/lines/0/price"]
    [labels] = labels_of(read_capture(stored.source), SHADOW, entry, entry["original"])
    assert "price" in labels and not any("lamp" in label for label in labels)


def test_a_policy_that_was_corrected_since_needs_no_change(shop):
    advice = advice_for(shop, "false_alarm", "/price", Policy(fields={"/price": {"labels": "regular price"}}))
    assert (advice.lines, advice.is_verified) == ("", True)


def test_without_the_source_the_label_comes_from_the_report_and_is_not_verified(shop):
    shop.drop_source("false_alarm")
    advice = advice_for(shop, "false_alarm", "/price")
    assert (settings(advice), advice.is_verified) == ({"/price": {"labels": ["regular price"]}}, False)


def test_there_is_none_for_a_right_verdict_or_a_value_that_is_false_after_all(shop):
    entry = shop.mark("invented", "/sku", is_right=True)
    assert advise(shop.stored("invented"), entry, SHADOW) is None
    assert advice_for(shop, "false_alarm", "/price", correct="64") is None


def test_a_remote_checker_is_never_called(shop, upstream):
    policy = Policy(checker={"model": "openai/judge", "api_base": upstream.url, "scope": "all"})
    assert advice_for(shop, "false_alarm", "/price", policy).is_verified
    assert not upstream.seen


def test_a_models_key_stays_text(shop):
    path = "/a~1b: [x]\n#\u202e"
    advice = advice_for(shop, "odd_key", path)
    assert all(line.isprintable() for line in advice.lines.split("\n"))
    Path("advised.yaml").write_text(advice.lines)
    assert list(load_policy("advised.yaml").calls["product"].fields) == [path]
