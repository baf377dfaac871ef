"""Reviewed requests as cases for `guard bench --cases`."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from guard.engine import Output
from guard.errors import InputError
from guard.jsontext import dump_json, parse_json
from guard.pointer import from_pointer
from guard.schema import Node, compile_schema
from guard.store import history
from guard.store.database import Database
from guard.store.history import Filter, Stored
from guard.store.marks import deserves_objection
from guard.traffic.capture import read_capture
from guard.traffic.messages import chat_messages

NO_SOURCE = "Requests whose source was not kept (set `keep_sources: true` under `store`)"
UNSEEN = "Requests with an image or a file that guard could not read, and so did not keep"
OPEN = "Marks that do not say whether the first answer's value is right, or are on prose"
UNFIT = "Marks whose field or value the request's schema does not allow"

_SHAPING_KEYS = {"type", "properties", "$ref", "anyOf", "oneOf", "allOf"}
_TYPES: tuple[tuple[Any, set[str]], ...] = (
    (bool, {"boolean"}),
    (int | float | Decimal, {"number", "integer"}),
    (str, {"string"}),
    (list, {"array"}),
    (dict, {"object"}),
)


def case_lines(database: Database, where: Filter, left_out: Counter[str] | None = None) -> Iterator[str]:
    """JSON Lines, each with its line end: a case for each reviewed output. `left_out` counts by cause."""
    for case in _cases(database, where, Counter() if left_out is None else left_out):
        # A lone surrogate can only be within a string, where Python's escape for it is also JSON's.
        yield dump_json(case, ensure_ascii=False).encode("utf-8", "backslashreplace").decode() + "\n"


def _cases(database: Database, where: Filter, left_out: Counter[str]) -> Iterator[dict[str, Any]]:
    for stored in history.each_request(database, where, reviewed=True):
        if stored.source is None:
            left_out[NO_SOURCE] += 1
            continue
        capture = read_capture(stored.source)
        messages = chat_messages(capture)
        if messages is None:
            left_out[UNSEEN] += 1
            continue
        for number, (right, wrong) in _labels(stored, left_out).items():
            output = capture.outputs[number]
            schema, root = _schema(output)
            expected = dict(_fitting(root, right))
            not_expected = {pointer: value for pointer, value in wrong.items() if _node_at(root, pointer)}
            left_out.update([UNFIT] * (len(right) + len(wrong) - len(expected) - len(not_expected)))
            if expected or not_expected:
                yield {
                    "id": f"{stored.id}-{number}" if number else stored.id,
                    **({"call": output.call} if output.call else {}),
                    "source": messages,
                    "schema": schema,
                    "output": output.data,
                    "expected": expected,
                    **({"not_expected": not_expected} if not_expected else {}),
                }


def _labels(stored: Stored, left_out: Counter[str]) -> dict[int, tuple[dict[str, Any], dict[str, Any]]]:
    """For each output, the right values and the wrong ones, by pointer."""
    entries = parse_json(stored.report)["fields"]
    labels: dict[int, tuple[dict[str, Any], dict[str, Any]]] = {}
    for number, review in sorted(stored.reviews.items()):
        entry = entries[number]
        is_wrong = deserves_objection(entry, review)
        # After a re-ask the verdict is on the second answer, and a case holds the first.
        is_open = is_wrong is None or (entry["reasked"] and review.correct is None)
        if is_open or entry["span"] or not entry["path"]:
            left_out[OPEN] += 1
            continue
        right, wrong = labels.setdefault(entry["output"], ({}, {}))
        value = None if entry["verdict"] in ("abstained", "missed") else entry["original"]
        if review.correct is not None:
            right[entry["path"]] = parse_json(review.correct)
        else:  # That a value is wrong does not say that the source has no other.
            (wrong if is_wrong else right)[entry["path"]] = value
    return labels


def _schema(output: Output) -> tuple[dict[str, Any], Node]:
    """Given none, the bench would infer types that the proxy never had."""
    anything = {"type": "array" if isinstance(output.data, list) else "object"}
    schema = output.schema if output.schema and output.schema.keys() & _SHAPING_KEYS else anything
    try:
        root = compile_schema(schema).root
        if isinstance(output.data, list) and "object" in root.types and "array" not in root.types:
            shared = {key: schema[key] for key in ("$defs", "definitions") if key in schema}
            schema = {"type": "array", "items": schema, **shared}
            root = compile_schema(schema).root
        return schema, root
    except InputError:
        return anything, compile_schema(anything).root


def _fitting(root: Node, truths: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """The bench refuses a whole file for one expected value that breaks its schema."""
    for pointer, value in truths.items():
        node = _node_at(root, pointer)
        if node is None:
            continue
        if _fits(node, value):
            yield pointer, value
        elif isinstance(value, int | float | Decimal) and _fits(node, dump_json(value)):
            yield pointer, dump_json(value)  # Digits typed for a field of text.


def _node_at(root: Node, pointer: str) -> Node | None:
    node: Node | None = root
    for step in from_pointer(pointer):
        node = node and _child(node, step)
    return node


def _child(node: Node, step: str) -> Node | None:
    if "array" in node.types:
        return node.child(int(step)) if step.isdecimal() and len(step) < 5 else None
    is_open = any(each.get("additionalProperties") for branch in node.branches for each in branch)
    is_free = not node.keys and (not node.types or "object" in node.types)
    return node.child(step) if step in node.keys or is_open or is_free else None


def _fits(node: Node, value: Any) -> bool:
    if value is None:
        return True
    if node.options:
        return value in node.options
    if node.types - {"null"} and not node.types & next(
        names for of, names in _TYPES if isinstance(value, of)
    ):
        return False
    if isinstance(value, dict | list):
        members = value.items() if isinstance(value, dict) else enumerate(value)
        return all((child := _child(node, str(step))) and _fits(child, each) for step, each in members)
    if node.format == "date":
        try:
            date.fromisoformat(str(value))
        except ValueError:
            return False
    return True
