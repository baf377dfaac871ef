"""Notes that shells, agents and fetchers leave where they cut a text."""

import re
from collections.abc import Iterator
from itertools import islice

from guard.source.gaps.piece import Piece, Sign, is_talk, sign_at
from guard.source.gaps.ranges import range_in
from guard.source.gaps.sequels import is_read_on
from guard.source.gaps.words import any_of

_CUT, _LEFT_OUT, _UNIT, _TEXT = map(any_of, ("cut", "left_out", "unit", "text"))
_COUNT = r"(?<![\d,.])[1-9][\d,.]{0,12}k?"
_OPEN = r"(?:[\[(<]|\.\.\.|…|--|\*\*|==)[ .…_*]{0,6}"
_CLOSE = r"[ .…]{0,5}(?:[\])>]|\.\.\.|…|--|\*\*|==|$)"
_IS = rf"(?:{any_of('auxiliary')},? ){{0,5}}"
_THE = rf"(?:{any_of('determiner')} ){{0,4}}"
_WHY = rf"(?: {any_of('reason')}\b[^\n\])>]{{0,70}})"
_OPENING = r"(?:^|(?<=[\[(<>\"*_])|(?<=[.:!…\-] )|(?<=\.\.)|(?<=…))[ #]{0,4}"
_ASIDE = r"[^\[\]]{0,70}"


def _either(*forms: str) -> re.Pattern[str]:
    return re.compile("|".join(forms))


# Each set of forms is tried only on a line that passes the quick test before it.
_NOTES = (
    (
        _either(_CUT),
        _either(
            rf"{_OPEN}{_CUT}(?:{_WHY}|[:,; -]{{1,3}}[^\n\])>]{{0,40}}\d[^\n\])>]{{0,60}})?{_CLOSE}",
            rf"^\W{{0,6}}{_CUT}\W{{0,6}}$",
            rf"\[{_ASIDE}(?<!not )\b{_CUT}\b(?!\W+(?:false|no|0)\b){_ASIDE}\](?!\()",
            rf"^\W{{0,4}}(?:note|warning|notice|system)\W.{{0,80}}"
            rf"\b(?:was|were|been|is) {_CUT}(?:{_WHY}|\W*$|\.)",
            rf"{_OPENING}{_THE}{_TEXT} {_IS}{_CUT}(?:{_WHY}|(?= ?(?:[^\w ]|$)))",
            rf"{_OPENING}{_THE}{_COUNT} {_THE}{_UNIT} {_IS}{_CUT}",
            rf"{_OPEN}{_CUT} {_COUNT} (?:of \d+ )?{_UNIT}",
            rf"{_OPENING}truncat(?:ed|ing) {_TEXT}(?: \(|{_WHY}|{_CLOSE})",
        ),
    ),
    (
        _either(_LEFT_OUT),
        _either(
            rf"{_OPEN}{_THE}(?:{_TEXT}|pages?)(?: [\d-]{{1,9}})? {_IS}{_LEFT_OUT}{_WHY}?{_CLOSE}",
            rf"(?:\[|^\(){_ASIDE}\b(?:rest|remainder|remaining|pages?)\b{_ASIDE}\b{_LEFT_OUT}\b",
            rf"{_OPEN}{_LEFT_OUT} for (?:brevity|length|space){_CLOSE}",
            rf"{_OPENING}{_THE}{_COUNT} {_THE}{_UNIT} {_IS}(?:not shown|omitted)",
            rf"{_OPEN}{_COUNT} {_THE}(?:{_UNIT} |\w+ (?=omitted|not shown)){_IS}{_LEFT_OUT}{_WHY}?{_CLOSE}",
            rf"{_OPEN}{_LEFT_OUT} {_COUNT} (?:of \d+ )?{_UNIT}",
        ),
    ),
    (
        _either(r"\d more|\+\d|remaining|-more-|rows x"),
        _either(
            rf"(?:{_OPEN}|^ *)(?:and |\+ ?)?{_COUNT} more {_UNIT}(?: \w+){{0,2}}(?:{_CLOSE}|[.,;] use)",
            rf"^ *(?:\.\.\.|…) ?\(?and {_COUNT} more\b",
            rf"{_OPEN}{_COUNT} {_UNIT} remaining{_CLOSE}",
            rf"(?:\.\.\.|…) ?[\[(]?\+{_COUNT} {_UNIT}",
            r"^--more--",
            r"^\[(?:6[1-9]|[7-9]\d|\d{3,12}) rows x \d+ columns\]",  # pandas prints 60 rows at most.
        ),
    ),
    (
        _either("exceed|limit|offset|only|partial|incomplete|ends|(?:first|last) \\d"),
        _either(
            rf"{_OPENING}{_THE}{_TEXT} (?:\([^()]{{1,30}}\) )?exceed(?:s|ed) (?:the )?max",
            rf"[\[(](?:[\w ]{{0,12}} )?(?:{_UNIT}|output|size|length|\d+kb) limit (?:reached|exceeded)",
            rf"{_OPENING}(?:showing |only |preview \W?)(?:only )?(?:the )?(?:first|last) {_COUNT} ?{_UNIT}"
            r"(?= ?[^\w ]|$| (?:of|are|were|shown|only))",
            r"^\W{0,4}(?:note|warning)\W.{0,80}\bonly (?:the first|part of|a part|pages? \d)",
            rf"[\[(]{_TEXT} has more {_UNIT}|^\W{{0,4}}{_TEXT} too (?:large|long)\W",
            r"\buse offset[= ]{1,3}\d+ to\b",
            rf"[\[(](?:partial|incomplete) {_TEXT}[\]):]",
            rf"\[{_TEXT} (?:{_IS}incomplete|ends abruptly)",
        ),
    ),
    (
        _either("[截省切]"),
        _either(
            r"(?:已被?|被)截[断斷]|[\[(【]截[断斷]|以下省略|(?:已省略|省略了?) ?\d+",
            r"(?:省略|切り捨て|切り詰め)(?:され|られ)(?:ました|てい)",
        ),
    ),
)
_MOST_NOTES = 10
_RESUMABLE = re.compile(r"offset|start_?(?:index|line)|cursor|continue|next|more (?:content|lines)", re.I)


def truncation_notes(pieces: list[Piece]) -> Iterator[Sign]:
    for piece in pieces:
        if not (notes := list(islice(_notes_in(piece), _MOST_NOTES))):
            continue
        hints = [bool(_RESUMABLE.search(piece.text, note.start, note.start + 300)) for note in notes]
        if not _has_range(piece) and not is_read_on(piece, notes[-1].start, pieces, resumable=any(hints)):
            yield notes[0]


def _notes_in(piece: Piece) -> Iterator[Sign]:
    for line in piece.lines("note") + piece.lines("counted", beside_digit=True):
        for test, forms in _NOTES:
            if (
                test.search(line.text)
                and (note := forms.search(line.text.rstrip()))
                and not is_talk(line, note)
            ):
                yield sign_at("truncated", "A note says that text was left out.", piece, line, note)
                break


def _has_range(piece: Piece) -> bool:
    """A stated range says more exactly what is missing, and when it has been read."""
    ranges = (range_in(piece, line) for line in piece.lines("range", beside_digit=True))
    return any(each and each.last - each.first + 1 < each.total for each in ranges)
