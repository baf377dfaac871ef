"""The most recent reports of one process."""

import hashlib
import hmac
import secrets
from collections import deque
from typing import NamedTuple

from guard.dialects.document import encode
from guard.store import Record


class _Entry(NamedTuple):
    keys: frozenset[bytes]
    json: bytes


class MemoryStore:
    def __init__(self, max_reports: int = 10_000, max_bytes: int = 32 << 20) -> None:
        self._max_reports = max_reports
        self._max_bytes = max_bytes
        self._secret = secrets.token_bytes(32)
        self._entries: deque[_Entry] = deque()
        self._by_key: dict[bytes, _Entry] = {}
        self._bytes = 0

    def add(self, record: Record) -> None:
        json = encode(record.report_json)
        if len(json) > self._max_bytes:
            return
        ids = filter(None, (record.report.id, record.reply_id))
        entry = _Entry(frozenset(self._key(each, record.owner) for each in ids), json)
        self._entries.append(entry)
        self._by_key.update(dict.fromkeys(entry.keys, entry))
        self._bytes += len(json)
        while len(self._entries) > self._max_reports or self._bytes > self._max_bytes:
            self._drop_oldest()

    async def find(self, any_id: str, owner: bytes) -> bytes | None:
        entry = self._by_key.get(self._key(any_id, owner))
        return None if entry is None else entry.json

    def _key(self, any_id: str, owner: bytes) -> bytes:
        """Under a secret, so a look-up's time says nothing of the owner or of whether the id exists.

        Owners whose replies share an id, as some servers' do, each keep their own report.
        """
        return hmac.digest(self._secret, owner + encode(any_id), hashlib.sha256)

    def _drop_oldest(self) -> None:
        entry = self._entries.popleft()
        self._bytes -= len(entry.json)
        for key in entry.keys:
            if self._by_key.get(key) is entry:
                del self._by_key[key]
