import pytest

from guard.text import Text, name_words
from guard.values.match import Hint
from guard.values.temporal import find, scan

TODAY = "Today is Monday, 2026-03-02.\n"
PAGE = "Nothing of note happens in this sentence. " * 100


def verdict(source, value, field="when"):
    matches = find(Text(source), value, Hint(name_words(field)))
    assert matches is not None
    return "sure" if any(match.sure for match in matches) else "unsure" if matches else "none"


FOURTH_OF_MARCH = [
    *("2026-03-04", "2026/3/4", "2026.03.04", "04/03/2026", "3/4/26", "4.3.2026", "4. 3. 2026", "04-03-26"),
    *("04 03 2026", "20260304", "04032026", "04MAR26", "04-Mar-2026", "4 Mar '26", "2026-Mar-04"),
    *("https://example.org/2026/03/04/17-things", "/2026/mar/04/story", "2026-03-04T23:10:00Z"),
    *("March 4, 2026", "MARCH 4TH 2026", "Mar. 04, 2026", "March the 4th, 2026", "March fourth, 2026"),
    *("the 4th day of March, 2026", "this fourth (4th) day of March 2026", "__4th__ day of __March__, 20_26"),
    *("Mar 4, 26", "Wed Mar 4 14:30:00 UTC 2026", "04/03/202614:30"),
    *("March\n4,\n2026", "4 Ma rch 2026", "March 4 , 20 26", "04 / 03 / 2026", "March4,2026"),
    *("4.III.2026", "1772625600", "1772625600000"),
]
RANGES = [
    *("4-9 March 2026", "1-4 March 2026", "March 4–9, 2026", "March 1 to 4, 2026", "4.-9.3.2026"),
    *("March 4 to April 9, 2026", "4 March - 9 April 2026", "04.03.-09.04.2026"),
]


@pytest.mark.parametrize("written", FOURTH_OF_MARCH + RANGES)
@pytest.mark.parametrize("padding", ["", PAGE], ids=["line", "page"])
def test_a_spelling_matches_its_date_and_no_neighbour(written, padding):
    source = f"{padding}Signed {written} in Leeds."
    assert verdict(source, "2026-03-04") == "sure"
    for other in ("2026-03-05", "2026-03-03", "2026-03-14", "2026-02-04", "2025-03-04", "2027-03-04"):
        assert verdict(source, other) == "none", other


@pytest.mark.parametrize(
    "value",
    [
        "March 4, 2026",
        "4 Mar 2026",
        "04/03/2026",
        "03/04/2026",
        "Wednesday, March 4th, 2026",
        "2026年3月4日",
        "2026-03",
        "March 2026",
        "March 4",
        "--03-04",
        "4. März 2026",
    ],
)
def test_the_value_may_be_in_any_spelling(value):
    assert verdict("Due 2026-03-04.", value) == "sure"
    assert verdict("Due 2026-05-06.", value) == "none"


@pytest.mark.parametrize(
    "value",
    [
        "",
        "Ada",
        "May",
        "2026",
        "12.50",
        "3/4",
        "20260304",
        "Room 12",
        "1.2.3",
        "555-123-4567",
        "2026-02-30",
        "due March 4, 2026",
        "March 3-5, 2026",
        "2-4pm",
        "2 hours",
        "PT1H30M",
        "10.0.12.11",
        "25:61",
        "5 mars bars",
    ],
)
def test_other_values_are_left_to_other_kinds(value):
    assert find(Text(value), value, Hint()) is None


@pytest.mark.parametrize(
    ("source", "value", "expected"),
    [
        ("03/04/2026", "2026-03-04", "sure"),
        ("03/04/2026", "2026-04-03", "sure"),
        ("03/04/2026, 25/04/2026", "2026-03-04", "unsure"),
        ("03/04/2026, 25/04/2026, 26/04/2026", "2026-03-04", "none"),
        ("03/04/2026, 25/04/2026, 26/04/2026", "2026-04-03", "sure"),
        ("03/04/2026, 25/04/2026, 26/04/2026", "03/04/2026", "sure"),
        ("See you on March 4.", "2026-03-04", "unsure"),
        ("The 2026 season opens on March 4.", "2026-03-04", "sure"),
        (TODAY + "See you on March 4.", "2026-03-04", "sure"),
        (TODAY + "See you on 3/4.", "2026-03-04", "sure"),
        (TODAY + "See you on March 4.", "2027-03-04", "none"),
        (TODAY + "See you on March 4.", "2025-03-04", "none"),
        ("Today is 2026-12-20. See you on January 5.", "2027-01-05", "sure"),
        ("December 30 to January 2, 2027", "2026-12-30", "sure"),
        ("December 30 to January 2, 2027", "2027-12-30", "none"),
        ("28-2 March 2026", "2026-02-28", "sure"),
        ("28-2 March 2026", "2026-03-28", "none"),
        ("the twenty-first of March 2026", "2026-03-21", "sure"),
        ("the twenty-first of March 2026", "2026-03-01", "none"),
        ("March twenty-first, 2026", "2026-03-20", "none"),
        ("March 1 4, 2026", "2026-03-14", "sure"),
        ("4 March 26", "2026-03-26", "none"),
        ("Page 3 March 4, 2026", "2026-03-03", "none"),
        ("March 2026", "2026-03-20", "none"),
        ("March 2026", "2026-03-01", "unsure"),
        ("03/2026", "2026-03-31", "unsure"),
        ("Q1 2026", "2026-03-31", "unsure"),
        ("4 March 2026", "2026-03-01", "none"),
        ("Founded in 1998.", "1998-01-01", "unsure"),
        ("4 March 1998", "1998-01-01", "none"),
        ("Jan - Mar 2020", "2020-01", "sure"),
        ("Sep '19 to now", "2019-09", "sure"),
        ("Expires 09/28", "2028-09", "sure"),
        (TODAY + "on June 9 next year", "2027-06-09", "sure"),
        (TODAY + "on June 9 next year", "2026-06-09", "none"),
        (TODAY + "It starts next month.", "2026-04", "sure"),
        (TODAY + "It starts next month.", "2026-04-01", "unsure"),
        (TODAY + "It starts next month.", "2026-05", "none"),
        (TODAY + "It starts in April.", "2026-04", "unsure"),
        ("Lancet. 2026 Mar;12(3)", "2026-03", "sure"),
        ("Tuesday 3 to Wednesday 4 March 2026", "2026-03-03", "sure"),
        ("March 4-9, 2026", "2026-04-09", "none"),
        ("March of 2026", "2026-04", "none"),
        ("Version 3 may be late, 5 out of 7 say.", "2026-05-03", "none"),
        ("Version 3 may be late, 5 out of 7 say.", "2026-10-05", "none"),
        ("Host 10.4.3.26 is down", "2026-03-04", "none"),
        (PAGE + "Add 3/4 cup.", "2026-03-04", "none"),
    ],
)
def test_partial_and_ambiguous_dates(source, value, expected):
    assert verdict(source, value) == expected


