"""The dates, times and durations of a text, and the words from which others may be worked out."""

import re
from contextlib import suppress
from datetime import date
from functools import cached_property
from itertools import combinations

from guard import lexicon
from guard.evidence.traces.numerals import Numerals
from guard.text import Span, Text
from guard.values import numeric, temporal

LONGEST = 60_000  # Characters. The dates of a longer text are not all read.
_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30.44, "year": 365.25, "hour": 1 / 24}
_MINUTES = {"minute": 1, "hour": 60, "quarter_hour": 15}
_COUNTED_DAYS = re.compile(r"\b(?:net ?|t ?\+ ?)(\d{1,3})\b|\b(\d{1,3})[ -](?:[a-z]+ )?(?:days?|nights?|d)\b")
_MONTH_ONLY = len("2026-03")
_MOST_COMPARED = 20


class Calendar:
    """The dates, times and durations of a text. Get it through `Text.index`."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._words_found: dict[str, Span | None] = {}
        self._dated: dict[int, list[tuple[Span, date]]] = {}
        end = min(len(text.folded), LONGEST)
        moments = temporal.scan(text, 0, end)
        self.dates = [each for each in moments if each.kind == "date"]
        self.times = [
            (each[:2], int(each.iso[:2]) * 60 + int(each.iso[3:5])) for each in moments if each.kind == "time"
        ]
        rest = list(text.folded[:end])
        for each in moments:
            is_a_day = len(each.iso) != _MONTH_ONLY or each.iso[0] == "-"
            if is_a_day and any(map(str.isdigit, text.folded[each.start : each.end])):
                rest[each.start : each.end] = " " * (each.end - each.start)
        self.rest = "".join(rest)  # The text without its days and times.
        self.words = {word[0]: word.span() for word in re.finditer(r"[^\W\d]{3,}", self.rest)}
        durations = [each for each in numeric.scan(text, 0, end) if each.dimension == "duration"]
        self.days = {float(each.value) * _DAYS[each.unit] for each in durations if each.unit in _DAYS}
        self.days |= {int(each[1] or each[2]) for each in _COUNTED_DAYS.finditer(self.rest)}
        self.minutes = {
            float(each.value) * _MINUTES[each.unit] for each in durations if each.unit in _MINUTES
        }

    def bare_numbers(self, number: int) -> list[Span]:
        """The spans of a number outside the dates and times that were read."""
        spans = self._text.index(Numerals).by_digits.get(str(number).strip("0"), ())
        return [span for span, value in spans if value == number and self.rest[slice(*span)].strip()]

    def find_word(self, listing: str) -> Span | None:
        if listing not in self._words_found:
            found = lexicon.pattern("derivations", listing).search(self.rest)
            self._words_found[listing] = found.span() if found else None
        return self._words_found[listing]

    def dated(self, year: int) -> list[tuple[Span, date]]:
        """The text's dates, with `year` where one gives none."""
        if year not in self._dated:
            dated = self._dated[year] = []
            for known in self.dates:
                iso = f"{year:04}{known.iso[1:]}" if known.iso[0] == "-" else known.iso
                with suppress(ValueError):
                    dated.append(
                        (known[:2], date.fromisoformat(iso if len(iso) > _MONTH_ONLY else f"{iso}-01"))
                    )
        return self._dated[year]

    @cached_property
    def _years(self) -> list[int]:
        return [int(each) for each in re.findall(r"\b(?:19|20)\d\d\b", self._text.folded)]

    def has_apart(self, value: float) -> bool:
        """Whether two dates, years or times lie so far apart, in any usual unit."""
        years = self._years[:_MOST_COMPARED]
        days = [day.toordinal() for _, day in self.dated(max(years, default=2000))][:_MOST_COMPARED]
        minutes = [minute for _, minute in self.times[:_MOST_COMPARED]]
        apart = {abs(a - b) / unit for a, b in combinations(days, 2) for unit in (1, 7, 30.44, 365.25)}
        apart |= {abs(a - b) for a, b in combinations(years, 2)}
        spans = {
            each % 1440 / unit
            for a, b in combinations(minutes, 2)
            for each in (a - b, b - a)
            for unit in (1, 60)
        }
        return any(abs(value - each) <= 1 for each in apart) or any(
            abs(value - each) < 0.05 for each in spans
        )

    def may_imply_year(self, value: float, words: tuple[str, ...]) -> bool:
        years = self._years
        steps = {round(days / 365.25) for days in self.days if days > 360}
        if self.find_word("other_years") or not {"tax", "fiscal", "financial"}.isdisjoint(words):
            steps.add(1)
        return (
            any(abs(value - year) in steps for year in years) or f"'{value % 100:02.0f}" in self._text.folded
        )
