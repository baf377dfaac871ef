"""Worker processes, started when there is work and ended when there has been none for a while."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress

from guard import telemetry
from guard.engine.workers.jobs import Outcome
from guard.engine.workers.turns import Turns
from guard.errors import GuardError, LimitError
from guard.limits import MAPPED_BYTES

_WIDTH = min(max(os.cpu_count() or 1, 2), 4)
_IDLE_SECONDS = 300
# Not multiprocessing or a pool built on it, which would import the host's main module again in each worker.
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from guard.engine.workers.jobs import serve; serve()"


class WorkerDiedError(GuardError):
    """A worker ended before its time was up, as when the system runs out of memory."""


class _Worker:
    def __init__(self) -> None:
        command = [sys.executable, "-c", _PROGRAM, *map(str, sys.path)]
        environment = {"MALLOC_MMAP_THRESHOLD_": str(MAPPED_BYTES), "MALLOC_TRIM_THRESHOLD_": str(8 << 20)}
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={**environment, **os.environ}
        )

    def run(self, pickled_job: bytes, seconds: float) -> Outcome:
        assert self.process.stdin and self.process.stdout
        began = time.monotonic()
        try:
            self.process.stdin.write(pickled_job)
            self.process.stdin.flush()
            outcome: Outcome = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            if time.monotonic() - began < seconds:
                raise WorkerDiedError from error
            message = f"The check took over {seconds:g} seconds. Raise limits.check_seconds to allow it."
            raise LimitError(message, "check_timeout") from None
        return outcome

    def end(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


class Pool:
    def __init__(self, width: int) -> None:
        self._width = width
        self.reset()

    def reset(self) -> None:
        self.turns = Turns(self._width, self._run)
        self._idle: dict[_Worker, threading.Timer] = {}
        self._busy: set[_Worker] = set()
        self._is_closed = False

    def close(self) -> None:
        self._is_closed = True
        for worker in list(self._busy):
            worker.process.kill()
        for worker in list(self._idle):
            self._retire(worker)

    def _run(self, pickled_job: bytes, seconds: float) -> Outcome:
        """A job changes nothing, so one whose worker was killed can safely run again."""
        try:
            return self._run_once(pickled_job, seconds)
        except WorkerDiedError:
            return self._run_once(pickled_job, seconds)

    def _run_once(self, pickled_job: bytes, seconds: float) -> Outcome:
        if self._is_closed:
            raise WorkerDiedError
        worker = self._take()
        self._busy.add(worker)
        try:
            outcome = worker.run(pickled_job, seconds)
        except WorkerDiedError:
            self._bury(worker)
            raise
        except BaseException:
            worker.end()
            raise
        finally:
            self._busy.discard(worker)
        timer = threading.Timer(_IDLE_SECONDS, self._retire, [worker])
        timer.daemon = True
        timer.start()
        self._idle[worker] = timer
        return outcome

    def _take(self) -> _Worker:
        """The one that worked last, so that the others can fall idle."""
        while True:
            try:
                worker, timer = self._idle.popitem()
            except KeyError:
                return _Worker()
            timer.cancel()
            if worker.process.poll() is None:
                return worker
            self._bury(worker)

    def _bury(self, worker: _Worker) -> None:
        worker.end()
        if not self._is_closed:
            process = worker.process
            telemetry.log_event("check_worker_died", "error", pid=process.pid, exit_code=process.wait())

    def _retire(self, worker: _Worker) -> None:
        if self._idle.pop(worker, None):
            worker.end()


POOL = Pool(_WIDTH)
SCANNERS = Pool(_WIDTH // 2)  # OCR takes seconds, for which no check is to wait.
for _pool in (POOL, SCANNERS):
    atexit.register(_pool.close)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_pool.reset)
