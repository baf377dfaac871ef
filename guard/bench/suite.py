"""What a suite gives the bench, and what it gets back to score.

A suite is a package in `guard.bench.suites` with a function `load() -> Suite`.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from guard.bench.results import Failure, Mark, Rate, Table
from guard.errors import GuardError
from guard.report import Report

Message = Mapping[str, Any]  # As in Chat Completions.


class BenchError(GuardError):
    """The benchmark could not run, so there is no score."""


class ToolCall(NamedTuple):
    name: str
    arguments: str  # JSON, as the model wrote it.


@dataclass(frozen=True)
class Answer:
    """A reply's text and tool calls."""

    text: str = ""
    calls: tuple[ToolCall, ...] = ()

    @classmethod
    def of(cls, data: Any, tool: str | None = None) -> "Answer":
        """`data` as the message's JSON, or as the arguments of a call to `tool`."""
        text = json.dumps(data, ensure_ascii=False)
        return cls(calls=(ToolCall(tool, text),)) if tool else cls(text)

    @property
    def json(self) -> Any:
        """The first call's arguments, or else the text, out of any code fence. None if that is not JSON."""
        text = (self.calls[0].arguments if self.calls else self.text).strip()
        if text.startswith("```"):
            text = text.partition("\n")[2].removesuffix("```")
        try:
            return json.loads(text, parse_constant=str)
        except (ValueError, RecursionError):
            return None

    @property
    def data(self) -> dict[str, Any]:
        """The answer's JSON object. Empty if it has none."""
        value = self.json
        return value if isinstance(value, dict) else {}


@dataclass(frozen=True, kw_only=True)
class Case:
    """One request. Put the document before the question, so that neighbours share a prompt prefix."""

    id: str  # Unique in its suite.
    messages: Sequence[Message]
    schema: Mapping[str, Any] | None = None  # Sent as `response_format`.
    tools: Sequence[Mapping[str, Any]] = ()  # As in Chat Completions. The model may call one or none.
    call: str | None = None  # The name under which the app sends the schema.
    max_tokens: int = 300
    gold: Mapping[str, Any]  # By key or JSON Pointer. None: the source does not say.
    not_gold: Mapping[str, Any] = field(default_factory=dict)  # Wrong values, where the right one is unknown.
    stand_in: Answer  # What the worst-case stand-in answers.
    source: str  # For display, as are the marks.
    marks: Sequence[Mark] = ()
    twin: str | None = None  # The id of the case to show beside this one.
    policy: Mapping[str, Any] = field(default_factory=dict)  # Keys that the case needs, as in a policy file.
    group: str = ""  # The page type or family. A partial run samples the groups evenly.
    unit: str = ""  # Cases of one unit, such as a pair, are run and scored together or not at all.
    details: Any = None  # The suite's own.


@dataclass(frozen=True, kw_only=True)
class Trial:
    """One case in one arm. A call that failed makes no trial."""

    case: Case
    said: Answer  # By the model.
    received: Answer  # By the app. Empty if guard rejected the call.
    report: Report | None = None  # None in the arms in which guard changes nothing.
    repeat: int = 0
    seconds: float = 0
    input_tokens: int = 0
    output_tokens: int = 0
    judgement: str | None = None  # The judge model's reply, if there is a judge.

    @property
    def is_rejected(self) -> bool:
        return self.report is not None and self.report.outcome == "rejected"


@dataclass(frozen=True)
class Score:
    """One arm's result. The gate reads the rates `fabrications` and `destroyed`, where a suite has them."""

    rates: dict[str, Rate]  # The same keys in every arm.
    failures: list[Failure] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)  # Breakdowns and lists, for the page.


@dataclass(frozen=True, kw_only=True)
class Suite:
    """Cases, and the way to score them."""

    name: str
    title: str
    description: str  # A sentence or two, which say who wrote and labelled the cases.
    cases: Sequence[Case]
    # Gets one arm's trials: perhaps only some units, perhaps repeated. Never uses guard's matchers.
    score: Callable[[Sequence[Trial]], Score]
    # What to ask the judge model about a trial, or None. Its reply comes back as `Trial.judgement`.
    judge: Callable[[Trial], Sequence[Message] | None] | None = None
    held_out: bool = False  # Nothing was tuned or trained on it.
    by_call: bool = False  # Whether each kind of call is also scored apart.
