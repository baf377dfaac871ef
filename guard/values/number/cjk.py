"""Numerals that count in ten thousands, alone or mixed with digits: 二十五, 两千, 1億2000万."""

import re
from collections.abc import Iterator
from decimal import Decimal

from guard.text import Text, non_ascii
from guard.values import languages
from guard.values.languages import any_of
from guard.values.number.numeral import Numeral
from guard.values.number.units import SCALES, UNITS

_VALUES = languages.numbered("numerals")
_WEAK = languages.weak_words("numerals")
_SMALL = {sign: value for sign, value in _VALUES.items() if 10 <= value <= 1000}
_LARGE = {sign: value for sign, value in _VALUES.items() if value > 1000}
_TO_DIGITS = str.maketrans(
    {sign: str(value) for sign, value in _VALUES.items() if value < 10}
    | {"点": ".", "點": ".", ",": "", " ": ""}
)
DIGITS = {sign: value for sign, value in _VALUES.items() if value < 10 and sign not in _WEAK}
_HAN = "".join(sign for sign in _VALUES if sign not in _WEAK)
_ORDINAL_PREFIXES = tuple(languages.words("numbers.ordinal_prefixes"))
_RUN = re.compile(
    rf"(百分之)?([{_HAN}\d](?:[{_HAN}\d]|(?<=\d)[.,](?=\d)|[点點](?=[{''.join(DIGITS)}](?![十刻]))){{0,40}})([个個]半)?"
    r"|(?<![年間时])半(?=[个個]?(?:年|月|小时|小時|時間|天|日))"
)
_SCALED = re.compile(rf"[\d.,]+{any_of(SCALES)}")
_TERM = re.compile(r"(\d+(?:\.\d+)?)?([^\d.]|\Z)")
# Everyday words that merely contain a numeral.
_IDIOMS = re.compile(
    "一[般起些样樣定直切致旦緒番方部応]|十分(?![钟鐘間])|[千万][葉代万一]|零[售件食]|[陆拾伍肆](?![\\d佰仟万元])"
)


def _weak_pattern() -> re.Pattern[str]:
    """Weak numerals make a number only as multipliers in falling order, each with its count: 3만 5천."""
    signs = {value: any_of(sign for sign in _WEAK if _VALUES[sign] == value) for value in _VALUES.values()}
    figure = r"\d{1,4}+(?:,\d{3})?+(?:\.\d{1,3})?+"
    digit = any_of(sign for sign in _WEAK if _VALUES[sign] < 10)
    small = "".join(f"(?: ?(?:{figure}|{digit})?{signs[value]})?" for value in (1000, 100, 10))
    large = "".join(
        f"(?:{small}(?: ?(?:{figure}|{digit}))?{signs[value]})?"
        for value in sorted(set(_LARGE.values()), reverse=True)
    )
    currency = any_of(name for name, units in UNITS.items() if units[0].dimension == "money")
    date_signs = languages.characters("dates.year_signs", "dates.month_signs", "dates.day_signs")
    last = rf"{figure}(?![\d{date_signs}{''.join(_WEAK & _LARGE.keys())}])|{digit}(?= ?{currency})"
    beyond_myriad = any_of(sign for sign in _WEAK if _VALUES[sign] > 10_000)  # No units follow these.
    return re.compile(
        rf"(?:(?<![\d.,])(?=\d)|(?<!\w)(?={any_of(_WEAK)}))"
        rf"{large}{small}(?:(?<!{beyond_myriad}) ?(?:{last}))?(?=(?P<currency> ?{currency})?)"
    )


_WEAK_RUN = _weak_pattern()


def read_cjk(text: Text) -> list[Numeral]:
    """Every number that has such a numeral in it."""
    signs = set() if text.folded.isascii() else set(non_ascii(text.folded))
    numerals = list(_han_numerals(text.folded)) if not signs.isdisjoint(_HAN + "半") else []
    return numerals + (list(_weak_numerals(text.folded)) if not signs.isdisjoint(_WEAK) else [])


def _han_numerals(folded: str) -> Iterator[Numeral]:
    for run in _RUN.finditer(folded):
        if run[2] is None:
            yield Numeral(*run.span(), Decimal("0.5"), "article")
        elif not run[0].isascii() and run[2] not in _LARGE and not _IDIOMS.match(folded, run.start()):
            value = _value(run[2]) + (Decimal("0.5") if run[3] else 0)
            is_ordinal = folded.endswith(_ORDINAL_PREFIXES, 0, run.start())
            yield Numeral(*run.span(), value, "ordinal" if is_ordinal else "word")


def _weak_numerals(folded: str) -> Iterator[Numeral]:
    """One group of digits with its multiplier, as in 3만, is left to be read as a number with a scale."""
    for run in _WEAK_RUN.finditer(folded):
        written = run[0]
        has_multiplier = any(_VALUES.get(sign, 0) >= 10 for sign in written)
        if has_multiplier and (not _SCALED.fullmatch(written) if written[0].isdigit() else run["currency"]):
            yield Numeral(*run.span(), _value(written), "word")


def _value(written: str) -> Decimal:
    total = section = Decimal(0)
    last = 1
    for digits, multiplier in _TERM.findall(written.translate(_TO_DIGITS)):
        count = Decimal(digits or 0)
        if multiplier in _SMALL:
            last = _SMALL[multiplier]
            section += (count or 1) * last
        elif multiplier in _LARGE:
            last = _LARGE[multiplier]
            count = section + count or Decimal(total == 0)
            total = (total + count) * last if total < last else total + count * last
            section = Decimal(0)
        else:
            # Chinese drops the last multiplier: 两万五 is 25,000, while 两万零五 is 20,005.
            section += count * last / 10 if len(digits) == 1 and last > 10 and written[0] in "两兩" else count
    return total + section
