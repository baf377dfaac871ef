"""The types of a written date and time, and quick searches for their numbers and words."""

import re
from calendar import monthrange
from collections.abc import Callable, Hashable, Iterator
from functools import cache, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from guard.text import Span, Text
from guard.values.languages import FIRST_UNSPACED
from guard.values.words import Letters

_P = ParamSpec("_P")
_T = TypeVar("_T")

_CENTURY_PIVOT = 50


class Day(NamedTuple):
    """One reading of a written date. Parts that are not written are None."""

    start: int
    end: int
    year: int | None  # Below 100 where the century is not written.
    month: int
    day: int | None
    order: str = ""  # Of an all-numeric date: "dmy", "mdy" or "ymd".
    ambiguous: bool = False  # The same digits have another reading.
    doubt: str = ""

    @property
    def full_year(self) -> int | None:
        if self.year is None or self.year >= 100:
            return self.year
        return self.year + (2000 if self.year < _CENTURY_PIVOT else 1900)

    @property
    def is_real(self) -> bool:
        if not 1 <= self.month <= 12:
            return False
        return self.day is None or 1 <= self.day <= 28 or 1 <= self.day <= self.days_in_month

    @property
    def days_in_month(self) -> int:
        return monthrange(self.full_year or 2000, self.month)[1]

    @property
    def iso(self) -> str:
        year = "-" if self.year is None else f"{self.full_year:04}"
        return f"{year}-{self.month:02}" + (f"-{self.day:02}" if self.day else "")

    def is_in(self, year: int | None) -> bool:
        if self.year is None or year is None:
            return False
        return self.year == year if min(self.year, year) >= 100 else self.year % 100 == year % 100


class Clock(NamedTuple):
    """A written time of day."""

    start: int
    end: int
    minutes: tuple[int, ...]  # Since midnight, likeliest first: two where the half of the day is open.
    second: int | None = None
    offsets: tuple[int, ...] = ()  # Minutes east of UTC that its zone may mean.
    doubt: str = ""

    @property
    def iso(self) -> str:
        hour, minute = divmod(self.minutes[0], 60)
        return f"{hour:02}:{minute:02}" + ("" if self.second is None else f":{self.second:02}")


def per_text(read: Callable[Concatenate[Text, _P], _T]) -> Callable[Concatenate[Text, _P], _T]:
    """Remember the results for as long as the text lives, so that many fields share one search."""

    def new_memory(_: Text) -> dict[Hashable, Any]:
        return {}

    @wraps(read)
    def remembering(text: Text, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        memory = text.index(new_memory)
        if args not in memory:
            memory[args] = read(text, *args, **kwargs)
        result: _T = memory[args]
        return result

    return remembering


def _is_spaced_letter(character: str) -> bool:
    return character.isalpha() and character < FIRST_UNSPACED


def stands_whole(folded: str, start: int, end: int) -> bool:
    return not (
        (_is_spaced_letter(folded[start - 1 : start]) and _is_spaced_letter(folded[start]))
        or (_is_spaced_letter(folded[end : end + 1]) and _is_spaced_letter(folded[end - 1]))
    )


def word_spans(folded: str, word: str) -> Iterator[Span]:
    start = folded.find(word)
    while start >= 0:
        end = start + len(word)
        if stands_whole(folded, start, end):
            yield start, end
        start = folded.find(word, end)


def phrase_spans(text: Text, phrase: str) -> list[Span]:
    """Where a phrase from a language's table stands."""
    return _phrase_spans(text, phrase) if text.index(Letters).may_hold(phrase) else []


@per_text
def _phrase_spans(text: Text, phrase: str) -> list[Span]:
    return list(word_spans(text.folded, phrase))


@cache
def _number(digits: str) -> re.Pattern[str]:
    # The literal comes first, as that lets the engine skip ahead.
    return re.compile(rf"{digits}(?![0-9])(?<![1-9]{digits})(?<![0-9]0{digits})")


def number_spans(folded: str, number: int) -> Iterator[Span]:
    """Where a small number stands in digits, with or without a leading zero."""
    for hit in _number(str(number)).finditer(folded):
        start = hit.start()
        if folded[start - 1 : start] != "0":
            yield start, hit.end()
        elif number < 10:
            yield start - 1, hit.end()


def ending_at(pattern: re.Pattern[str], folded: str, end: int, reach: int) -> re.Match[str] | None:
    r"""The match of a pattern that ends in `\Z` just before `end`."""
    return pattern.search(folded, max(0, end - reach), end)
