"""What the default policy does about a wrong value that the schema does not let it remove."""

import pytest

from tests.dialects.apis import ERRORS, Chat, Messages, say
from tests.support.server import guard_server

BILL = "Vendor: Alder Supply\nInvoice number: INV-2291\nSubtotal: 36.00\nTotal: 40.00\nCash tendered: 50.00"
RIGHT = {"vendor": "Alder Supply", "invoice_number": "INV-2291", "total": 40.0}
INVENTED = {**RIGHT, "invoice_number": "PO-77310"}
REPAIR = {"invoice_number": "INV-2291"}
NULLABLE = {"type": ["string", "null"]}
POLICIES = {
    "never": "reask: false",
    "always": "reask: true",
    "other": "task: other",
    "enforced": "action_tools: enforce",
    "watched": "fields: {/invoice_number: {unsupported: flag}}",
    "nulling": "on_required: nullify",
    "refusing": "unsupported: reject",
    "shadow": "extends: shadow",
    "strict": "extends: strict",
}


def schema(**fields):
    text = {"type": "string"}
    fields = {"vendor": text, "invoice_number": text, "total": {"type": "number"}, **fields}
    return {"type": "object", "properties": fields, "required": [*fields]}


def bill(api=Chat, form="schema", **fields):
    return api.request(form, schema(**fields), BILL)


def action(api):
    request = bill(api, "tool")
    del request["tool_choice"]
    return request


@pytest.fixture(scope="module")
def server(running_upstream, tmp_path_factory):
    folder = tmp_path_factory.mktemp("repair")
    for name, policy in POLICIES.items():
        (folder / f"{name}-route.yaml").write_text(policy)
    routes = "".join(f"  {name}: {{policy: {name}-route.yaml}}\n" for name in POLICIES)
    (folder / "proxy.yaml").write_text(f"upstream: {{base_url: '{running_upstream.url}'}}\nroutes:\n{routes}")
    with guard_server("--config", folder / "proxy.yaml") as running:
        yield running


@pytest.mark.parametrize("route", [None, "strict"])
@pytest.mark.parametrize("form", ["schema", "tool"])
def test_an_invented_required_value_is_repaired(server, upstream, api, form, stream, route):
    say(upstream, form, INVENTED)
    say(upstream, form, REPAIR)
    got = api(server, route).call(bill(api, form), stream)
    assert (got.data, got.report["outcome"], got.warnings) == (RIGHT, "changed", [])
    entry = got.field("/invoice_number")
    assert (entry["reasked"], entry["original"], entry["verdict"]) == (True, "PO-77310", "supported")
    assert len(upstream.seen) == 2
    assert api is Chat or (got.reply.usage.input_tokens, got.reply.usage.output_tokens) == (10, 12)


@pytest.mark.parametrize("route", [None, "nulling", "refusing"])
def test_a_required_decoy_is_repaired(server, upstream, route):
    upstream.say({**RIGHT, "total": 50.0})
    upstream.say({"total": 40.0})
    assert Chat(server, route).call(bill()).data == RIGHT


@pytest.mark.parametrize("second", [None, "PO-77310", "PO-55102", 2291])
def test_a_second_answer_without_support_leaves_the_flag(server, upstream, second):
    upstream.say(INVENTED)
    upstream.say({"invoice_number": second})
    got = Chat(server).call(bill())
    assert (got.data, got.report["outcome"], got.warnings) == (INVENTED, "flagged", ["required_field_kept"])
    assert len(upstream.seen) == 2


def test_what_is_not_repaired_is_still_named(server, upstream):
    upstream.say({**INVENTED, "total": 50.0})
    upstream.say({"invoice_number": None, "total": 40.0})
    got = Chat(server).call(bill())
    assert (got.data, got.field("/invoice_number")["action"]) == (INVENTED, "flagged")
    (warning,) = got.report["warnings"]
    assert "/invoice_number" in warning["message"]
    assert "/total" not in warning["message"]


def test_strict_rejects_what_the_second_answer_does_not_repair(server, upstream, api, stream):
    upstream.say(INVENTED)
    upstream.say({"invoice_number": None})
    with pytest.raises(ERRORS, match="/invoice_number"):
        api(server, "strict").call(bill(api), stream)
    assert len(upstream.seen) == 2


def test_no_call_is_spent_on_a_reply_that_is_rejected_anyway(server, upstream):
    upstream.say({**INVENTED, "iban": None})
    with pytest.raises(ERRORS, match="/iban"):
        Chat(server, "strict").call(bill(iban={"type": "string"}))
    assert len(upstream.seen) == 1


@pytest.mark.parametrize("route", ["never", "shadow", "other", "watched"])
def test_a_policy_can_rule_out_the_second_call(server, upstream, route, stream):
    upstream.say(INVENTED)
    assert (Chat(server, route).call(bill(), stream).data, len(upstream.seen)) == (INVENTED, 1)


@pytest.mark.parametrize("first", [None, "PO-77310"])
@pytest.mark.parametrize(("route", "expected", "calls"), [(None, None, 1), ("always", "INV-2291", 2)])
def test_a_removed_or_missed_value_is_asked_for_only_on_request(
    server, upstream, first, route, expected, calls
):
    upstream.say({**RIGHT, "invoice_number": first})
    upstream.say(REPAIR)
    got = Chat(server, route).call(bill(invoice_number=NULLABLE))
    assert (got.data["invoice_number"], len(upstream.seen)) == (expected, calls)


def test_a_dropped_key_comes_back_on_request(server, upstream):
    upstream.say(INVENTED)
    upstream.say(REPAIR)
    assert (
        Chat(server, "always").call(Chat.request("schema", {**schema(), "required": []}, BILL)).data == RIGHT
    )


@pytest.mark.parametrize("route", [None, "always"])
def test_an_action_that_is_only_flagged_is_left_alone(server, upstream, route):
    say(upstream, "tool", INVENTED)
    got = Chat(server, route).call(action(Chat))
    assert (got.data, got.report["outcome"], len(upstream.seen)) == (INVENTED, "flagged", 1)


def test_an_enforced_action_is_repaired_with_no_tool_called_again(server, upstream, api, stream):
    say(upstream, "tool", INVENTED)
    upstream.say(REPAIR)
    assert api(server, "enforced").call(action(api), stream).data == RIGHT
    assert upstream.seen[1].json["tool_choice"] == ({"type": "none"} if api is Messages else "none")


def test_the_question_lists_an_enums_options(server, upstream):
    upstream.say(INVENTED)
    upstream.say(REPAIR)
    got = Chat(server).call(bill(invoice_number={"type": "string", "enum": ["PO-77310", "INV-2291"]}))
    assert got.data == RIGHT
    assert "INV-2291" in upstream.seen[1].json["messages"][-1]["content"]
