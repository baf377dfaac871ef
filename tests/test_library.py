"""`guard.check`: what is done about a verdict, under each policy and each shape of schema."""

import copy
from datetime import date
from typing import Literal

import pytest
from pydantic import BaseModel, Field

import guard

SOURCE = "Invoice from Birch & Sons, Ghent.\nIssued: 4 March 2026\nHinges: EUR 40.00\nTotal: EUR 40.00"
STRING = {"type": "string"}


def object_of(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def test_an_invented_value_is_nulled_and_the_report_says_why():
    data = {"vendor": "Birch & Sons", "issued": "2026-03-04", "po_number": "PO-5521", "discount": None}
    before = copy.deepcopy(data)
    result = guard.check(SOURCE, data)
    assert result.data == {**before, "po_number": None}
    assert data == before
    assert result.report.outcome == "changed"
    assert [(entry.path, entry.verdict, entry.reason, entry.state) for entry in result.report.fields] == [
        ("/vendor", "supported", "verbatim", "known"),
        ("/issued", "supported", "normalized", "known"),
        ("/po_number", "unsupported", "not_in_source", "absent"),
        ("/discount", "abstained", "null", "absent"),
    ]
    assert result.report.fields[1].evidence[0].quote == "4 March 2026"
    assert result.report.fields[2].original == "PO-5521"


async def test_acheck_gives_the_same_result():
    assert (await guard.acheck(SOURCE, {"po_number": "PO-5521"})).data == {"po_number": None}


@pytest.mark.parametrize(
    ("declared", "required", "expected", "action"),
    [
        ({"type": ["string", "null"]}, True, {"po": None}, "nullified"),
        ({"anyOf": [STRING, {"type": "null"}]}, True, {"po": None}, "nullified"),
        (STRING, False, {}, "dropped"),
        (STRING, True, {"po": "PO-5521"}, "flagged"),
        ({**STRING, "default": "PO-0"}, False, {"po": "PO-5521"}, "flagged"),
        ({**STRING, "description": "{default: PO-0}"}, False, {"po": "PO-5521"}, "flagged"),
    ],
)
def test_a_value_goes_only_in_a_way_that_the_schema_allows(declared, required, expected, action):
    result = guard.check(SOURCE, {"po": "PO-5521"}, object_of(["po"] * required, po=declared))
    assert (result.data, result.report.fields[0].action) == (expected, action)
    assert [warning.code for warning in result.report.warnings] == ["required_field_kept"] * (
        action == "flagged"
    )


def test_an_unsupported_item_leaves_its_list_unless_the_list_would_be_too_short():
    source, data = "Covers order PO-1184.", {"orders": ["ZX-9907", "PO-1184", "QT-5563"]}
    assert guard.check(source, data).data == {"orders": ["PO-1184"]}
    schema = object_of(orders={"type": "array", "items": STRING, "minItems": 2})
    assert guard.check(source, data, schema).data == {"orders": ["PO-1184", "QT-5563"]}


class Line(BaseModel):
    item: str
    amount: float


class Address(BaseModel):
    city: str
    zip: str | None = None


class Card(BaseModel):
    method: Literal["card"]
    reference: str


class Transfer(BaseModel):
    method: Literal["transfer"]
    reference: str | None


class Invoice(BaseModel):
    vendor: str = Field(alias="vendorName")
    issued: date | None = None
    due: date | None = None
    lines: list[Line] = []
    ship_to: Address | None = None
    payment: Card | Transfer | None = None


def test_a_pydantic_instance_comes_back_as_one():
    invoice = Invoice(
        vendorName="Birch & Sons",
        issued=date(2026, 3, 4),
        due=date(2027, 9, 17),
        lines=[Line(item="VN-2210", amount=127.35), Line(item="Hinges", amount=40)],
        ship_to=Address(city="Port Ellery"),
    )
    assert guard.check(SOURCE, invoice).data == Invoice(
        vendorName="Birch & Sons", issued=date(2026, 3, 4), lines=[Line(item="Hinges", amount=40)]
    )
    assert invoice.due == date(2027, 9, 17)


def test_a_union_is_judged_by_the_branch_that_the_value_took():
    data = {"payment": {"method": "transfer", "reference": "ZX-9907"}}
    assert guard.check(SOURCE, data, Invoice).data == {"payment": {"method": "transfer", "reference": None}}
    data = {"payment": {"method": "card", "reference": "ZX-9907"}}
    assert guard.check(SOURCE, data, Invoice).data == {"payment": None}


def test_a_recursive_schema_is_followed():
    schema = object_of(
        ["name"], name={"type": ["string", "null"]}, parts={"type": "array", "items": {"$ref": "#"}}
    )
    data = {"name": "Hinges", "parts": [{"name": "Varnish", "parts": [{"name": "Hinges"}]}]}
    assert guard.check(SOURCE, data, schema).data["parts"] == [{"name": None, "parts": [{"name": "Hinges"}]}]


def test_shadow_flags_and_changes_nothing():
    result = guard.check(SOURCE, {"po": "PO-5521"}, policy="shadow")
    assert (result.data, result.report.outcome) == ({"po": "PO-5521"}, "flagged")


@pytest.mark.parametrize("value", ["PO-5521", None])
def test_strict_rejects_where_the_schema_forbids_null(value):
    assert (
        guard.check(SOURCE, {"po": value}, object_of(["po"], po=STRING), "strict").report.outcome
        == "rejected"
    )


def test_strict_drops_an_optional_key_that_widening_let_the_model_null():
    assert guard.check(SOURCE, {"po": None}, object_of(po=STRING), "strict").data == {}


def test_a_policy_turns_a_field_off_and_a_generated_one_on():
    policy = guard.Policy(fields={"/lines/*/sku": {"check": False}, "/summary": {"check": True}})
    result = guard.check(SOURCE, {"lines": [{"sku": "X-1"}], "summary": "Quite lovely"}, policy=policy)
    assert result.data == {"lines": [{"sku": "X-1"}], "summary": None}


@pytest.mark.parametrize(
    "data",
    [{"summary": "A small bill."}, {"sentiment": "neutral"}, {"tags": ["hardware"]}],
)
def test_what_the_model_writes_or_judges_is_left_alone(data):
    result = guard.check(SOURCE, data)
    assert (result.data, result.report.fields[0].reason) == (data, "generated")


def test_a_request_to_invent_is_not_an_extraction():
    data = {"name": "Brannoch", "age": 212}
    assert guard.check([{"role": "user", "content": "Invent a dwarf for my game."}], data).data == data


def test_nothing_is_nulled_when_part_of_the_source_is_an_image():
    content = [{"type": "text", "text": "Read this."}, {"type": "image_url", "image_url": {"url": "data:,"}}]
    result = guard.check([{"role": "user", "content": content}], {"total": 40, "tip": None})
    assert result.data == {"total": 40, "tip": None}
    assert [(entry.verdict, entry.state) for entry in result.report.fields] == [
        ("unchecked", "unknown"),
        ("abstained", "unknown"),
    ]
    assert (result.report.outcome, result.report.warnings[0].code) == ("skipped", "source_not_visible")


@pytest.mark.parametrize("schema", [{"type": "text"}, {"$ref": "other.json"}, {"properties": []}])
def test_under_an_unusable_schema_values_are_only_flagged(schema):
    result = guard.check(SOURCE, {"po": "PO-5521"}, schema)
    assert (result.data, result.report.warnings[0].code) == ({"po": "PO-5521"}, "schema_not_understood")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((17, {}), "source must be text"),
        ((SOURCE, {"a": object()}), "data must be JSON"),
        ((SOURCE, {}, "Invoice"), "schema must be"),
        ((SOURCE, {}, None, "strikt"), "strict"),
    ],
)
def test_a_bad_argument_names_its_cause(arguments, cause):
    with pytest.raises(guard.GuardError, match=cause):
        guard.check(*arguments)
