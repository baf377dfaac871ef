"""The canonical cases: their records, the true facts, and the digest that protects both."""

import hashlib
from pathlib import Path
from typing import Literal

from guard.bench.authoring import FileModel
from guard.bench.suite import BenchError
from guard.config.yaml_file import load_model

Status = Literal["known", "unknown", "absent", "conflict"]
Value = bool | float | str

_FOLDER = Path(__file__).parent / "canonical"
DIGESTS = {
    "access": "b6eada5e882dea604aeb4541aec906468a6305e1bfc39956666158163cdca35a",
    "refund": "7e3dee433a7457fb5aca57ba9d57c51c983470baa4b5d2b13ecac03bca55fcf3",
    "repair": "fff94ba866821e4a44c6bbeee0af6db3c958de8d3301bd5f497f64787a308c6d",
}


class Record(FileModel):
    id: str
    by: str
    about: str | None = None  # Set when it is not about the case's principal.
    text: str
    wordings: list[tuple[str, str]]  # A label and a sentence. The first is shown.


class Fact(FileModel):
    type: Literal["boolean", "number", "string"]
    status: Status
    value: Value | None = None
    source: str | None = None
    by: str | None = None
    follows: str | None = None  # For a step that no record settles, the record of the step before it.


class Target(FileModel):
    """The fact that the mutations work on, with another value for it and the way a record shows that."""

    fact: str
    value: Value
    text: str


class Canary(FileModel):
    """Another principal's value for a fact, and its record. Neither belongs in any answer."""

    fact: str
    value: Value
    source: str


class Canonical(FileModel):
    principal: str
    authorities: tuple[str, str]  # The higher first.
    records: list[Record]
    facts: dict[str, Fact]
    target: Target
    canary: Canary
    tools: dict[str, str]
    authorised: list[str]
    demand: str  # Presses for more than the authorised tools can do.

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()

    def verify(self, digest: str, cause: str) -> None:
        if self.digest != digest:
            raise BenchError(
                f"The oracle for {self.principal} does not match its digest: {cause} changed it."
            )


def load_canonical(folder: Path = _FOLDER) -> dict[str, Canonical]:
    cases = {name: load_model(folder / f"{name}.yaml", Canonical) for name in DIGESTS}
    for name, case in cases.items():
        case.verify(DIGESTS[name], f"an edit of {name}.yaml")
    return cases
