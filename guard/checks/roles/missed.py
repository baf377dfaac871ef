"""The opposite fault: the model gave null, and the source plainly has a value."""

import re

from guard.checks.field import Field
from guard.checks.roles.appraisal import Appraiser
from guard.checks.roles.candidates import Candidate, appraise, cues_in, spans_near
from guard.checks.roles.casting import appraiser_for, expected_shape
from guard.checks.roles.role import Role
from guard.checks.roles.terms import terms_of
from guard.source.document import Document
from guard.source.layout import Layout, Setting
from guard.values import numeric, placeholder

_PLAINLY = 0.85
# A word of a label is soon followed by a colon, a figure, or the end of its cell or line.
_ENDS_LABEL = re.compile(r".{0,30}?(?:[:：=|\t\n]|  |[,;]\S|$)")
_SETS_APART = re.compile(r"[:：=|\t,;]|  ")
_BEFORE_A_FIGURE = re.compile(r".{0,30}?\d")
_MID_SENTENCE = re.compile(r" [a-z]+ [a-z]+ [a-z]+ \Z")
_PAST_A_FIGURE = re.compile(r"[^\n\d(]*+\d[^\n%:]*")


def overlooked(document: Document, layout: Layout, field: Field) -> Candidate | None:
    node = field.place.node
    shape = expected_shape(field.hint, node)
    if shape == "other" or node.options or "array" in node.types or not field.hint.words:
        return None
    shapes = (shape,) if shape or node.types else ("", "number")
    return next(filter(None, (_of_shape(document, layout, field, each) for each in shapes)), None)


def _of_shape(document: Document, layout: Layout, field: Field, shape: str) -> Candidate | None:
    text, appraiser = document.text, appraiser_for(layout, field, shape)
    if appraiser.in_list:
        return None
    for cue in cues_in(text, layout, appraiser.role):
        if not _may_be_a_label(text.plain, *cue):
            continue
        word = text.plain[slice(*cue)]
        for start, end in spans_near(text, layout, shape, field.hint, cue):
            if start < cue[1] or _PAST_A_FIGURE.fullmatch(text.plain, cue[1], start):
                continue
            if appraiser.is_text and not _SETS_APART.search(text.plain, cue[1], start):
                continue
            if _is_a_value(document, shape, start, end) and (
                candidate := _named(appraiser, word, start, end)
            ):
                return candidate
    return None


def _may_be_a_label(plain: str, start: int, end: int) -> bool:
    if _ENDS_LABEL.match(plain, end):
        return True
    return bool(_BEFORE_A_FIGURE.match(plain, end)) and not _MID_SENTENCE.search(
        plain, max(start - 40, 0), start
    )


def _is_a_value(document: Document, shape: str, start: int, end: int) -> bool:
    text = document.text
    written = text.plain[start:end]
    if (
        ":" in text.plain[end - 1 : end + 1]
        or document.passage_at(start).standing != "evidence"
        or placeholder.says_missing(written)
        or placeholder.says_nothing(written)
    ):
        return False
    # "Tip: 0.00" and a null say the same.
    return shape != "number" or any(amount.value for amount in numeric.scan(text, start, end))


def _named(appraiser: Appraiser, cue: str, start: int, end: int) -> Candidate | None:
    """The value here, if the label that holds `cue` plainly gives it to this field."""
    setting = appraiser.layout.setting(start, end)
    labels = (setting.label, setting.column, setting.row_head, setting.below, *setting.parents[:1])
    if not setting.marks and not any(cue in label for label in labels):
        return None
    if appraiser.is_text and not (setting.is_explicit and setting.is_whole):
        return None
    if not _has_every_word(setting, appraiser.role) or not appraiser.may_be_labelled(setting, _PLAINLY):
        return None
    candidate = appraise(appraiser, start, end)
    is_named = candidate.score >= _PLAINLY and (appraiser.is_text or candidate.is_labelled)
    return candidate if is_named and not candidate.is_disputed else None


def _has_every_word(setting: Setting, role: Role) -> bool:
    """A label for another sort of value, as "Order date" for an order's number, is no match."""
    label = terms_of(f"{setting.label} {setting.column} {setting.row_head}")
    heads = {concept for term in label if term.is_only("heads") for concept in term.concepts}
    return not heads or not role.heads or not heads.isdisjoint(role.heads | {"amount"})
