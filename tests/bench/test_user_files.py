import csv
import json
from pathlib import Path

import pytest

from guard.bench.suite import BenchError
from guard.bench.user_cases import load_cases

EXAMPLES = Path(__file__).parents[2] / "examples"
SCHEMA = {
    "type": "object",
    "properties": {
        "sku": {"type": ["string", "null"]},
        "unit_price": {"type": ["number", "null"]},
        "count": {"type": ["integer", "null"]},
        "sold": {"type": ["string", "null"], "format": "date"},
        "in_stock": {"type": ["boolean", "null"]},
        "grade": {"enum": ["none", "Fine", None]},
        "tags": {"type": "array", "items": {"type": "string"}},
        "seller": {"type": "object", "properties": {"zip": {"type": "string"}}},
    },
}


@pytest.fixture
def load(tmp_path):
    (tmp_path / "s.json").write_text(json.dumps(SCHEMA))
    (tmp_path / "page.md").write_text("Item 00417\nColour: None\n")

    def load(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_cases(tmp_path / name)

    return load


@pytest.fixture
def column(load, tmp_path):
    def column(heading, *cells, separator=",", schema="s.json"):
        with (tmp_path / "c.csv").open("w", newline="", encoding="utf-8") as file:
            rows = [["source", "schema", heading], *(["page.md", schema, cell] for cell in cells)]
            csv.writer(file, delimiter=separator).writerows(rows)
        return [case.gold for case in load_cases(tmp_path / "c.csv").cases]

    return column


@pytest.mark.parametrize("suffix", ["csv", "yaml", "jsonl"])
def test_the_examples_hold_the_same_cases(suffix):
    daypack, kettle = load_cases(EXAMPLES / f"cases.{suffix}").cases
    assert daypack.source == (EXAMPLES / "product.md").read_text()
    assert kettle.gold == {"/sku": "004417", "/price": 1249, "/released": "2024-06-21", "/barcode": None}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "c.csv",
            "\ufeffsep=;\r\nLamps;;\r\n;;\r\nDocument;Schema;Unit Price\r\n\r\npage.md;s.json;9,50 €\r\n",
        ),
        ("c.tsv", "Input\tJSON schema\tExpected: unit price\tNotes\npage.md\ts.json\t9.5\tchecked\n"),
        ("c.csv", 'file,schema,gold\n.\\page.md,s.json,"{""unit_price"": 9.5}"\n'),
        ("c.csv", "source,schema,expected\npage.md,s.json,{'unit_price': 9.5}\n"),
        ("c.yaml", "- Source: page.md\n  schema: s.json\n  unit_price: 9,50\n"),
        ("c.yml", "schema: s.json\ncases:\n  a: {source: page.md, expected: {/unit_price: 9.5}}\n"),
        (
            "c.jsonl",
            '{"version": 1, "schema": "s.json"}\n\n{"text": "page.md", "gold": {"unitPrice": "9.50"}}',
        ),
        ("c.json", '[\n {"source": "page.md",\n  "expected": {"unit_price": 9.5}}\n]'),
    ],
)
def test_a_file_as_people_save_it(load, name, content):
    (case,) = load(name, content).cases
    assert (case.source, case.gold) == ("Item 00417\nColour: None\n", {"/unit_price": 9.5})


@pytest.mark.parametrize(
    ("heading", "cells", "values"),
    [
        ("unit_price", ["1.234", "2,5", "1 234,50", "(3,00)"], [1234, 2.5, 1234.5, -3]),
        ("unit_price", ["1,234", "$2.50", "1,23,456.5", "1.5E+3"], [1234, 2.5, 123456.5, 1500]),
        ("unit_price", ["NULL", "n/a", "None", "–"], [None] * 4),
        ("count", ["1,234", "12.0"], [1234, 12]),
        ("sold", ["01/02/2024", "13/02/24"], ["2024-02-01", "2024-02-13"]),
        ("sold", ["1/2/2024", "2/13/2024 0:00"], ["2024-01-02", "2024-02-13"]),
        ("sold", ["3. März 2025", "Mon, March 3rd, 2025", "3-Mar-25", "03.03.2025"], ["2025-03-03"] * 4),
        ("sku", ["00417", '="00417"', "'00417", '"None"'], ["00417"] * 3 + ["None"]),
        ("in_stock", ["TRUE", "no", "Wahr"], [True, False, True]),
        ("grade", ["none", "FINE", "null"], ["none", "Fine", None]),
        ("tags", ["a; b", '["a, b"]'], [["a", "b"], ["a, b"]]),
        ("seller.zip", ["01067"], ["01067"]),
    ],
)
def test_a_cell_takes_its_fields_type(column, heading, cells, values):
    assert [value for gold in column(heading, *cells) for value in gold.values()] == values


