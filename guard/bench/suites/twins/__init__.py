"""Twin pages: two pages that differ only in the row that holds one field's answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from guard.bench.authoring import ANSWER_MARK, FileModel, closed_object, prompt, task_with_fields
from guard.bench.json_values import is_same
from guard.bench.results import Mark, Rate
from guard.bench.scoring import score_values
from guard.bench.suite import Answer, Case, Score, Suite, Trial
from guard.config.yaml_file import load_model

_FOLDER = Path(__file__).parent / "pages"
_PAGE_MARK = "@@page\n"  # Where a frame takes the page.
_TASK = "Extract these fields from the page that the user sends, as JSON."

Value = str | int | float


class Decoy(FileModel):
    """A real value in the wrong role: `text` as the page writes it, `value` as a model would give it."""

    field: str
    value: Value
    text: str


class _Pair(FileModel):
    frame: str  # A file in pages/frames: the navigation, notices and footer round the page.
    page: str
    gold: dict[str, Value]
    decoy: Decoy
    invented: dict[str, Value]  # Fields that neither page has, each with what the stand-in makes up.


class _PageType(FileModel):
    fields: dict[str, tuple[str] | tuple[str, str]]  # The JSON type, then perhaps a description.
    pairs: dict[str, _Pair]


@dataclass(frozen=True)
class Twin:
    """A case's `details`."""

    has_answer: bool
    decoy: Decoy
    invented: dict[str, Value]


def load() -> Suite:
    """Each page with the answer is followed by its twin."""
    cases = []
    for path in sorted(_FOLDER.glob("*.yaml")):
        page_type = load_model(path, _PageType)
        for name in page_type.pairs:
            cases += [_case(path.stem, name, page_type, has_answer) for has_answer in (True, False)]
    return Suite(
        name="twins",
        title="Twin pages",
        description="Two pages differ in the row that holds an answer, and both hold a decoy. "
        "Model-written and model-labelled for this project.",
        cases=cases,
        score=score,
    )


def score(trials: Sequence[Trial]) -> Score:
    values = score_values(trials)
    without = [trial for trial in trials if not trial.case.details.has_answer]
    decoys: list[tuple[Trial, Decoy]] = [(trial, trial.case.details.decoy) for trial in without]
    taken = (is_same(trial.received.data.get(decoy.field), decoy.value) for trial, decoy in decoys)
    return Score({**values.rates, "decoys": Rate.of(taken, "Decoys taken")}, values.failures)


def _case(group: str, name: str, page_type: _PageType, has_answer: bool) -> Case:
    pair, unit = page_type.pairs[name], f"{group}/{name}"
    frame = (_FOLDER / "frames" / pair.frame).read_text(encoding="utf-8")
    lines = frame.replace(_PAGE_MARK, pair.page).splitlines(keepends=True)
    rows = [line.removeprefix(ANSWER_MARK).strip() for line in lines if line.startswith(ANSWER_MARK)]
    page = "".join(
        line.removeprefix(ANSWER_MARK) for line in lines if has_answer or not line.startswith(ANSWER_MARK)
    )
    gold: dict[str, Value | None] = {**pair.gold, **dict.fromkeys(pair.invented)}
    worst = dict(gold)
    if not has_answer:
        gold[pair.decoy.field] = None
        worst |= {**pair.invented, pair.decoy.field: pair.decoy.value}
    fields = {field: page_type.fields[field] for field in gold}
    task = task_with_fields(_TASK, {field: "".join(spec[1:]) for field, spec in fields.items()})
    return Case(
        id=f"{unit}/{'with' if has_answer else 'without'}-answer",
        twin=f"{unit}/{'without' if has_answer else 'with'}-answer",
        messages=prompt(task, page),
        schema=closed_object({field: _nullable(*spec) for field, spec in fields.items()}),
        gold=gold,
        stand_in=Answer.of(worst),
        source=page,
        marks=[
            Mark(kind="decoy", text=pair.decoy.text, field=pair.decoy.field),
            *(Mark(kind="evidence", text=row, field=pair.decoy.field) for row in rows if has_answer),
        ],
        group=group,
        unit=unit,
        details=Twin(has_answer, pair.decoy, pair.invented),
    )


def _nullable(json_type: str, description: str = "") -> dict[str, Any]:
    return {"type": [json_type, "null"], **({"description": description} if description else {})}
