"""An index of a text's amounts by size, so that only those near a wanted size are read in full."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from guard.text import Text
from guard.values import languages
from guard.values.languages import LETTER, pattern
from guard.values.number.index import Numbers
from guard.values.number.mentions import QUALIFIERS
from guard.values.number.units import DOZENS, SCALES, SIZES, UNITS, WEAK_SCALES

_FOLLOWER = re.compile(
    r"(?: and a[ -](?:half|quarter))?"
    rf"(?:{pattern('numbers.ordinal_suffixes')}(?=.{{0,24}}{pattern('numbers.anniversary')})()|"
    rf"\+?\)?\s{{0,3}}-?(?:(?:{QUALIFIERS}) (?=[a-z]{{3}}))?({LETTER}+|:(?=\d)|[^\s\d:]))"
)
_PIECE = re.compile(rf"{LETTER}+|\S")
_MULTIPLIERS = DOZENS | SCALES.keys() - WEAK_SCALES
_WORDS_REACH = 28
_NEIGHBOUR_GAP = 6
_GROUP_GAP = 48  # No amount has parts that stand further apart.
_SLACK = 1e-9


@cache
def _units_by_first_piece(dimension: str) -> dict[str, set[str]]:
    names: dict[str, set[str]] = defaultdict(set)
    for spelling, units in UNITS.items():
        for unit in units:
            if unit.dimension == dimension:
                names[_PIECE.findall(spelling)[0]].add(unit.name)
    if dimension == "duration":
        names[":"] |= {"hour", "minute"}
        names["m"].add("month")  # P3M
        names["半"] |= {"year", "month", "day", "hour"}
        for piece in ("", *languages.words("numbers.anniversary")):
            names[piece].add("year")
    elif dimension == "temperature":
        names["of"].add("degree_Fahrenheit")  # ºF, folded.
    for each in names.values():
        if "foot" in each:
            each.add("inch")  # 5'11
    return dict(names)


def _followers(text: Text) -> dict[str, list[int]]:
    """The places by the word or sign that may begin their unit."""
    numbers, folded = text.index(Numbers), text.folded
    places = defaultdict(list)
    for start, end in numbers.ends.items():
        if start in numbers.words:
            for piece in _PIECE.findall(folded, end, end + _WORDS_REACH):
                places[piece].append(start)
        elif found := _FOLLOWER.match(folded, end):
            places[found[2] or ""].append(start)
    return places


class Measures:
    """Groups of neighbouring places that may have a unit of one dimension. Each is handed out once."""

    def __init__(self, text: Text, dimension: str) -> None:
        self._text, self._numbers = text, text.index(Numbers)
        self._groups: list[list[int]] = []
        self._group_at: dict[int, int] = {}
        self._taken: set[int] = set()
        self._unsized: list[int] = []
        self._counts: dict[str, list[tuple[float, int]]] = defaultdict(list)
        units_at = self._units_by_place(dimension)
        last_end, last_size = -_GROUP_GAP, Decimal(0)
        for start in sorted(units_at):
            sizes = [SIZES[unit] for unit in units_at[start]]
            # The parts of one amount go from large to small: "1 hour and 15 minutes".
            if start - last_end > (_GROUP_GAP if last_size > min(sizes) else _NEIGHBOUR_GAP):
                self._groups.append([])
            last_end, last_size = self._numbers.ends[start], max(sizes)
            self._groups[-1].append(start)
            self._group_at[start] = group = len(self._groups) - 1
            counts = None if dimension == "temperature" else self._counts_at(start)
            if counts is None:
                self._unsized.append(group)
                continue
            for unit in units_at[start]:
                self._counts[unit] += [(count, group) for count in counts]
        for row in self._counts.values():
            row.sort()

    def _units_by_place(self, dimension: str) -> dict[int, set[str]]:
        followers, units = self._text.index(_followers), _units_by_first_piece(dimension)
        starts, ends = self._numbers.starts, self._numbers.ends
        units_at: dict[int, set[str]] = defaultdict(set)
        for piece in followers.keys() & units.keys():
            for start in followers[piece]:
                units_at[start] |= units[piece]
                # The unit also serves the numbers just before: "1 1/2 to 2 hours".
                at = bisect_left(starts, start)
                for earlier in reversed(starts[max(at - 5, 0) : at]):
                    if start - ends[earlier] > _NEIGHBOUR_GAP:
                        break
                    units_at[start := earlier] |= units[piece]
        return units_at

    def _counts_at(self, start: int) -> list[float] | None:
        """How many of a unit the place may count, fractions after it aside. None if a scale may follow."""
        folded, end = self._text.folded, self._numbers.ends[start]
        following = _PIECE.findall(folded, end, end + _WORDS_REACH) if start in self._numbers.words else ()
        if not _MULTIPLIERS.isdisjoint(following):
            return None
        return [float(value) for value in self._numbers.values_at(start)]

    def take_between(self, low: float, high: float) -> Iterator[list[int]]:
        """The groups that may hold such a size. What follows an amount's first part adds under one unit."""
        groups, self._unsized = self._unsized, []
        for unit, row in self._counts.items():
            size = float(SIZES[unit])
            first = bisect_left(row, (low / size * (1 - _SLACK) - 1,))
            last = bisect_right(row, (high / size * (1 + _SLACK) + _SLACK,))
            groups += [group for _, group in row[first:last]]
        return self._take(groups)

    def take_around(self, start: int) -> Iterator[list[int]]:
        return self._take([self._group_at[start]] if start in self._group_at else [])

    def _take(self, groups: list[int]) -> Iterator[list[int]]:
        for group in groups:
            if group not in self._taken:
                self._taken.add(group)
                yield self._groups[group]
