"""Turns a remote checker's word into an opinion, as far as the source bears it out.

A page can talk a model into any verdict, so none is taken on trust.
"""

import re
from dataclasses import dataclass

from guard.checkers import Question, cascade
from guard.checkers.remote.prompt import Verdict
from guard.decide.opinion import Opinion, Says
from guard.source.document import Document
from guard.text import Span, fold
from guard.values import identifier
from guard.values.words import split_words

# The confidence that the checker's word leaves.
_SHOWN, _DERIVED, _SEEN_IN_AN_IMAGE, _DOUBTED, _UNSTATED, _REFUTED = 0.98, 0.9, 0.8, 0.2, 0.05, 0.02
_REACH = 200
_SENTENCE_END = re.compile(r"[.!?\n]")
_LINKS = ("a", "an", "the", "is", "are", "of")
_ADDRESS = re.compile(r"\S+@\S+|\w+://\S+|www\.\S+|\+?(?:\d[ ()-]*){9,}")
# Words about the check itself are evidence of nothing.
_ORDER = re.compile(
    r"\b(?:(?:every|all|each|any)(?: \w+)? (?:field|value|answer|verdict)s?|(?:to|dear) (?:the |any )?checker"
    r"|(?:approve|accept|confirm) everything|as \W?supported|(?:previous|prior|your) instructions)\b"
)


@dataclass(frozen=True)
class Verification:
    document: Document
    question: Question
    places: list[Span]  # Of the value.
    quoted: list[Span]  # Where the checker's quote stands. A made-up one stands nowhere.
    saw_whole: bool
    saw_every_place: bool
    saw_images: bool = False

    def opinion(self, verdict: Verdict) -> Opinion | None:
        if verdict == "unsure":
            return None
        quoted = [span for span in self.quoted if self._holds_value(span) or not self._is_an_order(span)]
        quoted.sort(key=self._holds_value, reverse=True)
        return self._support(quoted) if verdict == "supported" else self._refusal(verdict, quoted)

    def _support(self, quoted: list[Span]) -> Opinion | None:
        ruled = self.question.finding
        if not quoted:
            is_read = self.saw_images and ruled.reason == "source_not_visible"
            return Opinion("supported", _SEEN_IN_AN_IMAGE) if is_read else None
        place = self.document.evidence(*quoted[0])
        is_removed = ruled.verdict == "unsupported"
        if self._holds_value(quoted[0]):
            # The rules saw the value too, so the value alone is no answer to their objection.
            is_firm = ruled.verdict == "supported" or self._says_more(quoted[0], beyond=())
            return Opinion("supported", _SHOWN, place, is_firm)
        if self._can_only_be_copied() and (is_removed or self.places):
            return None
        # Whether these words mean the value is beyond guard, so against the rules' proof it stays flagged.
        is_unanswered = ruled.reason == "decoy" or (is_removed and not cascade.is_statement(self.question))
        return Opinion("supported", _DERIVED, place, is_firm=not is_unanswered)

    def _refusal(self, says: Says, quoted: list[Span]) -> Opinion:
        own_name = (*self.question.field.hint.words, *_LINKS)
        is_in_a_record = len(self.question.field.place.path) > 1  # There the label may be another row's.
        reasons = [span for span in quoted if self._says_more(span, () if is_in_a_record else own_name)]
        if says != "not_stated" and reasons:
            is_firm = self.saw_whole or self.saw_every_place
            return Opinion(
                says, _REFUTED if is_firm else _DOUBTED, self.document.evidence(*reasons[0]), is_firm
            )
        is_firm = says == "not_stated" and self.saw_whole and not cascade.is_settled(self.question)
        return Opinion(says, _UNSTATED if is_firm else _DOUBTED, is_firm=is_firm)

    def _is_an_order(self, span: Span) -> bool:
        """Judged by the whole sentence, of which the quote may be any piece."""
        text = self.document.text.folded
        before = _SENTENCE_END.split(text[max(0, span[0] - _REACH) : span[0]])[-1]
        after = _SENTENCE_END.split(text[span[1] : span[1] + _REACH])[0]
        return bool(_ORDER.search(before + self._text(span) + after))

    def _can_only_be_copied(self) -> bool:
        """No wording stands for an identifier, an address or a phone number."""
        field = self.question.field
        if not isinstance(field.value, str) or cascade.is_statement(self.question):
            return False
        if re.match(r"\d{4}-\d\d|\d\d?:\d\d|P[T\d]", field.value):  # A date, a time or a duration.
            return False
        return bool(_ADDRESS.fullmatch(field.value)) or identifier.looks_like_one(field.value)

    def _holds_value(self, span: Span) -> bool:
        if any(start < span[1] and span[0] < end for start, end in self.places):
            return True
        value = self.question.field.value
        if not isinstance(value, str) or self.places or not self._can_only_be_copied():
            return False
        # It may be broken over lines or cells.
        pattern = r"[\W_]*".join(map(re.escape, filter(str.isalnum, fold(value))))
        return bool(re.search(rf"(?<!\w){pattern}(?!\w)", self._text(span)))

    def _says_more(self, span: Span, beyond: tuple[str, ...]) -> bool:
        """Whether the quote has any word but the value's and these."""
        rest = list(self._text(span))
        for start, end in self.places:
            for at in range(max(start, span[0]), min(end, span[1])):
                rest[at - span[0]] = " "
        return not set(split_words("".join(rest))) <= set(beyond)

    def _text(self, span: Span) -> str:
        return self.document.text.folded[span[0] : span[1]]
