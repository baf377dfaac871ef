"""Work for worker processes. A worker imports this module, so it imports little."""

import os
import re
import time

from guard.engine.workers import at_home


async def process_id():
    return os.getpid()


async def both_ids():
    return await process_id(), await at_home(process_id)


async def backtrack():
    re.fullmatch("(a+)+b", "a" * 100)


async def wait_for(path):
    while not os.path.exists(path):  # noqa: ASYNC240, PTH110
        time.sleep(0.01)  # noqa: ASYNC251


async def crash():
    os._exit(3)


async def fail():
    raise KeyError("lamp")
