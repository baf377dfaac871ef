"""A request's own way to its upstream, for a checker with `via: upstream`.

It holds the client's key, so it travels in a context variable: never in a plan, a record or a worker's job.
"""

import asyncio
import hmac
import os
import re
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import cached_property

from guard.checkers import CheckerError
from guard.errors import ConfigError
from guard.policy import Policy
from guard.upstream import Request, Upstream

NO_LINE = (
    "`via: upstream` needs the upstream of `guard serve` or GuardMiddleware, and there is none here. "
    "Write `checker: openai/gpt-4o-mini` or another litellm model, with its own key, or `checker: local`."
)
_MOST_REPLY_BYTES = 1 << 22
# Gateways have their own headers for a key, an account or a provider.
_NAMES_THE_CLIENT = re.compile(
    "key|token|secret|credential|password|auth|cookie|organization|project|account|tenant|provider"
    "|user(?!-agent)"
)
_SALT = os.urandom(32)

current: ContextVar["Line | None"] = ContextVar("line", default=None)


class Line:
    """Made on the upstream's event loop. Lines with one `owner` lead to the same upstream."""

    def __init__(self, upstream: Upstream, request: Request, owner: object) -> None:
        self.request = replace(request, body=b"")
        self.owner = owner
        self._upstream = upstream
        self._loop = asyncio.get_running_loop()

    @cached_property
    def client(self) -> bytes:
        """The same for requests with the same credentials and endpoint. It tells nothing of the key."""
        request = self.request
        credentials = sorted(each for each in request.headers if _NAMES_THE_CLIENT.search(each[0]))
        return hmac.digest(_SALT, ascii((request.path, request.query, credentials)).encode(), "sha256")

    async def post(self, path: str, body: bytes) -> tuple[int, bytes]:
        """The reply's status and body, from any event loop. Raises UpstreamError and CheckerError."""
        request = replace(self.request, path=path, body=body)
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(self._post(request), self._loop))

    async def _post(self, request: Request) -> tuple[int, bytes]:
        reply = await self._upstream.send(request)
        if isinstance(reply.body, bytes):
            return reply.status, reply.body
        body = bytearray()
        async with aclosing(reply.body) as chunks:
            async for chunk in chunks:
                body += chunk
                if len(body) > _MOST_REPLY_BYTES:
                    raise CheckerError(f"Its reply is larger than {_MOST_REPLY_BYTES} bytes.")
        return reply.status, bytes(body)


def needing_no_line(policy: Policy) -> Policy:
    """For a caller that has no upstream. Raises ConfigError."""
    if policy.checker and policy.checker.via:
        raise ConfigError(NO_LINE)
    return policy


@contextmanager
def opened(line: Line | None) -> Iterator[None]:
    token = current.set(line)
    try:
        yield
    finally:
        current.reset(token)
