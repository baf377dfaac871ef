import asyncio
import json

import pytest

from guard.exchange import Route, exchange
from guard.policy import Policy
from guard.upstream import Reply, Request
from tests.support.lamp import chat, extraction, tool
from tests.support.server import guard_server
from tests.support.upstream import DONE, DROP, choice, chunk, completion, deltas

BILL = "Vendor: Alder Supply\nInvoice number: INV-2291\nSubtotal: 36.00\nTotal: 40.00\nCash tendered: 50.00"
MISSED = {"vendor": "Alder Supply", "total": None}
RIGHT = {**MISSED, "total": 40.0}
USAGE = {"prompt_tokens": 5, "completion_tokens": 6, "total_tokens": 11}
FORCED = {"type": "function", "function": {"name": "bill"}}


def schema(**fields):
    fields = {"vendor": {"type": ["string", "null"]}, "total": {"type": ["number", "null"]}, **fields}
    return {"type": "object", "properties": fields, "required": ["vendor", "total"]}


REQUEST = extraction(schema(), user=BILL)


@pytest.fixture(scope="module")
def reasking(running_upstream, tmp_path_factory):
    folder = tmp_path_factory.mktemp("reask")
    routes = ""
    for name in ("default", "shadow", "strict"):
        (folder / f"{name}-again.yaml").write_text(f"extends: {name}\nreask: true\naction_tools: enforce\n")
        routes += f"  {name}-again: {{policy: {name}-again.yaml}}\n"
    (folder / "proxy.yaml").write_text(f"upstream: {{base_url: '{running_upstream.url}'}}\nroutes:\n{routes}")
    with guard_server("--config", folder / "proxy.yaml") as server:
        yield lambda request, name="default": server.client(f"{name}-again").chat.completions.create(
            **request
        )


def script(upstream, *answers):
    for answer in answers:
        choices = answer if isinstance(answer, list) else [answer]
        upstream.reply(json.dumps({**completion(*choices), "usage": USAGE}).encode())


def content(reply, index=0):
    return json.loads(reply.choices[index].message.content)


def reasked(report):
    return [(each["path"], each["original"], each["verdict"]) for each in report["fields"] if each["reasked"]]


@pytest.mark.parametrize("first", [None, 50.0])
def test_a_missed_field_or_a_decoy_is_asked_for_again(reasking, upstream, first):
    text = '{ "vendor" :"Alder Supply",\n "total":  %s }'
    script(upstream, choice(text % json.dumps(first)), choice({"total": 40.0, "vendor": "INV-2291"}))
    reply = reasking(REQUEST)
    assert reply.choices[0].message.content == text % "40.0"
    assert reasked(reply.guard) == [("/total", first, "supported")]
    assert (reply.guard["outcome"], reply.usage.total_tokens) == ("changed", 22)
    one, two = upstream.seen
    assert two.json["messages"][:-1] == one.json["messages"]
    assert two.headers["authorization"] == "Bearer client-key"
    assert two.json["response_format"]["json_schema"]["schema"]["required"] == ["total"]
    assert "40" not in json.dumps([two.json["messages"][-1], two.json["response_format"]])


@pytest.mark.parametrize("second", [None, 50.0, 41.5, "40.00", [40.0]])
def test_only_a_supported_value_of_the_right_type_is_used(reasking, upstream, second):
    script(upstream, choice(MISSED), choice({"total": second}))
    reply = reasking(REQUEST)
    assert (content(reply), reasked(reply.guard), reply.usage.total_tokens) == (MISSED, [], 22)
    assert len(upstream.seen) == 2


@pytest.mark.parametrize(("pattern", "expected"), [(r"^INV-\d+$", "INV-2291"), (r"^\d+$", None)])
def test_a_value_must_match_the_apps_pattern(reasking, upstream, pattern, expected):
    script(upstream, choice({**RIGHT, "invoice_number": None}), choice({"invoice_number": "INV-2291"}))
    number = {"anyOf": [{"type": "string", "pattern": pattern}, {"type": "null"}]}
    reply = reasking(extraction(schema(invoice_number=number), user=BILL))
    assert (content(reply)["invoice_number"], len(upstream.seen)) == (expected, 2)


