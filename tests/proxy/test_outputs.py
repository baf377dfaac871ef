import json

import openai
import pytest
from pydantic import BaseModel

from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, SCHEMA, TRUE, chat, extraction, tool
from tests.support.upstream import choice, completion


def create(proxy, request, route=None):
    return proxy.client(route).chat.completions.create(**request)


def codes(reply):
    return [warning["code"] for warning in reply.guard["warnings"]]


def test_an_invented_value_arrives_as_null_with_a_report(proxy, upstream):
    class Product(BaseModel):
        name: str
        price: float | None
        sku: str | None

    upstream.answer(choice(INVENTED))
    raw = proxy.client().chat.completions.with_raw_response.parse(**chat(), response_format=Product)
    reply = raw.parse()
    assert reply.choices[0].message.parsed == Product(**TRUE)
    assert raw.headers["x-guard-outcome"] == reply.guard["outcome"] == "changed"
    assert raw.headers["x-guard-id"] == reply.guard["id"]
    fields = {field["path"]: field for field in reply.guard["fields"]}
    assert (fields["/sku"]["action"], fields["/sku"]["original"]) == ("nullified", "ZX-99817")
    evidence = fields["/name"]["evidence"][0]
    assert (evidence["message"], PAGE[evidence["start"] : evidence["end"]]) == (1, TRUE["name"])


def test_evidence_counts_messages_as_the_app_sent_them(proxy, upstream):
    upstream.answer(choice(TRUE))
    reply = create(proxy, extraction(system=None))
    assert len(upstream.seen[0].json["messages"]) == 2
    assert reply.guard["fields"][0]["evidence"][0]["message"] == 0


@pytest.mark.parametrize(
    "options",
    [
        {"tools": [tool("Product"), tool("search")], "tool_choice": {"function": {"name": "Product"}}},
        {"tools": [tool("Product")], "tool_choice": "required"},
        {"tools": [tool("search"), tool("final_result")]},
    ],
)
def test_output_tools_are_guarded(proxy, upstream, options):
    name = next(each["function"]["name"] for each in options["tools"] if each != tool("search"))
    upstream.answer(choice(calls=[(name, TRUE), (name, INVENTED)]))
    reply = create(proxy, chat(**options))
    assert [json.loads(call.function.arguments) for call in reply.choices[0].message.tool_calls] == [TRUE] * 2
    assert [output["tool_call_id"] for output in reply.guard["outputs"]] == ["call_0", "call_1"]


def test_a_legacy_function_call_is_guarded(proxy, upstream):
    upstream.answer(choice(function_call={"name": "Product", "arguments": json.dumps(INVENTED)}))
    reply = create(proxy, chat(functions=[tool("Product")["function"]], function_call={"name": "Product"}))
    assert json.loads(reply.choices[0].message.function_call.arguments) == TRUE


@pytest.mark.parametrize(
    ("route", "expected", "outcome"), [(None, INVENTED, "flagged"), ("custom", TRUE, "changed")]
)
def test_action_tools_are_only_flagged_unless_enforced(proxy, upstream, route, expected, outcome):
    upstream.answer(choice("Ordering it.", calls=[("order", INVENTED)]))
    request = chat(tools=[tool("order")])
    reply = create(proxy, request, route)
    assert json.loads(reply.choices[0].message.tool_calls[0].function.arguments) == expected
    assert reply.guard["outcome"] == outcome
    assert upstream.seen[0].json == request


@pytest.mark.parametrize(
    "request_",
    [
        chat(response_format={"type": "json_object"}),
        chat("Extract the product. Answer in JSON."),
        chat(f"Answer with JSON that matches this JSON schema:\n{json.dumps(SCHEMA)}"),
    ],
)
def test_json_amid_prose_is_guarded_in_place(proxy, upstream, request_):
    wrap = "Here it is [1]:\n```json\n{}\n```\nAnything else?".format
    upstream.answer(choice(wrap(json.dumps(INVENTED, indent=3))))
    assert create(proxy, request_).choices[0].message.content == wrap(json.dumps(TRUE, indent=3))


def test_json_from_general_knowledge_is_left_alone(proxy, upstream):
    upstream.answer(choice({"planet": "Jupiter", "moons": 95}))
    request = chat(user="Name the largest planet and its moons, as JSON.")
    reply = create(proxy, request)
    assert json.loads(reply.choices[0].message.content) == {"planet": "Jupiter", "moons": 95}
    assert (reply.guard["task"], codes(reply)) == ("other", [])
    assert upstream.seen[0].json == request


