"""All passages of a request as one readable text, with the way back to what the app sent."""

from bisect import bisect_right
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from guard.report import Evidence, Gap
from guard.source.characters import repair_characters
from guard.source.field_lists import field_lists
from guard.source.gaps import find_gaps
from guard.source.json_outline import outline_json
from guard.source.mail import decode_bodies, decode_headers
from guard.source.markup import NamedSpan, read_markup
from guard.source.passage import SYSTEM_ROLES, Passage, Transcript
from guard.source.rewrite import Rewrite
from guard.text import Text

_T = TypeVar("_T")

# No value, label or table reaches across it.
_BETWEEN_PASSAGES = "\n\n\x1e\n\n"


class _RewrittenPassage(NamedTuple):
    passage: Passage
    rewrites: list[Rewrite]
    length: int


class Document:
    """The readable text of a transcript. `evidence` maps a span of it back to the app's own text."""

    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.hidden = transcript.hidden
        self.scanned = transcript.scanned
        self.unread = tuple(each for each in self.hidden if each not in self.scanned)
        self.passages = transcript.passages
        self.has_evidence = any(each.standing != "example" and each.text.strip() for each in self.passages)
        self.marks: list[NamedSpan] = []
        self._rewritten: list[_RewrittenPassage] = []
        self._starts: list[int] = []
        self._quoted: dict[tuple[int, int], Evidence] = {}
        self._field_lists: dict[int, list[tuple[int, int]]] = {}
        self._indexes: dict[Callable[[Document], Any], Any] = {}
        texts: list[str] = []
        position = 0
        for passage in transcript.passages:
            text, rewrites, marks = _read(passage.text)
            if position:
                marks = [NamedSpan(position + start, position + end, name) for start, end, name in marks]
            self.marks += marks
            self._rewritten.append(_RewrittenPassage(passage, rewrites, len(text)))
            self._starts.append(position)
            texts.append(text)
            position += len(text) + len(_BETWEEN_PASSAGES)
        self.text = Text(_BETWEEN_PASSAGES.join(texts))

    def index(self, build: Callable[["Document"], _T]) -> _T:
        """`build(self)`, computed once for all outputs and checks."""
        if build not in self._indexes:
            self._indexes[build] = build(self)
        built: _T = self._indexes[build]
        return built

    @cached_property
    def gaps(self) -> list[Gap]:
        """The parts of the source that never reached the model. `hidden` are those that only it saw."""
        # What looks cut or garbled in OCR's text may be whole in the picture that the model saw.
        written = tuple(each for each in self.passages if not each.boxes)
        return [*find_gaps(replace(self.transcript, passages=written)), *self.transcript.gaps]

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        """Where each passage stands in the readable text."""
        return [
            (start, start + each.length) for start, each in zip(self._starts, self._rewritten, strict=True)
        ]

    def with_gap(self, gap: Gap) -> "Document":
        """The same reading, with a gap that came to light later."""
        document = copy(self)
        document.gaps = [*self.gaps, gap]
        return document

    def passage_at(self, position: int) -> Passage:
        return self._rewritten[bisect_right(self._starts, position) - 1].passage

    def is_data(self, position: int) -> bool:
        """Whether a label here may give a field its value, unlike one in an example or a list of fields."""
        index = bisect_right(self._starts, position) - 1
        passage, _, length = self._rewritten[index]
        if passage.standing == "example":
            return False
        if passage.role == "tool" or passage.is_attachment:
            return True
        start = self._starts[index]
        if index not in self._field_lists:
            is_system = passage.role in SYSTEM_ROLES
            text = self.text.plain[start : start + length]
            self._field_lists[index] = list(field_lists(text, is_system=is_system))
        return not any(first <= position - start < last for first, last in self._field_lists[index])

    def evidence(self, start: int, end: int) -> Evidence:
        """The span of the app's own text that a span of the readable text came from."""
        if (start, end) not in self._quoted:
            self._quoted[start, end] = self._trace(start, end)
        return self._quoted[start, end]

    def _trace(self, start: int, end: int) -> Evidence:
        index = bisect_right(self._starts, start) - 1
        passage, rewrites, length = self._rewritten[index]
        end = min(end - self._starts[index], length)
        start = min(start - self._starts[index], end)
        for rewrite in reversed(rewrites if length else ()):
            start, end = rewrite.original_span(start, end)
        return _quote(passage, start, end)

    def find_as_sent(self, value: str) -> Evidence | None:
        """Searches the text as it was sent, where `List<String>` has not been read as a tag."""
        for passage, rewrites, _ in self._rewritten:
            if rewrites and passage.standing == "evidence" and (start := passage.text.find(value)) >= 0:
                return _quote(passage, start, start + len(value))
        return None


def _quote(passage: Passage, start: int, end: int) -> Evidence:
    return Evidence(
        message=passage.message,
        part=passage.part,
        role=passage.role,
        name=passage.name,
        start=passage.offset + start,
        end=passage.offset + end,
        quote=passage.text[start:end],
        page=passage.page and passage.page + passage.text.count("\f", 0, start),
        box=_box(passage, start, end),
    )


def _box(passage: Passage, start: int, end: int) -> tuple[float, float, float, float] | None:
    """The smallest that holds each piece of OCR's text that the span touches."""
    touched = [box.edges for box in passage.boxes if box.start < end and start < box.end]
    if not touched:
        return None
    lefts, tops, rights, bottoms = zip(*touched, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _read(text: str) -> tuple[str, list[Rewrite], list[NamedSpan]]:
    rewrites: list[Rewrite] = []
    marks: list[NamedSpan] = []
    for step in (outline_json, repair_characters, decode_bodies, decode_headers):
        if rewrite := step(text):
            rewrites.append(rewrite)
            text = rewrite.text()
    if markup := read_markup(text):
        rewrite, marks = markup
        rewrites.append(rewrite)
        text = rewrite.text()
    return text, rewrites, marks
