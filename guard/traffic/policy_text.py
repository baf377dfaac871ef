"""Writes suggested lines into a policy file's text, and keeps its comments and layout."""

import difflib
import json
import re
import sys
from collections.abc import Sequence
from typing import Any

import yaml

from guard.errors import InputError
from guard.traffic.suggestion import Line


def with_lines(text: str, lines: Sequence[Line]) -> str:
    """`text` is a valid policy. Raises InputError."""
    if lines and any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text)):
        raise InputError("The policy has a YAML alias, so a line could reach other calls. Write it out.")
    for line in lines:
        call = () if line.call is None else ("calls", line.call)
        text = text and text.removesuffix("\n") + "\n"
        for key, value in line.settings.items():
            text = _set(text, (*call, "fields", line.pointer, key), value)
    return text


def diff_of(old: str, new: str, name: str) -> list[str]:
    """A unified diff. Each line has its end."""
    lines = difflib.unified_diff(old.splitlines(), new.splitlines(), name, name, lineterm="")
    return [line + "\n" for line in lines]


def _set(text: str, path: Sequence[str], value: Any) -> str:
    """The text with `value` at `path`. Only the span that has to change is written anew."""
    node = yaml.compose(text)
    if not isinstance(node, yaml.MappingNode):
        return text + _block(path, value, 0)
    while pair := next((pair for pair in node.value if pair[0].value == path[0]), None):
        (key, child), path = pair, path[1:]
        if path and isinstance(child, yaml.MappingNode):
            node = child
        elif path and not node.flow_style:  # The key has no value yet.
            end = _line_end(text, child)
            rest = text[: child.start_mark.index] + text[child.end_mark.index : end]
            return rest + _block(path, value, key.start_mark.column + 2) + text[end:]
        else:
            return _replace(text, key, child, _flow(_nested(path, value)))
    if not node.flow_style:
        end = _line_end(text, node)
        column = node.value[0][0].start_mark.column
        return text[:end] + ("" if column else "\n") + _block(path, value, column) + text[end:]
    end = node.value[-1][1].end_mark.index if node.value else node.end_mark.index - 1
    return text[:end] + ", " * bool(node.value) + _flow(_nested(path, value))[1:-1] + text[end:]


def _replace(text: str, key: yaml.Node, old: yaml.Node, new: str) -> str:
    """Comments from among the old list's items move above the key."""
    start, end = key.end_mark.index, _last(old).end_mark.index
    items = old.value if isinstance(old, yaml.SequenceNode) else [old]
    edges = [start, *(mark.index for item in items for mark in (item.start_mark, item.end_mark)), end]
    between = "\n".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
    comments = "".join(f"{' ' * key.start_mark.column}{each}\n" for each in re.findall("#.*", between))
    line = key.start_mark.index - key.start_mark.column
    return f"{text[:line]}{comments}{text[line:start]}: {new}{text[end:]}"


def _last(node: yaml.Node) -> yaml.Node:
    """A block's own end lies past the comments that follow it, so this gives its last value."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return node


def _line_end(text: str, node: yaml.Node) -> int:
    return text.index("\n", _last(node).end_mark.index - 1) + 1


def _nested(path: Sequence[str], value: Any) -> Any:
    return {path[0]: _nested(path[1:], value)} if path else value


def _flow(value: Any) -> str:
    """On one line. Characters that do not print are escaped."""
    is_printable = json.dumps(value, ensure_ascii=False).isprintable()
    style = None if is_printable and "\\n" not in json.dumps(value) else '"'
    text = yaml.safe_dump(
        [value], default_flow_style=True, default_style=style, allow_unicode=is_printable, width=sys.maxsize
    )
    return text[1:-2]


def _block(path: Sequence[str], value: Any, column: int) -> str:
    keys = (f"{' ' * (column + 2 * depth)}{_flow(key)}:" for depth, key in enumerate(path))
    return "\n".join(keys) + f" {_flow(value)}\n"
