"""A prompt's list of the fields that it wants is no record."""

import pytest

import guard
from guard.source.field_lists import field_lists

NOTE = "Your Fenwick Cycles order FC-2210 is on its way."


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
    assert guard.check(source, {"courier": None}).report.fields[0].evidence[0].quote == "Dart Express"
