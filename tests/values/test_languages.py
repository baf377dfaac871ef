"""Runs the examples in each language's table, and checks the tables against root.toml."""

import pytest

from guard.text import Text, name_words
from guard.values import kinds
from guard.values.languages import tables
from guard.values.match import Hint

ROOT = tables()["root"]
LANGUAGES = {code: table for code, table in tables().items() if code != "root"}
# These take keys that root.toml lacks, as do the sections that it leaves empty.
OPEN_SECTIONS = ("scales", "currencies.signs", "currencies.names")
# A long text is searched by cues, and a short one is read whole.
PAGE = "---------- ---------- ---------- ----------\n" * 100


def examples(outcome):
    cases = []
    for code, table in LANGUAGES.items():
        listed = table.get("examples", {})
        for example in listed.get("values", ()):
            [(field, value)] = [each for each in example.items() if each[0] not in ("found", "absent")]
            today = listed.get("today", "") if field == "date" else ""
            for text in example.get(outcome, ()):
                cases.append(pytest.param(today, text, field, value, id=f"{code}: {text} = {value}"))
    return pytest.mark.parametrize(("today", "text", "field", "value"), cases)


def matches(source, field, value):
    return kinds.find(Text(source), value, Hint(name_words(field))).matches


@examples("found")
@pytest.mark.parametrize("padding", ["", PAGE], ids=["line", "page"])
def test_the_value_is_found(today, padding, text, field, value):
    found = matches(f"{today}\n{padding}> {text}", field, value)
    assert any(match.sure and match.start > len(today) for match in found)


@examples("absent")
def test_the_value_is_absent(today, text, field, value):
    assert matches(f"{today}\n> {text}", field, value) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_examples_of_both_kinds(code):
    listed = LANGUAGES[code]["examples"]["values"]
    assert any(example.get("found") for example in listed)
    assert any(example.get("absent") for example in listed)


def unknown_keys(table, known, above=""):
    for key, value in table.items():
        if key not in known:
            yield above + key
        elif isinstance(value, dict) and known[key] and above + key not in OPEN_SECTIONS:
            yield from unknown_keys(value, known[key], f"{above}{key}.")


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_only_keys_that_root_explains(code):
    assert list(unknown_keys(LANGUAGES[code], ROOT)) == ["examples"]
