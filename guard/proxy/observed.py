"""Wrappers round the endpoint and the upstreams, which time, count and trace each request."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace
from time import perf_counter
from typing import TYPE_CHECKING

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from guard import telemetry
from guard.config.proxy import RouteConfig
from guard.proxy.metrics import publish_state
from guard.proxy.stopping import STOPPED, answer_stopped
from guard.telemetry import logs
from guard.telemetry.visit import Visit, current_visit
from guard.upstream import Chunks, Reply, Request, Upstream, UpstreamError

if TYPE_CHECKING:
    from opentelemetry.trace import Span

    from guard.telemetry.tracing import Tracing

_tracing: "Tracing | None" = None


@asynccontextmanager
async def observing(routes: Callable[[], Sequence[RouteConfig]]) -> AsyncIterator[None]:
    """Spans a worker's life. `routes` gives the routes that are served at that moment."""
    global _tracing
    telemetry.start_counting()
    _tracing = _start_tracing()
    publishing = asyncio.create_task(publish_state(routes))
    try:
        yield
    finally:
        # Here and not at exit: uvicorn ends the process by raising the signal that stopped it.
        publishing.cancel()
        if _tracing:
            _tracing.close()
        logs.flush()


def _start_tracing() -> "Tracing | None":
    """A platform may set these variables for every program, so what guard cannot follow is only a warning."""

    def setting(*names: str) -> str:
        return next(filter(None, (os.environ.get(f"OTEL_{name}", "").strip().lower() for name in names)), "")

    exporter = setting("TRACES_EXPORTER")
    is_asked = exporter or setting("EXPORTER_OTLP_TRACES_ENDPOINT", "EXPORTER_OTLP_ENDPOINT")
    if not is_asked or exporter == "none" or setting("SDK_DISABLED") == "true":
        return None
    protocol = setting("EXPORTER_OTLP_TRACES_PROTOCOL", "EXPORTER_OTLP_PROTOCOL")
    if "otlp" not in (exporter or "otlp") or protocol not in ("", "http/protobuf"):
        cause = "guard exports only with the exporter otlp and the protocol http/protobuf."
    else:
        try:
            from guard.telemetry.tracing import Tracing

            return Tracing()
        except ImportError:
            cause = "Tracing needs, in guard's folder: pip install '.[otel]'"
        except ValueError:
            cause = "An OTEL_ variable has a value that OpenTelemetry refuses."
    telemetry.log_event("tracing_off", "warning", cause=cause)
    return None


class Observed:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        visit = Visit(perf_counter())
        current_visit.set(visit)  # Not reset, so that what uvicorn logs afterwards has the report's id.

        async def receiving() -> Message:
            message = await receive()
            if message["type"] == "http.request":  # A slow upload is not guard's delay.
                visit.began = perf_counter()
            return message

        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                visit.status, visit.reply_headers = message["status"], message.get("headers", ())
            began = perf_counter()
            try:
                await send(message)
            finally:
                visit.waited += perf_counter() - began

        with _tracing.serving(visit, scope["method"], scope["headers"]) if _tracing else nullcontext():
            try:
                await self._app(scope, receiving, sending)
            except asyncio.CancelledError:
                # Only the end of `--grace` cancels a request. A reply that has begun is left broken off.
                telemetry.log_failure(STOPPED.code, visit.route)
                if not visit.status:
                    await answer_stopped(scope, receive, sending)
            except Exception as error:
                visit.status = visit.status or 500
                telemetry.log_fault(error, visit.report_id, visit.route)
                raise
            finally:
                added = max(perf_counter() - visit.began - visit.waited, 0)
                telemetry.end_visit(visit, added)


class ObservedUpstream:
    def __init__(self, upstream: Upstream, route: str | None) -> None:
        self._upstream = upstream
        self._route = route

    async def send(self, request: Request) -> Reply:
        visit = current_visit.get()
        if visit is None:
            return await self._upstream.send(request)
        visit.route = self._route
        call = _Call(visit)
        request = call.traced(request)
        began = perf_counter()
        try:
            reply = await self._upstream.send(request)
        except BaseException as error:
            call.failure = error.code if isinstance(error, UpstreamError) else None
            call.end()
            raise
        finally:
            call.waited_since(began)
        call.status = reply.status
        if isinstance(reply.body, bytes):
            call.end()
            return reply
        return Reply(reply.status, _TimedBody(reply.body, call), reply.headers)


class _Call:
    """One call to an upstream, up to the end of its body."""

    def __init__(self, visit: Visit) -> None:
        self.status: int | None = None
        self.failure: str | None = None
        self._visit = visit
        self._span: Span | None = None
        visit.upstream_calls += 1
        self._is_reask = visit.upstream_calls > 1

    def traced(self, request: Request) -> Request:
        if _tracing is None:
            return request
        self._span, headers = _tracing.start_call(request.method, request.headers)
        return replace(request, headers=headers)

    def waited_since(self, began: float) -> None:
        if not self._is_reask:  # Without guard there would be no second call, so its time is added time.
            self._visit.waited += perf_counter() - began

    def end(self) -> None:
        if _tracing and self._span:
            _tracing.end_call(self._span, self.status, self.failure)
            self._span = None


class _TimedBody:
    def __init__(self, body: Chunks, call: _Call) -> None:
        self._body = body
        self._chunks = aiter(body)
        self._call = call

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self

    async def __anext__(self) -> bytes:
        began = perf_counter()
        try:
            return await anext(self._chunks)
        except (StopAsyncIteration, UpstreamError) as error:
            self._call.failure = error.code if isinstance(error, UpstreamError) else None
            self._call.end()
            raise
        finally:
            self._call.waited_since(began)

    async def aclose(self) -> None:
        self._call.end()
        await self._body.aclose()
