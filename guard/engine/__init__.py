"""Source, data and policy in; guarded data and a report out. Proxy, CLI and bench all run this."""

from guard.engine.consultation import Consultation
from guard.engine.findings import Output, policy_of
from guard.engine.outputs import (
    Collected,
    Guarded,
    ask_checker,
    collect_evidence,
    decide,
    guard_outputs,
    partial_source_rejection,
)
from guard.engine.prose import notice

__all__ = [
    "Collected",
    "Consultation",
    "Guarded",
    "Output",
    "ask_checker",
    "collect_evidence",
    "decide",
    "guard_outputs",
    "notice",
    "partial_source_rejection",
    "policy_of",
]
