"""Asks the entailment model whether a passage says a thing, denies it, or neither."""

from typing import NamedTuple

import numpy as np

from guard.checkers.local.encoder import Encoder


class Entailment(NamedTuple):
    """Each is the log-odds of one label against the other two."""

    yes: float
    no: float


def entailment(entailer: Encoder, premise: str, hypothesis: str) -> Entailment:
    logits = dict(zip(entailer.labels, entailer.read(premise, hypothesis).logits[0], strict=True))
    yes, no, neither = logits["entailment"], logits["contradiction"], logits["neutral"]
    return Entailment(float(yes - np.logaddexp(no, neither)), float(no - np.logaddexp(yes, neither)))
