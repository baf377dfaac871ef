"""Finds the words with which a text replaces one value by another, by `lexicon/disputes.toml`."""

import re
from functools import cache

from guard import lexicon
from guard.text import Text, fold

SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|\n")
REACH = 80  # Characters of a sentence that are read before a position.
_REACH_AFTER = 30


def sentence_start(text: Text, position: int) -> int:
    earliest = max(position - REACH, 0)
    ends = SENTENCE_END.finditer(text.folded, earliest, position)
    return max(map(re.Match.end, ends), default=earliest)


def has_correction(folded: str) -> bool:
    """Whether the words surely replace an earlier value: "correction", "I meant"."""
    return bool(lexicon.pattern("disputes", "corrections").search(folded))


def has_revision(folded: str) -> bool:
    """Whether the words correct a value, or may: "updated", "new"."""
    return bool(lexicon.pattern("disputes", "corrections", "revisions").search(folded))


def without_corrections(folded: str) -> str:
    return lexicon.pattern("disputes", "corrections").sub(" ", folded)


def follows_revision(text: Text, position: int, *, sentences: int = 1) -> bool:
    """Whether the words before a value, in its last few `sentences`, say that it replaces another."""
    start = sentence_start(text, position)
    for _ in range(sentences - 1):
        start = sentence_start(text, max(start - 2, 0))
    return has_revision(text.folded[start:position])


def is_former(text: Text, words_before: str, end: int) -> bool:
    """Whether the value that ends at `end` is the old one, as the 80 of "was $80, now $60" is."""
    return bool(
        _former().search(fold(words_before))
        and lexicon.pattern("disputes", "present").search(text.folded, end, end + _REACH_AFTER)
    )


@cache
def _former() -> re.Pattern[str]:
    return re.compile(lexicon.pattern("disputes", "former").pattern + r" \W{0,3}$")
