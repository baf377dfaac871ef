"""Tells English text from other languages."""

import re

from guard import lexicon

_SAMPLE = 1500
_WORD = re.compile(r"[a-z]+")


def is_foreign(text: str) -> bool:
    """Whether text is in another language than English. A short list of labels may show neither."""
    sample = text[-_SAMPLE:] if len(text) < 2 * _SAMPLE else text[len(text) // 2 :][:_SAMPLE]
    accented = 0 if sample.isascii() else sum(not letter.isascii() and letter.isalpha() for letter in sample)
    words = _WORD.findall(sample.lower())
    english, foreign = (
        sum(map(lexicon.words("statements", key).__contains__, words)) for key in ("english", "foreign")
    )
    return foreign + accented / 2 > english or (not english and len(words) > 30 and ". " in sample)
