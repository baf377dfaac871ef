"""The types that the readers of numbers share."""

from decimal import Decimal
from typing import NamedTuple

# Longer runs of digits are data, not amounts, and Decimal's arithmetic would round them.
MAX_DIGITS = 28


class Numeral(NamedTuple):
    """One reading of a number, before its sign, scale and unit."""

    start: int
    end: int
    value: Decimal
    form: str = "digits"  # Or "fraction", "word", "ordinal", "article" (the "an" of "an hour").
    doubt: str = ""


class Mention(NamedTuple):
    """One reading of a number with all that is attached to it."""

    start: int
    end: int
    value: Decimal
    numeral: Numeral
    dimension: str = ""
    unit: str = ""
    doubt: str = ""
    piece_of: str = ""  # "date", "clock", "phone", "identifier", "fraction" or "compound".


def significant(value: Decimal) -> str:
    """The digits that stay the same under any scale or notation: "125" for 1,250 and for 0.125."""
    return f"{value:f}".replace(".", "").strip("-0")
