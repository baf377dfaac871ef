"""Asks the reader a field's question, and sees how the claimed value fares as the answer."""

from typing import NamedTuple

import numpy as np

from guard.checkers.local.encoder import Encoder

_LONGEST_ANSWER = 30  # Tokens.
_LOWEST = -30.0


class Answer(NamedTuple):
    """Scores are logits."""

    over_none: float  # The claimed span against "no answer".
    over_rival: float  # The claimed span against the best span elsewhere.


def answer(reader: Encoder, question: str, passage: str, claimed: list[tuple[int, int]]) -> Answer | None:
    """`claimed` is every span of the passage that holds the value. None if the model saw none of them."""
    logits, offsets = reader.read(question, passage)
    starts, ends = logits.T
    spans = [span for span in offsets if span]
    in_passage = np.array([span is not None for span in offsets])
    is_claimed = np.array([any(start < high and low < end for low, high in claimed) for start, end in spans])
    if not is_claimed.any():
        return None
    scores = starts[in_passage, None] + ends[None, in_passage]
    index = np.arange(len(spans))
    length = index[None, :] - index[:, None]
    count = np.cumsum(is_claimed)
    overlaps = count[None, :] - (count - is_claimed)[:, None] > 0
    is_span = (length >= 0) & (length < _LONGEST_ANSWER)
    own = scores[is_span & overlaps].max()
    rivals = np.where(is_span & ~overlaps, scores, _LOWEST)
    return Answer(float(own - starts[0] - ends[0]), float(own - rivals.max()))
