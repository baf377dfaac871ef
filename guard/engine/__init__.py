"""Source, data and policy in; guarded data and a report out. Proxy, CLI and bench all run this."""

from guard.engine.outputs import Guarded, Output, guard_outputs, partial_source_rejection
from guard.engine.prose import notice

__all__ = ["Guarded", "Output", "guard_outputs", "notice", "partial_source_rejection"]