def test_json_that_may_not_be_an_extraction_is_only_flagged(proxy, upstream):
    upstream.answer(choice(INVENTED))
    request = chat("Answer as JSON.")
    reply = create(proxy, request)
    assert json.loads(reply.choices[0].message.content) == INVENTED
    assert (reply.guard["outcome"], codes(reply)) == ("flagged", ["structure_unclear"])
    assert upstream.seen[0].json == request


def test_every_choice_is_checked_and_only_a_changed_one_loses_its_logprobs(proxy, upstream):
    def logprobs(token):
        return {"content": [{"token": token, "logprob": -0.5, "top_logprobs": []}]}

    upstream.answer(choice(TRUE, logprobs=logprobs("lamp")), choice(INVENTED, logprobs=logprobs("ZX-99817")))
    first, second = create(proxy, extraction(n=2)).choices
    assert json.loads(first.message.content) == json.loads(second.message.content) == TRUE
    assert (first.logprobs.content[0].token, second.logprobs) == ("lamp", None)


def test_what_is_not_changed_stays_byte_for_byte(proxy, upstream):
    big, long = "1234567890" * 4, "0.12345678901234567890123"
    content = f'{{ "a":{big},  "b" : {long}, "name": "lamp \\ud83d", "sku":"ZX-99817" }}'
    envelope = (
        f'{{"x": 1.50, "y":{"9" * 5000}, "z": "\\ud800\\u00e9",\n'
        + json.dumps(completion(choice(content)))[1:]
    )
    upstream.reply(envelope.encode())
    reply = proxy.send(
        chat(user=f"a {big}\nb {long}\nname: lamp \ud83d", response_format={"type": "json_object"})
    )
    assert reply.headers["x-guard-outcome"] == "changed"
    assert reply.body.decode().startswith(envelope.replace('\\"ZX-99817\\"', "null")[:-1] + ',"guard":')


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (choice("Here is the pro", finish="length"), "cut_off"),
        (choice(refusal="I cannot help with that."), "refusal"),
        (choice("There is no product here."), "not_json"),
    ],
)
def test_a_reply_that_cannot_be_checked_says_so(proxy, upstream, given, code):
    upstream.answer(given)
    reply = proxy.send(extraction()).json
    report = reply.pop("guard")
    assert reply == completion(given)
    assert (report["outcome"], [warning["code"] for warning in report["warnings"]]) == ("skipped", [code])


def test_strict_widens_the_schema_and_rejects_with_422(proxy, upstream):
    upstream.answer(choice(INVENTED))
    with pytest.raises(openai.UnprocessableEntityError) as caught:
        create(proxy, extraction(REQUIRED_SKU), "strict")
    error = caught.value.body
    assert (error["type"], error["code"]) == ("invalid_request_error", "guard_rejected")
    assert "/sku" in error["message"]
    assert (error["guard"]["outcome"], error["guard"]["route"]) == ("rejected", "strict")
    sent = upstream.seen[0].json["response_format"]["json_schema"]["schema"]
    assert {"type": "null"} in sent["properties"]["sku"]["anyOf"]


def test_shadow_touches_neither_request_nor_data(proxy, upstream):
    upstream.answer(choice(INVENTED))
    body = json.dumps(extraction(), indent=5).encode()
    reply = proxy.send(body, "/shadow/v1/chat/completions").json
    assert upstream.seen[0].body == body
    assert reply.pop("guard")["outcome"] == "flagged"
    assert reply == completion(choice(INVENTED))


def test_a_large_source_is_checked(proxy, upstream):
    upstream.answer(choice(INVENTED))
    reply = create(proxy, extraction(user="Free returns on every order.\n" * 4000 + PAGE))
    assert json.loads(reply.choices[0].message.content) == TRUE


def test_a_custom_instruction_is_not_evidence_even_from_an_earlier_guard(proxy, upstream):
    for _ in range(2):
        upstream.answer(choice({**TRUE, "sku": "QX-4471"}))
    create(proxy, extraction(), "custom")
    reply = create(proxy, upstream.seen[0].json, "custom")
    assert (
        upstream.seen[1].json["messages"][0]["content"]
        == "Help the shop's staff.\n\nCopy from page QX-4471 only."
    )
    assert json.loads(reply.choices[0].message.content) == TRUE


@pytest.mark.parametrize(
    "extra",
    [
        {"structured_outputs": {"json": SCHEMA}},
        {"structured_outputs": {"json": json.dumps(SCHEMA)}},
        {"structured_outputs": {"json_object": True}},
        {"guided_json": SCHEMA},
        {"json_schema": SCHEMA},
    ],
)
def test_a_schema_under_a_servers_own_key_is_an_output(proxy, upstream, extra):
    upstream.answer(choice(INVENTED))
    reply = create(proxy, {**chat("Be brief."), "extra_body": extra})
    assert json.loads(reply.choices[0].message.content) == TRUE