@pytest.mark.parametrize(
    ("source", "value", "expected"),
    [
        (TODAY + "the day after tomorrow", "2026-03-03", "none"),
        (TODAY + "Friday next week", "2026-03-06", "none"),
        (TODAY + "Friday, March 20", "2026-03-06", "none"),
        (TODAY + "Open Mon-Fri", "2026-03-06", "none"),
        (TODAY + "on April 6th", "2026-03-06", "none"),
        (TODAY + "Guten Morgen", "2026-03-03", "none"),
        (TODAY + "some time next week", "2026-03-11", "unsure"),
        ("From: Ada\nDate: Mon, 2 Mar 2026 09:00:00 +0000\n\nIt ships tomorrow.", "2026-03-03", "sure"),
        ("Sent: March 2, 2026\nIt ships tomorrow.", "2026-03-04", "none"),
        ("Leeds, 2 March 2026\nIt ships tomorrow.", "2026-03-03", "sure"),
        ("It ships tomorrow.", "2026-03-03", "unsure"),
        ("It ships on Friday.", "2026-03-06", "unsure"),
        ("It ships on Friday.", "2026-03-05", "none"),
        (PAGE + "Subscribe today!", "2026-03-05", "none"),
        (PAGE + "Delivery: tomorrow", "2026-03-05", "unsure"),
        ("Receipt 02/03/2026. Points earned today: 4", "2026-07-05", "none"),
    ],
)
def test_limits_of_relative_dates(source, value, expected):
    assert verdict(source, value, "delivery_date") == expected


def test_a_document_does_not_date_itself_by_counting():
    source = "2 March 2026\nThe council voted yesterday."
    assert verdict(source, "2026-03-01", "published") == "none"
    assert verdict(source, "2026-03-01", "vote_date") == "sure"


def test_every_place_is_given_in_order_with_its_whole_span():
    source = "On 4th March, 2026 (2026-03-04), not 5 March 2026."
    matches = find(Text(source), "2026-03-04", Hint())
    assert [(source[m.start : m.end], m.exact) for m in matches] == [
        ("4th March, 2026", False),
        ("2026-03-04", True),
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Posted March 4, 2026 at 2:30 pm, updated 05.03.2026", ["2026-03-04", "14:30", "2026-03-05"]),
        ("From Jan 2020 until March 4", ["2020-01", "--03-04"]),
        ("03/04/2026 and 25/04/2026", ["2026-04-03", "2026-04-25"]),
        ("2026-03-04T14:30:00-05:00", ["2026-03-04", "14:30:00"]),
        ("3-5 March 2026", ["2026-03-03", "2026-03-05"]),
        ("3 items, total 12.50, add 1/2 cup", []),
    ],
)
def test_scan_gives_the_likeliest_readings(source, expected):
    assert [moment.iso for moment in scan(Text(source), 0, len(source))] == expected


@pytest.mark.parametrize(
    ("source", "value", "written"),
    [
        ("Doors open Sat 18 July 2026.", "2026-07-18", "Sat 18 July 2026"),
        ("on Tue, 3 Mar we met", "--03-03", "Tue, 3 Mar"),
        ("am Mittwoch, den 4. März 2026", "2026-03-04", "Mittwoch, den 4. März 2026"),
        ("the court sat 18 July 2026", "2026-07-18", "18 July 2026"),
        ("closed Monday\n18 July 2026", "2026-07-18", "18 July 2026"),
    ],
)
def test_a_weekday_belongs_to_its_date(source, value, written):
    text = Text(source)
    for found in (find(text, value, Hint()), scan(text, 0, len(source))):
        assert [source[each.start : each.end] for each in found] == [written]
