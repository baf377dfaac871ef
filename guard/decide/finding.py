"""What a check concludes about one field."""

import json
from dataclasses import dataclass
from typing import Any

from guard.report import Evidence, State, Verdict

_SHOWN_LENGTH = 60
_quoted = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    reason: str
    state: State
    by: str
    message: str
    evidence: tuple[Evidence, ...] = ()
    candidate: Evidence | None = None
    confidence: float | None = None  # That the source supports the value.


def unchecked(reason: str, by: str, message: str) -> Finding:
    return Finding("unchecked", reason, "unknown", by, message)


def show(value: Any) -> str:
    """A value as a message quotes it."""
    if isinstance(value, str):
        text = " ".join(value.split())
        return _quoted(text[:_SHOWN_LENGTH] + "…" * (len(text) > _SHOWN_LENGTH))
    if value is None or isinstance(value, bool | list | dict):
        return json.dumps(value)
    if isinstance(value, int) and value.bit_length() > 3 * _SHOWN_LENGTH:
        return "The number"
    return str(value)[:_SHOWN_LENGTH]
