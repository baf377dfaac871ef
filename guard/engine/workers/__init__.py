"""Runs large work in other processes, where it cannot stall the event loop and can be stopped.

A thread would share the interpreter's lock, and nothing can stop one that is inside a pattern or a validator.
"""

import asyncio
import pickle
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar, cast

from guard.engine.workers.jobs import Done, Errand, Failed, Job, at_home
from guard.engine.workers.pool import POOL, SCANNERS, Pool

__all__ = ["SCANNERS", "at_home", "run_apart"]

_T = TypeVar("_T")


async def run_apart(
    seconds: float, work: Callable[..., Coroutine[Any, Any, _T]], *arguments: Any, pool: Pool = POOL
) -> _T:
    """`await work(*arguments)` in a worker. Raises what it raises, or LimitError after `seconds`.

    The work may wait only through `at_home`. It is then run again from its start with the answer at hand, so
    that no worker is held while a model thinks.
    """
    job = Job(work, arguments, [], seconds)
    while True:
        turn = pool.turns.submit(await asyncio.to_thread(pickle.dumps, job), seconds)
        match await asyncio.wrap_future(turn):
            case Done(value):
                return cast("_T", value)
            case Failed(error):
                raise error
            case Errand(call, given):
                job.answers.append(await call(*given))
