"""Runs large work in other processes, where it cannot stall the event loop and can be stopped.

A thread would share the interpreter's lock, and nothing can stop one that is inside a pattern or a validator.
"""

import asyncio
import multiprocessing.util
import os
import pickle
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from loky.backend.context import LokyContext
from pebble import ProcessExpired, ProcessPool

from guard import telemetry
from guard.errors import GuardError, LimitError
from guard.limits import MAPPED_BYTES, SPARE_BYTES

_T = TypeVar("_T")

_WIDTH = min(max(os.cpu_count() or 1, 2), 4)
_IDLE_SECONDS = 300
_LARGE_JOB_BYTES = 250_000
_ALLOCATOR = {"MALLOC_MMAP_THRESHOLD_": MAPPED_BYTES, "MALLOC_TRIM_THRESHOLD_": SPARE_BYTES}


class WorkerDiedError(GuardError):
    """A worker ended before its time was up, as when the system runs out of memory."""


class Pool:
    """Worker processes that start with the first job, and end when there has been none for a while."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._lock = threading.RLock()
        self._processes: ProcessPool | None = None
        self._jobs: set[Future[Any]] = set()
        self._idle_timer: threading.Timer | None = None

    def submit(self, job: bytearray, seconds: float) -> Future[Any]:
        with self._lock:
            if self._processes and not self._processes.active:  # pebble gives up if an idle worker dies.
                self.close()
            if self._processes is None:
                self._processes = _start(self._width)
                # Not atexit, which comes only after a server's own worker has waited for all its children.
                self._at_exit = multiprocessing.util.Finalize(None, self.close, exitpriority=10)
            future: Future[Any] = self._processes.schedule(_run_job, [job], timeout=seconds)
            self._jobs.add(future)
        future.add_done_callback(self._on_done)
        return future

    def _on_done(self, future: Future[Any]) -> None:
        self._jobs.discard(future)
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = timer = threading.Timer(_IDLE_SECONDS, self._close_if_idle)
        timer.daemon = True
        timer.start()

    def _close_if_idle(self) -> None:
        with self._lock:
            if not self._jobs:
                self.close()

    def close(self) -> None:
        """Ends the workers at once. The next job starts new ones."""
        processes, self._processes = self._processes, None
        if processes:
            self._at_exit.cancel()
            processes.stop()  # type: ignore[no-untyped-call]
            processes.join()
        for future in list(self._jobs):  # pebble leaves those that were still queued unanswered.
            with suppress(InvalidStateError):
                future.set_exception(BrokenProcessPool())


def _start(width: int) -> ProcessPool:
    # loky's processes do not import the host's main module again, as those of multiprocessing do.
    context = LokyContext()
    environment = {name: os.environ.get(name, str(size)) for name, size in _ALLOCATOR.items()}
    context.Process = partial(context.Process, env=environment)
    # Some servers run an app in a daemon, which may have no children. These end with their parent.
    multiprocessing.current_process().daemon = False
    return ProcessPool(width, context=context)


# Each kind of job has its own queue, so that a page waits for neither long tables nor OCR.
_SMALL_JOBS, _LARGE_JOBS, OCR_POOL = Pool(_WIDTH), Pool(_WIDTH), Pool(_WIDTH // 2)


def stop_workers() -> None:
    """For a process that will end by a signal, and so without its exit handlers."""
    for pool in (_SMALL_JOBS, _LARGE_JOBS, OCR_POOL):
        pool.close()


async def run_in_worker(
    seconds: float, function: Callable[..., _T], *arguments: Any, pool: Pool | None = None
) -> _T:
    """`function(*arguments)` in a worker. Raises what it raises, or LimitError after `seconds`.

    The function must change nothing, as it is run once more if its worker dies.
    """
    job = await asyncio.to_thread(lambda: bytearray(pickle.dumps((function, arguments))))
    pool = pool or (_LARGE_JOBS if len(job) >= _LARGE_JOB_BYTES else _SMALL_JOBS)
    for _ in range(2):
        try:
            future = await asyncio.to_thread(pool.submit, job, seconds)
            outcome: list[Any] = await asyncio.wrap_future(future)
        except TimeoutError:
            message = f"The check took over {seconds:g} seconds. Raise limits.check_seconds to allow it."
            raise LimitError(message, "check_timeout") from None
        except (ProcessExpired, BrokenProcessPool) as death:
            pid, exit_code = getattr(death, "pid", None), getattr(death, "exitcode", None)
            telemetry.log_event("check_worker_died", "error", pid=pid, exit_code=exit_code)
            continue
        # pebble holds on to its last job and result, so both are emptied.
        job.clear()
        result: _T | Exception = outcome.pop()
        if isinstance(result, Exception):
            raise result
        return result
    raise WorkerDiedError


def _run_job(job: bytearray) -> list[Any]:
    function, arguments = pickle.loads(job)
    job.clear()
    try:
        return [function(*arguments)]
    except Exception as error:
        return [_picklable(error)]


def _picklable(error: Exception) -> Exception:
    """A copy that can be pickled. A traceback cannot, so its places go along as `frames`."""
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(type(error).__name__)
    vars(copy).setdefault("frames", list(traceback.extract_tb(error.__traceback__)))
    return copy
