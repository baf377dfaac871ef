"""Names, phrases, identifiers, contacts, codes and placeholders, through `guard.check`."""

import pytest

import guard

SAME = [
    ("author", "by ZOË MÜLLER", "Zoe Muller"),
    ("author", "Von Jörg Weiß", "Joerg Weiss"),
    ("author", "Okafor, Ngozi (2021)", "Ngozi Okafor"),
    ("author", "Ngozi A. Okafor", "Ngozi Okafor"),
    ("author", "Ngozi Okafor", "Dr. Ngozi Okafor"),
    ("author", "By\nIda Lund\nand\nPer Holm", "Ida Lund, Per Holm"),
    ("full_name", "First name: Ida\nLast name: Lund", "Ida Lund"),
    ("full_name", '{"first": "Ida", "last": "Lund"}', "Ida Lund"),
    ("customer", "Custorner: Sirnon Ho1t", "Simon Holt"),
    ("vendor", "HARBOUR & FINCH, INC.", "Harbour and Finch Incorporated"),
    ("vendor", "Thanks for shopping at Harbour Finch", "Harbour Finch Ltd"),
    ("title", "The inter-\nnational ofﬁce of the\nfuture", "The international office of the future"),
    ("title", "<h1>Fish <em>&amp;</em> Chips</h1>", "Fish & Chips"),
    ("title", "A [short history](https://example.com/a/b) of salt", "A short history of salt"),
    ("title", '{"title": "Caf\\u00e9 \\"Nord\\""}', 'Café "Nord"'),
    ("item", "3 boxes of blueberries", "blueberry"),
    ("type_name", "It returns a List<String> value", "List<String>"),
    ("address", "14 Mill Rd.\nLeeds\nLS1 4AB", "14 Mill Road, Leeds, LS1 4AB"),
    ("address", "Hauptstraße 5, 80331 München", "Hauptstrasse 5, 80331 Munich"),
    ("company", "本契約は株式会社青空商事と締結する。", "青空商事"),
    ("city", "a hotel in NYC", "New York"),
    ("order_id", "Order AB 1234-X9", "AB1234X9"),
    ("iban", "IBAN DE89 3704 0044 0532 0130 00", "DE89370400440532013000"),
    ("sku", '<meta itemprop="sku" content="TK-4471">', "TK-4471"),
    ("phone", "Call (415) 555-0132 today", "+14155550132"),
    ("phone", "Tel. +49 (0)30 901820", "030 901820"),
    ("phone", "020 7946 0018 020 7946 0019", "+44 20 7946 0019"),
    ("email", "Write to Ida.Lund [at] example [dot] org.", "ida.lund@example.org"),
    ("email", '<a href="mailto:ida@example.org">Mail</a>', "ida@example.org"),
    ("email", "Ida Lund\nida@example.org", "ida@example.org"),
    ("website", "See www.example.org/shop.", "https://example.org/shop/"),
    ("url", '<a href="/p/kettle">Kettle</a> example.org', "https://example.org/p/kettle"),
    ("country", "Hergestellt in Deutschland", "DE"),
    ("country", "Ships from the UK", "United Kingdom"),
    ("state", "Portland, OR 97201", "Oregon"),
    ("state", "Austin, Texas", "TX"),
    ("currency", "Total 12,50 €", "EUR"),
    ("currency", "It costs 300 yen", "JPY"),
    ("language", "Sprache: Französisch", "fr"),
    ("allergies", "Allergies: none", "None"),
    ("allergies", "No known allergies.", "None"),
    ("title", "Unknown (2011), a thriller", "Unknown"),
    ("discount", "Discount: 0.00", 0),
    ("full_name", "First name: Ida\nBorn on: 4 May 1988\nLast name: Lund", "Ida Lund"),
    ("host", "Hosted by Ida and Per Lund", "Ida Lund"),
    ("weekday", "Open Fri-Mon", "Sunday"),
    ("salary_range", "Pay: 40-50k EUR", "€40,000 - €50,000"),
]

