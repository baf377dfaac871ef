"""Traces a number to another notation, a rounding, a conversion, a count or a calculation."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from math import log10

from rapidfuzz import process
from rapidfuzz.distance import OSA

from guard import lexicon
from guard.evidence.computed import number_of
from guard.evidence.model import FieldEvidence, Trace
from guard.evidence.source import Source
from guard.evidence.traces.calendar import Calendar
from guard.evidence.traces.combinations import MOST_OPERANDS, Combinations
from guard.evidence.traces.numerals import Numerals, significant
from guard.fields import Field
from guard.text import Span, Text, stem, stems
from guard.values import numeric
from guard.values.number.units import SIZES, UNITS

_LARGEST_COUNT = 12
_PER_PERIOD = (12, 52, 26, 24, 7, 4, 2080, 365, 30)
_PERIOD = re.compile(
    r"[^\n\d]{0,16}?(?:(?:\b(?:per|a|an|each|every) |/ ?)"
    r"(?:hour|hr|day|week|wk|mo|y(?:ea)?r|ann|pay)|(?:hour|dai|week|month|year|annual)ly)"
)
# The unit that ends a range or a set of dimensions is that of each figure in it.
_UNIT = re.compile(r"(?: ?(?:[x×*/–-]|to|by) ?\d[\d.,]{0,9}){0,3}[ -]?°? ?([^\W\d]{1,14}|[\"'])")
_SCALE = re.compile(
    r" ?(?:%|[kmb]n?\b|mm\b|mi[lo]|bi[l]|th|grand|lakh|cr|c\b|p\b|cent|pence|bps|[x×\\]|[^\x00-\x7f])"
)
_TIME_WORD = re.compile(rf"\b(?:{'|'.join(lexicon.words('derivations', 'time_words'))})")
_DEGREES = lexicon.words("derivations", "degrees")
_BYTES = re.compile(r"[kmgt](?:i?b|i)?")
_SPECIFIC_DIGITS = 3
_NEIGHBOURS = 10  # On each side, to tell how much chance would explain.


def find_trace(source: Source, evidence: FieldEvidence, stated: Sequence[float]) -> None:
    """Fills in the number's `trace` and `kind`. `stated` are the answer's numbers that the source has."""
    number = number_of(evidence.field)
    if number is None:
        return
    size, field = abs(number), evidence.field
    if size:
        evidence.trace = next(_notations(source, field, size), None) or next(
            _calculations(source, field, size, stated), None
        )
    is_a_score = size < 1 and size * 100 % 1 == 0 and not numeric.expected(field.hint)[0]
    is_count = is_a_score or (size % 1 == 0 and size <= _LARGEST_COUNT)
    is_small = (
        len(significant(f"{size:f}")) < _SPECIFIC_DIGITS
        and size < 100
        and (_is_mentioned(source, field) or _is_a_period(source, field))
    )
    evidence.kind = "derivable" if is_count or is_small or _may_be_in_words(source, size) else "copied"


def _is_a_period(source: Source, field: Field) -> bool:
    """Whether the field is a duration that the text may give loosely, as in "an hour ten"."""
    return (
        source.is_short
        and numeric.expected(field.hint)[0] == "duration"
        and bool(_TIME_WORD.search(source.text.folded))
    )


def _is_mentioned(source: Source, field: Field) -> bool:
    """Whether a short source uses a word of the field's name, so that the figure may be derived."""
    if not source.is_short:
        return False
    by_stem = source.text.index(stems)
    words = [word for word in field.hint.words if len(word) > 3 and word not in ("number", "amount", "total")]
    return any(source.is_document(span[0]) for word in words for span in by_stem.get(stem(word), ())[:8])


def twins(text: Text, field: Field) -> list[Span]:
    """The numerals that differ from the value by one digit, or by two that changed places."""
    own = f"{abs(float(number_of(field) or 0)):.15g}"
    written = text.index(_spellings) if len(significant(own)) >= 2 else {}
    alike = process.extract(own, written.keys(), scorer=OSA.distance, score_cutoff=1)
    return [written[each] for each, distance, _ in alike if distance and len(each) == len(own)]


def _spellings(text: Text) -> dict[str, Span]:
    return {f"{value:.15g}": span for value, span in text.index(Numerals).values.items()}


def _may_be_in_words(source: Source, size: Decimal) -> bool:
    """Whether the number may be spelt out in a language whose number words guard does not read."""
    is_round = len(significant(f"{size:f}")) <= 2 and size % 1 == 0
    return (
        source.is_foreign
        and source.is_short
        and (is_round or (source.is_in_another_script and size % 1 == 0))
    )


def _last_digit(size: Decimal) -> float:
    return 10.0 ** int(size.normalize().as_tuple().exponent)


