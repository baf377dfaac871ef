"""Which job runs next: in the order of arrival, but none waits for jobs that are much larger than itself."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

_T = TypeVar("_T")

_MUCH_LARGER = 2


class Turns(Generic[_T]):
    """Runs `width` jobs at once, and as many again that are much smaller than those.

    Each running job has a thread, so that any event loop can wait for it.
    """

    def __init__(self, width: int, run: Callable[[bytes, float], _T]) -> None:
        self._width = width
        self._run = run
        self._lock = threading.Lock()
        self._waiting: dict[Future[_T], tuple[bytes, float]] = {}
        self._running_sizes: list[int] = []

    def submit(self, job: bytes, seconds: float) -> Future[_T]:
        future: Future[_T] = Future()
        with self._lock:
            self._waiting[future] = job, seconds
            self._start_those_due()
        return future

    def _start_those_due(self) -> None:
        for future, (job, seconds) in list(self._waiting.items()):
            if future.cancelled() or self._has_room(len(job)):
                del self._waiting[future]
                if future.set_running_or_notify_cancel():
                    self._start(future, job, seconds)

    def _has_room(self, size: int) -> bool:
        rivals = sum(other < _MUCH_LARGER * size for other in self._running_sizes)
        return rivals < self._width and len(self._running_sizes) < 2 * self._width

    def _start(self, future: Future[_T], job: bytes, seconds: float) -> None:
        thread = threading.Thread(None, self._finish, "guard-worker", (future, job, seconds), daemon=True)
        try:
            thread.start()
        except RuntimeError as error:  # The system has no thread to spare.
            future.set_exception(error)
        else:
            self._running_sizes.append(len(job))

    def _finish(self, future: Future[_T], job: bytes, seconds: float) -> None:
        try:
            future.set_result(self._run(job, seconds))
        except Exception as error:
            future.set_exception(error)
        finally:
            with self._lock:
                self._running_sizes.remove(len(job))
                self._start_those_due()
