"""The part of a check that does not depend on the answer, for callers that are waiting for one."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from guard.errors import InputError
from guard.evidence import restatements, rivals, roles
from guard.evidence.labels.context import reader_for
from guard.evidence.labels.labelled import labelled_values
from guard.evidence.labels.siblings import expected_shape, shape_of
from guard.evidence.source import Source
from guard.fields import Field, leaves
from guard.policy import Policy, field_policy
from guard.schema import Node, compile_schema
from guard.source.document import Document
from guard.text import Span, Text, stems
from guard.values import numeric, temporal

_MOST_LEVELS = 3  # A schema may be recursive.
_MOST_KEYS = 40


def prepare(document: Document, schema: dict[str, Any] | None, policy: Policy) -> None:
    """Reads now what checking an answer of this schema would read. The results stay with `document`.

    No verdict depends on whether this was called: a check reads whatever is still unread.
    """
    source = document.index(Source)
    _ = document.gaps, source.request, source.layout.outline, source.layout.speakers
    if source.text.index(restatements.has_cue):
        source.text.index(stems)
    with suppress(InputError):  # The check reports a schema that cannot be read.
        for field in _fields_of(compile_schema(schema or {}).root):
            if policy.fields and field_policy(policy, field.place.path).check is False:
                continue
            if "array" in field.place.node.types:
                _ = source.splits
            elif not field.place.node.options and rivals.takes_one_value(field) and roles.has_a_role(field):
                _check_likely_value(source, field)


@lru_cache(maxsize=256)
def _fields_of(root: Node) -> list[Field]:
    return leaves(_empty_answer(root, _MOST_LEVELS), root, Policy())[:_MOST_KEYS]


def _empty_answer(node: Node, levels: int) -> dict[str, Any] | None:
    """An answer with null in each field."""
    keys = node.keys[:_MOST_KEYS] if levels else ()
    return {key: _empty_answer(node.child(key), levels - 1) for key in keys} or None


def _check_likely_value(source: Source, field: Field) -> None:
    """The model will most likely give the value under the field's label, so that one is looked up now."""
    shape = expected_shape(field.hint, field.place.node) or shape_of(field, "phrase")
    if shape == "other":
        return
    reader = reader_for(source, field, shape)
    for labelled in labelled_values(reader)[:1]:
        value = _as_a_model_writes(source.text, labelled.span, shape)
        for match in source.find(value, field.hint).matches[:1]:
            reader.occurrence(match)
            source.document.evidence(match.start, match.end)


def _as_a_model_writes(text: Text, span: Span, shape: str) -> str | int | float:
    if shape == "number" and (amounts := numeric.scan(text, *span)):
        number = amounts[0].value
        return float(number) if "." in f"{number:f}" else int(number)
    if shape in ("date", "time") and (moments := temporal.scan(text, *span)):
        return moments[0].iso
    return text.plain[slice(*span)]
