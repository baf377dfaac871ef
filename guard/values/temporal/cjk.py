"""Chinese, Japanese and Korean dates: 2026年3月4日, 令和八年三月四日."""

import re
from collections.abc import Iterator

from guard.values import languages
from guard.values.languages import any_of
from guard.values.temporal.words import CJK_NUMBER, cjk_number
from guard.values.temporal.written import Day

ERAS = languages.numbered("dates.eras")
_YEAR, _MONTH, _DAY, _HOUR = map(
    languages.characters, ("dates.year_signs", "dates.month_signs", "dates.day_signs", "clock.hour_signs")
)
_SMALL = rf"{CJK_NUMBER}{{1,3}}"
_DATE = re.compile(
    rf"(?:(?:(?P<era>{any_of(ERAS)})\s?)?(?P<year>{CJK_NUMBER}{{1,4}}|元)\s?[{_YEAR}]"
    r"(?:\([^()]{1,8}\))?\s{0,2})?"
    rf"(?P<month>{_SMALL})\s?[{_MONTH}](?:\s{{0,2}}(?P<day>{_SMALL})(?![0-9])"
    rf"(?:\s?[{_DAY}]|(?!{CJK_NUMBER}|[{_YEAR}{_HOUR}])))?"
)
_MONTH_SIGN = re.compile(f"[{_MONTH}]")
_REACH = 26  # The most that a date takes up on either side of that sign.
_RANGE_END = re.compile(
    r"(?:\s?\([^()]{1,4}\))?\s?(?:[-~〜至到、・和]|から)\s?"
    rf"(?:(?P<month>{_SMALL})[{_MONTH}]\s?)?(?P<day>{_SMALL})[{_DAY}]"
)


def _next_date(folded: str, start: int, end: int) -> re.Match[str] | None:
    """The pattern is slow, so it is only tried around the sign for a month."""
    if folded.isascii():
        return None
    for sign in _MONTH_SIGN.finditer(folded, start, end):
        hit = _DATE.search(folded, max(start, sign.start() - _REACH), min(end, sign.end() + _REACH))
        if hit and hit.end("month") <= sign.start():
            return hit
    return None


def dates(folded: str, start: int, end: int) -> Iterator[Day]:
    while hit := _next_date(folded, start, end):
        start = hit.end()
        year = cjk_number(hit["year"]) + ERAS.get(hit["era"], 0) if hit["year"] else None
        day = cjk_number(hit["day"]) if hit["day"] else None
        first = Day(*hit.span(), year, cjk_number(hit["month"]), day)
        if not first.is_real or (year is None and day is None):
            continue
        yield first
        if tail := _RANGE_END.match(folded, start, end):
            start = tail.end()
            month = cjk_number(tail["month"]) if tail["month"] else first.month
            year = year and year + (month < first.month)
            last = Day(
                tail.start("month" if tail["month"] else "day"), start, year, month, cjk_number(tail["day"])
            )
            if last.is_real:
                yield last
