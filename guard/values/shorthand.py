"""Finds phrases that the text abbreviates. Most such matches are unsure."""

import re

from guard import lexicon
from guard.text import Span, Text
from guard.values.alignment import shortens
from guard.values.match import Match
from guard.values.words import Words, cased_spans, literal_spans

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY = r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?"
_DAY_RANGE = re.compile(rf"{_DAY} ?(?:-|to|through|thru) ?{_DAY}")
_LONGEST = 6  # Words.
_MAX_CANDIDATES = 400


def find(text: Text, words: list[str]) -> list[Match]:
    if len(words) > _LONGEST:
        return []
    return (
        _in_day_range(text, words)
        or _by_synonym(text, words)
        or _initials(text, words)
        or _abbreviated(text, words)
    )


def _doubtful(spans: list[Span], note: str) -> list[Match]:
    return [Match(start, end, sure=False, note=note) for start, end in spans]


def _in_day_range(text: Text, words: list[str]) -> list[Match]:
    if len(words) != 1 or words[0] not in _WEEKDAYS:
        return []
    short = [day[:3] for day in _WEEKDAYS]
    day = _WEEKDAYS.index(words[0])
    return [
        Match(*found.span())
        for found in _DAY_RANGE.finditer(text.folded)
        if (day - short.index(found[1])) % 7 <= (short.index(found[2]) - short.index(found[1])) % 7
    ]


def _by_synonym(text: Text, words: list[str]) -> list[Match]:
    spellings = lexicon.entries(lexicon.table("phrases")["shorthand"].get(" ".join(words), ""))
    spans = [span for spelling in spellings for span in literal_spans(text, spelling)]
    return _doubtful(
        [span for span in spans if text.folded[span[0] - 1] != "'"], "the source has it in other words"
    )


def _initials(text: Text, words: list[str]) -> list[Match]:
    significant = [word for word in words if word not in lexicon.words("phrases", "function_words")]
    spans = []
    for spelt in (words, significant):
        if len(spelt) >= 2 and spelt[0].isalpha():
            initials = "".join(word[0] for word in spelt).upper()
            spans += [span for joint in ("", ".", "/") for span in cased_spans(text, joint.join(initials))]
    return _doubtful(sorted(set(spans)), "the source has only its initials")


def _abbreviated(text: Text, words: list[str]) -> list[Match]:
    """Consecutive words that each shorten the phrase's: `Dept. of Mech. Eng.`, `BNLS CHKN`, `TU Berlin`."""
    index = text.index(Words)
    optional = lexicon.words("phrases", "function_words")
    phrase = [word for word in words if word not in optional]
    if not phrase:
        return []
    openers = [word for word in index.by_initial.get(phrase[0][0], ()) if _takes(word, phrase)]
    spans = []
    for first in [number for word in openers for number in index.numbers[word]][:_MAX_CANDIDATES]:
        rest, number = phrase, first
        while rest and number < len(index.words):
            taken = _takes(index.words[number], rest)
            if not taken and index.words[number] not in optional:
                break
            rest, number = rest[taken:], number + 1
        start, end = index.start(first), index.end(number - 1)
        if not rest and (number - first > 1 or _looks_abbreviated(text, start, end)):
            spans.append((start, end))
    return _doubtful(spans, "the source may abbreviate it")


def _takes(written: str, phrase: list[str]) -> int:
    """How many of the phrase's next words `written` stands for."""
    if written == phrase[0]:
        return 1
    if 1 < len(written) <= len(phrase) and all(map(str.startswith, phrase, written)):
        return len(written)
    if not phrase[0].isalpha():
        return 0
    is_initial = written == phrase[0][0] and len(phrase) > 2
    return int(is_initial or (shortens(written, phrase[0]) and len(written) < len(phrase[0]) - 1))


def _looks_abbreviated(text: Text, start: int, end: int) -> bool:
    """One short word is too little to go on, unless it has lost its vowels or ends in a full stop."""
    written = text.folded[start:end]
    if len(written) >= 3 and not re.search("[aeiouy]", written[1:]):
        return True
    return bool(re.match(r"\. ?[a-z,;)]", text.plain[end : end + 3])) and 3 <= len(written) <= 5
