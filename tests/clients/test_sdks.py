"""The providers' own clients, in each way that they ask for structured output."""

import json
from pathlib import Path

import anthropic
import openai
import pytest

from tests.support.invoice import INVENTED, MESSAGES, PAGE, TASK, TRUE, Invoice

streamed_or_not = pytest.mark.parametrize("stream", [False, True], ids=["plain", "streamed"])


@pytest.fixture
def gpt(proxy):
    with openai.OpenAI(base_url=f"{proxy.url}/v1") as client:
        yield client


def reply_of(api, stream, final, **request):
    if not stream:
        return api.parse(model="scripted", **request)
    with api.stream(model="scripted", **request) as events:
        return getattr(events, final)()


@streamed_or_not
def test_openai_chat(gpt, upstream, stream):
    upstream.say(INVENTED)
    request = {"messages": MESSAGES, "response_format": Invoice}
    reply = reply_of(gpt.chat.completions, stream, "get_final_completion", **request)
    assert reply.choices[0].message.parsed.model_dump() == TRUE
    assert (reply.guard["outcome"], len(upstream.seen)) == ("changed", 1)


@streamed_or_not
def test_openai_responses(gpt, upstream, stream):
    upstream.say(INVENTED)
    request = {"instructions": TASK, "input": PAGE, "text_format": Invoice}
    reply = reply_of(gpt.responses, stream, "get_final_response", **request)
    assert reply.output_parsed.model_dump() == TRUE
    assert (reply.guard["outcome"], len(upstream.seen)) == ("changed", 1)


@streamed_or_not
@pytest.mark.parametrize("as_tool", [False, True], ids=["format", "tool"])
def test_anthropic(proxy, upstream, stream, as_tool):
    request = {"system": TASK, "messages": MESSAGES[1:], "max_tokens": 1024}
    if as_tool:
        upstream.say(calls=[("save", INVENTED)])
        request["tools"] = [{"name": "save", "input_schema": Invoice.model_json_schema()}]
        request["tool_choice"] = {"type": "tool", "name": "save"}
    else:
        upstream.say(INVENTED)
        request["output_format"] = Invoice
    with anthropic.Anthropic(base_url=proxy.url) as client:
        reply = reply_of(client.messages, stream, "get_final_message", **request)
    assert (reply.content[-1].input if as_tool else reply.parsed_output.model_dump()) == TRUE
    assert len(upstream.seen) == 1


@streamed_or_not
@pytest.mark.parametrize("api", ["chat", "responses"])
@pytest.mark.parametrize("client", ["openai", "ai"])
def test_javascript(proxy, upstream, node, client, api, stream):
    upstream.say(INVENTED)
    call = {"baseURL": f"{proxy.url}/v1", "api": api, "stream": stream, "task": TASK, "page": PAGE}
    module = (Path(__file__).parent / f"js/with-{client}.js").as_uri()
    script = f"import {{ extract }} from {json.dumps(module)};"
    assert (
        json.loads(node(f"{script} console.log(JSON.stringify(await extract({json.dumps(call)})));")) == TRUE
    )
    [seen] = upstream.seen
    assert (api in seen.target, seen.json.get("stream", False)) == (True, stream)
