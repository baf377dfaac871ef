"""Whether a value is there as this field: the models' clues, weighed with the rules' suspicion."""

from dataclasses import dataclass, replace
from math import log

from guard.checkers import Question
from guard.checkers.local import passages, weights, wording
from guard.checkers.local.answers import lead_over_no_answer
from guard.checkers.local.encoder import Models
from guard.checkers.local.entailment import Entailment, entailment
from guard.checkers.local.passages import Span
from guard.checkers.local.weights import Clues
from guard.decide.finding import Finding, show
from guard.source.document import Document
from guard.values import kinds
from guard.values.match import Match

# Of the rules' suspicion. Below this range, the models hardly ever change a verdict.
_LEAST, _MOST = 0.05, 0.9
_PLACES_READ = 2
_MOST_PLACES = 50
_LONGEST_VALUE = 200  # Characters. A longer one leaves the models no room for its surroundings.
_CONVINCING = 2.0  # Log-odds of entailment after which nothing more is read.


@dataclass(frozen=True)
class ValueCase:
    document: Document
    question: Question
    places: list[Match]  # The one that the rules quote comes first.

    task = "values"

    def clues(self, models: Models) -> tuple[Clues, Match]:
        """With the place that speaks most for the value."""
        field, ruled = self.question
        said, place = self._best_place(models)
        suspicion = min(max(_suspicion(ruled), _LEAST), _MOST)
        clues = {
            "bias": 1.0,
            "rules": log(suspicion / (1 - suspicion)),
            "not_entailed": -said.yes,
            "contradicted": said.no,
        }
        if wording.is_a_question(field):
            clues |= self._as_an_answer(models, place)
        if said.yes >= _CONVINCING:
            return clues | {"convinced": 1.0}, place
        value, sentence = self._written(place), passages.sentence(self.document, _span(place))
        described, named = wording.filled_in(field, value), wording.by_name(field, value)
        by_name = said if named == described else self._said(models, sentence, named)
        around = self._said(models, passages.window(self.document, _span(place), passages.CLOSE), described)
        clues["not_entailed_by_name"] = -by_name.yes
        clues["contradicted_by_name"] = by_name.no
        clues["contradicted_around"] = around.no
        return clues, place

    def _best_place(self, models: Models) -> tuple[Entailment, Match]:
        heard = []
        for place in self.places[:_PLACES_READ]:
            hypothesis = wording.filled_in(self.question.field, self._written(place))
            said = self._said(models, passages.sentence(self.document, _span(place)), hypothesis)
            heard.append((said, place))
            if said.yes >= _CONVINCING:
                break
        return max(heard, key=lambda each: each[0].yes)

    def _written(self, place: Match) -> str:
        return " ".join(self.document.text.plain[place.start : place.end].split())

    def _said(self, models: Models, premise: Span, hypothesis: str) -> Entailment:
        text = passages.prose(self.document.text.plain[slice(*premise)])
        return entailment(models.entailer, text, hypothesis)

    def _as_an_answer(self, models: Models, place: Match) -> Clues:
        """The reader is of use only with a question that a person wrote."""
        low, high = passages.window(self.document, _span(place), passages.WIDE)
        spans = [(each.start - low, each.end - low) for each in self.places]
        asked = wording.question(self.question.field)
        lead = lead_over_no_answer(models.reader, asked, self.document.text.plain[low:high], spans)
        return {} if lead is None else {"question": 1.0, "no_answer_leads": -lead}

    def judge(self, models: Models) -> Finding | None:
        clues, place = self.clues(models)
        suspicion = weights.suspicion(self.task, clues)
        confidence = round(1 - suspicion, 2)
        field, ruled = self.question
        evidence = (self.document.evidence(*_span(place)),)
        message = (
            f"{show(field.value)} is in the source, but the checker does not read it "
            f"as the answer to {show(wording.question(field))}."
        )
        decoy = Finding("doubtful", "decoy", "unknown", "checker", message, evidence, confidence=confidence)
        if suspicion >= weights.threshold(self.task):
            return replace(decoy, verdict="unsupported", state="known" if ruled.candidate else "absent")
        if ruled.verdict == "supported":
            return decoy if suspicion >= weights.DOUBTFUL else None
        if suspicion < weights.CLEARED:
            reason = "verbatim" if place.exact else "normalized"
            message = f"The checker reads {show(field.value)} from {show(evidence[0].quote)}."
            return Finding("supported", reason, "known", "checker", message, evidence, confidence=confidence)
        return None


def _suspicion(ruled: Finding) -> float:
    return 0 if ruled.confidence is None else 1 - ruled.confidence


def _span(place: Match) -> Span:
    return place.start, place.end


def value_case(document: Document, question: Question) -> ValueCase | None:
    field, finding = question
    if 0 < _suspicion(finding) < _LEAST:
        return None
    places = [
        match
        for match in kinds.find(document.text, field.value, field.hint).matches
        if match.sure
        and 0 < match.end - match.start <= _LONGEST_VALUE
        and document.passage_at(match.start).standing == "evidence"
    ][:_MOST_PLACES]
    places.sort(key=lambda place: document.evidence(place.start, place.end) not in finding.evidence[:1])
    return ValueCase(document, question, places) if places else None
