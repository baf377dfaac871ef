"""Turns the model-written, model-labelled requests into questions with known answers."""

import hashlib
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from guard.bench.json_values import with_value
from guard.checkers.local.inputs import Question, Questions, row_key
from guard.conversation.provenance import read_transcript
from guard.fields import Field, leaves
from guard.pointer import from_pointer, to_pointer
from guard.policy import Policy
from guard.schema import Node
from guard.source.document import Document
from guard.source.turns import chat_turns, text_turn
from guard.text import fold
from guard.values.kinds import find

Request = dict[str, Any]
Part = Literal["train", "calibration", "test"]

_POLICY = Policy()
_SWAPS = 2  # For each request, beside its own faults.
_COPIED = ("identifier", "phone", "email", "url")


class Example(NamedTuple):
    request: str
    language: str
    path: str
    label: str  # "true", or the kind of fault.
    question: Question


def read_requests(files: list[Path]) -> list[Request]:
    """In an order that is mixed, and the same each time.

    Only extractions: the right answer to a request for a plan or a quiz is not in its source.
    """
    requests = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    extractions = [request for request in requests if request["set"] != "apps_other"]
    return sorted(extractions, key=lambda request: _hash(request["id"]))


def part_of(request: Request) -> Part:
    """A domain stays in its part as requests are added."""
    share = _hash(request["domain"].lower()) % 100
    return "calibration" if share < 14 else "test" if share < 23 else "train"


def labelled(request: Request) -> list[Example]:
    """Every true value and every planted fault: what is measured."""
    case = _Case(request)
    return [case.example(field, "true") for field in case.true] + [each for each, _ in case.faults()]


def lessons(request: Request, number: int) -> list[Example]:
    """What is trained on: more decoys, and none of the faults that teach nothing.

    Each `number` of a pass draws other decoys.
    """
    case, chance = _Case(request), random.Random(request["id"] * (number + 1))
    examples = [case.example(field, "true") for field in case.true]
    for example, field in case.faults():
        is_obvious = example.question.kind == "not_found" and case.sort(field) in _COPIED
        if case.can_be_told(field) and not (is_obvious and chance.random() < 0.75):
            examples.append(example)
    swaps = list(case.swaps())
    examples += [case.example(field, "decoy") for field in chance.sample(swaps, min(_SWAPS, len(swaps)))]
    examples += [case.example(field, label) for field, label in case.other_options(chance)]
    # A boolean and its opposite are one question, and the true one comes first.
    distinct: dict[tuple[str, str], Example] = {}
    for example in examples:
        distinct.setdefault((example.question.premise, example.question.hypothesis), example)
    # A true value teaches most beside a wrong one for the same field.
    contested = {example.path for example in examples if example.label != "true"}
    return [
        example
        for example in distinct.values()
        if example.path in contested or example.question.kind != "found" or chance.random() < 0.6
    ]


class _Case:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._root = Node.of(request["schema"])
        self._document = _document(request["source"])
        self._questions = Questions(self._document)
        self._fields = [
            field
            for field in leaves(request["output"], self._root, _POLICY)
            if _pointer(field) not in request["skip"]
        ]
        self.true = [field for field in self._fields if field.value not in (None, "", [], {})]

    def example(self, field: Field, label: str, questions: Questions | None = None) -> Example:
        question = (questions or self._questions).about(field)
        language = self._request.get("language", "")
        return Example(self._request["id"], language, _pointer(field), label, question)

    def faults(self) -> Iterator[tuple[Example, Field]]:
        for fault in self._request["faults"]:
            source = fault.get("source")
            if cut := fault.get("cut"):
                source = [{**m, "content": m["content"].replace(cut, "")} for m in self._request["source"]]
            if field := self._planted(fault["path"], fault["value"]):
                questions = Questions(_document(source)) if source else None
                yield self.example(field, fault["kind"], questions), field

    def swaps(self) -> Iterator[Field]:
        """Each field with the value of another field of its sort."""
        sorts = {field: self.sort(field) for field in self.true if self._is_found(field)}
        for field, sort in sorts.items():
            rivals = [
                other
                for other in sorts
                if sorts[other] == sort
                and not _overlap(field.value, other.value)
                and (sort != "phrase" or _is_name(field.value) == _is_name(other.value))
            ]
            for other in rivals[:4]:
                swapped = self._planted(_pointer(field), other.value)
                if swapped and self.can_be_told(swapped) and self._is_found(swapped):
                    yield swapped

    def other_options(self, chance: random.Random) -> Iterator[tuple[Field, str]]:
        """An answer for each boolean that was left open, and a wrong option for enums that have no fault."""
        faulted = {fault["path"] for fault in self._request["faults"]}
        for field in self._fields:
            node, pointer = field.place.node, _pointer(field)
            options = [True] if "boolean" in node.types and field.value is None else node.options
            others = [option for option in options if option != field.value]
            if not others or pointer in faulted or isinstance(field.place.path[-1], int):
                continue
            if wrong := self._planted(pointer, chance.choice(others)):
                yield wrong, "unstated" if field.value is None else "contradicted"

    def can_be_told(self, wrong: Field) -> bool:
        """False if the same claim is true of another row or item."""
        return not any(
            field.value == wrong.value
            and field.place.path != wrong.place.path
            and _column(field) == _column(wrong)
            and row_key(field) == row_key(wrong)
            for field in self.true
        )

    def sort(self, field: Field) -> str:
        if isinstance(field.value, bool) or field.place.shape().options:
            return "statement"
        return find(self._document.text, field.value, field.hint).kind

    def _is_found(self, field: Field) -> bool:
        if self.sort(field) == "statement":
            return False
        return bool(find(self._document.text, field.value, field.hint).matches)

    def _planted(self, pointer: str, value: Any) -> Field | None:
        output = with_value(self._request["output"], from_pointer(pointer), value)
        return next((each for each in leaves(output, self._root, _POLICY) if _pointer(each) == pointer), None)


def _document(source: str | list[Any]) -> Document:
    turns = [text_turn(source)] if isinstance(source, str) else chat_turns(source)
    return Document(read_transcript(turns, _POLICY.source.roles, _POLICY.source.tags))


def _pointer(field: Field) -> str:
    return to_pointer(field.place.path)


def _column(field: Field) -> list[str]:
    return [step for step in field.place.path if isinstance(step, str)]


def _overlap(one: Any, other: Any) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        return fold(one) in fold(other) or fold(other) in fold(one)
    return bool(one == other) or isinstance(one, str) != isinstance(other, str)


def _is_name(value: Any) -> bool:
    return all(word[0].isupper() for word in str(value).split())


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
