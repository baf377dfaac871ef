"""Finds a value in a text by plain rules: narrowly to locate it, and widely to prove that it is gone."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from decimal import Decimal
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from babel import Locale
from rapidfuzz import fuzz
from text_to_num import alpha2digit  # type: ignore[import-untyped]

from guard.bench.user_cases.notation import date_readings, months, number_readings, plain

_LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")
_WORD = re.compile(r"[^\W_]+")
_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_NUMBER = re.compile(r"\d+(?:[.,'’]\d+)*")
_SPACED_NUMBER = re.compile(r"\d{1,3}(?:[ \xa0\u202f]\d{3})+(?:[.,]\d+)?(?!\d)")
_DATE = re.compile(
    r"(?<!\d)(?=(\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}"
    r"|\d\d?(?:st|nd|rd|th|er|\.)?[ -](?:of |de )?[^\W\d]{3,12}\.?,?[ -](?:de )?\d{2,4}"
    r"|\b[^\W\d]{3,12}\.? \d\d?(?:st|nd|rd|th)?,? \d{4})(?!\d))"
)
_RELATIVE_DAY = re.compile(
    r"\b(?:yesterday|tomorrow|(?:hours?|days?|weeks?) ago|(?:next|last|this) \w+day)\b"
)
_TAG = re.compile(r"<[^<>]*>")
_UNIT_STEPS = (1, 60, 100, 1000, 10**6, 10**9)
_UNIT_LENGTH = 12  # The most characters between hours and minutes, or between units and cents.
_WORDS_FOR = {
    0: "free|no|none|nil",
    1: "an? (?:hour|day|week|month|year)|once|single",
    2: "twice|pair|couple|both|double",
    12: "dozen|year",
    15: "quarter",
    30: "half",
}
_SHORT_NAME_WORDS = 4
_ALIKE = 85


def as_date(value: Any) -> date | None:
    with suppress(ValueError):
        if isinstance(value, str) and re.match(r"\d{4}-\d\d-\d\d(?:$|[T ]\d)", value):
            return date.fromisoformat(value[:10])
    return None


def spellings(value: Any, text: str) -> list[str]:
    """Each stretch of `text` that plainly is `value`."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return []
    if day := as_date(value):
        return [each for each in _DATE.findall(text) if day in date_readings(each).values()]
    if isinstance(value, str):
        words = r"[\W_]{0,4}".join(map(re.escape, _WORD.findall(value)))
        return re.findall(rf"(?<![^\W_]){words}(?![^\W_])", text, re.IGNORECASE) if words else []
    number = abs(Decimal(str(value)))
    return [written for written, readings in _numbers(text) if number in readings]


def trace(value: str | int | float, text: str) -> str | None:
    """Anything in `text` that may still be `value`: in another notation, unit or language, or in part."""
    for view in _views(text):
        if day := as_date(value):
            traces = _date_traces(day, view)
        elif isinstance(value, str):
            traces = _text_traces(value, view)
        else:
            traces = _number_traces(abs(Decimal(str(value))), view)
        if found := next(iter(spellings(value, view)), None) or next(traces, None):
            return " ".join(found.split())
    return None


def amounts(text: str) -> Counter[Decimal]:
    """How often each number with decimals stands in `text`."""
    numbers = (number for _, readings in _numbers(text) for number in readings)
    return Counter(number for number in numbers if "." in str(number))


def readable(markup: str) -> str:
    return html.unescape(_TAG.sub(" ", markup))


def _views(text: str) -> list[str]:
    """The text with its escapes undone: with its tags, which may hold a value, and without them."""
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text)
    text = re.sub(r"\\[nrt]", " ", text).replace("\\", "")
    views = [text, unquote(html.unescape(text)), readable(text), html.unescape(_TAG.sub("", text))]
    return list(dict.fromkeys(re.sub("[\xad\u200b-\u200d\ud800-\udfff*]", "", view) for view in views))


def _numbers(text: str) -> Iterator[tuple[str, set[Decimal]]]:
    for pattern in (_NUMBER, _SPACED_NUMBER):
        for written in pattern.findall(text):
            yield written, set(number_readings(written).values())


def _in_digits(text: str) -> list[str]:
    return list(dict.fromkeys([text, *(alpha2digit(text, language, threshold=0) for language in _LANGUAGES)]))


