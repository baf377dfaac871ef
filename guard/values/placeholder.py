"""Values that stand in for a missing one: "N/A", "", 0, 1970-01-01."""

import re
from typing import Any

from guard import lexicon
from guard.text import Text, fold
from guard.values.match import Hint, Match
from guard.values.words import literal_spans

_WRAPPING = " \t\n.-_?*[]<>(){}\"'"
_NOT_GIVEN = re.compile(
    r"(?:not|none|no [a-z ]{1,30}?) (?:explicitly |yet )?"
    r"(?:provided|specified|mentioned|available|found|given|stated|listed|applicable|known|disclosed|present)"
    r"(?: (?:in|on) [a-z ]{1,30})?"
)
_LONGEST = 70


def _bare(value: str) -> str:
    return fold(value).strip(_WRAPPING).replace("_", " ")


def says_missing(value: Any) -> bool:
    """Whether the value says "there is no value", whatever the source holds."""
    if not isinstance(value, str) or len(value) > _LONGEST:
        return isinstance(value, float) and value != value
    bare = _bare(value)
    return not bare or bare in lexicon.words("placeholders", "missing") or bool(_NOT_GIVEN.fullmatch(bare))


def says_nothing(value: Any) -> bool:
    """Whether the value is a word such as "None", which is real only where the source says as much."""
    return (
        isinstance(value, str)
        and len(value) < 12
        and _bare(value) in lexicon.words("placeholders", "nothing")
    )


def is_filler(value: Any) -> bool:
    """Whether a value that the source lacks is what programs write for "missing"."""
    if isinstance(value, str):
        return value[:10].lower() in lexicon.words("placeholders", "dates") or not value.strip("0.:- ")
    return value in (0, -1)


def find_nothing(text: Text, value: str, hint: Hint) -> list[Match]:
    """Where the text gives "none" as an answer, or denies what the field asks about."""
    bare = _bare(value)
    synonyms = {bare} if bare in ("na", "no") else lexicon.words("placeholders", "nothing") - {"na", "no"}
    spans = sorted(span for word in synonyms for span in literal_spans(text, word))
    if spans:
        return [Match(start, end, exact=text.plain[start:end] == value) for start, end in spans]
    stems = [word[:5] for word in hint.words if len(word) > 3]
    return [
        Match(start, end)
        for denial in lexicon.words("placeholders", "denials")
        for start, end in literal_spans(text, denial)
        if any(stem in text.folded[max(start - 40, 0) : end + 40] for stem in stems)
    ]
