"""Amounts with a unit: joining the parts of "5 ft 11 in" or "1 hr 15 mins", and converting between units."""

import re
from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from operator import itemgetter

from guard.text import Text
from guard.values.duration import equal_lengths, read_notation
from guard.values.languages import pattern
from guard.values.number.index import Numbers
from guard.values.number.measures import Measures
from guard.values.number.numeral import Mention
from guard.values.number.units import SIZES, UNITS

# Screen-reader text repeats the unit: "1 hour hr 15 minutes mins".
_AND = pattern("numbers.and", after=r"\s{1,3}")
_BETWEEN_PARTS = re.compile(rf"(?:\s{{0,3}}([a-z]{{1,8}})\b)??\.?,?\s{{0,4}}(?:{_AND}|[&+]\s{{1,3}})?")
_LADDERS = (
    ("year", "month", "week", "day", "hour", "minute", "second"),
    ("foot", "inch"),
    ("stone", "pound", "ounce"),
    ("meter", "centimeter"),
    ("kilogram", "gram"),
)
_STEPS = {pair for ladder in _LADDERS for pair in pairwise(ladder)} | {
    ("year", "day"),
    ("month", "day"),
    ("day", "minute"),
    ("hour", "second"),
}
_BARE_INCHES = re.compile(r" ?(\d|1[01])(?![.,]?\d| ?[a-z]{1,3}\b\.?(?<!tal)(?<!and))")
_ZERO_CELSIUS = Decimal("273.15")
_MAX_ERROR = Decimal("0.03")
_KITCHEN_ERROR = Decimal("0.02")
_MAX_GAP = 20
_SIZE = itemgetter(0)


def readings_in(text: Text, starts: list[int]) -> Iterator[list[Mention]]:
    """The readings at each of these places, likeliest first. A compound comes whole, then its parts."""
    numbers = text.index(Numbers)
    at = covered = 0
    while at < len(starts):
        start = starts[at]
        at += 1
        if start < covered:
            continue
        if notation := read_notation(text, start):
            covered = notation[0].end
            yield notation
            continue
        readings = numbers.mentions_at(start)
        for first in readings:
            parts = _parts(text, first, starts, at) if first.unit in SIZES and not first.piece_of else []
            if len(parts) > 1:
                covered = parts[-1].end
                yield _joined(text, parts)
                break
        else:
            if readings:
                covered = readings[0].numeral.end if readings[0].numeral.form == "fraction" else covered
                yield readings


def _parts(text: Text, first: Mention, starts: list[int], at: int) -> list[Mention]:
    numbers, parts = text.index(Numbers), [first]
    for start in starts[at : at + len(_LADDERS[0]) * 2]:
        last = parts[-1]
        if start < last.end:
            continue
        gap = _BETWEEN_PARTS.fullmatch(text.folded, last.end, start) if start - last.end < _MAX_GAP else None
        if not gap or (gap[1] and all(unit.name != last.unit for unit in UNITS.get(gap[1], ()))):
            break
        part = next((m for m in numbers.mentions_at(start) if _is_remainder(last, m)), None)
        if part is None:
            break
        parts.append(part)
    if len(parts) == 1 and first.unit == "foot" and (inches := _BARE_INCHES.match(text.folded, first.end)):
        parts.append(
            first._replace(start=inches.start(1), end=inches.end(), value=Decimal(inches[1]), unit="inch")
        )
    return parts


def _is_remainder(larger: Mention, part: Mention) -> bool:
    if (larger.unit, part.unit) not in _STEPS or larger.value >= 10**9 or larger.value % 1:
        return False
    return 0 <= part.value * SIZES[part.unit] < SIZES[larger.unit]


def _joined(text: Text, parts: list[Mention]) -> list[Mention]:
    first, last = parts[0], parts[-1]
    value = sum(part.value * SIZES[part.unit] for part in parts) / SIZES[last.unit]
    numeral = first.numeral._replace(end=last.end, value=value, form="compound")
    whole = first._replace(end=last.end, value=value, unit=last.unit, numeral=numeral)
    if any("\n" in text.folded[one.end : other.start] for one, other in pairwise(parts)):
        return [whole, *(part._replace(doubt="it may be only part of a longer amount") for part in parts)]
    return [whole, *(part._replace(piece_of="compound") for part in parts)]


