"""Identifiers: their spacing and case may differ, but no character."""

import re
from itertools import filterfalse

from guard import lexicon
from guard.text import Text, fold
from guard.values import dictation
from guard.values.match import Hint, Match
from guard.values.words import Words, first_place, literal_spans, split_words

_SHAPE = re.compile(r"[#\w][\w./:#+-]*(?: [\w./:#+-]+){0,8}")
_WORDS = re.compile(r"(?:^| )[^\W\d]?[^\W\dA-Z]{3,}(?: |$)")
_GOES_ON = re.compile(r"[-/_]?[a-z0-9]")
_PREFIX_AND_NUMBER = re.compile(r"([a-z]{2,10})[- ]?(\d{1,8})")
_DECIMAL = re.compile(r"\d+[.,]\d{1,2}")


def asks_for_one(hint: Hint) -> bool:
    return not lexicon.words("kinds", "identifier_fields").isdisjoint(hint.words[-1:] or ("",))


def looks_like_one(value: str) -> bool:
    """Whether the value is a code with a digit in it, and not a phrase."""
    return (
        len(value) <= 128
        and any(map(str.isdigit, value))
        and bool(_SHAPE.fullmatch(value))
        and not (" " in value and _WORDS.search(value))
        and value.isascii()
    )


def find(text: Text, value: str) -> list[Match]:
    folded = fold(value)
    squeezed = "".join(split_words(folded))
    spans = literal_spans(text, folded) or [
        (start, end)
        for start, end in text.index(Words).squeezed_spans(squeezed)
        if _is_spacing(text.folded[start:end], folded)
    ]
    matches = [_match(text, start, end, value) for start, end in spans if not _is_inside(text, start, end)]
    return matches or _padded(text, squeezed) or _dictated(text, squeezed) or _abridged(text, folded)


def _is_spacing(written: str, value: str) -> bool:
    """Whether only spacing differs. A decimal point is not spacing, nor is the edge of a cell or an item."""
    if _DECIMAL.fullmatch(written) or _DECIMAL.fullmatch(value) or re.search(r"[|;]|, |\n\n", written):
        return False
    both_dotted = "." in written and "." in value
    return not both_dotted or re.findall(r"\d+", written) == re.findall(r"\d+", value)


def _is_inside(text: Text, start: int, end: int) -> bool:
    """Whether letters and digits go on past both kinds of edge, as `45` does in `X45Z9`."""
    folded = text.folded
    return bool(re.match(r"[a-z]+\d", folded[end : end + 6])) and end - start < 5


def _match(text: Text, start: int, end: int, value: str) -> Match:
    goes_on = _GOES_ON.match(text.folded, end) and text.folded[end] != "/" and not text.plain[end].islower()
    if goes_on:
        return Match(start, end, sure=False, note="it is only the start of a longer identifier")
    return Match(start, end, exact=text.plain[start:end] == value)


def _padded(text: Text, squeezed: str) -> list[Match]:
    """With more or fewer leading zeros, which may or may not be the same identifier."""
    words = text.index(Words)
    alike = text.index(_by_unpadded).get(squeezed.lstrip("0"), ()) if len(squeezed) >= 5 else ()
    numbers = sorted(
        number for word in alike if len(word) < len(squeezed) + 4 for number in words.numbers[word]
    )
    note = "the source writes it with other leading zeros"
    return [Match(words.start(number), words.end(number), sure=False, note=note) for number in numbers]


def _by_unpadded(text: Text) -> dict[str, list[str]]:
    by_unpadded: dict[str, list[str]] = {}
    for word in filterfalse(str.isalpha, text.index(Words).numbers):
        by_unpadded.setdefault(word.lstrip("0"), []).append(word)
    return by_unpadded


def _dictated(text: Text, squeezed: str) -> list[Match]:
    """Said one sign at a time: `four four 7 K`."""
    may_be_said = 4 <= len(squeezed) <= 24 and text.index(dictation.has_dictation)
    span = dictation.spelt_out(text, squeezed) if may_be_said else None
    return [Match(*span, sure=False, note="the source spells it another way")] if span else []


def _abridged(text: Text, folded: str) -> list[Match]:
    """Padded with zeros inside (`AF 0342`), or with its prefix shared (`OPS-311, 312`)."""
    parts = _PREFIX_AND_NUMBER.fullmatch(folded)
    if not parts or len(parts[1] + parts[2]) < 4 or parts[2].lstrip("0") not in text.index(_closing_numbers):
        return []
    between = r"[- ]?(?:0{1,3}|(?:\d{1,8}(?:, ?| and | & |/)){1,9})"
    found = first_place(text, parts[1]) >= 0 and re.search(rf"\b{parts[1]}{between}{parts[2]}\b", text.folded)
    return [Match(*found.span(), sure=False, note="the source spells it another way")] if found else []


def _closing_numbers(text: Text) -> set[str]:
    """The numbers that end a word, without leading zeros."""
    words = filterfalse(str.isalpha, text.index(Words).numbers)
    return {word[len(word.rstrip("0123456789")) :].lstrip("0") for word in words}
