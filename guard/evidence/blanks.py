"""Values that claim nothing: a null, a placeholder, or an id that only numbers the answer's own rows."""

import re
from collections import defaultdict
from collections.abc import Sequence

from guard import lexicon
from guard.evidence.model import Blank
from guard.evidence.requested import is_requested_blank
from guard.evidence.source import Source
from guard.fields import Field
from guard.text import fold
from guard.values import identifier, placeholder
from guard.values.words import literal_spans

_NUMBERED = re.compile(r"(\D{0,12})(\d{1,6})")
_COUNTERS = lexicon.words("records", "counters")
_AMBIGUOUS = lexicon.words("statements", "ambiguous_blanks")


def blank_of(source: Source, field: Field) -> Blank | None:
    """Tells which kind of non-value a field holds, or None if it holds a real value."""
    value = field.value
    if value is None or isinstance(value, dict | list):
        return "null" if value is None else "empty"
    if not placeholder.says_missing(value):
        return None
    if is_requested_blank(field, source.instructions):
        return "requested"
    may_be_meant = isinstance(value, str) and (fold(value) in _AMBIGUOUS or value.strip(" -?_."))
    is_a_word = may_be_meant and (fold(value) in _AMBIGUOUS or not any(map(str.isalnum, value)))
    return None if is_a_word and literal_spans(source.text, fold(value)) else "placeholder"


def own_ids(fields: Sequence[Field]) -> set[Field]:
    """The fields that count a list's rows (1, 2, 3 or e1, e2), and those that refer to such an id."""
    columns: defaultdict[object, list[tuple[Field, str, int]]] = defaultdict(list)
    for field in fields:
        row = field.place.parent
        numbered = _NUMBERED.fullmatch(str(field.value)[:20]) if not isinstance(field.value, bool) else None
        if (
            numbered
            and (numbered[1] or _numbers_rows(field))
            and row
            and row.path
            and isinstance(row.path[-1], int)
        ):
            columns[row.parent, field.place.path[-1]].append((field, numbered[1], int(numbered[2])))
    ids = {
        field
        for column in columns.values()
        if len(column) > 1 or (column[0][2] <= 1 and column[0][1])
        if len({(prefix, number - index) for index, (_, prefix, number) in enumerate(column)}) == 1
        for field, _, _ in column
    }
    values = {field.value for field in ids}
    may_refer = (
        field
        for field in fields
        if isinstance(field.value, str)
        or (isinstance(field.value, int) and (_numbers_rows(field) or isinstance(field.place.path[-1], int)))
    )
    return ids | {field for field in may_refer if field.value in values} if ids else ids


def _numbers_rows(field: Field) -> bool:
    return identifier.asks_for_one(field.hint) or not _COUNTERS.isdisjoint(field.hint.words)
