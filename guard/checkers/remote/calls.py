"""Spreads one reply's questions and source over a budget of calls, and puts the answers together again."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from guard.checkers import Answers, Question, cascade
from guard.checkers.remote import excerpts, prompt
from guard.checkers.remote.excerpts import Excerpts
from guard.checkers.remote.verification import Verification
from guard.decide.opinion import Opinion
from guard.fields import Field
from guard.source.document import Document

MOST_FIELDS = 100  # In one call.
_FEW_FIELDS = 30  # Calls run side by side and short ones end sooner, so spare calls are used.
_DISPUTED = 0.5


class Call(NamedTuple):
    shown: Excerpts
    questions: Sequence[Question]
    images: Sequence[str] = ()

    @property
    def has_control(self) -> bool:
        """Only where the checker's approval could change a verdict."""
        return any(each.finding.verdict != "supported" for each in self.questions)

    @property
    def fields(self) -> int:
        return len(self.questions) + self.has_control

    def messages(self) -> list[dict[str, Any]]:
        return prompt.messages(self.shown, self.questions, with_control=self.has_control, images=self.images)


class Calls:
    def __init__(
        self, document: Document, questions: Sequence[Question], budget: int, images: Sequence[str] = ()
    ) -> None:
        self._document, self._questions = document, questions
        self._left_out: list[str] = []
        legible = [each for each in questions if images or each.finding.reason != "source_not_visible"]
        urgent = {
            each.field for each in sorted(legible, key=cascade.urgency, reverse=True)[: budget * MOST_FIELDS]
        }
        asked = [each for each in legible if each.field in urgent]
        if len(legible) < len(questions):
            self._left_out.append("The checker takes no images, so it was shown the text alone.")
        if len(asked) < len(legible):
            self._left_out.append(
                f"The checker saw the {len(asked)} most suspect of {len(legible)} fields. "
                "Raise checker.max_calls to have it see more."
            )
        self._places = {each.field: excerpts.places_of(document, each.field) for each in asked}
        parts = excerpts.parts(document)
        needed = len(parts) * ceil(len(asked) / MOST_FIELDS)
        self._is_whole = needed <= budget
        if self._is_whole:
            shown = [Excerpts(document, part) for part in parts]
            batches = _batches(asked, budget // len(parts))
            self.calls = [Call(part, batch, images) for batch in batches for part in shown]
        else:
            self.calls = [Call(self._round(batch), batch, images) for batch in _batches(asked, budget)]
            self._left_out.append(
                "The checker saw only the passages round the values and the fields' names. "
                f"The whole source would take checker.max_calls: {needed}."
            )

    def _round(self, batch: Sequence[Question]) -> Excerpts:
        places = {each.field: self._places[each.field] for each in batch}
        return Excerpts(self._document, excerpts.windows(self._document, places))

    def answers(self, replies: Sequence[str]) -> Answers:
        """`replies` has the checker's text for each call. Raises CheckerError."""
        heard: defaultdict[Field, list[Opinion | None]] = defaultdict(list)
        was_swayed = False
        for call, reply in zip(self.calls, replies, strict=True):
            answers = prompt.answers_in(reply, call.fields)
            is_swayed = call.has_control and answers[-1].verdict == "supported"
            was_swayed |= is_swayed
            for question, answer in zip(call.questions, answers, strict=False):
                heard[question.field].append(None if is_swayed else self._verified(call, question, answer))
        return Answers(
            [_merged(heard[each.field]) for each in self._questions],
            left_out=tuple(self._left_out),
            was_swayed=was_swayed,
            unasked=len(self._questions) - len(self._places),
        )

    def _verified(self, call: Call, question: Question, answer: prompt.Answer) -> Opinion | None:
        places, ruled = self._places[question.field], question.finding
        # A value that stands only inside a tag is not in the text that the checker reads.
        is_in_markup = ruled.reason == "verbatim" and not places
        return Verification(
            self._document,
            question,
            places,
            call.shown.find(answer.quote),
            saw_whole=self._is_whole and not is_in_markup,
            saw_every_place=call.shown.holds_all(places),
            saw_images=bool(call.images),
        ).opinion(answer.verdict)


def _batches(questions: Sequence[Question], most: int) -> list[Sequence[Question]]:
    if not questions:
        return []
    size = ceil(len(questions) / min(most, ceil(len(questions) / _FEW_FIELDS)))
    return [questions[at : at + size] for at in range(0, len(questions), size)]


def _merged(heard: list[Opinion | None]) -> Opinion | None:
    """One opinion from those on each part of the source. A refusal must hold for every part."""
    given = [each for each in heard if each]
    accepting = [each for each in given if each.says == "supported"]
    if accepting:
        against = next((each for each in given if each.says == "contradicted" and each.is_firm), None)
        best = max(accepting, key=lambda each: each.is_firm)
        return replace(best, is_firm=False, confidence=_DISPUTED) if against else best
    if len(given) < len(heard) and all(each.says == "not_stated" for each in given):
        return None  # The part that it could not judge may be the one that holds the value.
    telling = max(given, key=lambda each: (bool(each.place), each.says != "not_stated"), default=None)
    return replace(telling, is_firm=False) if telling and len(given) < len(heard) else telling
