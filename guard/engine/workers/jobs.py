"""What passes between a process and its worker, and the worker's side of that."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import ContextVar
from io import BufferedReader
from typing import Any, NamedTuple, TypeVar, cast

_T = TypeVar("_T")

_answers: ContextVar[list[Any] | None] = ContextVar("answers", default=None)  # Set only in a worker.


class Job(NamedTuple):
    work: Callable[..., Coroutine[Any, Any, Any]]
    arguments: tuple[Any, ...]
    answers: list[Any]  # To the errands of its earlier runs.
    seconds: float


class Done(NamedTuple):
    value: Any


class Failed(NamedTuple):
    error: Exception


class Errand(NamedTuple):
    call: Callable[..., Awaitable[Any]]
    arguments: tuple[Any, ...]


Outcome = Done | Failed | Errand


class _Unanswered(BaseException):
    """Ends a run at an errand. It is no Exception, so that the work cannot take it for a fault."""


async def at_home(call: Callable[..., Awaitable[_T]], *arguments: Any) -> _T:
    """`await call(*arguments)` in the process that holds the connections, the checkers and the log."""
    answers = _answers.get()
    if answers is None:
        return await call(*arguments)
    if not answers:
        raise _Unanswered(Errand(call, arguments))
    return cast("_T", answers.pop(0))


def _portable(error: Exception) -> Exception:
    """A copy that can be pickled. A traceback cannot, so its places go along as `frames`."""
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(type(error).__name__)
    vars(copy).setdefault("frames", list(traceback.extract_tb(error.__traceback__)))
    return copy


def serve() -> None:
    """A worker's life: one job after another, until its input ends."""
    for stop in (signal.SIGINT, signal.SIGTERM):  # Its parent may still have requests to finish.
        signal.signal(stop, signal.SIG_IGN)
    with os.fdopen(os.dup(1), "wb") as outcomes, open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 1)
        jobs = cast("BufferedReader", sys.stdin.buffer)
        while jobs.peek(1):
            job: Job = pickle.load(jobs)
            # This timer needs no interpreter lock, and it ends the process even if the parent is gone.
            faulthandler.dump_traceback_later(job.seconds, exit=True, file=nowhere)
            outcome = _pickled_outcome(job)
            faulthandler.cancel_dump_traceback_later()
            outcomes.write(outcome)
            outcomes.flush()
            del job, outcome  # Or an idle worker would hold on to its last document.


def _pickled_outcome(job: Job) -> bytes:
    try:
        return pickle.dumps(_run(job))
    except Exception as error:
        return pickle.dumps(Failed(_portable(error)))


def _run(job: Job) -> Outcome:
    _answers.set(job.answers)
    try:
        job.work(*job.arguments).send(None)
    except StopIteration as end:
        return Done(end.value)
    except _Unanswered as stop:
        return cast("Errand", stop.args[0])
    raise RuntimeError("Work in a worker may wait only through at_home.")