@pytest.mark.parametrize(
    "fail",
    [
        lambda upstream: upstream.reply(b"{}", status=429),
        lambda upstream: upstream.reply(b"<html>"),
        lambda upstream: upstream.stream(b"{", DROP),
        lambda upstream: upstream.answer(choice("I cannot tell.")),
    ],
)
def test_the_first_guarded_answer_outlives_a_failure(reasking, upstream, fail):
    script(upstream, choice({**MISSED, "total": 50.0}))
    fail(upstream)
    reply = reasking(REQUEST)
    assert content(reply) == MISSED
    assert [warning["code"] for warning in reply.guard["warnings"]] == ["reask_failed"]


def test_a_forced_tool_is_forced_again(reasking, upstream):
    script(upstream, choice(calls=[("bill", MISSED)]), choice(calls=[("bill", {"total": 40.0})]))
    reply = reasking(chat(user=BILL, tools=[tool("bill", schema())], tool_choice="required"))
    assert json.loads(reply.choices[0].message.tool_calls[0].function.arguments) == RIGHT
    again = upstream.seen[1].json
    assert (again["tool_choice"], again["tools"][0]["function"]["parameters"]["required"]) == (
        FORCED,
        ["total"],
    )


def test_json_asked_for_in_words_is_asked_for_in_words_again(reasking, upstream):
    script(upstream, choice(MISSED), choice('```json\n{"total": 40.0}\n```'))
    assert content(reasking(chat("Return JSON with vendor and total.", BILL))) == RIGHT
    assert "response_format" not in upstream.seen[1].json


def test_one_call_serves_every_choice(reasking, upstream):
    script(
        upstream, [choice(MISSED), choice(RIGHT), choice({**MISSED, "total": 50.0})], choice({"total": 40.0})
    )
    reply = reasking({**REQUEST, "n": 3})
    assert [content(reply, index) for index in range(3)] == [RIGHT] * 3
    assert "n" not in upstream.seen[1].json


def test_a_stream_is_held_for_the_second_answer(reasking, upstream):
    upstream.stream(*deltas(MISSED), chunk(finish="stop"), chunk(choices=[], usage=USAGE), DONE)
    script(upstream, choice({"total": 40.0}))
    chunks = list(reasking({**REQUEST, "stream": True, "stream_options": {"include_usage": True}}))
    assert json.loads("".join(c.delta.content or "" for each in chunks for c in each.choices)) == RIGHT
    assert chunks[-1].usage.total_tokens == 22
    assert not {"stream", "stream_options"} & upstream.seen[1].json.keys()


def test_a_second_answer_can_spare_a_rejection(reasking, upstream):
    script(upstream, choice({**MISSED, "total": 50.0}), choice({"total": 40.0}))
    assert content(reasking(extraction(schema(total={"type": "number"}), user=BILL), "strict")) == RIGHT


@pytest.mark.parametrize(
    ("policy", "request_", "answer"),
    [
        ("default", REQUEST, choice(RIGHT)),
        ("shadow", REQUEST, choice(MISSED)),
        ("default", chat(user=BILL, tools=[tool("pay", schema())]), choice(calls=[("pay", MISSED)])),
    ],
)
def test_no_second_call_without_cause_or_leave(reasking, upstream, policy, request_, answer):
    script(upstream, answer)
    assert reasking(request_, policy).usage.total_tokens == 11
    assert len(upstream.seen) == 1


def test_one_of_several_records_is_named_by_its_supported_values(reasking, upstream):
    script(
        upstream, choice(calls=[("bill", RIGHT), ("bill", MISSED)]), choice(calls=[("bill", {"total": 40.0})])
    )
    reply = reasking(chat(user=BILL, tools=[tool("bill", schema())], tool_choice=FORCED))
    assert [json.loads(call.function.arguments) for call in reply.choices[0].message.tool_calls] == [
        RIGHT
    ] * 2
    assert "Alder Supply" in upstream.seen[1].json["messages"][-1]["content"]


def test_a_second_call_that_hangs_is_given_up(monkeypatch):
    class Stalling:
        replies = (completion(choice(MISSED)),)

        async def send(self, _):
            if not self.replies:
                await asyncio.Event().wait()
            (first,), self.replies = self.replies, ()
            return Reply(200, json.dumps(first).encode())

    monkeypatch.setattr("guard.exchange.reask.TIMEOUT_SECONDS", 0)
    request = Request("/chat/completions", json.dumps(REQUEST).encode())
    reply = json.loads(asyncio.run(exchange(Route(Stalling(), Policy(reask=True)), request)).body)
    assert json.loads(reply["choices"][0]["message"]["content"]) == MISSED
    assert [warning["code"] for warning in reply["guard"]["warnings"]] == ["reask_failed"]
