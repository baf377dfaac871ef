"""Weighs the clues of a place. The weights are fitted by benchmarks/fit_roles.py."""

from collections.abc import Mapping
from math import exp

from guard import lexicon


def suspicion(clues: Mapping[str, float]) -> float:
    """How likely the value stands at this place in another role than the field's, from 0 to 1."""
    weights = lexicon.table("weights")
    total = weights["bias"] + sum(weights.get(clue, 0) * strength for clue, strength in clues.items())
    return 1 / (1 + exp(-total))
