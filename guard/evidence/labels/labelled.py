"""Finds the values that the source gives under a field's own label."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from guard import lexicon
from guard.evidence.labels.context import LABELS, LabelReader
from guard.evidence.labels.pages import other_section
from guard.evidence.labels.role import Role, names_another_sort
from guard.evidence.labels.terms import spellings_of, terms_of
from guard.source.document import Document
from guard.source.layout import Layout, may_label_next_line
from guard.text import Span, Text
from guard.values import numeric, placeholder, temporal
from guard.values.match import Hint
from guard.values.words import Lookup, split_words

_SURE_MATCH = 0.85
_MAX_CUES = 24
_MAX_TABLE_ROWS = 3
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


class LabelledValue(NamedTuple):
    span: Span
    label: str
    is_keyed: bool  # By a colon, a key or a cell.


def labelled_values(reader: LabelReader) -> list[LabelledValue]:
    """The values under the field's label, in the order of the text. They are read once for each reader."""
    source = reader.source
    read = source.document.index(_read_by_reader)
    if reader not in read:
        cues = cues_in(source.text, reader.role)
        spans = {span for cue in cues for span in spans_near(source.layout, reader.shape, reader.hint, cue)}
        read[reader] = [found for span in sorted(spans) if (found := _labelled(reader, span))]
    return read[reader]


def _read_by_reader(_: Document) -> dict[LabelReader, list[LabelledValue]]:
    return {}


def _labelled(reader: LabelReader, span: Span) -> LabelledValue | None:
    written = reader.source.text.plain[slice(*span)]
    if placeholder.says_missing(written) or placeholder.says_nothing(written):
        return None
    setting = reader.source.layout.setting(*span)
    labels = reader.labels(setting)
    if setting.is_struck or any(each.clash in ("sibling", "opposed", "not_actual") for each in labels):
        return None
    for label in labels:
        terms = terms_of(label.words)
        if (
            label.position in LABELS
            and label.label_match >= _SURE_MATCH
            and not label.clash
            and not all(term.is_weak for term in terms if term.words != ("by",))
            and not names_another_sort(terms, reader.role)
            and not other_section(setting, reader.role)
        ):
            return LabelledValue(span, label.words, label.position == "key")
    return None


@lru_cache(maxsize=4096)
def _cues(role: Role) -> frozenset[str]:
    """The words to search for. Every label for this role has one of them."""
    named = role.core or role.subjects or tuple(term for term in role.said if term.concepts)
    spellings = [word for term in named for word in term.words]
    spellings += [entry for term in named for concept in term.concepts for entry in spellings_of(concept)]
    fillers = lexicon.words("roles", "fillers")
    cues = {next((w for w in reversed(split_words(entry)) if w not in fillers), entry) for entry in spellings}
    words = role.name.split()
    camel_case = ("".join(words), "".join(reversed(words)))
    return frozenset({*camel_case, *cues, *(cue + "s" for cue in cues)})


def cues_in(text: Text, role: Role) -> list[Span]:
    """The spans of the words that may belong to a label for this role, those before a colon first."""
    spans = sorted(text.index(Lookup).spans(_cues(role), _MAX_CUES))
    return sorted(spans, key=lambda cue: ":" not in text.plain[cue[1] : cue[1] + 12])[:_MAX_CUES]


def spans_near(layout: Layout, shape: str, hint: Hint, cue: Span) -> Iterator[Span]:
    """The values of this shape that a label at `cue` might introduce."""
    text, line = layout.source, layout.line_around(*cue)
    cells = list(_cells_below(layout, cue[0], line))
    if shape not in ("number", "date", "time"):
        after = _TEXT_AFTER_LABEL.match(text.plain, cue[1])
        for start in [*([after.end()] if after else []), *(start for start, _ in cells)]:
            value = _TEXT.match(text.plain, start)
            if value and _has_shape(value[0], shape, hint):
                yield start, start + len(value[0].rstrip())
        return
    stretches = [(max(line[0], cue[0] - 24), min(line[1], cue[1] + _REACH)), *cells]
    if line[1] - line[0] < _LONGEST_LABEL_LINE and may_label_next_line(text.plain[line[0] : line[1]]):
        stretches += [
            (start, start + min(len(below), _REACH)) for start, below in layout.lines_below(line[1], 1)
        ]
    for start, end in stretches:
        yield from scan(text, start, end, shape, hint, 3)


def _has_shape(written: str, shape: str, hint: Hint) -> bool:
    if (
        shape == "identifier"
        and " " in written.strip()
        and scan(Text(written), 0, len(written), "date", hint)
    ):
        return False
    return bool(_SHAPES.get(shape, _WORDED).match(written))


def scan(text: Text, start: int, end: int, shape: str, hint: Hint, limit: int | None = None) -> list[Span]:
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


def _cells_below(layout: Layout, position: int, line: Span) -> Iterator[Span]:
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
