"""DSPy's prompts and answers as text, so DSPy need not be installed."""

import pytest

from guard.dialects.dspy import read_answer, read_signature, write_answer
from guard.pointer import Edit
from guard.schema import Node

LISTING = """Your input fields are:
1. `page` (str):
Your output fields are:
1. `name` (Union[str, NoneType]): The name (short): as printed
2. `price` (Union[float, NoneType]):
3. `size` (Literal['S', 'M; L']):
4. `parts` (list[Part]):
"""
OBJECTIVE = "\nIn adhering to this structure, your objective is: \n        Extract the product."
TAGS = read_signature(
    f"{LISTING}Output format (replace placeholders):\n<name>\n{{name}}\n</name>\n\n"
    "<price>\n{price}\n</price>\n\n<size>\n{size}\n</size>\n\n"
    "<parts>\n<item>\n<code>\n...\n</code>\n<grade>\none of: a; b\n</grade>\n</item>\n"
    f"</parts>{OBJECTIVE}",
    "For null, self-close the field's own tag.",
)
MARKERS = read_signature(
    f"{LISTING}All interactions will be structured in the following way.\n\n[[ ## parts ## ]]\n"
    '{parts}        # note: the value you produce must adhere to the JSON schema: {"type": "array", "items": '
    '{"$ref": "#/$defs/Part"}, "$defs": {"Part": {"properties": {"code": {"type": ["string", "null"]}}}}}'
    f"\n\n[[ ## completed ## ]]{OBJECTIVE}",
    "",
)


def null(*path):
    return Edit(path, drop=False)


def parts(*codes):
    items = "".join(f"<item>\n<code>\n{code}\n</code>\n</item>\n" for code in codes)
    return f"<parts>\n{items}</parts>"


def test_the_schema_has_what_the_prompt_shows():
    root = Node.of(TAGS.schema)
    assert [key for key in root.keys if root.child(key).nullable] == ["name", "price"]
    assert root.child("name").description == "The name (short): as printed"
    assert root.child("size").options == ("S", "M; L")
    assert root.child("parts").child(0).child("grade").options == ("a", "b")
    assert Node.of(MARKERS.schema).child("parts").child(0).child("code").nullable


@pytest.mark.parametrize("prompt", ["Extract <name>.", "Your input fields are:\nnone", LISTING + OBJECTIVE])
def test_other_prompts_are_not_dspys(prompt):
    assert read_signature(prompt, "") is None


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("<name>R&D <b>lamp</b></name><price>4.50</price>", {"name": "R&D <b>lamp</b>", "price": 4.5}),
        ("<name>\r\n007\r\n</name>\r\n<price/>", {"name": "007", "price": None}),
        ("<name>\na\n</name>\nb\n</name>\n<price>None</price>", {"name": "a\n</name>\nb", "price": None}),
        ("<think><name>x</name></think>Here:\n```xml\n<name>y</name>\n```", {"name": "y"}),
        ("<parts>\n\n</parts>", {"parts": []}),
        ('<parts>[{"code": "A"}]</parts>', {"parts": [{"code": "A"}]}),
        (parts("007", "12", "True"), {"parts": [{"code": "007"}, {"code": 12}, {"code": True}]}),
    ],
)
def test_tags_are_read(text, value):
    assert read_answer(TAGS, text).value == value


@pytest.mark.parametrize("text", ["Sorry.", "<name>\nLamp", "<other>x</other>", "<parts>" + "<item>\n" * 999])
def test_what_is_not_in_the_format_is_not_read(text):
    assert read_answer(TAGS, text) is None
    assert read_answer(MARKERS, text) is None


def test_a_field_that_makes_no_sense_is_named():
    reading = read_answer(MARKERS, "[[ ## name ## ]]\nLamp\n[[ ## parts ## ]]\n- a shade")
    assert (reading.value, reading.unread) == ({"name": "Lamp"}, ["parts"])


@pytest.mark.parametrize(
    ("code", "nullable"),
    [
        ("PO-77", True),
        ("Elm Ltd", True),
        *((typed, False) for typed in ("12.5", "2026-03-04", "10:30", "P3D", "False", "a@b.example")),
        ("https://elm.example", False),
    ],
)
def test_a_nested_field_takes_null_only_if_it_must_be_a_string_or_was_shown_null(code, nullable):
    def takes_null(*demos):
        return (
            Node.of(read_answer(TAGS, parts(code), demos).schema)
            .child("parts")
            .child(0)
            .child("code")
            .nullable
        )

    assert takes_null("<parts><item><code /></item></parts>")
    assert takes_null() is nullable


def test_only_the_edited_tags_change():
    text = f"Here:\n<name> Lamp </name>\n\n<price>\n4.50\n</price>\n{parts('A', 'B', 'C')}\nBye"
    edits = [null("price"), Edit(("parts", 0), drop=True), null("parts", 2, "code")]
    kept = parts("B", "C").replace("<code>\nC\n</code>", "<code />")
    assert write_answer(TAGS, text, edits, {}) == f"Here:\n<name> Lamp </name>\n\n<price />\n{kept}\nBye"


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("[[ ## price ## ]] 4.50 \n", null("price"), "[[ ## price ## ]] null \n"),
        ("[[ ## name ## ]]\nA\n[[ ## name ## ]]\nB\n", null("name"), ""),
        (
            '[[ ## parts ## ]]\n```json\n[ {"code":"A", "n": 1.50} ]\n```\n',
            null("parts", 0, "code"),
            '[[ ## parts ## ]]\n```json\n[ {"code":null, "n": 1.50} ]\n```\n',
        ),
        (
            "[[ ## parts ## ]]\n[{'code': 'A', 'on': True}]\n",
            null("parts", 0, "code"),
            '[[ ## parts ## ]]\n[{"code": null, "on": true}]\n',
        ),
    ],
)
def test_only_the_edited_sections_change(before, edit, after):
    rest = "[[ ## size ## ]]\nS\n\n[[ ## completed ## ]]\n"
    assert write_answer(MARKERS, before + rest, [edit], {}) == after + rest


def test_a_second_answers_value_is_written_in():
    values = {("price",): 4.5}
    assert write_answer(TAGS, "<price />", [], values) == "<price>4.5</price>"
    assert write_answer(MARKERS, "[[ ## price ## ]]\nNone\n", [], values) == "[[ ## price ## ]]\n4.5\n"
