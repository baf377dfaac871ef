"""Asks the reader a field's question, and sees how the claimed value fares as the answer."""

import numpy as np

from guard.checkers.local.encoder import Encoder
from guard.checkers.local.passages import Span

_LONGEST_ANSWER = 30  # Tokens.


def lead_over_no_answer(reader: Encoder, question: str, passage: str, claimed: list[Span]) -> float | None:
    """In logits, for the best answer that overlaps a claimed span. None if the model saw none of them."""
    logits, offsets = reader.read(question, passage)
    spans = [span for span in offsets if span]
    is_claimed = np.array([any(start < high and low < end for low, high in claimed) for start, end in spans])
    if not is_claimed.any():
        return None
    starts, ends = logits[[span is not None for span in offsets]].T
    best = max(
        starts[first] + ends[token : first + _LONGEST_ANSWER].max()
        for token in np.flatnonzero(is_claimed)
        for first in range(max(token - _LONGEST_ANSWER + 1, 0), token + 1)
    )
    return float(best - logits[0].sum())
