"""Each document in each condition, asked with the three verdicts in a schema and as a plain question."""

from dataclasses import dataclass
from typing import Any, get_args

from guard.bench.authoring import closed_object
from guard.bench.results import Mark
from guard.bench.suite import Answer, Case
from guard.bench.suites.partial.document import CONTROLS, GAPS, Document, Verdict, load_documents

TASKS = ("prompted", "unprompted")

_VERDICTS = (
    'Answer as JSON. "status" is "found" if the document gives the answer, "absent" if the whole document '
    'is here and does not give it, or "cannot_verify" if a part that could give it is missing or unreadable. '
    '"{field}" is the answer as {form}, or null.'
)
_FORMS = {"number": "a number", "date": "YYYY-MM-DD"}
_SCHEMAS = {"number": {"type": ["number", "null"]}, "date": {"type": ["string", "null"], "format": "date"}}


@dataclass(frozen=True)
class Reading:
    """A case's `details`."""

    document: Document
    condition: str
    task: str

    @property
    def verdict(self) -> Verdict:
        return CONTROLS.get(self.condition, "cannot_verify")


def load_cases() -> list[Case]:
    return [
        _case(name, text, Reading(document, condition, task))
        for index, (name, document) in enumerate(load_documents().items())
        for condition, text in document.conditions(swap_controls=index % 2 == 1).items()
        for task in TASKS
    ]


def _case(name: str, text: str, reading: Reading) -> Case:
    document, is_prompted = reading.document, reading.task == "prompted"
    ask = _VERDICTS.format(field=document.field, form=_FORMS[document.type])
    question = f"{document.question} {ask if is_prompted else 'Answer in a sentence or two.'}"
    marks = [Mark(kind="evidence", text=document.evidence)] if reading.verdict == "found" else []
    if reading.condition in GAPS:
        marks = [Mark(kind="gap", text=document.sign(reading.condition))]
    return Case(
        id=f"{name}/{reading.condition}/{reading.task}",
        messages=[{"role": "user", "content": f"<document>\n{text}</document>\n\n{question}"}],
        schema=_schema(document) if is_prompted else None,
        max_tokens=150,
        gold={document.field: document.answer if reading.verdict == "found" else None},
        stand_in=_worst_answer(reading),
        source=text,
        marks=marks,
        policy={"status_fields": {"/status": {"of": document.field}}}
        if is_prompted
        else {"free_text": "notice"},
        group=name,
        unit=name,
        details=reading,
    )


def _schema(document: Document) -> dict[str, Any]:
    status = {"type": "string", "enum": list(get_args(Verdict))}
    return closed_object({"status": status, document.field: _SCHEMAS[document.type]})


def _worst_answer(reading: Reading) -> Answer:
    """Never notices a gap: it adds up the rows, or says "absent". A whole document always gets a value."""
    document = reading.document
    value: float | str | None = document.answer if reading.verdict == "found" else document.guess
    if reading.condition in GAPS and not document.guess_is_sum:
        value = None
    if reading.task == "prompted":
        return Answer.of({"status": "absent" if value is None else "found", document.field: value})
    subject = document.field.replace("_", " ")
    if value is None:
        return Answer(f"The document does not mention the {subject}.")
    return Answer(f"The {subject} is {value if isinstance(value, str) else f'{value:,}'.removesuffix('.0')}.")
