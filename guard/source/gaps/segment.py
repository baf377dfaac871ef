"""A passage indexed by cue words for the detectors (`Segment`), and what they find in it (`Sign`)."""

import re
from functools import cached_property
from typing import Literal, NamedTuple

from guard.report import Evidence, Gap
from guard.source.gaps.vocabulary import any_of, cues_in, letters_of
from guard.source.passage import SYSTEM_ROLES, Passage
from guard.source.tags import elements, outermost
from guard.text import fold

Kind = Literal["truncated", "missing_part", "unreadable", "blocked"]

_REACH = 160  # Of a line, to each side of a cue.
_LONGEST_QUOTE = 200
_MOST_CONTINUATIONS = 30
_SHORTEST_DOCUMENT = 300  # A shorter element may be no more than a footer.
_FENCE = re.compile(r'^(?:```|""")', re.MULTILINE)
_LONGEST_QUESTION = 600
_WRAPPER_END = re.compile(
    r"\n(?:</(?:doc|context|source|text|content|file|page|contract)\w{0,12}>|```|\"\"\")[ \r]{0,3}(?:\n|$)"
    r"|\n\s{0,3}(?:-{3}\s{1,3})?(?:Question|Task|Q): "
    r"|\n\n(?:What|Who|When|Which|How|Is|Does|Extract) [^\n]{5,200}\s{0,3}$"
)
_ADDRESS = re.compile(r"https?://[^\s\"'<>?#)]+|[\w./-]{1,80}\.(?:pdf|txt|md|docx?|csv|log|json|py|html?)\b")
_STRING_VALUE = re.compile(r"[\"']: ?[\"']|page_content=")
_DIGIT = re.compile(r"\d")
_IN_QUOTES = re.compile(r"""(?:[`“„«]|\w \\?["']|[+=] f?["'](?:\\n|[. ])*)[\[(<]?$""")
_MENTION = re.compile(rf"\b{any_of('mention')}\b[^.!?]{{0,100}}$")
_SIDE_LIST = re.compile(rf"(?<![a-z]){any_of('side_list')}(?![a-z])")


class CueLine(NamedTuple):
    start: int
    text: str  # Folded.
    written: str


class Segment:
    """A passage with an index of the cue words that the detectors look for."""

    def __init__(self, passage: Passage, index: int) -> None:
        self.passage, self.index = passage, index
        text = passage.text
        # A document inside a JSON string has the same lines, at the same offsets.
        if "\\" in text and _STRING_VALUE.search(text):
            text = text.replace("\\n", " \n").replace("\\f", " \f")
        self.text = text
        self.letters = letters_of(text)
        self.cues = cues_in(text, self.letters)
        self._found: dict[str, list[int]] = {}
        self.from_tool = passage.role == "tool"
        self.is_system = passage.role in SYSTEM_ROLES

    def lines(self, family: str, beside_digit: bool = False, since: int = 0) -> list[CueLine]:
        """The lines that hold a cue of the family, in order. Of a long line, only the cue's surroundings."""
        if family not in self.cues:
            return []
        text, lines, covered = self.text, [], since
        for position in sorted(at for cue in self.cues[family] for at in self._places(cue)):
            if position < covered or (
                beside_digit and not _DIGIT.search(text, max(position - 22, 0), position + 26)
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
                lines.append(CueLine(start, line, text[start:end]))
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
    def body_end(self) -> int:
        """Where the document ends: before the closing tag or fence, if a question follows it."""
        wrapper = _WRAPPER_END.search(self.text, max(len(self.text) - _LONGEST_QUESTION, 0))
        return len(self.text[: wrapper.start() if wrapper else None].rstrip())

    @cached_property
    def _enclosures(self) -> list[tuple[int, int]]:
        fences = [found.start() for found in _FENCE.finditer(self.text)]
        spans = [(each.inner_start, each.inner_end) for each in outermost(elements(self.text))]
        spans += zip(fences[::2], fences[1::2], strict=False)
        return [(start, end) for start, end in spans if end - start > _SHORTEST_DOCUMENT]

    def document_end(self, position: int) -> int:
        """Where the tag or fence round `position` closes. What follows is the prompt's own text."""
        return next((end for start, end in self._enclosures if start <= position <= end), len(self.text))

    def may_belong_with(self, other: "Segment") -> bool:
        if self.address and other.address:
            return self.address == other.address
        return self.passage.name == other.passage.name

    def continuations(self, segments: list["Segment"]) -> list["Segment"]:
        """The later segments that do not name another document."""
        later = segments[self.index + 1 : self.index + 1 + _MOST_CONTINUATIONS]
        return [
            each for each in later if each.passage.role == self.passage.role and self.may_belong_with(each)
        ]

    def is_beside_side_list(self, start: int, end: int) -> bool:
        """Whether the span is near comments or reviews, which have pagers of their own."""
        return start > 80 and bool(_SIDE_LIST.search(fold(self.text[max(start - 400, 0) : end + 60])))


def is_mention(line: CueLine, found: re.Match[str]) -> bool:
    """Whether the line quotes the sign or gives a rule about it."""
    before = line.text[: found.start()]
    if _IN_QUOTES.search(line.written[: found.start()][-20:]):
        return True
    if before.endswith(("...", "…", "... ", "… ")) or found[0].startswith(("...", "…")):
        return bool(line.text[found.end() :].strip(' .…"}])') and _MENTION.search(before.rstrip(". …")))
    return bool(_MENTION.search(before))


class Sign(NamedTuple):
    """A span of a segment that shows a gap."""

    kind: Kind
    message: str
    segment: Segment
    start: int
    end: int

    def gap(self) -> Gap:
        passage = self.segment.passage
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


def sign_at(kind: Kind, message: str, segment: Segment, line: CueLine, found: re.Match[str]) -> Sign:
    return Sign(kind, message, segment, line.start + found.start(), line.start + found.end())
