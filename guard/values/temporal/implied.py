"""Match a date that the text only implies: by a relative expression, or by leaving out the year."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from datetime import date
from itertools import islice

from guard.text import Span, Text
from guard.values import languages
from guard.values.languages import any_of, pattern
from guard.values.match import Hint, Match
from guard.values.temporal import index, relative
from guard.values.temporal.reference import Reference, references, references_at
from guard.values.temporal.relative import Relative
from guard.values.temporal.words import ORDINALS, plain_months, spellings_of, weekdays
from guard.values.temporal.written import (
    Day,
    ending_at,
    number_spans,
    per_text,
    phrase_spans,
    stands_whole,
)
from guard.values.words import word_starts

# A request or a message, in which any relative date may be the point. On a page most are stray.
SHORT_TEXT = 2500
_YEAR_REACH = 200
_LABEL_REACH = 60
_HALF_YEAR = 183
_MOST_OF_A_YEAR = 300
NO_YEAR = "the source gives no year"
_NO_REFERENCE = "the source does not say what day it is"
_VAGUE = "the source does not name the day"
_OWN_DATE_WORDS = languages.words("fields.own_date")
_OTHER_MATTER = re.compile(r"[.!?]\s|[0-9]")
_YEAR_SHIFTS = languages.numbered("relative.years")
_OTHER_YEAR = re.compile(rf",? (?:of )?({any_of(_YEAR_SHIFTS)})")
_MONTH_CUE = re.compile(rf"\b{pattern('dates.month_cues')} \Z")
_NUMBER_FOLLOWS = re.compile(rf"[\s.,]{{0,3}}(?:{pattern('dates.of')} |the )?'?[0-9]")
_GENERIC_WORDS = frozenset({"date", "day", "time", "at", "on", "of", "the", "datetime"})


def without_year(text: Text, day: Day, wanted: date, has_other_year: bool) -> Match | None:
    """Judge "March 4" as that day in the wanted year."""
    years = index.year_spans(text, wanted.year)
    is_near = _has_year_near(text, wanted.year, day.start, day.end)
    known = references_at(text, day.start)
    if shifted := _OTHER_YEAR.match(text.folded, day.end):
        shift = _YEAR_SHIFTS[shifted[1]]
        if any(each.day.year + shift == wanted.year for each in known):
            return Match(day.start, shifted.end())
        return None if known else Match(day.start, shifted.end(), sure=False, note=NO_YEAR)
    ahead = [(wanted - each.day).days for each in known]
    if any(-_HALF_YEAR <= days <= _MOST_OF_A_YEAR for days in ahead) or is_near:
        sure = not day.doubt and not has_other_year
        return Match(day.start, day.end, sure=sure, note="" if sure else day.doubt or NO_YEAR)
    is_far = all(not -_MOST_OF_A_YEAR <= days <= 365 for days in ahead)
    if has_other_year or (is_far and not years and any(each.kind != "opening" for each in known)):
        return None
    return Match(day.start, day.end, sure=False, note=NO_YEAR)


def month_matches(text: Text, year: int, month: int) -> Iterator[Match]:
    """A month that is given as "next month" or "in April"."""
    folded = text.folded
    for phrase, shift in relative.MONTH_WORDS.items():
        for start, end in phrase_spans(text, phrase):
            known = references_at(text, start)
            if any((year - each.day.year) * 12 + month - each.day.month == shift for each in known):
                yield Match(start, end)
            elif not known and len(folded) <= SHORT_TEXT:
                yield Match(start, end, sure=False, note=_NO_REFERENCE)
    for start, end in _bare_months(text, month):
        known = references_at(text, start)
        is_close = any(abs((year - each.day.year) * 12 + month - each.day.month) < 12 for each in known)
        if is_close or _has_year_near(text, year, start, end) or (not known and len(folded) <= SHORT_TEXT):
            yield Match(start, end, sure=False, note=NO_YEAR)


@per_text
def _bare_months(text: Text, month: int) -> list[Span]:
    folded = text.folded
    return [
        (start, end)
        for name, number in plain_months().items()
        if number == month
        for start, end in phrase_spans(text, name)
        if ending_at(_MONTH_CUE, folded, start, 8) and not _NUMBER_FOLLOWS.match(folded, end)
    ]


def _has_year_near(text: Text, year: int, start: int, end: int) -> bool:
    years = index.year_spans(text, year)
    nearest = bisect_left(years, (start - _YEAR_REACH, 0))
    return nearest < len(years) and years[nearest][0] < end + _YEAR_REACH


@per_text
def _all_relatives(text: Text) -> list[Relative]:
    return list(relative.relatives_in(text.folded, 0, len(text.folded)))


@per_text
def _relatives_around(text: Text, cue: str | int) -> list[Relative]:
    folded = text.folded
    spans = number_spans(folded, cue) if isinstance(cue, int) else phrase_spans(text, cue)
    return [
        each
        for start, end in spans
        for each in relative.relatives_in(folded, max(0, start - 20), end)
        if each.start < end and each.end > start
    ]


@per_text
def _relatives_by_date(text: Text, cue: str | int) -> dict[date, list[tuple[Relative, Reference]]]:
    """What the expressions around a cue mean. The empty cue stands for the whole text."""
    by_date: dict[date, list[tuple[Relative, Reference]]] = {}
    for each in _relatives_around(text, cue) if cue else _all_relatives(text):
        for reference in references_at(text, each.start):
            for day in each.dates(reference.day):
                by_date.setdefault(day, []).append((each, reference))
    return by_date


def _cues(text: Text, wanted: date) -> set[str | int]:
    """Words of which one must be in any expression that means this date."""
    if len(text.folded) <= SHORT_TEXT:
        return {""}
    distances = {(wanted - day).days for day in _reference_days(text)}
    cues: set[str | int] = {word for word, days in relative.DAY_WORDS.items() if days in distances}
    nearest = min(map(abs, distances))
    if nearest <= 21:
        cues.update(word for word, weekday in weekdays().items() if weekday == wanted.weekday())
        cues.update(relative.WEEKEND_WORDS if wanted.weekday() > 4 else ())
    if nearest <= 62:
        cues.add(wanted.day)
        cues.update(word for word in spellings_of(wanted.day) if word in ORDINALS)
    if nearest <= 366 and wanted.day >= 28:
        cues.update(relative.END_WORDS)
    same_day = any(day.day == wanted.day for day in _reference_days(text))
    for word, days in relative.UNITS.items():
        if days >= 30:
            fits = same_day
        elif days:
            fits = nearest <= 366 and any(n % days == 0 for n in distances)
        else:  # Hours and minutes.
            fits = nearest <= 7
        if fits:
            cues.add(word)
    return cues


@per_text
def _reference_days(text: Text) -> frozenset[date]:
    return frozenset(each.day for each in references(text))


def relative_matches(text: Text, wanted: date, hint: Hint, is_written: bool) -> Iterator[Match]:
    """`is_written` says that the text has the date outright, so that only a short text is worth reading."""
    if is_written and len(text.folded) > SHORT_TEXT and not _says_today(text):
        return
    if is_written and len(text.folded) <= SHORT_TEXT and not _all_relatives(text):
        return
    known = references(text)
    is_stated = any(each.kind != "opening" for each in known[:4])
    # A document does not give its own date by counting from it.
    is_own_date = not _OWN_DATE_WORDS.isdisjoint(hint.words)
    if known and (not is_own_date or _says_today(text)):
        for cue in _cues(text, wanted):
            for each, reference in _relatives_by_date(text, cue).get(wanted, ()):
                note = _VAGUE if each.kind == "week" else _NO_REFERENCE * (reference.kind == "opening")
                yield Match(each.start, each.end, sure=not note, note=note)
    if not (is_stated or is_written or (known and is_own_date)):
        for each in _unanchored(text, hint.words):
            if _could_be(each, wanted):
                yield Match(each.start, each.end, sure=False, note=_NO_REFERENCE)


@per_text
def _says_today(text: Text) -> bool:
    return any(word in text.folded for word in ("today", "current")) and any(
        each.kind == "today" for each in references(text)
    )


@per_text
def _unanchored(text: Text, field_words: tuple[str, ...]) -> list[Relative]:
    """The expressions that may be meant for a field: on a page, only those just after its name."""
    folded = text.folded
    labelled = [
        each for word in field_words if word not in _GENERIC_WORDS for each in _after_label(text, word)
    ]
    if len(folded) > SHORT_TEXT:
        return labelled
    if not index.has_full_date(text):
        return _all_relatives(text)
    # "Today" fits any date at all, which is too little beside a date that is written out.
    return labelled + [each for each in _all_relatives(text) if each.kind not in ("days", "months", "week")]


@per_text
def _after_label(text: Text, word: str) -> list[Relative]:
    folded = text.folded
    spans = ((start, start + len(word)) for start in word_starts(text, word))
    return [
        each
        for _, end in islice((span for span in spans if stands_whole(folded, *span)), 8)
        for each in relative.relatives_in(folded, end, end + _LABEL_REACH)
        if not _OTHER_MATTER.search(folded, end, each.start)
    ]


def _could_be(each: Relative, wanted: date) -> bool:
    if each.kind == "weekday":
        return wanted.weekday() == each.number
    if each.kind == "weekend":
        return wanted.weekday() > 4
    if each.kind == "day_of_month":
        return wanted.day == each.number
    if each.kind in ("month_end", "year_end"):
        return wanted in each._replace(shift=0).dates(wanted)
    return True