def _to_base(value: Decimal, unit: str) -> Decimal:
    if unit == "degree_Fahrenheit":
        return (value - 32) * 5 / 9 + _ZERO_CELSIUS
    return value + _ZERO_CELSIUS if unit == "degree_Celsius" else value * SIZES[unit]


class Quantities:
    """A text's amounts by dimension, read as they are asked for. Get it with `text.index(Quantities)`."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._measures: dict[str, Measures] = {}
        self._sized: dict[str, list[tuple[Decimal, Mention]]] = {}
        self._parts: dict[str, set[int]] = {}

    def _of(self, dimension: str) -> Measures:
        if dimension not in self._measures:
            self._measures[dimension] = Measures(self._text, dimension)
            self._sized[dimension], self._parts[dimension] = [], set()
        return self._measures[dimension]

    def _read(self, dimension: str, groups: Iterator[list[int]]) -> None:
        numbers = self._text.index(Numbers)
        for readings in (each for starts in groups for each in readings_in(self._text, starts)):
            whole = readings[0]
            if whole.numeral.form == "compound" and whole.dimension == dimension and not whole.doubt:
                self._parts[dimension].update(numbers.starts_between(whole.start, whole.end))
            for mention in readings:
                if mention.dimension == dimension and mention.piece_of in ("", "compound"):
                    value = mention.value if dimension == "temperature" else abs(mention.value)
                    insort(self._sized[dimension], (_to_base(value, mention.unit), mention), key=_SIZE)

    def is_part(self, dimension: str, mention: Mention) -> bool:
        """Whether the mention lies inside a compound amount of this dimension."""
        self._read(dimension, self._of(dimension).take_around(mention.numeral.start))
        return mention.numeral.start in self._parts[dimension]

    def _between(self, dimension: str, low: Decimal, high: Decimal) -> list[tuple[Decimal, Mention]]:
        self._read(dimension, self._of(dimension).take_between(float(low), float(high)))
        sized = self._sized[dimension]
        return sized[bisect_left(sized, low, key=_SIZE) : bisect_right(sized, high, key=_SIZE)]

    def equal_to(self, value: Decimal, dimension: str, unit: str) -> Iterator[Mention]:
        """The amounts that come to this value in this unit, as precisely as the value is given."""
        size = _to_base(value, unit)
        places = max(-int(value.normalize().as_tuple().exponent), 0)
        step = _to_base(value + Decimal(1).scaleb(-places), unit) - size
        is_temperature = dimension == "temperature"
        rounding = step / 2 if is_temperature else min(step / 2, abs(size) * _MAX_ERROR)
        # Recipes and labels round harder: 350 °F is 180 °C, and a pound is 450 g.
        is_round = dimension != "duration" and abs(value) < 10**9 and value % 5 == 0
        loose = abs(value) * step * _KITCHEN_ERROR if is_round else min(step, abs(size) * _KITCHEN_ERROR)
        reach = rounding if dimension == "duration" else max(rounding, loose)
        for found, mention in self._between(dimension, size - reach, size + reach):
            error = abs(found - size)
            if error <= abs(size).scaleb(-12):
                yield mention
            elif mention.unit == unit or (dimension == "duration" and not places):
                if error <= step / 2 and dimension != "duration":
                    yield mention._replace(doubt="the source gives it more precisely")
            elif error <= rounding:
                yield mention
            elif not _is_decimal_multiple(mention.unit, unit):
                yield mention._replace(doubt="the conversion is only approximate")
        for other, units in _equivalents(size, dimension, unit):
            yield from (m for _, m in self._between(dimension, other, other) if m.unit in units)


def _is_decimal_multiple(one: str, other: str) -> bool:
    return one[:6] != "degree" and (SIZES[one] / SIZES[other]).normalize().as_tuple().digits == (1,)


def _equivalents(size: Decimal, dimension: str, unit: str) -> list[tuple[Decimal, tuple[str, ...]]]:
    if dimension == "duration":
        return equal_lengths(size, unit)
    if dimension != "data":
        return []
    # A gigabyte is as often 1,024 megabytes as 1,000.
    ladder = ("byte", "kilobyte", "megabyte", "gigabyte", "terabyte")
    own = ladder.index(unit)
    return [
        (size / Decimal("1.024") ** (step - own), (other,))
        for step, other in enumerate(ladder)
        if step != own
    ]
