"""Reading the source before the answer arrives saves time, and changes no verdict."""

from pathlib import Path

import pytest
import yaml

from guard.conversation.provenance import read_transcript
from guard.decide import decide
from guard.decide.facts import FieldFacts
from guard.evidence import collect, prepare
from guard.fields import leaves
from guard.policy import Policy
from guard.schema import compile_schema
from guard.source.document import Document
from guard.source.turns import text_turn
from guard.values import kinds

CORPUS = Path(__file__).parent / "corpus"
TYPES = {bool: "boolean", int: "number", float: "number", str: "string"}


def read(source):
    return Document(read_transcript([text_turn(source)]))


def findings(document, answer, schema):
    collected = collect(document, leaves(answer, compile_schema(schema).root, Policy()), Policy())
    return [decide(FieldFacts(evidence, document)) for evidence in collected.fields]


@pytest.mark.parametrize("group", ["corrections", "labels"])
def test_a_prepared_and_reused_source_gives_the_findings_of_a_fresh_one(group):
    rows = yaml.safe_load((CORPUS / f"{group}.yaml").read_text(encoding="utf-8"))
    for row in (each for each in rows if isinstance(each["source"], str)):
        values = [*row.get("right", ()), *row.get("wrong", ()), *row.get("disputed", ())]
        schema = {"properties": {row["field"]: {"type": [TYPES[type(values[0])], "null"]}}}
        prepared = read(row["source"])
        prepare(prepared, schema, Policy())
        for answer in ({row["field"]: value} for value in (*values, None)):
            assert findings(prepared, answer, schema) == findings(read(row["source"]), answer, schema)


def test_labelled_values_are_not_searched_for_again_after_the_answer(monkeypatch):
    document = read("Order no: K-2291\nDate: 4 May 2026\nGuests: 3\nTotal: $81.50")
    answer = {"order_number": "K-2291", "date": "2026-05-04", "guests": 3, "total": 81.5}
    schema = {"properties": {key: {"type": TYPES[type(value)]} for key, value in answer.items()}}
    prepare(document, schema, Policy())
    monkeypatch.delattr(kinds, "find")

    assert {finding.verdict for finding in findings(document, answer, schema)} == {"supported"}
