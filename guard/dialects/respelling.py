"""An answer's old and new text, and how what referred to the old carries over."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from rapidfuzz.distance import Postfix, Prefix


class Respelling:
    def __init__(self, old: str, new: str) -> None:
        self.old = old
        self.new = new
        self._start = Prefix.similarity(old, new)
        self._tail = Postfix.similarity(old[self._start :], new[self._start :])

    def offset(self, at: int) -> int:
        """An offset within the changed stretch moves to that stretch's end."""
        return at if at <= self._start else len(self.new) - min(len(self.old) - at, self._tail)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where `old[start:end]` now stands, or else the changed stretch round it."""
        moved = self.offset(start), self.offset(end)
        quote = self.old[start:end]
        if self.new[slice(*moved)] == quote:
            return moved
        if (at := self.new.find(quote, self._start)) >= 0:
            return at, at + len(quote)
        return min(start, self._start), moved[1]

    def spread(self, pieces: Sequence[str]) -> list[str]:
        """The new text in as many pieces as the old came in. Those before the first change stay the same."""
        cuts = [self.offset(at) for at in accumulate(map(len, pieces[:-1]))]
        return [self.new[start:end] for start, end in pairwise([0, *cuts, len(self.new)])]
