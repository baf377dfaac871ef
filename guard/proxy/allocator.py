"""How a server process manages its memory."""

import ctypes
import gc
import os
import platform

from guard.limits import MAPPED_BYTES, SPARE_BYTES

# From glibc's malloc.h.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3

_ALLOCATIONS_A_COLLECTION = 30_000


def collect_less_often() -> None:
    """At Python's default, the garbage collector walks each request in flight several times."""
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)


def release_large_blocks() -> None:
    """Has the C library give the memory of large bodies back to the system.

    Once glibc has freed a large block, it serves blocks of that size from a heap that seldom shrinks.
    A fixed threshold stops that. One that the operator has set stands.
    """
    if platform.libc_ver()[0] == "glibc" and "MALLOC_MMAP_THRESHOLD_" not in os.environ:
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, MAPPED_BYTES)
        # This one stops adapting too, and at its default the heap would shrink and grow with each request.
        libc.mallopt(_M_TRIM_THRESHOLD, SPARE_BYTES)
