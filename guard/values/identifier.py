"""Identifiers: their spacing and case may differ, but no character."""

import re
from itertools import filterfalse

from guard import lexicon
from guard.text import Text, fold
from guard.values.match import Hint, Match
from guard.values.spelling import ocr_form
from guard.values.words import Words, first_place, literal_spans, split_words

_SHAPE = re.compile(r"[#\w][\w./:#+-]*(?: [\w./:#+-]+){0,8}")
_WORDS = re.compile(r"(?:^| )[^\W\d]?[^\W\dA-Z]{3,}(?: |$)")
_GOES_ON = re.compile(r"[-/_]?[a-z0-9]")
DIGIT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DICTATION = re.compile(r" as in | (?:{0})[ ,-]{{1,2}}(?:{0})\b".format("|".join(DIGIT_WORDS)))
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
    return matches or _near(text, squeezed) or _spelt_out(text, folded, squeezed)


def dotted(text: Text, value: str) -> list[Match]:
    """A code without the dot that makes it look like an amount, as `820559` for the tariff line `8205.59`."""
    if len(value) < 6 or not value.isdigit():
        return []
    spans = literal_spans(text, f"{value[:-2]}.{value[-2:]}")
    return [Match(*span, sure=False, note="the source writes it with a dot") for span in spans]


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


def _near(text: Text, squeezed: str) -> list[Match]:
    """Padding with zeros and OCR's O for 0 change a character, but may not change the identifier."""
    if len(squeezed) < 5:
        return []
    words = text.index(Words)
    bare, misread = squeezed.lstrip("0"), ocr_form(squeezed)
    by_bare, by_misread = text.index(_codes)
    alike = {*by_bare.get(bare, ()), *by_misread.get(misread, ())}
    similar = sorted(
        (word for word in alike if len(bare) <= len(word) < len(squeezed) + 4),
        key=lambda word: (len(word), words.numbers[word][0]),
    )
    note = "the source writes it with other zeros or look-alike characters"
    numbers = (number for word in similar for number in words.numbers[word])
    return [Match(words.start(number), words.end(number), sure=False, note=note) for number in numbers]


def _codes(text: Text) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """The words with a digit: by their form without leading zeros, and by their form after OCR."""
    by_bare: dict[str, list[str]] = {}
    by_misread: dict[str, list[str]] = {}
    for word in filterfalse(str.isalpha, text.index(Words).numbers):
        by_bare.setdefault(word.lstrip("0"), []).append(word)
        by_misread.setdefault(ocr_form(word), []).append(word)
    return by_bare, by_misread


def _spelt_out(text: Text, folded: str, squeezed: str) -> list[Match]:
    """Dictated (`four four 7 K`), padded inside (`AF 0342`), or with its prefix shared (`OPS-311, 312`)."""
    if not 4 <= len(squeezed) <= 24:
        return []
    said = (f"(?:{sign}|{DIGIT_WORDS[int(sign)]})" if sign.isdecimal() else sign for sign in squeezed)
    patterns = [r"(?: as in [a-z]{2,12})?[ ,-]{1,3}".join(said)] if text.index(_has_dictation) else []
    parts = re.fullmatch(r"([a-z]{2,10})[- ]?(\d{1,8})", folded)
    if parts and parts[2].lstrip("0") in text.index(_closing_numbers) and first_place(text, parts[1]) >= 0:
        patterns.append(rf"{parts[1]}[- ]?(?:0{{1,3}}|(?:\d{{1,8}}(?:, ?| and | & |/)){{1,9}}){parts[2]}")
    found = (re.search(rf"\b{pattern}\b", text.folded) for pattern in patterns)
    return [
        Match(*each.span(), sure=False, note="the source spells it another way") for each in found if each
    ]


def _closing_numbers(text: Text) -> set[str]:
    """The numbers that end a word, without leading zeros."""
    words = filterfalse(str.isalpha, text.index(Words).numbers)
    return {word[len(word.rstrip("0123456789")) :].lstrip("0") for word in words}


def _has_dictation(text: Text) -> bool:
    return bool(_DICTATION.search(text.folded))
