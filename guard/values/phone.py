"""Phone numbers: the same digits, with or without the country code and the trunk prefix."""

import re

from guard import lexicon
from guard.text import Text, fold
from guard.values.dictation import digit_runs
from guard.values.match import Hint, Match

_VALUE = re.compile(r"(?:tel:)?(\+?[\d(][\d ()./-]{5,24}\d)(?:[ ,;]*(?:x|ext\.?=?|#) ?(\d{1,6}))?")
_WRITTEN = re.compile(r"\+?\(?\d(?:[ ()./-]{0,3}\d){5,40}")
_VANITY = re.compile(r"\b(?:1-)?\d{3}-[A-Z0-9]{2,7}(?:-[A-Z0-9]{2,7}){0,2}\b")
_KEYPAD = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "22233344455566677778889999")
_GROUP = re.compile(r"\d+")
_SHORTEST_NUMBER = 6


def is_asked_for(hint: Hint) -> bool:
    return not lexicon.words("kinds", "phone_fields").isdisjoint(hint.words + hint.parents)


def find(text: Text, value: str, hint: Hint) -> list[Match] | None:
    """None when the value is not a phone number."""
    claimed = _VALUE.fullmatch(fold(value))
    if claimed is None:
        return None
    if not is_asked_for(hint) and not claimed[1].startswith(("+", "(")):
        return None
    country, national = _split(claimed[1])
    matches = [
        Match(start, end, exact=text.plain[start:end] == value)
        for start, end, digits in text.index(_written_numbers).get(national[-_SHORTEST_NUMBER:], ())
        if _is_same(digits, country, national)
    ]
    extension = claimed[2]
    return [
        match for match in matches if not extension or extension in text.folded[match.end : match.end + 24]
    ]


def _digits(number: str) -> str:
    return "".join(_GROUP.findall(number.replace("(0)", "")))


def _split(number: str) -> tuple[str, str]:
    """The country code, if one is given, and the number without it and without leading zeros."""
    digits = _digits(number)
    if "+" in number or digits.startswith("00"):
        from phonenumbers import COUNTRY_CODE_TO_REGION_CODE

        digits = digits.lstrip("0")
        for length in (1, 2, 3):
            if int(digits[:length] or 0) in COUNTRY_CODE_TO_REGION_CODE:
                return digits[:length], digits[length:].lstrip("0")
    return "", digits.lstrip("0")


def _is_same(written: str, country: str, national: str) -> bool:
    written_country, written_national = _split(written)
    if country and written_country:
        return (country, national) == (written_country, written_national)
    # Either side may carry the country code without a plus, or the long-distance 1 or 8.
    prefixes = {"", country, written_country, "1", "8"}
    return any(
        prefix + national == written_national or national == prefix + written_national for prefix in prefixes
    )


def _written_numbers(text: Text) -> dict[str, list[tuple[int, int, str]]]:
    """Runs of digit groups by their last digits. Neighbouring numbers run together, so every slice counts."""
    numbers: dict[str, list[tuple[int, int, str]]] = {}
    for run in _WRITTEN.finditer(text.folded):
        groups = list(_GROUP.finditer(text.folded, *run.span()))
        for first, opening in enumerate(groups):
            start = opening.start() if first else run.start()
            # After a country code or an area code, the rest is not a number of its own.
            if (first and text.folded[start - 1] != " ") or (0 < first < 3 and run[0][0] == "+"):
                continue
            for closing in groups[first : first + 8]:
                written = text.folded[start : closing.end()]
                if len(digits := _digits(written)) >= _SHORTEST_NUMBER:
                    numbers.setdefault(digits[-_SHORTEST_NUMBER:], []).append((start, closing.end(), written))
    for start, end, dialled in digit_runs(text.folded):
        if len(dialled) > _SHORTEST_NUMBER:
            numbers.setdefault(dialled[-_SHORTEST_NUMBER:], []).append((start, end, dialled))
    for vanity in _VANITY.finditer(text.plain):
        if (dialled := vanity[0].translate(_KEYPAD)) != vanity[0]:
            numbers.setdefault(_digits(dialled)[-_SHORTEST_NUMBER:], []).append((*vanity.span(), dialled))
    return numbers
