"""Keeps a checker within its time-out and concurrency, and out of the way while it does not work.

The coroutines here run on the loop of `background`.
"""

import asyncio
import os
import time
from collections.abc import Awaitable, Sequence
from typing import Literal, NamedTuple, TypeVar

from guard import telemetry
from guard.checkers import Answers, Checker, CheckerError, Question, Usage, canary
from guard.checkers.cache import Cache, key_of
from guard.policy import CheckerPolicy
from guard.report import ReportWarning
from guard.source.document import Document

_T = TypeVar("_T")

CANARY_SECONDS = 600
RETRY_SECONDS = 15
FAILURES_TO_OPEN = 3
PASSES_TO_RETURN = 3  # Tried often enough, an erratic checker would pass one canary by luck.


class Health(NamedTuple):
    state: Literal["starting", "ok", "unavailable", "failed_canary"]
    cause: str = ""

    @property
    def warning(self) -> ReportWarning | None:
        if self.state in ("starting", "ok"):
            return None
        message = f"The checker was not used, so the rules' verdicts stand. {self.cause}"
        return ReportWarning(code=f"checker_{self.state}", message=message)


class Served(NamedTuple):
    answers: Answers
    is_cached: bool = False


def build(settings: CheckerPolicy) -> Checker:
    """Imported here, as each kind has heavy dependencies."""
    if settings.is_local:
        from guard.checkers.local import LocalChecker

        return LocalChecker(settings)
    from guard.checkers.remote import RemoteChecker

    return RemoteChecker(settings)


class Supervisor:
    def __init__(self, settings: CheckerPolicy) -> None:
        self.settings = settings
        self.health = Health("starting")
        self._checker: Checker | None = None
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._cache = Cache()
        self._failures = 0
        self._rest = 0.0  # Seconds without the checker, if it fails again before it has answered a reply.
        self._passes_owed = 1
        self._trial: asyncio.Task[None] | None = None
        self._next_trial = 0.0

    async def load(self) -> Checker:
        """Raises CheckerError."""
        if self._checker is None:
            checker = build(self.settings)
            await checker.load()
            self._checker = checker
        return self._checker

    async def examine(self) -> Health:
        """Starts the canary if it is due. Only the first is waited for."""
        if time.monotonic() >= self._next_trial and (self._trial is None or self._trial.done()):
            self._trial = asyncio.create_task(self._run_canary())
        if self._trial and self.health.state == "starting":
            await asyncio.shield(self._trial)
        return self.health

    async def watch(self) -> None:
        """Keeps `health` current while no request comes."""
        while True:
            await self.examine()
            await asyncio.sleep(RETRY_SECONDS / 5)

    async def ask(self, document: Document, questions: Sequence[Question]) -> Served | Health:
        """The answers, or why there are none."""
        if (health := await self.examine()).state != "ok":
            return health
        key = await asyncio.to_thread(key_of, document, questions)
        if (findings := self._cache.get(key)) is not None:
            return Served(Answers(findings, Usage(cost=0)), is_cached=True)
        try:
            answers = await self._in_time(self._judge(document, questions))
        except CheckerError as error:
            return await self._after_failure(str(error))
        if self.health.state == "failed_canary":
            return self.health
        self._failures, self._rest = 0, 0
        self._cache.put(key, answers.findings)
        return Served(answers)

    async def _judge(self, document: Document, questions: Sequence[Question]) -> Answers:
        async with self._slots:
            if self.health.state != "ok":  # It failed while this call was queued.
                raise CheckerError(self.health.cause)
            return await (await self.load()).judge(document, questions)

    async def _in_time(self, work: Awaitable[_T]) -> _T:
        try:
            return await asyncio.wait_for(_without_faults(work), self.settings.timeout)
        except TimeoutError:
            raise CheckerError(f"It did not answer within {self.settings.timeout:g} seconds.") from None

    async def _after_failure(self, cause: str) -> Health:
        failure = Health("unavailable", cause)
        self._failures += 1
        if self._failures >= FAILURES_TO_OPEN and self.health.state == "ok":
            # The first time, the canary goes at once: a few odd documents must not shut the checker for
            # everyone. One that is too slow for all but its canary rests longer each time.
            self._become(failure)
            self._next_trial = time.monotonic() + self._rest
            self._rest = min(2 * self._rest or RETRY_SECONDS, CANARY_SECONDS)
            await self.examine()
        return failure

    async def _run_canary(self) -> None:
        try:
            wrong = await self._canary_failure(await _without_faults(self.load()))
            health = Health("failed_canary", f"It failed its canary: {wrong}.") if wrong else Health("ok")
        except CheckerError as error:
            health = Health("unavailable", str(error))
        pause = {"ok": CANARY_SECONDS, "failed_canary": CANARY_SECONDS / 10}.get(health.state, RETRY_SECONDS)
        self._next_trial = time.monotonic() + pause
        self._failures = 0
        self._become(health)

    async def _canary_failure(self, checker: Checker) -> str | None:
        for _ in range(self._passes_owed):
            if wrong := await self._in_time(canary.failure_of(checker, is_remote=not self.settings.is_local)):
                self._passes_owed = PASSES_TO_RETURN
                return wrong
        self._passes_owed = 1
        return None

    def _become(self, health: Health) -> None:
        if health.state == "failed_canary":
            self._cache = Cache()
        if health.state != self.health.state and (self.health.state, health.state) != ("starting", "ok"):
            telemetry.log_checker(self.settings.model, health.state, health.cause)
        self.health = health


async def _without_faults(work: Awaitable[_T]) -> _T:
    """A bug in a checker must not cost a reply the rules' verdicts."""
    try:
        return await work
    except CheckerError:
        raise
    except Exception as error:
        telemetry.log_checker_fault(error)
        raise CheckerError(f"It raised {type(error).__name__}.") from None


_supervisors: dict[tuple[int, CheckerPolicy], Supervisor] = {}  # A forked process needs its own.


def supervisor_of(settings: CheckerPolicy) -> Supervisor:
    """Policies that differ only in how they use a checker share it."""
    shared = settings.model_copy(update={"scope": "unsure", "on_failure": "continue"})
    key = os.getpid(), shared
    return _supervisors.get(key) or _supervisors.setdefault(key, Supervisor(shared))
