"""Writes suggested lines into a policy file's text. All but its `calls` stays as the user wrote it."""

import difflib
import sys
from collections.abc import Sequence
from typing import Any

import yaml

from guard.errors import InputError
from guard.traffic.suggestion import Line

_MAP = "tag:yaml.org,2002:map"


def with_lines(text: str, lines: Sequence[Line]) -> str:
    """`text` is a valid policy. Raises InputError."""
    if not lines:
        return text
    if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text)):
        raise InputError("The policy has a YAML alias, so a line could reach other calls. Write it out.")
    root = yaml.compose(text)
    is_block = isinstance(root, yaml.MappingNode) and not root.flow_style and not root.start_mark.column
    if not isinstance(root, yaml.MappingNode):
        root = yaml.MappingNode(_MAP, [])
    start, end = _place_of_calls(root) if is_block else (0, len(text))
    for line in lines:
        entry = root
        for key in ("calls", line.call, "fields", line.pointer):
            entry = _child(entry, key)
        kept = [pair for pair in entry.value if pair[0].value not in line.settings]
        entry.value = kept + [(_node(key), _node(value)) for key, value in line.settings.items()]
    if is_block:
        root = yaml.MappingNode(_MAP, [pair for pair in root.value if pair[0].value == "calls"])
    is_plain = all((line.call + line.pointer).isprintable() for line in lines)
    written: str = yaml.serialize(root, allow_unicode=is_plain, width=sys.maxsize)
    before = text[:start]
    return before + "\n" * (before[-1:] not in ("", "\n")) + written + text[end:]


def diff_of(old: str, new: str, name: str) -> list[str]:
    """A unified diff. Each line has its end."""
    lines = difflib.unified_diff(old.splitlines(), new.splitlines(), name, name, lineterm="")
    return [line + "\n" for line in lines]


def _place_of_calls(root: yaml.MappingNode) -> tuple[int, int]:
    """From its key to the end of its last line, or else the end of the file."""
    for key, value in root.value:
        if key.value == "calls":
            while isinstance(value, yaml.CollectionNode) and not value.flow_style:
                value = value.value[-1][1] if isinstance(value, yaml.MappingNode) else value.value[-1]
            mark = value.end_mark
            rest = mark.buffer[mark.index :].rstrip("\0") if mark.column else ""
            return key.start_mark.index, mark.index + len("".join(rest.partition("\n")[:2]))
    return root.end_mark.index, root.end_mark.index


def _child(parent: yaml.MappingNode, key: str) -> yaml.MappingNode:
    for index, (name, value) in enumerate(parent.value):
        if name.value == key:
            child = value if isinstance(value, yaml.MappingNode) else yaml.MappingNode(_MAP, [])
            parent.value[index] = (name, child)
            return child
    child = yaml.MappingNode(_MAP, [])
    parent.value.append((_node(key), child))
    return child


def _node(value: Any) -> yaml.Node:
    node: yaml.Node = yaml.representer.SafeRepresenter(default_flow_style=True).represent_data(value)
    return node
