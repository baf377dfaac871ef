"""Traces a date or a time to another notation, a relative date, a period or a time zone."""

import re
from collections.abc import Iterator
from datetime import date

from rapidfuzz.distance import OSA

from guard.evidence.labels.role import role_of
from guard.evidence.model import FieldEvidence, Trace
from guard.evidence.source import Source
from guard.evidence.traces.calendar import LONGEST, Calendar
from guard.fields import Field
from guard.text import Span, Text
from guard.values.temporal.claim import read_claim
from guard.values.temporal.words import months, weekdays
from guard.values.temporal.written import Clock, Day

_OTHER_CALENDAR = 100  # Years.
_YEARS_AGO = 4 * 365
_SOON = 21  # Days.
_ORDINAL = re.compile(r"\d(?:st|nd|rd|th|\.(?!\d)|[日일])|the \d")


def find_trace(source: Source, evidence: FieldEvidence) -> None:
    field = evidence.field
    claim = read_claim(str(field.value), field.hint)
    if claim is None:
        return
    evidence.kind = "copied"
    if len(source.text.folded) > LONGEST:
        evidence.search = "incomplete"
        return
    evidence.trace = _most_specific([trace for day in claim.days for trace in _of_day(source, field, day)])
    if claim.clock and (evidence.trace or not claim.days):
        evidence.trace = _most_specific(list(_of_clock(source, claim.clock, is_dated=bool(claim.days))))


