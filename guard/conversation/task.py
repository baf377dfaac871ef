"""Whether a request asks for values to be read from a source, or for something else."""

import re
from dataclasses import dataclass

from guard import lexicon
from guard.conversation.instructions import Instructions
from guard.report import Task
from guard.source import negation
from guard.source.document import Document

_DOCUMENT_LENGTH = 300
_SHORT_NOTE = 60
_SAMPLE = 2000
_LABELLED_LINE = re.compile(r"^[^\n:.]{1,24}: *\S|\|.*\||\t", re.MULTILINE)
_RECORDED = re.compile(r"[$€£¥#] ?\d|\d[.,]\d\d\b|\d[-/.]\d{1,2}[-/.]\d|[a-z]-\d\d|\w@\w")
_WISH = re.compile(r"[?？؟]|\b(?:i|i'd|i'm|we|my|our)\b")


@dataclass(frozen=True, slots=True)
class TaskSigns:
    """What a request shows of its task before the model has answered."""

    has_document: bool
    asks_to_read: bool
    asks_to_make: bool
    is_a_bare_statement: bool = False  # "Ada is 36", with no prompt: it may be a note to extract from.

    @property
    def task(self) -> Task:
        may_be_read = (self.has_document or self.is_a_bare_statement) and not self.asks_to_make
        return "extraction" if self.asks_to_read or may_be_read else "other"

    def task_given(self, found: int, composed: int, absent: int) -> Task:
        """The task, given how many values are found, are the model's own sentences, or are absent."""
        total = found + composed + absent
        if not total or (self.asks_to_read and not self.asks_to_make):
            return self.task
        if self.has_document and not self.asks_to_make:
            return "other" if composed > max(found, absent / 2) else "extraction"
        needed = 0.35 if self.asks_to_read else 0.6
        return "extraction" if found >= needed * total else "other"


def read_request(document: Document, instructions: Instructions) -> TaskSigns:
    if any(passage.role is None for passage in document.passages):
        return TaskSigns(True, True, False)  # The caller named this text as the source.
    lines = _other_lines(document, instructions)
    rest = "\n".join(lines)
    is_laid_out = len(lines) > 2 or any(map(_LABELLED_LINE.search, lines))
    # With no prompt, a short message is itself the request.
    said = instructions.text or ("" if is_laid_out else rest[:_DOCUMENT_LENGTH])
    makes = lexicon.pattern("requests", "making").finditer(said)
    is_a_wish = bool(_WISH.search(rest))
    has_figures = not is_a_wish and bool(_RECORDED.search(rest))
    has_document = bool(document.hidden) or is_laid_out or has_figures or len(rest) >= _DOCUMENT_LENGTH
    cues = ("reading", "filling") if has_document or len(rest) > _SHORT_NOTE else ("reading",)
    return TaskSigns(
        has_document=has_document,
        asks_to_read=bool(lexicon.pattern("requests", *cues).search(said)),
        asks_to_make=any(not _asks_for_nothing(said, each) for each in makes),
        is_a_bare_statement=not instructions.text and not is_a_wish and len(rest.split()) > 2,
    )


def _asks_for_nothing(said: str, verb: re.Match[str]) -> bool:
    """Whether a verb asks to make nothing, as in "never guess or invent" and "create the record"."""
    is_definite = verb[0] == "create" and said.startswith(" the ", verb.end())
    return is_definite or said.endswith(" or ", 0, verb.start()) or negation.is_prohibited(said, verb.start())


def _other_lines(document: Document, instructions: Instructions) -> list[str]:
    """The opening lines of each passage that are not the app's instructions."""
    lines: list[str] = []
    for passage, (start, end) in zip(document.passages, document.spans, strict=True):
        if passage.standing in ("evidence", "possible_example"):
            for line in document.text.folded[start : min(end, start + _SAMPLE)].split("\n"):
                if line.strip() and not instructions.covers(start):
                    lines.append(line)
                start += len(line) + 1
    return lines
