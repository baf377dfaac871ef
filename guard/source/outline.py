"""Finds the headings, parent keys and markup names that a position of the text is under."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain, pairwise

from guard import lexicon
from guard.source.markup import NamedSpan
from guard.text import fold

_HEADING = re.compile(r"\n(#{1,6}) +([^\n]{1,160})")
_TITLE = re.compile(r"\*{0,2}[^\W\d][^\d:|,.]{2,32}:?\*{0,2}")
_ASIDE = re.compile(r" [-–—·|] |: ")
_LONGEST_TITLE = 38
_SECTION_LINES = 14
_LINES_BACK = 60
_BLOCK_LINES = 6
_MAX_MARKS_BACK = 200


def lines_above(text: str, line_start: int, limit: int) -> Iterator[tuple[int, str]]:
    """The lines before a line, nearest first, up to the start of their passage."""
    for _ in range(limit):
        if line_start <= 0:
            return
        end = line_start - 1
        line_start = text.rfind("\n", 0, end) + 1
        line = text[line_start : min(end, line_start + 400)]
        if line == "\x1e":
            return
        yield line_start, line


def is_boilerplate(line: str) -> bool:
    """Whether a line is a fixture of web pages, such as "Advertisement", which says nothing of the next."""
    opening = _ASIDE.split(line.strip("#*_[]():-–— "), maxsplit=1)[0]
    return fold(opening) in lexicon.words("roles", "boilerplate")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))


class Outline:
    def __init__(self, text: str, marks: list[NamedSpan]) -> None:
        self._text = text
        self._marks = sorted(marks)
        self._is_all_capitals = text[:1000].isupper()
        self._sections: dict[int, str] = {}
        self._starts: list[int] = []
        self._chains: list[tuple[str, ...]] = []
        self.title_at: int | None = None  # Where the first top-level heading stands.
        open_headings: list[tuple[int, str]] = []
        for heading in _HEADING.finditer("\n" + text):
            level = len(heading[1])
            if level == 1 and self.title_at is None:
                self.title_at = heading.start()
            open_headings = [*(each for each in open_headings if each[0] < level), (level, heading[2])]
            self._starts.append(heading.end() - 1)
            self._chains.append(tuple(title for depth, title in reversed(open_headings) if depth > 1))

    def headings(self, position: int) -> tuple[str, ...]:
        """The headings below the title that `position` is under, nearest first."""
        index = bisect_right(self._starts, position) - 1
        if index < 0 or self._text.find("\x1e", self._starts[index], position) >= 0:
            return ()
        return self._chains[index]

    def parents(self, line_start: int, line: str) -> tuple[str, ...]:
        """The keys that an indented line is under, or the label that opens its block, nearest first."""
        parents: list[str] = []
        indent = _indent(line)
        for distance, (_, above) in enumerate(lines_above(self._text, line_start, _LINES_BACK)):
            stripped = above.strip(" -*")
            if indent == 0 and (parents or not stripped or distance >= _BLOCK_LINES):
                break
            opens = stripped.endswith(":") and len(stripped) < 50
            if stripped and _indent(above) < indent:
                indent = _indent(above)
                parents += [stripped[:-1]] * opens
            elif opens and indent == 0 and ":" not in line:
                parents.append(stripped[:-1])
        return tuple(parents)

    def section(self, line_start: int) -> str:
        """The nearest heading above, or line set like one: short, and in capitals or after a gap."""
        if line_start not in self._sections:
            self._sections[line_start] = self._section(line_start)
        return self._sections[line_start]

    def _section(self, line_start: int) -> str:
        lines = lines_above(self._text, line_start, _SECTION_LINES)
        after = ""
        for (start, line), (_, before) in pairwise(chain(lines, [(0, "x")])):
            if line.startswith("#"):
                return line.lstrip("# ") if line.startswith("##") else ""
            if (
                start
                and 2 < len(line) <= _LONGEST_TITLE
                and _TITLE.fullmatch(line)
                and (
                    (line.isupper() and not self._is_all_capitals)
                    or line.startswith("**")
                    or (after and (not before or after.startswith(("- ", "* "))))
                )
            ):
                return "" if is_boilerplate(line) else line.strip("*: ")
            after = line
        return ""

    def marks(self, start: int, end: int) -> list[NamedSpan]:
        """The named elements round a span, innermost first."""
        last = bisect_right(self._marks, start, key=lambda mark: mark.start)
        around = (mark for mark in self._marks[max(last - _MAX_MARKS_BACK, 0) : last] if mark.end >= end)
        return sorted(around, key=lambda mark: mark.end - mark.start)
