"""An index of a text's numbers. One pass notes their places, and each is read only on demand."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal
from functools import cached_property

from guard.text import Text
from guard.values.languages import any_of
from guard.values.number.cjk import read_cjk
from guard.values.number.digits import TOKEN, VULGAR, read_digits
from guard.values.number.mentions import AND_A_HALF, CENTS, SPOKEN_CURRENCIES, read_mentions
from guard.values.number.numeral import MAX_DIGITS, Mention, Numeral, significant
from guard.values.number.units import DOZENS
from guard.values.number.words import read_words

# After a number: digits that may belong to it ("1 200", "19 .99"), or words that may add to it.
_MORE_DIGITS = re.compile(r"\s{0,3}[.,/€$^]?\s{0,3}\d\d| euros? \d")
_MORE_WORDS = re.compile(
    rf"[^\n]{{0,16}}?(?:[ -]and[ -](?:a|one|three)[ -][hq]|{AND_A_HALF}|{any_of(DOZENS)})"
    rf"|[^\n]{{0,48}}?{CENTS}"
    rf"| (?:and|&) \d\d/100| (?:{SPOKEN_CURRENCIES}) \w| (?:oh|ten|eleven|twelve|[a-z]{{3,5}}(?:ty|teen))\b"
)
_PLAIN = re.compile(r"(?<!\.)[0-9]{1,9}+(?:(?= ?(?!and |euro)[a-z]{2})|(?=[ -/:-~\n]{8}))")
_DENOMINATOR = re.compile(r"/(?<=[\d ]/) ?[1-9]\d?(?![.,/]?\d)")
_THREE_DECIMALS = re.compile(r"[.,]\d{3}")
_FRACTION_REACH = 13  # From the 1000 of "1000 and 15 / 16" to its stroke.
_MAX_ROUNDED = 10**12
_CENT = Decimal("0.01")


class Numbers:
    """The numbers of one text. Get it with `text.index(Numbers)`."""

    def __init__(self, text: Text) -> None:
        self._text = text
        ideographic = read_cjk(text)
        self.words = {numeral.start: numeral for numeral in (*read_words(text), *ideographic)}
        self.ends: dict[int, int] = dict(map(re.Match.span, TOKEN.finditer(text.folded)))
        for numeral in ideographic:
            for at in range(numeral.start, numeral.end):
                self.ends.pop(at, None)
        self.ends.update((start, numeral.end) for start, numeral in self.words.items())
        self.starts = sorted(self.ends)
        self._numerals = {start: [numeral] for start, numeral in self.words.items()}
        self._mentions: dict[int, list[Mention]] = {}
        self._extended: dict[str, dict[str, list[int]]] = {}
        self._rounded: dict[int, dict[Decimal, list[int]]] = {}

    def numerals_at(self, start: int) -> list[Numeral]:
        if start not in self._numerals:
            end = self.ends.get(start)
            self._numerals[start] = [] if end is None else read_digits(self._text, start, end)
        return self._numerals[start]

    def values_at(self, start: int) -> Sequence[int | Decimal]:
        """The numerals' values, at less cost for the plain whole numbers that most of them are."""
        if plain := _PLAIN.match(self._text.folded, start):
            return (int(plain[0]),)
        return [numeral.value for numeral in self.numerals_at(start)]

    def mentions_at(self, start: int) -> list[Mention]:
        if start not in self._mentions:
            self._mentions[start] = [
                mention
                for numeral in self.numerals_at(start)
                for mention in read_mentions(self._text, numeral, self.numerals_at)
            ]
        return self._mentions[start]

    def starts_between(self, start: int, end: int) -> list[int]:
        return self.starts[bisect_left(self.starts, start) : bisect_left(self.starts, end)]

    def with_digits_of(self, value: Decimal, other_than: tuple[Decimal, ...] = ()) -> list[Mention]:
        """Every reading at the places that have this value's significant digits."""
        starts = self._starts_of(significant(value))
        wanted = (at for at in starts if any(each not in other_than for each in self.values_at(at)))
        return [mention for at in wanted for mention in self.mentions_at(at)]

    def written_as(self, value: Decimal) -> list[Mention]:
        """As `with_digits_of`, but cheaper: 10 and 100 go unread when 1 is wanted."""
        same = (at for at in self._starts_of(significant(value)) if value in self.values_at(at))
        return [mention for at in same for mention in self.mentions_at(at)]

    def rounding_to(self, value: Decimal, places: int) -> list[Mention]:
        """The fractions and long decimals that give this value when rounded to so many places."""
        if places not in self._rounded:
            starts = self._rounded[places] = defaultdict[Decimal, list[int]](list)
            for at in self._precise:
                for result in {r for each in self.numerals_at(at) for r in _rounded(each.value, places)}:
                    starts[result].append(at)
        mentions = (m for at in self._rounded[places].get(abs(value), ()) for m in self.mentions_at(at))
        return [mention for mention in mentions if value in _rounded(mention.value, places)]

    def _starts_of(self, digits: str) -> list[int]:
        starts = set(self._by_digits.get(digits, ()))
        if len(digits) <= 2 * MAX_DIGITS:
            # A number that goes on past its first token begins with that token's digits.
            leads = {digits[:length].rstrip("0") for length in range(len(digits))}
            if digits and int(digits) % 3 == 0:
                leads.add(str(int(digits) // 3 * 25).rstrip("0"))  # So many dozen.
            for lead in leads & self._by_digits.keys():
                starts.update(self._extensions(lead).get(digits, ()))
        return sorted(starts)

    def _extensions(self, lead: str) -> dict[str, list[int]]:
        """The places that begin with these digits, by the digits of their longer readings."""
        if lead not in self._extended:
            extended = self._extended[lead] = defaultdict[str, list[int]](list)
            folded = self._text.folded
            for at in self._by_digits[lead]:
                end = self.ends[at]
                if _MORE_WORDS.match(folded, end):
                    values = [mention.value for mention in self.mentions_at(at)]
                elif _MORE_DIGITS.match(folded, end):
                    values = [numeral.value for numeral in self.numerals_at(at)]
                else:
                    continue
                for value in values:
                    extended[significant(value)].append(at)
        return self._extended[lead]

    @cached_property
    def _by_digits(self) -> dict[str, list[int]]:
        folded, words = self._text.folded, self.words
        by_digits = defaultdict(list)
        for start, end in self.ends.items():
            token = folded[start:end]
            if start in words:
                token = significant(words[start].value)
            elif not token.isdecimal():
                token = token.replace(".", "").replace("'", "")
                if "," in token:  # It may be a row of cells.
                    for cell in set(token.split(",")):
                        by_digits[cell.strip("0")].append(start)
                    token = token.replace(",", "")
            by_digits[token.strip("0")].append(start)
        for start in self._fractions:
            for numeral in self.numerals_at(start):
                by_digits[significant(numeral.value)].append(start)
        return dict(by_digits)

    @cached_property
    def _fractions(self) -> set[int]:
        folded = self._text.folded
        strokes = [found.start() for found in _DENOMINATOR.finditer(folded)]
        if not folded.isascii():
            strokes += [start + 1 for start in self.starts if folded[start] in VULGAR]
        return {start for at in strokes for start in self.starts_between(at - _FRACTION_REACH, at)[-2:]}

    @cached_property
    def _precise(self) -> list[int]:
        """The places that may have more than two decimals."""
        starts = self._fractions | {at for at, word in self.words.items() if word.form == "fraction"}
        for found in _THREE_DECIMALS.finditer(self._text.folded):
            after = bisect_left(self.starts, found.end())
            starts.update(self.starts[max(after - 1, 0) : after])
        return sorted(starts)


def _rounded(value: Decimal, places: int) -> Iterator[Decimal]:
    if abs(value) < _MAX_ROUNDED and value % _CENT:
        for way in (ROUND_HALF_UP, ROUND_HALF_EVEN):
            yield value.quantize(Decimal(1).scaleb(-places), way)
