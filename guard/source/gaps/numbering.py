"""Numbered sections or items that skip, or that stop short of the count announced for them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from guard.source.gaps.ranges import spelled
from guard.source.gaps.segment import Segment, Sign
from guard.source.gaps.vocabulary import any_of
from guard.text import fold

_ITEM = re.compile(
    r"\n(?:#{1,4} |\*\*)?(?:(?:Section|Chapter|Article|Clause|Step|Question|§) (\d{1,2})[.:]?|(\d{1,2})[.)])"
    r" (?=[^\W\d])"
)
_BULLET = re.compile(r"\n[-*•] ")
_COUNTS = ["three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_ANNOUNCED = re.compile(
    rf"\b(?:these|following|are(?: the)?|all|in|has|takes) ({'|'.join(_COUNTS)}|\d\d?) (?:[a-z]{{1,12}} )?"
    rf"{any_of('listed')}\b[^.\n]{{0,40}}[.:]?\s{{0,4}}\Z"
)
_LONGEST_SKIP = 10  # A longer jump is to a number of another kind, such as a date.
_LONGEST_LIST = 12_000  # Longer texts mix several numberings.


def numbering_gaps(segments: list[Segment]) -> Iterator[Sign]:
    for segment in segments:
        if segment.is_system or len(segment.text) > _LONGEST_LIST:
            continue
        items = list(_ITEM.finditer(segment.text))
        numbers = [int(item[1] or item[2]) for item in items]
        if sign := _skip(segment, items, numbers):
            yield sign
        elif not segment.continuations(segments):
            yield from _fewer_than_announced(segment, items or list(_BULLET.finditer(segment.text)))


def _skip(segment: Segment, items: list[re.Match[str]], numbers: list[int]) -> Sign | None:
    """Finds one jump of several numbers in a count that starts 1, 2."""
    jumps = [index for index, (before, after) in enumerate(pairwise(numbers)) if after != before + 1]
    if numbers[:2] != [1, 2] or len(jumps) != 1:
        return None
    (index,) = jumps
    first, last = numbers[index] + 1, numbers[index + 1] - 1
    between = segment.text[items[index].end() : items[index + 1].start()]
    if not 0 < last - first < _LONGEST_SKIP or re.search(
        rf"(?:^|[.;] )\W{{0,4}}{first}\b", between, re.MULTILINE
    ):
        return None
    message = f"The numbering skips {spelled((first, last))}."
    return Sign("missing_part", message, segment, items[index + 1].start(), items[index + 1].end() + 30)


def _fewer_than_announced(segment: Segment, items: list[re.Match[str]]) -> Iterator[Sign]:
    if len(items) < 2 or "\n\n" in segment.text[items[-1].end() : segment.body_end]:
        return
    start = max(items[0].start() - 120, 0)
    if found := _ANNOUNCED.search(fold(segment.text[start : items[0].start()])):
        count = int(found[1]) if found[1].isdigit() else _COUNTS.index(found[1]) + 3
        if len(items) < count:
            message = f"The text announces {count} items, and {len(items)} arrived."
            yield Sign("truncated", message, segment, start + found.start(), start + found.end())
