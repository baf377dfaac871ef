"""Reads the labels of one occurrence: how well they name the field, and whether they name another."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from guard.evidence import corrections
from guard.evidence.labels.pages import names_the_site, other_section
from guard.evidence.labels.role import Role, fit, may_name, role_of
from guard.evidence.labels.siblings import FIGURES, siblings_of
from guard.evidence.labels.terms import Term, is_unit, same_term, terms_of
from guard.evidence.model import Mismatch, Occurrence
from guard.evidence.source import Source
from guard.fields import Field
from guard.source import negation
from guard.source.document import Document
from guard.source.layout import Setting, word_count
from guard.text import Span, fold
from guard.values.match import Hint, Match

# Where words stand in relation to the value, and how far each can be trusted to be its label.
Position = Literal["key", "inline", "above", "mark", "after", "before"]
_TRUST: dict[Position, float] = {
    "key": 1,
    "inline": 0.95,
    "above": 0.92,
    "mark": 0.92,
    "after": 0.9,
    "before": 0.8,
}
LABELS = ("key", "inline", "above", "mark")

_PHRASES = {"before": "after", "after": "before", "mark": "in an element named"}
_UNIT = re.compile(r"[^\W\d]{3,20}$")
_NEAR_TERMS = 3
_CLEAR_LEAD = 0.14  # By which a sibling must fit better.


class Label(NamedTuple):
    position: Position
    words: str
    label_match: float  # From 0 to 1.
    clash: str = ""  # A `role.Clash`, or "sibling".
    is_known: bool = False  # guard knows every word, or they are a sibling's very name.


class LabelReader:
    """Reads the labels of one source for one field. Get it with `reader_for`."""

    def __init__(
        self, source: Source, hint: Hint, shape: str, siblings: tuple[Role, ...], in_row: bool
    ) -> None:
        self.source = source
        self.hint = hint
        self.shape = shape
        self.role = role_of(hint, shape)
        self.is_text = shape not in FIGURES
        self.in_row = in_row
        self._siblings = siblings
        self._occurrences: dict[Match, Occurrence] = {}
        self._labels: dict[Span, list[Label]] = {}

    def occurrence(self, match: Match) -> Occurrence:
        if match not in self._occurrences:
            self._occurrences[match] = self._read(match)
        return self._occurrences[match]

    def _read(self, match: Match) -> Occurrence:
        if not self.source.is_document(match.start):
            return Occurrence(match)
        setting = self.source.layout.setting(match.start, match.end)
        labels = self.labels(setting)
        proper = next((each.words for each in labels if each.position in LABELS), "")
        mismatch = self._mismatch(setting, labels)
        is_void = mismatch and mismatch.kind != "other_role"
        return Occurrence(match, 0 if is_void else label_match(labels), proper, mismatch)

    def labels(self, setting: Setting) -> list[Label]:
        if setting.is_in_link:
            return []
        span = setting.start, setting.end
        if span not in self._labels:
            self._labels[span] = [
                *self._label(setting),
                *(self._marks(setting) if setting.marks else ()),
                *(self._before(setting) if setting.lead else ()),
                *self._after(setting),
            ]
        return self._labels[span]

    def _mismatch(self, setting: Setting, labels: list[Label]) -> Mismatch | None:
        if not self.role.asks_for_former:
            if setting.is_struck or any("strike" in mark for mark in setting.marks):
                return Mismatch("former", "in struck-through text", is_certain=True)
            if not self.is_text and corrections.is_former(self.source.text, setting.lead, setting.end):
                return Mismatch("former", f'after "{" ".join(setting.lead.split()[-3:])}"', is_certain=True)
        if self.in_row:
            labels = [
                each
                for each in labels
                if each.position == "key"
                and each.clash in ("sibling", "opposed")
                and each.is_known
                and setting.column
            ]
        for label in labels:
            if label.clash == "not_actual" and label.position in LABELS:
                is_former = any(term.concepts == {"former"} for term in terms_of(label.words))
                return Mismatch(
                    "former",
                    _clause(label),
                    is_former
                    and not self.is_text
                    and label.position != "mark"
                    and len(label.words.split()) <= 3,
                )
        if denial := negation.denial_before_value(fold(setting.lead or setting.label)):
            return Mismatch("denied", f'after "{denial}"')
        if not self.in_row and (heading := other_section(setting, self.role)):
            is_certain = heading in setting.headings and not self.source.is_short
            return Mismatch("other_section", f'under "{heading.strip("# ")}"', is_certain)
        if "author" in self.role.concepts and names_the_site(self.source.layout, setting):
            return Mismatch("other_role", "as the name of the site", is_certain=True)
        if label_match(labels) >= 0.6:
            return None
        return next(filter(None, map(self._other_role, labels)), None)

    def _other_role(self, label: Label) -> Mismatch | None:
        """The mismatch, if the label names another role. An unknown label proves nothing."""
        is_short = len(label.words.split()) <= 4 + (label.position == "key")
        is_label = label.position in LABELS and (is_short or label.position == "mark")
        if label.clash == "qualified":
            is_mismatch = is_label and not self.is_text and "up to" not in label.words.lower()
        elif label.clash in ("sibling", "opposed"):
            is_next_to_it = label.position != "before" or not self.is_text
            is_mismatch = (label.is_known and is_next_to_it) or (is_label and not self.is_text)
        else:
            # Documents carry many numbers of reference, and say of each what it is.
            is_mismatch = is_label and self.shape in ("identifier", "phone") and label.clash == "other_role"
        if not is_mismatch:
            return None
        is_sure = is_label and label.is_known and not (label.position == "mark" and self.is_text)
        is_certain = (
            is_sure and label.clash == "opposed" and not self.in_row and not self._may_coincide(label)
        )
        return Mismatch("other_role", _clause(label), is_certain)

    def _may_coincide(self, label: Label) -> bool:
        """Whether one figure may fill both roles, as subtotal and total do on a bill with no tax."""
        concepts = self.role.concepts.union(*(term.concepts for term in terms_of(label.words)))
        return bool(concepts & {"subtotal", "net"}) and "total" in concepts

    def _rate(
        self, position: Position, words: str, terms: tuple[Term, ...], above: tuple[Term, ...] = ()
    ) -> Label:
        own = fit(terms, self.role)
        if above and own.score < 0.85 and own.clash not in ("opposed", "other_role", "not_actual"):
            own = max(
                own, fit(terms + _terms_naming(above, self.role), self.role), key=lambda each: each.score
            )
        is_known = all(term.concepts and not term.is_excluded for term in terms) and not all(
            term.is_weak for term in terms
        )
        if own.score + _CLEAR_LEAD < 1 and own.clash not in ("not_actual", "opposed"):
            for sibling in self._siblings:
                label = terms + _terms_naming(above, sibling)
                if not may_name(label, sibling):
                    continue
                theirs = fit(label, sibling)
                is_shared = own.score >= 0.6 and not own.clash and not _is_special_case(sibling, self.role)
                if theirs.score > max(0.61, own.score + _CLEAR_LEAD) and not theirs.clash and not is_shared:
                    return Label(position, words, 0, "sibling", theirs.score >= 0.9 and not own.score)
        return Label(position, words, own.score, own.clash, is_known and self.role.is_known)

    def _label(self, setting: Setting) -> Iterator[Label]:
        label = setting.below if setting.below and self._stands_below(setting) else setting.label
        parts = [part for part in (label, setting.column, "" if self.in_row else setting.row_head) if part]
        terms = tuple(term for part in parts for term in _adjacent(terms_of(part)))
        if setting.is_nested and all(term.is_only("heads") for term in terms):
            # `name` under `reviewer` is the reviewer's name.
            parts, terms = [setting.parents[0], *parts], terms_of(setting.parents[0]) + terms
        if not terms:
            return
        position: Position = (
            "key" if setting.is_explicit or setting.column else "above" if setting.is_above else "inline"
        )
        goes_on = self.is_text and word_count(setting.trail) > 0 and setting.trail[0] not in "(<,/"
        is_heading = self.is_text and self.source.layout.text[setting.line_start] == "#"
        if position == "above" and (goes_on or is_heading):
            return
        above = tuple(term for text in (*setting.parents[:2], setting.section) for term in terms_of(text))
        is_part = goes_on or not setting.is_whole or setting.shares_label
        yield self._rate("before" if is_part else position, " / ".join(parts), terms, above)

    def _stands_below(self, setting: Setting) -> bool:
        """Whether labels follow their values here, as on a card that shows "4" over "Bedrooms"."""
        if self.is_text or not self._names_a_field(setting.below):
            return False
        first, last = self.source.layout.alternation(setting.line_start)
        return self._names_a_field(last) and not self._names_a_field(first) and not first.endswith(":")

    def _names_a_field(self, label: str) -> bool:
        return any(fit(terms_of(label), role).score >= 0.7 for role in (self.role, *self._siblings))

    def _is_meaningful(self, term: Term) -> bool:
        return bool(term.concepts) or any(_score(term, role) >= 0.6 for role in (self.role, *self._siblings))

    def _marks(self, setting: Setting) -> Iterator[Label]:
        """Yields the label that markup gives. Only known words count, as class names are noisy."""
        name = " ".join(setting.marks)
        known = (term for term in terms_of(name) if not term.is_weak or "former" in term.concepts)
        if terms := tuple(filter(self._is_meaningful, known)):
            yield self._rate("mark", name, terms)

    def _before(self, setting: Setting) -> Iterator[Label]:
        words = setting.lead.split()[-12:]
        terms = [term for term in terms_of(" ".join(words))[-_NEAR_TERMS - 1 :] if not term.is_weak]
        near = tuple(filter(self._is_meaningful, terms))
        # The nearest words that name a field decide, since a sentence may speak of several.
        for length in range(1, len(near) + 1):
            label = self._rate("before", " ".join(words[-5:]), near[-length:])
            if label.label_match >= 0.6 or label.clash in ("sibling", "opposed"):
                yield label
                return

    def _after(self, setting: Setting) -> Iterator[Label]:
        """Yields the label right after the value: "8 servings", "340 kcal", "Kim (editor)"."""
        written = self.source.text.plain[setting.start : setting.end]
        unit = [] if self.is_text else _UNIT.findall(written)
        if not (unit or setting.trail):
            return
        words = [*unit, *setting.trail.strip(", ").removeprefix("of ").partition(")")[0].split()][:3]
        terms = tuple(term for term in terms_of(" ".join(words)) if not term.is_weak)
        if terms and is_unit(terms[0]) and self.role.core and not is_unit(self.role.core[0]):
            terms = terms[1:2] if len(terms) > 1 and not is_unit(terms[1]) else ()
        if terms and (not self.is_text or setting.trail.startswith(("(", ","))):
            whole = self._rate("after", " ".join(words), terms)
            yield whole if whole.label_match >= 0.6 else self._rate("after", " ".join(words), terms[:1])


def reader_for(source: Source, field: Field, shape: str) -> LabelReader:
    """The same reader for each row of a column, and for each answer that is checked against this source."""
    in_row = int in map(type, field.place.keyed().path)
    readers, key = source.document.index(_readers), (field.hint, shape, siblings_of(field, shape), in_row)
    if key not in readers:
        readers[key] = LabelReader(source, *key)
    return readers[key]


def _readers(_: Document) -> dict[object, LabelReader]:
    return {}


def label_match(labels: list[Label]) -> float:
    """How well the best of these labels names the field, from 0 to 1."""
    harmless = ("", "modified", "other_kind", "qualified", "narrower")
    weights = {"": 1.0, "qualified": 0.7, "narrower": 0.7}
    return max(
        (
            each.label_match * _TRUST[each.position] * weights.get(each.clash, 0.9)
            for each in labels
            if each.clash in harmless
        ),
        default=0,
    )


def _clause(label: Label) -> str:
    return f'{_PHRASES.get(label.position, "under")} "{" ".join(label.words.split())}"'


@lru_cache(maxsize=65536)
def _score(term: Term, role: Role) -> float:
    return fit((term,), role).score if may_name((term,), role) else 0


@lru_cache(maxsize=4096)
def _is_special_case(narrower: Role, wider: Role) -> bool:
    return not wider.core or any(
        same_term(term, other) for term in narrower.core + narrower.subjects for other in wider.said
    )


def _terms_naming(terms: tuple[Term, ...], role: Role) -> tuple[Term, ...]:
    """The terms that name the role or a part of it."""
    return tuple([term for term in terms if _score(term, role) >= 0.5 and not term.is_only("heads")])


def _adjacent(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """Drops weak words such as "by", unless they come right before the value."""
    return tuple(term for term in terms if not term.is_weak or term is terms[-1])
