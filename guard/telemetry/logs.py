"""JSON lines on stderr, written by a thread so that a stalled reader of the log stalls no request."""

import atexit
import json
import logging
import os
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO, cast

import structlog
from structlog.typing import EventDict

from guard.telemetry.visit import current_visit

_MOST_LINES_WAITING = 10_000
_FLUSH_SECONDS = 2
_FRAMES_SHOWN = 8

_queue: SimpleQueue[bytes | threading.Event] = SimpleQueue()
_writer: "_Writer | None" = None


class _Writer:
    def __init__(self, on_drop: Callable[[], None]) -> None:
        self._on_drop = on_drop
        # Without a stderr at start-up, descriptor 2 may by now be a client's socket.
        self._descriptor = sys.__stderr__.fileno() if sys.__stderr__ else os.open(os.devnull, os.O_WRONLY)
        threading.Thread(target=self._drain, name="guard-log", daemon=True).start()

    def write(self, line: bytes) -> None:
        if _queue.qsize() < _MOST_LINES_WAITING:
            _queue.put(line)
        else:
            self._on_drop()

    def flush(self) -> None:
        """structlog calls this after each line, and must not wait."""

    def _drain(self) -> None:
        while True:
            item = _queue.get()
            if isinstance(item, threading.Event):
                item.set()
                continue
            try:
                while item:  # A write for each line, so that the lines of several workers do not mix.
                    item = item[os.write(self._descriptor, item) :]
            except OSError:
                self._on_drop()


class _LibraryHandler(logging.Handler):
    """What other libraries log. Their messages are left out unless known not to quote requests or keys."""

    def emit(self, record: logging.LogRecord) -> None:
        facts: dict[str, Any] = {"logger": record.name, "at": f"{record.filename}:{record.lineno}"}
        if record.name.startswith("uvicorn"):
            facts["message"] = record.getMessage().strip()
        elif record.name.startswith("opentelemetry"):
            facts["message"] = str(record.msg)  # Not its arguments, which can be the collector's key.
        if record.exc_info and record.exc_info[1]:
            facts |= place_of(record.exc_info[1])
        visit = current_visit.get()
        log = structlog.get_logger("guard")
        write = log.error if record.levelno >= logging.ERROR else log.warning
        write("library", id=visit and visit.report_id, **facts)


def configure(on_drop: Callable[[], None]) -> None:
    global _writer
    if _writer is not None:
        return
    _writer = _Writer(on_drop)
    structlog.configure(
        processors=[
            _add_trace_id,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.JSONRenderer(_serialize),
        ],
        logger_factory=structlog.BytesLoggerFactory(cast(BinaryIO, _writer)),
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(handlers=[_LibraryHandler(logging.WARNING)], force=True)
    logging.captureWarnings(True)
    atexit.register(flush)


def flush() -> None:
    """Waits a short while for the lines that are queued."""
    if _writer is not None:
        written = threading.Event()
        _queue.put(written)
        written.wait(_FLUSH_SECONDS)


def place_of(error: BaseException) -> dict[str, Any]:
    """The error's text is left out, as it may quote the document."""
    # An error from a worker process brings its places as `frames`.
    frames = (getattr(error, "frames", None) or traceback.extract_tb(error.__traceback__))[-_FRAMES_SHOWN:]
    stack = [f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames]
    # Not under `stack`, which structlog's own renderers take for one string.
    return {"error": type(error).__name__, "frames": stack}


def _serialize(line: EventDict, **_: Any) -> bytes:
    return json.dumps(line, default=str).encode()


def _add_trace_id(_logger: Any, _level: str, line: EventDict) -> EventDict:
    if (visit := current_visit.get()) and visit.trace_id:
        line["trace_id"] = visit.trace_id
    return line
