"""A whole text's dates and times, each part searched once and only when a value asks for it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime

from guard.text import Span, Text
from guard.values.temporal import cjk, clock, named, numeric
from guard.values.temporal.spans import days_in, numbers_in
from guard.values.temporal.words import COUNTS, spellings_of
from guard.values.temporal.written import (
    Clock,
    Day,
    number_spans,
    per_text,
    phrase_spans,
    word_spans,
)

ByMonthAndDay = dict[tuple[int, int | None], list[Day]]

_LONGEST_TENS = 12
_YEAR = re.compile(r"[12](?<![0-9]{2})[0-9]{3}(?![0-9])")


def _grouped(days: Iterable[Day]) -> ByMonthAndDay:
    groups: ByMonthAndDay = defaultdict(list)
    for day in days:
        groups[day.month, day.day].append(day)
    return dict(groups)


@per_text
def _long_runs(text: Text) -> list[re.Match[str]]:
    return numeric.long_runs(text.folded, 0, len(text.folded))


@per_text
def numeric_days(text: Text) -> ByMonthAndDay:
    whole = (text.folded, 0, len(text.folded))
    return _grouped([*numeric.triples(*whole), *numeric.compact(_long_runs(text)), *cjk.dates(*whole)])


@per_text
def numeric_pairs(text: Text, number: int) -> ByMonthAndDay:
    """The dates of two numbers, such as 3/4 and 03/26, of which this is one."""
    folded = text.folded
    return _grouped(
        day
        for start, end in number_spans(folded, number)
        if folded[end : end + 1] in "-/." or folded[start - 1 : start] in "-/."
        for day in numeric.pairs(folded, max(0, start - 3), end + 8)
        if day.start <= start < day.end
    )


@per_text
def timestamps(text: Text) -> dict[date, list[tuple[int, int, datetime]]]:
    by_date = defaultdict(list)
    for stamp in numeric.timestamps(_long_runs(text)):
        by_date[stamp[2].date()].append(stamp)
    return dict(by_date)


@per_text
def named_days(text: Text, day: int) -> ByMonthAndDay:
    folded = text.folded
    return _grouped(each for span in number_spans(folded, day) for each in named.dates_at(folded, *span, day))


@per_text
def spelled_spans(text: Text, number: int) -> list[Span]:
    """Where the number stands in words, other than as a part of "twenty-first"."""
    folded = text.folded
    return [
        (start, end)
        for word in spellings_of(number)
        for start, end in phrase_spans(text, word)
        if (start, end, number) in numbers_in(folded, max(0, start - _LONGEST_TENS), end)
    ]


@per_text
def spelled_days(text: Text, day: int) -> ByMonthAndDay:
    """Dates whose day is in words, or is split by a stray space."""
    folded = text.folded
    days = [each for span in spelled_spans(text, day) for each in named.dates_at(folded, *span, day)]
    for start, end in word_spans(folded, " ".join(str(day))) if day > 9 else ():
        if not folded[start - 1 : start].isdigit() and not folded[end : end + 1].isdigit():
            days += [each for each in named.dates_at(folded, start, end, day) if each.year]
    return _grouped(days)


def year_spans(text: Text, year: int) -> list[Span]:
    return _years(text).get(year, [])


@per_text
def _years(text: Text) -> dict[int, list[Span]]:
    spans = defaultdict(list)
    for hit in _YEAR.finditer(text.folded):
        spans[int(hit[0])].append(hit.span())
    return dict(spans)


@per_text
def days_of_year(text: Text, year: int) -> list[Day]:
    """The dates and months that are written with this year."""
    folded = text.folded
    days = {
        day for start, end in year_spans(text, year) for day in days_in(folded, max(0, start - 24), end + 10)
    }
    for start, end in number_spans(folded, year % 100):
        if end - start == 2 and start and (folded[start - 1] in "'-" or year % 100 > 31):
            days.update(named.months_at(folded, start, end))
    for groups in (numeric_days(text), numeric_pairs(text, year % 100)):
        days.update(day for group in groups.values() for day in group if day.is_in(year))
    return sorted((day for day in days if day.is_in(year)), key=lambda day: day[:2])


@per_text
def has_full_date(text: Text) -> bool:
    if any(day.year and not day.doubt for group in numeric_days(text).values() for day in group):
        return True
    return any(day.day for year in _years(text) for day in days_of_year(text, year))


@per_text
def order_votes(text: Text) -> Counter[tuple[str, str]]:
    """How many different dates can be read in one order only, by separator and order."""
    settled = {
        (separator(text, day), day.order, day.iso)
        for group in numeric_days(text).values()
        for day in group
        if day.order and not day.doubt and _settles_order(text, day)
    }
    return Counter((mark, order) for mark, order, _ in settled)


def _settles_order(text: Text, day: Day) -> bool:
    # 25/03/18 might begin with its year, but it does rule out a leading month.
    return not day.ambiguous or (day.order != "ymd" and (day.day or 0) > 12)


def separator(text: Text, day: Day) -> str:
    return text.folded[day.start : day.end].lstrip("0123456789 ")[:1]


@per_text
def clocks_with_hour(text: Text, hour: int) -> list[Clock]:
    """The times whose written hour is this number."""
    folded = text.folded
    spans = [*number_spans(folded, hour)]
    spans += [span for span in spelled_spans(text, hour) if folded[span[0] : span[1]] in COUNTS]
    found = [clock.clock_at(folded, *span, hour) for span in spans]
    for word, its_hour in clock.NAMED_TIMES.items():
        if its_hour == hour:
            found += [clock.named_clock_at(folded, *span) for span in phrase_spans(text, word)]
    return [each for each in found if each]


@per_text
def unspaced_clocks(text: Text) -> list[Clock]:
    return list(clock.unspaced_clocks(text.folded, 0, len(text.folded)))


@per_text
def clocks_by_minute(text: Text, hour: int) -> dict[int, list[Clock]]:
    """The times that may fall in this hour of the day."""
    written = {each for h in (hour, hour + 1) for each in (h, h % 24, h % 12 or 12)} | {hour or 24}
    by_minute = defaultdict(list)
    for each in (*(c for h in written for c in clocks_with_hour(text, h)), *unspaced_clocks(text)):
        for minute in each.minutes:
            by_minute[minute].append(each)
    return dict(by_minute)
