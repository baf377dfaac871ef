"""Worked examples inside a prompt. Only one with a certain start and end is marked as a sure example."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from guard.conversation.marks import Level, Mark
from guard.conversation.templates import is_blank_form
from guard.jsontext import json_spans
from guard.source.tags import Element, elements, outermost

_EXAMPLE_TAG = re.compile(r"(?:(?:few[_-]?shot|good|bad|output)[_-])?examples?(?:[_-]?(?:\d+|input|output))?")
_INSTRUCTION_TAG = re.compile("example|instruction|prompt|system|task|rule|guideline|format|output")
_UNCLOSED_TAG = re.compile(r"^<examples?>", re.MULTILINE | re.IGNORECASE)

_INPUTS = "input|text|context|document|documents|documentation|source|page|passage|user|question|q"
_OUTPUTS = "output|answer|response|result|json|assistant|extraction|a"
_LABEL = re.compile(
    r"^[ \t#*>-]*+(?:"
    rf"(?:(?P<own>example) |expected |correct |now,? |real |actual )?"
    rf"(?:(?P<input>{_INPUTS})|(?P<output>{_OUTPUTS}))"
    r"(?: json| text)?"
    r"|(?P<heading>(?:here (?:is|are) (?:an|some|two|three|a few) |few-shot |worked )?examples?)"
    r")(?: #?\d{1,3})?\**+(?::\**+|[ \t]*+(?=\r?$))",
    re.MULTILINE | re.IGNORECASE,
)
_TURNS_TO_TASK = re.compile(
    r"^[ \t#*]*+(?:(?:now,? )?(?:extract|do the same|your turn)|now,? (?:do|process|parse|here|the real)"
    r"|here is the (?:real |actual )?(?:input|text|context|document|documents|documentation|page))\b",
    re.MULTILINE | re.IGNORECASE,
)
_BEFORE_JSON = re.compile(r"\s*+(?:```\w*+\s*+)?")
_BETWEEN_BLOCKS = re.compile(r"[\s`*=-]*+")
_PARAGRAPH = re.compile(r"\s*+(?:[^\n]++|\n(?![ \t\r]*+\n))*+")
_REST_OF_LINE = re.compile(r"[^\n]*+")


def example_marks(text: str, *, from_user: bool) -> list[Mark]:
    lowered = text.lower()
    if "example" not in lowered and not ("input:" in lowered and "output:" in lowered):
        return []
    found = elements(text) if "</" in text else []
    tagged = [Mark(tag.start, tag.end, "example") for tag in found if _EXAMPLE_TAG.fullmatch(tag.name)]
    if unclosed := _UNCLOSED_TAG.search(text, max((mark.end for mark in tagged), default=0)):
        tagged.append(Mark(unclosed.start(), len(text), "possible_example"))
    blocks = _Blocks(text)
    labelled = list(blocks.marks())

    # A manual or a textbook has examples of its own, and they are part of the document.
    documents = [tag for tag in outermost(found) if not _INSTRUCTION_TAG.search(tag.name)]
    real_input = blocks.first_input_outside(tagged + labelled)
    if from_user and labelled and real_input == len(text):
        # With nothing to say that the real input comes after them, the whole message may be the document.
        last = max(mark.end for mark in labelled)
        if not (_TURNS_TO_TASK.search(text, last) or any(tag.start >= last for tag in documents)):
            labelled = [mark._replace(level="possible_example") for mark in labelled]
    return [
        mark._replace(level="possible_example")
        if mark.start > real_input or _within(documents, mark)
        else mark
        for mark in tagged + labelled
    ]


def _within(documents: list[Element], mark: Mark) -> bool:
    index = bisect_left(documents, mark.start, key=lambda tag: tag.start) - 1
    return index >= 0 and mark.start < documents[index].end


def _end_of(pattern: re.Pattern[str], text: str, start: int, limit: int) -> int:
    match = pattern.match(text, start, limit)
    return match.end() if match else start


class _Blocks:
    """Examples laid out with labels: `Example:`, `Input:`, `Output:`."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._labels = list(_LABEL.finditer(text))
        self._json_ends = dict(json_spans(text)) if self._labels else {}

    def marks(self) -> Iterator[Mark]:
        announced_until = -1  # The end of the last heading or example.
        for index, label in enumerate(self._labels):
            follows = announced_until >= 0 and self._adjoins(announced_until, label.start())
            announced = follows or bool(label["own"] or label["heading"])
            mark = self._answer(index, announced) if label["output"] else self._pair(index, announced)
            announced_until = -1
            if label["heading"] and self._adjoins(label.end(), self._limit(index)):
                announced_until = label.end()
                yield Mark(*label.span(), "possible_example")
            elif mark and mark.level == "example":
                announced_until = mark.end
                if not label["output"]:  # The next label is this example's own output.
                    announced_until = self._limit(index)
                yield mark
            elif mark:
                yield mark

    def first_input_outside(self, marks: list[Mark]) -> int:
        """Where the real document starts, if an input label says so; else the end of the text."""
        waiting = sorted(marks, reverse=True)
        covered = 0
        for label in self._labels:
            while waiting and waiting[-1].start <= label.start():
                covered = max(covered, waiting.pop().end)
            if label["input"] and covered <= label.start():
                return label.start()
        return len(self._text)

    def _adjoins(self, end: int, start: int) -> bool:
        return end <= start and _end_of(_BETWEEN_BLOCKS, self._text, end, start) == start

    def _limit(self, index: int) -> int:
        return self._labels[index + 1].start() if index + 1 < len(self._labels) else len(self._text)

    def _json_end(self, index: int) -> int | None:
        """The end of the filled-in JSON that stands right after a label."""
        start = _end_of(_BEFORE_JSON, self._text, self._labels[index].end(), self._limit(index))
        end = self._json_ends.get(start)
        if end is None or self._text[end - 1] not in "]}" or is_blank_form(self._text[start:end]):
            return None
        return end

    def _answer(self, index: int, announced: bool) -> Mark | None:
        label = self._labels[index]
        if not announced:
            return None
        if end := self._json_end(index):
            return Mark(label.start(), end, "example")
        return self._paragraph(index)

    def _paragraph(self, index: int) -> Mark:
        label = self._labels[index]
        return Mark(
            label.start(),
            _end_of(_PARAGRAPH, self._text, label.end(), self._limit(index)),
            "possible_example",
        )

    def _pair(self, index: int, announced: bool) -> Mark | None:
        """The example that starts at an input label or a heading."""
        label, limit = self._labels[index], self._limit(index)
        if index + 1 < len(self._labels) and (output := self._labels[index + 1])["output"]:
            end = self._json_end(index + 1)
            one_paragraph = self._paragraph(index).end == limit
            if end is not None:
                sure = announced and (bool(label["input"]) or one_paragraph)
                level: Level = "example" if sure else "possible_example"
                # Unannounced, only the words `Input` and `Output` suggest an example.
                named = announced or output["output"].lower() == "output"
                return Mark(label.start(), end, level) if named else None
            line_end = _end_of(_REST_OF_LINE, self._text, output.end(), len(self._text))
            line = self._text[output.end() : line_end]
            if announced and line.strip(" \t\r.`{[") and not is_blank_form(line):
                return Mark(label.start(), line_end, "possible_example")
        return self._paragraph(index) if label["heading"] or label["own"] else None
