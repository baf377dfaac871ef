"""Turns clues into a suspicion, by a logistic regression for each task."""

from math import exp

from guard import lexicon

Clues = dict[str, float]

DOUBTFUL = 0.5
CLEARED = 0.1  # Below this, a value that the rules doubted is supported.


def suspicion(task: str, clues: Clues) -> float:
    """A clue without a weight raises, so weights that were fitted to other clues fail the canary."""
    weights = lexicon.table("checker_weights")[task]["weights"]
    return 1 / (1 + exp(-sum(weights[clue] * strength for clue, strength in clues.items())))


def threshold(task: str) -> float:
    """The suspicion at which a value is unsupported."""
    return float(lexicon.table("checker_weights")[task]["threshold"])
