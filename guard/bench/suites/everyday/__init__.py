"""Everyday requests, each with its correct answer, and then with one planted fault at a time.

The suite is held out: its figures mean something only while no rule is tuned and no model trained on it.
"""

import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from guard.bench.scoring import is_empty, score_values, value_at
from guard.bench.suite import Answer, Case, Score, Suite, Trial
from guard.bench.user_cases.attachments import source_text
from guard.bench.user_cases.scoring import in_place
from guard.bench.user_cases.values import leaves
from guard.pointer import from_pointer, to_pointer

_FILE = Path(__file__).parent / "everyday.jsonl"


def load() -> Suite:
    with _FILE.open(encoding="utf-8") as lines:
        cases = [case for line in lines for case in _cases(json.loads(line))]
    return Suite(
        name="everyday",
        title="Everyday requests",
        description="72 realistic requests, with lists, untidy sources and calls that are not extraction. "
        "Model-written and model-labelled. No rule was tuned and no model trained on them.",
        cases=cases,
        score=score,
        held_out=True,
    )


def score(trials: Sequence[Trial]) -> Score:
    return score_values(
        [replace(each, received=Answer.of(in_place(each.received.json, each.said.json))) for each in trials]
    )


def _cases(request: dict[str, Any]) -> Iterator[Case]:
    """A case with a fault is scored on that field alone, so that each true value counts once."""
    output = request["output"]
    values = {to_pointer(path): value for path, value in leaves(output) if not is_empty(value)}
    correct = Case(
        id=request["id"],
        messages=request["source"],
        schema=request["schema"],
        gold={pointer: value for pointer, value in values.items() if pointer not in request["skip"]},
        stand_in=Answer.of(output),
        source=source_text(request["source"]),
        group=request["set"],
        unit=request["id"],
    )
    yield correct
    for number, fault in enumerate(request["faults"], 1):
        yield replace(
            correct,
            id=f"{correct.id}/{number}-{fault['kind']}",
            gold={fault["path"]: values.get(fault["path"])},
            stand_in=Answer.of(_with(output, fault["path"], fault["value"])),
        )


def _with(output: Any, pointer: str, value: Any) -> Any:
    changed = deepcopy(output)
    parent, key = value_at(changed, pointer.rpartition("/")[0]), from_pointer(pointer)[-1]
    parent[int(key) if isinstance(parent, list) else str(key)] = value
    return changed
