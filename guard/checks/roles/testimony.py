"""All the values that the source gives for one field, as opposed to those of a list's other rows."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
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
from guard.checks.roles.records import Records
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
_WORD_START = re.compile(r"(?<![\w@.+/'-])[\w+]")
_SEVERAL = corrections.phrases("several")
_RETRACTING_WORDS = frozenset(
    max(entry.split(), key=len) for entry in lexicon.words("disputes", "retractions")
)


def takes_one_value(field: Field) -> bool:
    is_in_a_list = any(isinstance(step, int) for step in field.place.path)
    return not is_in_a_list and not _SEVERAL.search(field.hint.description)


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
        self._records = Records(document, self._appraiser, field.hint, shape)
        self._correcting: dict[Span, bool] = {}

    def testimony(self, ranking: Sequence[str], *, is_supported: bool) -> list[Testimony]:
        """`is_supported` says that the role check has nothing against the model's value."""
        field = self._field
        labelled = self._labelled()
        own = [span for span in labelled if self._own(span)]
        loose = self._loosely_named(list(labelled), ranking) if is_supported and not own else []
        anchor = next(iter(own or loose or labelled), None)
        if anchor is None:
            return []
        spans = loose + [span for span in labelled if span in own or self._is_a_rival(anchor, span, labelled)]
        retracting = list(self._retracting(spans))
        spans = sorted({*spans, *retracting})
        if len(spans) < 2 or all(map(self._own, spans)):
            return []
        said = self._read(spans, retracting, labelled)
        if not any(each.corrects for each in said):
            said = [each for each in said if not each.is_withdrawn]  # A former price is no dispute.
        if field.value is not None and not any(each.value == field.value for each in said):
            return []
        return [] if self._is_a_list(said) else said

    def _is_a_rival(self, anchor: Span, span: Span, labelled: dict[Span, Lead]) -> bool:
        if span == anchor:
            return True
        one, other = labelled.get(anchor, Lead(0)), labelled[span]
        if one.qualifiers != other.qualifiers:
            return False
        passage_at = self._document.passage_at
        if passage_at(anchor[0]) is passage_at(span[0]):
            # A long text uses a label's words in passing, so there only the same wording counts.
            is_in_passing = "loose" in (one.manner, other.manner) and (
                one.manner != other.manner or set(terms_of(one.label)) != set(terms_of(other.label))
            )
            is_harmless = is_in_passing or self._records.is_a_running_total(*sorted((anchor, span)))
            if is_harmless and not self._corrects(max(anchor, span)):
                return False
        return not self._records.are_apart(anchor, span)

    def _own(self, span: Span) -> Match | None:
        for match in self._matches:
            if match.start < span[1] and span[0] < match.end:
                return match
        return None

    def _labelled(self) -> dict[Span, Lead]:
        found: dict[Span, Lead] = {}
        for lead in self._leads():
            own = self._own((lead.start, lead.start + 2))
            if span := (own.start, own.end) if own else self._value_at(lead):
                for sequel in mentions.sequels(self._text, found.setdefault(span, lead), span[1]):
                    if other := self._value_at(sequel):
                        found[other] = sequel
        are_unrivalled = len({lead.qualifiers for lead in found.values()}) == len(found)
        is_unanimous = all(map(self._own, found)) or (are_unrivalled and not self._matches)
        if is_unanimous and not any(map(self._may_be_retracted, found)):
            return {}
        return {span: found[span] for span in self._in_play(found) if self._counts(span, found[span])}

    def _in_play(self, found: dict[Span, Lead]) -> list[Span]:
        """The places worth reading. A label qualified otherwise than the value's own gives it no rival."""
        own = sorted(filter(self._own, found))
        anchor = next((span for span in own if self._counts(span, found[span])), None)
        if anchor is None:
            return sorted(found.keys() - own)
        alike = {span for span, lead in found.items() if lead.qualifiers == found[anchor].qualifiers}
        is_disputed = not alike.issubset(own) or any(map(self._may_be_retracted, own))
        return sorted(alike.union(own)) if is_disputed else [anchor]

    def _leads(self) -> Iterator[Lead]:
        """Labels are read only if something beside the model's value may stand under one."""
        text, shape = self._text, self._shape
        openings = [
            (cue, opening, own)
            for cue, opening in mentions.openings(text, self._appraiser, shape)
            if (own := self._own((opening.start, opening.start + 2)))
            or mentions.may_hold(text, opening, shape)
        ]
        if all(own and self._is_last_word(own) for _, _, own in openings):
            return
        for cue, opening, _ in openings:
            if lead := mentions.lead_at(text, self._appraiser, cue, opening):
                yield lead

    def _is_last_word(self, match: Match) -> bool:
        goes_on = any(mentions.sequels(self._text, Lead(match.start), match.end))
        return not goes_on and not self._may_be_retracted((match.start, match.end))

    def _may_be_retracted(self, span: Span) -> bool:
        return any(0 <= start - span[1] < _RETRACTION_REACH for start, _ in self._text.index(_retractions))

    def _value_at(self, lead: Lead) -> Span | None:
        return mentions.value_at(self._text, lead, self._shape, self._field.hint)

    def _counts(self, span: Span, lead: Lead) -> bool:
        if self._document.passage_at(span[0]).standing != "evidence":
            return False
        if lead.manner != "key" and corrections.is_supposed(self._text, span):
            return False
        setting, rules = self._layout.setting(*span), self._field.rules
        if (
            setting.is_struck
            or setting.is_in_link
            or foreign_heading(self._layout, setting, self._appraiser.role)
        ):
            return False
        label = fold(f"{setting.label} {setting.lead} {setting.column}")
        is_wanted = not rules.labels or any(fold(each) in label for each in rules.labels)
        if not is_wanted or any(fold(each) in label for each in rules.not_labels):
            return False
        if lead.is_withdrawn or not any(sign.clash == "displaced" for sign in self._appraiser.signs(setting)):
            return True
        return self._corrects(span) or any(mentions.sequels(self._text, lead, span[1]))

    def _loosely_named(self, rivals: list[Span], ranking: Sequence[str]) -> list[Span]:
        """The places of a value without a label, where another origin or a correction may dispute it."""
        passage_at = self._document.passage_at
        found = []
        for match in self._matches[:_MAX_OWN]:
            span, passage = (match.start, match.end), passage_at(match.start)
            if (
                not match.sure
                or passage.standing != "evidence"
                or not (rivals or self._may_be_retracted(span))
            ):
                continue
            is_ranked = any(
                authority.rank(passage_at(start), ranking) != authority.rank(passage, ranking)
                for start, _ in rivals
            )
            is_apart = all(passage_at(start) is not passage for start, _ in rivals)
            if (
                is_ranked
                or not rivals
                or (
                    (is_apart or any(map(self._corrects, rivals)))
                    and naming_score(self._appraiser.signs(self._layout.setting(*span))) >= _NAMED
                )
            ):
                found.append(span)
        return found

    def _corrects(self, span: Span) -> bool:
        if span not in self._correcting:
            record = record_of(self._layout, Match(*span))
            self._correcting[span] = corrections.corrects(self._text, self._layout, span, record)
        return self._correcting[span]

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
            if not self._says_no_more(start, end, values):
                continue
            last = max(earlier)
            old = [span for span in values if span not in new]
            if old:
                is_this_fields = self._agree(old[0], last)
            else:
                # With another such value in the sentence before, or since, it may be that one's correction.
                since = self._values_in(corrections.sentence_around(text, *last)[0], start)
                is_this_fields = all(self._agree(span, last) for span in since) and self._is_alike(
                    last, new[0]
                )
            if is_this_fields:
                yield new[0]

    def _is_alike(self, old: Span, new: Span) -> bool:
        """Whether one could stand in for the other, as 3 cannot for $900."""
        if self._shape != "number":
            return True
        one, other = (numeric.scan(self._text, *span)[:1] for span in (old, new))
        if not one or not other:
            return False
        lesser, greater = sorted((one[0].value, other[0].value))
        return one[0].dimension == other[0].dimension or (not other[0].dimension and greater <= 3 * lesser)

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
            span = self._value_at(Lead(word.start()))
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

    def _read(self, spans: list[Span], retracting: list[Span], labelled: dict[Span, Lead]) -> list[Testimony]:
        said: list[Testimony] = []
        own = next(filter(self._own, spans), None)
        for span in spans:
            if self._own(span) or (own and self._agree(own, span)):
                value = self._field.value
            else:
                value = next((each.value for each in said if self._agree(each[:2], span)), span)
            record = record_of(self._layout, Match(*span))
            corrects = span in retracting or self._corrects(span)
            is_withdrawn = span in labelled and labelled[span].is_withdrawn
            stamp = corrections.stamp(self._text, record)
            said.append(Testimony(*span, value, corrects and not is_withdrawn, stamp, is_withdrawn))
        return said

    def _agree(self, one: Span, other: Span) -> bool:
        plain = self._text.plain
        return _may_be_the_same(plain[slice(*one)], plain[slice(*other)], self._shape, self._field.hint)

    def _is_a_list(self, said: list[Testimony]) -> bool:
        """Three values in one text, with nothing to say that they are of one thing, are of three things."""
        passages = {id(self._document.passage_at(each.start)) for each in said}
        is_history = any(each.corrects for each in said) or all(each.stamp for each in said)
        return len({each.value for each in said}) > len(passages) + 1 and not is_history


@lru_cache(maxsize=1024)
def _may_be_the_same(one: str, other: str, shape: str, hint: Hint) -> bool:
    if one == other:
        return True
    amounts = [
        amount
        for each in (one, other)
        if shape == "number"
        for amount in numeric.scan(Text(each), 0, len(each))[:1]
    ]
    if len(amounts) == 2:
        units = {amount.unit for amount in amounts} - {""}
        if len(units) < 2 or "$" in units:
            return amounts[0].value == amounts[1].value
        if amounts[0].dimension != "duration":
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
