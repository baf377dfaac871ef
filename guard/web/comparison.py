"""An output beside its guarded copy, line by line."""

from difflib import SequenceMatcher
from typing import Any

from guard.errors import InputError
from guard.jsontext import dump_json, parse_json

_MOST_LINES = 600  # Matching them takes quadratic time.
_LONGEST_LINE = 4000


def compared(original: str, guarded: str) -> dict[str, Any]:
    """For each side, a list of a line and whether it differs."""
    old, new = _lines(original), _lines(guarded)
    # A dropped key takes a comma from the line before it, which has not changed for that.
    bare = ([line.rstrip(",") for line in lines[:_MOST_LINES]] for lines in (old, new))
    blocks = SequenceMatcher(None, next(bare), next(bare), autojunk=False).get_matching_blocks()
    return {
        "original": _side(old, {block.a + step for block in blocks for step in range(block.size)}),
        "guarded": _side(new, {block.b + step for block in blocks for step in range(block.size)}),
        "is_same": original == guarded,
    }


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _lines(text: str) -> list[str]:
    try:
        return dump_json(parse_json(text), indent=2, ensure_ascii=False).split("\n")
    except InputError:
        return text.split("\n")


def _side(lines: list[str], same: set[int]) -> list[tuple[str, bool]]:
    side = [(shortened(line, _LONGEST_LINE), at not in same) for at, line in enumerate(lines[:_MOST_LINES])]
    rest = len(lines) - len(side)
    return [*side, (f"… and {rest:,} more lines", False)] if rest else side
