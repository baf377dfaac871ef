"""Read the model's value as a date, a time or both."""

import re
from typing import NamedTuple

from guard.text import fold
from guard.values import languages
from guard.values.languages import any_of
from guard.values.match import Hint
from guard.values.temporal.spans import clocks_in, days_in
from guard.values.temporal.words import months, weekdays
from guard.values.temporal.written import Clock, Day

_LONGEST = 64
_SIGNS = languages.characters("dates.year_signs", "dates.month_signs", "clock.hour_signs")
_NUMERAL = re.compile(rf"[\d{_SIGNS}]")
# Digits joined as in a date or time, or a number beside a word.
_SHAPE = re.compile(rf"\d ?[-/.:hHtT] ?\d|\d{{8}}|[{_SIGNS}]|\d\W{{0,2}}[^\W\d]|[^\W\d]\W{{1,2}}\d")
_ISO_DATE = re.compile(r"([0-9]{4}|-)-([0-9]{2})-([0-9]{2})")
_WORD = re.compile(r"[^\W\d]+")
_TOKEN = re.compile(r"\w+")
_OCLOCK = any_of(languages.words("clock.oclock") - languages.weak_words("clock.oclock"))
_TIME_MARK = re.compile(rf"[0-9] ?(?:[:.ht][0-9]|[ap]\.? ?m\b|{_OCLOCK}|h\b|o'clock)|[{_SIGNS}]|[0-9]{{8}}")
_NUMERIC = re.compile(r"[0-9][-/. ]{1,2}[0-9]")
_BARE_NUMBERS = re.compile(
    r"[0-9]{8}|[0-9]{1,4}[-/.][0-9]{1,2}|[0-9]{1,2}\.[0-9]{4}|[0-9]{1,2} ?h(?:[0-9]{2})?"
)
_YEAR_MONTH = re.compile(r"[0-9]{4}-(?:0[1-9]|1[0-2])")
_FILLER = languages.words("dates.fillers", "dates.articles", "clock.at")
_TEMPORAL_WORDS = languages.words("fields.moment")
_DURATION_WORDS = frozenset({"duration", "prep", "cook", "cooking", "total", "elapsed", "length", "runtime"})


class ClaimedMoment(NamedTuple):
    days: tuple[Day, ...]  # Several where the value's own order of day and month is open.
    clock: Clock | None


def read_claim(value: str, hint: Hint) -> ClaimedMoment | None:
    if len(value) > _LONGEST or not _NUMERAL.search(value) or not _SHAPE.search(value):
        return None
    folded = fold(value).strip()
    if _BARE_NUMBERS.fullmatch(folded) and not _YEAR_MONTH.fullmatch(folded):
        is_temporal = hint.format in ("date", "time") or not _TEMPORAL_WORDS.isdisjoint(hint.words)
        if not is_temporal or not _DURATION_WORDS.isdisjoint(hint.words):
            return None
    return _read(folded)


def _read(folded: str) -> ClaimedMoment | None:
    if iso := _ISO_DATE.fullmatch(folded):
        day = Day(0, len(folded), None if iso[1] == "-" else int(iso[1]), int(iso[2]), int(iso[3]))
        return ClaimedMoment((day,), None) if day.is_real else None
    has_marks = _TIME_MARK.search(folded) or _NUMERIC.search(folded)
    if not has_marks and months().keys().isdisjoint(_WORD.findall(folded)):
        return None
    days = days_in(folded, 0, len(folded))
    if days:
        if len({(day.month, day.day) for day in days}) > 1 and not any(day.order for day in days):
            return None  # A range.
        days = [day for day in days if day[:2] == days[0][:2]]
    start, end = days[0][:2] if days else (0, 0)
    rest = folded[:start] + "0" * (end - start) + folded[end:]
    clocks = clocks_in(rest, 0, len(rest))
    if len(clocks) > 1 or not (days or clocks):
        return None
    clock = clocks[0] if clocks else None
    read: list[Day | Clock] = [*days[:1], *clocks]
    for span in read:
        rest = rest[: span.start] + " " * (span.end - span.start) + rest[span.end :]
    if not all(word in _FILLER or word in weekdays() for word in _TOKEN.findall(rest)):
        return None
    if clock and ":" in folded and len(clock.minutes) > 1 and folded[clock.start + 1].isdigit():
        clock = clock._replace(minutes=clock.minutes[:1])  # A model's "10:30" is on the 24-hour clock.
    return ClaimedMoment(tuple(days), clock)
