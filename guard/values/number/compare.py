"""Whether a number in the text supports a claimed one, conversions of units aside."""

import re
from decimal import Decimal
from typing import NamedTuple

from guard.text import Text
from guard.values import languages
from guard.values.languages import any_of, pattern
from guard.values.match import Hint
from guard.values.number.field import NumberField
from guard.values.number.numeral import Mention
from guard.values.number.units import SCALES, SIZES, UNITS, Unit

_HEADINGS = {phrase: Decimal(10) ** power for phrase, power in languages.numbered("headings").items()}
_OPENINGS = re.escape(
    "".join(sorted({word[0] for word in (*_HEADINGS, *languages.words("numbers.heading_in"))}))
)
_TABLE_SCALE = re.compile(
    rf"(?=[tk('$€£{_OPENINGS}])"  # Most places fail this one test, and are spared the others.
    rf"(?:(?:\b{pattern('numbers.heading_in')}|[($€£]) ?(?:[a-z$€£]{{1,3}} )?"
    rf"({pattern('numbers.heading_scales')}|(?:mn?|k)(?=\)))\b"
    rf"|[('$€£]000s?\b|\b[tk](?:eur\b|€)|({any_of(_HEADINGS)}))"
)
_DEDUCTION = re.compile(
    r"discount|refund|credit|saving|rebate|coupon|loss|debit|withdraw|deduct|decreas|declin|drop|round|paid|payment"
    r"|amount|change|expense|fee|cost|price|total|tax|rabatt"
)
_SHARE = re.compile(r"rate|ratio|share|fraction|probab|proportion|percent|discount|margin|yield|decimal")
_SIGN_FAMILIES = {
    "$": {"USD", "CAD", "AUD", "NZD", "HKD", "SGD", "TWD", "MXN", "ARS", "CLP", "COP", "BRL"},
    "¥": {"JPY", "CNY"},
    "kr": {"SEK", "NOK", "DKK", "ISK"},
    "Rs": {"INR", "PKR", "LKR"},
}
_HEADER_REACH = 400

SURE = ""


class ClaimedNumber(NamedTuple):
    """A claimed number. Its unit is the one that the value names, else the field's."""

    value: Decimal
    unit: Unit
    names_unit: bool
    field: NumberField
    hint: Hint


def judge(text: Text, claim: ClaimedNumber, mention: Mention) -> str | None:
    """None if the mention does not support the claim, else the doubt about it: SURE when there is none."""
    doubts = [mention.doubt]
    for check in (_size, _role, _unit, _sign):
        doubt = check(text, claim, mention)
        if doubt is None:
            return None
        doubts.append(doubt)
    return next(filter(None, doubts), SURE)


def _size(text: Text, claim: ClaimedNumber, mention: Mention) -> str | None:
    claimed, written = claim.value.copy_abs(), mention.value.copy_abs()
    in_cents = claim.unit.name == "cent"
    if mention.dimension == "money" and (in_cents or mention.unit == "cent"):
        if in_cents == (mention.unit == "cent"):
            return SURE if claimed == written else None
        if claimed == (written * 100 if in_cents else written / 100):
            return SURE
        return "the source gives it in cents" if claimed == written and not in_cents else None
    if claimed == written:
        return SURE
    if not claimed or not written:
        return None
    if written == claimed * claim.field.scale or (in_cents and claimed == written * 100):
        return SURE
    if mention.dimension == "percent":
        percent = written * SIZES[mention.unit]
        if claim.unit.dimension == "percent" and claimed * SIZES.get(claim.unit.name, 1) == percent:
            return SURE
        return SURE if claimed * 100 == percent and not claim.names_unit else None
    return _rescaled(text, claim, mention, claimed * claim.field.scale / written)


