"""Finds sentences that only give a field a value, such as "Correction: the total is 40"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from guard import lexicon
from guard.evidence.corrections import REACH, SENTENCE_END, has_correction, sentence_start
from guard.evidence.labels.labelled import scan
from guard.text import Span, Text, stem, stems
from guard.values.match import Hint

_MAX_MENTIONS = 12
_BREAK = re.compile(r"(?:[.!;]\s|\n)\W*")
_TOKEN = re.compile(r"[\s,:*|()]*([^\s,:*|()]+)[\s,:*|()]*")
_AFTER_THE_VALUE = re.compile(r"(?: instead|, not .{0,40})?[\s*|]{0,8}$")
_NAME_OR_CODE = re.compile(r"\S*[\d@]\S*|[A-Z]\S*(?: [A-Z]\S*){0,3}")


class Restatement(NamedTuple):
    start: int
    value: Span
    opening: str  # The folded words before the value.
    names_the_field: bool


def mentions(text: Text, hint: Hint) -> list[Span]:
    """The spans of the rarest word of a field's name."""
    by_stem = text.index(stems)
    places = [by_stem.get(stem(word), []) for word in hint.words] or [[]]
    rarest = min(places, key=len)
    return sorted(rarest)


def has_cue(text: Text, start: int = 0, end: int | None = None) -> bool:
    """Whether a stretch has a word that restates a value: a correction, a revision or an "is"."""
    cues = lexicon.pattern("disputes", "corrections", "revisions", "copulas")
    return bool(cues.search(text.folded, start, len(text.folded) if end is None else end))


def find(text: Text, hint: Hint, shape: str, own_end: int, *, needs_cue: bool) -> Iterator[Restatement]:
    """Yields the field's restatements. One that names no field must directly follow `own_end`."""
    starts = {sentence_start(text, start) for start, _ in mentions(text, hint)[-_MAX_MENTIONS:]}
    stop = _BREAK.match(text.folded, own_end)
    following = stop.end() if stop else None
    for start in sorted(starts if following is None else starts | {following}):
        found = _read(text, start, hint, shape, needs_cue)
        if found and (found.names_the_field or (start == following and has_correction(found.opening))):
            yield found


def _read(text: Text, start: int, hint: Hint, shape: str, needs_cue: bool) -> Restatement | None:
    stop = SENTENCE_END.search(text.folded, start, start + 2 * REACH)
    end = stop.start() if stop else min(len(text.folded), start + 2 * REACH)
    if (stop and "?" in stop[0]) or (needs_cue and not has_cue(text, start, end)):
        return None
    known = lexicon.pattern("disputes", "corrections", "revisions", "links")
    sentence = known.sub(lambda each: " " * len(each[0]), text.folded[start:end])
    name, said, position = set(map(stem, hint.words)), set(), 0
    while (token := _TOKEN.match(sentence, position)) and stem(token[1]) in name:
        said.add(stem(token[1]))
        position = token.end()
    if token is None or (said and said != name):
        return None
    first = start + token.start(1)
    tail = _AFTER_THE_VALUE.search(text.folded, first, end)
    last = tail.start() if tail else end
    if shape in ("number", "date", "time"):
        spans = scan(text, first, last, shape, hint, 1)
        is_a_value = bool(spans) and spans[0][0] <= first + 1 and spans[0][1] >= last - 1
    else:
        is_a_value = bool(_NAME_OR_CODE.fullmatch(text.plain, first, last))
    return Restatement(start, (first, last), text.folded[start:first], bool(said)) if is_a_value else None
