"""Adds to a transcript what OCR reads in its images and scanned pages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from guard.limits import Limits
from guard.source.ocr import Scan, read_picture
from guard.source.passage import Passage, Picture, Transcript
from guard.source.turns import Turn

Scans = Mapping[Picture, Scan]

_SHORTEST_URL = 200  # No smaller file has room for a line of text.
_DEFAULT_LIMITS = Limits()


def pictures_in(turn: Turn) -> list[Picture]:
    if len(turn.image) < _SHORTEST_URL:
        return []
    return [Picture(turn.image, page) for page in turn.pages or [None]]


def refused(pictures: Sequence[Picture], limits: Limits) -> Scans | None:
    """An unread scan for each picture if there are too many to read them all, or else None."""
    if len(pictures) <= limits.scan_pages:
        return None
    cause = f"the source has {len(pictures)} images and scanned pages, over limits.scan_pages"
    return dict.fromkeys(pictures, Scan(cause=cause))


def with_scans(transcript: Transcript, hidden: Sequence[tuple[str, Turn]], scans: Scans | None) -> Transcript:
    """`hidden` has each hidden turn with its entry in `transcript.hidden`. With no `scans`, OCR runs now."""
    pictures = tuple(dict.fromkeys(each for _, turn in hidden for each in pictures_in(turn)))
    if not pictures:
        return transcript
    if scans is None:
        scans = refused(pictures, _DEFAULT_LIMITS) or {
            each: read_picture(*each, _DEFAULT_LIMITS.scan_pixels) for each in pictures
        }
    passages: list[Passage] = []
    unread: dict[str, str] = {}
    for thing, turn in hidden:
        own = {each.page: scans.get(each, Scan()) for each in pictures_in(turn)}
        passages += [_passage(turn, page, scan) for page, scan in own.items() if scan.text]
        causes = [scan.cause for scan in own.values() if not scan.text]
        # A scanned document may well have a blank page.
        if len(causes) == len(own) or any(causes):
            unread[thing] = unread.get(thing) or max(causes, default="")
    return replace(
        transcript,
        passages=(*transcript.passages, *passages),
        hidden=tuple(f"{each} ({unread[each]})" if unread.get(each) else each for each in transcript.hidden),
        scanned=tuple(dict.fromkeys(thing for thing, _ in hidden if thing not in unread)),
        pictures=pictures,
    )


def _passage(turn: Turn, page: int | None, scan: Scan) -> Passage:
    return Passage(
        scan.text,
        message=turn.message,
        part=turn.part,
        role=turn.role,
        name=turn.name,
        is_attachment=True,
        page=page or 1,
        boxes=scan.boxes,
    )
