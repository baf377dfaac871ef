"""Sums up a field's evidence into the facts that the table's rules test."""

from dataclasses import dataclass
from functools import cached_property

from guard.evidence.model import FieldEvidence, Mismatch, Occurrence, Polarity, Rival, Statement
from guard.evidence.rivals import GOOD_MATCH
from guard.report import Task
from guard.source.document import Document
from guard.text import name_words

# Decoy scores. The default `decoy_threshold` lies between the second, which removes, and the third.
_CERTAIN, _BESIDE_A_RIVAL, _MISMATCHED, _UNLABELLED_BESIDE_A_RIVAL = 0.9, 0.85, 0.6, 0.55
DOUBTFUL = 0.5
_FAIR_MATCH = 0.6


@dataclass(frozen=True)
class FieldFacts:
    """A field's evidence, with the document, the task and the threshold that it is decided under."""

    evidence: FieldEvidence
    document: Document
    task: Task = "extraction"
    decoy_threshold: float = 0.7

    @property
    def is_searched_whole(self) -> bool:
        """Whether a failed search means anything: no cap cut it short, and no part was unreadable."""
        return self.evidence.search != "incomplete" and not self.document.hidden

    @property
    def _is_figure(self) -> bool:
        return any(map(str.isdigit, str(self.evidence.field.value)))

    def rival(self, *relations: str) -> Rival | None:
        return next((each for each in reversed(self.evidence.rivals) if each.relation in relations), None)

    def said(self, says: Polarity) -> list[Statement]:
        return [each for each in self.evidence.statements if each.says == says]

    def certainly(self, says: Polarity) -> bool:
        """Whether a certain statement says so, and no statement says otherwise."""
        said = self.said(says)
        return any(each.is_certain for each in said) and len(said) == len(self.evidence.statements)

    @cached_property
    def best_occurrences(self) -> list[Occurrence]:
        return sorted(
            self.evidence.occurrences,
            key=lambda occurrence: (bool(occurrence.mismatch), -occurrence.label_match),
        )

    @cached_property
    def mismatch(self) -> Mismatch | None:
        """The most certain mismatch among the occurrences."""
        mismatches = [occurrence.mismatch for occurrence in self.evidence.occurrences if occurrence.mismatch]
        return max(mismatches, key=lambda each: each.is_certain, default=None)

    @cached_property
    def decoy_score(self) -> float:
        """How likely the value is in the source only in another role. A well-labelled match gives 0."""
        occurrences = self.evidence.occurrences
        if not occurrences or self.best_occurrences[0].label_match >= GOOD_MATCH:
            return 0
        evidence = self.evidence
        mismatched = [(each.mismatch, each.label) for each in occurrences if each.mismatch]
        is_always_mismatched = len(mismatched) == len(occurrences)
        if is_always_mismatched and all(mismatch.is_certain for mismatch, _ in mismatched):
            return 1 if evidence.is_set_by_policy else _CERTAIN
        rivals = [each for each in evidence.rivals if each.relation == "labelled"]
        if rivals and max(each.label_match for each in occurrences) < _FAIR_MATCH:
            # Any words may follow a label, so a rival in words must stand under a key.
            is_keyed = any(each.is_keyed for each in rivals)
            # A figure in passing does not outweigh a label that has the field's whole name and a qualifier.
            is_sure = is_keyed or (
                self._is_figure and not any(_has_name(label, evidence) for _, label in mismatched)
            )
            if any((label and is_sure) or mismatch.is_certain for mismatch, label in mismatched):
                return _BESIDE_A_RIVAL
            if is_keyed and not evidence.is_near_its_name:
                return _UNLABELLED_BESIDE_A_RIVAL
        return _MISMATCHED if evidence.is_another_fields or is_always_mismatched else 0

    @property
    def confidence(self) -> float:
        """The confidence in a value that was found or traced, and that nothing speaks against."""
        evidence = self.evidence
        if trace := evidence.trace:
            return 0.45 if trace.is_loose else 0.75
        label_match = max((occurrence.label_match for occurrence in evidence.occurrences), default=0)
        if label_match >= GOOD_MATCH or not evidence.occurrences:
            return 0.98
        signs = (
            0.06 * (label_match >= DOUBTFUL)
            + 0.05 * evidence.is_near_its_name
            + 0.07 * evidence.field.is_in_list
            + 0.04 * (not self._is_figure)
        )
        return round(min(0.8 + signs - 0.1 * bool(self.mismatch), 0.94), 2)


def _has_name(label: str, evidence: FieldEvidence) -> bool:
    words = evidence.field.hint.words
    return len(words) > 1 and set(words) <= set(name_words(label))
