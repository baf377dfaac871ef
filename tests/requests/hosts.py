"""The proxy, the middleware and the guardrail behind one face, each before the same scripted provider."""

import asyncio
import json
from contextlib import contextmanager
from typing import NamedTuple

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from guard.middleware import GuardMiddleware
from tests.dialects.apis import Chat, Messages, Responses, events_in
from tests.support.server import asgi_server
from tests.support.upstream import said

HOSTS = ("proxy", "middleware", "guardrail")
_CALL_TYPES = {Chat: "acompletion", Responses: "aresponses", Messages: "anthropic_messages"}


class Trip(NamedTuple):
    sent: dict  # What the provider got.
    received: bytes

    @property
    def report(self):
        holders = [json.loads(self.received)] if self.received.startswith(b"{") else events_in(self.received)
        reports = (each.get("guard") or each.get("response", {}).get("guard") for each in holders)
        return next(filter(None, reports), None)

    def field(self, path):
        return next(each for each in self.report["fields"] if each["path"] == path)

    @property
    def warnings(self):
        return [each["code"] for each in self.report["warnings"]]


class Host:
    def trip(self, api, request, stream, content=None, calls=()):
        request = {**request, "stream": stream}
        return self.send(api, request, said(api.path, request, content, calls))


class Proxy(Host):
    def __init__(self, server, upstream):
        self._server, self._upstream = server, upstream

    def send(self, api, request, reply):
        self._upstream.stream(*reply) if isinstance(reply, list) else self._upstream.reply(reply)
        received = self._server.send(request, f"/v1{api.path}").body
        return Trip(self._upstream.seen[-1].json, received)


class InMiddleware(Host):
    @contextmanager
    def running(self):
        routes = [Route("/v1/{path:path}", self._model, methods=["POST"])]
        with asgi_server(Starlette(routes=routes, middleware=[Middleware(GuardMiddleware)])) as self._server:
            yield self

    async def _model(self, request):
        self._sent = await request.json()
        if isinstance(self._reply, dict):
            return JSONResponse(self._reply)
        return Response(b"".join(self._reply), media_type="text/event-stream")

    def send(self, api, request, reply):
        self._reply = reply
        received = self._server.send(request, f"/v1{api.path}").body
        return Trip(self._sent, received)


class _CallRecord:
    """Stands for LiteLLM's own record of a call."""


class InGuardrail(Host):
    """Calls the hooks in LiteLLM's order. tests/hosts has LiteLLM's own proxy call them."""

    def __init__(self):
        from guard.guardrail import Guardrail  # It imports litellm, which is slow.

        self._hooks = Guardrail()

    def send(self, api, request, reply):
        return asyncio.run(self._send(api, request, reply))

    async def _send(self, api, request, reply):
        data = {**request, "litellm_logging_obj": _CallRecord()}
        data = await self._hooks.async_pre_call_hook(None, None, data, _CALL_TYPES[api])
        sent = {key: value for key, value in data.items() if key != "litellm_logging_obj"}
        if isinstance(reply, dict):
            written = await self._hooks.async_post_call_success_hook(data, None, reply)
            return Trip(sent, json.dumps(written).encode())

        async def events():
            for event in reply:
                yield event

        items = self._hooks.async_post_call_streaming_iterator_hook(None, events(), data)
        return Trip(sent, b"".join([item async for item in items]))
