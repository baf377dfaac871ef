"""uvicorn's HTTP connection, with bounds on how slowly a request may come and how large its head may be."""

import asyncio
import math
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from guard import telemetry

_HEAD_BYTES = 64 << 10
_SLOWEST_BYTES_A_SECOND = 1000


class _HeadWithBody:
    """One reply's transport. uvicorn writes the head by itself, which costs a packet and wakes the client.

    So the first write waits for the second, but no longer than the event loop's present turn.
    """

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._head: bytes | None = None
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
            self._loop.call_soon(self._flush)
        else:
            data, self._head = self._head + data, b""
            self._transport.write(data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        if self._head and not self.is_closing():
            self.write(b"")


class Connection(HttpToolsProtocol):
    """One slow timer watches the deadline, so that a request costs no timer of its own."""

    def __init__(self, *args: Any, read_seconds: float, **options: Any) -> None:
        super().__init__(*args, **options)
        self._read_seconds = read_seconds
        self._is_receiving = False
        self._is_in_head = False
        self._head_bytes = 0
        self._due = self.loop.time() + read_seconds

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)  # Until they prove to be body. Trailers count too.
        super().data_received(data)
        if self._head_bytes > _HEAD_BYTES:
            self._refuse(431, "headers_too_large")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._is_receiving = self._is_in_head = True
        self._due = self.loop.time() + self._read_seconds

    def on_headers_complete(self) -> None:
        self._is_in_head, self._head_bytes = False, 0
        self.scope["state"]["is_draining"] = self.server_state.lame_duck
        super().on_headers_complete()
        if self.scope["method"] == "POST":
            self.cycle.transport = cast(asyncio.Transport, _HeadWithBody(self.transport, self.loop))

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        if not self.cycle.response_complete:  # The rest of a refused request earns no more time.
            earned = len(body) / _SLOWEST_BYTES_A_SECOND
            self._due = min(self._due + earned, self.loop.time() + self._read_seconds)
        super().on_body(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._is_receiving, self._head_bytes = False, 0
        self._rest()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if not self._is_receiving:
            self._rest()

    def _rest(self) -> None:
        """uvicorn's own idle timer stops at any byte, even at a blank line that begins no request."""
        self._due = self.loop.time() + self.timeout_keep_alive if self.cycle.response_complete else math.inf

    def _watch(self) -> None:
        self._timer = self.loop.call_later(self._read_seconds / 4, self._watch)
        if self.flow.read_paused and self._is_receiving:  # The wait is guard's doing.
            self._due = self.loop.time() + self._read_seconds
        elif self.loop.time() > self._due:
            if self._is_receiving:
                self._refuse(408, "request_timeout")
            self.transport.close()

    def _refuse(self, status: int, code: str) -> None:
        if self.transport.is_closing():
            return
        telemetry.log_failure(code, None)
        if self.cycle is None or (
            self.cycle.response_complete if self._is_in_head else not self.cycle.response_started
        ):
            self.transport.write(STATUS_LINE[status] + b"content-length: 0\r\nconnection: close\r\n\r\n")
        self.transport.close()
