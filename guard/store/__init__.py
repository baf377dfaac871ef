"""Keeps reports: for a look-up by id, and for the page that shows and reviews traffic."""

import hashlib
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from guard.errors import GuardError
from guard.report import OutputReport, Report

if TYPE_CHECKING:
    from guard.store.database import Database


class StoreError(GuardError):
    """The database cannot be reached, or refused. The message quotes neither a password nor a document."""


class RefusedRowError(StoreError):
    """The database works, but will never take this row."""


class AnswerTexts(NamedTuple):
    place: OutputReport
    original: str
    guarded: str  # The client did not get it if the outcome is `rejected`.


@dataclass(frozen=True, slots=True)
class Record:
    report: Report
    report_json: str
    owner: bytes  # From `owner_of`.
    reply_id: str | None = None  # The upstream's id for the reply.
    answers: Sequence[AnswerTexts] = ()
    source: Callable[[], str | None] | None = None  # Gives JSON. It is slow, so only a writer calls it.
    source_size: int = 0  # About how much memory `source` holds on to.
    created: float = field(default_factory=time.time)

    @property
    def size(self) -> int:
        """Without the source."""
        return len(self.report_json) + sum(len(each.original) + len(each.guarded) for each in self.answers)


class Store(Protocol):
    @property
    def failure(self) -> str | None:
        """Why reports are not being written, if they are not."""

    def add(self, record: Record) -> None:
        """Returns at once and never raises, as a request is waiting. A slow store queues the record."""

    async def find(self, any_id: str, owner: bytes) -> bytes | None:
        """The JSON of this owner's latest report with this id of guard's or of the upstream's."""

    def database(self) -> "Database":
        """For `history` and `reviews`. May block."""

    def close(self) -> None:
        """Writes what is queued. Blocks."""


def owner_of(api_keys: Iterable[str]) -> bytes:
    return hashlib.sha256(
        "\n".join(sorted(set(api_keys) - {""})).encode("utf-8", "backslashreplace")
    ).digest()
