"""An output beside its guarded copy, line by line."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

from guard.errors import InputError
from guard.jsontext import dump_json, parse_json

_MOST_LINES = 600  # Of a longer output, only the surroundings of the changes are shown.
_CONTEXT = 3
_WINDOW = 200  # Matching lines takes quadratic time.
_MOST_WINDOWS = 100
_LONGEST_LINE = 4000


def compared(original: str, guarded: str) -> dict[str, Any]:
    """For each side, a list of a line and whether it differs. `whole` is the guarded side, uncut."""
    old, new = _lines(original), _lines(guarded)
    # A dropped key takes a comma from the line before it, which has not changed for that.
    pairs = list(_matches([line.rstrip(",") for line in old], [line.rstrip(",") for line in new]))
    # Both sides show the place of a change, even the one that has no line of its own there.
    edges = [(-1, -1), *pairs, (len(old), len(new))]
    changes = [(a, b) for a, b in pairwise(edges) if b != (a[0] + 1, a[1] + 1)]
    return {
        "original": _side(old, [range(a[0] + 1, b[0]) for a, b in changes]),
        "guarded": _side(new, [range(a[1] + 1, b[1]) for a, b in changes]),
        "is_same": original == guarded,
        # Half of a surrogate pair cannot be saved, but its JSON escape can.
        "whole": "\n".join(new).encode(errors="backslashreplace").decode(),
    }


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _lines(text: str) -> list[str]:
    try:
        return dump_json(parse_json(text), indent=2, ensure_ascii=False).split("\n")
    except InputError:
        return text.split("\n")


def _matches(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    """The numbers of the lines that are the same on both sides, in order."""
    if len(old) == len(new):
        yield from ((at, at) for at in range(len(old)) if old[at] == new[at])
        return
    tail = 0
    while tail < min(len(old), len(new)) and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    yield from _matches_by_window(old[: len(old) - tail], new[: len(new) - tail])
    yield from ((len(old) - back, len(new) - back) for back in range(tail, 0, -1))


def _matches_by_window(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    a = b = 0
    for _ in range(_MOST_WINDOWS):
        while a < len(old) and b < len(new) and old[a] == new[b]:
            yield a, b
            a, b = a + 1, b + 1
        matcher = SequenceMatcher(None, old[a : a + _WINDOW], new[b : b + _WINDOW], autojunk=False)
        first = matcher.get_matching_blocks()[0]  # With no match, it is at the end of both windows.
        a, b = a + first.a, b + first.b


def _side(lines: list[str], changes: list[range]) -> list[tuple[str, bool]]:
    changed = {at for change in changes for at in change}
    wanted = set(range(len(lines)))
    if changes and len(lines) > _MOST_LINES:
        wanted &= {at for each in changes for at in range(each.start - _CONTEXT, each.stop + _CONTEXT)}
    side = []
    for before, at in pairwise([-1, *sorted(wanted)[:_MOST_LINES], len(lines)]):
        if left_out := at - before - 1:
            side.append((f"… {left_out:,} {'line' if left_out == 1 else 'lines'} not shown …", False))
        if at < len(lines):
            side.append((shortened(lines[at], _LONGEST_LINE), at in changed))
    return side
