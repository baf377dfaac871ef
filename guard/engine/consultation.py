"""Puts one reply's open findings to the policy's checker."""

import copyreg
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from guard.checkers import Question, background, cascade
from guard.checkers.supervisor import Health, Served, supervisor_of
from guard.decide.finding import Finding
from guard.decide.opinion import Opinion, settle
from guard.engine.findings import OutputFindings
from guard.pointer import Path
from guard.policy import CheckerPolicy
from guard.report import CheckerReport, ReportWarning
from guard.source.document import Document

_SWAYED = ReportWarning(
    code="checker_swayed",
    message="The checker approved a value that guard made up to test it, so its answers in that call were "
    "not used. The source may hold orders to it.",
)

_Key = tuple[int, Path, str]  # The number of an output, a path in it, and the value there.
Questions = Mapping[_Key, Question]

# A worker sends the checker its source as a transcript, as the indexes are far larger.
copyreg.pickle(Document, lambda document: (Document, (document.transcript,), {"gaps": document.gaps}))


@dataclass(frozen=True, slots=True)
class Consultation:
    """The checker's opinions on one reply, with its usage and warnings."""

    report: CheckerReport
    opinions: Mapping[_Key, Opinion | None] = field(default_factory=dict)
    warnings: tuple[ReportWarning, ...] = ()
    failure: str | None = None  # Set when questions went unanswered.

    def settled(self, document: Document, number: int, found: OutputFindings) -> list[Finding]:
        return [
            settle(document, *question, self.opinions.get(_key(number, question)))
            for question in map(Question, found.fields, found.findings)
        ]


def _key(number: int, question: Question) -> _Key:
    return number, question.field.place.path, repr(question.field.value)


def open_questions(
    document: Document,
    by_output: Sequence[OutputFindings | None],
    settings: CheckerPolicy,
    earlier: Consultation | None = None,
) -> dict[_Key, Question]:
    """The fields to ask the checker about.

    A remote call is paid for by its source, so once one is due, the settled values go along.
    """
    questions = _in_scope(document, by_output, settings.scope, earlier)
    return (
        _in_scope(document, by_output, "all", earlier) if questions and not settings.is_local else questions
    )


def _in_scope(
    document: Document, by_output: Sequence[OutputFindings | None], scope: str, earlier: Consultation | None
) -> dict[_Key, Question]:
    """After a re-ask, only the new values are open."""
    return {
        _key(number, question): question
        for number, found in enumerate(by_output)
        if found and found.is_consulted
        for question in map(Question, found.fields, found.findings)
        if cascade.is_asked(document, question, scope)
        and not (
            earlier
            and (question.field.place.path not in found.reasked or _key(number, question) in earlier.opinions)
        )
    }


async def consult(
    document: Document,
    questions: Questions,
    settings: CheckerPolicy,
    earlier: Consultation | None = None,
) -> Consultation:
    supervisor = supervisor_of(settings)
    so_far = earlier or Consultation(CheckerReport(model=settings.model))
    if earlier and (earlier.failure or not questions):
        return earlier
    if not questions:
        return _warned(so_far, supervisor.health.warning)
    keys = list(questions)
    result = await background.run(supervisor.ask(document, [questions[key] for key in keys]))
    if isinstance(result, Health):
        return replace(_warned(so_far, result.warning), failure=result.cause)
    return answered(so_far, keys, result)


def answered(so_far: Consultation, keys: Sequence[_Key], served: Served) -> Consultation:
    for message in served.answers.left_out:
        so_far = _warned(so_far, ReportWarning(code="checker_limit", message=message))
    so_far = _warned(so_far, _SWAYED if served.answers.was_swayed else None)
    opinions = {**so_far.opinions, **dict(zip(keys, served.answers.opinions, strict=True))}
    return replace(so_far, opinions=opinions, report=_added(so_far.report, served))


def _warned(consultation: Consultation, warning: ReportWarning | None) -> Consultation:
    return replace(consultation, warnings=(*consultation.warnings, warning)) if warning else consultation


def _added(before: CheckerReport, served: Served) -> CheckerReport:
    usage = served.answers.usage
    return CheckerReport(
        model=before.model,
        fields=before.fields + len(served.answers.opinions) - served.answers.unasked,
        cached=served.is_cached and (before.cached or not before.fields),
        input_tokens=before.input_tokens + usage.input_tokens,
        output_tokens=before.output_tokens + usage.output_tokens,
        cost=None if before.cost is None or usage.cost is None else before.cost + usage.cost,
    )
