"""The opposite fault: the model gave null, and the source plainly has a value."""

from guard.checks.field import Field
from guard.checks.roles.candidates import Candidate, candidates
from guard.checks.roles.casting import FIGURES, appraiser_for, expected_shape
from guard.checks.roles.role import Role
from guard.checks.roles.terms import terms_of
from guard.source.document import Document
from guard.source.layout import Layout, Setting
from guard.values import numeric, placeholder

_PLAINLY = 0.85


def overlooked(document: Document, layout: Layout, field: Field) -> Candidate | None:
    node, text = field.place.node, document.text
    shape = expected_shape(field.hint, node)
    if shape == "other" or node.options or "array" in node.types or not field.hint.words:
        return None
    appraiser = appraiser_for(layout, field, shape)
    if appraiser.in_list:
        return None
    for candidate in candidates(text, appraiser, shape, field.hint):
        if candidate.score < _PLAINLY:
            break
        setting = layout.setting(candidate.start, candidate.end)
        is_plain = candidate.is_labelled if shape in FIGURES else setting.is_explicit and setting.is_whole
        if (
            not is_plain
            or candidate.is_disputed
            or document.passage_at(candidate.start).standing != "evidence"
        ):
            continue
        if not _has_every_word(setting, appraiser.role):
            continue
        written = text.plain[candidate.start : candidate.end]
        if (
            placeholder.says_nothing(written)
            or written.endswith(":")
            or text.plain[candidate.end : candidate.end + 1] == ":"
        ):
            continue
        # "Tip: 0.00" and a null say the same.
        if shape != "number" or any(
            amount.value for amount in numeric.scan(text, candidate.start, candidate.end)
        ):
            return candidate
    return None


def _has_every_word(setting: Setting, role: Role) -> bool:
    """A label that names the role but another sort of value, as "Order date" for an order's number, is no match."""
    label = terms_of(f"{setting.label} {setting.column} {setting.row_head}")
    heads = {concept for term in label if term.is_only("heads") for concept in term.concepts}
    return not heads or not role.heads or not heads.isdisjoint(role.heads | {"amount"})
