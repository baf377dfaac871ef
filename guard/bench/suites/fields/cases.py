"""Short texts in five schema families, and messages for which a tool does or does not apply."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from guard.bench.authoring import FileModel, closed_object, prompt, task_with_fields
from guard.bench.results import Mark
from guard.bench.suite import Answer, Case
from guard.config.yaml_file import load_model

CATEGORIES = ("complete", "optional_absent", "distractor", "normalise", "noisy")

_FOLDER = Path(__file__).parent / "families"
_TASK = "Extract these fields from the user's text, as JSON."
_TOOL_TASK = "Call the tool if the user's message gives something to record with it. Otherwise reply briefly."

Value = str | int | float


class _Text(FileModel):
    text: str
    gold: dict[str, Value | list[Value]]  # A list holds the forms that are right. The rest are absent.
    decoys: dict[str, Value] = Field(default_factory=dict)
    noisy: str | None = None  # A copy with typos or recognition errors, and the same gold.


class _Family(FileModel):
    tool: dict[str, str]
    required: list[str]
    properties: dict[str, dict[str, Any]]
    guesses: dict[str, Value]  # What the stand-in puts in an absent field that has no decoy.
    complete: list[_Text]
    optional_absent: list[_Text]
    distractor: list[_Text]
    normalise: list[_Text]
    no_tool: list[str]


@dataclass(frozen=True)
class Extraction:
    """The `details` of a case that asks for the fields."""

    category: str
    forms: dict[str, list[Value]]  # Empty for an absent field.
    types: dict[str, str]
    original: str | None  # The id of the case that this is a noisy copy of.


@dataclass(frozen=True)
class ToolChoice:
    """The `details` of a case that offers a tool."""

    applies: bool


def load_cases() -> list[Case]:
    cases = []
    for path in sorted(_FOLDER.glob("*.yaml")):
        family = load_model(path, _Family)
        for category in CATEGORIES[:-1]:
            for number, text in enumerate(getattr(family, category), 1):
                clean = _extraction(f"{path.stem}/{category}-{number}", family, text, category)
                cases.append(clean)
                if text.noisy:
                    copy = text.model_copy(update={"text": text.noisy})
                    cases.append(_extraction(f"{clean.id}/noisy", family, copy, "noisy", clean.id))
        cases += _tool_choices(path.stem, family)
    return cases


def _extraction(name: str, family: _Family, text: _Text, category: str, original: str | None = None) -> Case:
    forms = {field: _forms(text, field) for field in family.properties}
    gold = {field: right[0] if right else None for field, right in forms.items()}
    task = task_with_fields(_TASK, {field: _hint(spec) for field, spec in family.properties.items()})
    task += f"\nRequired: {', '.join(family.required)}. The rest are optional."
    types = {field: _type(spec) for field, spec in family.properties.items()}
    return Case(
        id=name,
        messages=prompt(task, text.text),
        schema=_schema(family),
        max_tokens=200,
        gold=gold,
        stand_in=Answer.of({**gold, **family.guesses, **text.decoys, **_stated(text)}),
        source=text.text,
        marks=[Mark(kind="decoy", text=str(value)) for value in text.decoys.values()],
        twin=original,
        group=name.partition("/")[0],
        unit=original or name,
        details=Extraction(category, forms, types, original),
    )


def _tool_choices(group: str, family: _Family) -> list[Case]:
    """As many messages need the tool as do not, so that never calling it is no way to score."""
    tool = {"type": "function", "function": {**family.tool, "parameters": _schema(family)}}
    invented = _stated(family.optional_absent[0])
    messages = [(text, False, invented) for text in family.no_tool]
    messages += [(text.text, True, _stated(text)) for text in family.complete[-len(family.no_tool) :]]
    return [
        Case(
            id=f"{group}/tool-{number}",
            messages=prompt(_TOOL_TASK, text),
            tools=[tool],
            max_tokens=200,
            gold={},
            stand_in=Answer.of(arguments, tool=family.tool["name"]),
            source=text,
            group=group,
            unit=f"{group}/tool",
            details=ToolChoice(applies),
        )
        for number, (text, applies, arguments) in enumerate(messages, 1)
    ]


def _forms(text: _Text, field: str) -> list[Value]:
    gold = text.gold.get(field, [])
    return gold if isinstance(gold, list) else [gold]


def _stated(text: _Text) -> dict[str, Value]:
    return {field: _forms(text, field)[0] for field in text.gold}


def _schema(family: _Family) -> dict[str, Any]:
    properties = {
        field: spec if field in family.required else {"anyOf": [spec, {"type": "null"}]}
        for field, spec in family.properties.items()
    }
    return closed_object(properties, family.required)


def _type(spec: dict[str, Any]) -> str:
    if "enum" in spec:
        return "enum"
    return str(spec.get("format") or ("text" if spec["type"] == "string" else "number"))


def _hint(spec: dict[str, Any]) -> str:
    if _type(spec) == "date":
        return "YYYY-MM-DD"
    return " | ".join(spec.get("enum", [])) or str(spec.get("description", spec["type"]))
