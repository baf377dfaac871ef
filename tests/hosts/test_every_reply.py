"""Every reply says whether it was checked, in each dialect and each host, plain and streamed."""

import asyncio
import json
from typing import NamedTuple

import pytest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount, Route

from guard import GuardError, Policy, report_of
from guard.middleware import GuardMiddleware
from tests.dialects.apis import Chat, Messages, Responses, events_in
from tests.support.lamp import INVENTED, PAGE, TRUE
from tests.support.server import asgi_server
from tests.support.upstream import said

TEXT = json.dumps(INVENTED)
CALL_TYPES = {Chat: "acompletion", Responses: "aresponses", Messages: "anthropic_messages"}
NEARLY_JSON = {
    "trailing comma": TEXT[:-1] + ",}",
    "single quotes": str(INVENTED),
    "comment": TEXT.replace(', "sku"', ', // the {model\'s} guess\n"sku"'),
    "no last brace": TEXT[:-1],
    "fenced, with no last brace": f"```json\n{TEXT[:-1]}\n```",
    "no first brace": TEXT[1:],
    "after thinking": f'Perhaps {{"sku": "QQ-10293"}}? No.</think>\n{TEXT}',
}


class Got(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def parts(self):
        return events_in(self.body) or [json.loads(self.body)]

    @property
    def report(self):
        holders = [each.get("response") or each.get("error") or each for each in self.parts]
        return next(report_of(each) for each in reversed(holders) if "guard" in each)

    def text(self, api):
        """As a client joins it."""
        if api is Chat:
            choices = [choice for each in self.parts for choice in each["choices"]]
            return "".join(
                (each.get("delta") or each.get("message") or {}).get("content", "") for each in choices
            )
        if api is Messages:
            blocks = [
                block for each in self.parts for block in each.get("content") or [each.get("delta", {})]
            ]
            return "".join(block.get("text", "") for block in blocks)
        whole = self.parts[-1].get("response", self.parts[-1])["output"][0]["content"][0]["text"]
        assert "".join(each.get("delta", "") for each in self.parts) in ("", whole)
        return whole


def wire(path, request, answer):
    reply = said(path, request, answer)
    if isinstance(reply, dict):
        return json.dumps(reply).encode(), "application/json"
    return b"".join(reply), "text/event-stream"


@pytest.fixture(scope="module")
def app():
    answers = []

    async def model(request):
        body, kind = wire(request.url.path, json.loads(await request.body() or "{}"), answers[-1])
        return Response(body, media_type=kind)

    inner = Starlette(routes=[Route("/{path:path}", model, methods=["GET", "POST"])])
    mounts = [Mount(f"/{policy}", GuardMiddleware(inner, policy)) for policy in ("strict", "default")]
    with asgi_server(Starlette(routes=mounts)) as server:
        yield server, answers


class Call:
    """Stands for LiteLLM's record of a call, which the guardrail uses only as a key."""


async def through_hooks(policy, call_type, data, reply_to):
    """In the order in which LiteLLM's proxy calls them. test_guardrail.py runs that proxy itself."""
    from litellm.proxy._types import ProxyException  # Importing litellm takes seconds.

    from guard.guardrail import Guardrail

    rail = Guardrail(policy, guardrail_name="guard", default_on=True)
    try:
        data = await rail.async_pre_call_hook(None, None, {**data, "litellm_logging_obj": Call()}, call_type)
        reply = reply_to(data)
        if data.get("stream"):

            async def items():
                yield reply

            chunks = rail.async_post_call_streaming_iterator_hook(None, items(), data)
            headers = await rail.async_post_call_response_headers_hook(data, None, chunks)
            return Got(200, headers, b"".join([each async for each in chunks]))
        guarded = await rail.async_post_call_success_hook(data, None, json.loads(reply))
        headers = await rail.async_post_call_response_headers_hook(data, None, guarded)
        return Got(200, headers, json.dumps(guarded).encode())
    except ProxyException as error:
        return Got(int(error.code), {}, json.dumps({"error": error.provider_specific_fields}).encode())


@pytest.fixture(params=["proxy", "middleware", "guardrail"])
def host(request):
    return request.param


@pytest.fixture
def ask(host, proxy, upstream, app):
    def ask(policy, path, body, answer, call_type=None, method="POST"):
        if host == "guardrail":
            return asyncio.run(
                through_hooks(policy, call_type, body, lambda sent: wire(path, sent, answer)[0])
            )
        server, prefix = app[0], f"/{policy}"
        app[1].append(answer)
        if host == "proxy":
            server, prefix = proxy, "" if policy == "default" else prefix
            reply, kind = wire(path, body, answer)
            upstream.reset()
            upstream.reply(reply, headers={"content-type": kind})
        got = server.send(body, f"{prefix}/v1{path}", method=method)
        return Got(got.status, got.headers, got.body)

    return ask


@pytest.fixture(params=[Chat, Responses, Messages])
def api(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["plain", "streamed"])
def call(request, ask, api):
    def call(policy, answer, *form, **options):
        body = api.request(*form, stream=request.param, **options)
        return ask(policy, api.path, body, answer, CALL_TYPES[api])

    return call


@pytest.mark.parametrize("policy", ["default", "strict"])
@pytest.mark.parametrize("answer", NEARLY_JSON.values(), ids=NEARLY_JSON)
def test_what_a_client_could_repair_is_checked(call, api, policy, answer):
    got = call(policy, answer)
    text = got.text(api).rpartition("</think>")[2].strip("`json\n")
    assert (got.report.outcome, json.loads("{" + text.removeprefix("{"))) == ("changed", TRUE)


def test_nearly_valid_json_with_true_values_is_left_as_it_is(call, api):
    got = call("strict", str(TRUE))
    assert (got.report.outcome, got.text(api)) == ("clean", str(TRUE))


@pytest.mark.parametrize("length", [1, 8, 30])
def test_a_prefilled_answer_is_checked(call, api, length):
    turns = [{"role": "user", "content": PAGE}, {"role": "assistant", "content": TEXT[:length]}]
    got = call("strict", TEXT[length:], **{"input" if api is Responses else "messages": turns})
    assert json.loads(TEXT[:length] + got.text(api)) == TRUE


@pytest.mark.parametrize("answer", ["sku: ZX-99817", "<sku>ZX-99817</sku>"])
def test_an_answer_that_cannot_be_read_is_marked_or_refused(call, api, answer):
    marked, refused = call("default", answer), call("strict", answer)
    assert (marked.report.outcome, marked.text(api)) == ("skipped", answer)
    assert (refused.report.outcome, refused.report.warnings[0].code) == ("rejected", "not_json")
    assert len(refused.parts) == 1
    assert b"ZX-9" not in refused.body


def test_a_value_that_may_be_in_an_image_is_flagged_or_refused(call, api):
    url = "https://shop.example/lamp.png"
    parts = {
        Chat: [{"type": "text", "text": PAGE}, {"type": "image_url", "image_url": {"url": url}}],
        Responses: [{"type": "input_text", "text": PAGE}, {"type": "input_image", "image_url": url}],
        Messages: [{"type": "text", "text": PAGE}, {"type": "image", "source": {"type": "url", "url": url}}],
    }[api]
    flagged = call("default", INVENTED, user=parts)
    assert (flagged.report.outcome, flagged.text(api)) == ("flagged", TEXT)
    assert call("strict", INVENTED, user=parts).report.outcome == "rejected"
    assert json.loads(call("strict", TRUE, user=parts).text(api)) == TRUE


def test_plain_chat_says_that_it_was_not_checked(call, api):
    got = call("strict", "Hello.", None, user="Hi")
    assert (got.headers["x-guard-outcome"], got.text(api)) == ("skipped", "Hello.")


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("method", "path", "call_type"),
    [
        ("POST", "/completions", "atext_completion"),
        ("POST", "/batches", "acreate_batch"),
        ("POST", "/messages/batches", "acreate_batch"),
        ("POST", "/models/gemini-2.5-pro:generateContent", "agenerate_content"),
        ("POST", "/api/chat", "text_completion"),
        ("GET", "/messages/batches/msgbatch_1/results", "aget_responses"),
        ("GET", "/responses/resp_1", "aget_responses"),
        ("GET", "/chat/completions/chatcmpl-1", "aget_responses"),
        ("GET", "/conversations/conv_1/items", "aget_responses"),
    ],
)
def test_another_endpoint_is_marked_or_refused(ask, host, upstream, method, path, call_type, stream):
    marked, refused = (
        ask(policy, path, {"stream": stream}, TEXT, call_type, method) for policy in ("default", "strict")
    )
    assert (marked.status, marked.headers["x-guard-outcome"]) == (200, "skipped")
    assert (refused.status, refused.report.outcome) == (422, "rejected")
    assert b"ZX-9" not in refused.body
    assert len(upstream.seen) == (host == "proxy" and method == "GET" and "batches" not in path)


