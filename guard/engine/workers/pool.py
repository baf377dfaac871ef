"""Worker processes, started when there is work and ended when there has been none for a while."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from guard.engine.workers.jobs import Job, Outcome
from guard.errors import GuardError, LimitError

_MOST_WORKERS = min(max(os.cpu_count() or 1, 2), 4)
_IDLE_SECONDS = 300
# Not multiprocessing, which would import the host's main module again in each worker.
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from guard.engine.workers.jobs import serve; serve()"


class WorkerDiedError(GuardError):
    """A worker ended before its time was up, as when the system runs out of memory."""


class _Worker:
    def __init__(self) -> None:
        command = [sys.executable, "-c", _PROGRAM, *map(str, sys.path)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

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


class _Pool:
    """Each job has a thread that waits for its worker, so that any event loop can use the one pool."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._threads = ThreadPoolExecutor(_MOST_WORKERS, "guard-worker")
        self._idle: dict[_Worker, threading.Timer] = {}

    def submit(self, job: Job) -> Future[Outcome]:
        return self._threads.submit(self._run, job)

    def end_idle(self) -> None:
        for worker in list(self._idle):
            self._retire(worker)

    def _run(self, job: Job) -> Outcome:
        pickled_job = pickle.dumps(job)
        worker = self._take()
        try:
            outcome = worker.run(pickled_job, job.seconds)
        except BaseException:
            worker.end()
            raise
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
            worker.end()

    def _retire(self, worker: _Worker) -> None:
        if self._idle.pop(worker, None):
            worker.end()


POOL = _Pool()
atexit.register(POOL.end_idle)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=POOL.reset)
