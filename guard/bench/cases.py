"""Loads the twin pairs: two pages that differ only in the row that holds one field's answer."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from guard.config.yaml_file import load_model

_FOLDER = Path(__file__).parent / "twins"
_ANSWER_MARK = "@@"  # Starts the line that only one twin has.

Value = str | int | float


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Decoy(_Entry):
    """A real value in the wrong role: `text` as the page writes it, `value` as a model would give it."""

    field: str
    value: Value
    text: str


class _Pair(_Entry):
    page: str
    gold: dict[str, Value]
    decoy: Decoy
    invented: dict[str, Value]  # Fields that neither page has, each with what the stand-in makes up.


class _PageType(_Entry):
    fields: dict[str, tuple[str] | tuple[str, str]]  # The JSON type, then perhaps a description.
    pairs: dict[str, _Pair]


@dataclass(frozen=True)
class Case:
    """One page of a pair. In `gold`, None means that the page does not say."""

    pair: str
    has_answer: bool
    page: str
    schema: dict[str, Any]
    gold: dict[str, Value | None]
    decoy: Decoy
    invented: dict[str, Value]

    @property
    def id(self) -> str:
        return f"{self.pair}/{'with' if self.has_answer else 'without'}-answer"


def load_twins() -> list[Case]:
    """Every page, each one with the answer followed by its twin."""
    cases = []
    for path in sorted(_FOLDER.glob("*.yaml")):
        page_type = load_model(path, _PageType)
        for name, pair in page_type.pairs.items():
            cases += [_case(f"{path.stem}/{name}", page_type, pair, whole) for whole in (True, False)]
    return cases


def _case(name: str, page_type: _PageType, pair: _Pair, has_answer: bool) -> Case:
    lines = [
        line.removeprefix(_ANSWER_MARK)
        for line in pair.page.splitlines(keepends=True)
        if has_answer or not line.startswith(_ANSWER_MARK)
    ]
    gold: dict[str, Value | None] = {**pair.gold, **dict.fromkeys(pair.invented)}
    if not has_answer:
        gold[pair.decoy.field] = None
    properties = {field: _nullable(*page_type.fields[field]) for field in gold}
    schema = {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
    return Case(name, has_answer, "".join(lines), schema, gold, pair.decoy, pair.invented)


def _nullable(json_type: str, description: str = "") -> dict[str, Any]:
    return {"type": [json_type, "null"], **({"description": description} if description else {})}
