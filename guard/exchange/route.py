"""Where a request goes, and under which policy."""

from collections.abc import Callable
from dataclasses import dataclass, field

from guard.exchange.record import Record
from guard.limits import Limits
from guard.policy import Policy
from guard.upstream import Upstream


@dataclass(frozen=True, slots=True)
class Route:
    upstream: Upstream
    policy: Policy = field(default_factory=Policy)
    name: str | None = None
    limits: Limits = field(default_factory=Limits)
    model: str | None = None  # Set if the upstream calls this model, whichever a request names.
    on_report: Callable[[Record], None] | None = None  # Runs on the event loop, before the client has it.
