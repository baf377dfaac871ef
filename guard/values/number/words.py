"""Numbers that are written in words."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from guard.text import Text
from guard.values.languages import by_language, words
from guard.values.number.numeral import Numeral
from guard.values.number.units import DOZENS, SCALES, UNITS, WEAK_SCALES, WEAK_UNITS
from guard.values.number.vocabulary import ARTICLES, WORDS, Word
from guard.values.words import Letters

_CONNECTORS = words("numbers.and", "numbers.decimal_point")
_FALSE_FRIENDS = words("numbers.false_friends")
_COMPOUND_PARTS = by_language("numbers.compound_parts")
_TEXT2NUM = by_language("numbers.text2num")
_SCALE_WORDS = frozenset(word for word in SCALES if len(word) > 4 and word.isalpha()) - WEAK_SCALES
# "An hour" is found by its unit, since articles are everywhere.
_AFTER_ARTICLE = frozenset(
    spelling.partition(" ")[0]
    for spelling, units in UNITS.items()
    if units[0].dimension in ("duration", "mass", "volume", "length")
    and spelling.isascii()
    and not spelling.endswith("s")
    and (spelling not in WEAK_UNITS or spelling in ("ora", "tag", "cup"))
    and len(spelling) > 2
)
_SEEDS = frozenset(word.encode() for word in (WORDS.keys() - ARTICLES.keys()) | _AFTER_ARTICLE)
_MARKERS = {code: frozenset(map(str.encode, row)) for code, row in by_language("common_words").items()}
_ARTICLE_BEFORE = re.compile(rf"(?<![a-z])({'|'.join(ARTICLES)})[ ']\Z")
_FRENCH_YEAR = re.compile(rb" un an ")
_NEXT_WORD = re.compile(r"(?:,? |-|\r?\n)([a-zß]{1,60})")
_PARTS = re.compile(r"[ -](?:(half|halves)|(thirds?)|(quarters?|fourths?)|(fifths?))\b(?! of an hour| hour)")
_HALF_A = re.compile(r"half(?: of)?[ -]an?\b")
_DIGITS = re.compile(r"(\d{1,24}(?:[.,]\d{1,12})?)(\D{0,4})")
_SPACE = ord(" ")
_MAX_WORDS = 24
_MAX_MISSES = 3  # After so many words that give no number, it is a list of numbers.
_MAX_WORD_LENGTH = 60
_SHORT_TEXT = 400


def read_words(text: Text) -> list[Numeral]:
    """Every number in words, in text order."""
    letters, present = text.index(Letters).spaced, text.index(Letters).present
    languages = _languages(present, len(letters))
    starts: dict[int, str] = {}
    for seed in _SEEDS & present:
        word = seed.decode()
        for start in _places(letters, seed):
            if word in WORDS:
                starts[start] = word
            elif article := _ARTICLE_BEFORE.search(text.folded, max(start - 6, 0), start):
                starts[article.start()] = article[1]
    if "fr" in languages:
        starts.update((found.start(), "un") for found in _FRENCH_YEAR.finditer(letters))
    for seed, language in _compounds(present, languages):
        starts.update((start, f"{seed.decode()}:{language}") for start in _places(letters, seed))
    numerals: list[Numeral] = []
    for start in sorted(starts):
        if not numerals or start >= numerals[-1].end:
            numerals += _read(text, start, starts[start], languages)
    return numerals


def _places(letters: bytes, word: bytes) -> Iterator[int]:
    opening = b" " + word  # A closing space would make the search stop at every word.
    at = letters.find(opening)
    while at >= 0:
        if letters[at + len(opening)] == _SPACE:
            yield at
        at = letters.find(opening, at + 1)


def _languages(present: set[bytes], length: int) -> list[str]:
    """The languages that the text may be in, likeliest first."""
    counts = {language: len(markers & present) for language, markers in _MARKERS.items()}
    needed = min(max(counts.values()), 1 if length < _SHORT_TEXT else 4)
    return sorted((language for language in counts if counts[language] >= needed), key=lambda x: -counts[x])


def _compounds(present: set[bytes], languages: list[str]) -> Iterator[tuple[bytes, str]]:
    wanted = [language for language in languages if language in _COMPOUND_PARTS]
    distinct = b" ".join(present) if wanted else b""
    for language in wanted:
        for part in _COMPOUND_PARTS[language]:
            for found in re.finditer(part.encode(), distinct) if part.encode() in distinct else ():
                before = distinct[max(found.start() - _MAX_WORD_LENGTH, 0) : found.start()]
                after = distinct[found.start() : found.end() + _MAX_WORD_LENGTH]
                word = before.rpartition(b" ")[2] + after.partition(b" ")[0]
                if word not in _SEEDS and _parse(_with_umlauts(word.decode()), language):
                    yield word, language


def _with_umlauts(folded: str) -> str:
    return folded.replace("funf", "fünf").replace("dreisig", "dreißig").replace("zwolf", "zwölf")


def _read(text: Text, start: int, seed: str, languages: list[str]) -> list[Numeral]:
    word, _, compound_language = seed.partition(":")
    end = start + len(word)
    if word in ARTICLES:
        return [Numeral(start, end, ARTICLES[word], "article")]
    if compound_language:
        parsed = _parse(text.plain[start:end].lower(), compound_language)
        return _longest(text, start, end, compound_language) or (
            [Numeral(start, end, *parsed)] if parsed else []
        )
    if half := _HALF_A.match(text.folded, start):
        return [Numeral(start, half.end(), Decimal("0.5"), "word")]
    senses = _senses(word, languages)
    if not senses:
        return []
    sense = senses[0]
    if sense.value >= 100 and text.folded[max(start - 2, 0) : start].rstrip()[-1:].isdigit():
        return []  # The scale of "5 million".
    # "Twenty-third" is an ordinal.
    if sense.form == "word" and sense.value < 20 and (parts := _PARTS.match(text.folded, end)):
        return [Numeral(start, parts.end(), sense.value / ((parts.lastindex or 1) + 1), "fraction")]
    for candidate in senses:
        if phrase := _longest(text, start, end, candidate.language):
            return phrase
    if word in DOZENS and text.folded[max(start - 2, 0) : start].rstrip()[-1:].isdigit():
        return []
    return [Numeral(start, end, sense.value, sense.form)]


def _senses(word: str, languages: list[str]) -> list[Word]:
    senses = WORDS[word]
    if len(senses) == 1 and word not in _FALSE_FRIENDS:
        return senses
    likely = [sense for language in languages for sense in senses if sense.language == language]
    return likely if likely or word in _FALSE_FRIENDS else senses


def _longest(text: Text, start: int, end: int, language: str) -> list[Numeral]:
    """The longest number of several words that begins with the word at this span."""
    longest: list[Numeral] = []
    misses = 0
    for _ in range(_MAX_WORDS):
        following = _NEXT_WORD.match(text.folded, end)
        if not following or misses == _MAX_MISSES:
            break
        word, end = following[1].replace("ß", "s"), following.end()
        if (
            word in DOZENS
            and not (longest or misses)
            and (count := _parse(text.plain[start : following.start()].lower(), language))
        ):
            return [Numeral(start, end, count[0] * 12, "word")]
        if (
            word in WORDS
            or word in _SCALE_WORDS
            or any(part in word for part in _COMPOUND_PARTS.get(language, ()))
        ):
            phrase = re.sub(r"(?<=and|ion),", "", " ".join(text.plain[start:end].lower().split()))
            if parsed := _parse(phrase, language):
                longest, misses = [Numeral(start, end, *parsed)], 0
            else:
                misses += 1
        elif word not in _CONNECTORS:
            break
    return longest


@lru_cache(maxsize=4096)
def _parse(phrase: str, language: str) -> tuple[Decimal, str] | None:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    if language not in _TEXT2NUM:
        return None
    digits = _DIGITS.fullmatch(
        alpha2digit(phrase.encode(errors="replace").decode(), _TEXT2NUM[language][0], 0)
    )
    if not digits or " " in digits[2]:
        return None
    return Decimal(digits[1].replace(",", ".")), "ordinal" if digits[2] else "word"
