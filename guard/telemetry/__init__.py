"""Logs and metrics. They hold ids, codes and counts: never a key or a document's text.

Each `log_*` function also counts what it logs, once the server has called `start_counting`. A host that
embeds guard gets the logs through its own structlog, and no metrics.
"""

from collections import Counter
from typing import TYPE_CHECKING, Any, Literal

import structlog

from guard.report import Report
from guard.telemetry import logs
from guard.telemetry.visit import Visit, current_visit

if TYPE_CHECKING:
    from guard.telemetry.meters import Meters

_log = structlog.get_logger("guard")
_meters: "Meters | None" = None


def configure_logging() -> None:
    """JSON lines on stderr, for guard and for the libraries in its process."""
    logs.configure(on_drop=lambda: count_dropped("log_line"))


def start_counting() -> "Meters":
    global _meters
    if _meters is None:
        # Imported late, as prometheus_client decides on import whether its values are shared by processes.
        from guard.telemetry.meters import Meters

        _meters = Meters()
    return _meters


def count_dropped(what: Literal["log_line", "report"], count: int = 1) -> None:
    """For whatever guard gives up on writing, so that no reply has to wait for it."""
    if _meters:
        _meters.dropped.labels(what).inc(count)


def log_event(event: str, level: Literal["info", "warning", "error"] = "info", **facts: Any) -> None:
    """An event in the life of the server, such as a reload. Its name becomes a label, so it is a constant."""
    getattr(_log, level)(event, **facts)
    if _meters:
        _meters.events.labels(event).inc()


def log_serving(url: str, routes: list[str], token: str | None) -> None:
    """The one line with a secret: on loopback, the token in the page's link opens the stored traffic."""
    _log.info("serving", url=url, routes=routes, page=f"{url}/guard/" + (f"#token={token}" if token else ""))


def log_report(report: Report) -> None:
    """Within a visit this waits for `end_visit`, so that the client need not wait for it."""
    if visit := current_visit.get():
        visit.route, visit.checked_id, visit.outcome = report.route, report.id, report.outcome
        visit.unlogged += (report,)
    else:
        _log_report(report)


def end_visit(visit: Visit, added_seconds: float) -> None:
    start_counting().count_visit(visit, added_seconds)
    reports, visit.unlogged = visit.unlogged, ()
    for report in reports:
        _log_report(report)


def _log_report(report: Report) -> None:
    _log.info(
        "checked",
        id=report.id,
        route=report.route,
        outcome=report.outcome,
        call=report.call,
        task=report.task,
        verdicts=dict(Counter(field.verdict for field in report.fields)),
        warnings=[warning.code for warning in report.warnings],
    )
    if _meters:
        _meters.count_report(report)


def log_failure(code: str, route: str | None) -> None:
    if visit := current_visit.get():
        visit.route, visit.failure = route or visit.route, code
    _log.warning("failed", id=visit and visit.report_id, code=code, route=route)
    if _meters:
        _meters.count_failure(route, code)


def log_checker(model: str, state: str, cause: str) -> None:
    if structlog.is_configured():  # Otherwise it would write to the standard output of a library's user.
        (_log.info if state == "ok" else _log.warning)("checker", model=model, state=state, cause=cause)


def log_checker_fault(error: Exception) -> None:
    if structlog.is_configured():
        log_fault(error, None, None)


def log_fault(error: Exception, report_id: str | None, route: str | None) -> None:
    """Logs where guard's own code raised."""
    _log.error("check_failed", id=report_id, route=route, **logs.place_of(error))
    if _meters:
        _meters.count_fault(route)
