"""What a run would still have to ask a live model, found by a dry run of the request path."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from guard.bench.arms import ARMS_WITHOUT_CHECKER, attempt
from guard.bench.models import Job, Live, Recorded, Unrecorded
from guard.bench.order import Unit
from guard.bench.recording import Entry, digest
from guard.bench.suite import Answer
from guard.policy import Policy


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
    """Re-asks, the judge and the checker are left out, as they depend on the replies."""
    dry_run = _DryRun(live.recording)
    for repeat in range(live.repeats):
        for suite, cases in units:
            for job in (Job(suite.name, case, arm, repeat) for case in cases for arm in ARMS_WITHOUT_CHECKER):
                await attempt(dry_run, job, policy)
    calls = dry_run.lacking.values()
    return Estimate(len(calls), live.price and sum(live.price.guess(*call) for call in calls))
