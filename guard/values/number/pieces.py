"""Digits that are a piece of something else: a date, a clock time, a phone number or an identifier."""

import re

from guard.text import Text
from guard.values.languages import LETTER, pattern
from guard.values.number.numeral import Numeral
from guard.values.temporal.words import plain_months

_WORD_AFTER = re.compile(
    rf"(?:{pattern('numbers.ordinal_suffixes')}|\.)?(?: {pattern('dates.of')} |[ -])?({LETTER}{{3,12}})\b"
    r"(?! (?:be|have|not)\b)"
)
_WORD_BEFORE = re.compile(r"\b([a-z]{3,10})\.?(?: the)? \Z")
_WHOLES = re.compile(
    r"(?<![\d.])(?:(?P<date>\d{4}([/-])\d\d?\2\d\d?|\d\d?([/-])\d\d?\3(?:\d{4}|\d\d))(?![.,]?\d)"
    r"|(?P<clock>[0-2]?\d:[0-5]\d(?::[0-5]\d)?(?![.,]?\d)"
    r"|[01]?\d(?:\.[0-5]\d)? ?(?:[ap]\.?m\b|o'clock|uhr\b))"
    r"|(?P<phone>\+\d{1,3}(?:[ -]\(?\d{1,5}\)?){3,6}(?![.,]?\d)|\(\d{2,4}\) ?\d{3,4}[ -]\d{4}"
    r"|0\d{1,4}[ -]\d{3,8}(?:[ -]\d{3,4})?(?![.,]?\d)|\d{3}-(?!\d\d[05]0)\d{4}(?!\d))"
    r"|(?P<identifier>\d{1,8}(?:-\d{1,8}){2,6}(?![.,]?\d)))"
)
_JOINED = re.compile(r"[/:)-] ?\d| \(?\d| ?[ap]\.?m\b| o'c| ?uhr")
_JOINED_BEFORE = re.compile(r"[\d)][/: -]\(?\Z")
_CODE_BEFORE = re.compile(r"(?:[A-Z]{2}-|[A-Za-z]_|(?<![A-Za-z])[A-Z]-|[A-Za-z]\d{1,8}-)\Z")
_CODE_AFTER = re.compile(r"(?!x\d)[a-z]{1,4}\d|_[a-z\d]")
_WORD_END = re.compile(r"(?:[A-Z]|[A-Za-z][a-z])[a-z]{2}\Z")
_UNIT_THEN_LABEL = re.compile(r"[a-z]{1,4}[A-Z][a-z]{2}")
_TIMES_BEFORE = re.compile(r"(?<![a-z])(?:x|qty|no|nr|ca|approx)\Z")
_DOSE_INTERVAL = re.compile(r"\bq\d\d?(?:-\d\d?)? ?(?:h|hrs?|min|d|wks?)\b")
_COMMON_FRACTION = re.compile(r"(?<![\d./])(?:\d{1,3}[ -])?(?:1/[2348]|2/3|3/[48]|[57]/8)(?![\d/])")


def piece_of(text: Text, numeral: Numeral, *, has_prefix: bool, has_suffix: bool) -> str:
    """What the numeral is a piece of, or "". A known prefix or suffix explains the letters on that side."""
    folded, start, end = text.folded, numeral.start, numeral.end
    # Not the Korean signs, which are also syllables of other words.
    if folded[end : end + 1] in ("月", "号") or folded[start - 1 : start] == "月":
        return "date"
    if folded[end : end + 1] in ("時", "点") and not has_suffix:
        return "clock"
    if numeral.form == "ordinal":
        return "date" if _is_day(folded, start, end) else ""
    if numeral.form != "digits" or has_prefix:
        return ""
    joined = _JOINED.match(folded, end) or _JOINED_BEFORE.search(folded, max(start - 3, 0), start)
    if joined and (whole := _enclosing(folded, start, end)):
        return whole
    if not folded[start:end].isdigit():
        return ""
    if _in_identifier(text, start, end, has_suffix):
        return "identifier"
    return "date" if end - start <= 2 and not has_suffix and _is_day(folded, start, end) else ""


def _enclosing(folded: str, start: int, end: int) -> str:
    for whole in _WHOLES.finditer(folded, max(start - 24, 0), end + 24):
        if whole.start() <= start and end <= whole.end():
            return whole.lastgroup or ""
    fractions = _COMMON_FRACTION.finditer(folded, max(start - 6, 0), end + 6)
    return "fraction" if any(found.start() <= start and end <= found.end() for found in fractions) else ""


def _in_identifier(text: Text, start: int, end: int, has_suffix: bool) -> bool:
    folded = text.folded
    if folded[start] == "0" and end - start > 2:
        return True
    before = folded[start - 1 : start]
    if "a" <= before <= "z":
        # Markup that was stripped leaves "Serves4" and "1hr15min"; a code has few letters, or capitals.
        word = text.plain[max(start - 4, 0) : start]
        is_word = _WORD_END.search(word) is not None
        is_sequel = has_suffix and re.search(
            r"\d ?(?:h|hrs?|m|min|d|ft|lbs?)\Z", text.plain[max(start - 5, 0) : start]
        )
        is_factor = _TIMES_BEFORE.search(folded, max(start - 6, 0), start) and not re.search(
            r"[A-Z]\d+X\Z", word
        )
        is_interval = has_suffix and _DOSE_INTERVAL.match(folded, start - 1)
        if not (is_word or is_sequel or is_factor or is_interval):
            return True
    elif before in ("-", "_") and _CODE_BEFORE.search(text.plain, max(start - 10, 0), start):
        return True
    has_suffix = has_suffix or _UNIT_THEN_LABEL.match(text.plain, end) is not None
    return not has_suffix and _CODE_AFTER.match(folded, end) is not None


def _is_day(folded: str, start: int, end: int) -> bool:
    after = _WORD_AFTER.match(folded, end)
    if after and after[1] in plain_months():
        return True
    before = _WORD_BEFORE.search(folded, max(start - 16, 0), start)
    if not before or before[1] not in plain_months():
        return False
    # "In March 5 people left" counts people.
    return not folded.endswith("in ", 0, before.start())
