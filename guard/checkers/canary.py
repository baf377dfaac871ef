"""One value that a working checker accepts, and one decoy that it refuses."""

from dataclasses import replace

from guard.checkers import Checker, Question
from guard.checks import grounding
from guard.checks.field import leaves
from guard.policy import Policy
from guard.schema import compile_schema
from guard.source.document import Document
from guard.source.passage import Passage, Transcript
from guard.values import kinds

SOURCE = "The guide to the river was written by Mara Ellison. The photographs were taken by Tomas Reed."
_DATA = {"author": "Mara Ellison", "translator": "Tomas Reed"}
_SUSPICION = 0.4  # The rules accept both, and are sure of neither.


async def failure_of(checker: Checker, *, must_quote: bool) -> str | None:
    """What the checker got wrong. One that cannot quote accepts a value by letting it stand."""
    document = Document(Transcript((Passage(SOURCE),)))
    questions = []
    for field in leaves(_DATA, compile_schema({}).root, Policy()):
        found = grounding.ground(document, field, kinds.find(document.text, field.value, field.hint).matches)
        questions.append(Question(field, replace(found, suspicion=_SUSPICION)))
    true, decoy = (await checker.judge(document, questions)).findings
    if true and true.verdict != "supported":
        return "it refused a true value"
    if not decoy or decoy.verdict == "supported":
        return "it did not refuse a decoy"
    return "it gave no real quote for a true value" if must_quote and not true else None
