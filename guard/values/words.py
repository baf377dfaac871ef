"""Finding literal text and single words, however they are spaced."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, chain, filterfalse, islice

from guard.text import Span, Text, non_ascii

# Scripts that put no space between words, or that attach particles to them as Korean does.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
UNSPACED = re.compile(f"[{_UNSPACED}]")
_WORD = re.compile(f"([^\\W_{_UNSPACED}]+|[{_UNSPACED}])")
_ASCII_WORD = re.compile("([a-z0-9]+)")
_JOINED = re.compile(f"[^\\W_{_UNSPACED}]{{2}}")
_ONLY_WORDS = bytes(code if bytes([code]).isalnum() else ord(" ") for code in range(256))
# More places than this add nothing to a verdict, and would make a common word cost the whole text.
MAX_MATCHES = 64
_MANY_SEARCHES = 128  # So many passes over a text cost about as much as an index of it.
_FEW_SEARCHES = 16  # And so many, as much as listing its numbers.
_DIGITS = re.compile(r"[0-9]+")
_RUN = re.compile(r"[a-z]+|[0-9]+")
_HUMP = re.compile(r"[A-ZÀ-ɏḀ-ỿＡ-Ｚ](?<=[^\W\d_A-Z].)")
_KEY_LENGTH = 4
_PIECE = 5
_LONG_NEEDLE = 200
_SAMPLE, _SAMPLE_STEP = 6, 3
_SAMPLES = re.compile(f".{{{_SAMPLE}}}", re.DOTALL)
_ONLY_LETTERS = bytes(code if bytes([code]).islower() else ord(" ") for code in range(256))


def split_words(folded: str) -> list[str]:
    return _WORD.findall(folded)


def _joins(left: str, right: str) -> bool:
    """Whether two neighbouring characters belong to one word or one number."""
    if left.isdigit() or right.isdigit():
        return left.isdigit() and right.isdigit()
    return left.isalpha() and right.isalpha() and not UNSPACED.search(left + right)


def is_edge(text: Text, position: int) -> bool:
    """Whether a value may start or end here. `5` may not inside `1,250`, but `Smith` may in `bySmith`."""
    folded = text.folded
    if position <= 0 or position >= len(folded):
        return True
    left, right = folded[position - 1], folded[position]
    if _joins(left, right):
        return text.plain[position - 1].islower() and text.plain[position].isupper()
    if left.isdigit() and right in ".,":
        return not folded[position + 1 : position + 2].isdigit()
    return not (left in ".," and right.isdigit() and folded[max(position - 2, 0) : position - 1].isdigit())


def positions(haystack: str, needle: str) -> Iterator[int]:
    # Else "aaa…" would be compared anew at each letter of a longer run.
    step = 1 + len(needle) // _LONG_NEEDLE
    position = haystack.find(needle) if needle else -1
    while position >= 0:
        yield position
        position = haystack.find(needle, position + step)


class Haystack:
    """A long string in which many absent strings are sought. After the first few, most cost no pass."""

    def __init__(self, string: str) -> None:
        self._string = string
        self._searches = 0

    def __contains__(self, needle: str) -> bool:
        return self.may_hold(needle) and needle in self._string

    def may_hold(self, needle: str) -> bool:
        self._searches += 1
        if self._searches <= _MANY_SEARCHES or len(needle) < _SAMPLE + _SAMPLE_STEP - 1:
            return True
        pieces = [needle[at : at + _SAMPLE] for at in range(min(len(needle) - _SAMPLE + 1, _LONG_NEEDLE))]
        return any(self._samples.issuperset(pieces[first::_SAMPLE_STEP]) for first in range(_SAMPLE_STEP))

    @cached_property
    def _samples(self) -> set[str]:
        """The short stretches that start at every third character."""
        return {each for at in range(0, _SAMPLE, _SAMPLE_STEP) for each in _SAMPLES.findall(self._string, at)}


class Letters:
    """A text's words of ASCII letters, as bytes, which are quick to split. Get it through `Text.index`."""

    def __init__(self, text: Text) -> None:
        # One byte a character, after one leading space.
        self.spaced = b" %b " % _as_letters(text.folded)
        self.present = set(self.spaced.split())

    def may_hold(self, phrase: str) -> bool:
        """False if the folded phrase surely does not stand in the text as whole words."""
        return self.present.issuperset(_letter_runs(phrase))


