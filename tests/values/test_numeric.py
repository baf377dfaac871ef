"""Spellings of numbers, money, percentages, durations and units that do and do not support a value."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guard.text import Text, fold, name_words
from guard.values.match import Hint
from guard.values.number.units import SIZES, UNITS
from guard.values.numeric import expected, find, scan


def hint(key, description=""):
    return Hint(name_words(key), fold(description))


def table(rows):
    """Rows of `source | key | value`. A value in quotes is a string."""
    cases = []
    for row in rows.strip().splitlines():
        source, key, value = (cell.strip() for cell in row.rsplit("|", 2))
        claimed = value.strip('"') if value[0] == '"' else float(value) if "." in value else int(value)
        cases.append(pytest.param(source.replace("⏎", "\n"), key, claimed, id=row.strip()))
    return pytest.mark.parametrize(("source", "key", "value"), cases)


@table("""
    Sum 1,234.50 | x | 1234.5
    Summe 1.234,50 € | price | 1234.5
    1 234,50 € | price | 1234.5
    1\u202f234\u202f567 | x | 1234567
    CHF 1'234.50 | price | 1234.5
    ₹12,34,567.50 | price | 1234567.5
    nur 12,- € | price | 12
    19€99 | price | 19.99
    about .5 of it | x | 0.5
    7.5k stars | stars | 7500
    raised $1.2M | revenue_millions | 1.2
    raised $1.2bn | revenue_millions | 1200
    Rs 4.5 lakh | x | 450000
    ₹2 crore | x | 20000000
    6.02e23 | x | 6.02e23
    1.5 × 10^-3 | x | 0.0015
    3 x 10⁸ m/s | x | 300000000
    1/2 cup | x | 0.5
    1 1/2 cups | x | 1.5
    1 ½ cups | x | 1.5
    2¾ | x | 2.75
    1/3 cup | x | 0.33
    half a cup | x | 0.5
    two thirds of them | x | 0.67
    two and a half baths | x | 2.5
    twenty-five guests | x | 25
    one thousand, two hundred | x | 1200
    a hundred | x | 100
    a million users | x | 1000000
    half a million | x | 500000
    two million five hundred thousand | x | 2500000
    one point five | x | 1.5
    the twenty-first floor | floor | 21
    the 3rd floor | floor | 3
    a dozen eggs | x | 12
    3 dozen eggs | x | 36
    half a dozen eggs | x | 6
    a couple of seats | x | 2
    a single ticket | x | 1
    twice daily | x | 2
    Net (1,200.00) | x | -1200
    Net 45.00- | x | -45
    Balance 45.00 CR | x | -45
    -$5.00 | x | -5
    $-5.00 | x | -5
    −3 °C | temperature | -3
    Discount -5.00 | discount | 5.0
    Shipping: free | shipping_cost | 0
    Stops: none | stops | 0
    a non-stop flight | stops | 0
    $12.50 | amount_cents | 1250
    only 99 cents | price | 0.99
    $19⏎99 | price | 19.99
    19⏎.99 | price | 19.99
    TOTAL 12. 50 | total | 12.5
    15% off | x | 15
    15% off | x | 0.15
    15 percent | x | "15%"
    up 25 bps | rate_percent | 0.25
    10-15 minutes | time_minutes | 10
    10-15 minutes | time_minutes | 15
    1 to 2 hours | time_minutes | 60
    $80-100k | salary_min | 80000
    $80-100k | salary_max | 100000
    RM12.50 | total | 12.5
    500g | x | 500
    Sugar9gFat12gSalt1g | fat_g | 12
    Cash -20.00 | cash | 20.0
    Cola x2 | quantity | 2
    2x Cola | quantity | 2
    1920x1080 | height | 1080
    bolt,5,250,red | x | 250
    id,qty⏎5,250 | x | 5
    [100,200,300] | x | 200
    1,2,3 | x | 2
    Pen 2 150.00 | price | 150
    (in thousands)⏎Sales 1,250 | sales | 1250000
    0.3 | x | 0.30000000000000004
    1.234 | x | 1234
    1.234 | x | 1.234
    2024-03-05 | year | 2024
    05.03.2024 | day | 5
    5 March 2024 | month | 3
    5 March 2024 | founded | 2024
    INV-1042 | invoice_id | 1042
    #0042 | order_number | 42
    rated 4.5/5 | rating | 4.5
    Serves 4 Calories: 200 | servings | 4
    1234.5 | x | "1,234.50"
    $1,200,000 | x | "$1.2M"
    1 hr 15 mins | time_minutes | 75
    1h30 | time_minutes | 90
    1h30m | time_minutes | 90
    1:30:00 | time_minutes | 90
    PT75M | time_minutes | 75
    P0DT1H15M | time_minutes | 75
    half an hour | time_minutes | 30
    a quarter of an hour | time_minutes | 15
    1½ hours | time_minutes | 90
    1 hour hr 15 minutes mins | time_minutes | 75
    1⏎hour⏎15⏎minutes | time_minutes | 75
    1 hour and 5 minutes | time_minutes | 65
    90 minutes | time_hours | 1.5
    100 minutes | time_hours | 1.67
    90 minutes | x | "PT1H30M"
    90 minutes | x | "1 hour 30 minutes"
    1 hr 15 mins | prep_time | 75
    two (2) years | term | "2 years"
    twenty-four (24) months | term | "2 years"
    a five-year term | term | "5 years"
    the second anniversary | term | "2 years"
    one year | term_days | 365
    30 business days | term | "30 days"
    Prep (min): 15 | prep_minutes | 15
    5 ft 11 in | height_cm | 180
    5'11" | height_inches | 71
    5 lb | weight_kg | 2.27
    2500 g | x | "2.5 kg"
    350°F | temperature_celsius | 177
    1 TB | storage_gb | 1024
    1,200 sq ft | area_sqm | 111.5
    5 pounds | price | 5
    an hour and a quarter | minutes | 75
    one and a quarter hours | minutes | 75
    two hours and three quarters | minutes | 165
    2 and a half hours | minutes | 150
    the 2016–18 plan | end_year | 2018
    winter 1999/00 | end_year | 2000
    half a dozen eggs | eggs | 6
    2.5 dozen | eggs | 30
    came twenty-third | x | 23
    twelve dollars and fifty cents | price | 12.5
    12 dollars and 5 cents | price | 12.05
    5'11" | height_cm | 180
    at 350ºF | temperature_celsius | 177
    Tisch 2 150,00 300,00 | price | 150
    we are 4 | number_of_guests | 4
    for 4 nights and 3 days | length_of_stay | 3
    row,7,250,x | x | 250
