"""A comma between the cells of a row is no part of a value."""

import pytest

import guard

HEADER = "Left,Wanted,Right\n"


def verdict(source, name, value):
    return guard.check(source, {name: value}).report.fields[0].verdict


@pytest.mark.parametrize(
    ("left", "right"), [("7", "6.8"), ("12", "250"), ("2024-01-09", "10:30"), ("x", "1")]
)
@pytest.mark.parametrize(
    ("cell", "name", "value"),
    [
        ("W-2207", "sample_id", "W-2207"),
        ("40417722", "account_number", "40417722"),
        ("02139", "postal_code", "02139"),
        ("450", "wanted", 450),
        ("050", "wanted", "050"),
        ("4.5", "wanted", 4.5),
        ("-3", "wanted", -3),
        ("15%", "wanted", 15),
        ('"1,250.50"', "wanted", 1250.5),
        ("2025-03-04", "wanted", "2025-03-04"),
        ("3/14/25", "wanted", "2025-03-14"),
        ("7-Jan-25", "wanted", "2025-01-07"),
        ("14 March 2025", "wanted", "2025-03-14"),
        ("8:45", "wanted", "08:45"),
        ("2025-03-04 09:15:07", "wanted", "2025-03-04T09:15:07"),
        ("617-555-0142", "phone", "+16175550142"),
        ("10.0.0.12", "wanted", "10.0.0.12"),
        ("4ever@example.com", "email", "4ever@example.com"),
        ("https://example.com/p/12", "url", "https://example.com/p/12"),
        ("12 Elm Street Apt 4", "wanted", "12 Elm Street Apt 4"),
    ],
)
def test_a_cell_is_read_alone(left, right, cell, name, value):
    assert verdict(f"{HEADER}{left},{cell},{right}\n", name, value) == "supported"


@pytest.mark.parametrize("value", [12450, 12.45, 450250, 12450250])
def test_two_cells_are_not_one_number(value):
    assert verdict(f"{HEADER}12,450,250\n", "wanted", value) in ("doubtful", "unsupported")


@pytest.mark.parametrize(
    ("source", "name", "value"),
    [
        ("Sample,pH,Lead\nW-2207,6.8,Not detected\n", "sample_id", "W-2207"),
        ("Sample,pH,Lead\r\nW-2207,6.8,Not detected\r\n", "sample_id", "W-2207"),
        ("Sample,pH\nW-2207,6\n", "sample_id", "W-2207"),
        ("W-2207,6,Not detected", "sample_id", "W-2207"),
        ("W-2207,6.8,9", "sample_id", "W-2207"),
        ("5,2025-03-04,7", "date", "2025-03-04"),
        ('Sample,Note,Lot,Count\nW-1,"one\ntwo",L-88,40\n', "lot_id", "L-88"),
        ("Year,Month,Day,Rain\n2025,3,14,0.5\n", "date", "2025-03-14"),
        ("Sample,pH,Lead\nW-2207,6.8,Not detected\n", "row", "W-2207,6.8,Not detected"),
    ],
)
def test_rows_of_other_shapes(source, name, value):
    assert guard.check(source, {name: value}).data == {name: value}


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("Smith,John\nPaid 1,250", 1250),
        ("Item,Price,Currency\nLaptop,1,299.00,USD", 1299),
        ("Item,Price,Unit\nTea,4,box\nThat makes 1,250, thanks", 1250),
        ("Rs.2,450.00 debited. Bal:Rs.1,08,233.45", 2450),
        ("We expect 1,000-2,000 guests", 2000),
        ("Rooms 1,2,3 hold 1,000-2,000 guests", 2000),
        ("1,5-2,5", 2.5),
        ("Artikel;Preis;Menge\nTee,grün;1,29;2,5", 1.29),
    ],
)
def test_a_comma_in_a_number_stays_in_it(source, value):
    assert guard.check(source, {"figure": value}).data == {"figure": value}
