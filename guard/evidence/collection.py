"""Runs the collectors over the fields of one output."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from guard import lexicon
from guard.conversation.task import read_request
from guard.evidence import blanks, computed, roles, search, statements, traces
from guard.evidence.model import FieldEvidence, Trace
from guard.evidence.reading import Reading
from guard.evidence.requested import Asked, asked_of, is_the_apps_word_for_missing
from guard.evidence.traces import words
from guard.fields import Field
from guard.policy import Policy
from guard.report import Task
from guard.source.document import Document
from guard.text import fold
from guard.values import kinds, placeholder
from guard.values.spelling import ocr_form

_SENTENCE_WORDS = 6
_LARGEST_SCORE = 100
_RESEMBLANCE = 62


class Collected(NamedTuple):
    task: Task
    fields: list[FieldEvidence]


def collect(document: Document, fields: Sequence[Field], policy: Policy) -> Collected:
    reading, ranking = Reading(document), policy.source.authority
    asked = {field: asked_of(field, reading.instructions) for field in fields}
    searches: dict[Hashable, kinds.Found] = {}
    value_kinds: dict[Field, kinds.Kind] = {}
    collected = [_start(reading, field, asked[field]) for field in fields]
    sought = [each for each in collected if _is_sought(each)]
    for evidence in sought:
        field = evidence.field
        key = (type(field.value), field.value, field.hint)  # The rows of a list often repeat a value.
        if key not in searches:
            searches[key] = kinds.find(reading.text, field.value, field.hint)
        value_kinds[field] = searches[key].kind
        search.record(document, evidence, searches[key].matches)
    task = _task(reading, sought) if policy.task == "auto" else policy.task

    found = [each for each in sought if each.search == "found"]
    roles.read_roles(
        reading, [each for each in found if _has_a_source(each.field, asked)], value_kinds, ranking
    )
    stated = {
        each.field: each.places[0].match
        for each in found
        if each.places and value_kinds[each.field] == "number"
    }
    tracer = traces.Tracer(reading, {each.field: [place.match for place in each.places] for each in found})
    calculator, ids = computed.Calculator(reading, stated), blanks.own_ids(fields)
    for evidence in collected:
        field = evidence.field
        if field in value_kinds and evidence.search != "found":
            _follow(
                reading,
                evidence,
                value_kinds[field],
                "write" if field in ids else asked[field],
                tracer,
                calculator,
            )
            if evidence.kind != "written" and value_kinds[field] in ("number", "moment"):
                roles.read_rivals(reading, evidence, value_kinds[field], ranking)
        elif evidence.blank == "null" and _has_a_source(field, asked):
            roles.read_rivals(reading, evidence, None, ranking)
    return Collected(task, collected)


def _has_a_source(field: Field, asked: dict[Field, Asked]) -> bool:
    return asked[field] in ("copy", "nothing") or bool(field.rules.labels or field.rules.not_labels)


def _start(reading: Reading, field: Field, asked: Asked) -> FieldEvidence:
    is_written = asked in ("write", "judge")
    evidence = FieldEvidence(
        field, "written" if is_written else "derivable", blank=blanks.blank_of(reading, field)
    )
    if evidence.blank or not (isinstance(field.value, bool) or field.value in field.place.node.options):
        return evidence
    if is_written or fold(str(field.value)) in lexicon.words("statements", "catch_alls"):
        evidence.kind = "written"
        return evidence
    evidence.kind = "statement"
    evidence.statements, is_whole = statements.collect(reading, field)
    evidence.search = "incomplete" if not is_whole else "found" if evidence.statements else "no_trace"
    if (
        field.value is False
        and not evidence.statements
        and is_the_apps_word_for_missing(field, reading.instructions)
    ):
        evidence.blank = "requested"
    return evidence


def _is_sought(evidence: FieldEvidence) -> bool:
    field = evidence.field
    is_statement = isinstance(field.value, bool) or field.value in field.place.node.options
    return not (evidence.blank or is_statement or field.rules.check is False)


def _task(reading: Reading, sought: list[FieldEvidence]) -> Task:
    lacking = [each.field.value for each in sought if each.search != "found"]
    composed = sum(isinstance(value, str) and value.count(" ") >= _SENTENCE_WORDS for value in lacking)
    request = read_request(reading.document, reading.instructions)
    return request.task_given(len(sought) - len(lacking), composed, len(lacking) - composed)


def _follow(
    reading: Reading,
    evidence: FieldEvidence,
    kind: kinds.Kind,
    asked: Asked,
    tracer: traces.Tracer,
    calculator: computed.Calculator,
) -> None:
    field = evidence.field
    if placeholder.is_filler(field.value) and is_the_apps_word_for_missing(field, reading.instructions):
        evidence.blank = "requested"
        return
    if not (evidence.trace or evidence.twin):
        tracer.follow(evidence, kind)
    elif (
        kind == "phrase"
        and evidence.trace
        and evidence.trace.standing == "evidence"
        and evidence.trace.note != search.NEGATED
        and words.is_a_paraphrase(reading.text, field)
    ):
        evidence.kind = "written"
    if kind == "number" and not (evidence.twin or (evidence.trace and evidence.trace.spans)):
        evidence.calculation = calculator.explain(field)
    if asked == "write" or (asked == "judge" and not _is_specific(evidence, kind)):
        evidence.kind = "written"
    elif kind == "number" and computed.is_asked_for(field):
        evidence.kind, evidence.trace = "written", Trace("the field asks for a calculation")
    elif asked == "copy" and (evidence.kind == "written" or field.rules.check):
        evidence.kind = "copied"
    if evidence.search == "no_trace" and (evidence.trace or evidence.calculation):
        evidence.search = "traced"
    elif evidence.search == "no_trace" and reading.is_garbled and _may_be_misread(reading, field.value, kind):
        evidence.search = "incomplete"


def _may_be_misread(reading: Reading, value: object, kind: kinds.Kind) -> bool:
    """A figure may be garbled past recognition. Something like a longer value would still be there."""
    if (kind in ("number", "moment") and not str(value)[:8].isdigit()) or len(str(value)) < 8:
        return True
    return (
        fuzz.partial_ratio(ocr_form(fold(str(value))), ocr_form(reading.text.folded[:20_000])) >= _RESEMBLANCE
    )


def _is_specific(evidence: FieldEvidence, kind: kinds.Kind) -> bool:
    """An address, an identifier or an amount is no judgement, whatever its field is called."""
    number = computed.number_of(evidence.field)
    is_score = kind == "number" and (number is None or abs(number) <= _LARGEST_SCORE)
    return evidence.kind == "copied" and kind not in ("phrase", "code") and not is_score
