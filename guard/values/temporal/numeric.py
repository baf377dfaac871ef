"""Dates in digits alone: 04/03/2026, 20260304, 3/4, 2026-03, and Unix timestamps."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from guard.values.languages import pattern
from guard.values.temporal.cjk import ERAS
from guard.values.temporal.written import Day, ending_at

_FIRST = r"([0-9](?<![0-9]{2})[0-9]{0,3}+)"
_SEPARATOR = r"(\s{0,2}[-/._\\|;]\s{0,2}|,? )"
_TRIPLE = re.compile(
    rf"{_FIRST}{_SEPARATOR}([0-9]{{1,2}}+){_SEPARATOR}'?"
    r"((?:19|2 ?0) ?[0-9] ?[0-9](?![0-9:/]|[.,][0-9])|[0-9]{4}|[0-9]{1,2})(?=[^0-9]|\Z|[0-9]{2}:[0-9]{2})"
)
_PAIR = re.compile(rf"{_FIRST}(?<![0-9][-/.:,][0-9])(?<![0-9][-/.:,][0-9]{{2}})([-/.])([0-9]{{1,4}}+)(\.?)")
_MONTH_RANGE_END = re.compile(r"-(?<=[0-9][/.][0-9]{4}-)([0-9]{1,2})[/.]([0-9]{4})(?![0-9])")
_GOES_ON = re.compile(r"[-/.:,][0-9]")
_RUN = re.compile(r"[0-9][0-9]{5,}")
_UNTIL = pattern("dates.until")
_RANGE_END = re.compile(rf"\s?(?:[-~]|{_UNTIL})\s?")
_RANGE_START = re.compile(rf"(?<![0-9./-])([0-9]{{1,2}})\.?\s?(?:-|{_UNTIL})\s?\Z")
_DATE_CUE = re.compile(rf"(?:\b(?:{pattern('dates.cues')}|exp\w{{0,7}})|day|tag)[.,:]? {{1,2}}\Z")
_EPOCH = datetime(1970, 1, 1)
NOT_CLEARLY_A_DATE = "the digits may not be a date"


def is_year(digits: str) -> bool:
    return len(digits) == 4 and "1000" <= digits < "2200"


def _readings(start: int, end: int, first: str, second: str, third: str, doubt: str = "") -> list[Day]:
    a, b, c = int(first), int(second), int(third)
    days = []
    if len(first) <= 2 and (is_year(third) or len(third) == 2):
        days += [Day(start, end, c, b, a, "dmy", False, doubt), Day(start, end, c, a, b, "mdy", False, doubt)]
    if len(third) <= 2 and (is_year(first) or len(first) == 2):
        days.append(Day(start, end, a, b, c, "ymd" if len(first) == 2 else "", False, doubt))
    return _real(days)


def _real(days: list[Day]) -> list[Day]:
    real = [day for day in days if day.is_real]
    if len(real) > 1 and len({day[2:5] for day in real}) > 1:
        return [day._replace(ambiguous=True) for day in real]
    return [day._replace(order="") for day in real[:1]] if len(real) > 1 else real


def _is_date_shaped(folded: str, hit: re.Match[str]) -> bool:
    first, left, _, right, third = hit.groups()
    mark = left.strip()
    if mark == ",":
        return False
    if ";" in left + right:  # A year, a month and a day in cells of their own.
        goes_on = _GOES_ON.match(folded, hit.end())
        return left == right == ";" and is_year(first) and len(third) <= 2 and not goes_on
    if mark != right.strip():
        # "March 4-9, 2026" is a range, while "04/03 2026" and "04.03-2026" are slips.
        return mark not in ("", "-") and len(third) >= 4 and left == mark
    if len(first) == 4 or len(third) >= 4:
        return True
    if not mark:
        return False
    # Not three links of a longer chain, such as an address or a phone number.
    before, after = folded[max(0, hit.start() - 2) : hit.start()], folded[hit.end() : hit.end() + 2]
    return not (before[1:] == mark and before[0].isdigit()) and not (
        after[:1] == mark and after[1:].isdigit()
    )


def triples(folded: str, start: int, end: int) -> Iterator[Day]:
    while hit := _TRIPLE.search(folded, start, end):
        first, left, second, _, third = hit.groups()
        days = []
        if _is_date_shaped(folded, hit):
            loose = not left.strip() and min(len(first), len(second), len(third)) < 2
            loose = loose or left == ";"
            days = _readings(*hit.span(), first, second, third.replace(" ", ""), NOT_CLEARLY_A_DATE * loose)
            yield from days
            yield from _range_start(folded, days)
            yield from _era_date(folded, hit)
        start = hit.end() if days else hit.end(1)


def _range_start(folded: str, days: list[Day]) -> Iterator[Day]:
    """The 3rd in "3.-5.3.2026"."""
    if days and days[0].order == "dmy" and (hit := ending_at(_RANGE_START, folded, days[0].start, 14)):
        last = days[0]
        if 0 < int(hit[1]) < (last.day or 0):
            yield Day(hit.start(), last.end, last.year, last.month, int(hit[1]))


def _era_date(folded: str, hit: re.Match[str]) -> Iterator[Day]:
    """R8.3.4, in the years of a Japanese era."""
    start = hit.start() - 1
    era = ERAS.get(folded[start : start + 1])
    if era and len(hit[1]) <= 2 and len(hit[5]) <= 2 and not "a" <= folded[start - 1 : start] <= "z":
        yield from _real([Day(start, hit.end(), era + int(hit[1]), int(hit[3]), int(hit[5]))])


def long_runs(folded: str, start: int, end: int) -> list[re.Match[str]]:
    return list(_RUN.finditer(folded, start, end))


def compact(runs: list[re.Match[str]]) -> Iterator[Day]:
    for hit in runs:
        run, at = hit[0], hit.start()
        if len(run) == 6:
            yield from _readings(at, at + 6, run[:2], run[2:4], run[4:], NOT_CLEARLY_A_DATE)
        elif len(run) >= 8 and run[:2] in ("19", "20"):
            doubt = NOT_CLEARLY_A_DATE * (len(run) not in (8, 12, 14))
            yield from _readings(at, at + 8, run[:4], run[4:6], run[6:8], doubt)
        if len(run) == 8 and run[4:6] in ("19", "20"):
            yield from _readings(at, at + 8, run[:2], run[2:4], run[4:])


def timestamps(runs: list[re.Match[str]]) -> Iterator[tuple[int, int, datetime]]:
    """Unix time in seconds, milliseconds or finer, from 2001 to 2039, in UTC."""
    for hit in runs:
        is_in_code = hit.string[hit.start() - 1 : hit.start()].isalpha()
        if len(hit[0]) in (10, 13, 16, 19) and "10" <= hit[0][:2] <= "21" and not is_in_code:
            yield hit.start(), hit.end(), _EPOCH + timedelta(seconds=int(hit[0][:10]))


def pairs(folded: str, start: int, end: int) -> Iterator[Day]:
    """A day and month without a year, or a month and year without a day."""
    for hit in _MONTH_RANGE_END.finditer(folded, start, end):  # 06/2018-08/2021
        yield from _real([Day(hit.start(1), hit.end(), int(hit[2]), int(hit[1]), None)])
    for hit in _PAIR.finditer(folded, start, end):
        first, mark, second, dot = hit.groups()
        at, stop = hit.start(), hit.end(3)
        following = folded[stop : stop + 2]
        if following[1:].isdigit() and following[0] in (mark, ".", ":"):
            continue
        if is_year(first) and len(second) <= 2:
            yield from _real([Day(at, stop, int(first), int(second), None)])
        elif is_year(second) and len(first) <= 2:
            yield from _real([Day(at, stop, int(second), int(first), None)])
        elif len(first) <= 2 and len(second) <= 2:
            yield from _short_pair(folded, hit, looks_german=mark == "." and bool(dot))


def _short_pair(folded: str, hit: re.Match[str], looks_german: bool) -> Iterator[Day]:
    first, mark, second, _ = hit.groups()
    a, b, start, end = int(first), int(second), hit.start(), hit.end(4 if looks_german else 3)
    if mark == "." and (b > 12 or not (looks_german or first[0] == "0")):
        return
    cued = ending_at(_DATE_CUE, folded, start, 14) is not None
    if mark == "-" and not (cued or first[0] == "0" or second[0] == "0"):
        return
    year = None
    if (link := _RANGE_END.match(folded, end)) and (last := _TRIPLE.match(folded, link.end())):
        year = int(last[5]) if is_year(last[5]) else None
    is_fraction = len(first) == len(second) == 1 and not (cued or looks_german or year)
    doubt = NOT_CLEARLY_A_DATE * is_fraction
    days = [Day(start, end, year, b, a, "dmy", False, doubt)]
    if mark != ".":
        days.append(Day(start, end, year, a, b, "mdy", False, doubt))
    yield from _real(days)
    if mark == "/" and len(first) == len(second) == 2:
        yield from _real([Day(start, end, b, a, None)])
