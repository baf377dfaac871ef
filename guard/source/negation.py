"""Finds negation in folded text, by the word lists of `lexicon/statements.toml`."""

import re
from functools import cache

from guard import lexicon

_REACH = 40


def count(folded: str) -> int:
    """The number of negations. Phrases such as "not only" negate nothing."""
    pattern = lexicon.pattern("statements", "negation")
    if not pattern.search(folded):
        return 0
    return len(pattern.findall(lexicon.pattern("statements", "harmless").sub("", folded)))


def removed(folded: str) -> str:
    """The text without its negations."""
    return lexicon.pattern("statements", "negation").sub("", folded)


def is_prohibited(folded: str, verb_start: int, *, words_between: int = 0) -> bool:
    """Whether an instruction negates the verb at this position, as "do not invent" does."""
    return bool(_prohibition(words_between).search(folded, max(verb_start - _REACH, 0), verb_start))


def denial_before_value(folded: str) -> str:
    """The negation at the end of the words before a value, such as "no longer at", or ""."""
    found = _denial().search(folded[-_REACH:])
    return found[0].strip() if found else ""


@cache
def _prohibition(words_between: int) -> re.Pattern[str]:
    negations = lexicon.pattern("statements", "prohibitions").pattern
    return re.compile(rf"(?:{negations}|n't)(?: \w+){{0,{words_between}}} $")


@cache
def _denial() -> re.Pattern[str]:
    negations, links = (lexicon.pattern("statements", key).pattern for key in ("denials", "after_a_denial"))
    return re.compile(rf"(?:{negations}|\b\w{{2,6}}n't)(?: {links})? ?[$€£]?$")
