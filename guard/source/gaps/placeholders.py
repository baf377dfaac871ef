"""Placeholders that stand where content should be: an editor's note of a loss, a spinner, raw bytes."""

import re
from collections.abc import Iterator
from itertools import islice

from guard.source.gaps.continuations import is_continued
from guard.source.gaps.segment import CueLine, Segment, Sign, is_mention
from guard.source.gaps.vocabulary import any_of
from guard.text import fold

# In square brackets anywhere, or marked off on a line of its own.
_ASIDE = re.compile(
    r"\[(?P<inline>[^\[\]\n\"{]{8,200}+)\](?!\()"
    r"|\n(?:\(|<(?![a-z]{1,9} \w{1,20}=)|<!--|\*{1,3}(?! )|\*\*\*|--|==)"
    r"(?P<line>[^\n]{8,200})[)>*=-]\r?(?=\n|\Z)"
)
_LOST = re.compile(rf"\b(?:{any_of('lost')}|{any_of('failure')})\b")
_CONTENT = re.compile(rf"\b(?:{any_of('text')}|{any_of('unit')}|{any_of('content')})\b")
_HARMLESS = re.compile(rf"\b(?:{any_of('harmless')}|{any_of('blank_on_purpose')})")
_SPINNER = re.compile(rf"\W{{0,4}}{any_of('loading')}(?: \w{{1,20}}){{0,3}} ?(?:\.\.\.|…)\W{{0,4}}")
_STATUS = re.compile(
    rf"\W{{0,4}}(?:(?:error|warning|note)\W{{1,3}})?(?:{any_of('determiner')} ){{0,2}}(?:\d{{1,9}} )?"
    rf"(?:{any_of('text')}|{any_of('unit')}|{any_of('content')}|{any_of('process')})"
    rf" (?:[\w.-]{{1,40}} ){{0,4}}"
    rf"{any_of('not_delivered')}\b"
)
_LOG = re.compile(r"^(?:\$ |>>> )|\b(?:done|loaded|ready|finished|complete|ok)\b", re.MULTILINE)
_RAW_FILE = re.compile(r"%PDF-\d\.\d.{0,200}?\d obj\b|PK(?:\x03\x04|\\x03\\x04|\\u0003)", re.DOTALL)
_MOST_ASIDES, _LONGEST_SHELL, _LONGEST_STATUS = 500, 1500, 160


def placeholders(segments: list[Segment]) -> Iterator[Sign]:
    for segment in segments:
        if segment.is_system:
            continue
        sign = _loss_note(segment) or _status_line(segment) or _spinner(segment) or _raw_file(segment)
        if sign and not is_continued(segment, sign.start, segments, resumable=True):
            yield sign


def _loss_note(segment: Segment) -> Sign | None:
    for aside in islice(_ASIDE.finditer(segment.text), _MOST_ASIDES):
        note = fold(aside["inline"] or aside["line"])
        if not _LOST.search(note) or not _CONTENT.search(note) or _HARMLESS.search(note):
            continue
        start = max(segment.text.rfind("\n", 0, aside.start() + 1) + 1, aside.start() - 160)
        written = segment.text[start : aside.end()]
        line = CueLine(start, fold(written), written)
        found = re.compile(".+").search(line.text, max(aside.start() - start, 0))
        if found and not is_mention(line, found):
            return Sign(
                "unreadable", "A note stands in place of a part that was lost.", segment, *aside.span()
            )
    return None


def _status_line(segment: Segment) -> Sign | None:
    """A last line whose subject is the text or its transfer, and which says that it fell short."""
    end = segment.body_end
    start = segment.text.rfind("\n", 0, end) + 1
    if start and end - start < _LONGEST_STATUS and _STATUS.match(fold(segment.text[start:end])):
        return Sign("truncated", "A note says that text was left out.", segment, start, end)
    return None


def _spinner(segment: Segment) -> Sign | None:
    """Finds "Loading…" on a short page, unless it is a log in which the loading ends."""
    if len(segment.text) <= _LONGEST_SHELL and not _LOG.search(fold(segment.text)):
        for line in segment.lines("loading"):
            if _SPINNER.fullmatch(line.text):
                message = "The page was saved before it had loaded."
                return Sign("unreadable", message, segment, line.start, line.start + len(line.text))
    return None


def _raw_file(segment: Segment) -> Sign | None:
    found = _RAW_FILE.search(segment.text, 0, 600)
    return found and Sign("unreadable", "A file's bytes stand in place of its text.", segment, *found.span())
