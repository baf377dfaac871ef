"""What each format is asked to do, and what it gives back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

_MOST_ROWS = 3
_LONGEST_ROW = 400

Holds = Callable[[str], bool]  # Whether a text has the answer.


class NoTwin(Exception):
    """Says why no sound twin can be made."""


class Plant(NamedTuple):
    """A decoy to put next to the answer's first row."""

    label: str
    value: str | int | float

    def __str__(self) -> str:
        return f"{self.label}: {self.value}"


class Cut(NamedTuple):
    with_answer: str
    without_answer: str
    rows: list[str]  # What was taken out.


def check_size(rows: Sequence[str]) -> None:
    """Twins that differ in much more than the answer measure something else."""
    if len(rows) > _MOST_ROWS:
        raise NoTwin(f"the answer stands in {len(rows)} rows, and at most {_MOST_ROWS} are removed")
    if any(len(row) > _LONGEST_ROW for row in rows):
        raise NoTwin(f"the answer's row is longer than {_LONGEST_ROW} characters")


def without_spans(text: str, spans: Sequence[tuple[int, int]], planted: str) -> tuple[str, str]:
    """Both twins, with `planted` before the first span. The spans are in order, and do not overlap."""
    first = spans[0][0]
    starts = [start for start, _ in spans[1:]] + [len(text)]
    rest = "".join(text[end:start] for (_, end), start in zip(spans, starts, strict=True))
    return text[:first] + planted + text[first:], text[:first] + planted + rest
