"""Checks the amounts of money inside a text that the model wrote, such as a summary."""

from guard.evidence.prose.figures import figures
from guard.evidence.prose.sentences import sentences
from guard.evidence.source import Source
from guard.text import Text
from guard.values import kinds, numeric
from guard.values.match import Hint

_LONGEST = 4000


def unfound_amount(source: Source, value: str) -> str:
    """The first amount that the source neither states nor adds up to, as it is written."""
    if not any(map(str.isdigit, value[:_LONGEST])):
        return ""
    text = Text(value[:_LONGEST])
    for start, end in sentences(text):
        for figure in figures(text, start, end):
            amounts = [] if figure.is_own else numeric.scan(text, figure.start, figure.end)
            if (
                len(amounts) == 1
                and amounts[0].dimension == "money"
                and not any(kinds.find(source.text, form, Hint()).matches for form in figure.forms)
                and not source.arithmetic.explain(amounts[0].value)
            ):
                return text.plain[figure.start : figure.end]
    return ""
