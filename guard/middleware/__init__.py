"""guard inside an ASGI app that speaks OpenAI's or Anthropic's API."""

import os
import re
from urllib.parse import quote

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from guard.checkers import background
from guard.checkers.supervisor import supervisor_of
from guard.config.policies import load_policy
from guard.exchange import Route, dialect_for
from guard.middleware.app_upstream import AppUpstream
from guard.policy import Policy
from guard.proxy.endpoint import Endpoint

__all__ = ["GuardMiddleware"]

_FORM = re.compile(rb"--|[\w.%-]{1,200}=")  # How a multipart or a URL-encoded body starts.


class GuardMiddleware:
    """Guards the app's model endpoints. `policy` is a `Policy`, a path or a built-in name."""

    def __init__(self, app: ASGIApp, policy: Policy | str | os.PathLike[str] | None = None) -> None:
        self.app = app
        self._policy = load_policy(policy)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" and self._policy.checker:
            background.submit(supervisor_of(self._policy.checker).examine())
        if scope["type"] != "http" or scope["method"] != "POST" or dialect_for(scope["path"]) is None:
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


def _starting_with(first: Message, receive: Receive) -> Receive:
    unread = [first]

    async def replaying() -> Message:
        return unread.pop() if unread else await receive()

    return replaying
