"""Runs units of cases in every arm."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from guard.bench import chat
from guard.bench.arms import Done, Failed, arms_of, attempt
from guard.bench.checker import RecordedChecker
from guard.bench.models import Answerer, Job, Recorded
from guard.bench.order import Unit
from guard.bench.suite import BenchError
from guard.policy import Policy
from guard.upstream import UpstreamError

_STALE_NAMED = 3


class Round(NamedTuple):
    """One repeat of one unit: for each arm, what became of each case."""

    unit: Unit
    arms: dict[str, list[Done | Failed]]


async def run_units(
    units: Sequence[Unit],
    answerer: Answerer,
    policy: Policy,
    judge: Answerer | None = None,
    concurrency: int = 1,
    after_each: Callable[[], None] = lambda: None,
    checker: RecordedChecker | None = None,
) -> list[Round]:
    """`after_each` is called after each case in each arm. Raises BenchError."""
    work = [(Round(unit, {}), repeat) for repeat in range(answerer.model.repeats) for unit in units]
    waiting = iter(work)

    async def worker() -> None:
        for (unit, outcomes), repeat in waiting:
            # Arm by arm, so that each request starts as the last did, and a server can use its cache.
            for arm in arms_of(policy):
                for case in unit.cases:
                    job = Job(unit.suite.name, case, arm, repeat)
                    outcome = await attempt(answerer, job, policy, checker)
                    if judge and isinstance(outcome, Done):
                        outcome = await _judged(outcome, unit, job, judge)
                    outcomes.setdefault(arm, []).append(outcome)
                    after_each()
                await asyncio.sleep(0)  # An interrupt is seen only here when no call waits.

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(concurrency):
                group.create_task(worker())
    except* BenchError as errors:
        raise errors.exceptions[0] from None
    return [each for each, _ in work]


async def _judged(done: Done, unit: Unit, job: Job, judge: Answerer) -> Done | Failed:
    messages = unit.suite.judge(done.trial) if unit.suite.judge else None
    if not messages:
        return done
    question = replace(job.case, messages=messages, schema=None, tools=())
    try:
        entry = await judge.answer(judge.request(question), job._replace(arm="judge"))
    except UpstreamError as error:
        return Failed(f"The judge failed. {error}")
    return done._replace(trial=replace(done.trial, judgement=chat.answer_in(entry.reply).text))


def recorded_units(units: Sequence[Unit], recorded: Recorded) -> list[Unit]:
    """The units that the recording covers. Raises BenchError if a case has changed since it was made."""
    entries = recorded.recording.entries.values()
    asked = {entry.case for entry in entries if entry.arm == "bare" and not entry.repeat}
    names = [f"{suite.name}/{case.id}" for suite, cases in units for case in cases if not recorded.has(case)]
    if stale := [name for name in names if name in asked]:
        more = f" and {len(stale) - _STALE_NAMED} more" if len(stale) > _STALE_NAMED else ""
        raise BenchError(
            f"The recording {recorded.recording.path} no longer matches the prompt of "
            f"{', '.join(stale[:_STALE_NAMED])}{more}. "
            "Run with --model and this --recording to ask again about the cases that changed."
        )
    return [unit for unit in units if all(map(recorded.has, unit.cases))]
