"""The sentences of an answer in prose."""

import re
from collections.abc import Iterator

from guard.text import Text

_NOT_PROSE = re.compile(r"\A\s*+<think>.*?(?:</think>|\Z)|```.*?(?:```|\Z)", re.DOTALL)
_NUMBERING = re.compile(
    r"^[ \t>#*_-]{0,12}\(?(?:\d{1,3}[.)]|(?:\d{1,2}\.){1,3}\d{1,2}\.)(?=[ *])", re.MULTILINE
)
_CITATION = re.compile(r"\[\^?\d{1,3}(?:[,–-] ?\d{1,3}){0,9}\]|【[^】\n]{0,60}】")
_END = re.compile(r"\n|[。\uff01\uff1f]|(?<!\bNo)(?<!\bRs)[.!?][\"')*]{0,3} (?=[ *\"'(]{0,3}[A-ZÀ-Þ])")


def prose_only(answer: str) -> Text:
    """The answer with spaces in place of thinking, code blocks, list numbers and citation marks."""
    for pattern in (_NOT_PROSE, _NUMBERING, _CITATION):
        answer = pattern.sub(lambda found: " " * len(found[0]), answer)
    return Text(answer)


def sentences(text: Text) -> Iterator[tuple[int, int]]:
    start = 0
    for end in (*(found.end() for found in _END.finditer(text.plain)), len(text.plain)):
        piece = text.plain[start:end]
        if piece.strip():
            yield end - len(piece.lstrip()), start + len(piece.rstrip())
        start = end
