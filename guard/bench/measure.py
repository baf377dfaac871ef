"""A whole run of the bench, from suites and a policy to a report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from guard.bench.arms import arms_of, attempt
from guard.bench.checker import RecordedChecker, checker_calls_about
from guard.bench.cost import Budget
from guard.bench.gate import gate
from guard.bench.models import Answerer, Job, Live, Recorded, StandIn
from guard.bench.order import Unit, in_order
from guard.bench.results import BenchReport
from guard.bench.run import recorded_units, run_units
from guard.bench.suite import BenchError, Suite
from guard.bench.tally import suite_result
from guard.checkers import background
from guard.checkers.supervisor import replaced, supervisor_of
from guard.policy import CheckerPolicy, Policy


@dataclass(frozen=True, kw_only=True)
class Bench:
    """Everything that a run needs."""

    suites: Sequence[Suite]
    policy: Policy
    policy_name: str
    answerers: Sequence[Answerer]  # At most one model, and at most one stand-in.
    judge: Answerer | None = None
    checker: RecordedChecker | None = None  # Set if the policy's checker is remote.
    limit: int | None = None
    concurrency: int = 1
    baseline: BenchReport | None = None
    budget: Budget = field(default_factory=Budget)

    def units(self, answerer: Answerer) -> list[Unit]:
        units = in_order(self.suites, self.limit)
        if isinstance(answerer, Recorded) and not isinstance(answerer, Live):
            return recorded_units(units, answerer)
        return units

    async def measure(self, progress: Callable[[int], None] = lambda total: None) -> BenchReport:
        """`progress` is called after each step, with the number of steps in all. Raises BenchError."""
        if not (self.checker and self.policy.checker):
            return await self._measure(progress)
        self.checker.connect()
        with replaced(self.policy.checker, self.checker):
            return await self._measure(progress)

    async def _measure(self, progress: Callable[[int], None]) -> BenchReport:
        arms = arms_of(self.policy)
        work = [(answerer, units) for answerer in self.answerers if (units := self.units(answerer))]
        steps = sum(
            len(unit.cases) * each.model.repeats * len(arms) for each, units in work for unit in units
        )
        checker = self.policy.checker
        if checker:
            await _try_checker(checker, self.checker)
        for suite in self.suites:  # The checks load their tables on first use, which no case is timed with.
            await attempt(StandIn(), Job(suite.name, suite.cases[0], "rules"), self.policy)

        models, rounds = {}, {}
        for answerer, units in work:
            key = "stand-in" if answerer.model.kind == "stand-in" else "model"
            models[key] = answerer.model
            # Where nothing waits for a server, tasks side by side would only spoil the timing.
            waits = (
                answerer.model.kind == "live" or self.judge or (self.checker and not self.checker.is_replay)
            )
            rounds[key] = await run_units(
                units,
                answerer,
                self.policy,
                self.judge,
                self.concurrency if waits else 1,
                lambda: progress(steps),
                self.checker,
            )
        suites = {suite.name: suite_result(suite, rounds) for suite in self.suites}
        return BenchReport(
            policy=self.policy_name,
            models=models,
            suites=suites,
            gate=gate(models, suites, arms[-1], self.policy.bench, self.baseline),
            judge=self.judge.model.name if self.judge else None,
            checker=checker.model if checker else None,
            created=datetime.now(UTC).isoformat(timespec="seconds"),
        )


async def _try_checker(settings: CheckerPolicy, recorded: RecordedChecker | None) -> None:
    """Before any call is paid for, and so that no case is timed with the checker's loading."""
    with checker_calls_about("canary") as calls:
        health = await background.run(supervisor_of(settings).examine())
    if health.warning:
        raise BenchError(f"The checker {settings.model} does not work, so there is no score. {health.cause}")
    if recorded:
        recorded.keep(calls)
