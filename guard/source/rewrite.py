"""Rewriting text into a more readable form without losing the way back to the original offsets."""

import re
from bisect import bisect_right
from collections.abc import Callable


class Rewrite:
    """Built piece by piece from `original`, in any order."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.length = 0
        self._pieces: list[str] = []
        self._starts: list[int] = []
        self._origins: list[tuple[int, int]] = []

    def put(self, piece: str, start: int, end: int) -> None:
        """Adds `piece` in place of `original[start:end]`."""
        if piece:
            self._pieces.append(piece)
            self._starts.append(self.length)
            self._origins.append((start, end))
            self.length += len(piece)

    def copy(self, start: int, end: int) -> None:
        self.put(self.original[start:end], start, end)

    def copy_replacing(
        self, start: int, end: int, pattern: re.Pattern[str], replace: Callable[[str], str]
    ) -> None:
        for found in pattern.finditer(self.original, start, end):
            self.copy(start, found.start())
            self.put(replace(found[0]), *found.span())
            start = found.end()
        self.copy(start, end)

    def text(self) -> str:
        return "".join(self._pieces)

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        first, last = self._original_of(start), self._original_of(max(start, end - 1))
        return min(first[0], last[0]), max(first[1], last[1])

    def _original_of(self, position: int) -> tuple[int, int]:
        index = bisect_right(self._starts, position) - 1
        start, end = self._origins[index]
        if end - start != len(self._pieces[index]):
            return start, end
        start = min(start + position - self._starts[index], end - 1)
        return start, start + 1
