"""Real SDKs, a real guard server and real litellm, in front of a scripted provider."""

import gzip
import json
import socket
import sys
import time
from pathlib import Path

import anthropic
import openai
import pytest

from tests.support import server
from tests.support.lamp import INVENTED, PAGE, SCHEMA, TRUE, chat, extraction
from tests.support.upstream import DROP, HANG
from tests.upstream.providers import FORMATS, script

ROUTES = """
routes:
  anthropic: {{upstream: {{model: anthropic/claude-sonnet-4-5, base_url: "{url}", api_key: route-key}}}}
  old-anthropic:
    upstream: {{model: anthropic/claude-3-haiku-20240307, base_url: "{url}", api_key: route-key}}
  gemini: {{upstream: {{model: gemini/gemini-2.5-flash, base_url: "{url}", api_key: route-key}}}}
  ollama: {{upstream: {{model: ollama_chat/lamp, base_url: "{url}", options: {{num_ctx: 9000}}}}}}
  hasty: {{upstream: {{model: ollama_chat/lamp, base_url: "{url}", timeout: 0.5}}}}
  down: {{upstream: {{model: ollama_chat/lamp, base_url: "http://127.0.0.1:{closed}"}}}}
"""
APIS = ("chat", "responses", "messages")
PROVIDERS = ("anthropic", "gemini", "ollama")
USER = [{"role": "user", "content": PAGE}]
PATHS = {"chat": "/chat/completions", "responses": "/responses", "messages": "/messages"}
PLAIN = {
    "chat": {"messages": USER},
    "responses": {"input": PAGE},
    "messages": {"messages": USER, "max_tokens": 99},
}


@pytest.fixture(scope="module")
def running(running_upstream, tmp_path_factory):
    config = tmp_path_factory.mktemp("providers") / "proxy.yaml"
    url = running_upstream.url.removesuffix("/v1")
    with socket.socket() as closed, pytest.MonkeyPatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        config.write_text(ROUTES.format(url=url, closed=closed.getsockname()[1]))
        patch.setenv("FENCE_PORTS", f"{url.rpartition(':')[2]} {closed.getsockname()[1]}")
        patch.setattr(server, "GUARD", [sys.executable, "-P", Path(__file__).with_name("fenced.py")])
        with server.guard_server("--config", config) as guard:
            yield guard


@pytest.fixture
def guard(running):
    yield running
    # So nothing was fenced off, and litellm printed nothing.
    log = running.log[:]
    del running.log[: len(log)]
    assert [line for line in log if not line.startswith(("{", "socket.send() raised"))] == []


def ask_chat(guard, route, stream, tool):
    request = extraction()
    if tool:
        function = {"name": tool, "parameters": SCHEMA}
        request = chat(tools=[{"type": "function", "function": function}], tool_choice="required")
    if stream:
        with guard.client(route).chat.completions.stream(**request) as events:
            reply = events.get_final_completion()
    else:
        reply = guard.client(route).chat.completions.create(**request)
    message = reply.choices[0].message
    return json.loads(message.tool_calls[0].function.arguments if tool else message.content)


def ask_responses(guard, route, stream, tool):
    request = {"model": "any", "input": PAGE}
    if tool:
        request |= {
            "tools": [{"type": "function", "name": tool, "parameters": SCHEMA}],
            "tool_choice": "required",
        }
    else:
        request["text"] = {"format": {"type": "json_schema", "name": "product", "schema": SCHEMA}}
    if stream:
        with guard.client(route).responses.stream(**request) as events:
            deltas = "".join(event.delta for event in events if event.type.endswith(".delta"))
            reply = events.get_final_response()
    else:
        reply = guard.client(route).responses.create(**request)
    calls = [item.arguments for item in reply.output if item.type == "function_call"]
    text = calls[0] if tool else reply.output_text
    assert not stream or json.loads(deltas) == json.loads(text)
    return json.loads(text)


def ask_messages(guard, route, stream, tool):
    request = {"model": "any", "max_tokens": 99, "messages": USER}
    if tool:
        request |= {
            "tools": [{"name": tool, "input_schema": SCHEMA}],
            "tool_choice": {"type": "tool", "name": tool},
        }
    else:
        request["output_config"] = {"format": {"type": "json_schema", "schema": SCHEMA}}
    with anthropic.Anthropic(base_url=f"{guard.url}/{route}", api_key="client-key", max_retries=0) as client:
        if stream:
            with client.messages.stream(**request) as events:
                reply = events.get_final_message()
        else:
            reply = client.messages.create(**request)
    return reply.content[-1].input if tool else json.loads(reply.content[-1].text)


ASK = {"chat": ask_chat, "responses": ask_responses, "messages": ask_messages}


def post(guard, route, api, **more):
    return guard.send({"model": "any", **PLAIN[api], **more}, f"/{route}/v1{PATHS[api]}")


