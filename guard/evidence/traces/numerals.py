"""Indexes every numeral of a text under each notation that it may be in."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property

from guard.text import Span, Text
from guard.values.dictation import digit_runs

_NUMERAL = re.compile(r"\d{1,40}(?:(?:[.,'] ?| |\{,\}|\\,)\d{1,40}){0,6}")
_RUN = re.compile(r"\d+")
_DECIMAL = re.compile(r"\d+[.,]\d\d?")
_SPACING = str.maketrans("", "", " '{}\\")
_JOINED_RUNS = 4
_LONGEST_DICTATED = 60_000
# OCR takes these letters for digits.
_MISREAD = re.compile(
    r"(?<![a-z]{2})(?:(?<=\d)|(?<=\d[.,]))[olisb]{1,3}(?=[.,]?\d)|(?<=\d[.,\d])[ol]{1,3}\b|\b[ol](?=[.,]?\d)"
)
_AS_DIGITS = str.maketrans("olisb", "01158")


def significant(digits: str) -> str:
    return (digits if digits.isdigit() else "".join(filter(str.isdigit, digits))).strip("0")


class Numerals:
    """The numerals of a text, by their digits and by their values. Get it through `Text.index`."""

    def __init__(self, text: Text) -> None:
        self._folded = folded = _MISREAD.sub(lambda found: found[0].translate(_AS_DIGITS), text.folded)
        self.runs: dict[str, list[Span]] = {}  # Without leading zeros.
        self.values: dict[float, Span] = {}  # Of whole numerals.
        self.by_digits: dict[str, list[tuple[Span, float]]] = {}  # Of their parts too.
        for numeral in _NUMERAL.finditer(folded):
            runs = list(_RUN.finditer(folded, *numeral.span()))
            for index, first in enumerate(runs):
                self.runs.setdefault(first[0].lstrip("0"), []).append(first.span())
                for last in runs[index : index + _JOINED_RUNS]:
                    start, end = first.start(), last.end()
                    is_whole = folded[start - 1 : start] not in (".", ",") or first is runs[0]
                    self._add(
                        (start, end), folded[start:end], is_whole and (last is runs[-1] or folded[end] == " ")
                    )
        for span, digits in self.spoken:
            self._add(span, digits, is_whole=True)

    def _add(self, span: Span, written: str, is_whole: bool) -> None:
        digits = significant(written)
        for value in _readings(written):
            self.by_digits.setdefault(digits, []).append((span, value))
            if is_whole and " " not in written:
                self.values.setdefault(value, span)

    @cached_property
    def _ordered(self) -> list[float]:
        return sorted(self.values)

    def near(self, value: float, tolerance: float) -> Span | None:
        """A whole numeral within `tolerance` of `value`."""
        low, high = (
            bisect_left(self._ordered, value - tolerance),
            bisect_right(self._ordered, value + tolerance),
        )
        return self.values[self._ordered[low]] if low < high else None

    @cached_property
    def spoken(self) -> list[tuple[Span, str]]:
        """English number words as the digits that they dictate: "six eighty-five" is 685."""
        runs = digit_runs(self._folded[:_LONGEST_DICTATED], as_amounts=True)
        return [((start, end), digits) for start, end, digits in runs]


def _readings(written: str) -> list[float]:
    if written.isdigit():
        return [float(written)]
    bare = written.translate(_SPACING)
    if _DECIMAL.fullmatch(bare):
        return [float(bare.replace(",", "."))]
    spellings = {bare.replace(",", ""), bare.replace(".", "").replace(",", ".")}
    return [float(spelling) for spelling in spellings if spelling.count(".") < 2]
