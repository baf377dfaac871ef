"""The thread that writes reports to a database, so that no request waits for one."""

import threading
import time
from collections import deque
from collections.abc import Sequence

from guard import telemetry
from guard.errors import GuardError
from guard.store import Record
from guard.store.database import Database
from guard.store.rows import Rows, rows_of
from guard.store.writes import prune, write

_BATCH = 200
_BATCH_BYTES = 8 << 20
_GATHERING_SECONDS = 0.05  # A transaction costs much the same for one report as for fifty.
_RETRY_SECONDS = 1
_TRIES = 3  # While the database answers. Then it is the batch that is at fault.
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
        self._next_log = self._next_prune = 0.0
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="guard-store", daemon=True)
        self.failure: str | None = None  # Why the last write failed.
        self.dropped = 0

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
            self._drop(1, "The queue for the store is full.")

    def close(self, seconds: float = 10) -> None:
        """Blocks until the queue is written, the database fails, or the time is up."""
        self._closing.set()
        self._thread.join(seconds)
        self._next_log = 0
        self._drop(len(self._queue), "guard stopped before the store took them.")

    def _run(self) -> None:
        while not self._closing.wait(_RETRY_SECONDS if self.failure else _GATHERING_SECONDS):
            self._work()
            self._drop(0, "The queue for the store was full.")
        self._work()

    def _work(self) -> None:
        try:
            if self.failure:
                self._ping()
            while self._prune() | self._write_batch():
                pass
        except Exception as error:
            cause = _cause(error)
            if self.failure is None:
                telemetry.log_event("store_failed", "error", cause=cause)
            self.failure = cause
        else:
            if self.failure:
                telemetry.log_event("store_recovered")
            self.failure = None

    def _prune(self) -> bool:
        now = time.time()
        if now < self._next_prune or self._closing.is_set():
            return False
        self._next_prune = now + _PRUNE_SECONDS  # First, so that a failure here cannot hold up the writes.
        if has_more := prune(self._database, now - self._retention_seconds, now):
            self._next_prune = now
        return has_more

    def _write_batch(self) -> bool:
        """Whether more are waiting than one batch took."""
        batch: list[Record] = []
        size = 0
        with self._lock:
            for record in self._queue:
                if len(batch) == _BATCH or size > _BATCH_BYTES:
                    break
                batch.append(record)
                size += _size(record)
            has_more = len(batch) < len(self._queue)
        if batch:
            self._write(batch)
            with self._lock:
                for _ in batch:
                    self._queue.popleft()
                self._bytes -= size
        return has_more

    def _write(self, batch: Sequence[Record]) -> None:
        """Raises while the database is away. A batch that a live one refuses must not block the queue."""
        rows = [_rows(record) for record in batch]
        for tries_left in reversed(range(_TRIES)):
            try:
                return write(self._database, rows)
            except Exception as error:
                self._ping()
                if not tries_left:
                    self._drop(len(batch), _cause(error))
        return None

    def _ping(self) -> None:
        with self._database.writing() as connection:
            connection.exec_driver_sql("SELECT 1")

    def _drop(self, count: int, cause: str) -> None:
        """Logs at most every few seconds, as a dead store drops as fast as requests come."""
        if count:
            telemetry.count_dropped("report", count)
        with self._lock:
            self.dropped += count
            self._unlogged_drops += count
            if not self._unlogged_drops or time.monotonic() < self._next_log:
                return
            unlogged, self._unlogged_drops = self._unlogged_drops, 0
            self._next_log = time.monotonic() + _LOG_SECONDS
        telemetry.log_event("reports_dropped", "error", count=unlogged, cause=cause)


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