DIFFERENT = [
    ("author", "By Ida Lund and Per Holm", "Ida Holm"),
    ("author", "By Maria Costa", "Mario Costa"),
    ("author", "By Daniel Roth", "Daniela Roth"),
    ("author", "An interview with Ms Lund", "Karin Lund"),
    ("author", "By Joanna Berg", "Anna Berg"),
    ("address", "14 Mill Road, Leeds LS1 4AB", "16 Mill Road, Leeds LS1 4AB"),
    ("law", "under the Harbours Act 1964", "Harbours Act 1967"),
    ("size", "Bag of 1.5 kg flour", "15 kg flour"),
    ("order_id", "Order AB-1234", "AB-1235"),
    ("order_id", "Order 551234", "1234"),
    ("zip", "Total 123.45", "12345"),
    ("phone", "Call +44 20 7946 0018", "+33 20 7946 0018"),
    ("phone", "Call (415) 555-0132", "415-555-0133"),
    ("email", "anna.berg@example.org", "berg@example.org"),
    ("email", "ida@example.org.uk", "ida@example.org"),
    ("url", "https://example.org/shop/kettles", "https://example.org/shop/kettle"),
    ("country", "Made in Austria", "AU"),
    ("state", "Pay in cash or by card", "OR"),
    ("currency", "Total R$ 40", "USD"),
    ("currency", "Total €40", "USD"),
]

DOUBTFUL = [
    ("author", "By J. Berg", "Jonas Berg"),
    ("department", "Dept. of Civ. Eng.", "Department of Civil Engineering"),
    ("flight_number", "Flight KL 0871", "KL871"),
    ("ambience", "A cellar with a wet floor", "gloomy and cold"),
    ("location", "a flat in Lyon", "Lyon, France"),
    ("currency", "Total $40", "CAD"),
    ("country", "Our office is in Berlin", "DE"),
    ("order_id", "Order AB1O47", "AB1047"),
    ("company", "本契約は株式会社青空商事と締結する。", "Aozora Trading"),
]


def verdict_on(name, source, value, schema=None):
    return guard.check(source, {name: value}, schema).report.fields[0]


@pytest.mark.parametrize(("name", "source", "value"), SAME)
def test_the_same_value_in_another_form_is_supported(name, source, value):
    assert verdict_on(name, source, value).verdict == "supported"


@pytest.mark.parametrize(("name", "source", "value"), DIFFERENT)
def test_a_similar_but_different_value_is_noticed(name, source, value):
    assert verdict_on(name, source, value).action in ("flagged", "nullified")


@pytest.mark.parametrize(("name", "source", "value"), DOUBTFUL)
def test_a_value_that_may_be_right_is_flagged_and_kept(name, source, value):
    entry = verdict_on(name, source, value)
    assert (entry.verdict, entry.action) == ("doubtful", "flagged")


@pytest.mark.parametrize("value", ["N/A", "unknown", "TBA", "", " - ", "Not specified", "keine Angabe"])
def test_a_placeholder_is_nulled_even_where_the_source_has_it(value):
    entry = verdict_on("venue", "Spring fair. Venue: TBA. Parking: N/A", value)
    assert (entry.reason, entry.action) == ("placeholder", "nullified")


@pytest.mark.parametrize("value", ["None", 0, "1970-01-01"])
def test_a_filler_that_could_be_a_value_is_noticed(value):
    entry = verdict_on("venue", "Spring fair. Venue: TBA. Parking: N/A", value)
    assert entry.action in ("flagged", "nullified")


@pytest.mark.parametrize(
    "declared",
    [{"enum": ["hall", "unknown", None]}, {"default": "unknown"}, {"description": "Use 'unknown' if absent"}],
)
def test_a_placeholder_that_the_app_asked_for_stays(declared):
    entry = verdict_on("venue", "Spring fair", "unknown", {"properties": {"venue": declared}})
    assert (entry.verdict, entry.action) == ("abstained", "kept")
