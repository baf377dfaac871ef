import json

import anthropic
import pytest

from tests.dialects.apis import Messages, script
from tests.support import anthropic_wire as wire
from tests.support.lamp import INVENTED, PAGE, TRUE

TEXT = json.dumps(INVENTED)


def test_thinking_ids_and_usage_survive(proxy, upstream, stream):
    content = wire.THINKING, wire.text("I will record it."), wire.call("product", TEXT)
    script(upstream, wire, wire.message(*content), stream)
    got = Messages(proxy).call(Messages.request("tool"), stream)
    thinking, _, call = got.reply.content
    assert (got.data, got.text, got.warnings) == (TRUE, "I will record it.", [])
    assert (thinking.to_dict(), call.id, got.reply.id) == (wire.THINKING, "toolu_0", "msg_1")
    assert (got.reply.usage.output_tokens, got.report["outputs"][0]["tool_call_id"]) == (6, "toolu_0")


def test_json_that_citations_split_into_blocks_is_one_answer(proxy, upstream, stream):
    script(upstream, wire, wire.message(*map(wire.text, (TEXT[:10], TEXT[10:26], TEXT[26:]))), stream)
    got = Messages(proxy).call(Messages.request(), stream)
    assert (got.data, got.reply.content[1].text) == (TRUE, "Harbor desk lamp")


@pytest.mark.parametrize(("length", "data", "warnings"), [(1, TRUE, []), (8, TRUE, [])])
def test_a_prefilled_answer(proxy, upstream, stream, length, data, warnings):
    messages = [{"role": "user", "content": PAGE}, {"role": "assistant", "content": TEXT[:length]}]
    upstream.say(TEXT[length:])
    got = Messages(proxy).call(Messages.request(messages=messages), stream)
    assert (json.loads(TEXT[:length] + got.text), got.warnings) == (data, warnings)


def test_a_tool_input_keeps_its_other_numbers_as_written(proxy, upstream):
    body = json.dumps(wire.message(wire.call("product", TEXT))).replace("49.9", "49.900")
    upstream.reply(body.encode())
    assert b'49.900, "sku": null}' in proxy.send(Messages.request("tool"), "/v1/messages").body


def test_a_cached_system_block_is_left_as_it_was(proxy, upstream):
    block = {"type": "text", "text": "Be brief.", "cache_control": {"type": "ephemeral"}}
    upstream.say(TRUE)
    Messages(proxy).call(Messages.request(system=[block]))
    first, added = upstream.seen[0].json["system"]
    assert (first, added["text"][:8]) == (block, "Use null")


@pytest.mark.parametrize(("reason", "code"), [("max_tokens", "cut_off"), ("refusal", "refusal")])
def test_what_cannot_be_checked_says_so(proxy, upstream, stream, reason, code):
    script(upstream, wire, wire.message(wire.text("It is a"), stop_reason=reason), stream)
    got = Messages(proxy).call(Messages.request(), stream)
    assert (got.text, got.reply.stop_reason, got.warnings) == ("It is a", reason, [code])


def test_a_stream_that_flows_has_its_report_on_message_delta(proxy, upstream):
    upstream.say(INVENTED)
    events = {each.type: each for each in Messages(proxy, "shadow").events(Messages.request())}
    assert events["message_delta"].guard["outcome"] == "flagged"


def test_the_upstreams_error_event_takes_the_place_of_what_was_held(proxy, upstream):
    error = b'event: error\ndata: {"type": "error", "error": {"type": "overloaded_error"}}\n\n'
    upstream.stream(*wire.events(wire.message(wire.text(TEXT)))[:-2], error)
    with pytest.raises(anthropic.APIError, match="overloaded_error"):
        next(Messages(proxy).events(Messages.request()))


def test_guards_own_errors_have_anthropics_form(proxy):
    reply = proxy.send(Messages.request(), "/down/v1/messages")
    assert (reply.status, reply.json["type"], reply.json["error"]["type"]) == (502, "error", "api_error")
