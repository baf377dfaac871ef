"""Finds a text's reference date: the day from which "tomorrow" and a date without a year count."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Literal, NamedTuple

from guard.text import Span, Text
from guard.values import languages
from guard.values.languages import LETTER, pattern
from guard.values.temporal.spans import days_in
from guard.values.temporal.words import weekdays
from guard.values.temporal.written import Day, per_text, word_spans

_TODAY_LABELS = languages.words("reference.today")
_HEADER_LABELS = languages.words("reference.headers")
_DIGIT = re.compile(f"[0-9{languages.characters('dates.year_signs')}]")
_YEAR = re.compile("(?:19|20)[0-9]{2}")
_WORD = re.compile(f"{LETTER}+(?:-feira)?")
_COMMONEST_LABELS = frozenset({"today", "current date", "date:", "sent:"})
_PLACE = re.compile(rf"\s*(?:(?:{LETTER}|[ -]){{2,24}}, (?:{pattern('dates.articles')} )?)?")
_EDGE = 2000
_LABEL_REACH = 36
_OPENING = 400
_MOST_PER_LABEL = 200
_LINKING_WORDS = languages.words("reference.fillers", "dates.articles")


class Reference(NamedTuple):
    start: int
    day: date
    kind: Literal["today", "header", "opening"]  # "Today is", a `Date:` line, or just the first date.


def _as_date(day: Day) -> date | None:
    year = day.full_year or 0
    return date(year, day.month, day.day) if 1000 < year < 2200 and day.day and not day.doubt else None


def _dates_after(folded: str, end: int) -> list[date]:
    """The readings of the date that a label ending here introduces."""
    if not _DIGIT.search(folded, end, end + _LABEL_REACH):
        return []
    days = [day for day in days_in(folded, end, end + _LABEL_REACH) if day.start >= end]
    if not days:
        return []
    between = _WORD.findall(folded, end, days[0].start)
    if not all(word in _LINKING_WORDS or word in weekdays() for word in between):
        return []
    return [each for day in days if day.start == days[0].start and (each := _as_date(day))][:2]


def _labels(folded: str, labels: frozenset[str]) -> Iterator[Span]:
    """Where the labels stand. The rarer ones are sought only near the text's two ends."""
    tail = max(_EDGE, len(folded) - _EDGE)
    edges = ((0, folded[: _EDGE + _LABEL_REACH]), (tail, folded[tail:]))
    for label in labels:
        for offset, part in ((0, folded),) if label in _COMMONEST_LABELS else edges:
            if label in part:
                for start, end in islice(word_spans(part, label), _MOST_PER_LABEL):
                    yield offset + start, offset + end


def _opening_date(folded: str) -> list[Reference]:
    year = _YEAR.search(folded, 0, _OPENING)
    days = days_in(folded, max(0, year.start() - 24), year.end() + 10) if year else []
    return [
        Reference(day.start, each, "header" if _is_dateline(folded, day) else "opening")
        for day in days
        if (each := _as_date(day))
    ][:2]


def _is_dateline(folded: str, day: Day) -> bool:
    """Whether the date has a line to itself, or shares it with a place, as at the head of a letter."""
    line_start = folded.rfind("\n", 0, day.start) + 1
    return folded.startswith(("\n", "\r"), day.end) and bool(_PLACE.fullmatch(folded, line_start, day.start))


@per_text
def references(text: Text) -> list[Reference]:
    """In text order. The opening date serves only where nothing is labelled."""
    folded = text.folded
    found = [
        Reference(start, day, "today")
        for start, end in _labels(folded, _TODAY_LABELS)
        for day in _dates_after(folded, end)
    ]
    found += [
        Reference(start, day, "header")
        for start, end in _labels(folded, _HEADER_LABELS)
        # Not "Due date:".
        if not folded[max(0, start - 2) : start].rstrip(" _")[-1:].isalpha()
        for day in _dates_after(folded, end)
    ]
    return sorted(set(found or _opening_date(folded)))


def references_at(text: Text, position: int) -> list[Reference]:
    """The references that may govern this place: the text's first, and the last one before it."""
    every = references(text)
    before = bisect_right(every, position, key=lambda each: each.start)
    return list(dict.fromkeys(every[:2] + every[max(0, before - 2) : before]))
