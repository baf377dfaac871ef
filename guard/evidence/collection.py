"""Runs the collectors over the fields of one output."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from guard import lexicon
from guard.evidence import (
    blanks,
    computed,
    keys,
    omissions,
    roles,
    search,
    statements,
    subtotals,
    traces,
    written,
)
from guard.evidence.model import FieldEvidence
from guard.evidence.requested import Asked, asked_of, is_requested_blank
from guard.evidence.source import Source
from guard.fields import Field, Place
from guard.policy import Policy
from guard.report import Task
from guard.source.document import Document
from guard.text import fold
from guard.values import identifier, kinds, placeholder

_SENTENCE_WORDS = 6
_LARGEST_SCORE = 100


class Collected(NamedTuple):
    task: Task
    fields: list[FieldEvidence]
    omissions: list[omissions.Omission]
    sum_mismatches: list[subtotals.SumMismatch]


def collect(document: Document, fields: Sequence[Field], policy: Policy) -> Collected:
    """Searches for each value, reads the labels of those found, and traces the others."""
    source, ranking = document.index(Source), policy.source.authority
    asked = {field: asked_of(field, source.instructions) for field in fields}
    collected = [_start(source, field, asked[field], ranking) for field in fields]
    value_kinds = _search(source, [each for each in collected if _is_sought(each)])
    task = _task(source, collected, value_kinds) if policy.task == "auto" else policy.task

    found = [each for each in collected if each.field in value_kinds and each.search == "found"]
    matches = {each.field: each.matches for each in found}
    tracer = traces.Tracer(source, matches)
    lists = roles.read_roles(
        source, [each for each in found if _has_a_source(each.field, asked)], value_kinds, ranking
    )
    ids, judged = blanks.own_ids(fields), _judged_records(asked)
    for evidence in collected:
        field, kind = evidence.field, value_kinds.get(evidence.field)
        if kind and not (evidence.occurrences or evidence.as_sent):
            _read_unfound(source, evidence, kind, "write" if field in ids else asked[field], tracer)
            if field.place.keyed().parent in judged and asked[field] == "nothing":
                _allow_for_judgement(evidence, kind)
            if evidence.kind != "written" and not evidence.blank and kind in ("number", "moment"):
                roles.read_rivals(source, evidence, kind, ranking)
            if evidence.kind == "written" and task == "extraction" and isinstance(field.value, str):
                evidence.unfound_amount = written.unfound_amount(source, field.value)
        elif evidence.blank == "null" and _has_a_source(field, asked):
            _read_null(source, evidence, ranking)
    if task != "extraction":
        return Collected(task, collected, [], [])
    _read_keys(source, collected, tracer)
    left_out = omissions.find(source, lists, fields, matches)
    sums = subtotals.find(source, lists, fields, matches)
    whole = [each for each in sums if not omissions.asks_for_a_selection(source, each.place)]
    return Collected(task, collected, left_out, whole)


def _read_null(source: Source, evidence: FieldEvidence, ranking: Sequence[str]) -> None:
    """Looks for a value that the model missed."""
    field = evidence.field
    if field.place.node.types - {"null"} == {"boolean"}:
        as_true = replace(field, place=replace(field.place, value=True))
        evidence.statements, _ = statements.collect(source, as_true, ranking)
    else:
        roles.read_rivals(source, evidence, None, ranking)


def _read_keys(source: Source, collected: list[FieldEvidence], tracer: traces.Tracer) -> None:
    """Marks the fields under a free key that the source lacks."""
    by_field = {each.field: each for each in collected if each.kind != "written"}
    for field, key, are_others_copied in keys.unfound(source, list(by_field)):
        key_evidence = FieldEvidence(key, "derivable")
        tracer.find_trace(key_evidence, source.find(key.value, key.hint).kind)
        if not key_evidence.trace or key_evidence.trace.is_loose:
            by_field[field].unfound_key = key.value
            by_field[field].is_key_invented = (
                are_others_copied and key_evidence.kind == "copied" and not key_evidence.trace
            )


def _search(source: Source, sought: list[FieldEvidence]) -> dict[Field, kinds.Kind]:
    """Records each search, and returns the kind of each value."""
    value_kinds: dict[Field, kinds.Kind] = {}
    recorded: dict[int, FieldEvidence] = {}  # The rows of a list often repeat a value.
    for evidence in sought:
        field = evidence.field
        found = source.find(field.value, field.hint)
        value_kinds[field] = found.kind
        if (first := recorded.setdefault(id(found), evidence)) is evidence:
            search.record(source.document, evidence, found.matches)
        else:
            evidence.search, evidence.occurrences, evidence.as_sent = (
                first.search,
                [*first.occurrences],
                first.as_sent,
            )
            evidence.twin, evidence.trace = first.twin, first.trace
    return value_kinds


def _judged_records(asked: dict[Field, Asked]) -> set[Place | None]:
    """The objects in which many fields are written or judged by the model."""
    counts = Counter(
        (field.place.keyed().parent, each in ("write", "judge")) for field, each in asked.items()
    )
    return {record for record, _ in counts if counts[record, True] * 2 >= max(counts[record, False], 3)}


def _allow_for_judgement(evidence: FieldEvidence, kind: kinds.Kind) -> None:
    """Lets a number or phrase among judged fields count as derivable, as it may be a judgement too."""
    if (
        evidence.kind == "copied"
        and kind in ("number", "phrase")
        and not identifier.asks_for_one(evidence.field.hint)
    ):
        evidence.kind = "derivable"


def _has_a_source(field: Field, asked: dict[Field, Asked]) -> bool:
    """Whether the field's value is meant to come from the source."""
    return asked[field] in ("copy", "nothing") or bool(field.rules.labels or field.rules.not_labels)


