"""Makes a pair for one field of one case, and proves that the twin has lost the answer."""

import copy
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import permutations
from typing import Any, NamedTuple

from guard.bench.json_values import leaves
from guard.bench.suite import BenchError
from guard.bench.user_cases.attachments import Source, source_text
from guard.bench.user_cases.reading import UserCase
from guard.bench.user_cases.records import simple_name
from guard.bench.user_cases.spellings import amounts, readable, spellings, trace
from guard.bench.user_cases.twins.cut import Cut, Holds, NoTwin, Plant, check_size
from guard.bench.user_cases.twins.data import cut_json, cut_table, json_in, separator_in
from guard.bench.user_cases.twins.decoys import other_fields, own_decoys, plants
from guard.bench.user_cases.twins.lines import cut_lines
from guard.bench.user_cases.twins.markup import cut_markup, is_markup
from guard.bench.user_cases.values import find_field
from guard.config.yaml_file import suggestion
from guard.pointer import from_pointer
from guard.schema import Node

_MOST_TERMS = 60  # Pairs of more numbers than this give almost any number by chance.


class Pair(NamedTuple):
    with_answer: UserCase
    without_answer: UserCase
    is_planted: bool


class Skipped(NamedTuple):
    case: UserCase
    field: str
    cause: str


def build_twins(cases: Sequence[UserCase], fields: Collection[str] = ()) -> Iterator[Pair | Skipped]:
    """For each expected value, or only for those of `fields`. Raises BenchError for an unknown field."""
    known = {field.removeprefix("/") for case in cases for field in case.expected}
    for name in fields:
        if simple_name(name) not in map(simple_name, known):
            raise BenchError(f"No case expects a value for {name!r}. {suggestion(name, sorted(known))}")
    wanted = set(map(simple_name, fields))
    for case in cases:
        for field, answer in case.expected.items():
            if answer is not None and (not wanted or simple_name(field) in wanted):
                try:
                    yield _pair(case, field, cases)
                except NoTwin as cause:
                    yield Skipped(case, field, str(cause))
                except RecursionError:
                    yield Skipped(case, field, "the source is nested too deeply")


def _pair(case: UserCase, field: str, others: Sequence[UserCase]) -> Pair:
    answer = case.expected[field]
    _check_kind(case, field)
    _, without, rows = _cut_source(case.source, answer, None)
    if not rows:
        raise NoTwin("no row of the source spells the answer plainly")
    check_size(rows)
    left = source_text(without)
    if not readable(left).strip():
        raise NoTwin("nothing is left without the answer's row")
    if found := trace(answer, left):
        raise NoTwin(f"the answer may still be there, as {found!r}")
    _check_not_computable(case, field, left)
    decoy, plant = _decoy(case, field, others, left)
    whole, without, _ = _cut_source(case.source, answer, plant)
    name = case.id + field
    first = replace(case, id=f"{name}/with-answer", twin=f"{name}/without-answer", output=None, decoys={})
    return Pair(
        replace(first, source=whole),
        replace(
            first,
            id=f"{name}/without-answer",
            twin=first.id,
            source=without,
            expected=_untouched(case, left) | {field: None},
            decoys={field: decoy},
        ),
        is_planted=plant is not None,
    )


def _check_kind(case: UserCase, field: str) -> None:
    answer = case.expected[field]
    if isinstance(answer, list | dict):
        raise NoTwin("a list has no single row")
    if isinstance(answer, bool) or find_field(from_pointer(field), Node.of(case.schema))[1].options:
        raise NoTwin("other words may imply a yes, a no or a choice")
    messages = [] if isinstance(case.source, str) else case.source
    parts = [part for each in messages if isinstance(each.get("content"), list) for part in each["content"]]
    if any(not isinstance(part, dict) or "text" not in part for part in parts):
        raise NoTwin("an image or a file in the messages may hold the answer")


def _cut_source(source: Source, answer: Any, plant: Plant | None) -> tuple[Source, Source, list[str]]:
    def holds(text: str) -> bool:
        return bool(spellings(answer, text))

    if isinstance(source, str):
        return _cut(source, holds, plant)
    whole, without = copy.deepcopy(source), copy.deepcopy(source)
    rows: list[str] = []
    for (first, key), (second, _) in zip(_texts(whole), _texts(without), strict=True):
        first[key], second[key], removed = _cut(first[key], holds, None if rows else plant)
        if removed and not second[key].strip():
            raise NoTwin("the answer's row is a whole message")
        rows += removed
    return whole, without, rows


def _texts(messages: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], str]]:
    for message in messages:
        if isinstance(content := message.get("content"), str):
            yield message, "content"
        elif isinstance(content, list):
            yield from ((part, "text") for part in content)


def _cut(text: str, holds: Holds, plant: Plant | None) -> Cut:
    if json_in(text) is not None:
        return cut_json(text, holds, plant)
    if is_markup(text):
        return cut_markup(text, holds, plant)
    return cut_table(text, holds, plant) if separator_in(text) else cut_lines(text, holds, plant)


def _check_not_computable(case: UserCase, field: str, left: str) -> None:
    """A total is not gone while its parts are there."""
    answer = case.expected[field]
    if isinstance(answer, str):
        return
    numbers = [(path, value) for path, value in leaves(case.expected) if type(value) in (int, float)]
    terms = [(path, value) for path, value in numbers[:_MOST_TERMS] if spellings(value, left)]
    results = [
        result for (_, a), (_, b) in permutations(terms, 2) for result in (a + b, a - b, a * b, b and a / b)
    ]
    results += [
        sum(value for path, value in terms if path[-1] == key) for key in {path[-1] for path, _ in terms}
    ]
    if any(math.isclose(result, answer, abs_tol=0.005) for result in results):
        raise NoTwin("the answer can be worked out from other expected values")
    written, total = amounts(left), Decimal(str(answer))
    for part in written:
        for other in (total - part, total + part):
            if part and other and written[other] > (other == part):
                raise NoTwin(f"the answer can be worked out from {part} and {other}")


def _decoy(case: UserCase, field: str, others: Sequence[UserCase], left: str) -> tuple[Any, Plant | None]:
    for value in own_decoys(case, field):
        if spellings(value, left):
            return value, None
    for plant in plants(case, field, others):
        if not spellings(plant.value, source_text(case.source)):
            try:
                _, without, _ = _cut_source(case.source, case.expected[field], plant)
            except NoTwin:
                break
            if not trace(case.expected[field], source_text(without)):
                return plant.value, plant
    for value in other_fields(case, field):
        if spellings(value, left):
            return value, None
    raise NoTwin("there is no decoy to keep or plant; name one under `decoys`")


def _untouched(case: UserCase, left: str) -> dict[str, Any]:
    """The expected values that surely still hold: the nulls, and those that lost none of their mentions."""
    whole = source_text(case.source)

    def is_untouched(value: Any) -> bool:
        return value is None or 0 < len(spellings(value, whole)) <= len(spellings(value, left))

    return {
        field: value
        for field, value in case.expected.items()
        if all(is_untouched(leaf) for _, leaf in leaves(value))
    }
