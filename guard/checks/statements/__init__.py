"""Booleans and enums: whether the source states them, contradicts them or leaves them open."""

from collections.abc import Sequence

from guard.checks import generated
from guard.checks.field import Field
from guard.checks.finding import Finding, unchecked
from guard.checks.generated import Origin
from guard.checks.statements.case import GENERATED, Case, by_value
from guard.checks.statements.claims import (
    Said,
    as_boolean,
    has_plain_options,
    is_in_words,
    proposition_of,
    said_of,
)
from guard.checks.statements.proposition import names_a_topic
from guard.source.document import Document
from guard.source.layout import Layout

__all__ = ["Said", "judge", "said_of"]

_CATCH_ALLS = frozenset(("other", "none", "any", "both", "all", "general", "default", "misc", "unspecified"))


def judge(
    document: Document, layout: Layout, field: Field, origin: Origin, ranking: Sequence[str] = ()
) -> Finding:
    if origin == "either" and field.hint.words[-1:] in (("class",), ("type",)) and has_plain_options(field):
        origin = "unclear"  # A fare's class is a fact.
    is_verdict = generated.is_a_verdict(field, names_a_topic=names_a_topic(proposition_of(field)))
    if origin in ("written", "either") or is_verdict:
        return GENERATED
    if str(field.value).lower() in _CATCH_ALLS:
        return GENERATED
    if not document.has_evidence and not document.hidden:
        return unchecked("source_empty", "match", "There is no source text to check against.")
    if not as_boolean(field) and not is_in_words(field):
        return by_value(document, field) or GENERATED
    finding = Case(document, layout, field, ranking).finding()
    if finding.verdict == "unsupported" and finding.reason == "unstated" and document.hidden:
        message = f"The text does not settle this, but {document.hidden[0]} may."
        return unchecked("source_not_visible", "statement", message)
    return finding
