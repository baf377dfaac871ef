"""Whether two values under one label belong to two things, and so do not disagree."""

import re

from guard import lexicon
from guard.checks import corrections
from guard.checks.roles.appraisal import Appraiser
from guard.checks.roles.casting import FIGURES
from guard.checks.roles.mentions import Span
from guard.checks.roles.terms import Term, terms_of
from guard.checks.roles.together import record_of
from guard.source.document import Document
from guard.text import name_words
from guard.values import numeric
from guard.values.match import Hint, Match

_BILL_REACH = 200
_BLOCK_REACH = 300
_KEYED = re.compile(r"^[ -]*([^\n:]{1,40}): (.*)", re.MULTILINE)
_ASSIGNED = re.compile(r"(\w{1,40})=(\S+)")


class Records:
    def __init__(self, document: Document, appraiser: Appraiser, hint: Hint, shape: str) -> None:
        self._document = document
        self._appraiser = appraiser
        self._layout = appraiser.layout
        self._hint = hint
        self._shape = shape

    def are_apart(self, anchor: Span, span: Span) -> bool:
        """Whether two places belong to two things, such as two rows of a list."""
        cells, other_cells = self._cells(anchor), self._cells(span)
        own = set(self._hint.words)
        keys = [key for key in cells.keys() & other_cells.keys() if key and not set(key) <= own]
        identities, witnesses = (lexicon.words("disputes", key) for key in ("identities", "witnesses"))
        # In a table of labels and values, a cell that holds the label names no other thing.
        differing = [
            key for key in keys if cells[key] != other_cells[key] and not own <= set(name_words(cells[key]))
        ]
        if any(key[-1] in identities and key[0] not in witnesses for key in differing):
            return True
        one, other = self._layout.setting(*anchor), self._layout.setting(*span)
        if self._document.passage_at(anchor[0]) is not self._document.passage_at(span[0]):
            return False
        if one.column and other.column and one.column == other.column and own & set(name_words(one.column)):
            is_about_one = any(key[-1] in identities for key in keys)
            return not is_about_one and not any(witnesses.intersection(key) for key in keys)
        titles = [(*each.parents[:1], *each.headings[:1]) for each in (one, other)]
        later = max(anchor, span)
        record = record_of(self._layout, Match(*later))
        if titles[0] == titles[1] or corrections.corrects(self._document.text, self._layout, later, record):
            return False
        words = " ".join((*titles[0], *titles[1]))
        if witnesses.intersection(name_words(words)):
            return False
        return any(self._names_a_thing(terms_of(title)) for title in (*titles[0], *titles[1]))

    def _names_a_thing(self, terms: tuple[Term, ...]) -> bool:
        """Two parties may each give their figure, but each has a name and an address of its own."""
        if self._shape in FIGURES and any("party" in term.families or not term.concepts for term in terms):
            return False
        return any(term.is_only("roles") or term.is_only("displacers") for term in terms)

    def _cells(self, span: Span) -> dict[tuple[str, ...], str]:
        """The keys and values of the record that holds a place."""
        layout = self._layout
        start, end = record_of(layout, Match(*span))
        record = layout.text[start:end]
        if "\n" in record:
            pairs = _KEYED.findall(record)
        elif row := layout.tables.row(start, record):
            pairs = [(layout.tables.header(row, at), row.cell(at)) for at in range(len(row.cells))]
        elif "=" not in record:
            above = layout.text[max(start - _BLOCK_REACH, 0) : start].rpartition("\n\n")[2]
            pairs = _KEYED.findall(above + layout.text[start : end + _BLOCK_REACH].partition("\n\n")[0])
        else:
            pairs = []
        return {name_words(key): value for key, value in pairs or _ASSIGNED.findall(record)}

    def is_a_running_total(self, first: Span, second: Span) -> bool:
        """Whether a bill gives its total again with tax, a discount or rounding that it states."""
        text = self._document.text
        if self._shape != "number" or not any("total" in term.concepts for term in self._appraiser.role.core):
            return False
        totals = [amount.value for span in (first, second) for amount in numeric.scan(text, *span)[:1]]
        around = numeric.scan(
            text, max(first[0] - _BILL_REACH, 0), min(second[1], first[1] + _BILL_REACH) + _BILL_REACH
        )
        return len(totals) == 2 and any(
            abs(amount.value) == abs(totals[0] - totals[1])
            and amount.value.as_tuple().exponent == -2
            and amount.start not in (first[0], second[0])
            for amount in around
        )
