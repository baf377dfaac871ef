import json

import pytest
from structlog.testing import capture_logs

from guard.exchange import Route, exchange
from guard.exchange.bodies import read_reply
from guard.policy import Policy
from guard.schema.abstention import count_unions, widen_within
from guard.upstream import Reply, Request
from tests.dialects.apis import Chat, Messages, Responses
from tests.support.lamp import INVENTED, PAGE, TRUE
from tests.support.upstream import said

IDS = {Chat: "chatcmpl-Bq7xK2mWz9Rt4LpV8nYc", Responses: "resp_68af3c1d9e0b47a2b5c8d7e6", Messages: "msg_1"}


class StandIn:
    def __init__(self, reply=None):
        self.reply = reply

    async def send(self, request):
        self.sent = json.loads(request.body)
        reply = self.reply or said(request.path, self.sent, INVENTED)
        return Reply(200, b"".join(reply) if isinstance(reply, list) else json.dumps(reply).encode())


async def run(api, request, route):
    reply = await exchange(route, Request(api.path, json.dumps(request).encode(), [("x-team", "a")]))
    return await read_reply(reply.body, 1 << 20)


async def test_the_route_hears_of_each_report_once(api, stream):
    records = []
    body = await run(api, api.request(stream=stream), Route(StandIn(), on_report=records.append))
    (record,) = records
    (answer,) = record.answers
    assert (json.loads(answer.text), json.loads(record.texts[answer.key])) == (INVENTED, TRUE)
    assert (record.reply_id, record.headers, record.plan.turns()[-1].text) == (
        IDS[api],
        [("x-team", "a")],
        PAGE,
    )
    assert record.report_json.encode() in body


async def test_a_callback_that_raises_costs_the_client_nothing():
    with capture_logs() as logs:
        body = await run(Chat, Chat.request(), Route(StandIn(), on_report=lambda record: 1 / 0))
    assert (json.loads(body)["guard"]["outcome"], logs[-1]["error"]) == ("changed", "ZeroDivisionError")


async def test_the_routes_model_decides_the_union_limit():
    upstream = StandIn()
    schema = {"properties": {f"f{n}": {"type": "string"} for n in range(20)}}
    await run(
        Chat, Chat.request(schema=schema), Route(upstream, Policy(widen_schema=True), model="anthropic/x")
    )
    assert json.dumps(upstream.sent).count("anyOf") == 16


def test_a_definition_counts_for_each_use_and_required_fields_come_first():
    place = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
    uses = {"type": "array", "items": {"$ref": "#/$defs/place"}}
    properties = {"note": {"type": "string"}, "stops": uses, "homes": json.loads(json.dumps(uses))}
    widened, left_out = widen_within({"properties": properties, "$defs": {"place": place}}, 2)
    assert (count_unions(widened), left_out) == (2, ["note"])


@pytest.mark.parametrize("api", [Responses, Messages])
@pytest.mark.parametrize("junk", [None, 7, "x", [], [None, 7, {}], {"type": [], "format": 7}, [{"type": []}]])
async def test_wrong_types_are_left_for_the_other_side_to_refuse(api, junk):
    keys = ("input", "messages", "system", "instructions", "tools", "tool_choice", "text", "output_config")
    with capture_logs() as logs:
        for key in keys:
            await run(api, {**api.request("tool"), **api.request(), key: junk}, Route(StandIn()))
        for items in (junk, [{"type": kind, "content": junk, "text": junk} for kind in ("message", "text")]):
            reply = {"output": items, "content": items, "usage": junk, "status": junk, "stop_reason": junk}
            assert json.loads(await run(api, api.request(), Route(StandIn(reply)))).items() >= reply.items()
    assert [entry for entry in logs if entry["event"] != "checked"] == []
