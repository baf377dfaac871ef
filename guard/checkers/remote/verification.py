"""Turns a remote checker's word into a finding, as far as the source bears it out.

A page can talk a model into any verdict, so none is taken on trust.
"""

from guard.checkers import Question
from guard.checkers.cascade import is_statement
from guard.checkers.remote.excerpts import Excerpts, Span
from guard.checkers.remote.prompt import Answer
from guard.decide.finding import Finding, show
from guard.report import Evidence, State
from guard.source.document import Document
from guard.text import fold, name_words
from guard.values.words import split_words

_MOST_CONFIDENCE = 0.9  # Above it, a refusal is more likely the checker's mistake than the rules'.
_CONFIRMED, _DOUBTED, _REFUSED = 0.95, 0.3, 0.05  # The confidence that the checker's word leaves.
_STEM = 5
_LINKS = ("a", "an", "the", "is", "are", "of")
_EMPTY_WORDS = frozenset(
    split_words(
        "the and for with that this from has have had was were are not can its any all each every whether "
        "true false yes null value field source text page document stated given"
    )
)


def may_change(question: Question) -> bool:
    """The rules have read every place of a sure decoy, so no quote is news to them."""
    finding = question.finding
    return finding.verdict != "unsupported" or finding.reason not in ("decoy", "contradicted")


class Verification:
    def __init__(self, document: Document, excerpts: Excerpts, question: Question, answer: Answer) -> None:
        self._document, self._excerpts, self._question, self._answer = document, excerpts, question, answer
        self._field, self._ruled = question
        self._shown = show(self._field.value)
        self._quoted = list(excerpts.find(answer.quote))

    def finding(self) -> Finding | None:
        if self._answer.verdict == "unsure":
            return None
        if self._answer.verdict == "supported":
            return self._support()
        if self._ruled.verdict == "unsupported":
            return None
        return self._refusal_of_statement() if is_statement(self._question) else self._refusal_of_value()

    def _support(self) -> Finding | None:
        span = next(filter(self._bears_out, self._quoted), None)
        if span is None:
            return None
        evidence = self._document.evidence(*span)
        message = f"The checker finds {self._shown} in {show(evidence.quote)}."
        reason = self._ruled.reason if self._ruled.verdict == "supported" else "stated"
        return Finding("supported", reason, "known", "checker", message, (evidence,), confidence=_CONFIRMED)

    def _bears_out(self, span: Span) -> bool:
        if is_statement(self._question):
            return self._holds_value(span) or self._is_on_the_matter(span)
        if self._ruled.reason == "decoy":
            return self._holds_value(span) and self._names_field(span)
        return self._holds_value(span) or self._rewords_value(span)

    def _refusal_of_value(self) -> Finding:
        if self._answer.verdict == "contradicted":
            quoted = [span for span in self._quoted if self._holds_value(span) or self._names_field(span)]
        else:
            quoted = [span for span in self._quoted if self._holds_value(span)]
        evidence = self._evidence([span for span in quoted if self._gives_a_reason(span)])
        said = f": the source says {show(evidence[0].quote)}" if evidence else ""
        message = f"The checker finds that the source does not give {self._shown} for this field{said}."
        # With no quote, it takes the rules' doubt as well.
        is_sure = bool(evidence) or (self._ruled.verdict == "doubtful" and not self._answer.quote)
        is_suspect = self._ruled.verdict != "supported" or (self._ruled.confidence or 1) <= _MOST_CONFIDENCE
        is_sure = is_sure and is_suspect and self._excerpts.holds_every_place(self._question)
        reason = "not_in_source" if self._ruled.reason == "partial_match" else "decoy"
        state: State = (
            "known" if self._ruled.candidate or self._answer.verdict == "contradicted" else "absent"
        )
        return self._refusal(reason, state, message, evidence or self._ruled.evidence, is_sure=is_sure)

    def _refusal_of_statement(self) -> Finding | None:
        if self._answer.verdict == "contradicted":
            evidence = self._evidence([span for span in self._quoted if self._is_on_the_matter(span)])
            if not evidence:
                return None
            message = f"The checker finds {self._shown} contradicted by {show(evidence[0].quote)}."
            return self._refusal("contradicted", "known", message, evidence, is_sure=self._excerpts.is_whole)
        message = f"The checker finds that the source does not state {self._shown} for this field."
        is_sure = self._excerpts.is_whole and self._ruled.verdict == "doubtful"
        state: State = "unknown" if self._ruled.evidence else "absent"
        return self._refusal("unstated", state, message, self._ruled.evidence, is_sure=is_sure)

    @staticmethod
    def _refusal(
        reason: str, state: State, message: str, evidence: tuple[Evidence, ...], *, is_sure: bool
    ) -> Finding:
        if is_sure:
            return Finding("unsupported", reason, state, "checker", message, evidence, confidence=_REFUSED)
        return Finding("doubtful", reason, "unknown", "checker", message, evidence, confidence=_DOUBTED)

    def _evidence(self, spans: list[Span]) -> tuple[Evidence, ...]:
        return tuple(self._document.evidence(*span) for span in spans[:1])

    def _holds_value(self, span: Span) -> bool:
        return any(start < span[1] and span[0] < end for start, end in self._excerpts.places[self._field])

    def _gives_a_reason(self, span: Span) -> bool:
        """The value, bare or under this field's own name, shows no other role and no other value."""
        rest = list(self._text(span))
        for start, end in self._excerpts.places[self._field]:
            for at in range(max(start, span[0]), min(end, span[1])):
                rest[at - span[0]] = " "
        return not set(split_words("".join(rest))) <= {*self._field.hint.words, *_LINKS}

    def _rewords_value(self, span: Span) -> bool:
        """Most of a phrase's words, and all of its figures."""
        if not isinstance(self._field.value, str) or self._excerpts.places[self._field]:
            return False
        value = fold(self._field.value)
        figures = {word for word in split_words(value) if not word.isalpha()}
        wanted, quote = _stems(value), self._text(span)
        return figures <= set(split_words(quote)) and 2 * len(wanted & _stems(quote)) > len(wanted)

    def _names_field(self, span: Span) -> bool:
        hint = self._field.hint
        return not _stems(" ".join((*hint.words, hint.description))).isdisjoint(_stems(self._text(span)))

    def _is_on_the_matter(self, span: Span) -> bool:
        """It names the field or an option, or is where the rules saw the matter spoken of."""
        options = " ".join(word for each in self._field.place.node.options for word in name_words(str(each)))
        quote = self._document.evidence(*span)
        return (
            self._names_field(span)
            or not _stems(options).isdisjoint(_stems(self._text(span)))
            or any(
                (each.message, each.part) == (quote.message, quote.part)
                and each.start < quote.end
                and quote.start < each.end
                for each in self._ruled.evidence
            )
        )

    def _text(self, span: Span) -> str:
        return self._document.text.folded[span[0] : span[1]]


def _stems(folded: str) -> set[str]:
    words = (word for word in split_words(folded) if len(word) > 2 and word not in _EMPTY_WORDS)
    return {word.removesuffix("s")[:_STEM] for word in words}
