"""What is known of the request that the running task serves."""

from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass

from guard.report import Report


@dataclass(slots=True)
class Visit:
    began: float
    waited: float = 0.0  # Seconds of waiting for the upstream or the client.
    upstream_calls: int = 0
    route: str | None = None
    status: int | None = None
    reply_headers: Sequence[tuple[bytes, bytes]] = ()
    checked_id: str | None = None
    outcome: str | None = None
    failure: str | None = None
    trace_id: str | None = None
    unlogged: tuple[Report, ...] = ()

    @property
    def report_id(self) -> str | None:
        """A stream tells its client the id before there is a report, and may fail in between."""
        told = (value.decode("latin-1") for name, value in self.reply_headers if name == b"x-guard-id")
        return self.checked_id or next(told, None)


current_visit: ContextVar[Visit | None] = ContextVar("guard_visit", default=None)
