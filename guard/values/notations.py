"""Rarer notations, such as Roman years and degrees with minutes. They are tried last, and none is sure."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from guard import lexicon
from guard.text import Span, Text, fold
from guard.values.alignment import shortens
from guard.values.match import Hint, Match
from guard.values.words import MAX_MATCHES, cased_spans, literal_spans

Spans = list[Span]

_LONGEST = 80
_LARGEST = 10**12
_RUNNING_TIME = re.compile(r"0?0:0?(\d\d?):(\d\d)")
_TAX_NUMBER = re.compile(r"[a-z]{2} ?(\d{8,12})")
_TAX_FIELDS = frozenset({"vat", "tax", "tva", "iva", "btw", "ust"})
_OTHER_PREFIX = re.compile(r"(?:\b(?!NO|ID|NR)[A-Z]{2}|\d)[ -]?\Z")
_CONTRACTION = re.compile(r"(?<![\w.])([a-z]{2,6}\.|[a-z]\.[a-z]{2,3}) (?:(?:&|and) [a-z]{2,12}\.? )?\Z")
# Letters that writers put for one another. The second x is Cyrillic.
_VARIANTS = {letter: f"[{group}]" for group in ("اأإآ", "ةه", "يى", "xх×") for letter in group}
_AXES = {
    **dict.fromkeys(("lat", "latitude"), "ns"),
    **dict.fromkeys(("lon", "lng", "longitude"), "ew"),
}
_ANGLE = re.compile(
    r"(?<![\d.])(\d{1,3})(?:[°o] ?|[- ])(\d\d?(?:\.\d{1,6})?)"
    r"""(?:['\- ] ?(\d\d?(?:\.\d{1,6})?)(?:"|'')?|')? ?([nsew])\b"""
)
_ROMAN = (
    ("", "M", "MM"),
    ("", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"),
    ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"),
    ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"),
)
_KOPECK_CURRENCIES = ("руб", "₽", "грн")


def find(text: Text, value: str | int | float | Decimal, hint: Hint) -> list[Match]:
    spans: Spans = []
    if isinstance(value, str):
        if len(value) <= _LONGEST:
            folded = fold(value.strip())
            spans = (
                _running_time(text, folded)
                or _tax_number(text, folded, hint)
                or _contracted(text, folded)
                or _in_variant_letters(text, folded)
            )
    elif (number := Decimal(str(value) if isinstance(value, float) else value)).is_finite() and (
        number.copy_abs() < _LARGEST
    ):
        spans = _year(text, number, hint) or list(_angles(text, number, hint)) or _with_kopecks(text, number)
    return [Match(*span, sure=False, note="the source writes it another way") for span in spans]


def _search(pattern: str, text: Text) -> Spans:
    return [found.span() for found in islice(re.finditer(pattern, text.folded), MAX_MATCHES)]


def _running_time(text: Text, value: str) -> Spans:
    """00:36:42 as `36:42` or `36.42`."""
    claimed = _RUNNING_TIME.fullmatch(value)
    return _search(rf"(?<![\d:.,$€£])0?{claimed[1]}[:.']{claimed[2]}(?![:.]?\d)", text) if claimed else []


def _tax_number(text: Text, value: str, hint: Hint) -> Spans:
    """A VAT number that the source prints without its country code."""
    claimed = _TAX_NUMBER.fullmatch(value)
    if not claimed or _TAX_FIELDS.isdisjoint(hint.words):
        return []
    spans = _search(rf"\b{'[ .]?'.join(claimed[1])}\b", text)
    return [span for span in spans if not _OTHER_PREFIX.search(text.plain, max(span[0] - 3, 0), span[0])]


def _contracted(text: Text, value: str) -> Spans:
    """A first word cut short with a full stop: `Wm. Ashby`, `V.le Carducci`."""
    first, _, rest = value.partition(" ")
    spans = []
    for start, end in literal_spans(text, rest) if rest and first.isalpha() else ():
        if found := _CONTRACTION.search(text.folded, max(start - 28, 0), start):
            short = found[1].replace(".", "")
            keeps_an_end = first.startswith(short) or (first[-1] == short[-1] and shortens(short, first))
            is_cut = len(short) < len(first) - 1 and short not in lexicon.words("phrases", "honorifics")
            if keeps_an_end and is_cut:
                spans.append((found.start(), end))
    return spans


def _in_variant_letters(text: Text, value: str) -> Spans:
    if text.folded.isascii() or _VARIANTS.keys().isdisjoint(value):
        return []
    return _search(rf"\b{''.join(_VARIANTS.get(each) or re.escape(each) for each in value)}\b", text)


def _year(text: Text, number: Decimal, hint: Hint) -> Spans:
    """1991 as `'91`, `-91` or `MCMXCI`."""
    if "year" not in hint.words or not 1000 < number < 2100 or number % 1:
        return []
    digits = str(int(number))
    roman = "".join(row[int(digit)] for row, digit in zip(_ROMAN, digits, strict=True))
    short = _search(rf"['-](?<=[a-z] .){digits[2:]}(?![.,]?\d|[\w'%])", text) if number > 1925 else []
    return short or (cased_spans(text, roman) if len(roman) > 2 else [])


def _angles(text: Text, number: Decimal, hint: Hint) -> Iterator[Span]:
    """Decimal degrees as degrees, minutes and seconds."""
    axis = next((_AXES[word] for word in hint.words if word in _AXES), "")
    rounding = Decimal(5).scaleb(max(min(int(number.as_tuple().exponent), -2), -5) - 1)
    for found in _ANGLE.finditer(text.folded) if axis else ():
        degrees = int(found[1]) + Decimal(found[2]) / 60 + Decimal(found[3] or 0) / 3600
        if found[4] == axis[number < 0] and abs(degrees - abs(number)) <= rounding:
            yield found.span()


def _with_kopecks(text: Text, number: Decimal) -> Spans:
    """Russian and Ukrainian accounts write 1500.50 as `1 500-50`."""
    if number * 100 % 1 or not any(name in text.folded for name in _KOPECK_CURRENCIES):
        return []
    written = f"{abs(number):,.2f}".replace(",", " ?").replace(".", "-")
    return _search(rf"(?<![\d-])(?<!\d ){written}(?!-?\d)", text)
