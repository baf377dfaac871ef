"""Stated shares of a whole: "showing 20 of 57", "lines 1-200 of 812", "chunk 2 of 3"."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from guard.source.gaps.continuations import NUMBERED_LINE, is_continued
from guard.source.gaps.segment import CueLine, Segment, Sign, is_mention
from guard.source.gaps.vocabulary import any_of

_N = r"\d{1,9}(?:[,.]\d{3}){0,3}"
_NOUN = rf"(?:{any_of('unit')}|ergebnisse|resultats|resultados|risultati|resultaten)"
_SPAN = rf"(?P<first>{_N}) ?(?:-|to|through|bis|a|\.\.) ?(?P<last>{_N})"
_TOTAL = rf"(?: [a-z]{{1,15}})?,? ?\(?(?:{any_of('of')} |/ ?)(?:about |a total of |total )?(?P<total>{_N})"
_START = r"(?:^|(?<=[^\w ])|(?<=[^\w ] )|(?<=  ))"
_MOST_WHOLES = 20
_TWO_NUMBERS = re.compile(rf"\d(?:\D{{0,20}}(?:\b{any_of('of')} |/)|\D{{0,30}}showing|.{{0,9}}(?:件中|共))")
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_START}(?:{any_of('showing')}:? (?:(?!page )[a-z]{{1,15}} )?|{_NOUN}:? ){_SPAN}{_TOTAL}",
        rf"{_START}{_SPAN}{_TOTAL} {_NOUN}",
        rf"{_START}{any_of('showing')}:? (?:only )?(?:the )?(?:first |top |last )?"
        rf"(?P<last>{_N}){_TOTAL}",
        rf"{_START}(?P<last>{_N}){_TOTAL} (?:[a-z]{{1,15}} )?(?:shown|returned|angezeigt)(?! [a-z])",
        rf"{_START}(?:only )?(?P<last>{_N}){_TOTAL} [a-z]{{1,15}} (?:were |could be |have been )?"
        rf"{any_of('transferred')}\b",
        rf"{_START}(?:only )?{any_of('transferred')}:? (?:only )?(?P<last>{_N}){_TOTAL} {_NOUN}",
        rf"{_START}chunk (?P<first>(?P<last>{_N})){_TOTAL}",
        rf"(?P<total>{_N}) ?件中 ?(?:(?P<first>{_N}) ?[-~〜] ?)?(?P<last>{_N}) ?件(?:を|目)",
        rf"显示第? ?(?:(?P<first>{_N}) ?[-到至] ?)?(?P<last>{_N}) ?[条行项].{{0,6}}共 ?(?P<total>{_N})",
        rf"(?<![\d,.])(?P<total>{_N})[a-z ]{{0,25}}\W{{1,3}}showing (?:the )?(?:first |top )?"
        rf"(?P<last>{_N})(?![\d-]| of| to)",
    )
]


class Range(NamedTuple):
    first: int
    last: int
    total: int
    segment: Segment
    start: int
    end: int
    counted: bool = False  # Only the number of items is known, not their place.


def range_in(segment: Segment, line: CueLine) -> Range | None:
    for form in _FORMS if _TWO_NUMBERS.search(line.text) else ():
        if (found := form.search(line.text)) and not is_mention(line, found):
            numbers = {name: int(re.sub(r"\D", "", n)) for name, n in found.groupdict().items() if n}
            first, last, total = numbers.get("first", 1), numbers["last"], numbers["total"]
            start, end = line.start + found.start(), line.start + found.end()
            if first <= last <= total and not segment.is_beside_side_list(start, end):
                return Range(first, last, total, segment, start, end, "first" not in numbers)
    return None


def unread_ranges(segments: list[Segment]) -> Iterator[Sign]:
    wholes: dict[int, list[Range]] = {}
    for segment in segments:
        for line in segment.lines("range", beside_digit=True):
            if found := range_in(segment, line):
                wholes.setdefault(found.total, []).append(found)
    for total, ranges in islice(wholes.items(), _MOST_WHOLES):
        if sum({each.segment.text: each.last for each in ranges if each.counted}.values()) >= total:
            continue
        spans = [(each.first, each.last) for each in ranges]
        last = ranges[-1]
        if last.counted and is_continued(
            last.segment, last.segment.text.rfind("\n", 0, last.start), segments, resumable=False
        ):
            continue
        spans += [
            span for later in last.segment.continuations(segments) if (span := _numbered_lines(later, total))
        ]
        from_zero = any(first == 0 for first, _ in spans)
        if hole := first_hole(spans, total - from_zero):
            message = f"The source has {total} lines or items, and {spelled(hole)} did not arrive."
            yield Sign("truncated", message, last.segment, last.start, last.end)


def _numbered_lines(segment: Segment, total: int) -> tuple[int, int] | None:
    """The last read of a file often has line numbers and no note."""
    numbers = NUMBERED_LINE.findall(segment.text)
    return (int(numbers[0]), total) if numbers and int(numbers[-1]) == total else None


def first_hole(spans: Iterable[tuple[int, int]], total: int) -> tuple[int, int] | None:
    """The first stretch of 1 to `total` that no span covers."""
    reached = 0
    for first, last in sorted(spans):
        if first > reached + 1:
            return reached + 1, first - 1
        reached = max(reached, last)
    return (reached + 1, total) if reached < total else None


def spelled(hole: tuple[int, int]) -> str:
    return str(hole[0]) if hole[0] == hole[1] else f"{hole[0]} to {hole[1]}"
