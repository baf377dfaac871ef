"""Whether a value is there as this field: the models' clues, weighed with the rules' suspicion."""

from dataclasses import dataclass, replace
from math import log

from guard.checkers import Question
from guard.checkers.local import passages, weights, wording
from guard.checkers.local.answers import answer
from guard.checkers.local.encoder import Models
from guard.checkers.local.entailment import Entailment, entailment
from guard.checkers.local.passages import Span
from guard.checkers.local.siblings import nearest_sibling
from guard.checkers.local.weights import Clues
from guard.checks import grounding
from guard.checks.field import Field
from guard.checks.finding import Finding, show
from guard.source.document import Document
from guard.values import kinds
from guard.values.match import Match

# Of the rules' suspicion. Outside this range, the models hardly ever change a verdict.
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
        suspicion = min(max(ruled.suspicion or 0, _LEAST), _MOST)
        clues = {
            "bias": 1.0,
            "rules": log(suspicion / (1 - suspicion)),
            "places": log(min(len(self.places), 8)),
            "sentence_does_not_entail": -said.yes,
            "sentence_contradicts": said.no,
        }
        if wording.is_a_question(field):
            clues |= self._as_an_answer(models, place)
        if said.yes >= _CONVINCING:
            return clues | {"convinced": 1.0}, place
        close = self._said(models, field, place, passages.window(self.document, _span(place), passages.CLOSE))
        clues |= {"window_does_not_entail": -close.yes, "window_contradicts": close.no}
        if not wording.is_a_question(field) and (sibling := nearest_sibling(field)):
            theirs = self._said(models, sibling, place, passages.sentence(self.document, _span(place)))
            clues["sibling_leads"] = max(theirs.yes - said.yes, 0)
            clues["sibling_trails"] = min(theirs.yes - said.yes, 0)
        return clues, place

    def _best_place(self, models: Models) -> tuple[Entailment, Match]:
        heard = []
        for place in self.places[:_PLACES_READ]:
            premise = passages.sentence(self.document, _span(place))
            heard.append((self._said(models, self.question.field, place, premise), place))
            if heard[-1][0].yes >= _CONVINCING:
                break
        return max(heard, key=lambda each: each[0].yes)

    def _said(self, models: Models, field: Field, place: Match, premise: Span) -> Entailment:
        text = self.document.text.plain
        hypothesis = wording.filled_in(field, " ".join(text[place.start : place.end].split()))
        return entailment(models.entailer, passages.prose(text[slice(*premise)]), hypothesis)

    def _as_an_answer(self, models: Models, place: Match) -> Clues:
        """The reader is of use only with a question that a person wrote."""
        low, high = passages.window(self.document, _span(place), passages.WIDE)
        spans = [(each.start - low, each.end - low) for each in self.places]
        asked = wording.question(self.question.field)
        found = answer(models.reader, asked, self.document.text.plain[low:high], spans)
        if found is None:
            return {}
        return {"question": 1.0, "no_answer_leads": -found.over_none, "other_answer_leads": -found.over_rival}

    def judge(self, models: Models) -> Finding | None:
        clues, place = self.clues(models)
        suspicion = weights.suspicion(self.task, clues)
        field, ruled = self.question
        evidence = grounding.quotes(self.document, [place])
        message = (
            f"{show(field.value)} is in the source, but the checker does not read it "
            f"as the answer to {show(wording.question(field))}."
        )
        decoy = Finding("doubtful", "decoy", "unknown", "checker", message, evidence, suspicion=suspicion)
        if suspicion >= weights.threshold(self.task):
            return replace(decoy, verdict="unsupported", state="known" if ruled.candidate else "absent")
        if ruled.verdict == "supported":
            return decoy if suspicion >= weights.DOUBTFUL else None
        if suspicion < weights.CLEARED:
            return replace(
                grounding.supported(self.document, field, [place]), by="checker", suspicion=suspicion
            )
        return None


def _span(place: Match) -> Span:
    return place.start, place.end


def value_case(document: Document, question: Question) -> ValueCase | None:
    field, finding = question
    if finding.suspicion and not _LEAST <= finding.suspicion < _MOST:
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
