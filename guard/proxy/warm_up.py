"""Loads what the checks import lazily, so that the first request does not wait for it."""

from guard import telemetry
from guard.conversation.provenance import read_transcript
from guard.engine import Output, guard_outputs
from guard.policy import Policy
from guard.report import OutputReport
from guard.source.document import Document
from guard.source.turns import chat_turns

_SOURCE = "Twenty-three lamps left Germany on Monday, 3 March 2025, for forty euros."
_DATA = {
    "lamps": 23,
    "date": "2025-03-03",
    "country": "DE",
    "currency": "EUR",
    "code": "ZX-1",
    "name": "Ada",
    "is_shipped": True,
    "price": None,
}


def warm_up() -> None:
    policy = Policy()
    try:
        turns = chat_turns([{"role": "user", "content": _SOURCE}], [])
        transcript = read_transcript(turns, policy.source.roles, policy.source.tags)
        guard_outputs(Document(transcript), [Output(_DATA, None, False, OutputReport(choice=0))], policy)
    except Exception as error:
        telemetry.log_fault(error, None, None)
