"""Has the C library give the memory of large bodies back to the system."""

import ctypes
import os
import platform

from guard.limits import MAPPED_BYTES, SPARE_BYTES

# From glibc's malloc.h.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3


def release_large_blocks() -> None:
    """Once glibc has freed a large block, it serves blocks of that size from a heap that seldom shrinks.

    A fixed threshold stops that. One that the operator has set stands.
    """
    if platform.libc_ver()[0] == "glibc" and "MALLOC_MMAP_THRESHOLD_" not in os.environ:
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, MAPPED_BYTES)
        # This one stops adapting too, and at its default the heap would shrink and grow with each request.
        libc.mallopt(_M_TRIM_THRESHOLD, SPARE_BYTES)
