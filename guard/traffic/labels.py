"""The words under which a value stands in a stored source, as a policy's labels."""

import re
from typing import Any

from guard.conversation.provenance import read_transcript
from guard.errors import InputError
from guard.exchange.plan import with_given
from guard.fields import leaves
from guard.pointer import to_pointer
from guard.policy import Policy
from guard.schema import compile_schema
from guard.source.document import Document
from guard.source.layout import Layout, Setting
from guard.traffic.capture import Capture
from guard.values import kinds

_MOST_PLACES = 6
_LONGEST_LABEL = 60
# Figures change from one document to the next, so a label has none.
_NOT_OF_A_LABEL = re.compile(r"\S*\d\S*|[:：=,;()\[\]$€£¥]")
_QUOTED = re.compile(r' (?:under|after|before|named) "([^"]+)"')


def labels_of(capture: Capture, policy: Policy, entry: dict[str, Any], value: Any) -> list[list[str]]:
    """For each place that has `value`, its labels, the nearest first. The entry's evidence leads."""
    output = capture.outputs[entry["output"]]
    try:
        root = compile_schema(output.schema or {}).root
    except InputError:
        root = compile_schema({}).root
    fields = (
        each for each in leaves(output.data, root, policy) if to_pointer(each.place.path) == entry["path"]
    )
    field = next(fields, None)
    if field is None or isinstance(value, bool | dict | list):
        return []
    turns = with_given(capture.turns, capture.given, policy.source.tags)
    document = Document(read_transcript(turns, policy.source.roles, policy.source.tags))
    quoted = {(each["message"], each["part"], each["start"]) for each in entry["evidence"]}

    def is_unquoted(span: tuple[int, int]) -> bool:
        evidence = document.evidence(*span)
        return (evidence.message, evidence.part, evidence.start) not in quoted

    matches = kinds.find(document.text, value, field.hint).matches
    spans = [(m.start, m.end) for m in matches if document.passage_at(m.start).standing == "evidence"]
    layout = Layout(document)
    places = [_labels(layout.setting(*span)) for span in sorted(spans, key=is_unquoted)[:_MOST_PLACES]]
    # What the model extracted, such as the name of a row, is this document's data and no label.
    data = [f" {_label(text)} " for text in _texts(output.data)]
    return [[each for each in place if not _is_data(each, data)] for place in places]


def _is_data(label: str, data: list[str]) -> bool:
    return any(text in f" {label} " for text in data)


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [
            text for each in (value.values() if isinstance(value, dict) else value) for text in _texts(each)
        ]
    return [value] if isinstance(value, str) else []


def label_in_message(message: str) -> str:
    """What a report says that a decoy stands under. It is all there is without the source."""
    found = _QUOTED.search(message.partition(" is in the source, but")[2])
    return _label(found[1]) if found else ""


def _labels(setting: Setting) -> list[str]:
    before, after = " ".join(setting.lead.split()[-3:]), " ".join(setting.trail.split()[:2])
    near = (setting.label, setting.column, setting.row_head, before, *setting.marks, after)
    return list(filter(None, dict.fromkeys(map(_label, (*near, *setting.parents[:1], setting.section)))))


def _label(text: str) -> str:
    piece = max(_NOT_OF_A_LABEL.split(text), key=len)
    label = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", piece).lower().split()).strip(" #*.-–—\"'")
    is_usable = label.isprintable() and len(label) <= _LONGEST_LABEL and any(map(str.isalpha, label))
    return label if is_usable else ""
