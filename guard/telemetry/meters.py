"""The Prometheus metrics, in a registry of guard's own.

A label is a name from the configuration, a constant of guard's or an HTTP status. The one label that a client
chooses is the name of a call, and only so many of those are taken.
"""

import collections
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, disable_created_metrics

from guard.report import CheckerReport, Report
from guard.telemetry.visit import Visit

_CLIENT_LEFT = 499  # As nginx writes it.
_MOST_CALLS = 50  # For each route, in each worker.
_SECONDS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


def route_label(route: str | None) -> str:
    return route or "(default)"


class Meters:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]  # Several workers have none.
        self.registry = CollectorRegistry()
        self.dropped = self._counter("dropped", "What guard gave up on writing.", "what")
        self.events = self._counter("events", "Events in the life of a worker, such as reloads.", "event")
        self.checker_workers = Gauge(
            "guard_checker_workers",
            "Workers in which a route's checker is in this state.",
            ("route", "model", "state"),
            registry=self.registry,
            multiprocess_mode="livesum",
        )
        added = Histogram(
            "guard_added_seconds",
            "The time of a request, less the waits for the upstream and the client.",
            ("route", "checked"),
            registry=self.registry,
            buckets=_SECONDS,
        )
        # `labels` validates and locks on every call, so the series are remembered.
        self._added = cache(added.labels)
        self._requests = cache(self._counter("requests", "Requests, by status.", "route", "status").labels)
        self._reports = cache(self._counter("reports", "Reports, by outcome.", "route", "outcome").labels)
        self._fields = cache(
            self._counter("fields", "Fields, by verdict.", "route", "verdict", "reason", "action").labels
        )
        self._calls: dict[str, set[str]] = collections.defaultdict(set)
        self._call_reports = cache(
            self._counter("call_reports", "Reports, by call.", "route", "call", "outcome").labels
        )
        self._call_fields = cache(
            self._counter("call_fields", "Fields, by call.", "route", "call", "verdict", "action").labels
        )
        self._warnings = self._counter("warnings", "Warnings in reports.", "route", "code")
        self._failures = self._counter("failures", "Refused requests and failed calls.", "route", "code")
        self._faults = self._counter("faults", "Times that guard's own code raised.", "route")
        self._checker_uses = self._counter(
            "checker_uses", "Replies that a checker judged.", "route", "model", "price"
        )
        self._checker_tokens = self._counter(
            "checker_tokens", "Tokens that a checker used on replies.", "route", "model", "direction"
        )
        self._checker_cost = self._counter(
            "checker_cost_dollars", "What a checker cost, where its price is known.", "route", "model"
        )
        self.dropped.labels("log_line")
        self.dropped.labels("report")

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"guard_{name}", meaning, labels, registry=self.registry)

    def announce(self, route: str | None) -> None:
        """Starts the rare counts at 0, as Prometheus sees no increase in a series that begins at 1."""
        self._faults.labels(route_label(route))
        for outcome in ("rejected", "skipped"):
            self._reports(route_label(route), outcome)

    def count_visit(self, visit: Visit, added_seconds: float) -> None:
        route = route_label(visit.route)
        self._requests(route, visit.status or _CLIENT_LEFT).inc()
        if visit.status and visit.upstream_calls:
            self._added(route, "true" if visit.outcome else "false").observe(added_seconds)

    def count_report(self, report: Report) -> None:
        route = route_label(report.route)
        self._reports(route, report.outcome).inc()
        call = self._call_label(route, report.call)
        self._call_reports(route, call, report.outcome).inc()
        kinds = collections.Counter((field.verdict, field.reason, field.action) for field in report.fields)
        for (verdict, reason, action), count in kinds.items():
            self._fields(route, verdict, reason, action).inc(count)
            self._call_fields(route, call, verdict, action).inc(count)
        for warning in report.warnings:
            self._warnings.labels(route, warning.code).inc()
        if report.checker:
            self._count_checker(route, report.checker)

    def _call_label(self, route: str, call: str | None) -> str:
        if call is None:
            return "(unnamed)"
        if len(known := self._calls[route]) < _MOST_CALLS:
            known.add(call)
        return call if call in known else "(other)"

    def _count_checker(self, route: str, use: CheckerReport) -> None:
        if use.fields:
            price = "cached" if use.cached else "unknown" if use.cost is None else "known"
            self._checker_uses.labels(route, use.model, price).inc()
        self._checker_tokens.labels(route, use.model, "input").inc(max(use.input_tokens, 0))
        self._checker_tokens.labels(route, use.model, "output").inc(max(use.output_tokens, 0))
        self._checker_cost.labels(route, use.model).inc(max(use.cost or 0, 0))

    def count_failure(self, route: str | None, code: str) -> None:
        self._failures.labels(route_label(route), code).inc()

    def count_fault(self, route: str | None) -> None:
        self._faults.labels(route_label(route)).inc()
