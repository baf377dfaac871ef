"""A value that the source holds, with all that the role checks need to know of it."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

from guard.checks.field import Field
from guard.checks.roles.appraisal import Appraiser
from guard.values.match import Match

_FEW = 32


class Matches(list[Match]):
    """The places of one value. The rows that repeat it share them, and so what is worked out from them."""

    likeliest: list[Match] | None = None

    def within(self, start: int, end: int) -> list[Match]:
        near: list[Match] = self
        if len(self) > _FEW:
            starts, numbers, longest = self._by_start
            first, last = bisect_left(starts, start - longest), bisect_left(starts, end)
            near = [self[number] for number in sorted(numbers[first:last])]
        return [match for match in near if match.start < end and start < match.end]

    @cached_property
    def _by_start(self) -> tuple[list[int], list[int], int]:
        numbers = sorted(range(len(self)), key=lambda number: self[number].start)
        longest = max(match.end - match.start for match in self)
        return [self[number].start for number in numbers], numbers, longest


@dataclass(frozen=True, eq=False, slots=True)
class Claim:
    field: Field
    matches: Matches  # Sure, and in text that is evidence.
    shape: str
    appraiser: Appraiser

    def matches_within(self, start: int, end: int) -> list[Match]:
        """The matches that overlap a span."""
        return self.matches.within(start, end)

    @property
    def is_item(self) -> bool:
        """Whether it is one of several values in a list."""
        return bool(self.field.place.path) and isinstance(self.field.place.path[-1], int)
