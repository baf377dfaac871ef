"""Truncation notices from tools, and pager prompts.

A notice is a clause that states a loss (cut, left out, over a limit, more to come) and whose other words are
about the text itself. So "output truncated at 200 lines" is one, and "the cone is truncated at 20 cm" is not.
"""

import re
from collections.abc import Iterator
from itertools import islice

from guard.source.gaps.continuations import is_continued
from guard.source.gaps.ranges import range_in
from guard.source.gaps.segment import CueLine, Segment, Sign, is_mention, sign_at
from guard.source.gaps.vocabulary import any_of
from guard.text import fold

_CUT, _LEFT_OUT, _UNIT, _TEXT = map(any_of, ("cut", "left_out", "unit", "text"))
_COUNT = r"(?:(?<![\d,.])[1-9][\d,.]{0,12}k?|\b(?:two|three|four|five|ten|twenty|fifty|few))"
_AMOUNT = rf"{_COUNT}[ -]?(?:[a-z]{{1,12}} ){{0,2}}{_UNIT}"
_LOSS = re.compile(
    rf"(?<![a-z])(?:(?P<cut>{_CUT})|{_LEFT_OUT}|(?P<limit>{any_of('over_limit')})"
    rf"|(?:capped|limited|stopped|stopping) (?:at|to|after) (?:the )?(?:first |last )?{_AMOUNT}"
    rf"|(?:showing|displaying|only|preview\W?) (?:[a-z]{{1,12}} ){{0,3}}\(?(?:first|last) {_AMOUNT}"
    rf"|(?:first|last) {_AMOUNT} (?:only|shown)|only (?:part of|a part|pages? \d+)"
    rf"|(?:{_COUNT}|has) (?:more|weitere) (?:[a-z]{{1,12}} )?{_UNIT}|{_AMOUNT} remain(?:ing)?)(?![a-z])"
)
_COUNTED_LOSS = re.compile(
    rf"\b(?:suppressed|omitted|lost) {_AMOUNT}\b|{_AMOUNT} (?:were )?(?:suppressed|omitted|lost)\b"
)
_CLAUSE = re.compile(r"(?:[^\[\]()<>{}\"|.;!…]|(?<=\w)\.(?=\w))+")
_WORD = re.compile(r"\b(?!(?:note|notice|warn|warning|info|system)\b)[a-z][a-z_]*")
_SUBJECT = re.compile(rf"\b(?:{_TEXT}|{_UNIT}|brevity|length|size)\b")
_PART = re.compile(rf"\b(?:{_TEXT}|pages?|slides?|{_AMOUNT}|brevity|length)\b")
_ABOUT_TEXT = re.compile(
    "|".join(map(any_of, ("text", "unit", "auxiliary", "determiner", "reason", "notice_word")))
)
_DENIED = re.compile(r"\b(?:not|no|none|nothing|never|without|0|false)\b")
_MARK = re.compile(r"(?:[\[(<]|\.\.|…|--|\*\*|==|!!|^\W{0,4}(?:note|warning|notice|system)\b)")
# Notices too terse for the rule above.
_SHORTHAND = re.compile(
    rf"^ {{0,20}}(?:\.\.\.|…) ?\(?and {_COUNT} more\b|(?:\.\.\.|…) ?[\[(]?\+{_COUNT} {_UNIT}"
    r"|\buse offset[= ]{1,3}\d+ to\b"
    r"|^\[(?:6[1-9]|[7-9]\d|\d{3,12}) rows x \d+ columns\]"  # pandas prints 60 rows at most.
    r"|(?:已被?|被)截[断斷]|[\[(【]截[断斷]|以下省略|(?:已省略|省略了?) ?\d"
    r"|(?:省略|切り捨て|切り詰め)(?:され|られ)(?:ました|てい)"
)
_PAGER = re.compile(rf"^[^\w\n]{{0,12}}{any_of('pager')}", re.MULTILINE)
_RESUMABLE = re.compile(r"offset|start_?(?:index|line)|cursor|continue|next|more (?:content|lines)", re.I)
_MOST_NOTICES, _LAST_LINE = 10, 120
_SHARE_WHEN_MARKED, _SHARE_IN_PROSE = 0.6, 0.9  # Of a clause's other words, those about the text.


def truncation_notices(segments: list[Segment]) -> Iterator[Sign]:
    for segment in segments:
        if not (notices := list(islice(_notices_in(segment), _MOST_NOTICES))):
            continue
        resumable = any(_RESUMABLE.search(segment.text, each.start, each.start + 300) for each in notices)
        if not _has_range(segment) and not is_continued(
            segment, notices[-1].start, segments, resumable=resumable
        ):
            yield notices[0]


def pager_prompts(segments: list[Segment]) -> Iterator[Sign]:
    """Finds a pager's prompt on the last line. One further up was answered."""
    for segment in segments:
        end = segment.body_end
        start = segment.text.rfind("\n", 0, end) + 1
        if (
            start
            and end - start < _LAST_LINE
            and _PAGER.match(fold(segment.text[start:end]))
            and not segment.is_beside_side_list(start, end)
            and not is_continued(segment, start, segments, resumable=True)
        ):
            yield Sign("truncated", "The text stops at a pager's prompt.", segment, start, end)


def _notices_in(segment: Segment) -> Iterator[Sign]:
    for line in segment.lines("notice") + segment.lines("counted", beside_digit=True):
        found = _SHORTHAND.search(line.text) or _notice_in(line, segment)
        if found and not is_mention(line, found):
            yield sign_at("truncated", "A note says that text was left out.", segment, line, found)


def _notice_in(line: CueLine, segment: Segment) -> re.Match[str] | None:
    for clause in _CLAUSE.finditer(line.text) if _LOSS.search(line.text) else ():
        loss = _LOSS.search(line.text, *clause.span())
        if loss and not is_mention(line, loss) and _is_notice(line, clause, loss, segment):
            return clause
    return None


def _is_notice(line: CueLine, clause: re.Match[str], loss: re.Match[str], segment: Segment) -> bool:
    before, after = line.text[clause.start() : loss.start()], line.text[loss.end() : clause.end()]
    if _DENIED.search(before) or _DENIED.match(after.lstrip(":= ")):
        return False
    if _COUNTED_LOSS.search(clause[0]):
        return True
    opening, closing = line.text[: clause.start()].rstrip(), line.text[clause.end() :]
    if (opening.endswith('"') and closing.startswith('":')) or closing.startswith("]("):
        return False  # A JSON key, or a link.
    is_last = not opening and line.start + len(line.text) >= segment.body_end > line.start > 0
    is_marked = bool(_MARK.search(opening[-2:] + clause[0][:10]) or _MARK.match(line.text.lstrip()))
    others = _WORD.findall(f"{before} {after}")
    if loss["cut"]:
        if opening.endswith("[") and closing.startswith("]"):
            return True
        if not others:
            return is_marked or clause[0].strip() == line.text.strip()
    if not (_SUBJECT if loss["cut"] or loss["limit"] else _PART).search(clause[0]):
        return False
    if not (is_marked or is_last or loss["cut"] or loss["limit"] or re.search(r"\d", clause[0])):
        return False
    share = _SHARE_WHEN_MARKED if is_marked else _SHARE_IN_PROSE
    return sum(bool(_ABOUT_TEXT.fullmatch(word)) for word in others) >= share * len(others)


def _has_range(segment: Segment) -> bool:
    """Whether the text states a partial range, which `unread_ranges` reports more exactly."""
    ranges = (range_in(segment, line) for line in segment.lines("range", beside_digit=True))
    return any(each and each.last - each.first + 1 < each.total for each in ranges)
