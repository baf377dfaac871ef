"""Detects partial sources from signs in their text."""

from guard.report import Gap
from guard.source.gaps.annexes import missing_annexes
from guard.source.gaps.contents import missing_link_targets, missing_sections
from guard.source.gaps.endings import broken_endings
from guard.source.gaps.error_pages import error_pages
from guard.source.gaps.notices import pager_prompts, truncation_notices
from guard.source.gaps.numbering import numbering_gaps
from guard.source.gaps.ocr_noise import ocr_noise
from guard.source.gaps.page_elements import page_element_gaps
from guard.source.gaps.pages import page_gaps
from guard.source.gaps.pagination import unread_api_pages
from guard.source.gaps.placeholders import placeholders
from guard.source.gaps.ranges import unread_ranges
from guard.source.gaps.segment import Segment, Sign
from guard.source.passage import Transcript

MOST_GAPS = 20

_DETECTORS = (
    error_pages,
    truncation_notices,
    unread_ranges,
    unread_api_pages,
    pager_prompts,
    page_gaps,
    page_element_gaps,
    ocr_noise,
    missing_sections,
    missing_link_targets,
    missing_annexes,
    broken_endings,
    numbering_gaps,
    placeholders,
)


def find_gaps(transcript: Transcript) -> list[Gap]:
    """The gaps that are still open at the end of the conversation: one of each kind in a passage."""
    # What guard could not read of a file is no fault of the file.
    partial = {(each.message, each.part) for each in transcript.parts if each.read_as in ("unread", "ocr")}
    passages = [
        each
        for each in transcript.passages
        if each.standing == "evidence" and not (each.is_attachment and (each.message, each.part) in partial)
    ]
    segments = [Segment(passage, index) for index, passage in enumerate(passages)]
    signs: list[Sign] = []
    for sign in (sign for detect in _DETECTORS for sign in detect(segments)):
        if not any(_repeats(sign, earlier) for earlier in signs):
            signs.append(sign)
        if len(signs) == MOST_GAPS:
            break
    return [sign.gap() for sign in signs]


def _repeats(sign: Sign, earlier: Sign) -> bool:
    overlaps = sign.start < earlier.end and earlier.start < sign.end
    return sign.segment is earlier.segment and (sign.kind == earlier.kind or overlaps)
