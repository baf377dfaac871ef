import json
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guard.errors import InputError
from guard.jsontext import dump_json, find_json, parse_json, splice
from guard.pointer import Edit

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
texts = st.text(st.sampled_from('ab"\\{}[],:` \n\u00e9\U0001f600'), max_size=6)
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | texts


def containers(inner):
    return st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4)


documents = containers(st.recursive(scalars, containers, max_leaves=8))
layouts = st.sampled_from([{}, {"indent": 2}, {"separators": (",", ":")}, {"separators": (" ,\r\n", " : ")}])


def edit_at_random(value, path, draw, edits):
    if not isinstance(value, dict | list):
        return value
    kept = {}
    for step, item in value.items() if isinstance(value, dict) else enumerate(value):
        choice = draw(st.sampled_from(["keep", "keep", "null", "drop"]))
        if choice != "keep":
            edits.append(Edit((*path, step), choice == "drop"))
        if choice != "drop":
            kept[step] = None if choice == "null" else edit_at_random(item, (*path, step), draw, edits)
    return kept if isinstance(value, dict) else list(kept.values())


@seeded
@given(documents, layouts, st.data())
def test_splicing_the_text_equals_editing_the_value(value, layout, data):
    edits = []
    expected = edit_at_random(value, (), data.draw, edits)
    assert json.loads(splice(json.dumps(value, **layout), edits[::-1])) == expected


@seeded
@given(
    documents, layouts, st.sampled_from(["%s", "Here [see below]:\n```json\n%s\n```", "{name} is %s. :-]"])
)
def test_a_value_is_found_wherever_it_stands(value, layout, frame):
    written = json.dumps(value, **layout)
    text = frame % written
    assert [(text[found.start : found.end], found.value) for found in find_json(text)] == [(written, value)]


@seeded
@given(documents, st.data())
def test_nothing_is_found_in_a_cut_off_value(value, data):
    text = json.dumps(value)
    assert find_json(text[: data.draw(st.integers(0, len(text) - 1))]) == []


@pytest.mark.parametrize(
    "text",
    ['{"a": {"b": 1},}', "{'a': [1, 2]}", "{a: [1]}", '{ // note\n "a": {"b": 1}}', '[1, oops, {"b": 1}]'],
)
def test_nothing_is_found_in_a_broken_value(text):
    assert find_json(text) == []


@pytest.mark.parametrize(
    "prose", ["In [0, 1): ", "[[ ## item ## ]]\n", '```\n{"a": [1,\n```\n', 'A 5" nail: ']
)
def test_prose_does_not_hide_a_value(prose):
    assert [found.value for found in find_json(prose + '{"b": 2}')] == [{"b": 2}]


def test_untouched_values_keep_their_spelling():
    rest = f'"n": {"9" * 5000}, "d": 0.12345678901234567890123, "e": 1E+400, "s": "\\ud83d \ud800 \\u00e9"'
    assert splice(f' {{"a" : 1.50, {rest}}}\n', [Edit(("a",), False)]) == f' {{"a" : null, {rest}}}\n'


def test_no_digit_is_lost_between_reading_and_writing():
    text = f"[{'7' * 5000}, 0.12345678901234567890123, 0.30000000000000004]"
    assert [type(number) for number in parse_json(text)] == [Decimal, Decimal, float]
    assert dump_json(parse_json(text)) == text


def test_an_edit_reaches_every_copy_of_a_key():
    text = '{"a": 1, "b": 2, "\\u0061": 3}'
    assert splice(text, [Edit(("a",), True)]) == '{"b": 2}'
    assert splice(text, [Edit(("a",), False)]) == '{"a": null, "b": 2, "\\u0061": null}'
    assert splice('{"a": 1, "a": {"b": 2}}', [Edit(("a", "b"), False)]) == '{"a": 1, "a": {"b": null}}'


def test_the_root_can_be_nulled():
    assert splice(" [1] ", [Edit((), False)]) == " null "


def test_an_edit_that_fits_nothing_is_an_error():
    with pytest.raises(InputError, match="/b"):
        splice('{"a": 1}', [Edit(("b",), False)])


@pytest.mark.parametrize("read", [find_json, parse_json, lambda text: splice(text, [Edit((0,), True)])])
def test_deep_nesting_is_an_input_error(read):
    with pytest.raises(InputError, match="nested"):
        read("[" * 5000 + "]" * 5000)
