"""Whether a text is English, and where it negates."""

import re

from guard import lexicon
from guard.text import Text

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


def negations(folded: str) -> int:
    return len(
        lexicon.pattern("statements", "negation").findall(
            lexicon.pattern("statements", "harmless").sub("", folded)
        )
    )


def stem(word: str) -> str:
    """The start that a word shares with its inflections: `vaccin` of vaccinated and vaccination."""
    for ending in (
        "ations",
        "ation",
        "ated",
        "ments",
        "ment",
        "ings",
        "ing",
        "able",
        "ies",
        "ed",
        "es",
        "al",
        "s",
        "e",
        "y",
    ):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            return word[: -len(ending)][:7]
    return word[:7]


def stems(text: Text) -> dict[str, list[tuple[int, int]]]:
    """The places of each stem. Get it through `Text.index`."""
    spans: dict[str, list[tuple[int, int]]] = {}
    for word in re.finditer(r"[^\W\d_]+", text.folded):
        spans.setdefault(word[0], []).append(word.span())
    by_stem: dict[str, list[tuple[int, int]]] = {}
    for written, places in spans.items():
        by_stem.setdefault(stem(written), []).extend(places)
    return by_stem
