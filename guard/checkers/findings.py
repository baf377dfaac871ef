"""The local checker's findings, as opinions."""

from collections.abc import Sequence

from guard.checkers import Answers, Question, cascade
from guard.checkers.local import LocalChecker
from guard.decide.finding import Finding
from guard.decide.opinion import Opinion, Says
from guard.source.document import Document

_REFUSALS: dict[str, Says] = {"decoy": "other_role", "contradicted": "contradicted"}


class FromFindings:
    def __init__(self, checker: LocalChecker) -> None:
        self._checker = checker

    async def load(self) -> None:
        await self._checker.load()

    async def judge(self, document: Document, questions: Sequence[Question]) -> Answers:
        findings = (await self._checker.judge(document, questions)).opinions
        return Answers(list(map(_opinion, questions, findings)))


def _opinion(question: Question, finding: object) -> Opinion | None:
    """Its models are small, so against a verdict that the rules are sure of they only raise a doubt."""
    if not isinstance(finding, Finding):
        return None
    says = "supported" if finding.verdict == "supported" else _REFUSALS.get(finding.reason, "not_stated")
    is_sure = question.finding.verdict == "unsupported" or cascade.is_settled(question)
    is_firm = finding.verdict != "doubtful" and not is_sure
    return Opinion(says, finding.confidence or 0, next(iter(finding.evidence), None), is_firm)
