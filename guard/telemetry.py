"""Logs, as JSON lines on stderr. They hold ids, codes and counts: never a key or a document's text."""

import sys
import traceback
from collections import Counter
from pathlib import Path

import structlog

from guard.report import Report

_log = structlog.get_logger("guard")


def configure_logging() -> None:
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.JSONRenderer(),
        ],
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )


def log_serving(url: str, routes: list[str]) -> None:
    _log.info("serving", url=url, routes=routes)


def log_report(report: Report) -> None:
    _log.info(
        "checked",
        id=report.id,
        route=report.route,
        outcome=report.outcome,
        verdicts=dict(Counter(field.verdict for field in report.fields)),
        warnings=[warning.code for warning in report.warnings],
    )


def log_failure(code: str, route: str | None) -> None:
    _log.warning("failed", code=code, route=route)


def log_checker(model: str, state: str, cause: str) -> None:
    if structlog.is_configured():  # Otherwise it would write to the standard output of a library's user.
        (_log.info if state == "ok" else _log.warning)("checker", model=model, state=state, cause=cause)


def log_checker_fault(error: Exception) -> None:
    if structlog.is_configured():
        log_fault(error, None, None)


def log_fault(error: Exception, report_id: str | None, route: str | None) -> None:
    """Logs where guard's own code raised. The error's text is left out, as it may quote the document."""
    frames = traceback.extract_tb(error.__traceback__)[-8:]
    stack = [f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames]
    _log.error("check_failed", id=report_id, route=route, error=type(error).__name__, stack=stack)
