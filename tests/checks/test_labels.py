"""Decoys that the words round a value give away."""

import pytest

import guard
from tests.checks.pairs import assert_told_apart, short_id

KETTLE = "# Brindle Electric Kettle\n\n{}\n\nBoils 1.7 litres in four minutes. In stock.\n"
KETTLE_HTML = "<html><body><h1>Brindle Electric Kettle</h1><p>{}</p><p>In stock.</p></body></html>"
ARTICLE = """# How to store apples through the winter

Written by Noor Haddad
Fact-checked by Colin Ashby
Photographs by Greta Lindqvist

Published: 4 October 2024
Updated: 19 January 2025

Late varieties keep for months if they are cool, dark and not touching.
"""
BYLINE = """Why the river turned green

By Noor Haddad | Reviewed by Colin Ashby
Published on March 4, 2025. Last updated on June 11, 2025.

Warm weather and slow water let the algae spread for miles.
"""
RECEIPT = """MILLBROOK GROCERY
14/02/2025 17:42

Oat milk            3.40
Sourdough loaf      5.25
Coffee beans       12.90

SUBTOTAL           21.55
TAX                 1.72
TOTAL              23.27
CASH               30.00
CHANGE              6.73
"""
RECIPE = """# Leek and potato soup

Prep time: 15 minutes
Cook time: 35 minutes
Total time: 50 minutes
Serves 4

Soften the leeks in butter, add the potatoes and stock, and simmer until tender.
"""
STACKED_INVOICE = """Tern Design Studio

Invoice number
INV-20418

Purchase order
PO-77310

Invoice date
3 March 2025

Due date
2 April 2025
"""
STACKED_RECIPE = "Plum crumble\n\nPrep Time:\n20 mins\nCook Time:\n45 mins\nServings:\n6\n"
JOB = """Senior Data Engineer

Posted: 6 May 2025
Application deadline: 30 May 2025
Start date: 1 September 2025
"""
RECHNUNG = "Rechnung 2025-114\n\nZwischensumme: 200,00 €\nMwSt. 19 %: 38,00 €\nGesamtbetrag: 238,00 €\n"


@pytest.mark.parametrize(
    ("page", "prices"),
    [
        (KETTLE, "Was $64.00\nNow $48.50"),
        (KETTLE, "$48.50 (was $64.00)"),
        (KETTLE, "List price: $64.00\nPrice: $48.50"),
        (KETTLE, "Now only $48.50, down from $64.00."),
        (KETTLE, "Price: $48.50\nRRP: $64.00"),
        (KETTLE, "$48.50\n\nFree shipping on orders over $64.00"),
        (KETTLE, "~~$64.00~~ $48.50"),
        (KETTLE, "**$48.50** ~~$64.00~~"),
        (KETTLE_HTML, "<del>$64.00</del> <ins>$48.50</ins>"),
        (KETTLE_HTML, "<s>$64.00</s> $48.50"),
        (KETTLE_HTML, '<span style="text-decoration: line-through">$64.00</span> <span>$48.50</span>'),
        (KETTLE_HTML, '<span class="old-price">$64.00</span> <span class="price">$48.50</span>'),
    ],
    ids=short_id,
)
def test_only_the_current_price_is_the_price(page, prices):
    assert_told_apart(page.format(prices), "price", 48.5, 64)


@pytest.mark.parametrize(
    ("source", "name", "true", "decoy"),
    [
        (KETTLE.format("Was $64.00\nNow $48.50"), "original_price", 64, 48.5),
        (ARTICLE, "author", "Noor Haddad", "Colin Ashby"),
        (ARTICLE, "author", "Noor Haddad", "Greta Lindqvist"),
        (ARTICLE, "fact_checker", "Colin Ashby", "Noor Haddad"),
        (ARTICLE, "published_date", "2024-10-04", "2025-01-19"),
        (ARTICLE, "updated_date", "2025-01-19", "2024-10-04"),
        (BYLINE, "author", "Noor Haddad", "Colin Ashby"),
        (BYLINE, "publication_date", "2025-03-04", "2025-06-11"),
        (RECEIPT, "total", 23.27, 30),
        (RECEIPT, "total", 23.27, 21.55),
        (RECEIPT, "total", 23.27, 6.73),
        (RECEIPT, "tax", 1.72, 6.73),
        (RECIPE, "prep_time_minutes", 15, 35),
        (RECIPE, "prep_time_minutes", 15, 50),
        (RECIPE, "cook_time", "35 minutes", "15 minutes"),
        (JOB, "application_deadline", "2025-05-30", "2025-09-01"),
        (RECHNUNG, "total", 238, 200),
    ],
    ids=short_id,
)
def test_a_label_beside_the_value(source, name, true, decoy):
    assert_told_apart(source, name, true, decoy)


@pytest.mark.parametrize(
    ("source", "name", "true", "decoy"),
    [
        (STACKED_INVOICE, "invoice_number", "INV-20418", "PO-77310"),
        (STACKED_INVOICE, "due_date", "2025-04-02", "2025-03-03"),
        (STACKED_INVOICE, "invoice_date", "2025-03-03", "2025-04-02"),
        (STACKED_RECIPE, "prep_time_minutes", 20, 45),
        (STACKED_RECIPE, "cook_time_minutes", 45, 20),
    ],
    ids=short_id,
)
def test_a_label_on_the_line_above(source, name, true, decoy):
    assert_told_apart(source, name, true, decoy)


def test_one_place_in_the_right_role_is_enough():
    paid_exactly = "Soup   8.50\nBread  3.20\n\nSUBTOTAL  11.70\nTAX  0.94\nTOTAL  12.64\nCASH  12.64\n"
    assert_told_apart(paid_exactly, "total", 12.64, 11.7)


def test_a_name_after_the_value_may_open_with_an_everyday_word():
    source = "The flat is let at $1,540 a month with a $900 security deposit."
    right = guard.check(source, {"monthly_rent": 1540, "deposit": 900})
    assert [field.verdict for field in right.report.fields] == ["supported", "supported"]
    assert guard.check(source, {"monthly_rent": 900, "deposit": None}).data["monthly_rent"] is None