def twins(text: Text, field: Field) -> list[Span]:
    """The dates or times that differ from the value in one part."""
    claim, calendar = read_claim(str(field.value), field.hint), text.index(Calendar)
    if claim is None:
        return []
    if claim.clock and not claim.days:
        hour, minute = divmod(claim.clock.minutes[0], 60)
        return [span for span, other in calendar.times if (other // 60 == hour) != (other % 60 == minute)]
    day = claim.days[0]
    return [
        span
        for span, other in calendar.dated(day.full_year or 2000)
        if OSA.distance((day.full_year or other.year, day.month, day.day or other.day), other.timetuple()[:3])
        == 1
    ]


def _most_specific(traces: list[Trace]) -> Trace | None:
    return min(traces, key=lambda trace: trace.is_loose, default=None)


def _of_day(source: Source, field: Field, day: Day) -> Iterator[Trace]:
    calendar = source.text.index(Calendar)
    known = calendar.dated(day.full_year or 2000)
    try:
        claimed = date(day.full_year or 2000, day.month, day.day or 1)
    except ValueError:
        return
    # In a long text, some date and some period would explain anything. Its own date is never worked out.
    may_be_relative = source.is_short or not role_of(field.hint, "date").is_primary
    has_terms = may_be_relative and bool(calendar.days)
    for span, other in known:
        days = (claimed - other).days
        if not days:
            yield Trace("the source gives that day", (span,))
        elif has_terms and (days > 0 or calendar.find_word("backward")) and _is_a_term(calendar, abs(days)):
            yield Trace("it may be worked out from another date and a period", (span,))
        elif (other.month, other.day) == (day.month, day.day) and _has_another_year(
            source.text, span, other, claimed
        ):
            yield Trace("the source gives the year otherwise", (span,))
    nearest = min((abs((claimed - other).days) for _, other in known), default=None)
    yield from _in_pieces(source, calendar, day, nearest)
    # People count from the present, and not from a day that lies years before the text's others.
    is_long_past = (
        any((other - claimed).days > _YEARS_AGO for _, other in known)
        and nearest is not None
        and nearest <= _SOON
    )
    if source.is_short and day.day and not is_long_past:
        yield from _relative(source, calendar, claimed, nearest)


def _has_another_year(text: Text, span: Span, other: date, claimed: date) -> bool:
    return (
        abs(other.year - claimed.year) >= _OTHER_CALENDAR
        or str(other.year)[2:] not in text.folded[slice(*span)]
    )


def _is_a_term(calendar: Calendar, days: int) -> bool:
    counts_workdays = calendar.find_word("workdays")
    return any(
        days == term
        or (term >= 3 and days == term - 1)
        or (term % 1 and term > 27 and abs(days - term) < 2)
        or (counts_workdays and term < days <= term * 1.4 + 2)
        for term in calendar.days
        if term >= 1
    )


def _weekday(word: str) -> int | None:
    return weekdays().get(word, {"sat": 5, "sun": 6}.get(word))


def _relative(source: Source, calendar: Calendar, claimed: date, nearest: int | None) -> Iterator[Trace]:
    """Yields traces for relative dates that guard cannot resolve, such as "the Monday after"."""
    named = {number: span for word, span in calendar.words.items() if (number := _weekday(word)) is not None}
    if nearest is not None and nearest <= 3 * _SOON + 7 and (span := named.get(claimed.weekday())):
        yield Trace("it may be worked out from a day of the week", (span,), is_loose=nearest > _SOON)
    if nearest is not None and nearest <= _SOON and (span := calendar.find_word("relative_days")):
        yield Trace("it may be a relative date", (span,), is_loose=True)
    if source.is_foreign and (
        nearest is None
        or nearest <= _SOON
        or calendar.bare_numbers(claimed.year)
        or source.is_in_another_script
    ):
        yield Trace("the source may give it in words that guard does not read", is_loose=True)


def _in_pieces(source: Source, calendar: Calendar, day: Day, nearest: int | None) -> Iterator[Trace]:
    """Yields traces for a day without its month, or a month without its day."""
    folded = source.text.folded
    years = calendar.bare_numbers(day.full_year or 0)
    is_near = source.is_short and (nearest is None or nearest <= 62)
    for span in calendar.bare_numbers(day.day) if day.day else ():
        is_by_its_year = any(abs(year[0] - span[0]) < 24 for year in years)
        if is_by_its_year or (
            is_near and (source.is_foreign or _ORDINAL.search(folded, max(span[0] - 4, 0), span[1] + 2))
        ):
            yield Trace("the source gives the day without the rest", (span,))
    month, number = day.month, day.day or 0
    unread = rf"(?<![\d.,])0?{month}\D{{1,2}}0?{number}(?![\d.,]\d)(?!\d)"
    unread += rf"|(?<![\d.,])0?{number}[./-]0?{month}(?!\d)"
    unread += f"|{(day.full_year or 0) % 100:02}{month:02}{number:02}"
    if source.is_short and (found := re.search(unread, calendar.rest)):
        yield Trace("the source may give it in another notation", (found.span(),))
    if day.day in (None, 1, day.days_in_month):
        named = next((span for word, span in calendar.words.items() if months().get(word) == month), None)
        is_an_edge = (day.month, day.day) in ((1, 1), (12, 31), (1, None))
        period = named or (
            years[0] if years and is_an_edge else calendar.find_word("periods") if years or is_near else None
        )
        if period and (source.is_short or years):
            yield Trace("it may be the start or the end of a period", (period,), is_loose=True)


def _of_clock(source: Source, clock: Clock, *, is_dated: bool) -> Iterator[Trace]:
    calendar, minute = source.text.index(Calendar), clock.minutes[0]
    if minute in (0, 23 * 60 + 59):
        yield Trace("it may stand for the start or the end of a day")
    steps = calendar.minutes | {
        a + b for a in list(calendar.minutes)[:8] for b in list(calendar.minutes)[:8] if a != b
    }
    for span, other in calendar.times:
        apart = (minute - other) % 1440
        if apart in steps or 1440 - apart in steps or not apart % 720:
            yield Trace("it may be worked out from another time", (span,))
        elif not apart % 30 and (is_dated or calendar.find_word("zones")):
            yield Trace("it may be given in another time zone", (span,), is_loose=True)
    hour = minute // 60
    if not minute % 5 and source.is_short:
        hours = {
            hour,
            hour % 12 or 12,
            *(
                (hour % 12 + 1,)
                if minute % 60
                and (source.is_foreign or re.search(r"quarter|\b(?:ten|five|twenty) to", calendar.rest))
                else ()
            ),
        }
        if loose := [span for each in hours for span in calendar.bare_numbers(each)] + calendar.bare_numbers(
            hour * 100 + minute % 60
        ):
            yield Trace("the source may give the hour without the rest", (loose[0],), is_loose=True)
        if source.is_foreign or (
            not minute % 60 and not calendar.times and calendar.find_word("times_of_day")
        ):
            yield Trace("the source may give it in words", is_loose=True)
