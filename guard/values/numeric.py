"""Finds numbers, money, percentages, durations and amounts with units."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from guard.text import Span, Text
from guard.values import cells, languages
from guard.values.match import Hint, Match, without_overlaps
from guard.values.number.compare import SURE, ClaimedNumber, judge, unit_in_label
from guard.values.number.field import read_field
from guard.values.number.index import Numbers
from guard.values.number.numeral import MAX_DIGITS, Mention
from guard.values.number.units import SIZES, UNITS, Unit
from guard.values.number.zero import find_zero_words
from guard.values.quantity import Quantities, readings_in
from guard.values.temporal.words import plain_months

_MAX_VALUE_LENGTH = 80
_MAX_EXPONENT = 400
_MAX_PLACES = 12
_FLOAT_DIGITS = 15
_HAS_DIGIT = re.compile(r"[\d¼-¾⅐-⅞]")
# These two begin with a literal or a digit, as that lets the engine skip ahead.
_DOTTED_DATE = re.compile(r"[0-9](?<![\d.]\d)(?:\d?\.\d\d?\.(?:\d{4}|\d\d)|\d{3}\.\d\d?\.\d\d?)(?!\.?\d)")
_YEAR_RANGE = re.compile(r"[-/](?<=(?<![\w./-])((?:19|20)\d\d).)(\d\d)(?![-/.:,]?\d|[a-z%])")
_UNITS_IN_LABELS = (re.compile(r"_([a-z]{1,12}+)(?!\w)"), re.compile(r"\(([a-z]{1,12})\)"))
_MAX_YEARS_ACROSS_CENTURY = 20
_NIGHTS = languages.words("fields.nights")


class Amount(NamedTuple):
    start: int
    end: int
    value: Decimal
    dimension: str  # "" (bare), "money", "percent", "duration", "mass", "length", ...
    unit: str  # Canonical ("USD", "$" if ambiguous, "minute", "gram"), or "".


def expected(hint: Hint) -> tuple[str, str]:
    """The (dimension, unit) that a field names or implies; ("", "") if none."""
    return read_field(hint).unit


def scan(text: Text, start: int, end: int) -> list[Amount]:
    """The numbers in a short span, in their likeliest readings. A compound is one, in its last unit."""
    return list(amounts_in(text, start, end))


def amounts_in(text: Text, start: int, end: int) -> Iterator[Amount]:
    """As `scan`, but each is read only when it is asked for."""
    text = cells.apart(text)
    last: Amount | None = None
    for readings in readings_in(text, text.index(Numbers).starts_between(start, end)):
        for mention in readings:
            is_free = last is None or mention.numeral.start >= last.end
            is_amount = mention.numeral.form != "ordinal" or mention.dimension
            if is_free and is_amount and not mention.piece_of and not mention.doubt:
                last = Amount(*_span(text, mention), mention.value, mention.dimension, mention.unit)
                yield last


def _span(text: Text, mention: Mention) -> Span:
    """The mention's span, without a sign or unit on another line, which may be that line's own."""
    start, end, _, numeral = mention[:4]
    if text.folded.find("\n", start, numeral.start) >= 0:
        start = numeral.start
    if (line_end := text.folded.find("\n", numeral.end, end)) >= 0:
        end = numeral.end + len(text.folded[numeral.end : line_end].rstrip())
    return start, end


def find(text: Text, value: int | float | Decimal | str, hint: Hint) -> list[Match] | None:
    """Every place that holds the value, in text order. None if a string is not one number or amount."""
    field = read_field(hint)
    if isinstance(value, str):
        written = value.strip()
        readings = _read_value(written)
        if not readings:
            return None
        claims = [
            ClaimedNumber(
                m.value,
                Unit(m.dimension, m.unit) if m.dimension else field.unit,
                bool(m.dimension),
                field,
                hint,
            )
            for m in readings
        ]
        return without_overlaps(match for claim in claims for match in _find(text, claim, written))
    number = _as_decimal(value)
    if not number.is_finite():
        return []
    if abs(number.adjusted()) > _MAX_EXPONENT or len(number.as_tuple().digits) > MAX_DIGITS:
        return _literally(text, str(number))
    written = f"{number:f}"
    return without_overlaps(_find(text, ClaimedNumber(number, field.unit, False, field, hint), written))


def _as_decimal(value: int | float | Decimal) -> Decimal:
    number = Decimal(repr(value)) if isinstance(value, float) else Decimal(value)
    if (
        number.is_finite()
        and number != number.to_integral_value()
        and len(number.as_tuple().digits) > _FLOAT_DIGITS
    ):
        # 0.30000000000000004 is 0.3, but a long decimal that is no such noise keeps its digits.
        short = Decimal(f"{number:.{_FLOAT_DIGITS}g}")
        if abs(short.adjusted()) <= _MAX_EXPONENT and len(short.normalize().as_tuple().digits) <= _MAX_PLACES:
            return short.normalize()
    return number


@lru_cache(maxsize=1024)
def _read_value(written: str) -> tuple[Mention, ...]:
    """The readings that take up the whole of a claimed string."""
    if not written or len(written) > _MAX_VALUE_LENGTH:
        return ()
    text = Text(written)
    has_digit = _HAS_DIGIT.search(written) is not None
    if not has_digit and " " not in written and written.isascii():
        return ()
    end = len(written.removesuffix("."))
    places = readings_in(text, text.index(Numbers).starts_between(0, end))
    whole = [
        mention
        for mention in next(places, ())
        if mention.start <= (written[0] in "+~")
        and mention.end >= end
        and not mention.piece_of
        and not mention.doubt
    ]
    # A word alone ("second", "a couple") is a phrase, and so is a ratio such as 24/7.
    return tuple(
        m
        for m in whole
        if m.dimension
        or (
            has_digit
            and (m.numeral.form != "fraction" or "/" not in written or m.value < 1 or " " in written)
        )
    )


def _literally(text: Text, written: str) -> list[Match]:
    """Places that have the very characters of a value, for numbers too long to calculate with."""
    matches = []
    needle, folded = written.lower(), text.folded
    for spelling in {needle, needle.replace("e+", "e")}:
        at = folded.find(spelling)
        while at >= 0:
            end = at + len(spelling)
            if not folded[at - 1 : at].isalnum() and not folded[end : end + 1].isalnum():
                matches.append(Match(at, end, exact=True))
            at = folded.find(spelling, end)
    return sorted(matches)


def _find(text: Text, claim: ClaimedNumber, written: str) -> Iterator[Match]:
    bare = None
    for mention, doubt in _supporting(text, claim):
        numeral = mention.numeral
        if not mention.dimension:
            bare = (numeral, doubt)
        elif not claim.unit.dimension and bare == (numeral, doubt):
            continue  # The likelier reading has no unit: "9 in stock".
        spellings = (text.plain[mention.start : mention.end], text.plain[numeral.start : numeral.end])
        yield Match(*_span(text, mention), not doubt and written in spellings, not doubt, doubt)
    if not claim.value:
        yield from find_zero_words(text, claim.hint, is_money=claim.unit.dimension == "money")
    if "date" in claim.field.pieces or (not claim.unit.dimension and 1900 <= claim.value <= 2100):
        yield from _in_dates(text, claim)


def _supporting(text: Text, claim: ClaimedNumber) -> Iterator[tuple[Mention, str]]:
    numbers, quantities = text.index(Numbers), text.index(Quantities)
    dimension, unit = claim.unit
    is_measure = unit in SIZES and dimension != "percent"
    is_unscaled = is_measure and claim.field.scale == 1 and 0 <= claim.value < 1000
    # No scale, share or subunit is a mere tenfold, so 40 and 0.4 need no reading when 4 is wanted.
    is_plain = claim.field.scale == 1 and dimension != "percent" and claim.value > 0
    tenfold = (claim.value * 10, claim.value / 10) if is_plain else ()
    mentions = (
        numbers.written_as(claim.value) if is_unscaled else numbers.with_digits_of(claim.value, tenfold)
    )
    for mention in mentions:
        doubt = judge(text, claim, mention)
        if doubt is not None and not (is_measure and quantities.is_part(dimension, mention)):
            yield mention, doubt
    places = -int(claim.value.normalize().as_tuple().exponent)
    if 0 < places <= _MAX_PLACES:
        for mention in numbers.rounding_to(claim.value, places):
            doubt = judge(text, claim, mention._replace(value=claim.value))
            if doubt is not None and mention.value != claim.value:
                is_usual = mention.numeral.form == "fraction" and places > 1
                yield mention, doubt or (SURE if is_usual else "the source gives it more precisely")
    if is_measure:
        for mention in quantities.equal_to(claim.value * claim.field.scale, dimension, unit):
            if not mention.piece_of:
                yield mention, mention.doubt
            elif not claim.names_unit and mention.unit == unit and _may_hold_a_part(claim):
                yield mention, "it is only part of a longer amount"
        yield from _in_labelled_units(text, claim)
    elif dimension == "duration" and claim.value:
        for guess in ("minute", "second", "hour"):
            for mention in quantities.equal_to(claim.value, dimension, guess):
                if not mention.piece_of:
                    is_usual = guess == "minute" or mention.unit == guess
                    yield mention, mention.doubt or (SURE if is_usual else "the field names no unit")
    yield from _as_nights(quantities, claim)


def _as_nights(quantities: Quantities, claim: ClaimedNumber) -> Iterator[tuple[Mention, str]]:
    """Weeks as a count of nights. Days do not count, as a stay of seven days may have six nights."""
    if claim.unit.dimension or not claim.value or _NIGHTS.isdisjoint(claim.hint.words):
        return
    for mention in quantities.equal_to(claim.value, "duration", "day"):
        if mention.unit in ("week", "fortnight") and not mention.piece_of:
            yield mention, mention.doubt


def _in_labelled_units(text: Text, claim: ClaimedNumber) -> Iterator[tuple[Mention, str]]:
    """Bare numbers whose key or column names another unit: 4.5 seconds in `duration_ms=4500`."""
    dimension, unit = claim.unit
    if dimension == "temperature" or not claim.value:
        return
    for other in text.index(_labelled_units).get(dimension, ()):
        if other != unit:
            converted = claim.value * claim.field.scale * SIZES[unit] / SIZES[other]
            for mention in text.index(Numbers).written_as(converted):
                is_bare = not mention.dimension and not mention.piece_of and mention.value == converted
                if is_bare and unit_in_label(text, Unit(dimension, other), mention.start):
                    yield mention, "the source gives it in another unit"


def _labelled_units(text: Text) -> dict[str, list[str]]:
    """By dimension, the units that close a key or stand in brackets."""
    units: dict[str, list[str]] = {}
    spellings = {found[1] for pattern in _UNITS_IN_LABELS for found in pattern.finditer(text.folded)}
    for unit in sorted({unit for spelling in spellings for unit in UNITS.get(spelling, ())}):
        if unit.name in SIZES:
            units.setdefault(unit.dimension, []).append(unit.name)
    return units


def _may_hold_a_part(claim: ClaimedNumber) -> bool:
    """Whether the field may hold one part of an amount: the inches of a height, or bare `minutes`."""
    return claim.unit.dimension != "duration" or len(claim.hint.words) == 1


def _date_pieces(text: Text) -> dict[int, list[Span]]:
    pieces: dict[int, list[Span]] = {}
    for date in _DOTTED_DATE.finditer(text.folded):
        for piece in re.compile(r"\d+").finditer(text.folded, *date.span()):
            pieces.setdefault(int(piece[0]), []).append(piece.span())
    return pieces


def _range_ends(text: Text) -> dict[int, list[Match]]:
    """The 2018 of "2016-18"."""
    ends: dict[int, list[Match]] = {}
    for found in _YEAR_RANGE.finditer(text.folded):
        first, short = int(found[1]), int(found[2])
        years = (short - first) % 100
        if years and (short > first % 100 or years <= _MAX_YEARS_ACROSS_CENTURY):
            note = "it may be a month" if 1 <= short <= 12 and years > 1 else ""
            ends.setdefault(first + years, []).append(Match(*found.span(2), sure=not note, note=note))
    return ends


def _month_names(text: Text) -> dict[int, list[Span]]:
    spans: dict[int, list[Span]] = {}
    for word in re.finditer(r"\w+", text.folded):
        if month := plain_months().get(word[0]):
            spans.setdefault(month, []).append(word.span())
    return spans


def _in_dates(text: Text, claim: ClaimedNumber) -> Iterator[Match]:
    """A year, month or day in the dates that hold no number of their own: 05.03.2024, 2016-18, "March"."""
    if not 0 < claim.value < 10_000 or claim.value % 1:
        return
    is_sure = "date" in claim.field.pieces
    for span in text.index(_date_pieces).get(int(claim.value), ()):
        yield Match(*span, sure=is_sure, note="" if is_sure else "it is only part of a longer date")
    if claim.value > 1900:
        yield from text.index(_range_ends).get(int(claim.value), ())
    if "month" in claim.hint.words:
        yield from (Match(*span) for span in text.index(_month_names).get(int(claim.value), ()))