def _start(source: Source, field: Field, asked: Asked, ranking: Sequence[str]) -> FieldEvidence:
    """Creates a field's evidence. For a boolean or an enum, it also collects the statements."""
    is_written = asked in ("write", "judge")
    evidence = FieldEvidence(
        field, "written" if is_written else "derivable", blank=blanks.blank_of(source, field)
    )
    if evidence.blank or not field.is_statement:
        return evidence
    if is_written or fold(str(field.value)) in lexicon.words("statements", "catch_alls"):
        evidence.kind = "written"
        return evidence
    evidence.kind = "statement"
    evidence.statements, is_whole = statements.collect(source, field, ranking)
    evidence.search = "incomplete" if not is_whole else "found" if evidence.statements else "no_trace"
    if field.value is False and not evidence.statements and is_requested_blank(field, source.instructions):
        evidence.blank = "requested"
    return evidence


def _is_sought(evidence: FieldEvidence) -> bool:
    field = evidence.field
    return not (evidence.blank or field.is_statement or field.rules.check is False)


def _task(source: Source, collected: list[FieldEvidence], sought: Container[Field]) -> Task:
    """Tells whether this is an extraction, from the request and the share of values that were found."""
    claims = [
        each for each in collected if each.field in sought or (each.kind == "statement" and not each.blank)
    ]
    lacking = [each.field.value for each in claims if each.search != "found"]
    composed = sum(isinstance(value, str) and value.count(" ") >= _SENTENCE_WORDS for value in lacking)
    return source.request.task_given(len(claims) - len(lacking), composed, len(lacking) - composed)


def _read_unfound(
    source: Source, evidence: FieldEvidence, kind: kinds.Kind, asked: Asked, tracer: traces.Tracer
) -> None:
    """Traces a value that was not found, and sets its kind by what the app asked for."""
    field = evidence.field
    if placeholder.is_filler(field.value) and is_requested_blank(field, source.instructions):
        evidence.blank = "requested"
    elif asked == "write" and kind != "number":
        evidence.kind = "written"
    else:
        tracer.find_trace(evidence, kind)
        is_worked_out = kind == "number" and computed.is_asked_for(field)
        if asked == "write" or is_worked_out or (asked == "judge" and not _is_specific(evidence, kind)):
            evidence.kind = "written"
        elif asked == "copy" and (evidence.kind == "written" or field.rules.check):
            evidence.kind = "copied"


def _is_specific(evidence: FieldEvidence, kind: kinds.Kind) -> bool:
    """Whether the value is an address, an identifier or an amount, and so cannot be a judgement."""
    number = computed.number_of(evidence.field)
    is_score = kind == "number" and (number is None or abs(number) <= _LARGEST_SCORE)
    return evidence.kind == "copied" and kind not in ("phrase", "code") and not is_score
