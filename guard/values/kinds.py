"""Tells what kind of value a field holds, and finds it in the text by what it means."""

import re
from decimal import Decimal
from typing import Literal, NamedTuple

from guard.text import Text, fold
from guard.values import (
    cells,
    codes,
    identifier,
    notations,
    numeric,
    phone,
    phrase,
    placeholder,
    temporal,
    web,
)
from guard.values.match import Hint, Match
from guard.values.words import literal_spans

Kind = Literal["number", "moment", "identifier", "phone", "email", "url", "code", "phrase"]

_RANGE_JOINT = re.compile(r" (?:[-–—x×]|to) |[–—×]|(?<=[\dkK])-(?=[$€£]\d)")
_RANGE_REACH = 80


class Found(NamedTuple):
    kind: Kind
    matches: list[Match]


def find(text: Text, value: str | int | float | Decimal, hint: Hint) -> Found:
    in_cells = cells.apart(text)
    found = _find(in_cells, value, hint)
    if in_cells is not text and isinstance(value, str) and "," in value and not found.matches:
        # A value may quote several cells of a row.
        spans = literal_spans(text, fold(value.strip())) if any(map(str.isalpha, value)) else []
        found = found._replace(matches=[Match(start, end, exact=True) for start, end in spans])
    return found if found.matches else found._replace(matches=notations.find(in_cells, value, hint))


def _find(text: Text, value: str | int | float | Decimal, hint: Hint) -> Found:
    if not isinstance(value, str):
        matches = numeric.find(text, value, hint) or []
        may_be_spaced = not matches and isinstance(value, int) and 10**4 <= value < 10**30
        if may_be_spaced and (identifier.asks_for_one(hint) or phone.is_asked_for(hint)):
            return Found("identifier", identifier.find(text, str(value)))
        return Found("number", matches)
    value = value.strip()
    if placeholder.says_nothing(value):
        return Found("phrase", codes.find(text, value, hint) or placeholder.find_nothing(text, value, hint))
    if (addresses := web.find_email(text, value)) is not None:
        return Found("email", addresses)
    if (addresses := web.find_url(text, value, hint)) is not None:
        return Found("url", addresses)
    if any(map(str.isdigit, value[:200])):
        return _find_with_digits(text, value, hint)
    return _find_words(text, value, hint)


def _find_with_digits(text: Text, value: str, hint: Hint) -> Found:
    if (numbers := phone.find(text, value, hint)) is not None:
        return Found("phone", numbers or identifier.find(text, value))
    is_code = identifier.looks_like_one(value)
    if is_code and identifier.asks_for_one(hint):
        return Found("identifier", identifier.find(text, value) or _typed(text, value, hint).matches)
    typed = _typed(text, value, hint)
    if typed.kind != "phrase":
        # An app may want as text what only looks like a date or an amount, such as a score of "3-1".
        is_bare_number = value.replace(".", "").replace(",", "").isdigit() and len(value) < 5
        literal = [] if typed.matches or is_bare_number else literal_spans(text, fold(value))
        if not typed.matches and value.isalnum() and not is_bare_number:
            return Found("identifier", identifier.find(text, value))
        return Found(typed.kind, typed.matches + [Match(start, end, exact=True) for start, end in literal])
    if is_code and (" " not in value or len(value) < 12):
        return Found("identifier", identifier.find(text, value) or _range(text, value, hint))
    return Found("phrase", phrase.find(text, value, hint) or _range(text, value, hint))


def _range(text: Text, value: str, hint: Hint) -> list[Match]:
    """A range or a size whose ends the text writes in another way: `€45,000 - €55,000` for `45–55 k€`."""
    ends = _RANGE_JOINT.split(value)
    if not 2 <= len(ends) <= 3:
        return []
    found = [[match for match in _typed(text, end, hint).matches if match.sure] for end in ends]
    for first in found[0]:
        near = [next((m for m in others if 0 < m.end - first.start < _RANGE_REACH), None) for others in found]
        if all(near):
            return [Match(first.start, max(match.end for match in near if match))]
    return []


def _typed(text: Text, value: str, hint: Hint) -> Found:
    if (moments := temporal.find(text, value, hint)) is not None:
        return Found("moment", moments)
    if (amounts := numeric.find(text, value, hint)) is not None:
        return Found("number", amounts)
    return Found("phrase", [])


def _find_words(text: Text, value: str, hint: Hint) -> Found:
    if (names := codes.find(text, value, hint)) is not None:
        is_name = len(value) > 3 and not any(match.sure for match in names)
        return Found("code", (phrase.find(text, value, hint) if is_name else []) or names)
    matches = phrase.find(text, value, hint)
    if any(match.sure for match in matches):
        return Found("phrase", matches)
    typed = _typed(text, value, hint)
    if typed.matches:
        return typed
    return Found("phrase", codes.find_any(text, value) or matches)
