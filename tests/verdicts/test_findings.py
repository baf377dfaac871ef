"""What the report says about a decoy, and about a value that the model overlooked."""

import pytest

import guard
from tests.verdicts.pairs import judged, short_id

SALE = "# Brindle Electric Kettle\n\nWas: $64.00\nPrice: $48.50\n"
ARTICLE = """# Storing apples

Author: Noor Haddad
Fact-checked by Colin Ashby
Published: 4 October 2024
Updated: 19 January 2025
"""
RECEIPT = "Coffee beans  21.55\n\nTAX  1.72\nTOTAL  23.27\nCASH  30.00\nCHANGE  6.73\n"
RECIPE = "# Leek soup\n\nPrep time: 15 minutes\nCook time: 35 minutes\n"
DECOYS = [
    (SALE, "price", 64, "Was", "48.50"),
    (ARTICLE, "author", "Colin Ashby", "Fact-checked by", "Noor Haddad"),
    (ARTICLE, "published_date", "2025-01-19", "Updated", "4 October 2024"),
    (RECEIPT, "total", 30, "CASH", "23.27"),
    (RECIPE, "prep_time_minutes", 35, "Cook time", "15 minutes"),
]


def nullable(name, kind):
    return {"type": "object", "properties": {name: {"type": [kind, "null"]}}}


@pytest.mark.parametrize(("source", "name", "decoy", "label", "better"), DECOYS, ids=short_id)
def test_a_decoy_comes_with_its_real_label_and_a_candidate(source, name, decoy, label, better):
    result = guard.check(source, {name: decoy})
    (field,) = result.report.fields
    assert (field.reason, field.state, field.by, field.original) == ("decoy", "known", "role", decoy)
    assert label in field.message
    assert better in field.candidate.quote
    for span in (field.candidate, *field.evidence):
        assert source[span.start : span.end] == span.quote
    assert result.data == {name: None}, "the candidate is never written in"


def test_a_decoy_for_an_absent_field_has_no_candidate():
    field = judged("# Leek soup\n\nCook time: 35 minutes\n", {"prep_time_minutes": 35}, "/prep_time_minutes")
    assert (field.reason, field.state, field.candidate) == ("decoy", "absent", None)


def test_a_true_value_is_quoted_where_it_has_its_role():
    source = "Subtotal: $40.00\nTax: $0.00\nTotal: $40.00\n"
    field = judged(source, {"total": 40}, "/total")
    assert field.evidence[0].start > source.index("Total")
    assert field.candidate is None


@pytest.mark.parametrize(
    ("source", "name", "kind", "stated"),
    [
        (SALE, "price", "number", "48.50"),
        (ARTICLE, "author", "string", "Noor Haddad"),
        (ARTICLE, "published_date", "string", "4 October 2024"),
        (RECEIPT, "total", "number", "23.27"),
        (RECIPE, "cook_time_minutes", "integer", "35 minutes"),
        ('{"invoiceNumber": "INV-20418", "total": 84.2}', "invoice_number", "string", "INV-20418"),
    ],
    ids=short_id,
)
def test_a_null_for_a_stated_value_is_missed(source, name, kind, stated):
    result = guard.check(source, {name: None}, nullable(name, kind))
    (field,) = result.report.fields
    assert (field.verdict, field.reason, field.state) == ("missed", "stated", "known")
    assert (result.data, field.action, result.report.outcome) == ({name: None}, "flagged", "flagged")
    (span,) = field.evidence
    assert stated in span.quote
    assert source[span.start : span.end] == span.quote


@pytest.mark.parametrize(
    ("source", "name", "kind"),
    [
        ("# Kettle\n\nWas: $64.00\nSold out.\n", "price", "number"),
        ("# Lamp\n\nSold out.\n\n## Related products\n\nFloor lamp\nPrice: $139.00\n", "price", "number"),
        ("# Storing apples\n\nFact-checked by Colin Ashby\n", "author", "string"),
        ("# Storing apples\n\nUpdated: 19 January 2025\n", "published_date", "string"),
        ("# Leek soup\n\nCook time: 35 minutes\n", "prep_time_minutes", "integer"),
        ("Order date: 7 April 2025\n", "order_number", "string"),
        ("Invoice 2291\nPO number: N/A\n", "po_number", "string"),
        ("Invoice 2291\nPO number:\nTerms: 30 days\n", "po_number", "string"),
    ],
    ids=short_id,
)
def test_a_null_for_an_absent_value_is_not_missed(source, name, kind):
    (field,) = guard.check(source, {name: None}, nullable(name, kind)).report.fields
    assert (field.verdict, field.evidence) == ("abstained", [])


def test_a_null_in_a_row_is_not_missed_because_another_row_has_a_value():
    source = "Item: Walnut shelf\nSKU: WS-220\n\nItem: Brass bracket\n"
    data = {"lines": [{"item": "Walnut shelf", "sku": "WS-220"}, {"item": "Brass bracket", "sku": None}]}
    assert judged(source, data, "/lines/1/sku").verdict == "abstained"
