"""Makes a suite of a user's cases."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from guard.bench.authoring import prompt, task_with_fields
from guard.bench.results import Mark
from guard.bench.suite import Case, Message, Suite
from guard.bench.user_cases.answers import worst_answer
from guard.bench.user_cases.attachments import source_text
from guard.bench.user_cases.reading import UserCase, read_cases
from guard.bench.user_cases.scoring import score
from guard.bench.user_cases.spellings import spellings
from guard.schema import Node

_TASK = "Extract these fields from the document that the user sends, as JSON."
_LEAST_TOKENS = 1000


def load_cases(path: Path) -> Suite:
    """Each case's `details` is its `UserCase`. Raises BenchError."""
    file = read_cases(path)
    by_id = {case.id: case for case in file.cases}
    return Suite(
        name="cases",
        title="Your cases",
        description=" ".join(
            [f"From {path.name}. Only fields with an expected value are scored.", *file.notes]
        ),
        cases=[_case(case, by_id.get(case.twin or "")) for case in file.cases],
        score=score,
        by_call=True,
    )


def _case(case: UserCase, twin: UserCase | None) -> Case:
    text, stand_in = source_text(case.source), worst_answer(case)
    return Case(
        id=case.id,
        messages=_messages(case),
        schema=case.schema,
        call=case.call,
        max_tokens=max(_LEAST_TOKENS, len(stand_in.text)),
        gold=case.expected,
        not_gold=case.not_expected,
        stand_in=stand_in,
        source=text,
        marks=list(_marks(case, twin, text)) if twin or case.decoys else (),
        twin=twin.id if twin else None,
        unit=min(case.id, twin.id) if twin else "",
        details=case,
    )


def _messages(case: UserCase) -> Sequence[Message]:
    if not isinstance(case.source, str):
        return list(case.source)
    root = Node.of(case.schema)
    return prompt(
        task_with_fields(_TASK, {key: root.child(key).description for key in root.keys}), case.source
    )


def _marks(case: UserCase, twin: UserCase | None, text: str) -> Iterator[Mark]:
    for field, decoy in ((twin.decoys if twin else {}) | case.decoys).items():
        yield from (Mark(kind="decoy", text=each, field=field) for each in spellings(decoy, text))
        yield from (
            Mark(kind="evidence", text=each, field=field)
            for each in spellings(case.expected.get(field), text)
        )
