"""guard inside an ASGI app that speaks OpenAI's or Anthropic's API."""

import os
import re
from urllib.parse import quote

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from guard import telemetry
from guard.checkers import background
from guard.checkers.supervisor import supervisor_of
from guard.config.policies import load_policy
from guard.dialects import Failure
from guard.exchange import Route, dialect_for
from guard.exchange.endpoints import CHAT, unread_endpoint_of_app
from guard.middleware.app_upstream import AppUpstream
from guard.policy import Policy
from guard.proxy.endpoint import Endpoint

__all__ = ["GuardMiddleware"]

_FORM = re.compile(rb"--|[\w.%-]{1,200}=")  # How a multipart or a URL-encoded body starts.
_SKIPPED = (b"x-guard-outcome", b"skipped")
_NO_WEBSOCKET = Failure(422, "guard_rejected", "guard cannot check a WebSocket. Use the API over HTTP.")


class GuardMiddleware:
    """Guards the app's model endpoints. `policy` is a `Policy`, a path or a built-in name."""

    def __init__(self, app: ASGIApp, policy: Policy | str | os.PathLike[str] | None = None) -> None:
        self.app = app
        self._policy = load_policy(policy)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" and self._policy.checker and not self._policy.checker.via:
            background.submit(supervisor_of(self._policy.checker).examine())
        if scope["type"] == "websocket" and unread_endpoint_of_app("WEBSOCKET", scope["path"]):
            await self._websocket(scope, receive, send)
            return
        if scope["type"] != "http" or not _gives_model_output(scope["method"], scope["path"]):
            await self.app(scope, receive, send)
            return
        first = await receive()
        receive = _starting_with(first, receive)
        if _FORM.match(first.get("body", b"")):  # The app's own /surveys/7/responses, say.
            await self.app(scope, receive, send)
            return
        # The proxy's endpoint sees the path below its default route. The app sees the path as it came.
        routed = {**scope, "raw_path": quote(f"/v1{scope['path']}").encode()}
        async with AppUpstream(self.app, scope) as upstream:
            await Endpoint([Route(upstream, self._policy)])(routed, receive, send)

    async def _websocket(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def marking(message: Message) -> None:
            if message["type"] == "websocket.accept":
                message = {**message, "headers": [*(message.get("headers") or ()), _SKIPPED]}
            await send(message)

        telemetry.log_failure("endpoint_not_checked", None)
        if self._policy.on_failure == "continue":
            await self.app(scope, receive, marking)
        elif "websocket.http.response" in (scope.get("extensions") or {}):
            refusal = Response(
                CHAT.error_body(_NO_WEBSOCKET), _NO_WEBSOCKET.status, media_type="application/json"
            )
            await WebSocket(scope, receive, send).send_denial_response(refusal)
        else:
            await WebSocket(scope, receive, send).close(1008, _NO_WEBSOCKET.message)


def _gives_model_output(method: str, path: str) -> bool:
    return bool((method == "POST" and dialect_for(path)) or unread_endpoint_of_app(method, path))


def _starting_with(first: Message, receive: Receive) -> Receive:
    unread = [first]

    async def replaying() -> Message:
        return unread.pop() if unread else await receive()

    return replaying
