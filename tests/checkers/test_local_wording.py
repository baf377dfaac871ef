"""What the local checker's models get to read. No model is needed."""

import pytest

from guard.checkers.local import passages, wording
from guard.checkers.local.sentences import Sentences
from guard.fields import leaves
from guard.policy import Policy
from guard.schema import compile_schema
from guard.source.document import Document
from guard.source.passage import Passage, Transcript


def field(name, value, description=""):
    properties = {name: {"type": "string", "description": description}}
    return leaves({name: value}, compile_schema({"properties": properties}).root, Policy())[0]


def document(*texts):
    return Document(Transcript(tuple(map(Passage, texts))))


@pytest.mark.parametrize(
    ("name", "description", "sentence"),
    [
        ("headReferee", "", "The head referee is Ana."),
        ("by", "The person who signed (in full). Never a firm.", "The person who signed is Ana."),
        ("by", "Name of the driver, e.g. Tom", "The name of the driver is Ana."),
        ("by", "who signed it", "Who signed it? Ana."),
    ],
)
def test_a_value_becomes_a_sentence(name, description, sentence):
    assert wording.filled_in(field(name, "Ana", description), "Ana") == sentence


@pytest.mark.parametrize(
    ("name", "description", "sentence"),
    [
        ("has_garden", "", "It has garden."),
        ("pets_allowed", "", "The pets are allowed."),
        ("children_allowed", "", "The children are allowed."),
        ("alarm_works", "", "The alarm works."),
        ("weight_loss", "", "There is weight loss."),
        ("flag", "Whether the sale is private or not", "The sale is private."),
        ("flag", "True if the guest may smoke", "The guest may smoke."),
    ],
)
def test_a_boolean_becomes_what_is_so_if_it_is_true(name, description, sentence):
    assert wording.hypothesis(field(name, False, description)) == sentence


@pytest.mark.parametrize(
    ("texts", "read"),
    [
        (["Referee: Simon\nFourth official: Ana\nAtt: 6,842"], "Fourth official: Ana."),
        (["Owner\nAna\nStatus"], "Owner. Ana."),
        (["It rained. The cup was handed over by Ana. All left."], "The cup was handed over by Ana."),
        (["Who signed?", "Ana"], "Ana."),
        (
            ["The cup for the best newcomer of the whole season was handed\nover by Ana."],
            "The cup for the best newcomer of the whole season was handed over by Ana.",
        ),
    ],
)
def test_a_value_is_read_in_its_own_sentence(texts, read):
    source = document(*texts)
    start = source.text.plain.index("Ana")
    assert passages.prose(source.text.plain[slice(*passages.sentence(source, (start, start + 3)))]) == read


def test_the_nearest_sentence_shares_the_rarest_words_and_a_question_keeps_its_reply():
    text = document("Guests pay monthly. Can I bring my dog?\nNo, sorry.\nGuests park free.").text
    nearest = Sentences(text).ranked("A dog may stay with guests.")[0]
    assert text.plain[slice(*nearest.span)] == "Can I bring my dog?\nNo, sorry."
