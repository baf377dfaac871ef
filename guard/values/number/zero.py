"""Words that mean zero: "free", "no fee", "none"."""

import re

from guard.text import Text
from guard.values import languages
from guard.values.languages import pattern
from guard.values.match import Hint, Match

_BOUNDARY = r"\b"
_INITIALS = "".join(sorted({word[0] for word in languages.words("zero.free", "zero.none", "zero.no")}))
_ZERO = re.compile(
    rf"(?=[fnw{_INITIALS}])(?:"  # Most places fail this one test, and are spared the others.
    r"(?P<free>\b(?<!-)(?<!feel )(?<!toll )free(?! (?:to|from|of (?!charge))\b)(?!-)\b"
    r"|\b(?:no|without) (?:extra |additional )?(?:fees?|charges?|costs?)\b"
    rf"|{pattern('zero.free', before=_BOUNDARY, after=_BOUNDARY)})"
    rf"|{pattern('zero.none', before=_BOUNDARY, after=_BOUNDARY)}"
    rf"|(?P<no>{pattern('zero.no', before=_BOUNDARY, after=_BOUNDARY)}))"
)
_WORD_AFTER = re.compile(r" (?!of charge|for\b|on\b|and\b|to\b|with\b|in\b|at\b)[a-z]")
_FILLER = frozenset({"number", "num", "count", "total", "amount", "the", "per", "for", "value"})
_MAX_MATCHES = 50
_REACH = 30


def _zero_words(text: Text) -> list[re.Match[str]]:
    return list(_ZERO.finditer(text.folded))


def find_zero_words(text: Text, hint: Hint, *, is_money: bool) -> list[Match]:
    """Finds words for zero. They are common, so most count only next to a word of the field's name."""
    folded = text.folded
    stems = [word.removesuffix("s")[:5] for word in hint.words if len(word) > 2 and word not in _FILLER]
    matches = []
    for found in text.index(_zero_words):
        start, end = found.span()
        after = folded[end : end + _REACH].partition("\n")[0].partition(".")[0]
        around = after if found["no"] else folded[max(start - _REACH, 0) : end] + after
        if any(stem in around for stem in stems):
            is_sure = not found["no"] or any(stem in "".join(after.split()[:2]) for stem in stems)
            matches.append(
                Match(start, end, sure=is_sure, note="" if is_sure else "the source only implies zero")
            )
        elif found["free"] and (is_money or len(folded) < 10 * _REACH):
            is_sure = not _WORD_AFTER.match(folded, end)
            matches.append(
                Match(start, end, sure=is_sure, note="" if is_sure else "something else may be free")
            )
        elif found[0] in ("none", "nil") and not _WORD_AFTER.match(folded, end):
            matches.append(Match(start, end, sure=False, note="the source only implies zero"))
        if len(matches) == _MAX_MATCHES:
            break
    return matches
