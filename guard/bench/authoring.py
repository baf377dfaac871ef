"""What the suites share when they build their cases."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict

ANSWER_MARK = "@@"  # In a suite's documents, it starts the line that holds the answer.


class FileModel(BaseModel):
    """A part of a suite's data file."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def closed_object(properties: Mapping[str, Any], required: list[str] | None = None) -> dict[str, Any]:
    """The schema of an object with no other keys. By default all are required."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties) if required is None else required,
        "additionalProperties": False,
    }


def task_with_fields(task: str, descriptions: Mapping[str, str]) -> str:
    """A prompt that lists the fields, as some servers use a schema only as a grammar, and never show it."""
    lines = [f"- {name}: {text}" if text else f"- {name}" for name, text in descriptions.items()]
    return "\n".join([task, *lines])


def prompt(task: str, text: str) -> list[dict[str, Any]]:
    return [{"role": "system", "content": task}, {"role": "user", "content": text}]
