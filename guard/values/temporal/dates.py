"""Find a claimed date, whole or partial."""

import re
from collections.abc import Iterator
from datetime import date

from guard.text import Text
from guard.values.match import Hint, Match
from guard.values.temporal import implied, index
from guard.values.temporal.holidays import holidays_on
from guard.values.temporal.terms import terms_ending
from guard.values.temporal.written import Day, ending_at, per_text

_OTHER_ORDER = "other dates in the source put day and month the other way round"
_YEAR_FIRST = "it would have to be read year first"
_NO_DAY = "the source gives no day"
_NO_MONTH = "the source gives only the year"
_VOTES_THAT_SETTLE = 2
_COPYRIGHT = re.compile(r"(?:©|\(c\)|copyright) ?(?:[0-9]{4} ?- ?)?\Z")
_QUARTER = re.compile(r"\b(?:q([1-4])|([1-4])(?:st|nd|rd|th|\.) quarta?e?[rl])(?: of)?[ /-]?\Z")


def find_date(text: Text, wanted: Day, hint: Hint) -> list[Match]:
    if wanted.day is None:
        return _find_month(text, wanted)
    key = (wanted.month, wanted.day)
    days = [*index.numeric_days(text).get(key, ()), *index.named_days(text, wanted.day).get(key, ())]
    is_written = any(day.is_in(wanted.year) and not day.doubt for day in days)
    if not is_written or len(text.folded) <= implied.SHORT_TEXT:
        days += index.spelled_days(text, wanted.day).get(key, ())
        days += index.numeric_pairs(text, wanted.day).get(key, ())
    if not wanted.full_year:
        return [match for day in days if (match := _judge_order(text, day))]
    target = date(wanted.full_year, wanted.month, wanted.day)
    if not is_written:
        days += holidays_on(text, target)
    matches = [match for day in days if day.is_in(wanted.year) and (match := _judge_order(text, day))]
    matches += _yearless(text, days, target, bool(matches))
    matches += implied.relative_matches(text, target, hint, is_written)
    if not is_written:
        matches += _timestamps(text, target)
        matches += _padded(text, wanted, target)
    return matches or list(terms_ending(text, target, hint))


def _judge_order(text: Text, day: Day) -> Match | None:
    note = day.doubt
    if day.ambiguous:
        votes, mark = index.order_votes(text), index.separator(text, day)
        against = sum(votes[mark, order] for order in ("dmy", "mdy", "ymd") if order != day.order)
        if against and not votes[mark, day.order]:
            if against >= _VOTES_THAT_SETTLE:
                return None
            note = _YEAR_FIRST if day.order == "ymd" else _OTHER_ORDER
    return Match(day.start, day.end, sure=not note, note=note)


def _yearless(text: Text, days: list[Day], target: date, has_this_year: bool) -> Iterator[Match]:
    has_other_year = not has_this_year and any(day.year and day.year >= 100 and not day.doubt for day in days)
    for day in days:
        # On a page, "1/2" is a fraction.
        if day.year is not None or (day.doubt and len(text.folded) > implied.SHORT_TEXT):
            continue
        in_order = _judge_order(text, day)
        if in_order and (match := implied.without_year(text, day, target, has_other_year)):
            yield match if in_order.sure else in_order


def _timestamps(text: Text, target: date) -> Iterator[Match]:
    for start, end, _ in index.timestamps(text).get(target, ()):
        yield Match(start, end)


def _find_month(text: Text, wanted: Day) -> list[Match]:
    days = _by_month(text, wanted.full_year or 0).get(wanted.month, [])
    matches = [match for day in days if (match := _judge_order(text, day))]
    if matches:
        return matches
    matches += implied.month_matches(text, wanted.full_year or 0, wanted.month)
    return matches + (_bare_years(text, wanted.full_year or 0) if wanted.month in (1, 12) else [])


@per_text
def _by_month(text: Text, year: int) -> dict[int, list[Day]]:
    by_month: dict[int, list[Day]] = {}
    for day in index.days_of_year(text, year):
        by_month.setdefault(day.month, []).append(day)
    return by_month


def _padded(text: Text, wanted: Day, target: date) -> Iterator[Match]:
    """A month, quarter or year that the model filled out to its first or last day."""
    is_first = target.day == 1
    if not is_first and target.day != wanted.days_in_month:
        return
    for day in _by_month(text, target.year).get(target.month, ()):
        if day.day is None:
            yield Match(day.start, day.end, sure=False, note=_NO_DAY)
    if len(text.folded) <= implied.SHORT_TEXT:
        for match in implied.month_matches(text, target.year, target.month):
            yield match._replace(sure=False, note=_NO_DAY)
    if target.month == (1 if is_first else 12):
        yield from _bare_years(text, target.year)
    if target.month % 3 == is_first:
        for start, end in index.year_spans(text, target.year):
            hit = ending_at(_QUARTER, text.folded, start, 16)
            if hit and int(hit[1] or hit[2]) == (target.month + 2) // 3:
                yield Match(hit.start(), end, sure=False, note=_NO_DAY)


@per_text
def _bare_years(text: Text, year: int) -> list[Match]:
    dated = {at for day in index.days_of_year(text, year) for at in range(day.start, day.end)}
    return [
        Match(start, end, sure=False, note=_NO_MONTH)
        for start, end in index.year_spans(text, year)
        if start not in dated and not ending_at(_COPYRIGHT, text.folded, start, 18)
    ]
