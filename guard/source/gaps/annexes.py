"""References to an annex that is not in the source."""

import re
from collections.abc import Iterator
from itertools import islice

from guard.source.gaps.segment import Segment, Sign, is_mention, sign_at
from guard.source.gaps.vocabulary import any_of

_ANNEX = re.compile(
    rf"(?<![a-z])({any_of('annex')}) ?\"?"
    r"((?<![a-z])[a-h]|\d{1,2}|(?<![a-z])[ivx]{1,4}|[一二三四五])(?![a-z\d]|[-.]\w)"
)
_DEFERS = re.compile(rf"(?<![a-z]){any_of('defers')}[ ']?(?:(?:the|attached|l|el|der|dem|o)[ ']){{0,2}}$")
_HOLDS = re.compile(rf"(?: \([^()]{{1,40}}\))?,? (?:which |below |hereto )?{any_of('holds')}\b")
# The annex of a law, of another contract, or one that is said to travel apart.
_ELSEWHERE = re.compile(
    r"\"?,? \(?(?:(?:of|to|der|des|du|de|del|van) (?!this\b|dies|ce|est|la presente|quest|deze)"
    r"|thereto|\(form|.{0,40}separate)"
)
_TITLE = 100  # A heading this early names the document itself.


def missing_annexes(segments: list[Segment]) -> Iterator[Sign]:
    """An annex is missing if facts are left to it, or if it is named and others of its kind did come."""
    headed: set[tuple[str, str]] = set()
    named: dict[tuple[str, str], Sign] = {}
    series: set[tuple[str, bool]] = set()
    relied_on: set[tuple[str, str]] = set()
    for segment in segments:
        for line in () if segment.is_system else segment.lines("annex"):
            for found in islice(_ANNEX.finditer(line.text), 6):
                name, before = (found[1], found[2]), line.text[: found.start()]
                message = "The text refers to an annex that never comes."
                sign = sign_at("missing_part", message, segment, line, found)
                written = segment.text[sign.start : sign.end]
                if written[-1].islower():
                    continue  # "Schedule a call."
                defers = _DEFERS.search(before[-40:]) or _HOLDS.match(line.text, found.end())
                if not defers and (not re.search(r"[a-z,] ?\(?$", before[-3:]) or written.isupper()):
                    headed.add(name)
                    if line.start > _TITLE and not before.strip(" #*=-"):
                        series.add(_series(name))
                elif not _ELSEWHERE.match(line.text, found.end()) and not is_mention(line, found):
                    named.setdefault(name, sign)
                    if defers:
                        relied_on.add(name)
    for name, sign in named.items():
        if name not in headed and (name in relied_on or _series(name) in series):
            yield sign


def _series(name: tuple[str, str]) -> tuple[str, bool]:
    return name[0], name[1].isdigit()
