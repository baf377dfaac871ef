"""Keeps reports for a later look-up."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from guard.report import Report


@dataclass(frozen=True, slots=True)
class Record:
    report: Report
    report_json: str
    owner: bytes  # From `owner_of`.
    reply_id: str | None = None  # The upstream's id for the reply.


class Store(Protocol):
    def add(self, record: Record) -> None:
        """Returns at once and never raises, as a request is waiting. A slow store queues the record."""

    async def find(self, any_id: str, owner: bytes) -> bytes | None:
        """The JSON of this owner's latest report with this id of guard's or of the upstream's."""


def owner_of(api_keys: Iterable[str]) -> bytes:
    return hashlib.sha256(
        "\n".join(sorted(set(api_keys) - {""})).encode("utf-8", "backslashreplace")
    ).digest()
