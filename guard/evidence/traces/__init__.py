"""Looks for what a value that was not found may be derived from, and for its near twins."""

from collections.abc import Mapping
from functools import cached_property

from rapidfuzz import fuzz

from guard.evidence.computed import Calculator, number_of
from guard.evidence.labels.context import reader_for
from guard.evidence.labels.siblings import shape_of
from guard.evidence.model import FieldEvidence, Trace
from guard.evidence.requested import asks_for_a_code
from guard.evidence.search import NEGATED
from guard.evidence.source import Source
from guard.evidence.traces import codes, dates, numbers, words
from guard.evidence.traces.numerals import significant
from guard.fields import Field
from guard.text import Span, fold
from guard.values.kinds import Kind
from guard.values.match import Match
from guard.values.spelling import ocr_form

_LONG = 8
_RESEMBLANCE = 62
_MOST_TWINS = 8
_DISTINCTIVE_DIGITS = 4
_FAIR_MATCH = 0.4
_SHORTEST_IN_MARKUP = 6


class Tracer:
    """Traces the values of one output. `found` has the matches of those that the source holds."""

    def __init__(self, source: Source, found: Mapping[Field, list[Match]]) -> None:
        self._source = source
        self._found = found

    @cached_property
    def _taken(self) -> set[int]:
        return {edge for matches in self._found.values() for match in matches for edge in match[:2]}

    @cached_property
    def _numbers(self) -> dict[Field, Match]:
        return {field: matches[0] for field, matches in self._found.items() if matches and number_of(field)}

    @cached_property
    def _stated(self) -> list[float]:
        return [abs(float(number_of(field) or 0)) for field in self._numbers]

    @cached_property
    def _calculator(self) -> Calculator:
        return Calculator(self._source, self._numbers)

    def find_trace(self, evidence: FieldEvidence, kind: Kind) -> None:
        """Fills in the evidence's `kind`, `search`, and its `trace`, `calculation` or `twin`."""
        source, field, matched = self._source, evidence.field, evidence.trace
        if not (matched or evidence.twin):
            self._trace(evidence, kind)
        elif kind == "phrase" and matched and matched.standing == "evidence" and matched.note != NEGATED:
            evidence.kind = "written" if words.is_a_paraphrase(source.text, field) else evidence.kind
        if kind == "number" and not (evidence.twin or (evidence.trace and evidence.trace.spans)):
            evidence.calculation = self._calculator.explain(field)
        if evidence.trace or evidence.calculation:
            evidence.search = "traced"
        elif not evidence.twin and source.is_garbled and self._may_be_misread(field, kind):
            evidence.search = "incomplete"

    def _trace(self, evidence: FieldEvidence, kind: Kind) -> None:
        source, field = self._source, evidence.field
        if kind != "url" and asks_for_a_code(field, source.instructions):
            return
        if kind == "number":
            numbers.find_trace(source, evidence, self._stated)
        elif kind == "moment":
            dates.find_trace(source, evidence)
        elif kind in ("identifier", "phone", "email", "url"):
            codes.find_trace(source, evidence, kind)
        else:
            words.find_trace(source, evidence, is_code=kind == "code")
        trace = evidence.trace
        if kind == "number" and (
            trace.is_loose if trace else evidence.kind == "derivable" or source.is_garbled
        ):
            twins = numbers.twins(source.text, field)
            # Short numbers look alike by chance, so their twin must stand under the field's name.
            is_distinctive = len(significant(str(field.value))) >= _DISTINCTIVE_DIGITS - (not trace)
            evidence.twin = self._own_twin(field, kind, twins, needs_a_label=not is_distinctive)
        elif kind == "moment" and trace:
            # The date that it may be worked out from is no twin of it.
            twins = [
                span for span in dates.twins(source.text, field) if trace.is_loose or span not in trace.spans
            ]
            evidence.twin = self._own_twin(field, kind, twins, needs_a_label=True)
        may_be_markup = not trace and isinstance(field.value, str) and len(field.value) >= _SHORTEST_IN_MARKUP
        if evidence.twin:
            evidence.trace = None
        elif may_be_markup and source.document.find_as_sent(field.value):
            evidence.trace = Trace("it stands only inside the markup")

    def _may_be_misread(self, field: Field, kind: Kind) -> bool:
        """Whether OCR errors could hide the value. Of a long one, a similar text must remain."""
        value = fold(field.value) if isinstance(field.value, str) else ""
        if len(value) < _LONG or (kind in ("number", "moment") and not value.isdigit()):
            return True
        return (
            fuzz.partial_ratio(ocr_form(value), ocr_form(self._source.text.folded[:20_000])) >= _RESEMBLANCE
        )

    def _own_twin(self, field: Field, kind: Kind, twins: list[Span], *, needs_a_label: bool) -> Span | None:
        """The first twin that is no other field's value and, if asked, has this field's label."""
        reader = reader_for(self._source, field, shape_of(field, kind))
        free = [span for span in twins if self._taken.isdisjoint(span)][:_MOST_TWINS]
        if not needs_a_label:
            return next(iter(free), None)
        return next(
            (span for span in free if reader.occurrence(Match(*span)).label_match >= _FAIR_MATCH), None
        )