""")
def test_supported(source, key, value):
    assert any(match.sure for match in find(Text(source), value, hint(key)))


@table("""
    3.14159 | x | 3.14
    Protein 28.7 g | protein_g | 29
    5.00 | x | -5
    it was -5 outside | x | 5
    $1.2 million | x | 1.2
    3:45 | duration_seconds | 225
    1 hour⏎15 minutes | time_minutes | 15
    Term (years): 2 | term | "2 years"
    350°F | temperature_celsius | 180
    5 ft 11 in | height_inches | 11
    €5 | price_usd | 5
    Free returns | price | 0
    twelve dollars and fifty cents | price | 12
    2005-09 | end_year | 2009
""")
def test_doubtful(source, key, value):
    matches = find(Text(source), value, hint(key))
    assert matches
    assert all(not match.sure and match.note for match in matches)


@table("""
    1,250 | x | 5
    1,250 | x | 250
    1,250 | x | 1
    5.75 | x | 5
    5.75 | x | 75
    5,75 € | x | 5
    A5X9 | x | 5
    A5X9 | x | 9
    2025 | x | 5
    50 | x | 5
    5 000 | x | 5
    1,284.50 | x | 1234.5
    2024-03-05 | quantity | 5
    05/03/2024 | price | 2024
    March 5, 2024 | guests | 5
    the 5th of March | guests | 5
    at 10:30 | time_minutes | 30
    at 5 pm | guests | 5
    (555) 123-4567 | x | 123
    +44 20 7946 0958 | x | 20
    INV-1042 | price | 1042
    1/2 cup | servings | 2
    twenty-five | x | 5
    twenty-five | x | 20
    two hundred | x | 2
    The payment is due once | x | 2
    The payment is due once | x | 11
    someone often | x | 1
    1.234 and 2.50 and 3.75 | x | 1234
    1.234 und 2,50 und 3,75 | x | 1.234
    gluten-free, feel free to ask | price | 0
    $12.50 | amount_cents | 125
    1 hr 15 mins | time_minutes | 15
    1 hr 15 mins | time_minutes | 60
    1 hour hr 15 minutes mins | time_minutes | 15
    1h30 | time_minutes | 30
    an hour and a half | time_minutes | 60
    half an hour | time_minutes | 60
    1 1/2 hours | time_minutes | 120
    2 hours | time_minutes | 2
    15 g | time_minutes | 15
    2 months | term | "2 years"
    section 2 | term | "2 years"
    5 lb | weight_kg | 5
    5 lb | weight_kg | 2.4
    €5 | x | "$5"
    $5 | x | "5%"
    1 234,50 € | price | 234.5
    2016-12-18 | end_year | 2018
    the 2016–18 plan | end_year | 2017
    24 of them | temperature_celsius | -4
    an hour and a quarter | minutes | 60
