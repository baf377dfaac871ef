"""Paywalls: near the end of a text, a demand to pay or sign in beside an offer of the rest."""

import re

from guard.source.gaps.segment import Segment, Sign, is_mention, sign_at
from guard.source.gaps.vocabulary import any_of
from guard.text import fold

_DEMAND = re.compile(rf"(?<![a-z]){any_of('pay_or_sign_in')}")
_THE_REST = re.compile(rf"(?<![a-z]){any_of('the_rest')}")
_PAYWALL = re.compile(any_of("paywall"))
_FOOTER = 1000  # Characters of offers and links that may follow a paywall.
_NEAR = 120


def paywall_in(segment: Segment) -> Sign | None:
    for line in segment.lines("paywall", since=segment.body_end - _FOOTER):
        found = _PAYWALL.search(line.text)
        if not found and (offer := _THE_REST.search(line.text)):
            around = fold(
                segment.text[max(line.start + offer.start() - _NEAR, 0) : line.start + offer.end() + _NEAR]
            )
            found = offer if _DEMAND.search(around) and "newsletter" not in around else None
        if found and not is_mention(line, found):
            message = "A paywall stands in place of the rest of the text."
            return sign_at("blocked", message, segment, line, found)
    return None
