"""The types that every search for a value takes and returns."""

from collections.abc import Iterable
from typing import NamedTuple


class Hint(NamedTuple):
    """A field's name, description and format. Hashable, so that what is derived from it can be cached."""

    words: tuple[str, ...] = ()  # The folded words of its key: ("prep", "time", "minutes").
    description: str = ""  # Folded.
    format: str = ""  # The schema's `format`.
    parents: tuple[str, ...] = ()  # The folded words of the key above it.
    unit: str = ""  # Folded value of a sibling field that names this one's unit: {"value": 2, "unit": "kg"}.


class Match(NamedTuple):
    """A place in the text that holds a value.

    The span is the whole value as written, with its currency sign or unit: `$493.00`, `1 hr 15 mins`.
    """

    start: int
    end: int
    exact: bool = False  # Written just as the model gave it.
    sure: bool = True  # False where the text may mean this value but leaves room for doubt.
    note: str = ""  # Why it is unsure, as a clause: "the source gives no year".


def without_overlaps(matches: Iterable[Match]) -> list[Match]:
    """The matches in text order. Of two that overlap, the sure one stays, else the first or the longer."""
    kept: list[Match] = []
    for match in sorted(matches, key=lambda each: (each.start, not each.sure, not each.exact, -each.end)):
        if not kept or match.start >= kept[-1].end:
            kept.append(match)
        elif match.sure and not kept[-1].sure:
            kept[-1] = match
    return kept
