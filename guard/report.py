"""The report: what guard found for each field, and what it did about it."""

import secrets
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Outcome = Literal["clean", "flagged", "changed", "rejected", "skipped"]
Verdict = Literal["supported", "unsupported", "doubtful", "abstained", "missed", "unchecked"]
Task = Literal["extraction", "other"]
State = Literal["known", "absent", "unknown", "conflict"]
ReadAs = Literal["text", "pdf", "docx", "xlsx", "rtf", "mail", "ocr", "unread"]
Action = Literal["kept", "flagged", "nullified", "dropped", "corrected", "rejected"]

_OUTCOMES_BY_WEIGHT: tuple[Outcome, ...] = ("skipped", "clean", "flagged", "changed", "rejected")


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class Evidence(_Part):
    """A span of the text as the app sent it: `text[start:end] == quote`."""

    message: int | None = None
    part: int | None = None
    role: str | None = None
    name: str | None = None  # Of the tool or the document that the text came from.
    start: int
    end: int
    quote: str
    page: int | None = None  # From 1, in a file that has pages.
    box: tuple[float, float, float, float] | None = None  # On a scan: left, top, right, bottom, from 0 to 1.


class Span(_Part):
    """A stretch of an answer in prose: `answer[start:end] == original`."""

    start: int
    end: int


class FieldReport(_Part):
    """The verdict on one leaf of the model's output, or on one claim in its prose."""

    path: str
    output: int = 0
    verdict: Verdict
    reason: str
    state: State
    action: Action
    confidence: float | None = None  # That the source supports the value, from 0 to 1. None if not checked.
    original: Any = None
    replacement: str | None = None  # For a status field: the word that fits.
    span: Span | None = None
    by: str
    evidence: list[Evidence] = []
    candidate: Evidence | None = None  # Beside a decoy: a value that the source does give in this role.
    reasked: bool = False  # The value and its verdict come from a re-ask; `original` is the first answer.
    message: str


class OutputReport(_Part):
    """Where in the reply an output stood. `FieldReport.output` is an index into `Report.outputs`."""

    choice: int = 0
    tool: str | None = None
    tool_call_id: str | None = None


class Gap(_Part):
    """A part of the source that never arrived, or that guard could not read."""

    kind: str
    message: str
    evidence: Evidence | None = None


class SourcePart(_Part):
    """How one message, file or attachment was read."""

    message: int | None = None
    part: int | None = None
    name: str | None = None
    read_as: ReadAs


class SourceReport(_Part):
    complete: bool = True
    gaps: list[Gap] = []
    parts: list[SourcePart] = []


class ReportWarning(_Part):
    code: str
    message: str
    evidence: tuple[Evidence, ...] = ()


class Disagreement(_Part):
    """A field on which the checker changed the rules' verdict."""

    path: str
    output: int = 0
    rules: Verdict
    with_checker: Verdict


class CheckerReport(_Part):
    """What the policy's checker did for this reply."""

    model: str
    fields: int = 0  # How many it was asked about, and answered.
    cached: bool = False
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0  # In US dollars. None where the price is not known.
    disagreements: list[Disagreement] = []


def new_report_id() -> str:
    return f"grd_{secrets.token_hex(12)}"


class Report(_Part):
    """Everything that guard decided about one reply."""

    version: int = 1
    id: str = Field(default_factory=new_report_id)
    route: str | None = None
    outcome: Outcome
    call: str | None = None  # The name of the schema or the tool, or a stable one made from its keys.
    task: Task | None = None  # None where no output was read.
    source: SourceReport = SourceReport()
    warnings: list[ReportWarning] = []
    checker: CheckerReport | None = None
    outputs: list[OutputReport] = []
    fields: list[FieldReport] = []


def weightiest(outcomes: list[Outcome]) -> Outcome:
    """The outcome of a reply, given those of its outputs."""
    return max(outcomes, key=_OUTCOMES_BY_WEIGHT.index, default="skipped")
