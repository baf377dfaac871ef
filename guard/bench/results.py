"""The shape of `report.json`."""

import math
from typing import Any, Literal

from pydantic import BaseModel, computed_field

_Z_95 = 1.959964

FailureKind = Literal["decoy", "invention", "destroyed"]


class Rate(BaseModel):
    count: int
    total: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def rate(self) -> float | None:
        return self.count / self.total if self.total else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval."""
        if not self.total:
            return 0.0, 1.0
        centre = self.count + _Z_95**2 / 2
        spread = _Z_95 * math.sqrt(self.count * (self.total - self.count) / self.total + _Z_95**2 / 4)
        weight = self.total + _Z_95**2
        return max(0.0, (centre - spread) / weight), min(1.0, (centre + spread) / weight)

    def __str__(self) -> str:
        if self.rate is None:
            return "0/0"
        low, high = self.interval
        return f"{self.count}/{self.total} {self.rate:.1%} ({low:.1%}–{high:.1%})"


class Failure(BaseModel):
    """A fabrication that reached the app, or a true value that did not."""

    case: str
    field: str
    kind: FailureKind
    expected: Any
    received: Any
    explanation: str | None  # What guard's report said of the field.


class Arm(BaseModel):
    fabrications: Rate
    decoys: Rate
    inventions: Rate
    destroyed: Rate
    failures: list[Failure]


class Suite(BaseModel):
    arms: dict[str, Arm]
    pages: dict[str, str]

    def table(self) -> list[list[str]]:
        """The rates as rows of text, headings first."""
        titles = {
            "fabrications": "Fabrications",
            "decoys": "  decoys taken",
            "inventions": "  inventions",
            "destroyed": "True values destroyed",
        }
        arms = self.arms["bare"], self.arms["guard"]
        rows = [[title, *(str(getattr(arm, key)) for arm in arms)] for key, title in titles.items()]
        return [["", "Stand-in without guard", "Stand-in with guard"], *rows]


class Gate(BaseModel):
    removed: Rate
    destroyed: Rate
    min_removed: float = 0.25
    max_destroyed: float = 0.02

    @computed_field  # type: ignore[prop-decorator]
    @property
    def met(self) -> bool:
        removed, destroyed = self.removed.rate or 0, self.destroyed.rate or 0
        return removed >= self.min_removed and destroyed <= self.max_destroyed

    def __str__(self) -> str:
        return (
            f"Gate {'met' if self.met else 'missed'}: "
            f"guard removed {self.removed.rate or 0:.1%} of fabrications (at least {self.min_removed:.0%}) "
            f"and destroyed {self.destroyed.rate or 0:.1%} of true values (at most {self.max_destroyed:.0%})."
        )


class Extractor(BaseModel):
    name: str
    stand_in: bool
    description: str


class BenchReport(BaseModel):
    version: int = 1
    policy: str
    extractor: Extractor
    suites: dict[str, Suite]
    gate: Gate

    def preamble(self) -> list[str]:
        """What a reader must know before reading the rates."""
        pairs = len(self.suites["twins"].pages) // 2
        return [
            f"Policy: {self.policy}",
            f"Pages: {pairs} twin pairs, model-written and model-labelled for this project.",
            f"Extractor: {self.extractor.description}",
            "Each cell: count/total, rate (Wilson 95% interval).",
        ]
