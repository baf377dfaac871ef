"""The event loop on which all checkers run, so that sync and async callers share their limits and health."""

import asyncio
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

_T = TypeVar("_T")

_lock = threading.Lock()
_loops: dict[int, asyncio.AbstractEventLoop] = {}  # By process, as a fork does not copy the thread.


def submit(work: Coroutine[Any, Any, _T]) -> Future[_T]:
    with _lock:
        if os.getpid() not in _loops:
            loop = _loops[os.getpid()] = asyncio.new_event_loop()
            threading.Thread(target=loop.run_forever, name="guard-checkers", daemon=True).start()
    return asyncio.run_coroutine_threadsafe(work, _loops[os.getpid()])


async def run(work: Coroutine[Any, Any, _T]) -> _T:
    return await asyncio.wrap_future(submit(work))
