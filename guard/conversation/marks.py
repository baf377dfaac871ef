"""Stretches of a text that count for less than evidence, and how overlapping ones combine."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from guard.source.passage import Standing

Level = Standing | Literal["cut"]
_LEVELS: tuple[Level, ...] = ("evidence", "assistant_prose", "possible_example", "example", "cut")


class Mark(NamedTuple):
    start: int
    end: int
    level: Level


def flatten(marks: Sequence[Mark]) -> Iterator[Mark]:
    """The marked stretches in order, without overlaps. Where marks overlap, the lowest standing holds."""
    if len(marks) == 1:
        yield marks[0]
        return
    changes: dict[int, list[int]] = {}
    for mark in marks:
        rank = _LEVELS.index(mark.level)
        changes.setdefault(mark.start, [0] * len(_LEVELS))[rank] += 1
        changes.setdefault(mark.end, [0] * len(_LEVELS))[rank] -= 1
    counts = [0] * len(_LEVELS)
    start = 0
    current: Level | None = None
    for position in sorted(changes):
        counts = [count + change for count, change in zip(counts, changes[position], strict=True)]
        level = next((_LEVELS[rank] for rank in reversed(range(len(_LEVELS))) if counts[rank]), None)
        if level != current:
            if current is not None:
                yield Mark(start, position, current)
            start, current = position, level
