"""Work for worker processes. A worker imports this module, so it imports little."""

import os
import re
import signal
import time


def backtrack(mark):
    mark.write_text(str(os.getpid()))
    re.fullmatch("(a+)+b", "a" * 100)


def wait_for(path, _load=b""):
    while not path.exists():
        time.sleep(0.01)


def killed_once(mark):
    """As the system does when memory runs out."""
    if not mark.exists():
        mark.write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGKILL)
    return "done"


def fail():
    raise KeyError("lamp")
