"""Where a text's numbers are. One cheap pass notes the places; a place is read only when a field asks."""

import re
from bisect import bisect_left
from collections import defaultdict
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal

from guard.text import Text
from guard.values.number.cjk import read_cjk
from guard.values.number.digits import TOKEN, VULGAR, read_digits
from guard.values.number.mentions import QUALIFIERS, read_mentions
from guard.values.number.numeral import Mention, Numeral, significant
from guard.values.number.units import DOZENS, UNITS
from guard.values.number.words import read_words

# What follows a number: the start of more digits that may belong to it, or else the start of a unit.
_FOLLOWER = (
    rf"(?=(?P<more>(?:\s{{0,3}}[.,/€$^]?\s{{0,3}}\d\d|[ -]?\d?/\d| / \d"
    rf"|[ -]?[{VULGAR}]| and [a\d{VULGAR}]| euros? \d)))?"
    rf"(?=\+?\)?\s{{0,3}}-?(?:(?:{QUALIFIERS}) (?=[a-z]{{3}}))?(?P<next>[a-z]+|[^\s\d]))?"
)
_PLACE = re.compile(f"({TOKEN.pattern}){_FOLLOWER}")
_FIRST_PIECE = re.compile(r"[a-z]+|\S")
_NEIGHBOUR_GAP = 6
_MAX_ROUNDED = 10**12


def _dimensions_by_first_piece() -> dict[str, set[str]]:
    dimensions: dict[str, set[str]] = defaultdict(set)
    for spelling, units in UNITS.items():
        dimensions[_FIRST_PIECE.findall(spelling)[0]].update(unit.dimension for unit in units)
    for piece in (":", "st", "nd", "rd", "th", "半", "jahrestag"):  # 1:30:00, "2nd anniversary"
        dimensions[piece].add("duration")
    return dict(dimensions)


_DIMENSIONS = _dimensions_by_first_piece()


class Numbers:
    """The numbers of one text. Get it with `text.index(Numbers)`."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._ends: dict[int, int] = {}
        self._by_digits: dict[str, list[int]] = defaultdict(list)
        self._by_dimension: dict[str, list[int]] = defaultdict(list)
        self._precise: list[int] = []
        self._rounded: dict[int, dict[Decimal, list[Mention]]] = {}
        self._numerals: dict[int, list[Numeral]] = {}
        self._mentions: dict[int, list[Mention]] = {}
        self._words: list[int] = []
        ideographic = read_cjk(text)
        self._note_digits({at for numeral in ideographic for at in range(numeral.start, numeral.end)})
        for numeral in [*read_words(text), *ideographic]:
            self._note_word(numeral)
        self._starts = sorted(self._ends)

    def _note_digits(self, taken: set[int]) -> None:
        ends, by_digits = self._ends, self._by_digits
        for place in _PLACE.finditer(self._text.folded):
            start, end = place.span()
            if start in taken:
                continue
            token, more, following = place.groups()
            ends[start] = end
            digits = token
            if not token.isdecimal():
                digits = token.replace(".", "").replace(",", "").replace("'", "")
                if "," in token or token in VULGAR:
                    more = token
                elif len(token) - token.rfind(".") > 3:
                    self._precise.append(start)
            digits = digits.strip("0")
            by_digits[digits].append(start)
            if more or following in DOZENS:
                self._note_readings(start, digits, is_eager=following in DOZENS or " and a" in (more or ""))
            for dimension in _DIMENSIONS.get(following, ()):
                self._by_dimension[dimension].append(start)

    def _note_readings(self, start: int, noted: str, *, is_eager: bool) -> None:
        numerals = self.numerals_at(start)
        values = [numeral.value for numeral in numerals]
        if is_eager:
            values += [mention.value for mention in self.mentions_at(start)]
            self._words.append(start)
        for digits in set(map(significant, values)) - {noted}:
            self._by_digits[digits].append(start)
        if any(value % 1 and (value * 100) % 1 for value in values if value < _MAX_ROUNDED):
            self._precise.append(start)

    def _note_word(self, numeral: Numeral) -> None:
        start = numeral.start
        self._ends[start] = numeral.end
        self._numerals[start] = [numeral]
        self._by_digits[significant(numeral.value)].append(start)
        following = self._text.folded[numeral.end : numeral.end + 24]
        if not _DIMENSIONS.keys().isdisjoint(_FIRST_PIECE.findall(following)) or " an" in following:
            self._words.append(start)
        if numeral.form == "fraction":
            self._precise.append(start)
        elif (
            "half" in following
            or "半" in following
            or "dozen" in following
            or " e" in following[:2]
            or " y" in following[:2]
        ):
            for digits in {significant(m.value) for m in self.mentions_at(start)} - {
                significant(numeral.value)
            }:
                self._by_digits[digits].append(start)

    def numerals_at(self, start: int) -> list[Numeral]:
        if start not in self._numerals:
            end = self._ends.get(start)
            self._numerals[start] = [] if end is None else read_digits(self._text, start, end)
        return self._numerals[start]

    def mentions_at(self, start: int) -> list[Mention]:
        if start not in self._mentions:
            self._mentions[start] = [
                mention
                for numeral in self.numerals_at(start)
                for mention in read_mentions(self._text, numeral, self.numerals_at)
            ]
        return self._mentions[start]

    def starts_between(self, start: int, end: int) -> list[int]:
        return self._starts[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def with_digits_of(self, value: Decimal) -> list[Mention]:
        """Every reading at the places that have this value's significant digits."""
        return [
            mention for at in self._by_digits.get(significant(value), ()) for mention in self.mentions_at(at)
        ]

    def written_as(self, value: Decimal) -> list[Mention]:
        """As `with_digits_of`, but cheaper: 10 and 100 go unread when 1 is wanted."""
        starts = self._by_digits.get(significant(value), ())
        same = (at for at in starts if any(numeral.value == value for numeral in self.numerals_at(at)))
        return [mention for at in same for mention in self.mentions_at(at)]

    def rounding_to(self, value: Decimal, places: int) -> list[Mention]:
        """The fractions and long decimals that give this value when rounded to so many places."""
        if places not in self._rounded:
            step = Decimal(1).scaleb(-places)
            rounded: dict[Decimal, list[Mention]] = defaultdict(list)
            self._rounded[places] = rounded
            for mention in (m for at in self._precise for m in self.mentions_at(at)):
                if abs(mention.value) < _MAX_ROUNDED and mention.value % Decimal("0.01"):
                    for result in {
                        mention.value.quantize(step, way) for way in (ROUND_HALF_UP, ROUND_HALF_EVEN)
                    }:
                        rounded[result].append(mention)
        return self._rounded[places].get(value, [])

    def starts_near_units(self, dimension: str) -> list[int]:
        """The places that may have a unit of this dimension, in text order."""
        found = set(self._words)
        for start in self._by_dimension.get(dimension, ()):
            found.add(start)
            # The unit also serves the numbers just before: "1 1/2 to 2 hours".
            at = bisect_left(self._starts, start)
            for earlier in reversed(self._starts[max(at - 5, 0) : at]):
                if start - self._ends[earlier] > _NEIGHBOUR_GAP:
                    break
                found.add(start := earlier)
        return sorted(found)
