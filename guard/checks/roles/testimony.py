"""All the values that the source gives for one field, as opposed to those of a list's other rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from guard import lexicon
from guard.checks import authority, corrections
from guard.checks.conflicts import Testimony
from guard.checks.field import Field
from guard.checks.roles import mentions
from guard.checks.roles.appraisal import Appraiser, naming_score
from guard.checks.roles.candidates import scan
from guard.checks.roles.casting import FIGURES, appraiser_for
from guard.checks.roles.elsewhere import foreign_heading
from guard.checks.roles.mentions import Lead, Span
from guard.checks.roles.terms import terms_of
from guard.checks.roles.together import record_of
from guard.source.document import Document
from guard.source.layout import Layout
from guard.text import Text, fold, name_words
from guard.values import kinds, numeric
from guard.values.match import Hint, Match
from guard.values.words import Lookup

_MAX_RETRACTIONS = 12
_MAX_OWN = 12
_NAMED = 0.65
_RETRACTION_REACH = 600
_KEYED = re.compile(r"^[ -]*([^\n:]{1,40}): (.*)", re.MULTILINE)
_ASSIGNED = re.compile(r"(\w{1,40})=(\S+)")
_WORD_START = re.compile(r"(?<![\w@.+/'-])[\w+]")
_SEVERAL = corrections.phrases("several")
_RETRACTING_WORDS = frozenset(
    max(entry.split(), key=len) for entry in lexicon.words("disputes", "retractions")
)


class Inquest:
    """`matches` are the places of the model's value."""

    def __init__(
        self, document: Document, layout: Layout, field: Field, shape: str, matches: Sequence[Match]
    ) -> None:
        self._document = document
        self._text = document.text
        self._layout = layout
        self._field = field
        self._shape = shape
        self._matches = matches
        self._appraiser: Appraiser = appraiser_for(layout, field, shape)

    def testimony(self, ranking: Sequence[str], *, is_supported: bool) -> list[Testimony]:
        """`is_supported` says that the role check has nothing against the model's value."""
        field = self._field
        if any(isinstance(step, int) for step in field.place.path) or _SEVERAL.search(field.hint.description):
            return []
        labelled = self._labelled()
        own = [span for span in labelled if self._own(span)]
        loose = []
        if not own and is_supported and (labelled or self._text.index(_retractions)):
            loose = self._loosely_named(list(labelled), ranking)
        if field.value is not None and not own and not loose and not labelled:
            return []
        anchor = next(iter(own or loose or labelled), None)
        if anchor is None:
            return []
        qualifiers = labelled.get(anchor, frozenset())
        spans = [
            span
            for span, words in labelled.items()
            if span in own or (words == qualifiers and not self._is_of_another(anchor, span))
        ]
        spans += loose
        retracting = list(self._retracting(spans))
        spans = sorted({*spans, *retracting})
        if len(spans) < 2 or all(map(self._own, spans)):
            return []
        said = self._read(spans, retracting)
        if field.value is not None and not any(each.value == field.value for each in said):
            return []
        return [] if self._is_a_list(said) else said

    def _own(self, span: Span) -> Match | None:
        return next((each for each in self._matches if each.start < span[1] and span[0] < each.end), None)

    def _labelled(self) -> dict[Span, frozenset[tuple[str, ...]]]:
        found = {}
        leads = list(mentions.leads(self._text, self._appraiser, self._shape))
        if all(self._own((lead.start, lead.start + 2)) for lead in leads) and not self._text.index(
            _retractions
        ):
            return {}
        for lead in leads:
            own = self._own((lead.start, lead.start + 2))
            span = (own.start, own.end) if own else self._value_at(lead)
            if span and self._counts(span):
                found[span] = lead.qualifiers
        return dict(sorted(found.items()))

    def _value_at(self, lead: Lead) -> Span | None:
        return mentions.value_at(self._text, lead, self._shape, self._field.hint)

    def _counts(self, span: Span) -> bool:
        if self._document.passage_at(span[0]).standing != "evidence":
            return False
        setting, rules = self._layout.setting(*span), self._field.rules
        if setting.is_struck or setting.is_in_link or foreign_heading(setting, self._appraiser.role):
            return False
        if any(fold(label) in fold(f"{setting.label} {setting.lead}") for label in rules.not_labels):
            return False
        signs = self._appraiser.signs(setting)
        return not any(sign.clash == "displaced" for sign in signs) or self._corrects(span)

    def _loosely_named(self, rivals: list[Span], ranking: Sequence[str]) -> list[Span]:
        """The places of a value without a label, where another origin or a correction may dispute it."""
        passage_at = self._document.passage_at
        found = []
        for match in self._matches[:_MAX_OWN]:
            span, passage = (match.start, match.end), passage_at(match.start)
            if not match.sure or passage.standing != "evidence":
                continue
            is_ranked = any(
                authority.rank(passage_at(start), ranking) != authority.rank(passage, ranking)
                for start, _ in rivals
            )
            is_apart = all(passage_at(start) is not passage for start, _ in rivals)
            if is_ranked or (
                (is_apart or any(map(self._corrects, rivals)))
                and naming_score(self._appraiser.signs(self._layout.setting(*span))) >= _NAMED
            ):
                found.append(span)
        return found

    def _corrects(self, span: Span) -> bool:
        return corrections.corrects(self._text, self._layout, span, record_of(self._layout, Match(*span)))

    def _retracting(self, spans: list[Span]) -> Iterator[Span]:
        """The values in sentences such as "Actually, use 40 instead", right after one of this field's."""
        text = self._text
        for start, end in text.index(_retractions) if spans else ():
            earlier = [span for span in spans if 0 <= start - span[1] < _RETRACTION_REACH]
            if not earlier or self._document.passage_at(start).standing != "evidence":
                continue
            values = self._values_in(start, end)
            new = [span for span in values if not corrections.is_taken_back(text, span[0])]
            if len(new) != 1 or any(new[0][0] < span[1] and span[0] < new[0][1] for span in spans):
                continue
            last = max(earlier)
            old = [span for span in values if span not in new]
            if old:
                is_this_fields = self._agree(old[0], last)
            else:
                # With another such value in the sentence before, or since, it may be that one's correction.
                since = self._values_in(corrections.sentence_around(text, *last)[0], start)
                is_this_fields = all(self._agree(span, last) for span in since)
            if is_this_fields and self._says_no_more(start, end, values):
                yield new[0]

    def _values_in(self, start: int, end: int) -> list[Span]:
        text = self._text
        if self._shape in FIGURES:
            spans = scan(text, start, end, self._shape, self._field.hint)
            others = [
                span
                for shape in (("date", "time") if self._shape == "number" else ())
                for span in scan(text, start, end, shape, self._field.hint)
            ]
            return [
                span
                for span in spans
                if not any(left < span[1] and span[0] < right for left, right in others)
                and not re.search(r"#$|\w-$", text.plain[max(span[0] - 2, 0) : span[0]])
            ]
        found: list[Span] = []
        for word in _WORD_START.finditer(text.plain, start, end):
            if found and word.start() < found[-1][1]:
                continue
            span = self._value_at(Lead(word.start(), frozenset(), is_spoken=True))
            opens = not text.plain[corrections.sentence_around(text, *word.span())[0] : word.start()].strip()
            is_word = self._shape not in ("identifier", "email", "url", "phone")
            if span and not (is_word and (opens or not self._rest(text.folded[slice(*span)]))):
                found.append(span)
        return found

    def _rest(self, folded: str) -> set[str]:
        words = set(name_words.__wrapped__(corrections.phrases("retractions").sub(" ", folded)))
        return words - lexicon.words("disputes", "small_talk") - set(self._field.hint.words)

    def _says_no_more(self, start: int, end: int, values: list[Span]) -> bool:
        folded = self._text.folded
        edges = [start, *(edge for span in values for edge in span), end]
        around = " ".join(folded[left:right] for left, right in zip(edges[::2], edges[1::2], strict=True))
        speaker = self._layout.setting(*values[0]).speaker
        return not self._rest(around) - set(name_words(speaker))

    def _is_of_another(self, anchor: Span, span: Span) -> bool:
        """Whether two places belong to two things, such as two rows of a list."""
        if span == anchor:
            return False
        cells, other_cells = self._cells(anchor), self._cells(span)
        own = set(self._field.hint.words)
        keys = [key for key in cells.keys() & other_cells.keys() if key and not set(key) <= own]
        identities, witnesses = (lexicon.words("disputes", key) for key in ("identities", "witnesses"))
        differing = [key for key in keys if cells[key] != other_cells[key]]
        if any(key[-1] in identities and key[0] not in witnesses for key in differing):
            return True
        one, other = self._layout.setting(*anchor), self._layout.setting(*span)
        if self._document.passage_at(anchor[0]) is not self._document.passage_at(span[0]):
            return False
        if one.column and other.column and one.column == other.column and own & set(name_words(one.column)):
            is_about_one = any(key[-1] in identities for key in keys)
            return not is_about_one and not any(witnesses.intersection(key) for key in keys)
        titles = [(*each.parents[:1], *each.headings[:1]) for each in (one, other)]
        if titles[0] == titles[1] or self._corrects(max(anchor, span)):
            return False
        named = [terms_of(" ".join(each)) for each in titles]
        return not any(witnesses.intersection(name_words(" ".join(each))) for each in titles) and any(
            term.is_only("roles") or term.is_only("displacers") for terms in named for term in terms
        )

    def _cells(self, span: Span) -> dict[tuple[str, ...], str]:
        """The keys and values of the record that holds a place."""
        layout = self._layout
        start, end = record_of(layout, Match(*span))
        record = layout.text[start:end]
        if "\n" in record:
            pairs = _KEYED.findall(record)
        elif row := layout.tables.row(start, record):
            pairs = [(layout.tables.header(row, at), row.cell(at)) for at in range(len(row.cells))]
        else:
            pairs = []
        return {name_words(key): value for key, value in pairs or _ASSIGNED.findall(record)}

    def _read(self, spans: list[Span], retracting: list[Span]) -> list[Testimony]:
        said: list[Testimony] = []
        own = next(filter(self._own, spans), None)
        for span in spans:
            value: object = span
            if self._own(span) or (own and self._agree(own, span)):
                value = self._field.value
            else:
                value = next((each.value for each in said if self._agree(each[:2], span)), span)
            record = record_of(self._layout, Match(*span))
            corrects = span in retracting or self._corrects(span)
            said.append(Testimony(*span, value, corrects, corrections.stamp(self._text, record)))
        return said

    def _agree(self, one: Span, other: Span) -> bool:
        plain = self._text.plain
        return _may_be_the_same(plain[slice(*one)], plain[slice(*other)], self._shape, self._field.hint)

    def _is_a_list(self, said: list[Testimony]) -> bool:
        """Three values in one text, with nothing to say that they are of one thing, are of three things."""
        passages = {id(self._document.passage_at(each.start)) for each in said}
        is_history = any(each.corrects for each in said) or all(each.stamp for each in said)
        return len({each.value for each in said}) > len(passages) + 1 and not is_history


def _may_be_the_same(one: str, other: str, shape: str, hint: Hint) -> bool:
    if shape == "number":
        amounts = [amount for each in (one, other) for amount in numeric.scan(Text(each), 0, len(each))[:1]]
        if len(amounts) == 2 and amounts[0].value == amounts[1].value:
            return True
        units = {amount.unit for amount in amounts if amount.unit and amount.dimension != "duration"}
        if len(units) > 1 and "$" not in units:
            return True  # A price in two currencies, or a weight in two units.
    return any(kinds.find(Text(text), value, hint).matches for text, value in ((one, other), (other, one)))


def _retractions(text: Text) -> list[Span]:
    """The sentences that take something back."""
    words = sorted(text.index(Lookup).spans(_RETRACTING_WORDS, 100))
    pattern = corrections.phrases("retractions")
    found = (word for word in words if pattern.search(text.folded, max(word[0] - 12, 0), word[1] + 12))
    return list(
        dict.fromkeys(corrections.sentence_around(text, *word) for word in islice(found, _MAX_RETRACTIONS))
    )
