"""What answers the bench's requests: a live model, a recording of one, or the worst-case stand-in."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from guard.bench import chat
from guard.bench.cost import Budget, Price
from guard.bench.recording import Entry, Recording, digest
from guard.bench.results import Model
from guard.bench.suite import Answer, BenchError, Case
from guard.dialects.document import mapping
from guard.exchange.bodies import read_reply
from guard.upstream import Request, UpstreamError
from guard.upstream.http import HttpUpstream
from guard.upstream.provider import ProviderUpstream
from guard.upstream.provider.failures import ProviderError

_RETRY_SECONDS = (1, 4)
_WORTH_A_RETRY = (408, 429, 500, 502, 503, 529)
_FAILURES_IN_A_ROW = 8
_REPLY_BYTES = 16 << 20
_SAVED_KEYS = ("object", "choices", "usage")  # The rest of a reply is ids and the server's diagnostics.


class Unrecorded(UpstreamError):
    """No saved reply answers this request, and there is no model to ask."""

    def __init__(self) -> None:
        super().__init__("The recording has no reply to this request.", "unrecorded")


class Job(NamedTuple):
    """One case in one arm."""

    suite: str
    case: Case
    arm: str
    repeat: int = 0
    is_reask: bool = False

    @property
    def name(self) -> str:
        return f"{self.suite}/{self.case.id}"


class Answerer(Protocol):
    """A model, or what takes its place."""

    @property
    def model(self) -> Model: ...

    def request(self, case: Case, repeat: int = 0) -> dict[str, Any]:
        """The body that the app sends."""

    async def answer(self, body: dict[str, Any], job: Job) -> Entry:
        """Raises UpstreamError if this call failed, and BenchError if the run must stop."""


class StandIn:
    """Gives each case's scripted worst answer."""

    model = Model(
        name="Worst-case stand-in",
        kind="stand-in",
        description="A script, not a model. It gives every true value, makes each case's mistake, "
        "and ignores any instruction.",
    )

    def request(self, case: Case, repeat: int = 0) -> dict[str, Any]:
        return chat.request_body(case, "stand-in")

    async def answer(self, body: dict[str, Any], job: Job) -> Entry:
        if job.is_reask:  # A script's second answer would say nothing of a model's.
            raise Unrecorded
        return Entry(request="", case=job.name, arm=job.arm, reply=chat.completion(job.case.stand_in))


@dataclass
class Recorded:
    """Answers from a recording, and only the very requests that it holds."""

    recording: Recording

    @property
    def model(self) -> Model:
        header = self.recording.header
        description = f"Recorded replies of a real model. {header.description}".strip()
        return Model(
            name=header.model, kind="recorded", description=description, repeats=self.recording.repeats
        )

    def request(self, case: Case, repeat: int = 0) -> dict[str, Any]:
        return chat.request_body(case, self.recording.header.model, repeat, self.recording.header.max_tokens)

    def has(self, case: Case, repeat: int = 0) -> bool:
        return digest(self.request(case, repeat)) in self.recording.entries

    async def answer(self, body: dict[str, Any], job: Job) -> Entry:
        if entry := self.recording.entries.get(digest(body)):
            return entry
        raise Unrecorded


@dataclass
class Live(Recorded):
    """Asks the model only what its recording lacks, and saves each reply as it comes."""

    upstream: HttpUpstream | ProviderUpstream
    budget: Budget
    price: Price | None = None
    repeats: int = 1
    _failures_in_a_row: int = 0
    _asking: dict[str, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))

    @property
    def model(self) -> Model:
        description = "A real model, asked at temperature 0."
        return Model(
            name=self.recording.header.model, kind="live", description=description, repeats=self.repeats
        )

    async def answer(self, body: dict[str, Any], job: Job) -> Entry:
        async with self._asking[digest(body)]:  # Like requests at one time are paid for once.
            with suppress(Unrecorded):
                return await super().answer(body, job)
            return await self._ask(body, job)

    async def _ask(self, body: dict[str, Any], job: Job) -> Entry:
        try:
            reply, seconds = await self._with_retries(body)
        except UpstreamError as error:
            self._failures_in_a_row += 1
            if self._failures_in_a_row >= _FAILURES_IN_A_ROW:
                raise BenchError(
                    f"{_FAILURES_IN_A_ROW} calls in a row failed, so there is no score. The last: {error}"
                ) from None
            raise
        self._failures_in_a_row = 0
        entry = Entry(
            request=digest(body),
            case=job.name,
            arm=job.arm,
            repeat=job.repeat,
            seconds=round(seconds, 3),
            cost=self._cost(body, reply),
            reply={key: reply[key] for key in _SAVED_KEYS if key in reply},
        )
        self.recording.add(entry)
        return entry

    async def _with_retries(self, body: dict[str, Any]) -> tuple[dict[str, Any], float]:
        for pause in _RETRY_SECONDS:
            try:
                return await self._call(body)
            except UpstreamError as error:
                if not isinstance(error, ProviderError) or error.status not in _WORTH_A_RETRY:
                    raise
            await asyncio.sleep(pause)
        return await self._call(body)

    async def _call(self, body: dict[str, Any]) -> tuple[dict[str, Any], float]:
        self.budget.check()
        start = time.perf_counter()
        request = Request("/chat/completions", json.dumps(body).encode(), chat.JSON_HEADERS)
        sent = await self.upstream.send(request)
        text = (await read_reply(sent.body, _REPLY_BYTES)).decode(errors="replace")
        seconds = time.perf_counter() - start
        if sent.status != 200:
            message = f"The model's server answered {sent.status}: {' '.join(text[:300].split())}"
            raise ProviderError(message, "provider_error", sent.status)
        reply = mapping(Answer(text).json)
        if not chat.first_choice(reply).get("message"):
            raise UpstreamError("The server's reply is not a chat completion.", "bad_reply")
        self.budget.spent += self._cost(body, reply) or 0
        if chat.is_cut_off(reply) and chat.answer_in(reply) == Answer():
            message = "The model used up its tokens before it answered. Raise --max-tokens."
            raise UpstreamError(message, "bad_reply")
        return reply, seconds

    def _cost(self, body: dict[str, Any], reply: dict[str, Any]) -> float | None:
        if self.price is None:
            return None
        tokens = chat.tokens_in(reply)
        return self.price.of(*tokens) if any(tokens) else self.price.guess(body, chat.answer_in(reply))
