"""Digits and codes as people say them: `oh seven seven double oh`, `kilo seven P for Peter`."""

import re
from collections.abc import Iterator

from guard.text import Span, Text
from guard.values.number.vocabulary import CARDINALS

_DIGITS = {word: str(count) for word, count in CARDINALS["en"].items() if word.isalpha()} | {
    "oh": "0",
    "hundred": "00",
    "thousand": "000",
    "grand": "000",
}
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_WORD = "|".join([*_DIGITS, *_REPEATS])
_CODE_RUN = re.compile(rf"\b(?:{_WORD})(?:[ ,-]{{1,3}}(?:{_WORD})\b){{0,19}}\b")
_AMOUNT_RUN = re.compile(
    rf"\b(?:{_WORD}|point)\b(?:[ ,.-]{{1,3}}(?:and )?(?:{_WORD}|point|\d{{1,4}})\b){{0,24}}"
)
_SAID = {str(digit): "|".join(word for word in _DIGITS if _DIGITS[word] == str(digit)) for digit in range(10)}
_DIGIT = "|".join(_SAID.values())
_DICTATION = re.compile(rf" as in | (?:{_DIGIT})[ ,-]{{1,2}}(?:{_DIGIT})\b")


def has_dictation(text: Text) -> bool:
    return _DICTATION.search(text.folded) is not None


def digit_runs(folded: str, *, as_amounts: bool = False) -> Iterator[tuple[int, int, str]]:
    """The span of each run of number words, and its digits.

    "Nine hundred one" is 9001 in a phone number, and 901 as an amount.
    """
    for run in (_AMOUNT_RUN if as_amounts else _CODE_RUN).finditer(folded):
        digits, times, last = "", 1, ""
        for word in re.findall(r"\w+", run[0]):
            if word in _REPEATS:
                times = _REPEATS[word]
            elif said := _DIGITS.get(word, word if word.isdigit() else ""):
                is_round = len(last) > 1 and (as_amounts or (last.strip("0") and len(said) == 1))
                if is_round and said.strip("0") and digits.endswith("0" * len(said)):
                    digits = digits[: -len(said)]  # "Eighty four" is 84, not 804.
                digits += said * times
                times, last = 1, said
        if digits:
            yield *run.span(), digits


def spelt_out(text: Text, code: str, *, by_initials: bool = False) -> Span | None:
    """Where a folded code of letters and digits is said one by one.

    With `by_initials`, any word may stand for its first letter.
    """
    rest = "[a-z]{0,8}+" if by_initials else ""
    said = (f"(?:{sign}|{_SAID[sign]})" if sign in _SAID else re.escape(sign) + rest for sign in code)
    gap = r"\W{1,3}+" if by_initials else "[ ,-]{1,3}"
    found = re.search(r"\b" + rf"(?: (?:as in|for) [a-z]++)?{gap}".join(said) + r"\b", text.folded)
    return found.span() if found else None
