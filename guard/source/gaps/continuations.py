"""Whether a later message holds the rest of a text that was cut."""

import re

from guard.source.gaps.error_pages import error_page_in
from guard.source.gaps.segment import Segment

NUMBERED_LINE = re.compile(r"^ {0,8}L?(\d{1,9})(?:\t|→|\||: )", re.MULTILINE)
_END = re.compile(r"end of (?:file|document|content|output)|no more content|\bEOF\b", re.IGNORECASE)
_SAMPLE = 4000


def is_continued(segment: Segment, cut_at: int, segments: list[Segment], *, resumable: bool) -> bool:
    """`resumable`: the text says how to ask for the rest. A rest that is cut too has its own gap."""
    for later in segment.continuations(segments):
        if error_page_in(later):
            continue
        opening = segment.text[: min(cut_at, 200)].strip(" .\n[(<")[-60:]
        if len(opening) > 20 and opening in later.text[:_SAMPLE]:
            if len(later.text) > len(segment.text) or (
                len(later.text) > cut_at and later.text != segment.text
            ):
                return True  # Read again, and further.
        elif resumable and _continues(segment, cut_at, later):
            return True
    return False


def _continues(segment: Segment, cut_at: int, later: Segment) -> bool:
    before, after = segment.text[max(cut_at - _SAMPLE, 0) : cut_at], later.text[:_SAMPLE]
    numbers, first = NUMBERED_LINE.findall(before), NUMBERED_LINE.search(after)
    if numbers:
        return first is not None and int(numbers[0]) < int(first[1]) <= int(numbers[-1]) + 1
    if segment.address and later.address:
        return True
    if _END.search(later.text[-200:]):
        return True
    if later.index != segment.index + 1 or later.address or after.lstrip().startswith(("{", "[{")):
        return False
    return after.lstrip()[:1].islower() or bool(_long_words(before) & _long_words(after))


def _long_words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{6,}", text.lower()))
