"""How far the local model's score counts beside the rules' finding.

The model is weak. It never speaks for a value that the rules remove or flag.
"""

from collections.abc import Sequence
from typing import NamedTuple

from guard.checkers import Question
from guard.checkers.local import adapter, inputs, store
from guard.checkers.local.encoder import Encoder
from guard.decide.finding import Finding
from guard.decide.opinion import Opinion, Says
from guard.evidence.language import is_foreign
from guard.fields import Field
from guard.source.document import Document
from guard.text import fold, non_ascii

_UNDER_ITS_LABEL = 0.95  # The least confidence that the rules give such a value.
# The calibrated thresholds allow the model 0.5% of true values, but the rules need nearly all of the 1%.
_REMOVE_BELOW = 0.1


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
        is_labelled = ruled.by == "match" and (ruled.confidence or 0) >= _UNDER_ITS_LABEL
        return ruled.verdict == "doubtful" or (ruled.verdict == "supported" and not is_labelled)

    @staticmethod
    def cases(document: Document, questions: Sequence[Question]) -> list[Case]:
        if not questions:
            return []
        about, is_english = inputs.Questions(document).about, not is_foreign(document.text.folded)
        return [Case(ruled, about(field), is_english and _is_english(field)) for field, ruled in questions]

    def opinion(self, case: Case) -> Opinion | None:
        """Safe to call from several threads."""
        ruled, asked, is_english = case
        logits = self._encoder.logits(asked.premise, asked.hypothesis)
        scale = self._scales[asked.kind]
        confidence = scale.confidence(adapter.score(asked, logits))
        place = next(iter(ruled.evidence), None)
        if confidence >= scale.flag_below:
            is_agreed = is_english and ruled.verdict == "supported"
            return Opinion("supported", confidence, place) if is_agreed else None
        is_firm = is_english and asked.is_complete and confidence < min(scale.remove_below, _REMOVE_BELOW)
        return Opinion(_refusal(asked, logits), confidence, place, is_firm)


def _is_english(field: Field) -> bool:
    name = " ".join((*field.hint.words, field.hint.description))
    return not is_foreign(fold(name)) and not any(map(str.isalpha, non_ascii(name)))


def _refusal(asked: inputs.Question, logits: dict[str, float]) -> Says:
    if asked.kind == "found":
        return "other_role"
    opposite = logits["entailment" if asked.is_denied else "contradiction"]
    return "contradicted" if asked.kind == "statement" and opposite > logits["neutral"] else "not_stated"
