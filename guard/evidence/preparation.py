"""The part of a check that does not depend on the answer, for callers that are waiting for one."""

from contextlib import suppress
from typing import Any

from guard.errors import InputError
from guard.evidence import roles
from guard.evidence.model import FieldEvidence
from guard.evidence.source import Source
from guard.fields import leaves
from guard.policy import Policy
from guard.schema import Node, compile_schema
from guard.source.document import Document

_MOST_LEVELS = 3  # A schema may be recursive.
_MOST_KEYS = 40


def prepare(document: Document, schema: dict[str, Any] | None, policy: Policy) -> None:
    """Reads now what checking an answer of this schema would read. The results stay with `document`.

    No verdict depends on whether this was called: a check reads whatever is still unread.
    """
    source = document.index(Source)
    _ = document.gaps, source.request, source.layout.outline, source.layout.speakers
    with suppress(InputError):  # The check reports a schema that cannot be read.
        root = compile_schema(schema or {}).root
        for field in leaves(_empty_answer(root, _MOST_LEVELS), root, policy)[:_MOST_KEYS]:
            if "array" in field.place.node.types:
                _ = source.records.cuts
            else:
                roles.read_rivals(source, FieldEvidence(field, "derivable"), None, policy.source.authority)


def _empty_answer(node: Node, levels: int) -> dict[str, Any] | None:
    """An answer with null in each field."""
    keys = node.keys[:_MOST_KEYS] if levels else ()
    return {key: _empty_answer(node.child(key), levels - 1) for key in keys} or None