@pytest.mark.parametrize(
    ("heading", "cell", "cause"),
    [
        ("unit_price", "1.234", "may be 1234 or 1.234"),
        ("unit_price", "about 5", "not a number"),
        ("sold", "01/02/2024", "may be 2024-01-02 or 2024-02-01"),
        ("sold", "45719", "not a date"),
        ("sku", "417", "lost its leading zeros"),
        ("sku", "5,06E+12", "spreadsheet has rounded"),
        ("sku", "None", "Write null"),
        ("tags", "Lee, Ann", "one item or several"),
        ("unit_prise", "5", "Did you mean 'unit_price'"),
    ],
)
def test_doubt_about_a_cell_names_its_line(column, heading, cell, cause):
    with pytest.raises(BenchError, match=f"c.csv, line 2: .*{cause}"):
        column(heading, cell, separator=";")


@pytest.mark.parametrize(
    ("cells", "values"),
    [(["0123", "45"], ["0123", "45"]), (["2,5", "45"], [2.5, 45]), (["NO", "SE"], ["NO", "SE"])],
)
def test_with_no_schema_a_column_has_one_type(column, cells, values):
    assert column("code", *cells, schema="") == [{"/code": value} for value in values]


def test_empty_cells_and_other_columns_are_not_scored_and_that_is_said(load):
    suite = load("c.csv", "source,schema,sku,count,owner\npage.md,s.json,A1,,Kim\npage.md,,,2,Kim\n")
    assert [case.gold for case in suite.cases] == [{"/sku": "A1"}, {"/count": 2}]
    assert suite.cases[1].schema == SCHEMA
    assert "has no value): 2." in suite.description
    assert "no field has the name: owner." in suite.description


def test_a_field_may_have_the_name_of_a_role(load):
    schema = {"properties": {"id": {"type": "string"}, "text": {"type": "string"}}}
    (case,) = load("c.jsonl", json.dumps({"source": "x", "schema": schema, "id": "7", "text": "a"})).cases
    assert case.gold == {"/id": "7", "/text": "a"}


def test_yaml_does_not_retype_text(load):
    text = """
schema:
  properties: {a: &text {type: [string, null]}, b: *text, c: *text, d: *text, e: *text}
cases:
  - source: [{role: user, content: 12}]
    expected: {a: 0123, b: NO, c: 12:30, d: 1.10, e: ~}
    output: {a: 0123, d: 1.10}
"""
    (case,) = load("c.yaml", text).cases
    assert case.gold == {"/a": "0123", "/b": "NO", "/c": "12:30", "/d": "1.10", "/e": None}
    assert case.messages == [{"role": "user", "content": "12"}]
    assert case.details.output == {"a": "0123", "d": "1.10"}


def test_a_message_is_never_read_as_a_path(load):
    line = {"source": [{"role": "user", "content": "page.md"}], "expected": {"a": 1}}
    assert load("c.jsonl", json.dumps(line)).cases[0].messages == line["source"]


def test_a_cell_may_hold_a_long_document(load):
    assert len(load("c.csv", f"source,a\n{'word ' * 60_000}.,1\n").cases[0].source) == 300_001


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.csv", "source,a\ngone.txt,1\n", "line 2: source: Cannot read .*gone.txt"),
        ("c.csv", "source,a\nscan.pdf,1\n", "line 2: source: Cannot read .*scan.pdf"),
        ("c.csv", "source,a\nx,1,50\n", "line 2: 3 cells under 2 headings"),
        ("c.csv", 'source,a\n"x,1\ny,2\n', "line 2: the quotes do not match"),
        ("c.csv", "source,a\ncafé,1\n".encode("cp1252"), "line 2: not UTF-8"),
        ("c.csv", "id,source,a\n1,x,1\n1,y,2\n", "line 3: the id '1' is also on line 2"),
        ("c.csv", "source,a\n", "no case with an expected value"),
        ("c.jsonl", '{"source": "x", "a": 1}\n{"source": \n', "line 2: not valid JSON"),
        ("c.jsonl", '{"source": "x", "expected": {"a": 1, "a": 2}}', "line 1: the key 'a' is given twice"),
        ("c.jsonl", '{"source": "x", "schema": "s.json", "expected": {"skus": 1}}', "line 1: .*mean 'sku'"),
        ("c.jsonl", '{"source": "x", "schema": {"type": 5}, "a": 1}', "line 1: schema: .*not valid"),
        ("c.jsonl", '{"version": 2}', "reads version 1"),
        ("c.yaml", "- source: x\n  a: 1\n- a: 2\n", "line 3: this case has no `source`"),
        ("c.yaml", "- &a [*a]", "refers to itself"),
        ("c.xlsx", "PK", "save as CSV"),
    ],
)
def test_a_bad_file_names_the_cause(load, name, content, message):
    with pytest.raises(BenchError, match=message):
        load(name, content)
