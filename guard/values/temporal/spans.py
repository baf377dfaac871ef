"""Every date and time in a short span. Too slow for a whole page."""

import re

from guard.values.languages import EDGE, LETTER, any_of
from guard.values.temporal import cjk, clock, named, numeric
from guard.values.temporal.words import DAY_NUMBERS
from guard.values.temporal.written import Clock, Day

_ODD_NAMES = any_of(name for name in clock.NAMED_TIMES if not re.fullmatch(f"{LETTER}+", name))
_TOKEN = re.compile(f"[0-9]+|{_ODD_NAMES}|{LETTER}+")
# Read a little past the span, so that a date which it cuts is not taken for a shorter one.
_MARGIN = 12
_LAST_DAY = 31
_DIGIT = re.compile(r"[0-9]")

_COMPOUNDS = [word for word in DAY_NUMBERS if not word.isalpha()]
_COMPOUND = re.compile(any_of(_COMPOUNDS) + EDGE)
_COMPOUND_STARTS = frozenset(re.split("[- ]", word)[0] for word in _COMPOUNDS)
_NUMBER_WORDS = _COMPOUND_STARTS | DAY_NUMBERS.keys() | clock.NAMED_TIMES.keys()

SmallNumbers = list[tuple[int, int, int | None]]


def numbers_in(folded: str, start: int, end: int) -> SmallNumbers:
    """Small numbers in digits or words. Years and the names of times come with None."""
    numbers: SmallNumbers = []
    for hit in _TOKEN.finditer(folded, max(0, start - _MARGIN), end + _MARGIN):
        token = hit[0]
        if token not in _NUMBER_WORDS and not token.isdigit():
            continue
        at = hit.start()
        if not start <= at < end or (numbers and at < numbers[-1][1]):
            continue
        if token in _COMPOUND_STARTS and (more := _COMPOUND.match(folded, at)):
            token = more[0]
        if token in DAY_NUMBERS:
            numbers.append((at, at + len(token), DAY_NUMBERS[token]))
        elif token.isdigit() and len(token) <= 2 and int(token) <= _LAST_DAY:
            numbers.append((at, hit.end(), int(token)))
        elif token in clock.NAMED_TIMES or numeric.is_year(token):
            numbers.append((at, hit.end(), None))
    return numbers


def _overlaps(one: Day | Clock, other: Day | Clock) -> bool:
    return one.start < other.end and other.start < one.end


def days_in(folded: str, start: int, end: int, numbers: SmallNumbers | None = None) -> list[Day]:
    """All readings, in text order. Both ends of a range are given, and may overlap."""
    low, high = max(0, start - _MARGIN), end + _MARGIN
    days, partial = list(cjk.dates(folded, low, high)), []
    if _DIGIT.search(folded, low, high):
        days[:0] = numeric.triples(folded, low, high)
        days += [day for day in numeric.compact(numeric.long_runs(folded, low, high)) if not day.doubt]
        partial = list(numeric.pairs(folded, low, high))
    for at, stop, number in numbers_in(folded, start, end) if numbers is None else numbers:
        if number:
            days += named.dates_at(folded, at, stop, number)
        elif number is None and folded[at].isdigit():
            partial += named.months_at(folded, at, stop)
    if not days and not partial:
        return []
    taken = {at for day in days for at in range(day.start, day.end)}
    days += [day for day in partial if taken.isdisjoint(range(day.start, day.end))]
    return sorted((day for day in days if day.start < end and day.end > start), key=lambda day: day.start)


def clocks_in(folded: str, start: int, end: int, numbers: SmallNumbers | None = None) -> list[Clock]:
    found: list[Clock | None] = list(clock.unspaced_clocks(folded, start, end))
    for at, stop, number in numbers_in(folded, start, end) if numbers is None else numbers:
        if number is not None:
            found.append(clock.clock_at(folded, at, stop, number))
        elif not folded[at].isdigit():
            found.append(clock.named_clock_at(folded, at, stop))
    kept: list[Clock] = []
    for each in sorted(filter(None, found), key=lambda each: (each.start, -each.end)):
        if not (kept and _overlaps(kept[-1], each)):
            kept.append(each)
    return kept
