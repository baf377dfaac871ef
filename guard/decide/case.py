"""The questions that the table asks of a field's evidence."""

from dataclasses import dataclass
from functools import cached_property

from guard.evidence.model import FieldEvidence, Objection, Occurrence, Rival, Says, Statement
from guard.evidence.rivals import NAMED
from guard.report import Task
from guard.source.document import Document

# How suspect a found value is, from 0 to 1. The default `decoy_threshold` parts proof from doubt.
_PLAIN, _BESIDE_A_RIVAL, _OBJECTED, _UNLABELLED_BESIDE_A_RIVAL = 0.9, 0.85, 0.6, 0.55
DOUBTFUL = 0.5
_NAMED_LOOSELY = 0.6


@dataclass(frozen=True)
class Case:
    evidence: FieldEvidence
    document: Document
    task: Task = "extraction"
    decoy_threshold: float = 0.7

    @property
    def is_searched_whole(self) -> bool:
        """Whether a failed search means anything: no cap cut it short, and no part was unreadable."""
        return self.evidence.search != "incomplete" and not self.document.hidden

    def rival(self, *standings: str) -> Rival | None:
        return next((each for each in reversed(self.evidence.rivals) if each.standing in standings), None)

    def said(self, says: Says) -> list[Statement]:
        return [each for each in self.evidence.statements if each.says == says]

    def plainly(self, says: Says) -> bool:
        """Whether a plain statement says so, and no other says otherwise."""
        said = self.said(says)
        return any(each.is_plain for each in said) and len(said) == len(self.evidence.statements)

    @cached_property
    def best_places(self) -> list[Occurrence]:
        return sorted(self.evidence.places, key=lambda place: (bool(place.objection), -place.naming))

    @cached_property
    def objection(self) -> Objection | None:
        """The plainest thing that speaks against the value."""
        objections = [place.objection for place in self.evidence.places if place.objection]
        return max(objections, key=lambda each: each.is_plain, default=None)

    @cached_property
    def suspicion(self) -> float:
        """That the value stands in the source only in another role. One good place clears it."""
        places = self.evidence.places
        if not places or self.best_places[0].naming >= NAMED:
            return 0
        if all(place.objection and place.objection.is_plain for place in places):
            return 1 if self.evidence.is_policys else _PLAIN
        rivals = [each for each in self.evidence.rivals if each.standing == "labelled"]
        if rivals and max(place.naming for place in places) < _NAMED_LOOSELY:
            # Any words may follow a label, so a rival in words must stand under a key.
            is_sure = any(map(str.isdigit, str(self.evidence.field.value))) or any(
                each.is_keyed for each in rivals
            )
            if any(
                place.objection and ((place.label and is_sure) or place.objection.is_plain)
                for place in places
            ):
                return _BESIDE_A_RIVAL
            if any(each.is_keyed for each in rivals) and not self.evidence.is_near_its_name:
                return _UNLABELLED_BESIDE_A_RIVAL
        return _OBJECTED if self.evidence.is_borrowed or all(place.objection for place in places) else 0

    @property
    def support(self) -> float:
        """The confidence in a value that was found or traced, and that nothing speaks against."""
        evidence = self.evidence
        if trace := evidence.trace:
            return 0.45 if trace.is_loose else 0.75
        naming = max((place.naming for place in evidence.places), default=0)
        if naming >= NAMED or not evidence.places:
            return 0.98
        is_figure = any(map(str.isdigit, str(evidence.field.value)))
        signs = (
            0.06 * (naming >= DOUBTFUL)
            + 0.05 * evidence.is_near_its_name
            + 0.07 * evidence.field.is_in_list
            + 0.04 * (not is_figure)
        )
        return round(min(0.8 + signs - 0.1 * bool(self.objection), 0.94), 2)
