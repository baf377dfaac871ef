"""Files that hold documents, which only their owner may read."""

import os
import stat
from contextlib import suppress


def private(path: str, flags: int) -> int:
    """An `opener` for `open`. A file that is already there loses its wider mode too."""
    descriptor = os.open(path, flags, 0o600)
    # Not a device such as /dev/stdout. Some mounts have no modes, and some files another owner.
    if hasattr(os, "fchmod") and stat.S_ISREG(os.fstat(descriptor).st_mode):
        with suppress(OSError):
            os.fchmod(descriptor, 0o600)
    return descriptor
