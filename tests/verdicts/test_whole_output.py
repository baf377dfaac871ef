"""Faults that show only when the fields are read together."""

import pytest

import guard
from tests.verdicts.pairs import judged

ORDERS = {
    "markdown": """| Item | Quantity | Price |
|---|---|---|
| Walnut shelf | 2 | $45.00 |
| Brass bracket | 4 | $7.25 |
""",
    "html": """<table><tr><th>Item</th><th>Quantity</th><th>Price</th></tr>
<tr><td>Walnut shelf</td><td>2</td><td>$45.00</td></tr>
<tr><td>Brass bracket</td><td>4</td><td>$7.25</td></tr></table>
""",
    "csv": "item,quantity,price\nWalnut shelf,2,45.00\nBrass bracket,4,7.25\n",
    "aligned": """Item             Quantity    Price
Walnut shelf     2           45.00
Brass bracket    4            7.25
""",
    "json": """{"lines": [{"item": "Walnut shelf", "quantity": 2, "price": 45.0},
           {"item": "Brass bracket", "quantity": 4, "price": 7.25}]}
""",
    "bullets": "Your order:\n\n- 2 x Walnut shelf at $45.00 each\n- 4 x Brass bracket at $7.25 each\n",
}
SHELF = {"item": "Walnut shelf", "quantity": 2, "price": 45}
BRACKET = {"item": "Brass bracket", "quantity": 4, "price": 7.25}


@pytest.mark.parametrize("form", ORDERS)
def test_true_rows_stay_in_any_order(form):
    data = {"lines": [BRACKET, SHELF]}
    result = guard.check(ORDERS[form], data)
    assert (result.data, result.report.outcome) == (data, "clean")


@pytest.mark.parametrize("form", ORDERS)
@pytest.mark.parametrize("cell", ["price", "quantity"])
def test_a_cell_from_another_row_is_a_decoy(form, cell):
    data = {"lines": [SHELF | {cell: BRACKET[cell]}, BRACKET]}
    # Only a column or a key proves that the row has another value of its own.
    left = BRACKET[cell] if form == "bullets" else None
    assert guard.check(ORDERS[form], data).data == {"lines": [SHELF | {cell: left}, BRACKET]}
    field = judged(ORDERS[form], data, f"/lines/0/{cell}")
    assert field.reason == "decoy"
    assert "another row" in field.message


@pytest.mark.parametrize("form", ORDERS)
def test_a_row_that_is_not_in_the_source_loses_its_price_and_is_not_supported(form):
    invented = {"item": "Felt pads", "quantity": 12, "price": 3.99}
    result = guard.check(ORDERS[form], {"lines": [SHELF, invented, BRACKET]})
    assert [row for row in result.data["lines"] if row["price"]] == [SHELF, BRACKET]
    assert all(each.action != "kept" for each in result.report.fields if each.path.startswith("/lines/1/"))


@pytest.mark.parametrize(
    ("source", "data"),
    [
        ("Subtotal: $40.00\nTax: $0.00\nTotal: $40.00\n", {"subtotal": 40, "total": 40}),
        ("Prep time: 10 minutes\nCook time: 10 minutes\n", {"prep_minutes": 10, "cook_minutes": 10}),
        ("Written and directed by Noor Haddad.", {"writer": "Noor Haddad", "director": "Noor Haddad"}),
        ("Book fair\nDate: 7 June 2025\n", {"start_date": "2025-06-07", "end_date": "2025-06-07"}),
    ],
)
def test_two_fields_may_truly_be_equal(source, data):
    assert guard.check(source, data).data == data
