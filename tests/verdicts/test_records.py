"""Lists of rows, in each layout that records come in."""

import json

import pytest

import guard

ROWS = [
    {"item": "Desk lamp", "quantity": 2, "amount": 81.5},
    {"item": "Floor mat", "quantity": 7, "amount": 126.25},
    {"item": "Wall clock", "quantity": 4, "amount": 59.75},
]
COLUMNS = {
    "item": {"type": "string"},
    "quantity": {"type": ["integer", "null"]},
    "amount": {"type": ["number", "null"]},
}


def each(template, between="\n", rows=ROWS):
    return between.join(template.format(**row) for row in rows)


BLOCK = "Item: {item}\nQuantity: {quantity}\nAmount: {amount}"
LAYOUTS = {
    "table": "| Item | Quantity | Amount |\n|---|---|---|\n" + each("| {item} | {quantity} | {amount} |"),
    "csv": "item,quantity,amount\n" + each("{item},{quantity},{amount}"),
    "blocks": each(BLOCK, "\n\n"),
    "blocks without gaps": each(BLOCK),
    "json": json.dumps({"lines": ROWS}),
    "sections": each("## {item}\n\nQuantity: {quantity}\n\nAmount: {amount}", "\n\n"),
    "bullets": each("- {item}, {quantity} pieces, ${amount}"),
}
LABELLED = [name for name in LAYOUTS if name != "bullets"]


def check(source, rows, description=""):
    lines = {"type": "array", "description": description, "items": {"type": "object", "properties": COLUMNS}}
    return guard.check(source, {"lines": rows}, schema={"type": "object", "properties": {"lines": lines}})


def warnings(result):
    return {warning.code: warning for warning in result.report.warnings}


def marked(result):
    return {entry.path: entry.action for entry in result.report.fields if entry.action != "kept"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_correct_list_is_clean(layout):
    assert check(LAYOUTS[layout], ROWS).report.outcome == "clean"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_cell_from_another_record_goes_only_where_labels_prove_it(layout):
    result = check(LAYOUTS[layout], [ROWS[0], {**ROWS[1], "amount": 59.75}, ROWS[2]])
    assert marked(result) == {"/lines/1/amount": "nullified" if layout in LABELLED else "flagged"}


def test_a_cell_from_another_column_goes():
    result = check(LAYOUTS["table"], [ROWS[0], {**ROWS[1], "amount": 7}, ROWS[2]])
    assert marked(result) == {"/lines/1/amount": "nullified"}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("index", range(3))
def test_a_row_left_out_is_quoted(layout, index):
    result = check(LAYOUTS[layout], ROWS[:index] + ROWS[index + 1 :])
    (record,) = warnings(result)["rows_missing"].evidence
    assert ROWS[index]["item"] in record.quote
    assert result.report.outcome == "flagged"


@pytest.mark.parametrize("layout", LABELLED)
def test_an_empty_list_lacks_every_record(layout):
    assert len(warnings(check(LAYOUTS[layout], []))["rows_missing"].evidence) == 3


def test_a_selection_lacks_nothing():
    assert not warnings(check(LAYOUTS["table"], ROWS[:2], "The top two lines by amount"))
    prompt = {"role": "system", "content": "Extract only the lines that cost more than 60."}
    assert not warnings(check([prompt, {"role": "user", "content": LAYOUTS["table"]}], ROWS[:2]))


def test_a_total_is_no_row_and_rows_must_add_up_to_the_subtotal():
    source = LAYOUTS["table"] + "\n| Subtotal | | 267.50 |"
    assert not warnings(check(source, ROWS))
    assert set(warnings(check(source, ROWS[:1]))) == {"rows_missing", "rows_do_not_add_up"}


def test_a_row_is_given_as_often_as_the_source_has_it():
    twice = [*ROWS, ROWS[0]]
    assert marked(check(LAYOUTS["table"], twice)) == {f"/lines/3/{key}": "flagged" for key in COLUMNS}
    assert not marked(check(LAYOUTS["table"] + "\n| Desk lamp | 2 | 81.5 |", twice))


def test_a_name_labels_its_value():
    pairs = [{"name": "Width", "value": "64 cm"}, {"name": "Depth", "value": "93 cm"}]
    result = guard.check("Width: 64 cm\nDepth: 38 cm\nHeight: 93 cm", {"specs": pairs})
    assert marked(result) == {"/specs/1/value": "nullified"}


def test_a_free_key_is_checked():
    prices = {"type": "object", "additionalProperties": {"type": "number"}}
    schema = {"type": "object", "properties": {"prices": prices}}
    source = "Green Tea 5\nFlat White 4\nHot Cocoa 6"
    assert not marked(guard.check(source, {"prices": {"Green Tea": 5, "flat_white": 4}}, schema=schema))
    result = guard.check(source, {"prices": {"Invented Thing": 5}}, schema=schema)
    assert marked(result) == {"/prices/Invented Thing": "flagged"}


@pytest.mark.parametrize(("amount", "expected"), [("$840.50", {}), ("$9,317.20", {"/summary": "flagged"})])
def test_an_amount_in_a_summary_is_checked(amount, expected):
    summary = f"The roof was mended in a day, and the bill came to {amount}."
    assert marked(guard.check("Roof repair, one day.\nTotal: $840.50", {"summary": summary})) == expected


@pytest.mark.parametrize(
    ("answer", "verdict"), [("no", "missed"), ("yes", "missed"), ("unknown", "abstained")]
)
def test_a_null_beside_a_plain_yes_or_no_is_missed(answer, verdict):
    schema = {"type": "object", "properties": {"pets_allowed": {"type": ["boolean", "null"]}}}
    result = guard.check(f"Rent: $900\nPets allowed: {answer}", {"pets_allowed": None}, schema=schema)
    assert result.report.fields[0].verdict == verdict


def test_a_long_list_is_judged_as_a_short_one_is():
    rows = [{"item": f"K-{7000 + n}", "quantity": 2 + n % 3, "amount": 100.25 + n} for n in range(400)]
    source = each(BLOCK, rows=rows)
    rows[390]["quantity"] = rows[391]["quantity"]
    assert marked(check(source, rows)) == {"/lines/390/quantity": "nullified"}
