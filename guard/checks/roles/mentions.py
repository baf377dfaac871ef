"""The places where a field's own label is followed by a value, in a line, a table or a sentence.

Stricter than `candidates`, and far cheaper, since it runs for every field.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from guard import lexicon
from guard.checks.corrections import phrases
from guard.checks.roles.appraisal import Appraiser
from guard.checks.roles.candidates import cells_below, cues_in, has_shape, scan
from guard.checks.roles.casting import FIGURES
from guard.checks.roles.terms import is_unit, terms_of
from guard.text import Text, fold
from guard.values import placeholder
from guard.values.match import Hint

Span = tuple[int, int]

_PLAINLY = 0.85
_LABEL_REACH = 50
_VALUE_REACH = 60
_VERB = (
    r"(?:is|are|was|(?:has|have) been|will be|should (?:be|read|have been)|comes? to|came to|amounts to"
    r"|stands at|reads|ist|betragt|est|es)"
)
_CHANGED = rf"(?:{phrases('changes', 'assignments').pattern}|recorded|reported|listed|given|stated|shown)"
_JOINT = re.compile(
    rf"""\.?(?:\ \([^()\n]{{1,20}}\))?[*"]{{0,2}}
    (?: [\s,]+(?:-\ )?(?:old|from)\w{{0,6}}[:=]\ ?[^\n=]{{1,40}}?\s+(?:new|to)\w{{0,6}}[:=]
      | [\s,]+(?:new_?)?value[:=]
      | \ *[:=|\t]
      | (?:\ (?:for|of|on)\ (?:the|this|your|my|our)\ [a-z]+)?
        (?: (?:\ {_VERB.replace(" ", "[ ]")})?(?:\ now)?\ {_CHANGED.replace(" ", "[ ]")}
            (?:\ from\ [^\n]{{1,40}}?)?(?:\ (?:to|as|at|for)\b|:)
          | \ {_VERB.replace(" ", "[ ]")}(?:\ (?:now|actually|on|at))?
          | (?:\ from\ [^\n]{{1,40}}?)?\ (?P<to>to)
        )(?=\ )
      | (?P<loose>(?:\ (?:of|on|at|by|as|-))?(?=\ ))
    )[ \t*"'`]*(?:[^\n>→]{{1,30}}?\ ?(?:->|→|=>)\ ?)?""",
    re.VERBOSE,
)
_FIGURE_AHEAD = re.compile(r"[^\d\n]{0,20}\d")
_COUNT_BEFORE = re.compile(r"(?<![\w.,/-])\d+ $")
_LABEL = re.compile(r"(?:[^\W\d_][\w']*[ _-]){0,4}[^\W\d_]*$")
_TEXT = re.compile(
    r"[^\W_](?:[^\n|\t·•*\[\]()\" ;]| (?! )){0,80}?"
    r"(?=\.?$|\.?[\n|\t·•*\[\]()\";]|  |, |[.!?] | - | \w+=| (?:on|but|instead|not|since|because|now)\b)"
)
_NAME = re.compile(
    r"[^\W\d_a-z][\w'&-]*(?:(?: of| de| van| von| &|(?<=\b[DM]r)\.)? [^\W\d_a-z][\w'&-]*){0,5}"
)
_TOKEN = re.compile(r"[\w#+][\w@./:+%?=&#-]{0,200}(?<![.:?])")
_PHONE = re.compile(r"[+(]?\d[\d ()./-]{5,20}\d")
_ENDS_CELL = re.compile(r"[ \w]{0,20}(?:[|\t]|,\S|$)")
_NEXT_WORD = re.compile(r"[ _][a-z]+")
_RANGE = re.compile(r" ?(?:-|to|or|/) ?\W?\d")


class Lead(NamedTuple):
    """A label, and where its value would start."""

    start: int
    qualifiers: frozenset[tuple[str, ...]]  # Words of the label that the field's name lacks.
    is_spoken: bool = False


def leads(text: Text, appraiser: Appraiser, shape: str) -> Iterator[Lead]:
    layout, folded = appraiser.layout, text.folded
    for cue in cues_in(text, layout, appraiser.role):
        for start, label_end, is_spoken in _value_starts(text, appraiser, shape, cue):
            if start < cue[0]:
                label = text.plain[slice(*cue)]
            else:
                opening = _LABEL.search(folded, max(cue[0] - _LABEL_REACH, 0), cue[0])
                label = text.plain[opening.start() if opening else cue[0] : label_end]
            if (qualifiers := _qualifiers(appraiser, label)) is not None:
                yield Lead(start, qualifiers, is_spoken)


def _value_starts(text: Text, appraiser: Appraiser, shape: str, cue: Span) -> Iterator[tuple[int, int, bool]]:
    folded, layout = text.folded, appraiser.layout
    line = layout.line_around(*cue)
    if _ENDS_CELL.match(folded, cue[1], line[1]) and (
        cells := [cell for cell in cells_below(layout, cue[0], line) if layout.setting(*cell).column.strip()]
    ):
        header = layout.setting(*cells[0]).column
        at = text.plain.find(header, max(line[0], cue[1] - len(header)), line[1])
        if 0 <= at <= cue[0] and not _is_a_plain_pair(layout.text[slice(*line)], shape):
            yield from ((start, at + len(header), False) for start, _ in cells)
            return
    if shape == "number" and (count := _COUNT_BEFORE.search(folded, max(cue[0] - 8, 0), cue[0])):
        if not folded[cue[1] : cue[1] + 2].strip().startswith((":", "=")):
            yield count.start(), cue[1], True
    position = cue[1]
    for _ in range(3):  # The label may go on for two more words.
        joint = _JOINT.match(folded, position)
        if joint and joint["loose"] is None and (not joint["to"] or _is_a_request(folded, cue[0])):
            yield joint.end(), position, not re.search(r"[:=|\t]", joint[0])
            return
        if (
            joint
            and shape in FIGURES
            and _FIGURE_AHEAD.match(folded, joint.end())
            and joint["loose"] is not None
        ):
            yield joint.end(), position, True
        word = _NEXT_WORD.match(folded, position)
        if word is None:
            return
        position = word.end()


def _is_a_plain_pair(line: str, shape: str) -> bool:
    return shape in FIGURES and any(map(str.isdigit, line))


def _is_a_request(folded: str, label: int) -> bool:
    """As in "change the date to 3 May"."""
    return bool(re.search(r"\b(?:chang|updat|mov|correct|set)\w{0,3} ", folded[max(label - 30, 0) : label]))


def _qualifiers(appraiser: Appraiser, label: str) -> frozenset[tuple[str, ...]] | None:
    """None unless the label plainly names the field."""
    opener = phrases("before_a_label", "retractions", "changes", "renewing", "assignments")
    own = appraiser.role.name.split()
    cuts = [each.end() for each in opener.finditer(fold(label)) if each[0] not in own]
    label = label[max((cut for cut in cuts if cut < len(label)), default=0) :]
    terms = terms_of(label)
    sign = appraiser.weigh("key", label, terms)
    if sign.clash or sign.score < _PLAINLY:
        return None
    return frozenset(
        term.words
        for term in terms
        if term not in appraiser.role.vocabulary
        and not (term.is_only("heads") or term.may_be("subjects") or is_unit(term))
        and not set(term.words) <= lexicon.words("disputes", "witnesses")
    )


def value_at(text: Text, lead: Lead, shape: str, hint: Hint) -> Span | None:
    """The value of this shape that starts where a label ends."""
    plain, start = text.plain, lead.start
    if shape in FIGURES:
        line_end = plain.find("\n", start, start + _VALUE_REACH)
        spans = scan(text, start, line_end if line_end >= 0 else start + _VALUE_REACH, shape, hint)
        if not spans or not re.fullmatch(r"\W{0,3}|[a-z]+day,? |the ", text.folded[start : spans[0][0]]):
            return None
        return None if _RANGE.match(text.folded, spans[0][1]) else spans[0]
    if shape == "phone":
        pattern = _PHONE
    elif shape in ("identifier", "email", "url"):
        pattern = _TOKEN
    else:
        pattern = _NAME if lead.is_spoken else _TEXT
    found = pattern.match(plain, start)
    if found is None or not has_shape(found[0], shape) or plain[found.end() : found.end() + 1] == ":":
        return None
    is_blank = placeholder.says_missing(found[0]) or placeholder.says_nothing(found[0])
    return None if is_blank else (start, start + len(found[0].rstrip()))
