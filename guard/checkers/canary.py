"""A value that a working checker accepts, and a decoy that it refuses."""

from dataclasses import replace

from guard.checkers import Checker, Question
from guard.decide import decide
from guard.decide.facts import FieldFacts
from guard.decide.finding import Finding
from guard.evidence import FieldEvidence, search
from guard.fields import Field, leaves
from guard.policy import Policy
from guard.schema import compile_schema
from guard.source.document import Document
from guard.source.passage import Passage, Transcript
from guard.values import kinds

SOURCE = "The guide to the river was written by Mara Ellison. The photographs were taken by Tomas Reed."
# The local model is far from its thresholds on these, so another processor's rounding cannot fail it.
_DATA = {"author": "Mara Ellison", "photographer": "Mara Ellison"}
# A remote model may be any model. A weak one refuses true values that do not echo their field's name.
_REMOTE_SOURCE = f"{SOURCE} It takes 5 hours to walk the whole route. Dogs are welcome on every path."
_REMOTE_DATA = {
    "author": "Mara Ellison",
    "translator": "Tomas Reed",
    "duration_hours": 5,
    "pets_allowed": True,
}
_CONFIDENCE = 0.6  # The rules accept each value, and are sure of none.


async def failure_of(checker: Checker, *, is_remote: bool) -> str | None:
    """What the checker got wrong. The local one cannot quote, so it accepts a value by letting it stand."""
    source, data = (_REMOTE_SOURCE, _REMOTE_DATA) if is_remote else (SOURCE, _DATA)
    document = Document(Transcript((Passage(source),)))
    questions = [_question(document, field) for field in leaves(data, compile_schema({}).root, Policy())]
    true, decoy, *reworded = (await checker.judge(document, questions)).opinions
    if any(each and each.says != "supported" for each in (true, *reworded)):
        return "it refused a true value"
    if not decoy or decoy.says == "supported":
        return "it did not refuse a decoy"
    return "it gave no real quote for a true value" if is_remote and not true else None


def _question(document: Document, field: Field) -> Question:
    if isinstance(field.value, bool):
        return Question(
            field, Finding("supported", "stated", "known", "statement", "", confidence=_CONFIDENCE)
        )
    evidence = FieldEvidence(field, "copied")
    search.record(document, evidence, kinds.find(document.text, field.value, field.hint).matches)
    return Question(field, replace(decide(FieldFacts(evidence, document)), confidence=_CONFIDENCE))
