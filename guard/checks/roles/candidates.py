"""The values that the source gives under a field's own label."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from guard import lexicon
from guard.checks.roles.appraisal import Appraiser, naming_score
from guard.checks.roles.elsewhere import foreign_heading
from guard.checks.roles.role import Role
from guard.checks.roles.terms import spellings_of
from guard.source.layout import Layout, Setting, word_count
from guard.text import Text
from guard.values import numeric, placeholder, temporal
from guard.values.match import Hint
from guard.values.words import Lookup, split_words

_MAX_LINES = 24
_MAX_TABLE_ROWS = 3
_MAX_DATELINES = 6
_SHORT_LINE_WITH_YEAR = re.compile(
    r"^(?=[^\n]{6,100}$)[^\n]*?(?:20\d\d|\d[./]\d\d?[./]\d\d)[^\n]*", re.MULTILINE
)
_REACH = 120
_LONGEST_LABEL_LINE = 200
_TEXT_AFTER_LABEL = re.compile(r"[^\n:：|\t]{0,30}?[:：|\t][\s*\[:]*|[ *\[]+|[*]*\n[\s*\[:#]*")
_TEXT = re.compile(r"[^\W_](?:[^\n|\t·•*\[\](): ]| (?! )){0,80}?(?=$|[\n|\t·•*\[\]()]|  |, |\. | on | - )")
_DIGIT = re.compile(r"[0-9]")
_WORDED = re.compile(r".*[^\W\d]")
_SHAPES = {
    "identifier": re.compile(r"\S*\d"),
    "phone": re.compile(r"[+(]?\d[\d ()./-]{5}"),
    "email": re.compile(r"\S+@"),
    "url": re.compile(r"\S+\.\w{2}"),
    "name": re.compile(r"[^\W\da-z]"),
}


class Candidate(NamedTuple):
    start: int
    end: int
    score: float
    label: str
    is_labelled: bool = False  # By a label proper, not by the words of a sentence.
    is_disputed: bool = False  # Other words there may give it another role.


@lru_cache(maxsize=4096)
def _cues(role: Role) -> frozenset[str]:
    """The words of which any label for this role has one."""
    named = role.core or role.subjects or tuple(term for term in role.said if term.concepts)
    spellings = [word for term in named for word in term.words]
    spellings += [entry for term in named for concept in term.concepts for entry in spellings_of(concept)]
    fillers = lexicon.words("roles", "fillers")
    cues = {next((w for w in reversed(split_words(entry)) if w not in fillers), entry) for entry in spellings}
    words = role.name.split()
    camel_case = ("".join(words), "".join(reversed(words)))
    return frozenset({*camel_case, *cues, *(cue + "s" for cue in cues)})


def cues_in(text: Text, layout: Layout, role: Role) -> list[tuple[int, int]]:
    """Where the words stand that may belong to a label for this role, the likeliest first."""

    def is_in_prose(cue: tuple[int, int]) -> bool:
        line_start, line_end = layout.line_around(*cue)
        return line_end - line_start >= 60 and ":" not in text.plain[cue[1] : cue[1] + 12]

    found, words = text.index(_cues_found), _cues(role)
    if words not in found:
        spans = sorted(
            span for span in text.index(Lookup).spans(words, _MAX_LINES) if layout.is_data(span[0])
        )
        found[words] = sorted(spans, key=is_in_prose)[:_MAX_LINES]
    return found[words]


def _cues_found(_: Text) -> dict[frozenset[str], list[tuple[int, int]]]:
    return {}


def candidates(text: Text, appraiser: Appraiser, shape: str, hint: Hint) -> list[Candidate]:
    """The values of this shape whose place names the field, best first."""
    layout = appraiser.layout
    spans = {
        span
        for cue in cues_in(text, layout, appraiser.role)
        for span in spans_near(text, layout, shape, hint, cue)
    }
    found = (
        appraise(appraiser, *span)
        for span in sorted(spans)
        if not placeholder.says_missing(text.plain[slice(*span)])
    )
    return sorted((each for each in found if each.score >= 0.5), key=lambda each: -each.score)


def appraise(appraiser: Appraiser, start: int, end: int) -> Candidate:
    setting = appraiser.layout.setting(start, end)
    if appraiser.is_text and not _has_label(setting):
        return Candidate(start, end, 0, "")
    signs = appraiser.signs(setting)
    if appraiser.is_text:  # Any words may follow a cue in a sentence, so only a label makes them a value.
        signs = [sign for sign in signs if sign.how in ("key", "inline", "above", "mark", "part")]
    if not signs or foreign_heading(appraiser.layout, setting, appraiser.role):
        return Candidate(start, end, 0, "")
    best = max(signs, key=lambda sign: naming_score([sign]))
    is_labelled = best.how in ("key", "inline", "above", "mark")
    is_disputed = any(
        sign.clash in ("sibling", "opposed", "other_role", "displaced", "qualified") for sign in signs
    )
    return Candidate(start, end, naming_score(signs), best.words, is_labelled, is_disputed)


def _has_label(setting: Setting) -> bool:
    return bool(setting.label or setting.column or setting.row_head or setting.below or setting.marks)


def has_cue(layout: Layout, role: Role) -> bool:
    return bool(cues_in(layout.source, layout, role))


def dateline(text: Text, layout: Layout, hint: Hint) -> tuple[int, int] | None:
    """The first date that stands by itself under the title, as a document's own date does."""
    start = layout.outline.title_at or 0
    for line in islice(_SHORT_LINE_WITH_YEAR.finditer(text.folded, start), _MAX_DATELINES):
        if dates := scan(text, *line.span(), "date", hint):
            return dates[0]
    return None


