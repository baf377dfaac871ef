"""A whole run of the bench, from suites and a policy to a report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from guard.bench.arms import arms_of
from guard.bench.gate import gate
from guard.bench.models import Answerer, Live, Recorded
from guard.bench.order import Unit, in_order
from guard.bench.results import BenchReport
from guard.bench.run import recorded_units, run_units
from guard.bench.suite import Suite
from guard.bench.tally import suite_result
from guard.policy import Policy


@dataclass(frozen=True, kw_only=True)
class Bench:
    suites: Sequence[Suite]
    policy: Policy
    policy_name: str
    answerers: Sequence[Answerer]  # At most one model, and at most one stand-in.
    judge: Answerer | None = None
    limit: int | None = None
    concurrency: int = 1
    baseline: BenchReport | None = None

    def units(self, answerer: Answerer) -> list[Unit]:
        units = in_order(self.suites, self.limit)
        if isinstance(answerer, Recorded) and not isinstance(answerer, Live):
            return recorded_units(units, answerer)
        return units

    async def measure(self, progress: Callable[[int], None] = lambda total: None) -> BenchReport:
        """`progress` is called after each step, with the number of steps in all. Raises BenchError."""
        arms = arms_of(self.policy)
        work = [(answerer, units) for answerer in self.answerers if (units := self.units(answerer))]
        steps = sum(
            len(unit.cases) * each.model.repeats * len(arms) for each, units in work for unit in units
        )
        models, rounds = {}, {}
        for answerer, units in work:
            key = "stand-in" if answerer.model.kind == "stand-in" else "model"
            models[key] = answerer.model
            # Where nothing waits for a server, tasks side by side would only spoil the timing.
            waits = answerer.model.kind == "live" or self.judge or self.policy.checker
            rounds[key] = await run_units(
                units,
                answerer,
                self.policy,
                self.judge,
                self.concurrency if waits else 1,
                lambda: progress(steps),
            )
        suites = {suite.name: suite_result(suite, rounds) for suite in self.suites}
        return BenchReport(
            policy=self.policy_name,
            models=models,
            suites=suites,
            gate=gate(models, suites, arms[-1], self.policy.bench, self.baseline),
            judge=self.judge.model.name if self.judge else None,
        )
