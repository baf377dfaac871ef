"""An ASGI app in the place of the upstream, for the length of one request."""

import asyncio
import zlib
from collections.abc import AsyncIterator
from typing import Self

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Scope

from guard.upstream import Reply, Request, UpstreamError, header, without

_INFLATED_AT_ONCE_BYTES = 1 << 16
_REPLACED = (b"content-length", b"transfer-encoding", b"accept-encoding")


class AppUpstream:
    """On leaving, it waits for the app's background work, and raises what the app raised."""

    def __init__(self, app: ASGIApp, scope: Scope) -> None:
        self._app = app
        self._scope = scope
        self._calls: list[_Call] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: type[BaseException] | None, *_: object) -> None:
        for call in self._calls:
            await call.aclose()
            if kind is asyncio.CancelledError:
                call.running.cancel()
        results = await asyncio.gather(*(call.running for call in self._calls), return_exceptions=True)
        if self._calls:  # Outer middleware reads what the router adds, such as the matched route.
            inner = self._calls[0].scope
            self._scope.update({key: inner[key] for key in inner.keys() - {"headers", "extensions"}})
        error = next((result for result in results if isinstance(result, Exception)), None)
        if error is not None and kind is None:
            raise error

    async def send(self, request: Request) -> Reply:
        call = _Call(self._app, self._scope_for(request), request.body)
        self._calls.append(call)
        try:
            start = await call.next_message()
        except asyncio.CancelledError:
            await call.aclose()
            raise
        if start is None:
            await call.running  # The host's own error handling answers for what the app raised.
            raise UpstreamError("The app returned without a reply.", "upstream_disconnected")
        headers = [(n.decode("latin-1").lower(), v.decode("latin-1")) for n, v in start.get("headers", ())]
        call.encoding = header(headers, "content-encoding").strip().lower() or "identity"
        if call.encoding not in ("identity", "gzip", "deflate"):
            message = f"guard cannot read a reply with Content-Encoding {call.encoding!r}."
            raise UpstreamError(f"{message} Compress outside GuardMiddleware.", "unsupported_encoding")
        return Reply(start["status"], call, without(headers, "content-encoding", "transfer-encoding"))

    def _scope_for(self, request: Request) -> Scope:
        kept = {name.encode("latin-1") for name, _ in request.headers}.difference(_REPLACED)
        headers = [(name, value) for name, value in self._scope["headers"] if name in kept]
        headers += (b"content-length", b"%d" % len(request.body)), (b"accept-encoding", b"identity")
        # These extensions are other ways to send a reply, which would go round the check.
        offered = self._scope.get("extensions") or {}
        extensions = {name: each for name, each in offered.items() if not name.startswith("http.response.")}
        return {**self._scope, "headers": headers, "extensions": extensions}


class _Call:
    """One run of the app, with this object as its server, and the body of its reply."""

    def __init__(self, app: ASGIApp, scope: Scope, body: bytes) -> None:
        self.scope = scope
        self.encoding = "identity"
        self._unread: bytes | None = body
        self._sent: asyncio.Queue[Message | None] = asyncio.Queue()
        self._has_room = asyncio.Event()
        self._is_closed = asyncio.Event()
        self.running = asyncio.create_task(self._run(app))

    async def next_message(self) -> Message | None:
        """None once the app has returned or raised."""
        self._has_room.set()
        return await self._sent.get()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
        while (message := await self.next_message()) is not None:
            chunk = bytes(message.get("body", b""))
            if self.encoding == "identity":
                yield chunk
            else:
                while piece := _inflate(inflater, chunk):
                    yield piece
                    chunk = inflater.unconsumed_tail
            if not message.get("more_body"):
                return
        raise UpstreamError("The app broke off its reply.", "upstream_disconnected")

    async def aclose(self) -> None:
        self._is_closed.set()
        self._has_room.set()

    async def _run(self, app: ASGIApp) -> None:
        try:
            await app(self.scope, self._receive, self._send)
        except (_Closed, ClientDisconnect):
            pass
        finally:
            self._sent.put_nowait(None)

    async def _receive(self) -> Message:
        if self._unread is not None:
            body, self._unread = self._unread, None
            return {"type": "http.request", "body": body, "more_body": False}
        await self._is_closed.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message: Message) -> None:
        await self._has_room.wait()  # A slow client slows the app, as it would without guard.
        if self._is_closed.is_set():
            if message.get("more_body"):
                raise _Closed
            return
        self._has_room.clear()
        self._sent.put_nowait(message)


class _Closed(OSError):
    """What ASGI has a server raise when the app sends to a client that has left."""


def _inflate(inflater: "zlib._Decompress", chunk: bytes) -> bytes:
    try:
        return inflater.decompress(chunk, _INFLATED_AT_ONCE_BYTES)
    except zlib.error as error:
        raise UpstreamError("The app's compressed reply is not valid.", "invalid_encoding") from error
