"""Reads a cases file into cases whose values have their schema's types."""

import difflib
import json
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from guard.bench.json_values import leaves
from guard.bench.suite import Answer, BenchError
from guard.bench.user_cases.attachments import Attachments, Source, source_text
from guard.bench.user_cases.inference import infer_schema, nest
from guard.bench.user_cases.records import Record, Records, Untyped, located, read_text, roles_of, simple_name
from guard.bench.user_cases.table_file import read_table
from guard.bench.user_cases.tree_files import read_json, read_yaml
from guard.bench.user_cases.values import (
    Conventions,
    ValueParser,
    as_json,
    find_field,
    is_null,
    steps_of,
    structure,
)
from guard.errors import InputError
from guard.pointer import to_pointer
from guard.schema import Node

VERSION = 1
_READERS = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), read_json),
    **dict.fromkeys((".yaml", ".yml"), read_yaml),
    **dict.fromkeys((".csv", ".tsv", ".txt"), read_table),
}
_EXPECTED_PREFIX = re.compile(r"(?:expected|gold)(?:[ _.:]+|(?=/))(.+)", re.IGNORECASE)
_REMARKS = ("note", "notes", "comment", "comments")


@dataclass
class UserCase:
    """One case of a user's file."""

    id: str
    line: int
    source: Source
    schema: dict[str, Any]
    expected: dict[str, Any]  # By JSON Pointer. None: the source does not say.
    not_expected: dict[str, Any] = field(default_factory=dict)  # Wrong values, by JSON Pointer.
    decoys: dict[str, Any] = field(default_factory=dict)  # By JSON Pointer.
    output: Any = None
    twin: str | None = None
    call: str | None = None


@dataclass
class CasesFile:
    cases: list[UserCase]
    notes: list[str]  # What the reader decided, for the user to see.
    paths: list[Path]  # The file, and those that it names.


def read_cases(path: Path) -> CasesFile:
    """Raises BenchError, with the line and the cause."""
    read = _READERS.get(path.suffix.lower())
    if read is None:
        raise BenchError(f"{path}: give a .jsonl, .yaml or .csv file. From a spreadsheet, save as CSV UTF-8.")
    attachments = Attachments(path.parent)
    try:
        reader = _CaseReader(read(read_text(path)), attachments)
        cases = reader.cases()
    except InputError as error:
        raise BenchError(f"{path}, {error}") from None
    except RecursionError:
        raise BenchError(f"{path}: nested too deeply, or an alias refers to itself.") from None
    if not cases:
        raise BenchError(f"{path} has no case with an expected value. {' '.join(reader.notes())}".strip())
    return CasesFile(cases, reader.notes(), [path, *attachments.paths])


def _is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and (not value.strip() or is_null(value)))


