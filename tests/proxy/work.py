"""Work that tries the pool of workers. A worker imports this module, so it imports little."""

import os
import signal

from tests.support.jobs import wait_for


async def killed_once(mark):
    """As the system does when memory runs out."""
    if not mark.exists():
        mark.write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGKILL)
    return "done"


async def wait_with(path, _load):
    await wait_for(path)
