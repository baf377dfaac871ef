"""A figure that the model judges is no fabrication, though no list names its field."""

import pytest

import guard

NOTE = "Order 7741: the lamp arrived with a cracked shade. I would like a new one."


@pytest.mark.parametrize(
    "data",
    [
        {"fairness": 0.87},
        {"approx_loss": 620},
        {"icd10": "R07.9"},
        {"sentiment": "annoyed", "category": "damage", "goodwill": 450},
    ],
)
def test_a_judged_figure_stays(data):
    assert guard.check(NOTE, data).data == data


def test_an_identifier_among_judgements_still_goes():
    data = {"sentiment": "annoyed", "category": "damage", "order_id": "B-99310"}
    assert guard.check(NOTE, data).data["order_id"] is None
