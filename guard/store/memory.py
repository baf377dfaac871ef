"""The most recent reports of one process."""

import hashlib
import math
import secrets
import threading
import time
from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from guard.dialects.document import encode
from guard.store import AnswerTexts, Record

if TYPE_CHECKING:
    from guard.store.database import Database

_COPIED_AT_ONCE = 500


class _Entry(NamedTuple):
    keys: frozenset[bytes]
    json: bytes
    reply_id: str | None
    answers: Sequence[AnswerTexts]
    created: float
    size: int
    serial: int


class MemoryStore:
    failure = None

    def __init__(
        self, max_reports: int = 10_000, max_bytes: int = 32 << 20, max_seconds: float = math.inf
    ) -> None:
        self._max_reports = max_reports
        self._max_bytes = max_bytes
        self._max_seconds = max_seconds
        self._secret = secrets.token_bytes(32)
        self._entries: deque[_Entry] = deque()
        self._by_key: dict[bytes, _Entry] = {}
        self._bytes = self._added = self._copied = 0
        self._copy: Database | None = None
        self._copying = threading.Lock()

    def add(self, record: Record) -> None:
        json = encode(record.report_json)
        size = record.size - len(record.report_json) + len(json)
        if size > self._max_bytes:
            return
        keys = frozenset(
            self._key(each, record.owner) for each in (record.report.id, record.reply_id) if each
        )
        self._added += 1
        entry = _Entry(keys, json, record.reply_id, record.answers, record.created, size, self._added)
        self._entries.append(entry)
        self._by_key.update(dict.fromkeys(keys, entry))
        self._bytes += size
        while len(self._entries) > self._max_reports or self._bytes > self._max_bytes:
            self._drop_oldest()

    async def find(self, any_id: str, owner: bytes) -> bytes | None:
        entry = self._by_key.get(self._key(any_id, owner))
        return entry.json if entry and time.time() - entry.created < self._max_seconds else None

    def database(self) -> "Database":
        """The same reports in a SQLite database in memory, brought up to date. Blocks.

        It is made on demand, so a server whose page nobody opens pays neither its import nor its writes.
        """
        from guard.store.database import Database
        from guard.store.rows import rows_of
        from guard.store.writes import prune, write

        with self._copying:
            self._copy = self._copy or Database(None)
            entries = self._entries.copy()
            new = [each for each in entries if each.serial > self._copied]
            for start in range(0, len(new), _COPIED_AT_ONCE):
                batch = new[start : start + _COPIED_AT_ONCE]
                rows = [rows_of(e.json.decode(), e.answers, e.created, reply_id=e.reply_id) for e in batch]
                write(self._copy, rows)
                self._copied = batch[-1].serial
            while new and prune(self._copy, entries[0].created, time.time()):
                pass
            return self._copy

    def close(self) -> None:
        if self._copy:
            self._copy.close()

    def _key(self, any_id: str, owner: bytes) -> bytes:
        """Under a secret, so a look-up's time says nothing of the owner or of whether the id exists.

        Owners whose replies share an id, as some servers' do, each keep their own report.
        """
        return hashlib.blake2s(owner + encode(any_id), key=self._secret).digest()

    def _drop_oldest(self) -> None:
        entry = self._entries.popleft()
        self._bytes -= entry.size
        for key in entry.keys:
            if self._by_key.get(key) is entry:
                del self._by_key[key]
