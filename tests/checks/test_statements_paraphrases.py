"""A value that the source may give in other words is kept. The cases are model-written and model-labelled."""

import subprocess
import sys

import pytest

import guard

FILLER = "The office opens at nine. Ask for Mr Okafor."


def entry_for(source, field, value, *neighbours):
    properties = {name: {"type": ["boolean", "null"]} for name in (field, *neighbours)}
    (entry,) = guard.check(source, {field: value}, {"type": "object", "properties": properties}).report.fields
    return entry


@pytest.mark.parametrize(
    ("field", "value", "sentence"),
    [
        ("free_shipping", False, "Postage is 4.95"),
        ("has_bathtub", False, "There is only a shower"),
        ("has_nausea", False, "She has not felt sick or vomited"),
        ("has_elevator", True, "An escalator runs between the floors"),
    ],
)
def test_a_sentence_near_in_meaning_keeps_the_value_and_is_its_evidence(field, value, sentence):
    entry = entry_for(f"{FILLER} {sentence}.", field, value)
    assert (entry.verdict, entry.evidence[0].quote) == ("doubtful", sentence)
    assert entry_for(FILLER, field, value).verdict == "unsupported"


def test_a_sentence_about_another_field_keeps_nothing():
    source = "It has a shower."
    assert entry_for(source, "has_bathtub", False).verdict == "doubtful"
    assert entry_for(source, "has_bathtub", False, "has_shower").verdict == "unsupported"


def test_true_for_a_thing_that_the_lexicon_lacks_is_flagged_and_false_is_removed():
    assert entry_for(FILLER, "has_helipad", True).action == "flagged"
    assert entry_for(FILLER, "has_helipad", False).action == "nullified"


def test_a_source_too_long_to_compare_keeps_the_value():
    assert entry_for("The office opens at nine.\n" * 5001, "has_pool", False).verdict == "doubtful"


def test_the_vectors_load_only_when_needed_and_leave_logging_alone():
    script = """
import logging, sys, guard
from guard.proxy.warm_up import warm_up
warm_up()
guard.check("No pool. Rent is 900.", {"has_pool": False, "rent": 900, "deposit": 50})
assert "safetensors" not in sys.modules
guard.check("Two beds.", {"has_pool": False})
assert "safetensors" in sys.modules and not logging.root.handlers
"""
    subprocess.run([sys.executable, "-c", script], check=True)
