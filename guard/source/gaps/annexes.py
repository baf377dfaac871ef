"""A text that leaves its facts to an annex which never comes."""

import re
from collections.abc import Iterator
from itertools import islice

from guard.source.gaps.piece import Piece, Sign, is_talk, sign_at
from guard.source.gaps.words import any_of

_ANNEX = re.compile(
    rf"(?<![a-z])({any_of('annex')}) ?[\"“]?"
    r"((?<![a-z])[a-h]|\d{1,2}|(?<![a-z])[ivx]{1,4}|[一二三四五])(?![a-z\d]|[-.]\w)"
)
_DEFERS = re.compile(rf"(?<![a-z]){any_of('defers')}[ ']?(?:(?:the|attached|l|el|der|dem|o)[ ']){{0,2}}$")
# The annex of a law, of another contract, or one that is said to travel apart.
_ELSEWHERE = re.compile(
    r"[\"”]?,? \(?(?:(?:of|to|der|des|du|de|del|van) (?!this\b|dies|ce|est|la presente|quest|deze)"
    r"|thereto|\(form|.{0,40}separate)"
)


def missing_annexes(pieces: list[Piece]) -> Iterator[Sign]:
    headed: set[tuple[str, str]] = set()
    cited: dict[tuple[str, str], Sign] = {}
    for piece in pieces:
        for line in () if piece.is_system else piece.lines("annex"):
            for found in islice(_ANNEX.finditer(line.text), 6):
                name, before = (found[1], found[2]), line.text[: found.start()]
                sign = sign_at(
                    "missing_part", "The text refers to an annex that never comes.", piece, line, found
                )
                written = piece.text[sign.start : sign.end]
                if written[-1].islower():
                    continue  # "Schedule a call."
                if _DEFERS.search(before[-40:]):
                    if not _ELSEWHERE.match(line.text, found.end()) and not is_talk(line, found):
                        cited.setdefault(name, sign)
                elif not re.search(r"[a-z,] ?\(?$", before[-3:]) or written.isupper():
                    headed.add(name)
    yield from (sign for name, sign in cited.items() if name not in headed)