def spans_near(
    text: Text, layout: Layout, shape: str, hint: Hint, cue: tuple[int, int]
) -> Iterator[tuple[int, int]]:
    """The values of this shape that a label at `cue` might introduce."""
    line = layout.line_around(*cue)
    cells = list(cells_below(layout, cue[0], line))
    if shape not in ("number", "date", "time"):
        after = _TEXT_AFTER_LABEL.match(text.plain, cue[1])
        for start in [*([after.end()] if after else []), *(start for start, _ in cells)]:
            value = _TEXT.match(text.plain, start)
            if value and has_shape(value[0], shape):
                yield start, start + len(value[0].rstrip())
        return
    stretches = [(max(line[0], cue[0] - 24), min(line[1], cue[1] + _REACH)), *cells]
    if line[1] - line[0] < _LONGEST_LABEL_LINE and word_count(text.plain[line[0] : line[1]]) <= 6:
        stretches += [
            (start, start + min(len(below), _REACH)) for start, below in layout.lines_below(line[1], 1)
        ]
    for start, end in stretches:
        yield from scan(text, start, end, shape, hint, 3)


def has_shape(written: str, shape: str) -> bool:
    return bool(_SHAPES.get(shape, _WORDED).match(written))


def scan(
    text: Text, start: int, end: int, shape: str, hint: Hint, limit: int | None = None
) -> list[tuple[int, int]]:
    """The first numbers, dates or times in a stretch that this field could hold."""
    if not _DIGIT.search(text.folded, start, end):
        return []
    if shape != "number":
        return [
            (each.start, each.end)
            for each in temporal.scan(text, start, end)
            if each.kind == shape and len(each.iso) != len("2026-03")
        ][:limit]
    wanted = numeric.expected(hint)[0]
    spans = (
        (amount.start, amount.end)
        for amount in numeric.amounts_in(text, start, end)
        if amount.dimension in (wanted, "") or (not wanted and amount.dimension != "percent")
    )
    return list(islice(spans, limit))


def cells_below(layout: Layout, position: int, line: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """The first cells of the column that a header cell names."""
    header = layout.tables.row(line[0], layout.text[line[0] : line[1]])
    if header is None:
        return
    index = header.index_at(position - line[0])
    for start, below in layout.lines_below(line[1], _MAX_TABLE_ROWS):
        row = layout.tables.row(start, below)
        if row and len(row.cells) == len(header.cells) and row.cell(index):
            cell = start + below.find(row.cell(index), row.cells[index][0])
            yield cell, cell + len(row.cell(index))
