"""The files that `guard check --batch` is given, and the one that it writes."""

import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from guard.errors import InputError
from guard.private_files import private


def name_of(file: BinaryIO) -> str:
    return str(getattr(file, "name", "<stdin>"))


def status_of(file: BinaryIO) -> os.stat_result | None:
    """None for a pipe or a device."""
    with suppress(OSError):
        status = os.fstat(file.fileno())
        return status if stat.S_ISREG(status.st_mode) else None
    return None


def size_of(files: Sequence[BinaryIO]) -> int | None:
    sizes = [status.st_size for file in files if (status := status_of(file))]
    return sum(sizes) if len(sizes) == len(files) else None


@contextmanager
def line_writer(out: str | None, inputs: Sequence[BinaryIO]) -> Iterator[Callable[[bytes], None]]:
    """Gives a function that writes one line to `--out`."""
    if out is None or out == "-":
        yield partial(_write, sys.stdout.buffer if out else None)
        return
    with suppress(OSError):
        if any((status := status_of(file)) and os.path.samestat(status, Path(out).stat()) for file in inputs):
            raise InputError(f"--out: {out} is a file to check.")
    try:
        with open(out, "wb", opener=private) as file:  # Reports quote the documents.
            yield partial(_write, file)
    except OSError as error:
        raise InputError(f"Cannot write {out}: {error.strerror}.") from None


def _write(file: BinaryIO | None, line: bytes) -> None:
    if file:
        file.write(line + b"\n")
        file.flush()
