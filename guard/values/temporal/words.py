"""The names of months, weekdays and small numbers, folded."""

from collections.abc import Iterable
from functools import cache

from guard.text import fold
from guard.values import languages
from guard.values.number.cjk import DIGITS
from guard.values.number.vocabulary import CARDINALS

_CJK_DIGITS = DIGITS | {"○": 0, "元": 1}
CJK_NUMBER = f"[0-9○十廿{''.join(DIGITS)}]"
_LAST_DAY = 31


def _month_names(codes: Iterable[str], width: str) -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        fold(name).rstrip("."): month
        for code in codes
        for context in ("format", "stand-alone")
        for month, name in get_month_names(width, context, code).items()  # type: ignore[arg-type]
    }


@cache
def plain_months() -> dict[str, int]:
    """The names that make a date even without a year, unlike the abbreviations "set", "out" and "ago"."""
    names = _month_names(languages.using_cldr("months"), "wide")
    names |= _month_names(languages.using_cldr("short months"), "abbreviated")
    return names | languages.numbered("dates.months")


@cache
def months() -> dict[str, int]:
    return _month_names(languages.using_cldr("months"), "abbreviated") | plain_months()


@cache
def weekdays() -> dict[str, int]:
    """Monday is 0."""
    from babel.dates import get_day_names

    names = {
        fold(name): weekday
        for code in languages.using_cldr("weekdays")
        for weekday, name in get_day_names("wide", locale=code).items()
    }
    return names | {name: number - 1 for name, number in languages.numbered("dates.weekdays").items()}


# The words for 1 to 31.
COUNTS = {word: n for named in CARDINALS.values() for word, n in named.items() if 1 <= n <= _LAST_DAY}
ORDINALS = {
    word: day
    for listed in languages.by_language("dates.days").values()
    for day, spellings in enumerate(listed, 1)
    for word in spellings.split("/")
}
DAY_NUMBERS = COUNTS | ORDINALS


@cache
def spellings_of(number: int) -> tuple[str, ...]:
    return tuple(word for word, n in DAY_NUMBERS.items() if n == number)


def cjk_number(written: str) -> int:
    """二〇二六, 二十四 or 24."""
    tens, ten, units = written.replace("廿", "二十").partition("十")
    if ten:
        return (cjk_number(tens) if tens else 1) * 10 + cjk_number(units)
    return int("0" + "".join(str(_CJK_DIGITS.get(digit, digit)) for digit in written))
