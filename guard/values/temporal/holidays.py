"""Days that go by a name: "Christmas Day 1979", "Good Friday"."""

from collections.abc import Iterator
from datetime import date

from guard.text import Text
from guard.values import languages
from guard.values.temporal.named import full_year
from guard.values.temporal.written import Day, phrase_spans

_NAMES = languages.groups("holidays")
_NEED_A_YEAR = languages.weak_words("holidays")


def _easter(year: int) -> date:
    """The anonymous Gregorian computus."""
    golden, (century, rest) = year % 19, divmod(year, 100)
    moon = (19 * golden + century - century // 4 - (8 * century + 13) // 25 + 15) % 30
    to_sunday = (32 + 2 * (century % 4) + 2 * (rest // 4) - moon - rest % 4) % 7
    month, day = divmod(moon + to_sunday - 7 * ((golden + 11 * moon + 22 * to_sunday) // 451) + 114, 31)
    return date(year, month, day + 1)


def _names(day: date) -> Iterator[str]:
    week = (f"{day.month:02}-{first:02} {day.isoweekday()}" for first in range(day.day - 6, day.day + 1))
    for key in (f"{day.month:02}-{day.day:02}", f"easter{(day - _easter(day.year)).days:+}", *week):
        yield from _NAMES.get(key, ())


def holidays_on(text: Text, day: date) -> Iterator[Day]:
    """Where the text calls this day of the year by a name, with whatever year it adds."""
    for name in _names(day):
        for start, name_end in phrase_spans(text, name):
            year, end = full_year(text.folded, name_end) or (None, name_end)
            if year or name not in _NEED_A_YEAR:
                yield Day(start, end, year, day.month, day.day)