def _rescaled(text: Text, claim: ClaimedNumber, mention: Mention, ratio: Decimal) -> str | None:
    """Judges a claim that is `ratio` times what is written."""
    numeral = mention.numeral
    if abs(mention.value) != numeral.value:
        is_unscaled = abs(claim.value) == numeral.value and abs(mention.value) >= 100 * numeral.value
        return "the source gives it with a multiplier" if is_unscaled else None
    if numeral.form not in ("digits", "fraction"):
        return SURE if ratio == 100 and claim.unit.dimension == "percent" and numeral.value < 1 else None
    if (
        ratio >= 1000
        and text.index(_table_scales).get(ratio, len(text.plain)) < mention.start + _HEADER_REACH
    ):
        return SURE if ratio in text.index(_table_scales) else None
    if not mention.dimension and ratio == 100 and claim.unit.dimension == "percent" and numeral.value <= 1:
        return SURE
    if ratio * 100 == 1 and text.folded[numeral.start : numeral.end].isdigit():
        if not mention.dimension and _SHARE.search(" ".join(claim.hint.words)):
            return "the source has no percent sign"
        if mention.dimension == "money" and claim.value % 1:
            return "the source has no decimal mark"
        if re.search(r"cents?\W{1,4}\Z", text.folded[max(mention.start - 10, 0) : mention.start]):
            return SURE
    return None


def _table_scales(text: Text) -> dict[Decimal, int]:
    """Each scale that a heading announces ("in thousands"), and where it first does."""
    scales: dict[Decimal, int] = {}
    for found in _TABLE_SCALE.finditer(text.folded):
        scales.setdefault(_HEADINGS[found[2]] if found[2] else SCALES[found[1] or "k"], found.start())
    return scales


def _role(text: Text, claim: ClaimedNumber, mention: Mention) -> str | None:
    field, numeral, piece = claim.field, mention.numeral, mention.piece_of
    is_plain = not claim.unit.dimension and not field.is_count
    if piece and piece not in field.pieces:
        is_long = numeral.end - numeral.start >= 4 and piece in ("date", "identifier")
        is_possible = is_plain and (is_long or (piece == "fraction" and not mention.dimension))
        return f"it is only part of a longer {piece}" if is_possible else None
    is_rank = numeral.form == "ordinal" or text.folded[numeral.start - 1 : numeral.start] == "#"
    if is_rank and not is_plain and not mention.dimension:
        return None if claim.unit.dimension else "the source gives a position, not a count"
    if numeral.form == "article" and not claim.unit.dimension and mention.value == 1:
        return "the source has only an article"
    return SURE


def _unit(text: Text, claim: ClaimedNumber, mention: Mention) -> str | None:
    dimension, name = claim.unit
    if not dimension:
        return SURE
    if not mention.dimension:
        if not claim.names_unit or dimension == "money":
            return SURE
        is_possible = dimension in ("percent", "temperature") or unit_in_label(
            text, claim.unit, mention.start
        )
        return "the source gives no unit there" if is_possible else None
    if mention.dimension != dimension:
        return None if name or claim.names_unit else "the source gives it in another kind of unit"
    if dimension == "money":
        if _may_be_one_currency(name, mention.unit):
            return SURE
        return None if claim.names_unit else "the source gives it in another currency"
    return SURE if not name or name == mention.unit or dimension == "percent" else None


def _may_be_one_currency(one: str, other: str) -> bool:
    if one in ("", "cent", other) or other == "cent":
        return True
    return other in _SIGN_FAMILIES.get(one, ()) or one in _SIGN_FAMILIES.get(other, ())


def unit_in_label(text: Text, unit: Unit, start: int) -> bool:
    """Whether a label or column head shortly before gives the unit: "Term (years)", "weight_kg"."""
    window = text.folded[max(start - _HEADER_REACH, 0) : start]
    labels = re.findall(
        r"(?:[(\[_]|\bin )([^\s\d()\[\]_,:;=\"|]{1,12})|(?<!\d )\b([a-z]{2,12})\"? ?[:|]", window
    )
    return any(unit in UNITS.get(bracketed or label, ()) for bracketed, label in labels)


def _sign(text: Text, claim: ClaimedNumber, mention: Mention) -> str | None:
    if (claim.value < 0) == (mention.value < 0):
        return SURE
    if claim.value < 0:
        return "the source gives it without a minus sign"
    is_bullet = text.folded[max(mention.start - 1, 0) : mention.start] in ("", "\n")
    is_deduction = mention.dimension == "money" or _DEDUCTION.search(" ".join(claim.hint.words))
    is_accounting = claim.unit.dimension in ("", "money") and re.search(
        r"\.\d\d\Z", text.folded[mention.start : mention.end]
    )
    return SURE if is_bullet or is_deduction or is_accounting else "the source gives it as negative"
