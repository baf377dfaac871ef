"""Lines up the words of a phrase with the words of the text, in any order, within a short stretch."""

import re
from bisect import bisect_left
from dataclasses import dataclass

from guard import lexicon
from guard.text import Span, Text
from guard.values.spelling import spellings
from guard.values.words import MAX_MATCHES, Words

_LINK_TARGET = re.compile(r"\]\([^)\s]*\)?")
_SEPARATOR = re.compile(r"[,;&/|\n]")
_MAX_ANCHORS = 3


@dataclass(frozen=True)
class Alignment:
    start: int
    end: int
    missing: tuple[str, ...]  # The phrase's words that this stretch lacks.
    sure: bool  # No word rests on a doubtful spelling.
    skipped: tuple[Span, ...]  # Spans of the words between those matched.


class Aligner:
    def __init__(self, text: Text, phrase: list[str], *, is_name: bool) -> None:
        self.text = text
        self.words = text.index(Words)
        self.phrase = phrase
        self.is_name = is_name
        self.spellings = {word: spellings(word, text, is_name=is_name) for word in set(phrase)}

    def absent(self) -> list[str]:
        """The phrase's words that stand nowhere in the text."""
        return [word for word in self.phrase if not self.spellings[word]]

    def alignments(self) -> list[Alignment]:
        """The stretches round the phrase's rarest words, the most complete first."""
        numbers = self.words.numbers
        present = [word for word in dict.fromkeys(self.phrase) if self.spellings[word]]
        present.sort(key=lambda word: sum(len(numbers[form]) for form in self.spellings[word]))
        found: dict[Span, Alignment] = {}
        budget = max(2, min(MAX_MATCHES, 600 // len(self.phrase)))
        for word in present[:_MAX_ANCHORS]:
            for anchor in [number for form in self.spellings[word] for number in numbers[form][:budget]][
                :budget
            ]:
                alignment = self._around(anchor, self.phrase.index(word))
                found.setdefault((alignment.start, alignment.end), alignment)
            if any(not alignment.missing for alignment in found.values()):
                break
        return sorted(found.values(), key=lambda each: (len(each.missing), len(each.skipped), each.start))

    def _around(self, anchor: int, anchor_index: int) -> Alignment:
        reach = len(self.phrase) * 3 // 2 + 6
        taken = {anchor: self.spellings[self.phrase[anchor_index]][self.words.words[anchor]]}
        missing: list[str] = []
        for index, word in enumerate(self.phrase):
            if index == anchor_index:
                continue
            expected = anchor + index - anchor_index
            near = [
                (abs(number - anchor) + abs(number - expected), number, sure)
                for form, sure in self.spellings[word].items()
                for number in self._numbers_near(form, expected)
                if number not in taken and abs(number - anchor) <= reach
            ]
            if near:
                _, number, sure = min(near)
                taken[number] = sure
            else:
                missing.append(word)
        missing = [word for word in missing if not self._take_short_form(word, taken)]
        first, last = min(taken), max(taken)
        skipped = tuple(
            (self.words.start(number), self.words.end(number))
            for number in range(first, last)
            if number not in taken
        )
        return Alignment(
            self.words.start(first), self.words.end(last), tuple(missing), all(taken.values()), skipped
        )

    def _numbers_near(self, form: str, expected: int) -> list[int]:
        numbers = self.words.numbers[form]
        middle = bisect_left(numbers, expected)
        return numbers[max(middle - 3, 0) : middle + 3]

    def _take_short_form(self, word: str, taken: dict[int, bool]) -> bool:
        """Accounts for a word by a neighbour that abbreviates it, is cut from it, or has it run together."""
        written = self.words.words
        for number in range(max(min(taken) - 1, 0), min(max(taken) + 2, len(written))):
            other = written[number]
            if other != word and self._runs_together(word, other):
                taken[number] = taken.get(number, True)
                return True
            if number in taken or not (word.isalpha() and other.isalpha()):
                continue
            if "".join(written[number : number + 2]) == word:
                taken[number] = taken[number + 1] = True
                return True
            if len(word) == 1 and other[0] == word:
                taken[number] = True
                return True
            if self._abbreviates(other, word, number) or (not self.is_name and shortens(word, other)):
                taken[number] = False
                return True
        return False

    def _runs_together(self, word: str, written: str) -> bool:
        if word not in written:
            return False
        return any(written in (word + other, other + word) for other in self.phrase)

    def _abbreviates(self, short: str, word: str, number: int) -> bool:
        if len(short) == 1:
            return short == word[0] and self.text.plain[self.words.start(number)].isupper()
        if self.is_name:  # Chris may be Christopher, but Daniel is not Daniela.
            return word.startswith(short) and 3 <= len(short) < len(word) - 1
        return shortens(short, word)

    def is_one_name(self, alignment: Alignment) -> bool:
        """Whether what stands between the matched words is a middle name or a label, not another person."""
        stretch = _LINK_TARGET.sub(" ", self.text.folded[alignment.start : alignment.end])
        if not alignment.skipped or len(stretch.split()) <= len(self.phrase):
            return True
        if ":" in stretch or "|" in stretch:
            return len(alignment.skipped) <= 4
        skipped = {self.text.folded[start:end] for start, end in alignment.skipped}
        joined = skipped & lexicon.words("phrases", "conjunctions") or _SEPARATOR.search(stretch)
        return len(alignment.skipped) <= 2 and not joined


def shortens(short: str, word: str) -> bool:
    """Whether `short` is `word` with letters left out, as `chkn` is of `chicken`."""
    if not 2 <= len(short) < len(word) or short[0] != word[0]:
        return False
    if short in lexicon.words("phrases", "function_words"):
        return False
    letters = iter(word)
    return all(letter in letters for letter in short)
