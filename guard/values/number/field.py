"""What a field's name and description say about its number."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from guard.values import languages
from guard.values.languages import EDGE, any_of
from guard.values.match import Hint
from guard.values.number.units import NO_UNIT, SCALES, UNITS, WEAK_UNITS, WORD_LIKE_CODES, Unit


def _words(row: str) -> frozenset[str]:
    return frozenset(row.split())


_IMPLIED = {name: frozenset(cues) for name, cues in languages.groups("fields.dimensions").items()}
# These words also have other senses (the length of a film, the weight of an edge), so they only settle
# what a short unit such as the "m" of height_m means.
_ONLY_CUES = frozenset({"mass", "length", "volume", "power"})
_DURATION_CUES = _words("prep cook cooking total wait delay timeout elapsed latency interval")
_NOT_AN_AMOUNT = _words("id count number num rank level tier code year index range rating score change ratio")
_CALENDAR = languages.words("fields.calendar")
_PIECES = {name: frozenset(cues) for name, cues in languages.groups("fields.pieces").items()}
_UNIT_PATTERN = any_of(UNITS) + EDGE
_UNIT_IN_KEY = re.compile(rf"(?<![^ ])(?<!per )(?<!\d )({_UNIT_PATTERN})(?![^ ])")
_UNIT_IN_DESCRIPTION = re.compile(
    rf"(?:\bin (?:whole |us )?|\(|\[|\bunits?: ?|\bnumber of |\bhow many |\bas an? (?=percent))"
    rf"({_UNIT_PATTERN})"
    rf"(?P<more>(?:,| or| and|, or) (?:in )?(?:{_UNIT_PATTERN}))?(?P<stop>\s*(?:[).,;\]]|\Z))?"
)
_SCALE_IN_DESCRIPTION = re.compile(
    r"(?:\bin |\()(?:[a-z$€£]{1,3} )?(thousand|million|billion|lakh|crore)s?\b"
)
_COUNTING = re.compile(r"\b(?:number of|how many|count|num|quantity|qty)\b")


class NumberField(NamedTuple):
    unit: Unit
    scale: Decimal  # 1,000,000 for revenue_in_millions.
    pieces: frozenset[str]  # The wholes whose pieces it may hold: a year field takes a piece of a date.
    is_count: bool


@lru_cache(maxsize=4096)
def read_field(hint: Hint) -> NumberField:
    is_count = bool(
        _COUNTING.search(" ".join(hint.words)) or _COUNTING.match(hint.description.removeprefix("the "))
    )
    is_count = is_count and hint.words[-1:] != ("num",)
    unit = (
        _sibling_unit(hint) or _key_unit(hint.words) or _described_unit(hint) or _implied_unit(hint, is_count)
    )
    named = {*hint.words} if not is_count and not unit.name and unit.dimension != "money" else set()
    return NumberField(
        unit, _scale(hint), frozenset(kind for kind, cues in _PIECES.items() if cues & named), is_count
    )


def _cued(spelling: str, words: tuple[str, ...]) -> Unit | None:
    """The sense of a spelling that the key's other words point to."""
    for unit in UNITS[spelling]:
        cues = _IMPLIED.get(unit.dimension, frozenset())
        if not cues.isdisjoint(words) or (
            unit.dimension == "duration" and not _DURATION_CUES.isdisjoint(words)
        ):
            return unit
    return None


def _sibling_unit(hint: Hint) -> Unit | None:
    spelling = hint.unit.strip(" .").replace("_", " ")
    if spelling not in UNITS:
        return None
    return _cued(spelling, hint.words + hint.parents) or (
        None if len(UNITS[spelling]) > 1 else UNITS[spelling][0]
    )


def _key_unit(words: tuple[str, ...]) -> Unit | None:
    key = " ".join(words)
    for found in _UNIT_IN_KEY.finditer(key):
        spelling, is_last = found[1], found.end() == len(key)
        if spelling in _CALENDAR or spelling in WORD_LIKE_CODES:
            continue
        if spelling in WEAK_UNITS or spelling == "min":
            if is_last and (unit := _cued(spelling, words)):
                return unit
        elif (
            len(spelling) > 2
            or (found.start() > 0 and spelling not in ("kr", "rs", "rm", "rp"))
            or spelling in ("kg", "km")
        ):
            return _cued(spelling, words) or UNITS[spelling][0]
    return None


def _described_unit(hint: Hint) -> Unit | None:
    for found in _UNIT_IN_DESCRIPTION.finditer(hint.description):
        spelling = found[1]
        if spelling in _CALENDAR or spelling in WORD_LIKE_CODES:
            continue
        cued = _cued(spelling, hint.words)
        if (spelling in WEAK_UNITS or spelling == "min") and (found["stop"] is None or not cued):
            continue
        unit = cued or UNITS[spelling][0]
        return Unit(unit.dimension, "") if found["more"] else unit
    return None


def _implied_unit(hint: Hint, is_count: bool) -> Unit:
    if hint.format == "duration":
        return Unit("duration", "")
    words = (
        hint.words + hint.parents
        if hint.words in (("value",), ("amount",), ("min",), ("max",))
        else hint.words
    )
    if is_count or not _NOT_AN_AMOUNT.isdisjoint(words):
        return NO_UNIT
    for dimension, cues in _IMPLIED.items():
        if dimension not in _ONLY_CUES and not cues.isdisjoint(words):
            return Unit(dimension, "percent" if dimension == "percent" else "")
    return NO_UNIT


def _scale(hint: Hint) -> Decimal:
    described = _SCALE_IN_DESCRIPTION.search(hint.description)
    for word in (*hint.words[1:], *hint.unit.split(), described[1] if described else ""):
        is_money_letter = word in ("m", "mm", "b") and not _IMPLIED["money"].isdisjoint(hint.words)
        if word in SCALES and ((word not in UNITS and word != "b") or is_money_letter):
            return SCALES[word]
    return Decimal(1)
