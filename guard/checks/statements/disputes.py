"""Hands statements that disagree to the rules for conflicts, corrections and authority."""

from collections.abc import Sequence
from dataclasses import replace

from guard.checks import conflicts, corrections
from guard.checks.field import Field
from guard.checks.finding import Finding
from guard.checks.statements.claims import Said, as_boolean, options_of, proposition_of
from guard.source.document import Document
from guard.source.layout import Layout
from guard.text import Text

_FIRST_STEPS = ("requested", "scheduled", "started")
_ITEM_REACH = 300


def settle(
    document: Document, layout: Layout, field: Field, given: list[Said], ranking: Sequence[str]
) -> Finding | None:
    """The finding if the source gives the field more than one value."""
    if len({each.value for each in given}) < 2:
        return None
    testimony = []
    for each in given:
        line = layout.line_around(each.start, each.end)
        stamp = corrections.stamp(document.text, line) or _stamp_of_item(document.text, line)
        corrects = (
            bool(stamp)
            or is_a_correction(document, layout, each)
            or _follows_a_first_step(field, each, given)
        )
        testimony.append(conflicts.Testimony(each.start, each.end, each.value, corrects, stamp))
    is_one_matter = as_boolean(field) or (proposition_of(field).is_event and not layout.speakers)
    is_corrected = any(each.corrects for each in testimony[1:])
    if not (is_one_matter or is_corrected or ranking or all(each.is_labelled for each in given)):
        return None  # Two options in one text are mostly of two things: from checking, to savings.
    finding = conflicts.settle(document, field.value, testimony, ranking)
    return replace(finding, reason="stated") if finding and finding.verdict == "supported" else finding


def is_a_correction(document: Document, layout: Layout, said: Said) -> bool:
    line = layout.line_around(said.start, said.end)
    return corrections.corrects(document.text, layout, (said.start, said.end), line)


def _follows_a_first_step(field: Field, said: Said, given: list[Said]) -> bool:
    """Whether all that differs before it is a step on the way: applied for, then approved."""
    if as_boolean(field):
        return False
    options = options_of(field)
    earlier = {str(each.value) for each in given if each.start < said.start and each.value != said.value}
    return bool(earlier) and all(options[each].step in _FIRST_STEPS for each in earlier)


def _stamp_of_item(text: Text, line: tuple[int, int]) -> str:
    """The time of the list item that a line is in, as JSON and YAML logs have it."""
    start = text.plain.rfind("- ", max(line[0] - _ITEM_REACH, 0), line[1])
    if start < 0 or not text.plain.startswith((" ", "-"), line[0]):
        return ""
    end = text.plain.find("- ", line[1], line[1] + _ITEM_REACH)
    return corrections.stamp(text, (start, end if end >= 0 else line[1] + _ITEM_REACH))