def _as_letters(folded: str) -> bytes:
    return folded.replace("ß", "s").encode("ascii", "replace").translate(_ONLY_LETTERS)


@lru_cache(maxsize=4096)
def _letter_runs(phrase: str) -> list[bytes]:
    return _as_letters(phrase).split()


class _Literals:
    """Finds literal text that starts at an edge: by passes over the text at first, then by an index."""

    def __init__(self, text: Text) -> None:
        self._plain, self._folded = text.plain, text.folded
        self._searches = 0

    def starts(self, needle: str) -> Iterator[int]:
        if self._searches > _FEW_SEARCHES and not self._numbers.issuperset(_DIGITS.findall(needle)):
            return iter(())
        self._searches += 1
        if self._searches <= _MANY_SEARCHES or len(needle) > _LONG_NEEDLE:
            return positions(self._folded, needle)
        offsets = [run.start() for run in islice(_RUN.finditer(needle[: 1 - _KEY_LENGTH]), 8)]
        if not offsets:
            return positions(self._folded, needle)
        keyed = ((self._openings.get(needle[at : at + _KEY_LENGTH], ()), at) for at in offsets)
        places, offset = min(keyed, key=lambda each: len(each[0]))
        return (at - offset for at in places if at >= offset and self._folded.startswith(needle, at - offset))

    @cached_property
    def _numbers(self) -> set[str]:
        return set(_DIGITS.findall(self._folded))

    @cached_property
    def _openings(self) -> dict[str, list[int]]:
        """Where a word or a number may start, by its first characters."""
        folded = self._folded
        humps = map(re.Match.start, _HUMP.finditer(self._plain))
        inside_runs = (at for at in humps if "a" <= folded[at - 1] <= "z" or not "a" <= folded[at] <= "z")
        openings: defaultdict[str, list[int]] = defaultdict(list)
        for at in sorted(chain(map(re.Match.start, _RUN.finditer(folded)), inside_runs)):
            openings[folded[at : at + _KEY_LENGTH]].append(at)
        return openings


def word_starts(text: Text, folded: str) -> Iterator[int]:
    """Where `folded` stands. Places that start inside a word, or end inside a number, may be left out."""
    return text.index(_Literals).starts(folded)


def literal_spans(text: Text, folded: str) -> list[Span]:
    """Where `folded` stands as whole words."""
    spans: list[Span] = []
    for start in word_starts(text, folded):
        if is_edge(text, start) and is_edge(text, start + len(folded)):
            spans.append((start, start + len(folded)))
            if len(spans) == MAX_MATCHES:
                break
    return spans


def cased_spans(text: Text, code: str) -> list[Span]:
    """Where a short code stands in capitals: `IN` is Indiana, and `in` is not."""
    spans = ((start, start + len(code)) for start in positions(text.plain, code))
    whole = (span for span in spans if is_edge(text, span[0]) and is_edge(text, span[1]))
    return list(islice(whole, MAX_MATCHES))