class _CaseReader:
    """Turns a file's records into cases, and notes what it left out."""

    def __init__(self, records: Records, attachments: Attachments) -> None:
        self._records = records
        self._attachments = attachments
        self._counts: Counter[str] = Counter()
        self._ignored: dict[str, None] = {}

    def notes(self) -> list[str]:
        notes = [f"{what}: {count}." for what, count in self._counts.items() if count]
        return notes + [f"Ignored, as no field has the name: {', '.join(self._ignored)}."] * bool(
            self._ignored
        )

    def cases(self) -> list[UserCase]:
        shared = self._shared_schema()
        drafts = []
        for number, record in enumerate(self._records.cases, 1):
            with located(f"line {record.line}"):
                drafts.append(self._draft(record, number, shared))
        cases = [case for case in drafts if case.expected or case.not_expected]
        self._counts["Cases left out, as they have no expected value"] = len(drafts) - len(cases)
        _check_ids(drafts)
        self._infer_schemas([case for case in cases if not case.schema])
        self._type_values(cases)
        return cases

    def _shared_schema(self) -> dict[str, Any]:
        line, shared = self._records.shared
        if str(shared.get("version", VERSION)) != str(VERSION):
            raise InputError(f"line {line}: this guard reads version {VERSION} of the format. Upgrade it.")
        given = shared.get("schema")
        if self._records.is_table:  # A table has no other place for it than one of its rows.
            cells = {
                each.values.get(roles_of(each.values).get("schema", "")): each.line
                for each in self._records.cases
            }
            filled = [(cell, at) for cell, at in cells.items() if not _is_blank(cell)]
            given, line = filled[0] if len(filled) == 1 else (None, line)
        with located(f"line {line}: schema"):
            return {} if _is_blank(given) else self._attachments.schema(given)

    def _draft(self, record: Record, number: int, schema: dict[str, Any]) -> UserCase:
        """The case with its fields and values still as they were typed."""
        own_schema = record.values.get(roles_of(record.values).get("schema", ""))
        if not _is_blank(own_schema):
            with located("schema"):
                schema = self._attachments.schema(own_schema)
        node = Node.of(schema)
        roles = roles_of(record.values, node.keys)
        if "source" not in roles:
            raise InputError(f"this case has no `source`. It has: {', '.join(record.values)[:200]}.")
        given = {role: record.values[key] for role, key in roles.items()}
        with located("source"):
            source = self._attachments.source(given["source"])
        expected = _fields(given.get("expected"), "expected")
        others = {key: value for key, value in record.values.items() if key not in roles.values()}
        has_expected = "expected" in roles or "not_expected" in roles
        # In a table, or with no `expected`, a key of that name is one of the user's fields.
        call = others.pop("call", None) if has_expected and not self._records.is_table else None
        expected |= self._field_columns(
            others, node, has_expected="expected" in roles or (has_expected and not self._records.is_table)
        )
        name, twin = given.get("id"), given.get("twin")
        return UserCase(
            id=f"case-{number}" if name in (None, "") else str(name),
            line=record.line,
            source=source,
            schema=schema,
            expected=expected,
            not_expected=_fields(given.get("not_expected"), "not_expected"),
            decoys=_fields(given.get("decoys"), "decoys"),
            output=_output(given.get("output"), node),
            twin=None if _is_blank(twin) else str(twin),
            call=str(call) if isinstance(call, str) and not _is_blank(call) else None,
        )

    def _field_columns(self, others: dict[str, Any], node: Node, has_expected: bool) -> dict[str, Any]:
        """The keys that have no role: each is a field's expected value, or else a remark."""
        fields = {simple_name(key): key for key in node.keys}
        expected = {}
        for key, value in others.items():
            name = key
            if simple_name(key) not in fields and (prefixed := _EXPECTED_PREFIX.fullmatch(key)):
                name = prefixed[1]
            elif has_expected and not (self._records.is_table and fields):
                continue
            elif not key.startswith("/") and (first := simple_name(steps_of(key, node)[0])) not in fields:
                if near := difflib.get_close_matches(first, fields, n=1, cutoff=0.8):
                    raise InputError(f"the schema has no field {key!r}. Did you mean {fields[near[0]]!r}?")
                if fields or not first or first in _REMARKS or first.startswith("unnamed"):
                    self._ignored[key] = None
                    continue
            if isinstance(value, Untyped) and not value:
                self._counts["Empty cells, which are not scored (write null if the source has no value)"] += 1
            else:
                expected[name] = value
        return expected

    def _infer_schemas(self, cases: list[UserCase]) -> None:
        """A field has one type in the whole file, but each case is asked only for its own fields."""
        if not cases:
            return
        self._counts["Cases with no schema, whose types come from their values"] = len(cases)
        samples = [
            [_sample(name, value, case.output) for name, value in (case.not_expected | case.expected).items()]
            + [case.output] * isinstance(case.output, dict | list)
            for case in cases
        ]
        whole = infer_schema(sample for own in samples for sample in own).get("properties", {})
        for case, own in zip(cases, samples, strict=True):
            case.schema = infer_schema(own)
            if "properties" in case.schema:
                case.schema["properties"] = {key: whole[key] for key in case.schema["properties"]}

    def _type_values(self, cases: list[UserCase]) -> None:
        found = []
        for case in cases:
            root = Node.of(case.schema)
            for values in (case.expected, case.not_expected, case.decoys):
                for name, value in values.items():
                    with located(f"line {case.line}"):
                        path, node = find_field(steps_of(name, root), root)
                    found.append((case, values, name, to_pointer(path), value, node))
                values.clear()
        scalars = ((leaf, _below(node, path)) for *_, value, node in found for path, leaf in leaves(value))
        conventions = Conventions.of(scalars, self._records.dot_is_decimal)
        for case, values, name, pointer, value, node in found:
            with located(f"line {case.line}: {name or 'expected'}"):
                # A wrong value may well break the schema, so it keeps the type that the file gives it.
                is_typed = values is case.not_expected and not any(
                    isinstance(each, Untyped) for _, each in leaves(value)
                )
                parser = ValueParser(conventions, source_text(case.source))
                for leaf, typed in _by_pointer(pointer, value if is_typed else parser.typed(value, node)):
                    if values.setdefault(leaf, typed) != typed:
                        raise InputError(f"{leaf} is given twice, with different values.")
        for case in cases:
            if both := sorted(case.expected.keys() & case.not_expected.keys()):
                raise InputError(
                    f"line {case.line}: {both[0]} has an expected value, so leave it out of `not_expected`."
                )


def _sample(name: str, value: Any, output: Any) -> Any:
    steps = steps_of(name, None)
    is_key = steps == [name] or (isinstance(output, dict) and name in output)
    return {name: value} if is_key else nest(steps, value)


def _below(node: Node, path: tuple[str | int, ...]) -> Node:
    for step in path:
        node = node.child(step)
    return node


def _by_pointer(pointer: str, value: Any) -> list[tuple[str, Any]]:
    """An object's members count one by one. A list stays whole, as its length is expected too."""
    if not isinstance(value, dict) or not value:
        return [(pointer, value)]
    return [leaf for key, each in value.items() for leaf in _by_pointer(pointer + to_pointer((key,)), each)]


def _fields(given: Any, role: str) -> dict[str, Any]:
    with located(role):
        if _is_blank(given):
            return {}
        given = structure(given) if isinstance(given, str) else given
        if isinstance(given, list):
            return {f"/{index}": item for index, item in enumerate(given)}
        if not isinstance(given, dict):
            raise InputError('give a value for each field, such as {"price": 12.5, "sku": null}.')
        return dict(given)


def _output(given: Any, node: Node) -> Any:
    if _is_blank(given):
        return None
    with located("output"):
        if isinstance(given, str):
            given = Answer(given).json or structure(given)
        if not isinstance(given, dict | list):
            raise InputError(f"give the model's JSON answer, not {json.dumps(given)[:60]}.")
        return as_json(given, node)


def _check_ids(cases: list[UserCase]) -> None:
    lines: dict[str, int] = {}
    for case in cases:
        if case.id in lines:
            raise InputError(f"line {case.line}: the id {case.id!r} is also on line {lines[case.id]}.")
        lines[case.id] = case.line
    for case in cases:
        if case.twin and case.twin not in lines:
            raise InputError(f"line {case.line}: twin: no case has the id {case.twin!r}.")
