"""Reads outwards from a numeral: its sign, currency, scale and unit, and the range that it belongs to."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from guard.text import Text
from guard.values import languages
from guard.values.languages import EDGE, any_of, pattern
from guard.values.number.numeral import Mention, Numeral
from guard.values.number.pieces import piece_of
from guard.values.number.units import (
    CURRENCY_PREFIXES,
    DOZENS,
    NO_UNIT,
    SCALES,
    UNITS,
    WEAK_SCALES,
    WEAK_UNITS,
    WORD_LIKE_CODES,
    Unit,
)

QUALIFIERS = pattern("numbers.qualifiers")
SPOKEN_CURRENCIES = pattern("numbers.spoken_currencies")
AND_A_HALF = pattern("numbers.and_a_half", before=" ", after=r"\b")
CENTS = any_of(set(languages.groups("currencies.names")["cent"]) - WEAK_UNITS, after=r"\b")

_FRACTION_AFTER = re.compile(
    rf"{AND_A_HALF}|-and-a-half"
    r"|[ -]and[ -](?:(?P<one>(?:a|one)[ -]quarter)|(?P<three>three[ -]quarters?))\b(?! of\b)"
    r"| (?:and|&) (?P<cents>\d\d)/100(?!\d)"
)
_FRACTIONS = {None: Decimal("0.5"), "one": Decimal("0.25"), "three": Decimal("0.75")}
_BEFORE_CENTS = re.compile(rf",? {pattern('numbers.and', after=' ')}?")
_CENTS = re.compile(rf" ?{CENTS}")
_SPOKEN_CURRENCY = re.compile(rf" (?:{SPOKEN_CURRENCIES})")
_BEFORE_SPOKEN_PAIR = re.compile(r" (oh )?")
_ORDINAL_SIGN_F = re.compile(r" ?ºF\b")  # Folded, it would be the word "of".
_ECHO = re.compile(r" ?\((?:\d{1,9}|[a-z]{3,12}(?:[ -][a-z]{3,9}){0,3})\)(?=[ -][a-z])")
_SCALE = re.compile(rf" ?({any_of([*SCALES, *DOZENS])}){EDGE}(?![\d²³/])")
_UNIT = re.compile(
    rf"(?:[.,]-{{1,2}}|\+)?(\)?(?:\s{{1,3}}|-|'(?=ora))?)(?:(?:{QUALIFIERS}) |d')??({any_of(UNITS)}){EDGE}"
)
_QUALIFIED_UNIT = re.compile(rf"(\)? )(?:{QUALIFIERS}) ({any_of(UNITS.keys() - WEAK_UNITS)}){EDGE}")
_ORDINAL = re.compile(pattern("numbers.ordinal_suffixes", after=r"\b"))
_ANNIVERSARY = re.compile(rf"\)?[ -](?:\(\w{{1,6}}\) )?(?:annual |year )?{pattern('numbers.anniversary')}")
_PREFIX = re.compile(r"(?:(?<![a-z])[a-z]{1,3}[$.]?|[^\w\s])\Z")
_MINUS_WORD = pattern("numbers.minus", before=r"\b", after=" ")
_MINUS_BEFORE = re.compile(rf"(?:(?<![\w%)+/-])(?<![\d%] )-|[▲△]|{_MINUS_WORD})\Z")
_MINUS_ENDS = frozenset("- ▲△") | {
    word[-1] for word in languages.words("numbers.minus") if not word.isascii()
}
_MINUS_AFTER = re.compile(r"-(?![\w$€£-]| ?\d)| ?cr\b")
_RANGE_WORD = pattern("numbers.range", before=" ", after=" ")
_RANGE = re.compile(rf"(?: ?[-~〜] ?|{_RANGE_WORD}|-to-)[$€£¥]?(?=[\da-z一-十])")
_LOOSE_RANGES = languages.weak_words("numbers.range")
_RANGE_CURRENCY = re.compile(r"([$€£¥]) ?\d[\d.,]{0,12}[km]?(?: ?- ?| to )\Z")
_NUMBER_NEXT = re.compile(r" ?\d")


class _Suffix(NamedTuple):
    end: int
    scale: Decimal = Decimal(1)
    unit: Unit = NO_UNIT
    extra: Decimal = Decimal(0)  # The half of "an hour and a half".


def read_mentions(text: Text, numeral: Numeral, numerals_at: Callable[[int], list[Numeral]]) -> list[Mention]:
    """The readings of a numeral in its place, likeliest first."""
    folded = text.folded
    end, value = numeral.end, numeral.value
    if (
        numeral.form == "digits"
        and (ordinal := _ORDINAL.match(folded, end))
        and _is_ordinal(value, ordinal[0])
    ):
        end = ordinal.end()
        numeral = numeral._replace(form="ordinal")
    if numeral.form == "ordinal":
        if _ANNIVERSARY.match(folded, end):
            return [Mention(numeral.start, end, value, numeral, "duration", "year")]
        piece = piece_of(text, numeral, has_prefix=False, has_suffix=False)
        return [Mention(numeral.start, end, value, numeral, piece_of=piece)]
    start, currency = _currency_before(text, numeral.start)
    if fraction := _FRACTION_AFTER.match(folded, end):
        end, value = fraction.end(), value + _added_by(fraction)
    suffixes = _suffixes(text, numeral, end, currency)
    has_suffix = suffixes[0].end > end or len(suffixes) > 1
    if not has_suffix:
        suffixes = _shared_in_range(text, numeral, currency, numerals_at) or suffixes
    piece = piece_of(text, numeral, has_prefix=start < numeral.start, has_suffix=has_suffix)
    mentions = []
    for suffix in suffixes:
        unit = Unit("money", currency) if currency and suffix.unit.dimension != "money" else suffix.unit
        if folded.startswith("百分之", start):
            unit = Unit("percent", "percent")
        if numeral.form != "article" or unit.dimension or suffix.scale != 1:
            amount = value * suffix.scale + suffix.extra if suffix.scale != 1 or suffix.extra else value
            mentions += _signed(
                folded, Mention(start, suffix.end, amount, numeral, *unit, numeral.doubt, piece)
            )
    if has_suffix and any(each.dimension == "money" for each in mentions):
        return _with_cents(folded, mentions, numerals_at)
    if numeral.form == "word" and not has_suffix and (pair := _spoken_pair(folded, end, numerals_at)):
        # "Twelve fifty" is 12.50 or 1250.
        whole = mentions[0]._replace(end=pair.end, doubt="it may be two numbers")
        mentions += [whole._replace(value=(value * 100 + pair.value) / scale) for scale in (100, 1)]
    return mentions


def _added_by(fraction: re.Match[str]) -> Decimal:
    return Decimal(fraction["cents"]) / 100 if fraction["cents"] else _FRACTIONS[fraction.lastgroup]


def _spoken_pair(folded: str, at: int, numerals_at: Callable[[int], list[Numeral]]) -> Numeral | None:
    """Two digits said as one number, "seventeen" or "oh five", that have no unit of their own."""
    link = _BEFORE_SPOKEN_PAIR.match(folded, at)
    if not link:
        return None
    for pair in numerals_at(link.end())[:1]:
        fits = pair.value < 10 if link[1] else 10 <= pair.value < 100
        unit = _UNIT.match(folded, pair.end)
        has_unit = unit and unit[2] not in WEAK_UNITS and unit.end(1) == unit.start(2)
        if fits and pair.form in ("word", "digits") and not pair.value % 1 and not has_unit:
            return pair
    return None


def _with_cents(
    folded: str, mentions: list[Mention], numerals_at: Callable[[int], list[Numeral]]
) -> list[Mention]:
    """Adds the whole of "twelve dollars and fifty cents" or "twelve pounds fifty"."""
    money = next(each for each in mentions if each.dimension == "money")

    def whole(cents: Numeral, end: int) -> Mention:
        return money._replace(end=end, value=money.value + (cents.value / 100).copy_sign(money.value))

    parts = [each._replace(doubt="it is only part of a longer amount") for each in mentions]
    link = _BEFORE_CENTS.match(folded, money.end)
    for cents in numerals_at(link.end())[:1] if link and money.unit != "cent" else ():
        if cents.value < 100 and (named := _CENTS.match(folded, cents.end)):
            return [whole(cents, named.end()), *parts]
    is_spoken = _SPOKEN_CURRENCY.fullmatch(folded, money.numeral.end, money.end)
    if is_spoken and (pair := _spoken_pair(folded, money.end, numerals_at)):
        joined = whole(pair, pair.end)
        return [joined, *parts] if pair.form == "word" else [*mentions, joined]
    return mentions


def _is_ordinal(value: Decimal, ending: str) -> bool:
    return ending != "st" or str(value).endswith("1")  # 12st is a weight.


def _currency_before(text: Text, start: int) -> tuple[int, str]:
    """Where the amount starts with its currency, and that currency or ""."""
    folded = text.folded
    edge = start
    while edge > 0 and start - edge < 2 and folded[edge - 1] in " -\n":
        edge -= 1
    if prefix := _PREFIX.search(folded, max(edge - 4, 0), edge):
        at, sign = prefix.start(), prefix[0]
        if sign not in CURRENCY_PREFIXES and sign[-1] == "$":
            at, sign = edge - 1, "$"
        follows_number = edge < start and folded[max(at - 2, 0) : at].rstrip(" ")[-1:].isdigit()
        # In "5 € 10" the sign may be either's, and across a line it is the earlier number's.
        is_taken = follows_number and ("\n" in folded[edge:start] or sign == "€" or "-" in folded[edge:start])
        if sign in CURRENCY_PREFIXES and not is_taken and not _is_plain_word(text, sign, at):
            return at, CURRENCY_PREFIXES[sign]
    if edge < start or folded.endswith("to ", 0, start):
        shared = _RANGE_CURRENCY.search(folded, max(start - 20, 0), start)
        return start, CURRENCY_PREFIXES[shared[1]] if shared else ""
    return start, ""


def _is_plain_word(text: Text, spelling: str, at: int) -> bool:
    return spelling in WORD_LIKE_CODES and not text.plain[at : at + 3].isupper()


def _suffixes(text: Text, numeral: Numeral, end: int, currency: str) -> list[_Suffix]:
    folded = text.folded
    after = end
    if folded[end : end + 2] == " (" and (echo := _ECHO.match(folded, end)):  # "two (2) years"
        after = echo.end()
    unscaled = _units(text, after, numeral, currency)
    if unscaled[0].end == after:
        unscaled[0] = _Suffix(end)
    scale = _SCALE.match(folded, after)
    if not scale:
        return unscaled
    factor = SCALES.get(scale[1], Decimal(12))
    scaled = [suffix._replace(scale=factor) for suffix in _units(text, scale.end(), numeral, currency)]
    if scale[1] == "mil" and currency in ("$", "GBP"):
        return [suffix._replace(scale=Decimal(size)) for size in (10**6, 10**3) for suffix in scaled]
    if scale[1] == "mil":
        return [suffix._replace(scale=Decimal(size)) for size in (10**3, 10**6) for suffix in scaled]
    if scale[1] not in WEAK_SCALES:
        return scaled
    if scale[1] == "cr" and currency not in ("INR", "Rs"):
        return unscaled + scaled
    if currency or scaled[0].unit.dimension == "money":
        return scaled if scale.start(1) == after else scaled + unscaled
    is_likely = scale[1] == "k" or text.plain[scale.start(1) : scale.end()] == "M"
    return scaled + unscaled if is_likely else unscaled + scaled


def _units(text: Text, end: int, numeral: Numeral, currency: str) -> list[_Suffix]:
    folded, bare = text.folded, _Suffix(end)
    if degrees := _ORDINAL_SIGN_F.match(text.plain, end):
        return [_Suffix(degrees.end(), unit=Unit("temperature", "degree_Fahrenheit"))]
    found = _UNIT.match(folded, end)
    if found and found[2] in WEAK_UNITS:
        found = _QUALIFIED_UNIT.match(folded, end) or found
    if not found or _is_plain_word(text, found[2], found.start(2)):
        return [bare]
    gap, spelling, stop = found[1], found[2], found.end()
    units = UNITS[spelling]
    if currency:  # "$5 an hour" and "$5 min" are money still.
        named = [_Suffix(stop, unit=unit) for unit in units if unit.dimension == "money" and "\n" not in gap]
        return (
            named
            if named and spelling in CURRENCY_PREFIXES and not _NUMBER_NEXT.match(folded, stop)
            else [bare]
        )
    is_rate = folded[found.end(1) : found.start(2)] in ("a ", "an ") and numeral.value >= 1
    is_year = units[0].name == "year" and numeral.value >= 1000 and numeral.end - numeral.start == 4
    if is_rate or is_year or (spelling in WEAK_UNITS and (gap == ")" or "\n" in gap)):
        return [bare]
    suffixes = [_Suffix(stop, unit=unit) for unit in units]
    if fraction := _FRACTION_AFTER.match(folded, stop):
        return [suffix._replace(end=fraction.end(), extra=_added_by(fraction)) for suffix in suffixes]
    leads_number = _NUMBER_NEXT.match(folded, stop) is not None
    if units[0].dimension == "money" and leads_number and gap and spelling in CURRENCY_PREFIXES:
        return [bare, *suffixes] if folded[stop] == " " else [bare]
    if spelling in WEAK_UNITS:
        is_word = spelling in ("in", "an", "y", "u", "second", "'", '"') and (spelling != "in" or bool(gap))
        return [bare, *suffixes] if is_word else [*suffixes, bare]
    # The word may be the label of the next value: "Serves 4 Calories: 200".
    if folded[stop : stop + 1] == ":" and gap:
        return [bare, *suffixes]
    is_label = "\n" in gap or (leads_number and gap and text.plain[found.start(2)].isupper())
    return [*suffixes, bare] if is_label else suffixes


def _shared_in_range(
    text: Text, low: Numeral, currency: str, numerals_at: Callable[[int], list[Numeral]]
) -> list[_Suffix]:
    """The scale and unit that the upper end of a range lends to the lower."""
    mark = _RANGE.match(text.folded, low.end)
    highs = numerals_at(mark.end()) if mark else []
    if not mark or not highs:
        return []
    shared = _suffixes(text, highs[0], highs[0].end, currency)
    if shared[0].end == highs[0].end or low.value >= highs[0].value:
        return []
    lent = [_Suffix(low.end, suffix.scale, suffix.unit) for suffix in shared]
    # "Serves 4 - 30 minutes" and "between 5 and 10 million" may be no range of one unit.
    is_loose = mark[0] == " - " or mark[0].strip() in _LOOSE_RANGES
    return [*lent, _Suffix(low.end)] if is_loose else lent


def _signed(folded: str, mention: Mention) -> list[Mention]:
    start, end, numeral = mention.start, mention.end, mention.numeral
    before = folded[start - 1 : start]
    if before in _MINUS_ENDS and (minus := _MINUS_BEFORE.search(folded, max(start - 9, 0), start)):
        return [mention._replace(start=minus.start(), value=-mention.value)]
    if start < numeral.start and folded[numeral.start - 1] == "-":
        return [mention._replace(value=-mention.value)]
    is_figure = mention.dimension == "money" or not folded[numeral.start : numeral.end].isalnum()
    if before == "(" and folded[end : end + 1] == ")" and mention.dimension in ("", "money", "percent"):
        negative = mention._replace(start=start - 1, end=end + 1, value=-mention.value)
        return [negative, mention] if is_figure else [mention, negative]
    if is_figure and (minus := _MINUS_AFTER.match(folded, end)):
        return [mention._replace(end=minus.end(), value=-mention.value), mention]
    return [mention]
