"""Carries one ASGI request to its route's exchange, and the reply back."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from urllib.parse import quote, unquote

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from guard import telemetry
from guard.config.proxy import NO_UPSTREAM
from guard.dialects import Failure
from guard.exchange import Route, dialect_for, error_reply, exchange
from guard.exchange.bodies import RequestError, too_large
from guard.proxy.access import Access
from guard.upstream import Headers, Reply, Request, UpstreamError, header, without

_ROUTED_PATH = re.compile(r"(?:/(?!v1(?:/|$))([^/]+))?/v1(/.*)?")
_STEP_UP = re.compile(r"[/\\]\.\.?[\x00- ]*(?:[/\\;?#]|$)")
_URL_MARKS = "/%:@!$&'()*+,;=?[]"
_NO_WEBSOCKET = "guard does not carry WebSockets, as it could not check them. Use the API over HTTP."


class Endpoint:
    def __init__(self, routes: Sequence[Route], access: Mapping[str | None, Access] | None = None) -> None:
        self._routes = {route.name: route for route in routes}
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            route, path = self._resolve(scope)
        except RequestError as error:
            await _refuse(error, None, scope, send)
            return
        if self._access is None:
            await self._carry(route, path, scope, receive, send)
        else:
            await self._access[route.name].run(partial(self._carry, route, path), scope, receive, send)

    async def _carry(self, route: Route, path: str, scope: Scope, receive: Receive, send: Send) -> None:
        headers = headers_of(scope)
        try:
            if self._access is not None:
                self._access[route.name].admit(scope, headers)
            if header(headers, "upgrade").lower() == "websocket":
                raise RequestError(_NO_WEBSOCKET, "websocket_not_supported")
            request = await _read_request(scope, headers, receive, path, route.limits.body_bytes)
        except RequestError as error:
            await _refuse(error, route.name, scope, send)
            return
        except ClientDisconnect:
            return
        await _answer(route, request, receive, send)

    def _resolve(self, scope: Scope) -> tuple[Route, str]:
        if not self._routes:
            raise RequestError(f"{NO_UPSTREAM} The playground is at /guard/.", "unknown_route", 404)
        match = _ROUTED_PATH.fullmatch(quote(scope.get("raw_path") or scope["path"], _URL_MARKS))
        if match is None or match[1] not in self._routes:
            message = "No route has this path. A base URL ends in /v1, or in /<route>/v1 for a named route."
            raise RequestError(message, "unknown_route", 404)
        path = match[2] or ""
        # Decoded twice, as a gateway in front of the upstream may decode it once more.
        if _STEP_UP.search(unquote(unquote(path))):
            raise RequestError("A path cannot have '.' or '..' as a step.", "invalid_path")
        return self._routes[match[1]], path


def headers_of(scope: Scope) -> Headers:
    return [(name.decode("latin-1"), value.decode("utf-8", "replace")) for name, value in scope["headers"]]


async def _refuse(error: RequestError, route: str | None, scope: Scope, send: Send) -> None:
    telemetry.log_failure(error.code, route)
    failure = Failure(error.status, error.code, str(error))
    is_anthropic = header(headers_of(scope), "anthropic-version")
    dialect = dialect_for("/messages" if is_anthropic else scope["path"].partition("/v1")[2])
    reply = error_reply(failure, dialect) if dialect else error_reply(failure)
    challenge = [("www-authenticate", "Bearer")] if error.status == 401 else []
    await _send_reply(Reply(reply.status, reply.body, [*reply.headers, *challenge]), send, route)


async def _read_request(scope: Scope, headers: Headers, receive: Receive, path: str, limit: int) -> Request:
    if int(header(headers, "content-length") or 0) > limit:
        raise too_large(limit)
    chunks, size, has_more = [], 0, True
    while has_more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        chunks.append(message.get("body", b""))
        size += len(chunks[-1])
        if size > limit:
            raise too_large(limit)
        has_more = message.get("more_body", False)
    return Request(path, b"".join(chunks), headers, scope["method"], quote(scope["query_string"], _URL_MARKS))


async def _answer(route: Route, request: Request, receive: Receive, send: Send) -> None:
    """Stops when the client leaves."""
    stay = asyncio.timeout(None)

    async def watch() -> None:
        with suppress(Exception):
            await receive()  # After the body, only a disconnect can come.
        with suppress(RuntimeError):  # The reply is over, and a host's `receive` swallowed the cancellation.
            stay.reschedule(0)

    try:
        async with stay:
            watching = asyncio.create_task(watch())
            try:
                await _send_reply(await exchange(route, request), send, route.name)
            finally:
                watching.cancel()
    except TimeoutError:
        if not stay.expired():
            raise


async def _send_reply(reply: Reply, send: Send, route: str | None) -> None:
    own = without(reply.headers, "date", "content-length")  # The server adds its own date.
    headers = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in own]
    start = {"type": "http.response.start", "status": reply.status, "headers": headers}
    if isinstance(reply.body, bytes):
        if reply.status not in (204, 304):
            headers.append((b"content-length", b"%d" % len(reply.body)))
        await send(start)
        await send({"type": "http.response.body", "body": reply.body})
        return
    try:
        await send(start)
        async for chunk in reply.body:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
    except UpstreamError as error:
        # Left unfinished, the response is broken off, so the client cannot take a part for the whole.
        telemetry.log_failure(error.code, route)
        return
    finally:
        await reply.body.aclose()
    await send({"type": "http.response.body"})
