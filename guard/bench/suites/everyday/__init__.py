"""Everyday requests, each with its correct answer, and then with one planted fault at a time.

The suite is held out: its figures mean something only while no rule is tuned and no model trained on it.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from guard.bench.json_values import value_at
from guard.bench.labelled import read_lines, whole_answers
from guard.bench.scoring import score_values
from guard.bench.suite import Answer, Case, Suite
from guard.bench.user_cases.attachments import source_text

_FILE = Path(__file__).parent / "everyday.jsonl"


def load() -> Suite:
    return Suite(
        name="everyday",
        title="Everyday requests",
        description="72 realistic requests, with lists, untidy sources and calls that are not extraction. "
        "Model-written and model-labelled. No rule was tuned and no model trained on them.",
        cases=[case for request in read_lines([_FILE]) for case in _cases(request)],
        score=score_values,
        held_out=True,
    )


def _cases(request: dict[str, Any]) -> Iterator[Case]:
    """A case with a fault is scored on that field alone, so that each true value counts once."""
    for answer in whole_answers(request):
        yield Case(
            id=answer.id,
            messages=answer.source,
            schema=answer.schema,
            gold={pointer: value_at(request["output"], pointer) for pointer in answer.labels},
            stand_in=Answer.of(answer.output),
            source=source_text(answer.source),
            group=answer.set,
            unit=request["id"],
        )
