"""`calls:` enforces one call and leaves the next in shadow, in each host and API, plain and streamed."""

import asyncio
import json

import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from guard import Policy
from guard.middleware import GuardMiddleware
from tests.dialects.apis import Chat, Messages, Responses
from tests.hosts.test_every_reply import Got
from tests.support.lamp import INVENTED, SCHEMA
from tests.support.server import asgi_server, server_with_policies
from tests.support.upstream import said

POLICY = {"extends": "shadow", "calls": {"Lamp": {"unsupported": "nullify"}}}
CALL_TYPES = {Chat: "acompletion", Responses: "aresponses", Messages: "anthropic_messages"}


@pytest.fixture(scope="module")
def through_proxy(running_upstream, tmp_path_factory):
    def send(api, request):
        running_upstream.reset()
        running_upstream.say(INVENTED)
        return server.send(request, f"/mixed/v1{api.path}").body

    with server_with_policies(
        tmp_path_factory.mktemp("calls"), running_upstream, {"mixed": POLICY}
    ) as server:
        yield send


@pytest.fixture(scope="module")
def through_middleware():
    async def model(request):
        reply = said(request.url.path, await request.json(), INVENTED)
        if isinstance(reply, dict):
            return JSONResponse(reply)
        return Response(b"".join(reply), media_type="text/event-stream")

    app = Starlette(routes=[Route("/{path:path}", model, methods=["POST"])])
    with asgi_server(GuardMiddleware(app, Policy(**POLICY))) as server:
        yield lambda api, request: server.send(request, f"/v1{api.path}").body


class LoggingObject:
    """LiteLLM's record of a call, which the guardrail uses only as a key."""


@pytest.fixture(scope="module")
def through_guardrail():
    from guard.guardrail import Guardrail  # It imports litellm, which is slow.

    hooks = Guardrail(Policy(**POLICY), guardrail_name="guard", default_on=True)

    async def send(api, request):
        data = {**request, "litellm_logging_obj": LoggingObject()}
        data = await hooks.async_pre_call_hook(None, None, data, CALL_TYPES[api])
        reply = said(api.path, request, INVENTED)
        if isinstance(reply, dict):
            return json.dumps(await hooks.async_post_call_success_hook(data, None, reply)).encode()

        async def events():
            for event in reply:
                yield event

        chunks = hooks.async_post_call_streaming_iterator_hook(None, events(), data)
        return b"".join([chunk async for chunk in chunks])

    return lambda api, request: asyncio.run(send(api, request))


@pytest.mark.parametrize("stream", [False, True], ids=["plain", "streamed"])
@pytest.mark.parametrize("api", CALL_TYPES)
@pytest.mark.parametrize("host", ["proxy", "middleware", "guardrail"])
def test_only_the_named_call_is_enforced(request, host, api, stream):
    send = request.getfixturevalue(f"through_{host}")
    for call, outcome, sku in (("Lamp", "changed", None), ("Ticket", "flagged", INVENTED["sku"])):
        body = json.dumps(api.request(schema={**SCHEMA, "title": "p"}, stream=stream))
        got = Got(200, {}, send(api, json.loads(body.replace('"p"', f'"{call}"'))))
        assert (got.report.call, got.report.outcome) == (call, outcome)
        assert json.loads(got.text(api)) == {**INVENTED, "sku": sku}
