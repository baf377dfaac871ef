"""Source, data and policy in; guarded data and a report out. Proxy, CLI and bench all run this."""

from guard.engine.outputs import Guarded, Output, guard_outputs

__all__ = ["Guarded", "Output", "guard_outputs"]
