"""Cuts out the few lines round a value that a model gets to read."""

import re

from guard.source.document import Document

Span = tuple[int, int]

# Characters before and after the value.
CLOSE = (110, 50)
WIDE = (300, 150)
_SENTENCE_REACH = (170, 90)
_FEWEST_WORDS = 5  # With fewer, a line is read with the one above, which may be its label.

_BREAK = "\x1e"  # Between two messages.
_SPACE = re.compile(r"\s")
_WRAP = re.compile(r"\n(?<=[^\n]{49}[a-z,]\n)(?=[a-z]+ )")
_END_OF_SENTENCE = re.compile(r"\n|(?<=[a-z0-9)]{2}[.!?]) (?=[A-Z])")
_WORD = re.compile(r"[A-Za-z]{2,}")
_LABEL = re.compile(r"(?!User:|Assistant:)[^:]*:")
_MARKUP = re.compile(r"\]\(\S*\)|[*#\[]+")


def unwrapped(text: str) -> str:
    """Joins the lines of a wrapped paragraph. No offset changes."""
    return _WRAP.sub(" ", text)


def prose(text: str) -> str:
    """The entailment model does not see line breaks, so each line is made a sentence."""
    lines = (" ".join(line.split()) for line in _MARKUP.sub("", unwrapped(text)).splitlines())
    return " ".join(line if line[-1] in ".:?!,;" else f"{line}." for line in lines if line)


def window(document: Document, value: Span, reach: tuple[int, int]) -> Span:
    """Whole words round a value, within its own message."""
    text, (start, end) = document.text.plain, value
    low, high = max(start - reach[0], 0), min(end + reach[1], len(text))
    if low and (space := _SPACE.search(text, low, start)):
        low = space.end()
    if high < len(text):
        high = max(text.rfind(" ", end, high), text.rfind("\n", end, high), end)
    cut = text.find(_BREAK, end, high)
    return max(low, text.rfind(_BREAK, low, start) + 1), high if cut < 0 else cut


def sentence(document: Document, value: Span) -> Span:
    """The value's own sentence or line, and those before it until they say something of the value."""
    low, high = window(document, value, _SENTENCE_REACH)
    text = unwrapped(document.text.plain[low:high])
    start, end = value[0] - low, value[1] - low
    last = found.start() if (found := _END_OF_SENTENCE.search(text, end)) else len(text)
    for first in reversed([each.end() for each in _END_OF_SENTENCE.finditer(text, 0, start)]):
        before = text[first:start]
        words = len(_WORD.findall(f"{before} {text[end:last]}"))
        if words >= (1 if _LABEL.match(before) else _FEWEST_WORDS):
            return low + first, low + last
    return low, low + last
