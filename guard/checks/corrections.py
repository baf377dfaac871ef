"""Whether a place in the text takes back what came before it."""

import re
from functools import cache

from guard import lexicon
from guard.source.layout import Layout, word_count
from guard.text import Text, fold

Span = tuple[int, int]

_REACH = 200
_NEAR = 90
_SHORT_SENTENCE = 8
# It opens with a class, as that lets the engine skip ahead.
_SENTENCE_END = re.compile(r"[.!?\n\x1e](?:(?<=[\n\x1e])|(?<!\bno.)(?<!\b[dm]r.)(?=\s))")
_STAMP = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::\d\d)?")
_OPENING_STAMP = re.compile(r"[\W_]{0,4}(\d{4}-\d\d-\d\d(?:[t ]\d\d:\d\d(?::\d\d)?)?|\d\d:\d\d(?::\d\d)?)")
# "Last updated: 3 May" dates a page, and "subject to change" changes nothing.
_NO_CHANGE = re.compile(
    r"\b(?:last|not|never|no|be|may|might|could|if|unless|subject to|without)(?: been| be)? [a-z]+"
    r"|n't(?: been)? [a-z]+|[a-z]{1,20}ed[ _](?:at|on|by)\b"
    r"|\b(?:updated|revised|modified|change)\W{1,4}(?=\d)"
)
_ONWARD = re.compile(r"(?<![a-z])[a-z]++ to\b|[,;]|\bin error")
_REPLACING = re.compile(r"correct|updated|revised|amended|instead|[a-z]ed from")
_OPENING = re.compile(r"\W*\w+(?: \w+)?[:,]")
_CONJUNCTION = re.compile(r" (?:and|but|while|because) ")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_EVENT_KIND = re.compile(r"(?:event|type|action|op|kind|note|status|reason|message): (.*)|(correction): true")
_OLD_VALUE = re.compile(r"(?:\bnot|instead of|rather than|\bfrom|\bstatt|\breplaces?|\(was) \W?$")


@cache
def phrases(*keys: str) -> re.Pattern[str]:
    listed = sorted((entry for key in keys for entry in lexicon.words("disputes", key)), key=len)
    return re.compile(rf"(?<![a-z])(?:{'|'.join(reversed(listed))})(?![a-z])")


def sentence_around(text: Text, start: int, end: int) -> Span:
    floor = max(start - _REACH, 0)
    opening = max((each.end() for each in _SENTENCE_END.finditer(text.folded, floor, start)), default=floor)
    closing = _SENTENCE_END.search(text.folded, end, end + _REACH)
    return opening, closing.start() if closing else min(end + _REACH, len(text.folded))


def is_taken_back(text: Text, start: int) -> bool:
    """Whether the value here is named only as the one to drop: "not 40", "instead of 40"."""
    return bool(_OLD_VALUE.search(text.folded, max(start - 14, 0), start))


def is_supposed(text: Text, span: Span) -> bool:
    """Whether its sentence only asks about the value, or makes it depend on something."""
    start, end = sentence_around(text, *span)
    folded = text.folded
    is_question = folded.startswith("?", end) and not re.match(
        r"\W*(?:can|could|would|will) you", folded[start:end]
    )
    return bool(
        is_question
        or phrases("suppositions").search(folded, start, span[0])
        or phrases("refusals").search(folded, span[1], end)
        or re.search(r"\b(?:if|unless)\b", folded[span[1] : end])
    )


def stamp(text: Text, record: Span) -> str:
    """The time of a log's entry, in a form that sorts."""
    if opening := _OPENING_STAMP.match(text.folded, *record):
        return opening[1].replace("t", " ")
    within = _STAMP.search(text.folded, *record)
    return within[0].replace("t", " ") if within else ""


def corrects(text: Text, layout: Layout, span: Span, record: Span) -> bool:
    """Whether the words round a labelled value say that it replaces an earlier one."""
    folded = text.folded
    start, end = sentence_around(text, *span)
    is_item = "\n" in folded[slice(*record)]
    setting = layout.setting(*span)
    # A change that the sentence goes on to report is of this value, not to it.
    tail = _ONWARD.split(folded[span[1] : end], maxsplit=1)[0]
    tail = tail if _REPLACING.search(tail) else ""  # A price that is "(reduced)" replaces none in the text.
    before = text.plain[start : span[0]]
    # What another clause changes is something else, but an opening "Correction:" holds for them all.
    opening = _OPENING.match(before)
    before = f"{opening[0] if opening else ''} {_CONJUNCTION.split(before)[-1][-_NEAR:]}"
    own = fold(_CAMEL_HUMP.sub(" ", before)) + folded[slice(*span)] + tail
    around = [own, *map("".join, _EVENT_KIND.findall(folded, *record) if is_item else ())]
    around += [fold(title) for title in (*setting.parents[:1], *setting.headings[:1])]
    earlier = folded[max(start - _REACH, 0) : start].rstrip(".!? \n")
    previous = _SENTENCE_END.split(earlier)[-1]
    if word_count(previous) <= _SHORT_SENTENCE and not re.search(r"\d|: *\S", previous):
        around.append(previous)  # "Sorry, my mistake. The total is 40."
    words = _NO_CHANGE.sub(
        "", " ; ".join(around).replace("should be", "is now").replace("no actually", "actually")
    )
    keys = ("retractions", "changes", *(("assignments",) if stamp(text, record) else ()))
    lead = folded[start : span[0]]
    return bool(
        phrases(*keys).search(words)
        or re.search(rf"(?:^\W*|[|\t] ?|\b(?:the|my|our|your) ){phrases('renewing').pattern}", lead)
        or re.search(r"(?:->|→|=>|\bnew(?:_value)?[:=]|in error\W{1,8}[a-z ]{1,200}+) *$", lead)
    )
