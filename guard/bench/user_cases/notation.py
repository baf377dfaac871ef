"""Every way to read a written number or date. These are the bench's own rules, not guard's matchers."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache

from babel.dates import get_month_names

_LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs ro hu tr ru uk el id sw"
_NUMBER_BY_MARK = {
    mark: re.compile(rf"[-+]?(?:\d+|(?!0)\d{{1,3}}(?:{group}\d\d)*(?:{group}\d{{3}})+)?(?:[{mark}]\d+)?")
    for mark, group in ((".", "[, '’]"), (",", "[. '’]"))
}
_EXPONENT = re.compile(r"[-+]?\d+(?:[.,]\d+)?[eE][-+]?\d{1,2}")
_MIDNIGHT = re.compile(r"[T ](?:0?0:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?|12:00(?::00)? ?AM)$")
_DATE_FILLERS = re.compile(r"st|nd|rd|th|er|of|de|del|the|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_FIRST_SHORT_YEAR = 1950


def plain(text: str) -> str:
    """Lower case, without accents, and with plain spaces."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


@cache
def months() -> dict[str, set[int]]:
    """The months that each name stands for in some language."""
    names: dict[str, set[int]] = {"sept": {9}}
    for language in _LANGUAGES.split():
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for number, name in get_month_names(width, context, language).items():
                    names.setdefault(plain(name).rstrip("."), set()).add(number)
    return names


def number_readings(text: str) -> dict[str, Decimal]:
    """By the decimal mark that the reading takes. Empty if `text` is no number."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-").strip()
    if _EXPONENT.fullmatch(text):
        return {"," if "," in text else ".": Decimal(text.replace(",", "."))}
    return {
        mark: Decimal(re.sub(rf"[^-\d{mark}]", "", text).replace(",", "."))
        for mark, pattern in _NUMBER_BY_MARK.items()
        if text[-1:].isdecimal() and pattern.fullmatch(text)
    }


def date_readings(text: str) -> dict[str, date]:
    """By order: "dmy", "mdy", or "any" for a date that needs none. Empty if `text` is no date."""
    text = _MIDNIGHT.sub("", text.strip())
    if compact := re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)", text):
        text = "-".join(compact.groups())
    numbers = re.findall(r"\d+", text)
    words = [word for word in re.findall(r"[^\W\d_]+", plain(text)) if not _DATE_FILLERS.fullmatch(word)]
    orders: dict[str, tuple[str, str | int, str]] = {}
    if len(numbers) == 2 and len(words) == 1 and len(named := months().get(words[0], ())) == 1:
        day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        orders["any"] = year, next(iter(named)), day
    elif len(numbers) == 3 and set(words) <= set("年月日"):
        first, second, third = numbers
        if len(first) == 4:
            orders["any"] = first, second, third
        else:
            orders["dmy"] = third, second, first
            if "." not in text or int(second[:4]) > 12:  # With dots the day comes first.
                orders["mdy"] = third, first, second
    readings = {}
    for order, (year, month, day) in orders.items():
        with suppress(ValueError, OverflowError):
            if len(year) in (2, 4):
                readings[order] = date(_full_year(year), int(month), int(day))
    return readings


def _full_year(year: str) -> int:
    return int(year) if len(year) == 4 else _FIRST_SHORT_YEAR + (int(year) - _FIRST_SHORT_YEAR) % 100
