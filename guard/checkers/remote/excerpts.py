"""The part of a source that a remote checker is shown in one call, and the quotes that can come from it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice, zip_longest

from guard.fields import Field
from guard.source.document import Document
from guard.text import Span, fold
from guard.values import kinds
from guard.values.words import MAX_MATCHES, is_edge, literal_spans, positions

MOST_CHARS = 48_000
_OPENING = 2000  # Each part repeats so much, as the top of a source says what it is.
_REACH = 600
_LONGEST_QUOTE = 600
_MOST_GAPS = 3
_INK = re.compile(r"\S")
_ELLIPSIS = re.compile(r"\[?(?:\.{3}|…)\]?")
_ROLE = re.compile(r"\A\[[a-z ,]+\] ")
_REMARKS = {"assistant_prose": ", not evidence by itself", "possible_example": ", perhaps an example"}


def readable(document: Document) -> list[Span]:
    """Every passage but the sure examples."""
    passages = zip(document.spans, document.passages, strict=True)
    return [span for span, passage in passages if passage.standing != "example" and span[0] < span[1]]


def places_of(document: Document, field: Field) -> list[Span]:
    if isinstance(field.value, bool):
        return []
    matches = kinds.find(document.text, field.value, field.hint).matches
    return [(match.start, match.end) for match in matches if match.end > match.start]


def parts(document: Document) -> list[list[Span]]:
    """The whole source, in as few overlapping parts as fit a call each."""
    passages = readable(document)
    length = _length(passages)
    if length <= MOST_CHARS:
        return [passages]
    size = MOST_CHARS - _OPENING
    starts = range(_OPENING, length - _REACH, size - _REACH)
    return [_joined([*_slice(passages, 0, _OPENING), *_slice(passages, at, at + size)]) for at in starts]


def windows(document: Document, places: Mapping[Field, list[Span]]) -> list[Span]:
    """What fits one call: the top, each value's first place, their other places, then the fields' names."""
    passages = readable(document)
    words = dict.fromkeys(word for field in places for word in field.hint.words if len(word) > 3)
    names = [literal_spans(document.text, word) for word in words]
    chosen = _slice(passages, 0, _OPENING)
    for start, end in filter(None, chain(*zip_longest(*places.values()), *zip_longest(*names))):
        if passage := next((each for each in passages if each[0] <= start and end <= each[1]), None):
            window = max(start - _REACH, passage[0]), min(end + _REACH, passage[1])
            if _length(wider := _joined([*chosen, window])) <= MOST_CHARS:
                chosen = wider
    return chosen


class Excerpts:
    def __init__(self, document: Document, spans: list[Span]) -> None:
        self._document, self._spans = document, spans
        self.texts = [self._with_role(*span) for span in spans]
        self.gaps = [gap.message for gap in document.gaps[:_MOST_GAPS]]

    def holds_all(self, places: Sequence[Span]) -> bool:
        return 0 < len(places) < MAX_MATCHES and all(
            any(low <= start and end <= high for low, high in self._spans) for start, end in places
        )

    def find(self, quote: str) -> list[Span]:
        """Where the checker could have read this. If it left words out, each piece must be real."""
        if len(quote) > 2 * _LONGEST_QUOTE:
            return []
        if whole := list(self._find(quote)):
            return whole
        pieces = [list(self._find(each)) for each in _ELLIPSIS.split(_ROLE.sub("", quote)) if each.strip()]
        return list(chain(*pieces)) if all(pieces) else []

    def _find(self, quote: str) -> Iterator[Span]:
        wanted = "".join(fold(quote).split()).strip(".…\"'")
        if not 0 < len(wanted) <= _LONGEST_QUOTE:
            return
        for squeezed, ink in self._squeezed:
            for at in islice(positions(squeezed, wanted), MAX_MATCHES):
                start, end = ink[at], ink[at + len(wanted) - 1] + 1
                if is_edge(self._document.text, start) and is_edge(self._document.text, end):
                    yield start, end

    @cached_property
    def _squeezed(self) -> list[tuple[str, list[int]]]:
        """Models do not copy white space faithfully, so quotes are compared without it."""
        folded = self._document.text.folded
        inks = [
            [ink.start() for ink in _INK.finditer(folded, *span)]
            for span in self._spans
            if self._document.passage_at(span[0]).standing != "assistant_prose"
        ]
        return [("".join(folded[at] for at in ink), ink) for ink in inks]

    def _with_role(self, start: int, end: int) -> str:
        passage, text = self._document.passage_at(start), self._document.text.plain[start:end].strip()
        remark = _REMARKS.get(passage.standing, "")
        return (
            text
            if passage.role in (None, "user") and not remark
            else f"[{passage.role or 'user'}{remark}] {text}"
        )


def _length(spans: list[Span]) -> int:
    return sum(end - start for start, end in spans)


def _slice(spans: list[Span], first: int, last: int) -> list[Span]:
    """A stretch of the spans, counted as if they stood end to end."""
    sliced, before = [], 0
    for start, end in spans:
        low, high = max(start, start + first - before), min(end, start + last - before)
        if low < high:
            sliced.append((low, high))
        before += end - start
    return sliced


def _joined(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
