"""Durations: their own notations (PT1H30M, 1:30:00, 1h30) and the lengths that count as equal."""

import re
from decimal import Decimal

from guard.text import Text
from guard.values.number.numeral import Mention, Numeral
from guard.values.number.units import SIZES

_COUNT = r"(\d{1,9}(?:[.,]\d{1,6})?)"
_ISO = re.compile(
    rf"(?<![a-z\d])p(?:{_COUNT}y)?(?:{_COUNT}m)?(?:{_COUNT}w)?(?:{_COUNT}d)?"
    rf"(?:t(?:{_COUNT}h)?(?:{_COUNT}m)?(?:{_COUNT}s)?)?(?![a-z\d])"
)
_ISO_UNITS = ("year", "month", "week", "day", "hour", "minute", "second")
_CLOCK = re.compile(
    r"(?<![\d:])(?<![/.-]\d\d[ t])(?<![/.-]\d{4} )(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:\.\d{1,3})?))?"
    r"(?![\d:]| ?(?:[ap]\.?m\b|uhr|utc|gmt|z\b))"
    r"(?: ?(?:(h|hrs?|hours?|std|stunden)|(min|mins|minutes|minuten))\b)?"
)
_HOURS_AND_MINUTES = re.compile(r"(\d\d?) ?(?:h|hrs?|heures?|u) ?([0-5]\d)(?![.,:]?\d| ?(?:m|s\b|%)|[a-z])")
_YEARS_AND_MONTHS = re.compile(r"(\d\d?) ?y(?:rs?)? ?(\d|1[01]) ?m(?:os?)?\b")
_DAY = SIZES["day"]
_YEAR = SIZES["year"]
_OTHER_YEARS = (365 * _DAY, 52 * SIZES["week"])


def read_notation(text: Text, start: int) -> list[Mention]:
    """The readings of a duration in a notation of its own whose first digit is here, likeliest first."""
    folded = text.folded
    if folded[start - 1 : start] in ("p", "t"):
        iso = _ISO.match(folded, max(start - (2 if folded[start - 1] == "t" else 1), 0))
        if iso and iso.lastindex:
            return [_total(iso, dict(zip(_ISO_UNITS, iso.groups(), strict=True)))]
    if clock := _CLOCK.match(folded, start):
        first, second, third, says_hours, says_minutes = clock.groups()
        if third:
            return [_total(clock, {"hour": first, "minute": second, "second": third})]
        long = _total(clock, {"hour": first, "minute": second})
        short = _total(clock, {"minute": first, "second": second})
        if says_hours or says_minutes:
            return [long if says_hours else short]
        return [reading._replace(doubt="it may be a time of day") for reading in (long, short)]
    if short_form := _HOURS_AND_MINUTES.match(folded, start):
        return [_total(short_form, {"hour": short_form[1], "minute": short_form[2]})]
    if age := _YEARS_AND_MONTHS.match(folded, start):
        return [_total(age, {"year": age[1], "month": age[2]})]
    return []


def _total(found: re.Match[str], counts: dict[str, str | None]) -> Mention:
    parts = {unit: Decimal(count.replace(",", ".")) for unit, count in counts.items() if count}
    smallest = min([unit for unit in parts if parts[unit]] or parts, key=SIZES.__getitem__)
    value = sum(count * SIZES[unit] for unit, count in parts.items()) / SIZES[smallest]
    return Mention(*found.span(), value, Numeral(*found.span(), value, "compound"), "duration", smallest)


def equal_lengths(seconds: Decimal, unit: str) -> list[tuple[Decimal, tuple[str, ...]]]:
    """Other lengths that say the same, each with the units it must be written in: a year is 365 days."""
    if unit in ("year", "month"):
        return [(seconds / _YEAR * year, ("day", "week")) for year in _OTHER_YEARS]
    if unit in ("day", "week"):
        return [(seconds / year * _YEAR, ("year", "month")) for year in _OTHER_YEARS]
    return []
