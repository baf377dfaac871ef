"""Find a claimed time of day, alone or on a date."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from datetime import datetime, timedelta

from guard.text import Text
from guard.values.languages import pattern
from guard.values.match import Hint, Match
from guard.values.temporal import index
from guard.values.temporal.clock import DAY_MINUTES
from guard.values.temporal.dates import find_date
from guard.values.temporal.spans import clocks_in
from guard.values.temporal.written import Clock, Day, per_text
from guard.values.temporal.zones import zone_starts
from guard.values.words import literal_spans

_NEAR = 40
_RANGE_GAP = 8  # The " until " between a date's first time and its second.
_FILLERS = (0, DAY_MINUTES - 1)
_NO_TIME = "the source gives this date but not this time"
_NO_SECONDS = "the source gives no seconds"
_OTHER_ZONE = "the source gives this time in another zone"
_JOINER = re.compile(rf"[\s,|@t:()·•-]{{0,4}}(?:{pattern('clock.at', 'clock.from')} )?")
_STANDS_ALONE = re.compile(
    r"(?:(?<![^\s|,;(=])|(?<=\b[0-9]{4}-))[0-9]{4}(?![a-km-z]|[-/](?![0-9]{4}\b)[0-9])"
)
_DAYS_LATER = re.compile(r" ?\(?\+([12])(?![0-9:])")
_END_WORDS = frozenset({"end", "ends", "until", "finish", "to"})


def _judge(clock: Clock, wanted: Clock) -> Match | None:
    if clock.second is not None and wanted.second and clock.second != wanted.second:
        return None
    note = clock.doubt or _NO_SECONDS * (clock.second is None and wanted.second not in (None, 0, 59))
    return Match(clock.start, clock.end, sure=not note, note=note)


def _as_written(text: Text, wanted: Clock) -> list[Match]:
    matches = []
    for minute in wanted.minutes:
        for clock in index.clocks_by_minute(text, minute // 60).get(minute, ()):
            if match := _judge(clock, wanted):
                agrees = not (wanted.offsets and clock.offsets) or set(wanted.offsets) & set(clock.offsets)
                matches.append(match if agrees else match._replace(sure=False, note=_OTHER_ZONE))
    return matches


def find_time(text: Text, wanted: Clock) -> list[Match]:
    matches = _as_written(text, wanted)
    return matches or [match for _, match in _converted(text, wanted)]


def find_bare_time(text: Text, wanted: Clock) -> list[Match]:
    """Timetables and charts write 19:45 as `1945`, which may as well be any other number."""
    digits = "{:02}{:02}".format(*divmod(wanted.minutes[0], 60))
    return [
        Match(start, end, sure=False, note="the number may not be a time")
        for start, end in literal_spans(text, digits)
        if not wanted.second and _STANDS_ALONE.match(text.folded, start)
    ]


@per_text
def _zoned_clocks(text: Text) -> dict[int, list[tuple[int, Clock]]]:
    """The times with a zone by their minute in UTC, each with the days that UTC is ahead."""
    by_minute: dict[int, list[tuple[int, Clock]]] = {}
    folded = text.folded
    for clock in {each for at in zone_starts(folded) for each in clocks_in(folded, max(0, at - 24), at)}:
        for minute in clock.minutes:
            for offset in clock.offsets:
                days, utc = divmod(minute - offset, DAY_MINUTES)
                by_minute.setdefault(utc, []).append((days, clock))
    return by_minute


def _converted(text: Text, wanted: Clock) -> Iterator[tuple[int, Match]]:
    """The same instant in another zone, with the days that the written date is ahead of the wanted one."""
    # A value without a zone may have been converted to UTC.
    for offset in wanted.offsets or (0,):
        wanted_days, utc = divmod(wanted.minutes[0] - offset, DAY_MINUTES)
        for days, clock in _zoned_clocks(text).get(utc, ()):
            if match := _judge(clock, wanted):
                yield wanted_days - days, match


def find_date_time(text: Text, day: Day, clock: Clock, hint: Hint) -> list[Match]:
    dates = find_date(text, day, hint)
    if clock.minutes[0] in _FILLERS and clock.second in (None, 0, 59) and dates:
        return dates
    matches = list(_paired(text, dates, _as_written(text, clock))) if dates else []
    if any(match.sure for match in matches):
        return matches
    if day.full_year and day.day and 1 < day.full_year < 9999:
        moment = datetime(day.full_year, day.month, day.day)
        for days_ahead, time in _converted(text, clock):
            there = moment + timedelta(days_ahead)
            written = day._replace(year=there.year, month=there.month, day=there.day)
            matches += _paired(text, find_date(text, written, hint) if days_ahead else dates, [time])
        matches += _timestamps(text, moment, clock)
        matches = matches or list(_days_later(text, day, moment, clock, hint))
    return matches or [
        date._replace(sure=False, note=_NO_TIME)
        for date in dates
        if _leaves_time_open(text, date, clock, hint)
    ]


def _days_later(text: Text, day: Day, moment: datetime, clock: Clock, hint: Hint) -> Iterator[Match]:
    """An arrival that a timetable marks as `05:25+1`, beside the day of departure."""
    for time in _as_written(text, clock) or find_bare_time(text, clock):
        # The mark may have been read as the time's zone.
        if mark := _DAYS_LATER.match(text.folded, time.end) or _DAYS_LATER.match(text.folded, time.end - 2):
            left = moment - timedelta(int(mark[1]))
            dates = find_date(text, day._replace(year=left.year, month=left.month, day=left.day), hint)
            yield from _paired(text, dates, [time])


def _timestamps(text: Text, day: datetime, clock: Clock) -> Iterator[Match]:
    for offset in clock.offsets or (0,):
        utc = day + timedelta(minutes=clock.minutes[0] - offset)
        for start, end, stamp in index.timestamps(text).get(utc.date(), ()):
            if stamp.replace(second=0) == utc and clock.second in (None, 0, stamp.second):
                yield Match(start, end)


def _paired(text: Text, dates: list[Match], times: list[Match]) -> Iterator[Match]:
    if not times:
        return
    times = sorted(times)
    for date in dates:
        after = bisect_left(times, (date.start,))
        time = min(times[max(0, after - 1) : after + 1], key=lambda time: _gap(date, time))
        sure, note = date.sure and time.sure, date.note or time.note
        own = _own_clock(text, date.end)
        is_another = own is not None and not (time.start < own.end + _RANGE_GAP and time.end > date.start)
        if _gap(date, time) <= _NEAR and not is_another:
            yield Match(min(date.start, time.start), max(date.end, time.end), sure=sure, note=note)
        elif own:
            yield Match(date.start, date.end, sure=False, note=_NO_TIME)
        else:
            yield Match(date.start, date.end, sure=sure, note=note)


def _gap(one: Match, other: Match) -> int:
    return max(one.start, other.start) - min(one.end, other.end)


@per_text
def _own_clock(text: Text, date_end: int) -> Clock | None:
    """The time that is written straight after a date."""
    joiner = _JOINER.match(text.folded, date_end)
    start = joiner.end() if joiner else date_end
    return next((each for each in clocks_in(text.folded, start, start + 2) if not each.doubt), None)


def _leaves_time_open(text: Text, date: Match, wanted: Clock, hint: Hint) -> bool:
    own = _own_clock(text, date.end)
    if own is None or not _END_WORDS.isdisjoint(hint.words):  # An end may be worked out from a length.
        return True
    # The model may have known the zone from the place.
    return bool(wanted.offsets) and not own.offsets and (own.minutes[0] - wanted.minutes[0]) % 30 == 0
