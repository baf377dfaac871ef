"""The places where a field's own label is followed by a value, in a line, a table or a sentence.

Stricter than `candidates`, and far cheaper, since it runs for every field.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from guard import lexicon
from guard.checks.corrections import phrases
from guard.checks.roles.appraisal import Appraiser
from guard.checks.roles.candidates import cells_below, cues_in, has_shape, scan
from guard.checks.roles.casting import FIGURES
from guard.checks.roles.role import fit, names_another_sort
from guard.checks.roles.terms import is_unit, terms_of
from guard.source.layout import Layout
from guard.text import Text, name_words
from guard.values import numeric, placeholder, temporal
from guard.values.match import Hint

Span = tuple[int, int]
Qualifiers = frozenset[str]  # The words of a label that the field's name lacks.
Manner = Literal["key", "verb", "loose"]  # "Total: 40", "the total is 40", "total 40".

_PLAINLY = 0.85
_LABEL_REACH = 50
_VALUE_REACH = 60
_JOINT_REACH = 400
_VERB = (
    r"(?:is|are|was|(?:has|have) been|will be|should (?:be|read|have been)|comes? to|came to|amounts to"
    r"|stands at|reads|ist|betragt|est|es)"
)
_CHANGED = (
    rf"(?:{phrases('changes', 'assignments').pattern}|recorded|reported|listed|given|stated|shown|entered)"
)
_JOINT = re.compile(
    rf"""\.?(?P<aside>\ \([^()\n]{{1,24}}\)|,\ [a-z]+(?=\ *[:|])
      | [ _](?:per|according[ _]to)(?:[ _][a-z]+){{1,3}}?(?=\ *[:=|]))?
    [*"]{{0,2}}
    (?: [\s,]++(?:-\ )?(?:old|from)\w{{0,6}}[:=]\ ?[^\n=]{{1,40}}?\s+(?:new|to)\w{{0,6}}[:=]
      | [\s,]++(?:new_?)?value[:=]
      | \ *+[:=|\t] | [,;](?=[^\s,;]+(?:[,;\n]|$))
      | (?:\ (?:for|of|on)\ (?:the|this|your|my|our)\ [a-z]+)?
        (?: (?:\ {_VERB.replace(" ", "[ ]")})?(?:\ now)?\ {_CHANGED.replace(" ", "[ ]")}
            (?:\ from\ [^\n]{{1,40}}?)?(?:\ (?:to|as|at|for)\b|:)
          | \ {_VERB.replace(" ", "[ ]")}(?:\ (?:now|actually|on|at))?
          | (?:\ from\ [^\n]{{1,40}}?)?\ (?P<to>to)
        )(?=\ )
      | (?P<loose>(?:\ (?:of|on|at|in|by|as|-))?(?=\ ))
    )[ \t*"'`]*+(?:[^\n>→]{{1,30}}?\ ?(?:->|→|=>)\ ?)?""",
    re.VERBOSE,
)
# What follows a value, when the sentence goes on to give another without repeating the label.
_SEQUEL = re.compile(
    rf"[,;]? (?:(?:but|and|which|was|later|since|then|now) ){{0,3}}{phrases('changes').pattern} to "
    r"| (?:in error|by mistake)[,;.] (?:it is|it should be|the correct \w+ is) "
    r"|[,;.] ?(?:while|but|whereas|however,)? (?:[a-z']+ ){1,4}"
    r"(?:gives|says|shows|lists|states|reports|puts it at|has it (?:as|at)) "
)
_PREQUEL = re.compile(rf"[ ,(#]{{1,40}}+{phrases('changes').pattern} from ")
_CHILD = re.compile(r"\n( +(?:- )?)([^\W\d][\w ]{0,30}): *")
_MAX_CHILDREN = 8
_FIGURE_AHEAD = re.compile(r"(?:[a-z]{3,9},? ){0,2}[^\d\s]{0,3} ?\d")
_DIGIT = re.compile(r"[\d²³¹]")
_DIGIT_IN_REACH = re.compile(rf"[^\n0-9]{{0,{_VALUE_REACH}}}+[0-9]")
_COUNT_BEFORE = re.compile(r"(?<![\w.,/:-])\d+ ([a-z]+ )?\Z")
_LABEL = re.compile(r"(?<![^\W_])(?:[^\W\d_][\w']{0,50}+[ -]){0,3}(?:[^\W\d_][\w']{0,50}[ _-])?[^\W\d_]*+\Z")
_TEXT = re.compile(
    r"[^\W_](?:[^\n|\t·•*\[\]()\" ;]| (?! )){0,80}?"
    r"(?=\.?$|\.?[\n|\t·•*\[\]()\";]|  |, |[.!?] | - | \w+=| (?:on|but|instead|not|since|because|now)\b)"
)
_NAME = re.compile(
    r"[^\W\d_a-z][\w'&-]*(?:(?: of| de| van| von| &|(?<=\b[DM]r)\.)? [^\W\d_a-z][\w'&-]*){0,5}"
)
_TOKEN = re.compile(r"[\w#+][\w@./:+%?=&#-]{0,200}(?<![.:?])")
_PHONE = re.compile(r"[+(]?\d[\d ()./-]{5,20}\d")
_ENDS_CELL = re.compile(r"[ \w()]{0,24}(?:[|\t]|,\S|$)")
_NEXT_WORD = re.compile(r"[ _][a-z]+")
_PRICED = re.compile(r"(?: [a-z]+)? (?:at|for|@|a|zu) ")
_RANGE = re.compile(r" ?(?:-|to|or|/) ?\W?\d")


class Lead(NamedTuple):
    """Where a value would start, and the label that introduces it."""

    start: int
    qualifiers: Qualifiers = frozenset()
    manner: Manner = "verb"
    label: str = ""
    is_withdrawn: bool = False


class Opening(NamedTuple):
    start: int
    label_end: int
    manner: Manner
    aside: str = ""  # Words that go with the label: "(net)", "per the seller", a key beneath it.


def openings(text: Text, appraiser: Appraiser, shape: str) -> list[tuple[Span, Opening]]:
    """Where a value would follow a word of the field's label. Far cheaper than reading those labels."""
    return [
        (cue, opening)
        for cue in cues_in(text, appraiser.layout, appraiser.role)
        for opening in _openings(text, appraiser.layout, shape, cue)
    ]


def may_hold(text: Text, opening: Opening, shape: str) -> bool:
    """A quick test that spares most calls of `lead_at`: if it fails, `value_at` finds nothing."""
    if shape in FIGURES:
        return bool(_DIGIT_IN_REACH.match(text.folded, opening.start))
    return bool(_text_at(text, opening.start, opening.manner, shape))


def lead_at(text: Text, appraiser: Appraiser, cue: Span, opening: Opening) -> Lead | None:
    """None unless the label round `cue` plainly names the field."""
    before = _LABEL.search(text.folded, max(cue[0] - _LABEL_REACH, 0), cue[0])
    label = text.plain[before.start() if before else cue[0] : opening.label_end]
    if text.plain.startswith("=", opening.label_end):
        label = label.rpartition(" ")[2]
    lead = _read_label(appraiser, label, opening.aside)
    return lead and lead._replace(start=opening.start, manner=opening.manner)


def sequels(text: Text, lead: Lead, end: int) -> Iterator[Lead]:
    """After the value that ends at `end`: "…, later corrected to 40", "(moved from 3 May)"."""
    for pattern in (_SEQUEL, _PREQUEL):
        if found := pattern.match(text.folded, end):
            yield lead._replace(start=found.end(), is_withdrawn=pattern is _PREQUEL)


def _openings(text: Text, layout: Layout, shape: str, cue: Span) -> Iterator[Opening]:
    folded = text.folded
    if cells := list(_column(text, layout, shape, cue)):
        yield from cells
        return
    count = _COUNT_BEFORE.search(folded, max(cue[0] - 24, 0), cue[0]) if shape == "number" else None
    if count and not folded[cue[1] : cue[1] + 2].strip().startswith((":", "=")):
        yield Opening(count.start(), cue[1], "loose")
        if noun := _NEXT_WORD.match(folded, cue[1]):
            yield Opening(count.start(), noun.end(), "loose")
        if _PRICED.match(folded, cue[1]):
            return  # "3 nights at £120".
    position = cue[1]
    for _ in range(3):  # The label may go on for two more words.
        if joint := _JOINT.match(folded, position, position + _JOINT_REACH):
            aside = joint["aside"] or ""
            if joint[0].endswith(":") and folded.startswith("\n ", joint.end()):
                yield from _children(text, layout, position, joint.end())
                return
            if joint["loose"] is None and (not joint["to"] or _is_a_request(folded, cue[0])):
                yield Opening(
                    joint.end(), position, "key" if re.search(r"[:=|\t]|^[,;]$", joint[0]) else "verb", aside
                )
                return
            if shape in FIGURES and not joint["to"] and _FIGURE_AHEAD.match(folded, joint.end()):
                is_tied = joint["loose"] in (" of", " as")
                yield Opening(joint.end(), position, "verb" if is_tied else "loose", aside)
        word = _NEXT_WORD.match(folded, position)
        if word is None:
            return
        position = word.end()


def _column(text: Text, layout: Layout, shape: str, cue: Span) -> Iterator[Opening]:
    line = layout.line_around(*cue)
    is_plain_pair = shape in FIGURES and _DIGIT.search(text.folded, *line)
    if is_plain_pair or not _ENDS_CELL.match(text.folded, cue[1], line[1]):
        return
    for cell in cells_below(layout, cue[0], line):
        header, _, aside = layout.column_at(cell[0]).partition(" (")
        at = text.plain.find(header, max(line[0], cue[1] - len(header)), line[1])
        if header and 0 <= at <= cue[0]:
            yield Opening(cell[0], at + len(header), "key", aside)


def _children(text: Text, layout: Layout, label_end: int, position: int) -> Iterator[Opening]:
    """The keys nested under a label, as in `weight:` over `shipper: 41` and `carrier: 47`."""
    line = layout.text[slice(*layout.line_around(label_end, label_end))]
    indent = len(line) - len(line.lstrip(" -"))
    for _ in range(_MAX_CHILDREN):
        child = _CHILD.match(text.plain, position)
        if child is None or len(child[1]) <= indent:
            return
        yield Opening(child.end(), label_end, "key", child[2])
        position = layout.line_around(child.end(), child.end())[1]


def _is_a_request(folded: str, label: int) -> bool:
    """As in "change the date to 3 May"."""
    return bool(re.search(r"\b(?:chang|updat|mov|correct|set)\w{0,3} ", folded[max(label - 30, 0) : label]))


def _read_label(appraiser: Appraiser, label: str, aside: str) -> Lead | None:
    role = appraiser.role
    own = role.name.split()
    words = " ".join(name_words(label))
    openers = phrases("before_a_label", "retractions", "changes", "renewing", "assignments", "outdating")
    cuts = [each for each in openers.finditer(words) if each[0] not in own and each.end() < len(words)]
    words = words[cuts[-1].end() :].strip() if cuts else words
    aside = " ".join(name_words(aside))
    asides = terms_of(openers.sub("", aside))
    terms = terms_of(words) + tuple(term for term in asides if term.is_only("heads"))
    if fit(terms, role).score < _PLAINLY or appraiser.weigh("key", words, terms).clash:
        return None
    if names_another_sort(terms, role):
        return None
    if cuts and cuts[-1][0] in ("updated", "modified") and words in ("date", "time"):
        return None  # When the record changed, not what it changed to.
    # An aside that names a party, or nothing that guard knows, says whose word the value is.
    known = [term for term in asides if is_unit(term) or (term.concepts and "party" not in term.families)]
    qualifiers = {
        " ".join(term.words)
        for term in (*terms, *known)
        if term not in role.vocabulary
        and not (term.is_only("heads") or term.may_be("subjects") or (is_unit(term) and "per" not in aside))
    }
    qualifiers |= set(phrases("variants").findall(f"{words} {aside}"))
    marks = {*(each[0] for each in cuts[-1:]), *aside.split()} - set(own)
    is_withdrawn = not marks.isdisjoint(lexicon.words("disputes", "outdating"))
    is_withdrawn = is_withdrawn or bool(_PREQUEL.search(f" {aside} "))  # The key `rescheduledFrom`.
    return Lead(0, frozenset(qualifiers - lexicon.words("disputes", "witnesses")), "key", words, is_withdrawn)


def value_at(text: Text, lead: Lead, shape: str, hint: Hint) -> Span | None:
    """The value of this shape that starts where a label ends."""
    plain, start = text.plain, lead.start
    if shape in FIGURES:
        line_end = plain.find("\n", start, start + _VALUE_REACH)
        spans = scan(text, start, line_end if line_end >= 0 else start + _VALUE_REACH, shape, hint, 1)
        if not spans or not re.fullmatch(r"\W{0,3}|[a-z]+day,? |the ", text.folded[start : spans[0][0]]):
            return None
        return None if _RANGE.match(text.folded, spans[0][1]) else spans[0]
    span = _text_at(text, start, lead.manner, shape)
    return None if span and shape == "identifier" and _is_a_piece(text, span) else span


def _is_a_piece(text: Text, span: Span) -> bool:
    """Whether a token only opens a date or a quantity, as in "3 March" and "30 days"."""
    start, end = span
    if not text.folded[start].isdigit():
        return False
    reach = end + _VALUE_REACH
    wholes = [moment[:2] for moment in temporal.scan(text, start, reach)]
    wholes += [amount[:2] for amount in numeric.scan(text, start, reach)]
    return any(left <= start and end < right for left, right in wholes)


def _text_at(text: Text, start: int, manner: Manner, shape: str) -> Span | None:
    plain = text.plain
    if shape == "phone":
        pattern = _PHONE
    elif shape in ("identifier", "email", "url"):
        pattern = _TOKEN
    else:
        pattern = _TEXT if manner == "key" else _NAME
    found = pattern.match(plain, start)
    if found is None or not has_shape(found[0], shape) or plain[found.end() : found.end() + 1] == ":":
        return None
    is_blank = placeholder.says_missing(found[0]) or placeholder.says_nothing(found[0])
    return None if is_blank else (start, start + len(found[0].rstrip()))
