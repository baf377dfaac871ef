"""Days that go by a name: "Christmas Day 1979", "Good Friday"."""

import re
from collections.abc import Iterator
from datetime import date

from guard.text import Text
from guard.values.temporal.named import full_year
from guard.values.temporal.written import Day, per_text, stands_whole

_CHRISTMAS = "(?:christmas|xmas)"
_FIXED = {
    (1, 1): "new year'?s day|neujahr(?:stag)?|jour de l'an|ano nuevo|capodanno|nieuwjaarsdag|元旦|元日",
    (1, 6): "epiphany|dreikonigstag|dia de reyes|epifania",
    (2, 14): "valentine'?s day|valentinstag|saint-valentin|san valentino?",
    (3, 17): "(?:st\\.?|saint) patrick'?s day",
    (4, 1): "april fool'?s'? day",
    (5, 1): "may day",
    (7, 14): "bastille day",
    (10, 31): "hallowe'?en",
    (11, 1): "all saints'? day|allerheiligen|toussaint|ognissanti",
    (11, 5): "bonfire night|guy fawkes (?:night|day)",
    (11, 11): "(?:armistice|remembrance|veterans'?) day",
    (12, 24): f"{_CHRISTMAS} eve|heiligabend|nochebuena|(?:veille|reveillon) de noel|vigilia di natale"
    "|vespera de natal|kerstavond",
    (12, 25): f"{_CHRISTMAS} day|{_CHRISTMAS}(?=,? [0-9]{{4}})|(?:erste[nr]|1\\.) weihnachts(?:feier)?tag"
    "|jour de noel|dia de navidad|giorno di natale|dia de natal|eerste kerstdag",
    (12, 26): "boxing day|(?:zweite[nr]|2\\.) weihnachts(?:feier)?tag|tweede kerstdag",
    (12, 31): "new year'?s eve|hogmanay|silvester|saint-sylvestre|nochevieja|oudejaarsavond|大晦日",
}
_FROM_EASTER = {
    -46: "ash wednesday|aschermittwoch",
    -2: "good friday|karfreitag|vendredi saint|viernes santo|venerdi santo|sexta-feira santa|goede vrijdag",
    0: "easter (?:sun)?day|easter(?=,? [0-9]{4})|ostersonntag|dimanche de paques|domingo de pascua",
    1: "easter monday|ostermontag|lundi de paques|lunes de pascua|pasquetta",
    39: "ascension day|christi himmelfahrt|hemelvaartsdag",
    49: "whit sunday|pfingstsonntag",
    50: "whit monday|pfingstmontag|lundi de pentecote",
}
# The United States' holidays, by month, weekday and the first day that each can fall on.
_BY_WEEKDAY = {(5, 0, 25): "memorial day", (9, 0, 1): "labor day", (11, 3, 22): "thanksgiving(?: day)?"}


def _easter(year: int) -> date:
    """The anonymous Gregorian computus."""
    golden, (century, rest) = year % 19, divmod(year, 100)
    moon = (19 * golden + century - century // 4 - (8 * century + 13) // 25 + 15) % 30
    to_sunday = (32 + 2 * (century % 4) + 2 * (rest // 4) - moon - rest % 4) % 7
    month, day = divmod(moon + to_sunday - 7 * ((golden + 11 * moon + 22 * to_sunday) // 451) + 114, 31)
    return date(year, month, day + 1)


def _names(day: date) -> Iterator[str]:
    yield _FIXED.get((day.month, day.day), "")
    yield _FROM_EASTER.get((day - _easter(day.year)).days, "")
    for (month, weekday, first), name in _BY_WEEKDAY.items():
        if (month, weekday) == (day.month, day.weekday()) and first <= day.day < first + 7:
            yield name


def holidays_on(text: Text, day: date) -> Iterator[Day]:
    """Where the text calls this day of the year by a name, with whatever year it adds."""
    for name in filter(None, _names(day)):
        for start, name_end in _places(text, name):
            year, end = full_year(text.folded, name_end) or (None, name_end)
            yield Day(start, end, year, day.month, day.day)


@per_text
def _places(text: Text, name: str) -> list[tuple[int, int]]:
    hits = re.finditer(f"(?:{name})(?![a-z])", text.folded)  # With no look behind, the engine can skip ahead.
    return [hit.span() for hit in hits if stands_whole(text.folded, *hit.span())]
