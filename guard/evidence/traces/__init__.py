"""For a value that the search did not find: could it have been derived, and from what?"""

from collections.abc import Mapping

from guard.evidence.computed import number_of
from guard.evidence.labels.context import LabelReader
from guard.evidence.labels.siblings import shape_of
from guard.evidence.model import FieldEvidence, Trace
from guard.evidence.reading import Reading
from guard.evidence.traces import codes, dates, numbers, words
from guard.evidence.traces.numerals import significant
from guard.fields import Field
from guard.text import Span
from guard.values.kinds import Kind
from guard.values.match import Match

_MOST_TWINS = 8
_TELLING_DIGITS = 4
_NAMED_LOOSELY = 0.4
_SHORTEST_IN_MARKUP = 6


class Tracer:
    """`found` has the places of the answer's values that the source holds."""

    def __init__(self, reading: Reading, found: Mapping[Field, list[Match]]) -> None:
        self._reading = reading
        self._taken = {match.end for matches in found.values() for match in matches}
        self._taken |= {match.start for matches in found.values() for match in matches}
        self._stated = [abs(float(number)) for field in found if (number := number_of(field))]

    def follow(self, evidence: FieldEvidence, kind: Kind) -> None:
        """Fills in the value's `kind`, and its `trace` or `twin` if it has one."""
        reading, field = self._reading, evidence.field
        if kind == "number":
            numbers.follow(reading, evidence, self._stated)
        elif kind == "moment":
            dates.follow(reading, evidence)
        elif kind in ("identifier", "phone", "email", "url"):
            codes.follow(reading, evidence, kind)
        else:
            words.follow(reading, evidence, is_code=kind == "code")
        is_open = evidence.trace.is_loose if evidence.trace else evidence.kind == "derivable"
        if is_open and kind in ("number", "moment"):
            twins = (numbers if kind == "number" else dates).twins(reading.text, field)
            evidence.twin = self._own_twin(field, kind, twins)
        if evidence.twin:
            evidence.trace = None
        elif not evidence.trace and isinstance(field.value, str) and len(field.value) >= _SHORTEST_IN_MARKUP:
            if reading.document.find_as_sent(field.value):
                evidence.trace = Trace("it stands only inside the markup")

    def _own_twin(self, field: Field, kind: Kind, twins: list[Span]) -> Span | None:
        """Figures look alike by chance, so a twin must be no other field's, and be long or labelled."""
        reader = LabelReader(self._reading, field, shape_of(field, kind))
        free = [span for span in twins if self._taken.isdisjoint(span)][:_MOST_TWINS]
        if kind == "number" and len(significant(str(field.value))) >= _TELLING_DIGITS:
            return next(iter(free), None)
        return next((span for span in free if reader.occurrence(Match(*span)).naming >= _NAMED_LOOSELY), None)