@pytest.mark.parametrize("tool", [None, "product"], ids=["schema", "tool"])
@pytest.mark.parametrize("stream", [False, True], ids=["plain", "streamed"])
@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("provider", PROVIDERS)
def test_an_invented_value_is_nulled(guard, upstream, provider, api, stream, tool):
    script(upstream, provider, INVENTED, tool, stream)
    assert ASK[api](guard, provider, stream, tool) == TRUE
    assert len(upstream.seen) == 1, [(each.target, each.body[:50]) for each in upstream.seen]
    seen = upstream.seen[0]
    assert b'"sku"' in seen.body, "the schema reached the provider"
    assert b"Do not guess" in seen.body
    assert "client-key" not in str(seen)
    assert ("route-key" in str(seen)) == (provider != "ollama")


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", ["chat", "responses"])
def test_a_schema_that_litellm_turns_into_a_tool_is_still_guarded(guard, upstream, api, stream):
    script(upstream, "anthropic", INVENTED, "json_tool_call", stream)
    assert ASK[api](guard, "old-anthropic", stream, None) == TRUE
    assert upstream.seen[0].json["tools"][0]["name"] == "json_tool_call"


def test_the_route_sets_the_model_and_options(guard, upstream):
    script(upstream, "ollama", TRUE)
    body = gzip.compress(json.dumps(chat(temperature=0.25, metadata={"mock_response": "x"})).encode())
    assert guard.send(body, "/ollama/v1/chat/completions", {"content-encoding": "gzip"}).status == 200
    sent = upstream.seen[0].json
    assert (sent["model"], sent["options"]) == ("lamp", {"num_ctx": 9000, "temperature": 0.25})


@pytest.mark.parametrize("api", APIS)
def test_a_client_cannot_set_litellms_options(guard, upstream, api):
    options = {
        **dict.fromkeys(["api_base", "base_url"], upstream.url),
        **dict.fromkeys(["api_key", "mock_response", "custom_llm_provider", "previous_response_id"], "x"),
        **{name: {"a": "b"} for name in ["extra_body", "extra_headers", "extra_query", "litellm_metadata"]},
        **{"fallbacks": ["ollama_chat/other"], "num_retries": 3},
    }
    tools = [{"type": kind, "name": "x"} for kind in ("advisor_20260301", "mcp", "file_search")]
    for name, value in [*options.items(), *(("tools", [tool]) for tool in tools)]:
        reply = post(guard, "anthropic", api, **{name: value})
        assert reply.status == 400, name
        assert "does not take" in reply.json["error"]["message"]
    assert upstream.seen == []


def test_an_image_url_is_not_fetched(guard, upstream):
    image = {"type": "image_url", "image_url": {"url": f"{upstream.url}/lamp.png"}}
    reply = post(guard, "gemini", "chat", messages=[{"role": "user", "content": [image]}])
    assert (reply.status, upstream.seen) == (400, [])
    assert "download is disabled" in reply.json["error"]["message"]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("provider", PROVIDERS)
def test_an_error_keeps_its_status_and_is_not_retried(guard, upstream, provider, api, stream):
    for status in (401, 429, 500, 529):
        upstream.reset()
        said = "No lamps today" + (" for route-key" if provider != "ollama" else "")
        upstream.reply(json.dumps({"error": {"message": said}}).encode(), status)
        reply = post(guard, provider, api, stream=stream)
        assert (reply.status, len(upstream.seen)) == (status, 1)
        assert "No lamps today" in reply.json["error"]["message"]
        assert b"route-key" not in reply.body
        assert (reply.json.get("type") == "error") == (api == "messages")


def test_faults_of_the_connection_are_named(guard, upstream):
    upstream.stream(HANG)
    replies = [post(guard, route, "chat") for route in ("hasty", "down")]
    assert [(reply.status, reply.json["error"]["code"]) for reply in replies] == [
        (504, "upstream_timeout"),
        (502, "upstream_unreachable"),
    ]
    assert guard.send({}, "/ollama/v1/embeddings").status == 404
    assert guard.send({"model": "any"}, "/ollama/v1/chat/completions").status == 400


@pytest.mark.parametrize("end", [[DROP], []], ids=["dropped", "ended"])
@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_broken_stream_is_an_error(guard, upstream, provider, api, end):
    upstream.stream(*FORMATS[provider](INVENTED, None, True)[:4], *end)
    with pytest.raises((openai.APIError, anthropic.APIError)):
        ASK[api](guard, provider, True, None)
    assert len(upstream.seen) == 1


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_client_that_leaves_cancels_the_call(guard, upstream, provider, api, stream):
    upstream.stream(*(FORMATS[provider](TRUE, None, True)[:4] if stream else []), HANG)
    body = json.dumps({"model": "any", **PLAIN[api], "stream": stream})
    head = f"POST /{provider}/v1{PATHS[api]} HTTP/1.1\r\nhost: guard\r\ncontent-length: {len(body)}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", int(guard.url.rpartition(":")[2])), 30) as client:
        client.sendall((head + body).encode())
        deadline = time.monotonic() + 30
        while not upstream.seen and time.monotonic() < deadline:
            time.sleep(0.01)
        if stream:
            assert b" 200 " in client.recv(100)
    assert upstream.abandoned.wait(5)
