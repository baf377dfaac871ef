"""Signs in the source itself that a part of it never arrived."""

from guard.report import Gap
from guard.source.gaps.annexes import missing_annexes
from guard.source.gaps.contents import missing_sections, outrun_links
from guard.source.gaps.debris import debris
from guard.source.gaps.endings import broken_endings
from guard.source.gaps.notes import truncation_notes
from guard.source.gaps.pages import page_gaps
from guard.source.gaps.pagination import unread_api_pages
from guard.source.gaps.piece import Piece
from guard.source.gaps.ranges import unread_ranges
from guard.source.gaps.walls import walls
from guard.source.passage import Transcript

MOST_GAPS = 20

_FAMILIES = (
    walls,
    truncation_notes,
    unread_ranges,
    unread_api_pages,
    page_gaps,
    debris,
    missing_sections,
    outrun_links,
    missing_annexes,
    broken_endings,
)


def find_gaps(transcript: Transcript) -> list[Gap]:
    """The gaps that are still open at the end of the conversation: one of each kind in a passage."""
    passages = [each for each in transcript.passages if each.standing == "evidence"]
    pieces = [Piece(passage, index) for index, passage in enumerate(passages)]
    gaps: dict[tuple[int, str], Gap] = {}
    for family in _FAMILIES:
        for sign in family(pieces):
            if (key := (sign.piece.index, sign.kind)) not in gaps:
                gaps[key] = sign.gap()
            if len(gaps) == MOST_GAPS:
                return list(gaps.values())
    return list(gaps.values())
