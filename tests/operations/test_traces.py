"""OpenTelemetry spans, as a collector receives them."""

import os

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.support.checker import eventually
from tests.support.lamp import INVENTED, extraction
from tests.support.server import guard_server
from tests.support.upstream import scripted_upstream

TRACE, CALLER = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
HEADERS = {"traceparent": f"00-{TRACE}-{CALLER}-01", "authorization": "Bearer sk-client"}


def exporting_to(collector, **more):
    own = {name: value for name, value in os.environ.items() if not name.startswith("OTEL_")}
    return {**own, "OTEL_EXPORTER_OTLP_ENDPOINT": collector.url.removesuffix("/v1"), **more}


def test_spans_continue_the_callers_trace_and_are_sent_before_exit(upstream):
    with scripted_upstream() as collector:
        for _ in range(2):
            collector.reply(b"")
        with guard_server("--upstream", upstream.url, env=exporting_to(collector)) as server:
            upstream.say(INVENTED)
            report_id = server.send(extraction(stream=True), headers=HEADERS).headers["x-guard-id"]
    exports = [ExportTraceServiceRequest.FromString(each.body) for each in collector.seen]
    spans = [span for each in exports for span in each.resource_spans[0].scope_spans[0].spans]
    own, call = sorted(spans, key=lambda span: span.name)
    assert (own.name, own.trace_id.hex(), own.parent_span_id.hex()) == ("guard", TRACE, CALLER)
    assert (call.name, call.parent_span_id) == ("upstream", own.span_id)
    assert upstream.seen[0].headers["traceparent"] == f"00-{TRACE}-{call.span_id.hex()}-01"
    facts = {each.key: each.value.string_value for each in own.attributes}
    assert (facts["guard.report.id"], facts["guard.outcome"]) == (report_id, "changed")
    assert [line["trace_id"] for line in server.events("checked")] == [TRACE]
    assert [word for word in ("Harbor", "ZX-99817", "sk-client") if word in str(exports)] == []


def test_a_protocol_that_guard_lacks_is_a_warning_and_the_callers_trace_passes(upstream):
    env = exporting_to(upstream, OTEL_EXPORTER_OTLP_PROTOCOL="grpc")
    with guard_server("--upstream", upstream.url, env=env) as server:
        upstream.say(INVENTED)
        assert server.send(extraction(), headers=HEADERS).status == 200
        eventually(lambda: server.events("tracing_off"))
    assert [each.headers["traceparent"] for each in upstream.seen] == [HEADERS["traceparent"]]
