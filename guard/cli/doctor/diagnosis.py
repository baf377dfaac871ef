"""The result of one trial."""

from typing import Literal, NamedTuple


class Diagnosis(NamedTuple):
    level: Literal["ok", "note", "fault"]
    message: str