def _number_traces(number: Decimal, text: str) -> Iterator[str]:
    scaled = {number * step for step in _UNIT_STEPS} | {number / step for step in _UNIT_STEPS}
    if number in _WORDS_FOR:
        yield from re.findall(rf"\b(?:{_WORDS_FOR[int(number)]})\b", text, re.IGNORECASE)
    for view in _in_digits(text):
        for written, readings in _numbers(view):
            if readings & scaled or (number >= 10 and round(number) in readings):
                yield written
        runs = list(re.finditer(r"\d{1,18}", view))
        yield from (run[0] for run in runs if int(run[0]) == number)
        for first, second in pairwise(runs):
            large, small = Decimal(first[0]), Decimal(second[0])
            is_split = number in (large * 60 + small, large + small / 100, large + small / 10)
            if is_split and second.start() - first.end() <= _UNIT_LENGTH:
                yield view[first.start() : second.end()]


def _date_traces(day: date, text: str) -> Iterator[str]:
    """The day next to its month is enough, whatever the year."""
    yield from _RELATIVE_DAY.findall(text.lower())
    for order in ("%y%m%d", "%d%m%y", "%m%d%y", "%d%m%Y", "%m%d%Y"):
        yield from re.findall(day.strftime(order), text)
    for seconds in re.findall(r"(?<!\d)(1\d{9})(?:\d{3})?(?!\d)", text):
        if abs((datetime.fromtimestamp(int(seconds), UTC).date() - day).days) <= 1:
            yield seconds
    month = {name for name, numbers in months().items() if day.month in numbers}
    for view in _in_digits(text):
        tokens = [token.lstrip("0") for token in _TOKEN.findall(plain(view))]
        for index, token in enumerate(tokens):
            if token != str(day.day):
                continue
            near = tokens[max(0, index - 3) : index + 5]
            beside = tokens[max(0, index - 1) : index] + tokens[index + 1 : index + 2]
            if month & set(near) or str(day.month) in beside or ("月" in near and str(day.month) in near):
                yield " ".join(near)


def _text_traces(value: str, text: str) -> Iterator[str]:
    words, folded = _WORD.findall(plain(value)), plain(text)
    present = set(_WORD.findall(folded))
    joined, all_joined = "".join(words), "".join(_WORD.findall(folded))
    if joined in present or ((len(joined) > 3 or not joined.isascii()) and joined in all_joined):
        yield value
    if len(joined) > 5 and (match := fuzz.partial_ratio_alignment(joined, all_joined, score_cutoff=_ALIKE)):
        yield all_joined[match.dest_start : match.dest_end]
    distinctive = [word for word in words if len(word) > 3 or (len(word) > 2 and word == words[-1])]
    if len(words) <= _SHORT_NAME_WORDS:  # A surname alone still names the person.
        yield from (word for word in distinctive if word in present)
    else:
        for line in folded.splitlines():
            if len(set(distinctive) & set(_WORD.findall(line))) > len(set(distinctive)) * 0.6:
                yield line[:80]
    if len(words) > 1 and all(word.isalpha() for word in words):
        initials = r"\.?".join(word[0].upper() for word in words)
        yield from re.findall(rf"\b{initials}\b", text)
    digits = re.sub(r"\D", "", value)
    if len(digits) >= 7 and digits[-7:] in all_joined:  # A telephone number without its prefix.
        yield digits[-7:]
    if clock := re.fullmatch(r"(\d\d?):(\d\d)(?::\d\d)?", value):
        hour = rf"0?(?:{int(clock[1])}|{int(clock[1]) % 12 or 12})"
        for view in _in_digits(folded):
            yield from re.findall(rf"(?<!\d){hour}(?!\d)|\bnoon\b|\bmidnight\b|\b(?:half|quarter) \w+", view)
    for number in number_readings(value).values():
        yield from _number_traces(abs(number), text)
    for name in _other_names(value):
        edge = r"\b" if name.isascii() and name.isalpha() else ""
        yield from re.findall(edge + re.escape(name), text, re.IGNORECASE if len(name) > 3 else 0)


def _other_names(value: str) -> set[str]:
    """Of a currency, a country or a language: its code, its signs and its names."""
    names: set[str] = set()
    locales = [Locale(language) for language in _LANGUAGES]
    tables = [table for each in locales for table in (each.currencies, each.territories, each.languages)]
    wanted = value.casefold()
    codes = {
        code
        for table in tables
        for code, name in table.items()
        if wanted in (code.casefold(), name.casefold())
    }
    for code in codes:
        names |= {table[code] for table in tables if code in table} | {code.upper()}
        if code in locales[0].currencies:
            names.add(locales[0].currencies[code].split()[-1])
            names |= {each.currency_symbols.get(code, code).lstrip(code[:2]) or code for each in locales}
    return names
