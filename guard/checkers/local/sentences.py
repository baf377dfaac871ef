"""Finds the sentences of a source that are likeliest to settle a statement."""

import re
from math import log
from typing import NamedTuple

from guard import lexicon
from guard.checkers.local.passages import Span, unwrapped
from guard.text import Text, fold

_LONGEST_SOURCE = 300_000  # Characters. In a longer one, nothing is found.
_LONGEST = 520  # Characters.
_SENTENCE = re.compile(
    rf"""\S[^\n\x1e]{{0,{_LONGEST}}}?(?:(?<![ .][A-Za-z])[.!?](?=[ ])|(?=[\n\x1e])|\Z)
    | \S[^\n\x1e]{{0,{_LONGEST}}}(?=[ ])
    | \S{{1,{_LONGEST}}}""",
    re.VERBOSE,
)
_WORD = re.compile(r"[a-z]{3,}")
_STEM = 5


class Near(NamedTuple):
    nearness: float  # From 0 to 1: how much of the statement has a counterpart in the sentence.
    span: Span


def _stems(folded: str) -> set[str]:
    return {word[:_STEM] for word in set(_WORD.findall(folded)) - lexicon.words("checker", "empty")}


class Sentences:
    """Get it through `Text.index`."""

    def __init__(self, text: Text) -> None:
        plain = unwrapped(text.plain) if len(text.plain) <= _LONGEST_SOURCE else ""
        self.spans = _with_replies(plain, [found.span() for found in _SENTENCE.finditer(plain)])
        self._holding: dict[str, list[int]] = {}
        for number, (start, end) in enumerate(self.spans):
            for stem in _stems(text.folded[start:end]):
                self._holding.setdefault(stem, []).append(number)

    def ranked(self, statement: str) -> list[Near]:
        """By the words that a sentence shares with it. A word counts for more if few sentences have it."""
        holding = [self._holding.get(stem, []) for stem in sorted(_stems(fold(statement)))]
        if not holding or not self._holding:
            return []
        weights = [log(1 + len(self.spans) / max(len(numbers), 1)) for numbers in holding]
        nearness = [0.0] * len(self.spans)
        for weight, numbers in zip(weights, holding, strict=True):
            for number in numbers:
                nearness[number] += weight / sum(weights)
        return sorted(map(Near, nearness, self.spans), key=lambda near: -near.nearness)


def _with_replies(text: str, spans: list[Span]) -> list[Span]:
    """A question or a label means nothing without what follows it."""
    following = [*spans[1:], *spans[-1:]]
    return [
        (start, after[1] if text[end - 1] in "?:" and after[1] - start <= _LONGEST else end)
        for (start, end), after in zip(spans, following, strict=True)
    ]
