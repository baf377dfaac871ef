"""The part of a source that a remote checker is shown, and the quotes that can come from it."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from guard.checkers import Question
from guard.source.document import Document
from guard.text import fold
from guard.values import kinds
from guard.values.words import MAX_MATCHES, is_edge, literal_spans, positions

Span = tuple[int, int]

MOST_CHARS = 16_000
_REACH = 300
_LONGEST_QUOTE = 600
_PASSAGE = re.compile("[^\x1e]+")
_INK = re.compile(r"\S")


class Excerpts:
    def __init__(self, document: Document, questions: Sequence[Question]) -> None:
        self._document = document
        self.places = {question.field: self._places_of(question) for question in questions}
        passages = [
            (each.span(), document.passage_at(ink.start()).standing)
            for each in _PASSAGE.finditer(document.text.plain)
            if (ink := _INK.search(document.text.plain, *each.span()))
        ]
        self._spans = [span for span, standing in passages if standing == "evidence"]
        self.is_whole = all(standing in ("evidence", "example") for _, standing in passages)
        if _length(self._spans) > MOST_CHARS:
            self._spans, self.is_whole = self._windows(questions), False
        self.texts = [document.text.plain[start:end].strip() for start, end in self._spans]
        # Models do not copy white space faithfully, so quotes are compared without it.
        folded = document.text.folded
        self._inks = [[ink.start() for ink in _INK.finditer(folded, *span)] for span in self._spans]
        self._squeezed = ["".join(folded[at] for at in ink) for ink in self._inks]

    def holds_every_place(self, question: Question) -> bool:
        places = self.places[question.field]
        return self.is_whole or (
            0 < len(places) < MAX_MATCHES
            and all(any(low <= start and end <= high for low, high in self._spans) for start, end in places)
        )

    def find(self, quote: str) -> Iterator[Span]:
        """Where the checker could have read this."""
        wanted = "".join(fold(quote).split()).strip(".…\"'")
        if len(wanted) > _LONGEST_QUOTE:
            return
        for squeezed, ink in zip(self._squeezed, self._inks, strict=True):
            for at in islice(positions(squeezed, wanted), MAX_MATCHES):
                start, end = ink[at], ink[at + len(wanted) - 1] + 1
                if is_edge(self._document.text, start) and is_edge(self._document.text, end):
                    yield start, end

    def _places_of(self, question: Question) -> list[Span]:
        field = question.field
        if isinstance(field.value, bool):
            return []
        matches = kinds.find(self._document.text, field.value, field.hint).matches
        return [(match.start, match.end) for match in matches if match.end > match.start]

    def _windows(self, questions: Sequence[Question]) -> list[Span]:
        """Each value's first place, the top of the source, their other places, then the fields' names."""
        passages = self._spans
        places = [self.places[question.field] for question in questions]
        words = dict.fromkeys(word for each in questions for word in each.field.hint.words if len(word) > 3)
        names = [literal_spans(self._document.text, word) for word in words]
        top = passages[0][0]
        wanted = chain((each[0] for each in places if each), [(top, top)], *zip_longest(*places))
        chosen: list[Span] = []
        for start, end in filter(None, chain(wanted, *zip_longest(*names))):
            if passage := next((each for each in passages if each[0] <= start and end <= each[1]), None):
                window = max(start - _REACH, passage[0]), min(end + _REACH, passage[1])
                if _length(wider := _joined([*chosen, window])) <= MOST_CHARS:
                    chosen = wider
        return chosen


def _length(spans: list[Span]) -> int:
    return sum(end - start for start, end in spans)


def _joined(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
