"""How far the local model's score counts beside the rules' finding.

It never restores a value that the rules remove.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from guard.checkers import Question, cascade
from guard.checkers.local import adapter, inputs, store
from guard.checkers.local.encoder import Encoder
from guard.decide.finding import Finding
from guard.decide.opinion import Opinion, Says
from guard.evidence.language import is_foreign
from guard.fields import Field
from guard.source.document import Document
from guard.text import fold, non_ascii

# The rules see layout that the model's excerpt lacks, so their log-odds count, at half weight.
_RULES_WEIGHT, _RULES_USUAL = 0.5, 0.8
# Doubts about meaning. The model cannot lift others, such as a conflict or a search that was cut short.
_CLEARABLE, _CLEAR_ABOVE = ("decoy", "unstated", "paraphrase"), 0.8
_MOST_SURE = 0.99


class Case(NamedTuple):
    ruled: Finding
    asked: inputs.Question
    is_english: bool  # The only language in which the model was shown to read.


class Judge:
    def __init__(self, folder: str | None = None) -> None:
        """`folder` holds the base model's files. Without one they come from the hub."""
        calibration = adapter.shipped_calibration()
        self._scales = calibration.scales
        self._encoder = Encoder(store.exported(folder or calibration.base, calibration.revision))

    @staticmethod
    def can_change(question: Question) -> bool:
        """A value under its own label is not read, even in a list: the model cannot tell rows apart."""
        field, ruled = question
        if not isinstance(field.value, str | int | float) or ruled.reason == "source_not_visible":
            return False
        return ruled.verdict in ("doubtful", "supported") and not cascade.is_under_its_label(ruled)

    @staticmethod
    def cases(document: Document, questions: Sequence[Question]) -> list[Case]:
        if not questions:
            return []
        about, is_english = inputs.Questions(document).about, not is_foreign(document.text.folded)
        return [Case(ruled, about(field), is_english and _is_english(field)) for field, ruled in questions]

    def opinion(self, case: Case) -> Opinion:
        """Safe to call from several threads."""
        ruled, asked, is_english = case
        logits = self._encoder.logits(asked.premise, asked.hypothesis)
        scale = self._scales[asked.kind]
        shift = _rules_shift(ruled) if asked.kind == "found" else 0
        confidence = scale.confidence(adapter.score(asked, logits), shift)
        confidence = min(round(confidence, 3), _MOST_SURE)
        place = next(iter(ruled.evidence), None)
        if confidence >= scale.flag_below:
            is_cleared = ruled.reason in _CLEARABLE and confidence > _CLEAR_ABOVE
            is_firm = is_english and (ruled.verdict == "supported" or is_cleared)
            return Opinion("supported", confidence, place, is_firm, is_calibrated=True)
        is_firm = is_english and asked.is_complete and confidence < scale.remove_below
        return Opinion(_refusal(asked, logits), confidence, place, is_firm, is_calibrated=True)


def _rules_shift(ruled: Finding) -> float:
    return _RULES_WEIGHT * (_log_odds(ruled.confidence or _RULES_USUAL) - _log_odds(_RULES_USUAL))


def _log_odds(confidence: float) -> float:
    confidence = min(confidence, _MOST_SURE)
    return math.log(confidence / (1 - confidence))


def _is_english(field: Field) -> bool:
    name = " ".join((*field.hint.words, field.hint.description))
    return not is_foreign(fold(name)) and not any(map(str.isalpha, non_ascii(name)))


def _refusal(asked: inputs.Question, logits: dict[str, float]) -> Says:
    if asked.kind == "found":
        return "other_role"
    opposite = logits["entailment" if asked.is_denied else "contradiction"]
    return "contradicted" if asked.kind == "statement" and opposite > logits["neutral"] else "not_stated"
