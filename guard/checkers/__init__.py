"""Model-backed checks, for what the rules leave open."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from guard.decide.finding import Finding
from guard.decide.opinion import Opinion
from guard.errors import GuardError
from guard.fields import Field
from guard.source.document import Document


class CheckerError(GuardError):
    """The checker gave no usable answer. The message says why, and holds no key and no source text."""


class Question(NamedTuple):
    field: Field
    finding: Finding  # What the rules made of it.


class Usage(NamedTuple):
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None  # In US dollars, where the price is known.


class Answers(NamedTuple):
    opinions: list[Opinion | None]  # One for each question. With None, the rules' finding stands.
    usage: Usage = Usage()
    left_out: tuple[str, ...] = ()  # What the checker was not shown, each as a sentence for the report.
    unasked: int = 0  # How many of the questions it never got.
    was_swayed: bool = False  # It approved a planted value, so some of its answers were set aside.


class Checker(Protocol):
    async def load(self) -> None:
        """Does the slow set-up, once. No time-out applies to it. Raises CheckerError."""

    async def judge(self, document: Document, questions: Sequence[Question]) -> Answers:
        """Never blocks the event loop. Raises CheckerError."""