class _Insides:
    """Finds letters anywhere in a word: by passes over the text at first, then by an index."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._searches = 0

    def first(self, letters: str) -> int:
        self._searches += 1
        if self._searches > _MANY_SEARCHES and len(letters) >= _PIECE and _WORD.fullmatch(letters):
            words = self._text.index(Words)
            for piece in _pieces(letters):
                word = self._first_word_with.get(piece)
                if word is None:
                    return -1
                if letters in word:
                    return words.start(words.numbers[word][0]) + word.index(letters)
        return self._text.folded.find(letters)

    @cached_property
    def _first_word_with(self) -> dict[str, str]:
        return {piece: word for word in reversed(self._text.index(Words).numbers) for piece in _pieces(word)}


def _pieces(word: str) -> list[str]:
    return [word[at : at + _PIECE] for at in range(len(word) - _PIECE + 1)]


def first_place(text: Text, letters: str) -> int:
    """As `text.folded.find(letters)`, but many searches do not each cost a pass over the text."""
    return text.index(_Insides).first(letters)


class Lookup:
    """Finds given words, at less cost than numbering all `Words`. Get it through `Text.index`."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._folded = text.folded
        self._found: dict[tuple[str, int], list[Span]] = {}
        # As bytes, all but ASCII letters and digits is blanked in one quick pass, and offsets are kept.
        self._blanked = f" {text.folded} ".encode("ascii", "replace").translate(_ONLY_WORDS).decode()
        self._ascii_words = set(self._blanked.split())
        self._other_letters = set(filter(str.isalnum, set(non_ascii(text.folded))))

    def spans(self, words: frozenset[str], limit: int) -> Iterator[Span]:
        """The first places of each of these folded words."""
        for word in self._ascii_words & words:
            yield from self._first(word, limit)
        for word in filterfalse(str.isascii, words) if self._other_letters else ():
            if not self._other_letters.isdisjoint(word):
                yield from self._first(word, limit)

    def _first(self, word: str, limit: int) -> list[Span]:
        if (word, limit) not in self._found:
            self._found[word, limit] = list(islice(self._whole(word), limit))
        return self._found[word, limit]

    def _starts(self, word: str) -> Iterator[int]:
        if not word.isascii():
            return positions(self._folded, word)
        if len(word) >= _KEY_LENGTH:
            return word_starts(self._text, word)
        return positions(self._blanked, f" {word} ")  # A short word stands inside too many others.

    def _whole(self, word: str) -> Iterator[Span]:
        for start in self._starts(word):
            end = start + len(word)
            if not (
                (start and _JOINED.match(self._folded, start - 1)) or _JOINED.match(self._folded, end - 1)
            ):
                yield start, end


class Words:
    """The words of a text, by number. Get it through `Text.index`."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._pieces = (_ASCII_WORD if text.folded.isascii() else _WORD).split(text.folded)
        self.words: list[str] = self._pieces[1::2]

    @cached_property
    def _offsets(self) -> list[int]:
        return list(accumulate(map(len, self._pieces)))

    def start(self, number: int) -> int:
        return self._offsets[2 * number]

    def end(self, number: int) -> int:
        return self._offsets[2 * number + 1]

    @cached_property
    def numbers(self) -> dict[str, list[int]]:
        """For each distinct word, the numbers at which it stands."""
        numbers: defaultdict[str, list[int]] = defaultdict(list)
        for number, word in enumerate(self.words):
            numbers[word].append(number)
        return dict(numbers)

    @cached_property
    def by_length(self) -> dict[int, list[str]]:
        by_length: defaultdict[int, list[str]] = defaultdict(list)
        for word in self.numbers:
            by_length[len(word)].append(word)
        return dict(by_length)

    @cached_property
    def by_initial(self) -> dict[str, list[str]]:
        by_initial: defaultdict[str, list[str]] = defaultdict(list)
        for word in self.numbers:
            by_initial[word[0]].append(word)
        return dict(by_initial)

    @cached_property
    def squeezed(self) -> str:
        return "".join(self.words)

    @cached_property
    def _squeezed_ends(self) -> list[int]:
        return list(accumulate(map(len, self.words)))

    @cached_property
    def _haystack(self) -> Haystack:
        return Haystack(self.squeezed)

    def squeezed_spans(self, squeezed: str) -> list[Span]:
        """Where these letters and digits stand in a row, whatever spaces and punctuation come between."""
        spans: list[Span] = []
        for position in positions(self.squeezed, squeezed) if self._haystack.may_hold(squeezed) else ():
            ends, stop = self._squeezed_ends, position + len(squeezed)
            first, last = bisect_right(ends, position), bisect_left(ends, stop)
            start, end = self.end(first) - (ends[first] - position), self.end(last) - (ends[last] - stop)
            if is_edge(self._text, start) and is_edge(self._text, end):
                spans.append((start, end))
                if len(spans) == MAX_MATCHES:
                    break
        return spans
