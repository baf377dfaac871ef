"""Words near a true value that look like another role's label, and are none."""

import pytest

import guard
from guard.source.field_lists import field_lists

NOTE = "Your Fenwick Cycles order FC-2210 is on its way."
MENU = "Most read\n- [Ten soups](/a)\n- [Nine stews](/b)\n"


def entry(source, name, value, *siblings):
    data = {name: value, **dict.fromkeys(siblings)}
    return next(each for each in guard.check(source, data).report.fields if each.path == f"/{name}")


@pytest.mark.parametrize(
    "prompt",
    [
        "Extract these fields as JSON.\n- seller: Who sold the goods\n- courier: Who brings them",
        "Return the following:\n\n1. `seller` (string) - Who sold the goods\n2. `courier` - Who brings them",
        "## Output fields\nseller: Who sold the goods\ncourier: Who brings them",
        "You read notes.\nseller: string\ncourier: string or null",
    ],
)
def test_a_prompts_list_of_fields_gives_no_values(prompt):
    messages = [{"role": "system", "content": prompt}, {"role": "user", "content": NOTE}]
    fields = guard.check(messages, {"seller": "Fenwick Cycles", "courier": None}).report.fields
    assert [(each.verdict, each.candidate) for each in fields] == [("supported", None), ("abstained", None)]


@pytest.mark.parametrize(
    "text",
    [
        "Extract the fields from the following record:\n- seller: Fenwick Cycles",
        "Extract these fields from the note.\n\nSeller: Fenwick Cycles\ncourier: Dart",
        "Order summary\n- seller: Fenwick Cycles",
    ],
)
def test_a_record_is_no_list_of_fields(text):
    assert not list(field_lists(text, is_system=False))


def test_a_record_after_the_list_of_fields_still_gives_its_values():
    source = "Extract these fields:\n- courier: Who brings it\n\ncourier: Dart Express"
    assert entry(source, "courier", None).evidence[0].quote == "Dart Express"


@pytest.mark.parametrize(
    ("source", "name", "value", "siblings"),
    [
        ("Anzeige\n\nADVERTISEMENT\nThe Harbour Post\nFerry fares rise", "publisher", "The Harbour Post", ()),
        (f"{MENU}\nLeek soup\nEnough for 3", "servings", 3, ()),
        ("Related\nOld stories\n\n# Leek soup\nEnough for 3", "servings", 3, ()),
        ("Ida Moss | ida@moss.example | 415-555-0199", "phone", "415-555-0199", ("email",)),
        ("It went out with Dartline, tracking DL5521.", "carrier", "Dartline", ("tracking_number",)),
        ("Serves 4\nPer serving: 410 kcal", "calories", 410, ("servings",)),
        ("Sorting in parallel\nCited by 42", "citations", 42, ()),
        ("state: moving\neta: 2026-02-11", "delivery_date", "2026-02-11", ()),
        ("Now get the oven up to 210C while you chop the leeks.", "oven_celsius", 210, ()),
    ],
)
def test_the_true_value_stays(source, name, value, siblings):
    assert entry(source, name, value, *siblings).verdict in ("supported", "doubtful")


@pytest.mark.parametrize(
    ("source", "name", "value", "siblings"),
    [
        ("# Leek soup\n\n## Related recipes\n- Pea soup, serves 3\n- Stew, serves 6", "servings", 3, ()),
        ("state: moving\neta: 2026-02-11", "delivered_on", "2026-02-11", ()),
        ("# A walk\nWe set out at dawn.\n23 comments", "likes", 23, ("comments",)),
        ("I am going to Porto.", "origin_city", "Porto", ("destination_city",)),
    ],
)
def test_the_decoy_still_goes(source, name, value, siblings):
    assert entry(source, name, value, *siblings).verdict == "unsupported"
