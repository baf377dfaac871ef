"""A value that the source may give in other words is kept. The cases are model-written and model-labelled."""

import subprocess
import sys
from importlib.metadata import distribution

import pytest
from safetensors.numpy import load_file
from tokenizers import Tokenizer

import guard
from guard.lexicon import meanings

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
    assert entry_for("The office opens at nine.\n" * 1001, "has_pool", False).verdict == "doubtful"


def test_the_vectors_are_those_that_the_libraries_read():
    folder = distribution("wordllama").locate_file("wordllama")
    tokenizer = Tokenizer.from_file(f"{folder}/tokenizers/l2_supercat_tokenizer_config.json")
    (table,) = load_file(f"{folder}/weights/l2_supercat_256.safetensors").values()
    text = "unrefurbished dishwasher postage nausea bookkeeper straße"
    total = table[tokenizer.encode(text, add_special_tokens=False).ids].sum(axis=0, dtype="float32")
    assert list(meanings.vector(text.split())) == pytest.approx(total / (total @ total) ** 0.5, abs=1e-5)


def test_the_vectors_load_only_when_needed_and_import_nothing_heavy():
    script = """
import sys, guard
from guard.lexicon import meanings
from guard.proxy.warm_up import warm_up
warm_up()
guard.check("No pool. Rent is 900.", {"has_pool": False, "rent": 900, "deposit": 50})
assert not meanings._vocabulary.cache_info().currsize
guard.check("Two beds.", {"has_pool": False})
assert meanings._vocabulary.cache_info().currsize
assert not {"numpy", "tokenizers", "wordllama"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
