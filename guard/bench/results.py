"""The shape of `report.json`. Within a version keys are only added, each with a default."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import BaseModel, computed_field

from guard.store.intervals import wilson_interval

ARM_TITLES = {
    "bare": "Bare model",
    "instruction": "Instruction alone",
    "rules": "Rules",
    "checker": "Rules and checker",
}


def percent(share: float) -> str:
    """A threshold, with no more digits than it has."""
    return f"{share * 100:g}%"


class Rate(BaseModel):
    """A count out of a total, with its confidence interval."""

    title: str = ""
    count: int
    total: int
    better: Literal["lower", "higher"] = "lower"
    headline: bool = False  # The page shows its chart without a click.

    @classmethod
    def of(cls, outcomes: Iterable[bool], title: str = "", **more: Any) -> "Rate":
        """How many of `outcomes` are true."""
        counted = list(outcomes)
        return cls(title=title, count=sum(counted), total=len(counted), **more)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def rate(self) -> float | None:
        return self.count / self.total if self.total else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.count, self.total)

    def overlaps(self, other: "Rate") -> bool:
        return self.interval[0] <= other.interval[1] and other.interval[0] <= self.interval[1]

    def __str__(self) -> str:
        if self.rate is None:
            return "0/0"
        low, high = self.interval
        return f"{self.count}/{self.total} {self.rate:.1%} ({low * 100:.1f}–{high * 100:.1f})"


class Mark(BaseModel):
    """A stretch of the source to highlight, wherever it occurs."""

    kind: Literal["evidence", "decoy", "gap"]
    text: str
    field: str = ""  # The key or JSON Pointer that it is about. Empty for the case as a whole.


class Failure(BaseModel):
    """A value that the app got wrong, or did not get."""

    case: str
    field: str = ""  # A key or JSON Pointer. Empty for the answer as a whole.
    kind: str  # Such as "decoy taken". The page groups failures by it, and puts "destroyed" first.
    expected: Any = None
    is_expected_known: bool = True  # False where the case says only that `received` is wrong.
    received: Any = None
    explanation: str | None = None  # What guard's report said.


class Table(BaseModel):
    title: str
    headings: list[str]
    rows: list[list[str]]


class Calls(BaseModel):
    """Of one arm. Over the scored calls, times are medians, tokens are means and the cost is the sum."""

    scored: int = 0
    cut_off: int = 0  # Scored replies that ended at the limit on tokens.
    failed: int = 0
    first_failure: str | None = None
    too_many_failed: bool = False
    model_seconds: float | None = None
    guard_seconds: float | None = None
    input_tokens: float | None = None
    output_tokens: float | None = None
    cost: float | None = None  # In US dollars, where the price is known.
    checker_tokens: float | None = None  # In and out together.
    checker_cost: float | None = None
    reasks: int = 0  # Scored calls in which the model was asked once more.
    reasks_left_out: int = 0  # Those in which no model or recording could answer, so the first answer stands.


class Arm(BaseModel):
    """One arm's scores in one run."""

    not_run: str | None = None  # Why there is no score.
    rates: dict[str, Rate] = {}
    calls: Calls = Calls()
    failures: list[Failure] = []
    tables: list[Table] = []


class Overlap(BaseModel):
    """Two arms whose intervals for a rate overlap."""

    rate: str
    arms: tuple[str, str]


class CheckerEffect(BaseModel):
    """What the checker changed: the arm with it against the rules alone, value by value."""

    rates: dict[str, Rate]  # `catches`, `false_rejects`, `restored` and `let_through`.
    requests: int
    asked: int  # The requests in which the checker was asked.
    added_seconds: float  # The mean over all requests. A replayed call counts with its recorded time.
    cost_of_1000: float | None = None  # Requests, in US dollars. None where the price is not known.


class Run(BaseModel):
    """One model on one suite."""

    cases: int  # How many of the suite's cases were scored.
    digest: str  # Of those cases. It tells whether two runs had the same ones.
    arms: dict[str, Arm]
    not_separated: list[Overlap] = []
    partial: bool = False  # Some of the suite's cases were not scored.
    unrecorded: int = 0  # Cases left out, as the recording has them bare, but not as guard now sends them.
    checker: CheckerEffect | None = None
    by_call: dict[str, dict[str, Rate]] = {}  # The deployed arm's rates, by the name of the call.


class Document(BaseModel):
    """A case's source, for display."""

    source: str
    marks: list[Mark] = []
    twin: str | None = None


class SuiteResult(BaseModel):
    title: str
    description: str
    cases: int
    held_out: bool = False  # Nothing was tuned or trained on it.
    policy_keys: list[str] = []  # What the cases add to the policy.
    runs: dict[str, Run]  # By the keys of `BenchReport.models`.
    documents: dict[str, Document] = {}  # Of the failing cases and their twins.


class Model(BaseModel):
    name: str
    kind: Literal["live", "recorded", "stand-in"]
    description: str
    repeats: int = 1


class Check(BaseModel):
    """One threshold, or one comparison with the baseline."""

    name: str
    model: str
    met: bool
    message: str
    limit: float | None = None


class Gate(BaseModel):
    """Whether the run passed."""

    arm: str  # The one that the policy deploys.
    checks: list[Check]
    no_score: str | None = None  # Why the run can neither pass nor fail.
    lacking: list[str] = []  # What the run would need before it could advise shipping.

    @computed_field  # type: ignore[prop-decorator]
    @property
    def met(self) -> bool:
        return not self.no_score and all(check.met for check in self.checks)


class BenchReport(BaseModel):
    version: Literal[1] = 1
    policy: str
    models: dict[str, Model]  # Under "model", "stand-in" or both.
    suites: dict[str, SuiteResult]
    gate: Gate
    judge: str | None = None
    checker: str | None = None
    created: str | None = None  # When the run ended, in ISO 8601.
