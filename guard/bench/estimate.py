"""What a run would still have to ask a live model or a checker, found by a dry run of the request path."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from guard.bench.arms import ARMS_WITHOUT_CHECKER, attempt
from guard.bench.checker import RecordedChecker, request_key
from guard.bench.models import Answerer, Job, Live, Recorded, StandIn, Unrecorded
from guard.bench.order import Unit
from guard.bench.recording import Entry, digest
from guard.bench.suite import Answer
from guard.checkers.remote.transport import Completion, Messages
from guard.checkers.supervisor import replaced
from guard.policy import Policy

_QUOTE_LENGTH = 60


class Estimate(NamedTuple):
    calls: int
    cost: float | None


@dataclass
class _DryRun(Recorded):
    """Keeps each request that the recording lacks, with an answer of the likely length."""

    lacking: dict[str, tuple[dict[str, Any], Answer]] = field(default_factory=dict)

    async def answer(self, body: dict[str, Any], job: Job) -> Entry:
        if (key := digest(body)) not in self.recording.entries:
            self.lacking[key] = body, job.case.stand_in
        raise Unrecorded


async def estimate(units: Sequence[Unit], live: Live, policy: Policy) -> Estimate:
    """Re-asks and the judge are left out, as they depend on the replies."""
    dry_run = _DryRun(live.recording)
    for repeat in range(live.repeats):
        for suite, cases in units:
            for job in (Job(suite.name, case, arm, repeat) for case in cases for arm in ARMS_WITHOUT_CHECKER):
                await attempt(dry_run, job, policy)
    calls = dry_run.lacking.values()
    return Estimate(len(calls), live.price and sum(live.price.guess(*call) for call in calls))


class _Likely(Recorded):
    """A live model's recorded replies, and the stand-in's where it has yet to be asked."""

    async def answer(self, body: dict[str, Any], job: Job) -> Entry:
        return self.recording.entries.get(digest(body)) or await StandIn().answer(body, job)


@dataclass
class _DryChecker:
    """Keeps each prompt that the recording lacks, with an answer of the likely length."""

    checker: RecordedChecker
    lacking: dict[str, tuple[dict[str, Any], Answer]] = field(default_factory=dict)

    async def load(self) -> None:
        pass

    async def send(self, messages: Messages, response_format: Mapping[str, Any], fields: int) -> Completion:
        key = request_key(messages, response_format)
        if entry := self.checker.recording.entries.get(key):
            return self.checker.completion(entry)
        verdicts = [
            {"id": number + 1, "quote": "." * _QUOTE_LENGTH, "verdict": "unsure"} for number in range(fields)
        ]
        answer = Answer.of({"answers": verdicts})
        self.lacking[key] = {"messages": messages, "response_format": response_format}, answer
        return Completion(answer.text)


async def checker_calls(
    work: Sequence[tuple[Answerer, Sequence[Unit]]], checker: RecordedChecker, policy: Policy
) -> list[tuple[dict[str, Any], Answer]]:
    """The requests that the checker's recording lacks, each with an answer of the likely length."""
    assert policy.checker
    dry_run = _DryChecker(checker)
    with replaced(policy.checker, dry_run, canary=False):
        for answerer, units in work:
            likely = _Likely(answerer.recording) if isinstance(answerer, Live) else answerer
            for repeat, (suite, cases) in product(range(answerer.model.repeats), units):
                for case in cases:
                    await attempt(likely, Job(suite.name, case, "checker", repeat), policy)
    return list(dry_run.lacking.values())
