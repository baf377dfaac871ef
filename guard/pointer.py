"""Paths into a JSON value, and their spelling as JSON Pointers (RFC 6901)."""

from collections.abc import Sequence
from typing import NamedTuple

Path = tuple[str | int, ...]


class Edit(NamedTuple):
    """One change to an output. Paths refer to the output as the model gave it, and never nest."""

    path: Path
    drop: bool  # Take the key or item out; otherwise set it to `word`.
    word: str | None = None  # A corrected status. None is null.


def to_pointer(path: Path) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def from_pointer(pointer: str) -> tuple[str, ...]:
    return tuple(step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:])


def covers(pattern: Sequence[str], path: Path) -> bool:
    """Whether `path` is at or under `pattern`, in which `*` stands for any one key or index."""
    return len(pattern) <= len(path) and all(
        wanted in ("*", str(step)) for wanted, step in zip(pattern, path, strict=False)
    )
