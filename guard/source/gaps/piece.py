"""A passage as the families of signs read it, and what they find in it."""

import re
from functools import cached_property
from typing import Literal, NamedTuple

from guard.report import Evidence, Gap
from guard.source.gaps.words import any_of, cues_in, fold, letters_of
from guard.source.passage import Passage
from guard.source.tags import elements, outermost

Kind = Literal["truncated", "missing_part", "unreadable", "blocked"]

_REACH = 160  # Of a line, to each side of a cue.
_LONGEST_QUOTE = 200
_MOST_SEQUELS = 30
_SHORTEST_DOCUMENT = 300  # A shorter element may be no more than a footer.
_FENCE = re.compile(r'^(?:```|""")', re.MULTILINE)
_ADDRESS = re.compile(r"https?://[^\s\"'<>?#)]+|[\w./-]{1,80}\.(?:pdf|txt|md|docx?|csv|log|json|py|html?)\b")
_STRING_VALUE = re.compile(r"[\"']: ?[\"']|page_content=")
_DIGIT = re.compile(r"\d")
_IN_QUOTES = re.compile(r"""(?:[`“„«]|\w \\?["']|[+=] f?["'](?:\\n|[. ])*)$""")
_TALK = re.compile(rf"\b{any_of('talk')}\b[^.!?]{{0,100}}$")
_SIDE_LIST = re.compile(rf"(?<![a-z]){any_of('side_list')}(?![a-z])")


class Line(NamedTuple):
    start: int
    text: str  # Folded.


class Piece:
    def __init__(self, passage: Passage, index: int) -> None:
        self.passage, self.index = passage, index
        text = passage.text
        if "\\" in text and _STRING_VALUE.search(
            text
        ):  # A document inside a JSON string has the same lines, at the same offsets.
            text = text.replace("\\n", " \n").replace("\\f", " \f")
        self.text = text
        self.letters = letters_of(text)
        self.cues = cues_in(text, self.letters)
        self._found: dict[str, list[int]] = {}
        self.from_tool = passage.role == "tool"
        self.is_system = passage.role in ("system", "developer")

    def lines(self, family: str, beside_digit: bool = False, since: int = 0) -> list[Line]:
        """The lines that hold a cue of the family, in order. Of a long line, only the cue's surroundings."""
        if family not in self.cues:
            return []
        text, lines, covered = self.text, [], since
        for position in sorted(at for cue in self.cues[family] for at in self._places(cue)):
            if position < covered or (
                beside_digit and not _DIGIT.search(text, max(position - 14, 0), position + 26)
            ):
                continue
            start = max(position - _REACH, 0)
            start = max(start, text.rfind("\n", start, position) + 1, text.rfind("\f", start, position) + 1)
            covered = end = text.find("\n", position, position + _REACH)
            if end < 0:
                covered, end = position + _REACH // 2, position + _REACH
            line = fold(text[start:end])
            # A system prompt speaks of signs in sentences and lists; a document in it bears them bare.
            if not (
                self.is_system and (line.lstrip().startswith(("- ", "* ")) or line.rstrip(".") + "." == line)
            ):
                lines.append(Line(start, line))
        return lines

    def _places(self, cue: str) -> list[int]:
        if cue in self._found:
            return self._found[cue]
        places = self._found[cue] = []
        position = -1
        if cue.isascii():
            # The search is far slower with a space at the end, unless the word is short.
            word = (f" {cue} " if len(cue) < 3 else f" {cue}").encode()
            while (position := self.letters.find(word, position + 1)) >= 0:
                if self.letters[position + len(cue) + 1] == ord(" "):
                    places.append(position)
        else:
            while (position := self.text.find(cue, position + 1)) >= 0:
                places.append(position)
        return places

    @cached_property
    def address(self) -> str | None:
        """The URL or file name that the tool was asked for, or that heads the text."""
        found = _ADDRESS.search(self.passage.call[:500]) or _ADDRESS.search(
            "\n".join(self.text[:200].split("\n")[:2])
        )
        return found[0].rstrip(":.,/") if found else None

    @cached_property
    def _enclosures(self) -> list[tuple[int, int]]:
        fences = [found.start() for found in _FENCE.finditer(self.text)]
        spans = [(each.inner_start, each.inner_end) for each in outermost(elements(self.text))]
        spans += zip(fences[::2], fences[1::2], strict=False)
        return [(start, end) for start, end in spans if end - start > _SHORTEST_DOCUMENT]

    def document_end(self, position: int) -> int:
        """Where the tag or fence round `position` closes. What follows is the prompt's own text."""
        return next((end for start, end in self._enclosures if start <= position <= end), len(self.text))

    def may_belong_with(self, other: "Piece") -> bool:
        if self.address and other.address:
            return self.address == other.address
        return self.passage.name == other.passage.name

    def sequels(self, pieces: list["Piece"]) -> list["Piece"]:
        """The later pieces that do not name another document."""
        later = pieces[self.index + 1 : self.index + 1 + _MOST_SEQUELS]
        return [
            each for each in later if each.passage.role == self.passage.role and self.may_belong_with(each)
        ]

    def is_beside_side_list(self, start: int, end: int) -> bool:
        """Comments and reviews have pagers of their own, on a page that is whole."""
        return start > 80 and bool(_SIDE_LIST.search(fold(self.text[max(start - 400, 0) : end + 60])))


def is_talk(line: Line, found: re.Match[str]) -> bool:
    """Whether the line quotes the sign or gives a rule about it."""
    before = line.text[: found.start()]
    if _IN_QUOTES.search(before[-20:]):
        return True
    if before.endswith(("...", "…", "... ", "… ")) or found[0].startswith(("...", "…")):
        return bool(line.text[found.end() :].strip(' .…"}])') and _TALK.search(before.rstrip(". …")))
    return bool(_TALK.search(before))


class Sign(NamedTuple):
    kind: Kind
    message: str
    piece: Piece
    start: int
    end: int

    def gap(self) -> Gap:
        passage = self.piece.passage
        span = passage.text[self.start : min(self.end, self.start + _LONGEST_QUOTE)]
        quote = span.strip() or span
        start = passage.offset + self.start + span.index(quote)
        evidence = Evidence(
            message=passage.message,
            part=passage.part,
            role=passage.role,
            name=passage.name,
            start=start,
            end=start + len(quote),
            quote=quote,
        )
        return Gap(kind=self.kind, message=self.message, evidence=evidence)


def sign_at(kind: Kind, message: str, piece: Piece, line: Line, found: re.Match[str]) -> Sign:
    return Sign(kind, message, piece, line.start + found.start(), line.start + found.end())
