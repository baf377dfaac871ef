"""Notes which files a configuration is read from, so that a server can tell when one changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

Stamp = tuple[int, ...] | None  # None for a file that is not there.


@dataclass(slots=True)
class Sources:
    stamps: dict[Path, Stamp] = field(default_factory=dict)  # Each from just before its file was read.
    empty: set[Path] = field(default_factory=set)

    def stamps_now(self) -> dict[Path, Stamp]:
        return {path: _stamp(path) for path in self.stamps}


_noting: ContextVar[Sources | None] = ContextVar("sources", default=None)


@contextmanager
def noting_sources() -> Iterator[Sources]:
    sources = Sources()
    token = _noting.set(sources)
    try:
        yield sources
    finally:
        _noting.reset(token)


def note_wanted(path: Path) -> None:
    if sources := _noting.get():
        sources.stamps.setdefault(path, _stamp(path))


def note_empty(path: Path) -> None:
    if sources := _noting.get():
        sources.empty.add(path)


def _stamp(path: Path) -> Stamp:
    """Of the file that the path leads to now, so that a rename or a swapped symlink changes it."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