def _notations(source: Source, field: Field, size: Decimal) -> Iterator[Trace]:
    text, numerals, value = source.text, source.text.index(Numerals), float(size)
    digits = significant(f"{size:f}")
    alike, is_specific = numerals.by_digits.get(digits, ())[:64], len(digits) > 2
    is_converted = alike and lexicon.pattern("derivations", "asks_to_convert").search(
        source.instructions.text
    )
    for span, written in alike:
        shift = abs(log10(value / written))
        is_scaled = _SCALE.match(text.folded, span[1]) or (shift > 2.5 and source.is_short)
        if (
            (shift < 0.5 and (source.is_short or is_specific))
            or (shift > 1.5 and (is_specific or is_scaled))
            or is_converted
        ):
            yield Trace("the source has its digits in another notation or scale", (span,))
    if source.is_short and (packed := _packed(text, size)):
        yield Trace("the source has its digits inside a code", (packed,), is_loose=True)
    if (
        len(digits) > 1
        and not 1900 < value < 2100
        and (near := numerals.near(value, min(_last_digit(size) / 2, value / 200)))
    ):
        yield Trace("it may be rounded", (near,))
    for span, converted in _conversions(source, field):
        if abs(converted - value) <= min(_last_digit(size) / 2, max(value / 100, 0.05)) + value / 2000:
            yield Trace("it may be converted from another unit", (span,))
    for factor in (
        _PER_PERIOD if value > _LARGEST_COUNT and numeric.expected(field.hint)[0] != "duration" else ()
    ):
        for written in (value / factor, value * factor):
            rate = numerals.near(written, written / 5000)
            if rate and _PERIOD.match(text.folded, rate[1]):
                yield Trace("it may be given for another period", (rate,))


def _packed(text: Text, size: Decimal) -> Span | None:
    """Finds the number packed into a code, as a wind of 18 knots is in `24018KT`."""
    digits = significant(f"{size:f}").zfill(2)
    found = re.search(rf"\d{digits}[a-z]{{2}}|[a-z]{{2}}0{digits}\b", text.folded)
    return found.span() if found and size % 1 == 0 else None


def _conversions(source: Source, field: Field) -> Iterator[tuple[Span, float]]:
    """Yields the text's measures in the field's unit or, if it names none, in common base units."""
    dimension, unit = numeric.expected(field.hint)
    for span, value, spelling in source.text.index(_measures):
        if spelling in _DEGREES:
            yield from ((span, each) for each in (value * 1.8 + 32, abs(value - 32) / 1.8, value + 273.15))
        yield from ((span, value * factor) for factor in _factors(spelling, dimension, unit))


def _measures(text: Text) -> list[tuple[Span, float, str]]:
    values = (each for places in text.index(Numerals).by_digits.values() for each in places)
    measures = {
        (value, unit[1]): span for span, value in values if (unit := _UNIT.match(text.folded, span[1]))
    }
    found = [(span, value, unit) for (value, unit), span in measures.items() if _is_a_unit(unit)]
    for clock in re.finditer(r"(?<![\d:])(\d{1,3}):(\d\d)(?::(\d\d))?(?![\d:])", text.folded):
        minutes = int(clock[1]) * 60 + int(clock[2]) + int(clock[3] or 0) / 60
        found += [(clock.span(), minutes, "min"), (clock.span(), minutes, "sec")]
    return found


def _is_a_unit(spelling: str) -> bool:
    return spelling in UNITS or spelling in _DEGREES or bool(_BYTES.fullmatch(spelling))


@lru_cache(maxsize=4096)
def _factors(spelling: str, dimension: str, wanted: str) -> frozenset[float]:
    targets = (
        [wanted]
        if wanted in SIZES
        else ["second", "minute", "month", "gram", "kilogram", "metre", "meter", "litre", "liter"]
    )
    dimensions = {unit.name: unit.dimension for units in UNITS.values() for unit in units}
    factors = {
        float(SIZES[unit.name] / SIZES[target])
        for unit in UNITS.get(spelling, ())
        for target in targets
        if unit.name in SIZES
        and dimensions.get(target) == unit.dimension
        and dimension in ("", unit.dimension)
    }
    if _BYTES.fullmatch(spelling):
        factors |= {1024.0**power for power in (-2, -1, 1, 2, 3, 4)}
    return frozenset(factors)


def _calculations(source: Source, field: Field, size: Decimal, stated: Sequence[float]) -> Iterator[Trace]:
    words, value = field.hint.words, float(size)
    if any(isinstance(other, list) and len(other) == size for other in field.record.values()):
        yield Trace("it may count a list of the answer")
    named = {word.removesuffix("s") for word in words}
    if size % 1 == 0 and "count" in named and not named.isdisjoint(lexicon.words("generated", "text_units")):
        yield Trace("it may count something in the text")
    if source.is_short:
        is_a_period = numeric.expected(field.hint)[0] == "duration"
        is_elapsed = is_a_period or not lexicon.words("derivations", "elapsed").isdisjoint(words)
        if is_elapsed and source.text.index(Calendar).has_apart(value):
            yield Trace("it may be the time between two dates")
        if "year" in words and source.text.index(Calendar).may_imply_year(value, words):
            yield Trace("it may be worked out from another year", is_loose=True)
    values = source.text.index(Numerals).values
    combinations = _combinations((*stated[:MOST_OPERANDS], *(values if len(values) <= MOST_OPERANDS else ())))
    unit = min(_last_digit(size), 1)
    said = f"{' '.join(words)} {field.hint.description}"
    if lexicon.pattern("derivations", "aggregates").search(said) or lexicon.pattern(
        "derivations", "asks_to_work_out"
    ).search(f"{said} {source.instructions.text}"):
        if combinations.of_several(value, unit):
            yield Trace("it may be worked out from the source's numbers", is_loose=True)
    elif source.is_short and combinations.of_two(value, unit / 200):
        step = _last_digit(size)
        others = (value + step * each for each in range(-_NEIGHBOURS, _NEIGHBOURS + 1) if each)
        by_chance = sum(combinations.of_two(each, unit / 200) for each in others)
        if by_chance <= (_NEIGHBOURS if _is_mentioned(source, field) else _NEIGHBOURS / 3):
            yield Trace("it may be worked out from the source's numbers", is_loose=True)


_combinations = lru_cache(maxsize=8)(Combinations)
