"""A store that outlives the process, and that workers and replicas share."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from guard.store import Record, StoreError, history
from guard.store.database import Database
from guard.store.memory import MemoryStore
from guard.store.writer import Writer

_LOOK_UP_SECONDS = 5
# A client may ask another replica for a report before the first has written it.
_PAUSES = (0.1, 0.2, 0.4)


class DurableStore:
    def __init__(self, database: Database, retention_seconds: float) -> None:
        self._database = database
        self._recent = MemoryStore(max_seconds=retention_seconds)
        # Its own threads, so that a hung database cannot use up those that requests need.
        self._threads = ThreadPoolExecutor(4, "guard-look-up")
        self._writer = Writer(database, retention_seconds)
        self._writer.start()

    @property
    def failure(self) -> str | None:
        return self._writer.failure

    def add(self, record: Record) -> None:
        self._recent.add(record)
        self._writer.add(record)

    async def find(self, any_id: str, owner: bytes) -> bytes | None:
        """Raises StoreError."""
        if recent := await self._recent.find(any_id, owner):
            return recent
        run = asyncio.get_running_loop().run_in_executor
        try:
            async with asyncio.timeout(_LOOK_UP_SECONDS):
                for pause in (0, *_PAUSES):
                    await asyncio.sleep(pause)
                    if found := await run(self._threads, history.owned_report, self._database, any_id, owner):
                        return found.encode()
        except TimeoutError:
            raise StoreError(f"The store {self._database.name} did not answer in time.") from None
        return None

    def database(self) -> Database:
        return self._database

    def close(self) -> None:
        self._writer.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._database.close()