@pytest.mark.parametrize("path", ["/surveys/7/responses/3", "/v1/surveys/7/responses/3", "/batches"])
def test_an_apps_own_paths_are_left_alone(app, path):
    server, answers = app
    answers.append("Yes")
    got = server.send({}, f"/strict{path}")
    assert (got.status, "x-guard-outcome" in got.headers) == (200, False)


@pytest.mark.parametrize("where", ["extra_body", "model"])
def test_the_guardrail_finds_a_schema_that_litellm_adds(upstream, monkeypatch, where):
    import litellm

    from guard.guardrail import Guardrail

    rail = Guardrail(guardrail_name="guard", default_on=True)
    monkeypatch.setattr(litellm, "callbacks", [rail])
    wanted = Chat.request()["response_format"]
    settings = {"model": "openai/gpt-4o-mini", "api_base": upstream.url, "api_key": "key"}
    data = Chat.request(None)
    if where == "model":
        settings["response_format"] = wanted
    else:
        data["extra_body"] = {"guided_json": wanted["json_schema"]["schema"]}
    upstream.say(INVENTED)

    async def run():
        router = litellm.Router([{"model_name": "scripted", "litellm_params": settings}])
        started = litellm.utils.Rules(), litellm.utils.datetime.datetime.now()
        record, sent = litellm.utils.function_setup("acompletion", *started, **data, litellm_call_id="1")
        sent = await rail.async_pre_call_hook(
            None, None, {**sent, "litellm_logging_obj": record}, "acompletion"
        )
        return await rail.async_post_call_success_hook(sent, None, await router.acompletion(**sent))

    assert json.loads(asyncio.run(run()).choices[0].message.content) == TRUE


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"policy": "strikt"}, "strict"),
        ({"policy": Policy(reask=True)}, "reask"),
        ({"event_hook": "pre_call"}, "post_call"),
        ({"run_in_parallel": True}, "run_in_parallel"),
    ],
)
def test_guardrail_settings_that_cannot_work_are_refused(settings, cause):
    from guard.guardrail import Guardrail  # Importing litellm takes seconds.

    with pytest.raises(GuardError, match=cause):
        Guardrail(**settings)
