"""When two spellings are one word: plurals, abbreviations, transliteration, OCR slips and typos."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from operator import itemgetter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from guard import lexicon
from guard.text import Text
from guard.values.words import Words

_TRANSLITERATIONS = (("ß", "ss"), ("æ", "a"), ("œ", "o"), ("ae", "a"), ("oe", "o"), ("ue", "u"))
_OCR_PAIRS = (("rn", "m"), ("cl", "d"), ("vv", "w"))
_OCR_LOOK_ALIKES = str.maketrans("01i58", "ollsb")
_DOUBLED = re.compile(r"([a-z])\1")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)$")
_ENDINGS = ("", "s", "es", "ed", "d", "ing", "ly", "e", "en", "n", "er", "x")
_SHORTEST_SLIP = 4
_KEY_LENGTH = 3
_LONG_WORD = 9  # It may be two edits off.
_FEW_SEARCHES = 16


@cache
def _synonyms() -> dict[str, set[str]]:
    synonyms: defaultdict[str, set[str]] = defaultdict(set)
    for group in lexicon.table("phrases")["same_word"].split("|"):
        for word in group.split():
            synonyms[word].update(group.split())
    return dict(synonyms)


def _replace_all(word: str, pairs: tuple[tuple[str, str], ...]) -> str:
    for old, new in pairs:
        word = word.replace(old, new)
    return word


def ocr_form(word: str) -> str:
    return _replace_all(word, _OCR_PAIRS).translate(_OCR_LOOK_ALIKES)


def _inflections(word: str, is_name: bool) -> set[str]:
    if is_name:  # A genitive without an apostrophe; any other ending makes another name.
        return {word + "s"}
    stems = {word[: len(word) - len(ending)] for ending in _ENDINGS if word.endswith(ending)}
    forms = {stem + ending for stem in stems if len(stem) >= 3 for ending in _ENDINGS}
    for singular, plural in (("y", "ies"), ("f", "ves"), ("y", "ied"), ("ao", "oes"), ("al", "aux")):
        for old, new in ((singular, plural), (plural, singular)):
            if word.endswith(old):
                forms.add(word.removesuffix(old) + new)
    return forms


def _slip(word: str, written: str, is_name: bool) -> bool | None:
    """True if `written` is surely `word` misspelt, False if it may be, None if it is another word."""
    if _replace_all(word, _TRANSLITERATIONS) == _replace_all(written, _TRANSLITERATIONS):
        return True
    if ocr_form(word) == ocr_form(written):
        return True
    if not word.isalpha():
        return None
    distance = OSA.distance(word, written)
    if distance == 1 and sorted(word) == sorted(written) and word[0] == written[0]:
        return not is_name
    if _DOUBLED.sub(r"\1", word) == _DOUBLED.sub(r"\1", written):
        return not is_name
    if is_name:
        # Maria is not Mario, nor Daniel Daniela, but Jonathon may be Jonathan.
        same_ends = word[0] == written[0] and word[-1] == written[-1]
        return (
            False if same_ends and distance == 1 and (len(word) >= 6 or len(word) != len(written)) else None
        )
    if distance == 1:
        return len(word) >= 7 if word[0] == written[0] or len(word) >= 6 else None
    return False if distance == 2 and len(word) >= _LONG_WORD and word[:2] == written[:2] else None


def _skeletons(words: Iterable[str]) -> list[str]:
    """Each is the same for spellings that differ only in transliteration, OCR slips or doubled letters."""
    plain = ocr_form(_replace_all(" ".join(words), _TRANSLITERATIONS))  # One pass is quicker than many.
    return ["".join(dict.fromkeys(word)) for word in plain.split(" ")]


class _Neighbours:
    """The words that may be slips for a word: all of like length at first, then fewer by an index."""

    def __init__(self, text: Text) -> None:
        self._words = text.index(Words)
        self._searches = 0

    def of(self, word: str) -> Iterator[str]:
        self._searches += 1
        # Größl is three edits from Groessl.
        edits = 2 if _replace_all(word, _TRANSLITERATIONS) == word else 3
        if self._searches <= _FEW_SEARCHES or len(word) < 2 * _KEY_LENGTH:
            lengths = range(len(word) - 2, len(word) + 3)
            groups = [(self._words.by_length.get(length, []), edits) for length in lengths]
        else:
            by_start, by_end = self._by_ends
            groups = [
                (by_start.get(word[:_KEY_LENGTH], []), 1),
                (by_end.get(word[-_KEY_LENGTH:], []), 1),
                (self._with_skeleton_of(word), edits),
            ]
            # One edit leaves the start or the end as it is, unless it swaps the letters between them.
            if (swapped := word[:2] + word[3] + word[2] + word[4:]) in self._words.numbers:
                yield swapped
            if len(word) >= _LONG_WORD:
                groups.append((self._long_by_opening.get(word[:2], []), 2))
        for candidates, most in groups:
            for found in process.extract(word, candidates, scorer=OSA.distance, score_cutoff=most, limit=20):
                yield found[0]

    @cached_property
    def _by_ends(self) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
        by_start: defaultdict[str, list[str]] = defaultdict(list)
        by_end: defaultdict[str, list[str]] = defaultdict(list)
        for word in self._words.numbers:
            by_start[word[:_KEY_LENGTH]].append(word)
            by_end[word[-_KEY_LENGTH:]].append(word)
        return by_start, by_end

    def _with_skeleton_of(self, word: str) -> list[str]:
        [skeleton], pairs = _skeletons([word]), self._by_skeleton
        first, last = (find(pairs, skeleton, key=itemgetter(0)) for find in (bisect_left, bisect_right))
        return [written for _, written in pairs[first:last]]

    @cached_property
    def _by_skeleton(self) -> list[tuple[str, str]]:
        """Sorted, as nearly every word has its own, and a list for each would burden the collector."""
        words = self._words.numbers
        return sorted(zip(_skeletons(words), words, strict=False), key=itemgetter(0))

    @cached_property
    def _long_by_opening(self) -> dict[str, list[str]]:
        """Two edits count only in a long word, and after its first two letters."""
        by_opening: defaultdict[str, list[str]] = defaultdict(list)
        for word in self._words.numbers:
            if len(word) >= _LONG_WORD - 2:
                by_opening[word[:2]].append(word)
        return by_opening


def spellings(word: str, text: Text, *, is_name: bool) -> dict[str, bool]:
    """The words of the text that may be `word`, each with whether it surely is."""
    forms = {word, _ORDINAL.sub("", word), *_synonyms().get(word, ())}
    if word.isdigit():
        forms.update(word + ending for ending in ("st", "nd", "rd", "th"))
        forms.update((word.lstrip("0"), "0" + word))
    elif word.isalpha() and len(word) >= 3:
        forms |= _inflections(word, is_name)
        forms.update(form + "s" for form in _synonyms().get(word, ()) if len(form) > 2)
        forms.update(_synonyms().get(word.removesuffix("s"), ()))
    present = text.index(Words).numbers
    found = {form: True for form in forms if form in present}
    if len(word) < _SHORTEST_SLIP - word.isdigit() or len(word) > 40:
        return found
    for written in text.index(_Neighbours).of(word):
        if written in found or (word.isdigit() and written.isdigit()):
            continue
        if (sure := _slip(word, written, is_name)) is not None:
            found[written] = sure
    return found
