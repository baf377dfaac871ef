"""Finds the sentences of a source that are likeliest to settle a statement."""

import re
from functools import lru_cache
from math import log
from typing import Any, NamedTuple

import numpy as np

from guard import lexicon
from guard.checkers.local.passages import Span, unwrapped
from guard.lexicon import meanings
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
_SAME_MEANING = 0.25  # Words whose vectors are no nearer than this have nothing in common.


class Near(NamedTuple):
    nearness: float  # From 0 to 1: how much of the statement has a counterpart in the sentence.
    span: Span


@lru_cache(maxsize=20_000)
def _vector(word: str) -> Any:
    return np.array(meanings.vector([word]), np.float32)


def _words(folded: str) -> set[str]:
    return set(_WORD.findall(folded)) - lexicon.words("checker", "empty")


class Sentences:
    """Get it through `Text.index`."""

    def __init__(self, text: Text) -> None:
        plain = unwrapped(text.plain) if len(text.plain) <= _LONGEST_SOURCE else ""
        self.spans = _with_replies(plain, [found.span() for found in _SENTENCE.finditer(plain)])
        self._holding: dict[str, list[int]] = {}
        for number, (start, end) in enumerate(self.spans):
            for word in sorted(_words(text.folded[start:end])):
                self._holding.setdefault(word, []).append(number)
        self._vocabulary = list(self._holding)
        self._vectors = np.array([_vector(word) for word in self._vocabulary])
        self._stems = np.array([word[:_STEM] for word in self._vocabulary])

    def ranked(self, statement: str) -> list[Near]:
        """Each word counts by its nearest match in the sentence, and for more if few sentences have one."""
        words = sorted(_words(fold(statement)))
        if not words or not self._vocabulary:
            return []
        matches = np.array([self._matches(word) for word in words])
        weights = np.array([log(1 + len(self.spans) / max(row.sum(), 1)) for row in matches])
        nearness = weights @ matches / weights.sum()
        return [Near(float(nearness[at]), self.spans[at]) for at in np.argsort(-nearness, kind="stable")]

    def _matches(self, word: str) -> Any:
        likeness = (self._vectors @ _vector(word) - _SAME_MEANING) / (1 - _SAME_MEANING)
        likeness[self._stems == word[:_STEM]] = 1
        best = np.zeros(len(self.spans))
        for other in np.flatnonzero(likeness > 0):
            holding = self._holding[self._vocabulary[other]]
            best[holding] = np.maximum(best[holding], likeness[other])
        return best


def _with_replies(text: str, spans: list[Span]) -> list[Span]:
    """A question or a label means nothing without what follows it."""
    following = [*spans[1:], *spans[-1:]]
    return [
        (start, after[1] if text[end - 1] in "?:" and after[1] - start <= _LONGEST else end)
        for (start, end), after in zip(spans, following, strict=True)
    ]
