"""A policy for each kind of call."""

import asyncio
import json

import pytest

import guard
from guard.calls import call_name
from guard.config.policies import load_policy
from guard.errors import ConfigError
from guard.exchange import Route, exchange
from guard.exchange.plan import _sampled, flagging
from guard.policy import Policy, call_policy, only_flags
from guard.report import Report
from guard.telemetry.meters import Meters
from guard.upstream import Reply, Request
from tests.support.lamp import INVENTED, PAGE, SCHEMA, TRUE, chat, tool
from tests.support.upstream import choice, completion

ENFORCED = {"unsupported": "nullify", "instruction": True}


def shadow(**calls):
    return load_policy(Policy(extends="shadow", calls=calls))


def through(policy, request, answer):
    sent = []

    class Upstream:
        async def send(self, request):
            sent.append(json.loads(request.body))
            return Reply(200, json.dumps(completion(answer)).encode())

    request = Request(method="POST", path="/chat/completions", headers=(), body=json.dumps(request).encode())
    reply = json.loads(asyncio.run(exchange(Route(Upstream(), policy), request)).body)
    return sent[0], reply["choices"][0]["message"], reply["guard"]


def named(name):
    return chat(response_format={"type": "json_schema", "json_schema": {"name": name, "schema": SCHEMA}})


def test_only_the_named_call_is_amended_and_enforced():
    policy = shadow(Product=ENFORCED)
    sent, message, report = through(policy, named("Product"), choice(INVENTED))
    assert (report["call"], json.loads(message["content"])) == ("Product", TRUE)
    assert sent != named("Product")
    sent, message, report = through(policy, named("Ticket"), choice(INVENTED))
    assert (report["call"], json.loads(message["content"]), sent) == ("Ticket", INVENTED, named("Ticket"))


def test_each_tool_of_one_reply_has_its_own_policy():
    policy = shadow(order={"unsupported": "nullify", "action_tools": "enforce"})
    answer = choice(calls=[("search", INVENTED), ("order", INVENTED)])
    _, message, _ = through(policy, chat(tools=[tool("search"), tool("order")]), answer)
    assert [json.loads(each["function"]["arguments"]) for each in message["tool_calls"]] == [INVENTED, TRUE]


def test_the_library_goes_by_the_title():
    result = guard.check(PAGE, INVENTED, {**SCHEMA, "title": "Product"}, shadow(Product=ENFORCED))
    assert (result.report.call, result.data) == ("Product", TRUE)


def test_calls_merge_as_extends_does(tmp_path):
    (tmp_path / "a.yaml").write_text("fields: {/a: {labels: [x]}}\ncalls: {Bill: {task: other}}")
    (tmp_path / "b.yaml").write_text("extends: a.yaml\ncalls: {Bill: {fields: {/a: {check: true}}}}")
    policy = call_policy(load_policy(tmp_path / "b.yaml"), "Bill")
    assert (policy.task, policy.fields["/a"].labels, policy.fields["/a"].check) == ("other", ("x",), True)


@pytest.mark.parametrize("keys", ["extends: strict", "checker: local", "unsuported: flag"])
def test_a_key_that_a_call_cannot_have_is_refused(tmp_path, keys):
    (tmp_path / "a.yaml").write_text(f"calls: {{Bill: {{{keys}}}}}")
    with pytest.raises(ConfigError, match=keys.partition(":")[0]):
        load_policy(tmp_path / "a.yaml")


def test_no_call_undoes_flagging():
    assert not only_flags(shadow(Product=ENFORCED))
    assert only_flags(flagging(shadow(Product=ENFORCED)))


def test_a_generic_name_gives_way_to_the_keys_at_every_depth():
    def rows(*keys):
        return {"properties": {"items": {"items": {"properties": {key: {} for key in keys}}}}}

    name = call_name("final_result", rows("sku", "price"))
    assert name.startswith("items-price-sku-")
    assert name == call_name(None, rows("price", "sku")) != call_name(None, rows("price", "sku", "tax"))


@pytest.mark.parametrize(
    ("keys", "codes"),
    [
        ({"calls": {"product": {}}}, ["unmatched_call"]),
        ({"calls": {"Ticket": {"fields": {"/due": {}}}}}, []),
        ({"calls": {"Product": {"fields": {"/due": {}}}}}, ["unmatched_pointer"]),
        ({"fields": {"/prices": {}}}, ["unmatched_pointer"]),
        ({"fields": {"/due": {}, "/sku": {}}}, []),
    ],
)
def test_a_line_that_misses_its_call_gets_a_warning(keys, codes):
    report = through(Policy(**keys), named("Product"), choice(TRUE))[2]
    assert [each["code"] for each in report["warnings"]] == codes


@pytest.mark.parametrize(("pointer", "count"), [("/rows/*/sku", 0), ("/rows/sku", 1), ("/rows/*/due", 1)])
def test_a_pointer_into_an_empty_list_is_held_to_the_schema(pointer, count):
    schema = {"type": "object", "properties": {"rows": {"type": "array", "items": SCHEMA}}}
    report = guard.check(PAGE, {"rows": []}, schema, Policy(fields={pointer: {}})).report
    assert [each.code for each in report.warnings].count("unmatched_pointer") == count


def test_the_labels_of_calls_are_bounded():
    meters = Meters()
    for number in range(60):
        meters.count_report(Report(outcome="clean", call=f"Call{number}"))
    labels = {"route": "(default)", "call": "(other)", "outcome": "clean"}
    assert meters.registry.get_sample_value("guard_call_reports_total", labels) == 10


def test_a_checker_sees_its_sample():
    policy = Policy(checker={"model": "a/b", "sample": "25%"}, calls={"Bill": {"checker": {"sample": 1}}})
    drawn = [_sampled(policy) for _ in range(1000)]
    assert 150 < sum(each.checker is not None for each in drawn) < 350
    assert all(call_policy(each, "Bill").checker.model == "a/b" for each in drawn)
