"""The thread that writes reports to a database, so that no request waits for one."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from guard import telemetry
from guard.errors import ConfigError, GuardError
from guard.store import Record, RefusedRowError, StoreError
from guard.store.database import Database
from guard.store.rows import Rows, rows_of
from guard.store.writes import prune, write

_BATCH = 200
_BATCH_BYTES = 8 << 20
_GATHERING_SECONDS = 0.05  # A transaction costs much the same for one report as for fifty.
_RETRY_SECONDS = 1
_STALLED_SECONDS = 3  # A driver waits much longer than this before it calls a lock or a silence an error.
_PRUNE_SECONDS = 300
_LOG_SECONDS = 10


class Writer:
    """Records wait in a bounded queue while the database is away. What does not fit is counted and logged."""

    def __init__(
        self,
        database: Database,
        retention_seconds: float,
        max_records: int = 10_000,
        max_bytes: int = 64 << 20,
    ) -> None:
        self._database = database
        self._retention_seconds = retention_seconds
        self._max_records = max_records
        self._max_bytes = max_bytes
        self._queue: deque[Record] = deque()  # A record stays in it until it is written.
        self._bytes = 0
        self._unlogged_drops = 0
        self._drop_cause = ""
        self._next_log = self._next_prune = 0.0
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="guard-store", daemon=True)
        self._batch: list[Record] = []  # The head of the queue.
        self._rows: list[Rows] = []  # Of the batch. They are slow to make, so they are kept between tries.
        self._error: str | None = None  # Why the last write failed.
        self._waiting_since = math.inf
        self.dropped = 0

    @property
    def failure(self) -> str | None:
        """Why reports are not being written, if they are not."""
        if not self._error and time.monotonic() - self._waiting_since > _STALLED_SECONDS:
            return f"The store {self._database.name} is locked, or does not answer."
        return self._error

    def start(self) -> None:
        self._thread.start()

    def add(self, record: Record) -> None:
        size = _size(record)
        with self._lock:
            is_full = len(self._queue) >= self._max_records or self._bytes + size > self._max_bytes
            if fits := not (is_full and self._queue):
                self._queue.append(record)
                self._bytes += size
        if not fits:
            self._drop(1, self._with_failure("The queue for the store is full."))

    def close(self, seconds: float = 10) -> None:
        """Blocks until the queue is written, the database fails, or the time is up."""
        self._closing.set()
        self._thread.join(seconds)
        self._next_log = 0
        self._drop(len(self._queue), self._with_failure("guard stopped before the store took them."))

    def _run(self) -> None:
        while not self._closing.wait(_RETRY_SECONDS if self._error else _GATHERING_SECONDS):
            self._work()
            self._drop(0)
        self._work()

    def _work(self) -> None:
        try:
            while self._prune() | self._write_batch():
                pass
            if self._error:  # And no report is waiting, whose write would tell.
                self._database.prove_writable()
                self._recover()
        except Exception as error:
            cause = _cause(error)
            if self._error is None:
                telemetry.log_event("store_failed", "error", cause=cause)
            self._error = cause

    def _recover(self) -> None:
        if self._error:
            telemetry.log_event("store_recovered")
        self._error = None

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        self._waiting_since = time.monotonic()
        try:
            yield
        finally:
            self._waiting_since = math.inf

    def _prune(self) -> bool:
        now = time.time()
        if now < self._next_prune or self._closing.is_set():
            return False
        self._next_prune = now + _PRUNE_SECONDS  # First, so that a failure here cannot hold up the writes.
        with self._waiting():
            has_more = prune(self._database, now - self._retention_seconds, now)
        if has_more:
            self._next_prune = now
        return has_more

    def _write_batch(self) -> bool:
        """Whether to go on at once, as a batch was full or had been held up."""
        has_more = bool(self._batch) or self._take_batch()
        if self._rows:
            self._write_rows()
        with self._lock:
            for _ in self._batch:
                self._bytes -= _size(self._queue.popleft())
        self._batch = []
        return has_more

    def _take_batch(self) -> bool:
        """Whether more are waiting than it took."""
        size = 0
        with self._lock:
            for record in self._queue:
                if len(self._batch) == _BATCH or size > _BATCH_BYTES:
                    break
                self._batch.append(record)
                size += _size(record)
            has_more = len(self._batch) < len(self._queue)
        for record in self._batch:
            try:
                self._rows.append(_rows(record))
            except Exception as error:
                self._drop(1, _cause(error))
        return has_more

    def _write_rows(self) -> None:
        """One by one if they are refused together: a bad report must cost no other, nor block the queue."""
        if self._refusal(self._rows) is None:
            self._rows = []
        while self._rows:
            if cause := self._refusal(self._rows[:1]):
                self._drop(1, cause)
            del self._rows[0]

    def _refusal(self, rows: Sequence[Rows]) -> str | None:
        """Writes the rows, or says why they never will be. Raises while the database is at fault."""
        try:
            with self._waiting():
                write(self._database, rows)
        except Exception as error:
            if isinstance(error, StoreError | ConfigError) and not isinstance(error, RefusedRowError):
                raise
            return _cause(error)
        self._recover()
        return None

    def _with_failure(self, cause: str) -> str:
        return f"{cause} {self.failure or ''}".rstrip()

    def _drop(self, count: int, cause: str = "") -> None:
        """Logs at most every few seconds, as a dead store drops as fast as requests come."""
        if count:
            telemetry.count_dropped("report", count)
        with self._lock:
            self.dropped += count
            self._unlogged_drops += count
            if count:
                self._drop_cause = cause
            if not self._unlogged_drops or time.monotonic() < self._next_log:
                return
            unlogged, self._unlogged_drops = self._unlogged_drops, 0
            self._next_log = time.monotonic() + _LOG_SECONDS
        telemetry.log_event("reports_dropped", "error", count=unlogged, cause=self._drop_cause)


def _size(record: Record) -> int:
    return record.size + record.source_size


def _cause(error: Exception) -> str:
    """Only guard's own messages are known to quote no document."""
    return str(error) if isinstance(error, GuardError) else type(error).__name__


def _rows(record: Record) -> Rows:
    source = None
    try:
        source = record.source() if record.source else None
    except Exception as error:  # The report is still worth keeping.
        telemetry.log_event("source_not_stored", "warning", id=record.report.id, cause=type(error).__name__)
    return rows_of(record.report_json, record.answers, record.created, record.owner, record.reply_id, source)