""")
def test_unsupported(source, key, value):
    assert find(Text(source), value, hint(key)) == []


@pytest.mark.parametrize(
    "value", ["", "Acme", "second", "3 Musketeers", "2024-03-05", "10:30", "A5", "1.2.3", "24/7"]
)
def test_other_strings_are_left_to_other_kinds(value):
    assert find(Text(value), value, Hint()) is None


def test_matches_span_the_whole_value_in_text_order():
    text = Text("Was $493.00, now 493 USD, not 4930")
    found = [(text.plain[match.start : match.end], match.exact) for match in find(text, 493, hint("price"))]
    assert found == [("$493.00", False), ("493 USD", True)]


@pytest.mark.parametrize(
    ("source", "value", "written"),
    [
        ("24 of them", 24, "24"),
        ("9 in stock", 9, "9"),
        ("52,114\nOf these", 52114, "52,114"),
        ("28.70\nRM CASH", 28.7, "28.70"),
        ("€\n29,90", 29.9, "29,90"),
        ("9 kg net", 9, "9 kg"),
    ],
)
def test_a_span_takes_in_no_ordinary_word_and_no_other_line(source, value, written):
    text = Text(source)
    for (found,) in (find(text, value, hint("x")), scan(text, 0, len(source))):
        assert source[found.start : found.end] == written


def test_of_is_no_unit_in_a_key():
    assert expected(hint("number_of_guests")) == ("", "")


def test_scan_gives_the_likeliest_readings_and_skips_pieces():
    text = Text("On 2024-03-05 at 10:30: 1 hr 15 mins, $80-100k, 15%, two eggs, 500g, -3.5")
    assert [amount[2:] for amount in scan(text, 0, len(text.plain))] == [
        (75, "duration", "minute"),
        (80_000, "money", "$"),
        (100_000, "money", "$"),
        (15, "percent", "percent"),
        (2, "", ""),
        (500, "mass", "gram"),
        (Decimal("-3.5"), "", ""),
    ]


@pytest.mark.parametrize(
    ("key", "description", "unit"),
    [
        ("prep_time_minutes", "", ("duration", "minute")),
        ("weightKg", "", ("mass", "kilogram")),
        ("height_m", "", ("length", "meter")),
        ("amount", "The amount in cents", ("money", "cent")),
        ("size", "Area in square feet", ("area", "square_foot")),
        ("price", "", ("money", "")),
        ("price_min", "", ("money", "")),
        ("price_per_kg", "", ("money", "")),
        ("birth_year", "", ("", "")),
        ("check_in", "", ("", "")),
        ("guests", "Guests in a room", ("", "")),
    ],
)
def test_expected(key, description, unit):
    assert expected(hint(key, description)) == unit


@pytest.mark.parametrize(
    "value",
    [10**5000, Decimal("1e999999"), Decimal("1e-999999"), 1e308, 5e-324, float("nan"), "1e999"],
    ids=type,
)
@pytest.mark.parametrize("key", ["x", "time_minutes", "weight_kg", "year", "price"])
def test_extreme_values_are_not_found(value, key):
    assert not find(Text("5 kg, 2 hours, 9e998 min, 0.123 and " + "7" * 9000), value, hint(key))


def test_a_number_too_long_to_calculate_with_is_found_as_written():
    assert find(Text(f"id {3**90}."), 3**90, Hint())


PIECES = [
    *"0159 .,-/:()$€%'\n½万十半hmkex",
    "000",
    "two ",
    "half ",
    " and a ",
    "hour",
    " ft",
    "pt",
    "e99",
    "°f",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=16).map("".join),
    st.sampled_from(["x", "time_minutes", "size_cm"]),
)
def test_any_text_gives_ordered_spans_inside_it(source, key):
    text = Text(source)
    amounts = scan(text, 0, len(source))
    for value in [source, 0, 0.5, *(amount.value for amount in amounts)]:
        edges = [edge for match in find(text, value, hint(key)) or [] for edge in match[:2]]
        assert [0, *edges, len(source)] == sorted([0, *edges, len(source)])


def test_unit_sizes_agree_with_pint():
    import pint

    registry = pint.UnitRegistry()
    bases = {}
    for dimension, name in dict.fromkeys(unit for units in UNITS.values() for unit in units):
        if dimension not in ("money", "duration", "temperature", "percent"):
            one = registry(name.replace("square_", "square ").replace("cubic_", "cubic ")).to_base_units()
            base = one.magnitude / float(SIZES[name])
            assert base == pytest.approx(bases.setdefault(dimension, base), rel=1e-5), name
