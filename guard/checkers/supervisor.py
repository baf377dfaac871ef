"""Keeps a checker within its time-out and concurrency, and out of the way while it does not work.

The coroutines here run on the loop of `background`.
"""

import asyncio
import math
import os
import threading
import time
from collections import OrderedDict
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from guard import telemetry
from guard.checkers import Answers, Checker, CheckerError, Question, Usage, canary, line
from guard.checkers.cache import Cache, key_of
from guard.policy import CheckerPolicy
from guard.report import ReportWarning
from guard.source.document import Document

if TYPE_CHECKING:
    from guard.checkers.remote.transport import Transport

_T = TypeVar("_T")

CANARY_SECONDS = 600
RETRY_SECONDS = 15
FAILURES_TO_OPEN = 3
PASSES_TO_RETURN = 3  # Tried often enough, an erratic checker would pass one canary by luck.
MOST_CLIENTS = 1000  # With `via`. One that was forgotten pays for a new canary.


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


def build(settings: CheckerPolicy, transport: "Transport | None" = None) -> Checker:
    """Imported here, as each kind has heavy dependencies."""
    if settings.is_local:
        from guard.checkers.local import LocalChecker

        return LocalChecker(settings)
    from guard.checkers.remote import RemoteChecker

    return RemoteChecker(settings, transport)


class Supervisor:
    def __init__(
        self, settings: CheckerPolicy, transport: "Transport | None" = None, cache: Cache | None = None
    ) -> None:
        self.settings = settings
        self.health = Health("starting")
        self._checker: Checker | None = None
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._transport = transport
        self._cache = cache
        self._cache_prefix = os.urandom(16)  # Keeps its answers apart from others' in a shared cache.
        self._failures = 0
        self._rest = 0.0  # Seconds without the checker, if it fails again before it has answered a reply.
        self._passes_owed = 1
        self._trial: asyncio.Task[None] | None = None
        self._next_trial = 0.0

    async def load(self) -> Checker:
        """Raises CheckerError."""
        if self._checker is None:
            checker = build(self.settings, self._transport)
            await checker.load()
            self._checker = checker
        return self._checker

    async def examine(self) -> Health:
        """Starts the canary if it is due. Only the first is waited for, unless it spends a request's key."""
        if time.monotonic() >= self._next_trial and (self._trial is None or self._trial.done()):
            self._trial = asyncio.create_task(self._run_canary())
            if self.settings.via:
                await asyncio.shield(self._trial)
        if self._trial and self.health.state == "starting":
            await asyncio.shield(self._trial)
        return self.health

    def trust(self) -> None:
        """Takes it to work, with no canary."""
        self.health, self._next_trial = Health("ok"), math.inf

    async def watch(self) -> None:
        """Keeps `health` current while no request comes."""
        while True:
            await self.examine()
            await asyncio.sleep(RETRY_SECONDS / 5)

    async def ask(self, document: Document, questions: Sequence[Question]) -> Served | Health:
        """The answers, or why there are none."""
        if (health := await self.examine()).state != "ok":
            return health
        key = self._cache_prefix + await asyncio.to_thread(key_of, document, questions)
        if self._cache and (known := self._cache.get(key)) is not None:
            return Served(known._replace(usage=Usage(cost=0)), is_cached=True)
        try:
            answers = await self._in_time(self._judge(document, questions))
        except CheckerError as error:
            return await self._after_failure(str(error))
        if self.health.state == "failed_canary":
            return self.health
        self._failures, self._rest = 0, 0
        if self._cache:
            self._cache.put(key, answers)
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
            if not self.settings.via:  # The client's next request does that.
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
            self._cache_prefix = os.urandom(16)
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


class _Clients:
    """A supervisor for each recent client, so that one's bad key or spent quota is its own."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._cache = Cache()  # One for all, so that its size does not grow with their number.
        # The owner is held so that no other object takes its id.
        self._recent: OrderedDict[tuple[object, ...], tuple[Supervisor, object]] = OrderedDict()

    def supervisor(self, settings: CheckerPolicy, own: line.Line) -> Supervisor:
        key = settings, id(own.owner), own.client
        with self._lock:
            entry = self._recent.pop(key, None) or (Supervisor(settings, cache=self._cache), own.owner)
            self._recent[key] = entry
            if len(self._recent) > MOST_CLIENTS:
                self._recent.popitem(last=False)
        return entry[0]


# By process, as a forked one needs its own.
_supervisors: dict[tuple[int, CheckerPolicy], Supervisor] = {}
_clients: dict[int, _Clients] = {}
_replacements: dict[CheckerPolicy, Supervisor] = {}


def supervisor_of(settings: CheckerPolicy) -> Supervisor:
    """With `via`, that of the client whose request is being served."""
    shared, process = _shared(settings), os.getpid()
    if shared in _replacements:
        return _replacements[shared]
    if shared.via and (own := line.current.get()):
        return (_clients.get(process) or _clients.setdefault(process, _Clients())).supervisor(shared, own)
    key = process, shared
    return _supervisors.get(key) or _supervisors.setdefault(key, Supervisor(shared, cache=Cache()))


@contextmanager
def replaced(settings: CheckerPolicy, transport: "Transport", *, canary: bool = True) -> Iterator[None]:
    """Within it, every call of this process to that checker goes through `transport`, and none is cached."""
    shared = _shared(settings)
    _replacements[shared] = Supervisor(shared, transport)
    if not canary:
        _replacements[shared].trust()
    try:
        yield
    finally:
        del _replacements[shared]


def _shared(settings: CheckerPolicy) -> CheckerPolicy:
    """Policies that differ only in how they use a checker share it."""
    return settings.model_copy(update={"scope": "unsure", "sample": 1, "on_failure": "continue"})
