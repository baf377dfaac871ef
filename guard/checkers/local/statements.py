"""Whether the source says, in other words, what a boolean or an enum claims, or says the opposite."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from guard import lexicon
from guard.checkers import Question
from guard.checkers.local import passages, sentences, weights, wording
from guard.checkers.local.encoder import Models
from guard.checkers.local.entailment import entailment
from guard.checkers.local.passages import Span
from guard.checkers.local.sentences import Near
from guard.checkers.local.weights import Clues
from guard.decide.finding import Finding, show
from guard.evidence.statements import as_boolean
from guard.source.document import Document

_SHORT_SOURCE = 600  # Characters. It is read whole.
_MOST_SENTENCES = 3
_ON_THE_SUBJECT = 0.45  # Nearness.
# In log-odds.
_PER_NEARNESS = 8.0  # What a sentence loses by being less near than the nearest.
_EXCEPTION = 3.0  # The model reads "not A, except B" as denying B too.
_CONVINCING = 2.0

_EXCEPTS = re.compile(rf"\b(?:{'|'.join(sorted(lexicon.words('checker', 'exceptions')))})\b", re.IGNORECASE)


class Voice(NamedTuple):
    strength: float  # Log-odds.
    span: Span


class Voices(NamedTuple):
    """The passages that speak most for the value, and most against it."""

    pro: Voice
    contra: Voice


@dataclass(frozen=True)
class StatementCase:
    document: Document
    question: Question
    passages: list[Near]  # The nearest comes first.
    is_whole: bool

    task = "statements"

    def clues(self, models: Models) -> tuple[Clues, Voices]:
        field, ruled = self.question
        is_denial = as_boolean(field) is False
        yes, no = self._voices(models)
        voices = Voices(no, yes) if is_denial else Voices(yes, no)
        clues = {
            "bias": 1.0,
            "rules": float(ruled.verdict == "unsupported"),
            "denial": float(is_denial),
            "not_borne_out": -voices.pro.strength,
            "opposed": voices.contra.strength,
            "nothing_near": 0 if self.is_whole else max(1 - self.passages[0].nearness / _ON_THE_SUBJECT, 0),
        }
        return clues, voices

    def _voices(self, models: Models) -> tuple[Voice, Voice]:
        """For the hypothesis, and against it."""
        hypothesis = wording.hypothesis(self.question.field)
        yes, no = [], []
        for nearness, span in self.passages:
            text = self.document.text.plain[slice(*span)]
            said = entailment(models.entailer, passages.prose(text) if self.is_whole else text, hypothesis)
            handicap = _PER_NEARNESS * (self.passages[0].nearness - nearness)
            has_exception = not self.is_whole and bool(_EXCEPTS.search(text))
            yes.append(Voice(said.yes - handicap, span))
            no.append(Voice(said.no - handicap - _EXCEPTION * has_exception, span))
            if said.yes >= _CONVINCING:
                break
        return max(yes), max(no)

    def judge(self, models: Models) -> Finding | None:
        clues, (pro, contra) = self.clues(models)
        suspicion = weights.suspicion(self.task, clues)
        field, ruled = self.question
        value, confidence = show(field.value), round(1 - suspicion, 2)
        if suspicion >= weights.threshold(self.task):
            if ruled.verdict == "unsupported":
                return None
            if contra.strength > 0:
                message = f"{value} is contradicted, as the checker reads {self._quoted(contra)}."
                evidence = (self.document.evidence(*contra.span),)
                return Finding(
                    "unsupported",
                    "contradicted",
                    "known",
                    "checker",
                    message,
                    evidence,
                    confidence=confidence,
                )
            message = f"The checker finds nothing that bears out {value}."
            return Finding("unsupported", "unstated", "unknown", "checker", message, confidence=confidence)
        evidence = (self.document.evidence(*pro.span),)
        if suspicion < weights.CLEARED and pro.strength >= _CONVINCING:
            message = f"The checker reads {value} from {self._quoted(pro)}."
            return Finding(
                "supported", "stated", "known", "checker", message, evidence, confidence=confidence
            )
        if suspicion < weights.DOUBTFUL and ruled.verdict == "unsupported":
            message = f"The source may settle this, as the checker reads {self._quoted(pro)}."
            return Finding(
                "doubtful", "paraphrase", "unknown", "checker", message, evidence, confidence=confidence
            )
        return None

    def _quoted(self, voice: Voice) -> str:
        return show(self.document.text.plain[slice(*voice.span)])


def statement_case(document: Document, question: Question) -> StatementCase | None:
    field, finding = question
    if finding.by == "match":  # An option that the source writes otherwise, as it does EUR with €.
        return None
    ranked = document.text.index(sentences.Sentences).ranked(
        " ".join((wording.hypothesis(field), *field.hint.words))
    )
    evidence = [near for near in ranked if document.passage_at(near.span[0]).standing == "evidence"]
    if not evidence:
        return None
    length = len(document.text.plain)
    if length <= _SHORT_SOURCE and evidence == ranked:
        return StatementCase(document, question, [Near(1, (0, length))], is_whole=True)
    return StatementCase(document, question, evidence[:_MOST_SENTENCES], is_whole=False)
