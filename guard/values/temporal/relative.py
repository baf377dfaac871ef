"""Dates that count from another: "tomorrow", "next Friday", "in two weeks", "the 6th"."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from typing import Literal, NamedTuple

from guard.values import languages
from guard.values.languages import EDGE, LETTER, any_of, pattern
from guard.values.number.vocabulary import ARTICLES
from guard.values.temporal.spans import days_in
from guard.values.temporal.words import CJK_NUMBER, COUNTS, ORDINALS, cjk_number, weekdays
from guard.values.temporal.written import ending_at

Kind = Literal["days", "months", "weekday", "week", "weekend", "day_of_month", "month_end", "year_end"]


DAY_WORDS = languages.numbered("relative.days")
MONTH_WORDS = languages.numbered("relative.months")
WEEKEND_WORDS = languages.words("relative.weekend")
END_WORDS = languages.words("relative.end", "relative.month_end", "relative.year_end")
_DAYS_IN = {"minute": 0, "hour": 0, "day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
# The days in each unit of time. One Latin letter is too little to go on.
UNITS = {
    word: _DAYS_IN[unit]
    for unit, words in languages.groups("units").items()
    if unit in _DAYS_IN
    for word in words
    if len(word) > 1 or not word.isascii()
}
_HOURS = frozenset(languages.groups("units")["hour"])
_COUNTS = COUNTS | {article: 1 for article, value in ARTICLES.items() if value == 1}
_NOT_DAYS = tuple(languages.words("relative.not_days"))
_WEAK_DAY_WORDS = languages.weak_words("relative.days")
_NEARBY = re.compile(rf"\b{pattern('relative.nearby')}\b")
_PREFIXES = languages.numbered("relative.prefixes")
_PREFIX = rf"(?P<prefix>{any_of(_PREFIXES)})[个個]?"
_NEXT, _LAST, _THIS = (pattern(f"relative.{key}") for key in ("next", "last", "this"))
_SHIFT = rf"(?:(?P<next>{_NEXT})|(?P<last>{_LAST})|(?P<this>{_THIS}))"
_WEEK, _MONTH, _ON = (pattern(f"relative.{key}") for key in ("week", "month", "on"))
_OF = rf"(?:{pattern('relative.of')} ){{0,2}}"
_SHIFT_BEFORE = re.compile(
    rf"(?:\b{_SHIFT} (?P<week>{_WEEK},? (?:{_ON} )?)?"
    rf"|(?P<week2>{_WEEK} )(?P<next2>{_NEXT}),? (?:{_ON} )?"
    rf"|{_PREFIX}(?:週の?)?)\Z"
)
_WEEK_AFTER = re.compile(rf",? {_OF}(?P<week>{_WEEK} )?{_SHIFT}\b(?P<week2> {_WEEK}| {_MONTH})?")
_MONTH_AFTER = re.compile(rf"\.? {_OF}(?:{_MONTH} (?=\w))?{_SHIFT}\b(?: {_MONTH})?")
_MONTH_BEFORE = re.compile(rf"(?:\b{_SHIFT} {_MONTH},? (?:on )?(?:the )?|{_PREFIX}月の?)\Z")
_NAMES_MONTH = re.compile(_MONTH)
_ARTICLE = re.compile(rf"\b{pattern('dates.articles')} \Z")
_NOT_A_DAY = re.compile(
    r" (?:floor|street|st|ave|avenue|century|time|one|option|place|edition|anniversary|grade|year|quarter)\b"
)
_ENDS_PHRASE = re.compile(rf"[.,;!?](?![0-9])|\n|\Z| {pattern('clock.at')}\b")
_LONGEST = 40
_RECURS_BEFORE = re.compile(rf"\b(?:(?:mon|tue|wed|sun) ?- ?|{pattern('relative.every')} )\Z")
_RECURS_AFTER = re.compile(r" ?- ?(?:thu|fri|sat|sun)\b")
_WEEKS_FROM = re.compile(r"\b(a|one|two|three|[1-3]) weeks? (?:from|on) \Z")
_YEAR_NEXT = re.compile(r",? [0-9]{4}\b")
_NEXT_TO_DATE = re.compile(rf",? (?:{pattern('dates.articles')} )?(?:[a-z]{{3,9}}\.? )?[0-9]")


class Relative(NamedTuple):
    start: int
    end: int
    kind: Kind
    number: int = 0  # How many days or months, which weekday, or which day of the month.
    shift: int | None = None  # "Last" is -1, "this" 0 and "next" 1.
    names_week: bool = False  # "Friday next week" is not this week's, while "next Friday" may be.
    weeks_later: int = 0  # "A week from Friday".

    def dates(self, today: date) -> list[date]:
        """What it may mean, likeliest first."""
        if self.kind == "days":
            return [today + timedelta(self.number)]
        if self.kind == "months":
            return [in_month(today, self.number, today.day)]
        if self.kind == "month_end":
            return [in_month(today, self.shift or 0, 31)]
        if self.kind == "year_end":
            return [date(today.year + (self.shift or 0), 12, 31)]
        if self.kind == "day_of_month":
            passed = self.number < today.day
            shifts = [self.shift] if self.shift is not None else [1, 0] if passed else [0]
            return [day for n in shifts if (day := in_month(today, n, self.number)).day == self.number]
        if self.kind == "week":
            monday = today + timedelta(7 * (self.shift or 0) - today.weekday())
            return [monday + timedelta(n) for n in range(7)]
        wanted = (5, 6) if self.kind == "weekend" else (self.number,)
        return [today + timedelta(n) for weekday in wanted for n in self._days_to(weekday, today)]

    def _days_to(self, weekday: int, today: date) -> list[int]:
        in_this_week = weekday - today.weekday()
        ahead = in_this_week % 7
        if self.weeks_later:
            return [ahead + 7 * self.weeks_later]
        if self.names_week:
            days = [in_this_week + 7 * (self.shift or 0)]
            # Where the week begins on Sunday, that day belongs to the week after.
            days += [days[0] + 7] * (today.weekday() == 6) + [days[0] - 7] * (weekday == 6)
            return days
        if self.shift == 1:
            return [ahead or 7, in_this_week + 7] + [ahead + 7] * (ahead < 3 or today.weekday() > 4)
        if self.shift == -1:
            return [ahead - 7, in_this_week - 7]
        return [ahead, ahead or 7, in_this_week if self.shift == 0 else ahead - 7]


def in_month(today: date, months_ahead: int, day: int) -> date:
    year, month = divmod(today.year * 12 + today.month - 1 + months_ahead, 12)
    return date(year, month + 1, min(day, monthrange(year, month + 1)[1]))


@cache
def _pattern() -> re.Pattern[str]:
    ahead, back = (pattern(f"relative.{key}", after=" ") for key in ("ahead", "back"))
    later, ago = (pattern(f"relative.{key}", before=" ") for key in ("later", "ago"))
    day_suffix = pattern("numbers.ordinal_suffixes", "dates.day_signs")
    return re.compile(
        rf"(?<![0-9])(?<!{LETTER})(?:"
        rf"(?:(?P<ahead>{ahead})|(?P<back>{back}))?"
        rf"(?P<count>{any_of(_COUNTS)}|{CJK_NUMBER}{{1,3}})[ ']?(?P<unit>{any_of(UNITS)}){EDGE}"
        rf"(?(ahead)|(?(back)|(?:(?P<ago>{ago})|{later}|(?P<from_tomorrow> from tomorrow))))"
        rf"|(?P<day_word>{any_of(DAY_WORDS)})"
        rf"|(?P<weekend>{any_of(WEEKEND_WORDS)})"
        rf"|(?P<weekday>{any_of(weekdays())})"
        rf"|(?P<end>{pattern('relative.end')} {_OF}(?:{_SHIFT} )?"
        rf"(?:{_MONTH}|(?P<year>{pattern('relative.year')}))"
        rf"|{pattern('relative.month_end')}|(?P<year2>{pattern('relative.year_end')}))"
        rf"|(?P<week>{_WEEK})"
        rf"|(?P<nth>(?<![0-9][.,:])[0-9]{{1,2}}(?![.,:]?[0-9])(?P<suffix>{day_suffix})?"
        rf"|{any_of(ORDINALS)})"
        rf"){EDGE}"
    )


def _shift(hit: re.Match[str] | None) -> int | None:
    if not hit:
        return None
    groups = hit.groupdict()
    if groups.get("prefix"):
        return _PREFIXES[groups["prefix"]]
    return 1 if groups["next"] or groups.get("next2") else -1 if groups["last"] else 0


def _counted(hit: re.Match[str]) -> Relative:
    count = _COUNTS.get(hit["count"]) or cjk_number(hit["count"])
    days = UNITS[hit["unit"]]
    if hit["unit"] in _HOURS:
        count, days = count // 24, 1
    count *= -1 if hit["back"] or hit["ago"] else 1
    if days >= 30:
        return Relative(*hit.span(), "months", count * (days // 30))
    return Relative(*hit.span(), "days", count * days + bool(hit["from_tomorrow"]))


def _day_word(folded: str, hit: re.Match[str]) -> Relative | None:
    word, (start, end) = hit[0], hit.span()
    if folded.endswith(_NOT_DAYS, 0, end):
        return None
    if word in _WEAK_DAY_WORDS and not _NEARBY.search(folded, max(0, start - 60), end + 60):
        return None
    return Relative(start, end, "days", DAY_WORDS[word])


def _in_week(folded: str, hit: re.Match[str]) -> Relative | None:
    start, end = hit.span()
    before, after = ending_at(_SHIFT_BEFORE, folded, start, 32), _WEEK_AFTER.match(folded, end)
    if after and after["this"] and not after["week2"]:
        after = None
    shifted = after if after and (not before or after["week"] or after["week2"]) else before
    if shifted:
        start, end = min(start, shifted.start()), max(end, shifted.end())
    if hit["week"]:
        return Relative(start, end, "week", 0, _shift(shifted)) if shifted else None
    names_week = bool(shifted and (shifted["week"] or shifted["week2"] or shifted.groupdict().get("prefix")))
    if hit["weekend"]:
        return Relative(start, end, "weekend", 0, _shift(shifted), names_week)
    if later := ending_at(_WEEKS_FROM, folded, start, 20):
        weeks = COUNTS.get(later[1]) or (int(later[1]) if later[1].isdigit() else 1)
        return Relative(later.start(), end, "weekday", weekdays()[hit[0]], weeks_later=weeks)
    if _names_a_date(folded, end) or _is_opening_hours(folded, *hit.span()):
        return None
    if folded.endswith(("good ", "easter ", "whit ", "ash "), 0, start) and _YEAR_NEXT.match(folded, end):
        return None
    return Relative(start, end, "weekday", weekdays()[hit[0]], _shift(shifted), names_week)


def _is_opening_hours(folded: str, start: int, end: int) -> bool:
    """Whether the weekday recurs: "every Friday", "Mon-Fri"."""
    return bool(ending_at(_RECURS_BEFORE, folded, start, 10) or _RECURS_AFTER.match(folded, end))


def _names_a_date(folded: str, end: int) -> bool:
    """Whether a date follows the weekday, and so says which one is meant."""
    return bool(_NEXT_TO_DATE.match(folded, end)) and any(
        day.start <= end + 6 for day in days_in(folded, end, end + 16)
    )


def _day_of_month(folded: str, hit: re.Match[str]) -> Relative | None:
    start, end = hit.span()
    day = ORDINALS.get(hit[0]) or int(hit[0].removesuffix(hit["suffix"] or ""))
    if not 1 <= day <= 31:
        return None
    after = _MONTH_AFTER.match(folded, end)
    if after and _NAMES_MONTH.search(after[0]):
        return Relative(start, after.end(), "day_of_month", day, _shift(after))
    if before := ending_at(_MONTH_BEFORE, folded, start, 28):
        return Relative(before.start(), end, "day_of_month", day, _shift(before))
    has_article = ending_at(_ARTICLE, folded, start, 6) is not None
    stands_alone = _ENDS_PHRASE.match(folded, end) is not None
    if not (hit["suffix"] or (has_article and stands_alone)) or _NOT_A_DAY.match(folded, end):
        return None
    if any(day.start <= start < day.end for day in days_in(folded, max(0, start - 8), end)):
        return None
    return Relative(start, end, "day_of_month", day)


def relatives_in(folded: str, start: int, end: int) -> Iterator[Relative]:
    while hit := _pattern().search(folded, start, end + _LONGEST):
        if hit.start() >= end:
            return
        if hit["count"]:
            found: Relative | None = _counted(hit)
        elif hit["day_word"]:
            found = _day_word(folded, hit)
        elif hit["end"]:
            found = Relative(
                *hit.span(), "year_end" if hit["year"] or hit["year2"] else "month_end", 0, _shift(hit)
            )
        else:
            found = _day_of_month(folded, hit) if hit["nth"] else _in_week(folded, hit)
        if found:
            yield found
        start = found.end if found else hit.start() + 1
