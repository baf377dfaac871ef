"""Cuts a source into segments at the edges of its highlights. A browser counts characters differently."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from guard.source.scans import pictures_in
from guard.source.turns import Turn
from guard.web.pictures import picture_view

_SHOWN_WHOLE = 60_000  # Of a longer source, only the surroundings of the highlights are shown.
_MOST_PICTURES = 10
_CONTEXT = 300
_LONGEST_SEGMENT = 2000


class Highlight(NamedTuple):
    kind: str  # evidence, decoy, related, candidate or gap
    entry: int | None  # None for a gap.
    evidence: dict[str, Any]


def source_view(turns: Sequence[Turn], highlights: Iterable[Highlight], whole: bool) -> list[dict[str, Any]]:
    """Each part with its `title`, and its `segments` or `pictures`.

    A segment has `text` and `marks`, or is `omitted` from a long source unless that is wanted `whole`.
    """
    shown = [turn for turn in turns if turn.text and turn.kind != "file"]
    by_place = defaultdict(list)
    for each in highlights:
        by_place[each.evidence["message"], each.evidence["part"]].append(each)
    is_cut = not whole and sum(len(turn.text) for turn in shown) > _SHOWN_WHOLE
    views = []
    room = _MOST_PICTURES
    for turn in shown:
        if tried := pictures_in(turn)[:room]:
            room -= len(tried)
            named = [each for each in by_place[turn.message, turn.part] if each.evidence["name"] == turn.name]
            if pictures := [view for each in tried if (view := picture_view(each, named))]:
                views.append({"title": _title(turn), "pictures": pictures})
                continue
        text = f"({turn.text}, which guard cannot read)" if turn.kind == "hidden" else turn.text
        own = [each for each in by_place[turn.message, turn.part] if _is_in(text, each.evidence)]
        segments = [part for each in _segments(text, own) for part in (_short(each) if is_cut else [each])]
        views.append({"title": _title(turn), "segments": segments})
    return views


def _is_in(text: str, evidence: dict[str, Any]) -> bool:
    """Several texts can share a place, as `instructions` and a document that the app passed do."""
    is_written = bool(evidence["quote"]) and not evidence.get("box")
    return is_written and text[evidence["start"] : evidence["end"]] == evidence["quote"]


def _title(turn: Turn) -> str:
    place = None if turn.message is None else f"message {turn.message}"
    return " · ".join(filter(None, (turn.role, turn.name, place)))


def _segments(text: str, highlights: Sequence[Highlight]) -> Iterator[dict[str, Any]]:
    opening = defaultdict(list)
    for each in highlights:
        opening[each.evidence["start"]].append(each)
    edges = sorted({0, len(text), *opening, *(each.evidence["end"] for each in highlights)})
    active: list[Highlight] = []
    for start, end in pairwise(edges):
        active = [each for each in active if each.evidence["end"] > start] + opening[start]
        marks = [
            {"kind": each.kind, "entry": each.entry, "ends": each.evidence["end"] == end} for each in active
        ]
        yield {"text": text[start:end], "marks": marks}


def _short(segment: dict[str, Any]) -> list[dict[str, Any]]:
    text = segment["text"]
    if len(text) <= _LONGEST_SEGMENT:
        return [segment]
    head = {"text": text[:_CONTEXT], "marks": [{**each, "ends": False} for each in segment["marks"]]}
    return [head, {"omitted": len(text) - 2 * _CONTEXT}, {**segment, "text": text[-_CONTEXT:]}]
