"""Notes that shells, agents and fetchers leave where they cut a text."""

import re
from collections.abc import Iterator

from guard.source.gaps.piece import Line, Piece, Sign, is_talk, sign_at
from guard.source.gaps.ranges import range_in
from guard.source.gaps.sequels import is_read_on
from guard.source.gaps.words import any_of

_CUT, _LEFT_OUT, _UNIT, _TEXT = map(any_of, ("cut", "left_out", "unit", "text"))
_COUNT = r"(?<![\d,.])[1-9][\d,.]{0,12}k?"
_OPEN = r"(?:[\[(<]|\.\.\.|…|--|\*\*|==)[ .…_*]{0,6}"
_CLOSE = r"[ .…]{0,5}(?:[\])>]|\.\.\.|…|--|\*\*|==|$)"
_IS = r"(?:(?:was|were|is|are|has|have|been|got|wurde|a|ete|ha|sido|fue|foi|e|stato|too|long|large|and|below|above),? ){0,5}"
_WHY = r"(?: (?:at|after|to|due|for|because|by|from|here|nach|auf|a|en|por|pour|na|dopo)\b[^\n\])>]{0,70})"
_OPENING = r"(?:^|(?<=[\[(<>\"*_])|(?<=[.:!…\-] )|(?<=\.\.)|(?<=…))[ #]{0,4}"
_THE = r"(?:(?:the|this|some|tool|command|file|page|search|remaining|further|middle|long|of|der|die|le|la|el|o|il|de) ){0,4}"
_NOTE = re.compile(
    "|".join(
        (
            rf"{_OPEN}{_CUT}(?:{_WHY}|[:,; -]{{1,3}}[^\n\])>]{{0,40}}\d[^\n\])>]{{0,60}})?{_CLOSE}",
            rf"^\W{{0,6}}{_CUT}\W{{0,6}}$",
            rf"{_OPENING}{_THE}{_TEXT} {_IS}{_CUT}(?:{_WHY}|(?= ?(?:[^\w ]|$)))",
            rf"{_OPEN}{_THE}(?:{_TEXT}|pages?)(?: [\d-]{{1,9}})? {_IS}{_LEFT_OUT}{_WHY}?{_CLOSE}",
            rf"{_OPEN}(?:{_LEFT_OUT}) for (?:brevity|length|space){_CLOSE}",
            rf"{_OPENING}(?:remaining )?{_COUNT} (?:more |additional |further |other |earlier )?{_UNIT} {_IS}(?:{_CUT}|not shown|omitted)",
            rf"{_OPEN}{_COUNT} (?:more )?{_UNIT} {_IS}(?:{_LEFT_OUT}|remaining){_CLOSE}",
            rf"{_OPEN}(?:{_CUT}|{_LEFT_OUT}) {_COUNT} (?:of \d+ )?{_UNIT}",
            rf"(?:{_OPEN}|^ *)(?:and |\+ ?)?{_COUNT} more {_UNIT}(?: in file| remaining| available)?(?:{_CLOSE}|[.,;] use)",
            rf"(?:\.\.\.|…) ?[\[(]?\+{_COUNT} {_UNIT}",
            rf"{_OPENING}(?:warning: )?truncat(?:ed|ing) {_TEXT}(?: \(|{_WHY}|{_CLOSE})",
            rf"{_OPENING}{_THE}{_TEXT} (?:\([^()]{{1,30}}\) )?exceed(?:s|ed) (?:the )?max[\w ]{{0,20}}(?:tokens|size|length|char)",
            rf"[\[(](?:[\w ]{{0,12}} )?(?:{_UNIT}|output|size|length|\d+kb) limit (?:reached|exceeded)",
            rf"{_OPENING}(?:showing |only |preview \W?)(?:only )?(?:the )?(?:first|last) {_COUNT} ?{_UNIT}(?= ?[^\w ]|$| (?:of|are|were|shown|only))",
            r"\buse offset[= ]{1,3}\d+ to\b",
            rf"[\[(](?:partial|incomplete) {_TEXT}[\]):]",
            r"(?:已被?|被)截[断斷]|[\[(【]截[断斷]|以下省略|(?:已省略|省略了?) ?\d+|(?:省略|切り捨て|切り詰め)(?:され|られ)(?:ました|てい)",
        )
    )
)
# Most lines with a cue are prose, and this is far quicker than `_NOTE`.
_LIKELY = re.compile(
    r"trunc|tron[cq]|clip|elid|snip|cut|gek|abge|ausgel|recort|omi[ts]|omes|wegg|not |hidden|skip|trim|remov|short|abridg"
    r"|missing|remain|\d more|\+\d|exceed|limit|(?:first|last) \d|offset|partial|incompl|[截省切]"
)
_RESUMABLE = re.compile(
    r"offset|start_?(?:index|line)|cursor|continue|next|more (?:content|lines)|read more", re.I
)


def truncation_notes(pieces: list[Piece]) -> Iterator[Sign]:
    for piece in pieces:
        for line in piece.lines("note"):
            if (note := _note_in(line)) and not _has_range(piece):
                start = line.start + note.start()
                resumable = bool(_RESUMABLE.search(piece.text, start, start + 300))
                if not is_read_on(piece, start, pieces, resumable=resumable):
                    yield sign_at("truncated", "A note says that text was left out.", piece, line, note)
                elif resumable:
                    continue
                break
            if note:
                break


def _note_in(line: Line) -> re.Match[str] | None:
    note = _NOTE.search(line.text.rstrip()) if _LIKELY.search(line.text) else None
    return note if note and not is_talk(line, note) else None


def _has_range(piece: Piece) -> bool:
    """A stated range says more exactly what is missing, and when it has been read."""
    ranges = (range_in(piece, line) for line in piece.lines("range", beside_digit=True))
    return any(each and each.last - each.first + 1 < each.total for each in ranges)
