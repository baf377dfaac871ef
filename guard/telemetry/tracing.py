"""OpenTelemetry spans. This module needs the extra `otel`, and is imported only when tracing is on."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from opentelemetry import propagate, trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import Span, SpanKind, StatusCode

from guard.telemetry.visit import Visit

_FLUSH_SECONDS = 3

_Headers = Sequence[tuple[str, str]]


class Tracing:
    """The provider is not the global one, so that no other library exports a prompt through it."""

    def __init__(self) -> None:
        resource = Resource.create({"service.name": "guard"}).merge(OTELResourceDetector().detect())
        self._provider = TracerProvider(resource=resource, shutdown_on_exit=False)
        self._provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
        self._tracer = self._provider.get_tracer("guard")

    @contextmanager
    def serving(self, visit: Visit, method: str, headers: Sequence[tuple[bytes, bytes]]) -> Iterator[None]:
        carrier: dict[str, list[str]] = {}
        for name, value in headers:
            carrier.setdefault(name.decode("latin-1"), []).append(value.decode("latin-1"))
        span = self._tracer.start_span("guard", propagate.extract(carrier), SpanKind.SERVER)
        visit.trace_id = trace.format_trace_id(span.get_span_context().trace_id)
        # An exception's text may quote the document.
        with trace.use_span(span, end_on_exit=True, record_exception=False, set_status_on_exception=False):
            try:
                yield
            finally:
                facts = {
                    "http.request.method": method,
                    "guard.route": visit.route,
                    "guard.report.id": visit.report_id,
                    "guard.outcome": visit.outcome,
                    "guard.failure": visit.failure,
                }
                span.set_attributes({key: value for key, value in facts.items() if value is not None})
                is_ours = visit.failure not in (None, "reask_failed") and (visit.status or 0) // 100 != 4
                _describe(span, visit.status, visit.failure if is_ours else None, lowest_error=500)

    def start_call(self, method: str, headers: _Headers) -> tuple[Span, _Headers]:
        """A span for a call to the upstream, and the headers that make it the upstream's parent."""
        span = self._tracer.start_span(
            "upstream", kind=SpanKind.CLIENT, attributes={"http.request.method": method}
        )
        carrier: dict[str, str] = {}
        propagate.inject(carrier, trace.set_span_in_context(span))
        return span, [*(entry for entry in headers if entry[0] not in carrier), *carrier.items()]

    def end_call(self, span: Span, status: int | None, failure: str | None) -> None:
        _describe(span, status, failure, lowest_error=400)
        span.end()

    def close(self) -> None:
        """Sends the last spans, but does not wait long for a collector that is down."""
        closing = threading.Thread(target=self._provider.shutdown, daemon=True)
        closing.start()
        closing.join(_FLUSH_SECONDS)


def _describe(span: Span, status: int | None, failure: str | None, lowest_error: int) -> None:
    if status:
        span.set_attribute("http.response.status_code", status)
    if failure or (status and status >= lowest_error):
        span.set_attribute("error.type", failure or str(status))
        span.set_status(StatusCode.ERROR)
