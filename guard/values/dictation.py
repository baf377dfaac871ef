"""Digits as people say them: `oh seven seven double oh, nine hundred`."""

import re
from collections.abc import Iterator

from guard.values.number.vocabulary import ENGLISH_COUNTS

_DIGITS = {word: str(count) for word, count in ENGLISH_COUNTS.items()} | {
    "oh": "0",
    "hundred": "00",
    "thousand": "000",
}
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_WORD = "|".join([*_DIGITS, *_REPEATS])
# Most words fail on their first two letters, and are spared the list.
_OPENING = "(?=[ozetfsnhd][nehwiorlu])"
_RUN = re.compile(rf"\b{_OPENING}(?:{_WORD})(?:[ ,-]{{1,3}}(?:{_WORD})\b){{0,19}}\b")


def digit_runs(folded: str) -> Iterator[tuple[int, int, str]]:
    """The span of each run of number words, and the digits that it dictates."""
    for run in _RUN.finditer(folded):
        digits, times, last = "", 1, ""
        for word in re.findall("[a-z]+", run[0]):
            said = _DIGITS.get(word, "")
            if last.endswith("ty") and len(said) == 1 and said != "0":
                digits = digits[:-1]  # "Eighty four" is 84, not 804.
            digits += said * times
            times, last = _REPEATS.get(word, 1), word
        yield *run.span(), digits
