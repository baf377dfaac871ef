"""Reads cases from JSON Lines, JSON and YAML."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from guard.bench.user_cases.records import Record, Records, Untyped, roles_of, simple_name
from guard.errors import InputError

_LISTS = ("cases", "tests", "examples")
_BETWEEN_CASES = re.compile(r"(?:[\s,\[\]]+|(?://|#).*)*+")
_YAML_HINTS = {"'\\t'": " Indent with spaces, not tabs.", "'`'": " Remove the Markdown code fence."}
_MAX_YAML_VALUES = 2_000_000  # Aliases can multiply a small file without end.


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values:
            raise ValueError(f"the key {key!r} is given twice")
        values[key] = value
    return values


# pandas writes NaN for a missing value.
DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None, object_pairs_hook=without_repeats)


def read_json(text: str) -> Records:
    """Objects one after another, whether each has one line or many, and whether or not a list holds them."""
    records = Records()
    line, start, end = 1, 0, 0
    while (gap := _BETWEEN_CASES.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise InputError(
                f"line {line}: not valid JSON: {error.msg.removesuffix(' at')} ({where})."
            ) from None
        except ValueError as error:
            raise InputError(f"line {line}: {error}.") from None
        _add(records, line, value, {})
    return records


def read_yaml(text: str) -> Records:
    records = Records()
    for line, value, lines in yaml_documents(text):
        for each in value if isinstance(value, list) else [value] * (value is not None):
            _add(records, lines.get(id(each), line), each, lines)
    return records


def _add(records: Records, line: int, value: Any, lines: dict[int, int]) -> None:
    if not isinstance(value, dict):
        raise InputError(f"line {line}: a case must be an object with `source` and `expected`.")
    named = {simple_name(key): each for key, each in value.items()}
    cases = next((named[key] for key in _LISTS if isinstance(named.get(key), list | dict)), None)
    if "source" in roles_of(value) or (cases is None and not named.keys() <= {"schema", "version"}):
        records.cases.append(Record(line, value))
        return
    if "schema" in named and "schema" in records.shared.values:
        raise InputError(f"line {line}: a second shared schema. Give each case its own `schema`.")
    records.shared = Record(line, records.shared.values | named)
    for name, case in cases.items() if isinstance(cases, dict) else enumerate(cases or ()):
        own_line = lines.get(id(case), line)
        if not isinstance(case, dict):
            raise InputError(f"line {own_line}: a case must be an object with `source` and `expected`.")
        records.cases.append(Record(own_line, {"id": name, **case} if isinstance(name, str) else case))


def yaml_documents(text: str) -> Iterator[tuple[int, Any, dict[int, int]]]:
    """Each document's line and value, and the line of each mapping in it, by `id`."""
    try:
        for root in yaml.compose_all(text, yaml.SafeLoader):
            tree = _Tree()
            yield root.start_mark.line + 1, tree.value(root), tree.lines
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = next((hint for sign, hint in _YAML_HINTS.items() if sign in f"{error.problem}"), "")
        if not hint and "\xa0" in text:
            hint = " Retype any no-break space after a colon as a plain one."
        raise InputError(f"line {line}: not valid YAML: {error.problem}.{hint}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"line {line}: not valid YAML: {error.reason}.") from None


class _Tree:
    """YAML without its implicit types, which make 83 of `0123` and false of `NO`."""

    def __init__(self) -> None:
        self.lines: dict[int, int] = {}
        self._count = 0

    def value(self, node: yaml.Node) -> Any:
        self._count += 1
        if self._count > _MAX_YAML_VALUES:
            raise InputError(f"line {node.start_mark.line + 1}: more than {_MAX_YAML_VALUES:,} values.")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node)
        if isinstance(node, yaml.ScalarNode):
            if node.tag.endswith(":null"):
                return None
            return node.value if node.style else Untyped(node.value)
        return [self.value(item) for item in node.value]

    def _mapping(self, node: yaml.MappingNode) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, held in node.value:
            where, value = f"line {key.start_mark.line + 1}", self.value(held)
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(f"{where}: a key must be plain text.")
            if key.value in own:
                raise InputError(f"{where}: the key {key.value!r} is given twice.")
            if not key.tag.endswith(":merge"):
                own[key.value] = value
                continue
            for base in value if isinstance(value, list) else [value]:
                if not isinstance(base, dict):
                    raise InputError(f"{where}: `<<` takes a mapping, or a list of them.")
                merged = base | merged
        merged |= own
        self.lines[id(merged)] = node.start_mark.line + 1
        return merged
