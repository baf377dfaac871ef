"""A remote checker in the bench: it is asked only what its recording lacks."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from guard.bench import chat
from guard.bench.cost import Budget, Price
from guard.bench.recording import Entry, Recording, digest
from guard.bench.suite import Answer, BenchError
from guard.checkers import CheckerError, Usage, line
from guard.checkers.remote.transport import Completion, Messages, RefusedError, Transport
from guard.upstream import Request
from guard.upstream.http import HttpUpstream
from guard.upstream.provider import ProviderUpstream

NO_UPSTREAM = (
    "Say where to ask it, with --base-url or --config, or name a litellm model such as openai/gpt-4o-mini."
)


@dataclass
class CheckerCalls:
    """The checker's calls about one case, or those of its canary."""

    case: str
    new: list[Entry] = field(default_factory=list)
    # The slowest call after each answer of the model, as the calls about one answer run side by side.
    waits: list[float] = field(default_factory=lambda: [0.0])


_current_calls: ContextVar[CheckerCalls] = ContextVar("checker_calls")


@contextmanager
def checker_calls_about(case: str) -> Iterator[CheckerCalls]:
    """Collects the calls that the checker makes within it."""
    token = _current_calls.set(CheckerCalls(case))
    try:
        yield _current_calls.get()
    finally:
        _current_calls.reset(token)


def request_key(messages: Messages, response_format: Mapping[str, Any]) -> str:
    return digest([messages, response_format])


@dataclass
class RecordedChecker:
    """A checker's transport that replays and records. Its coroutines run on the checkers' loop."""

    recording: Recording
    transport: Transport | None  # None if there is nowhere to ask.
    budget: Budget
    upstream: HttpUpstream | ProviderUpstream | None = None  # For `via: upstream`.
    price: Price | None = None
    is_replay: bool = False  # Set when the recording is known to hold every call.
    stop: BenchError | None = None  # Kept here, as the request path hides a checker's errors.
    _line: line.Line | None = None

    def connect(self) -> None:
        """Call it on the loop that the upstream belongs to."""
        if self.upstream:
            request = Request("/chat/completions", headers=chat.JSON_HEADERS)
            self._line = line.Line(self.upstream, request, owner=self)

    async def load(self) -> None:
        if self.transport and not self.is_replay:
            await self.transport.load()

    async def send(self, messages: Messages, response_format: Mapping[str, Any], fields: int) -> Completion:
        calls = _current_calls.get()
        entry = self.recording.entries.get(request_key(messages, response_format))
        if entry is None:
            entry = await self._ask(messages, response_format, fields, calls.case)
            calls.new.append(entry)
        calls.waits[-1] = max(calls.waits[-1], entry.seconds)
        return self.completion(entry)

    def completion(self, entry: Entry) -> Completion:
        if "refused" in entry.reply:
            raise RefusedError(entry.reply["refused"])
        tokens = chat.tokens_in(entry.reply)
        cost = self.price.of(*tokens) if self.price and any(tokens) else entry.cost
        return Completion(chat.answer_in(entry.reply).text, Usage(*tokens, cost))

    def keep(self, calls: CheckerCalls) -> None:
        """Only once they proved usable, as a saved reply is never asked for again."""
        for entry in calls.new:
            self.recording.add(entry)

    async def _ask(
        self, messages: Messages, response_format: Mapping[str, Any], fields: int, case: str
    ) -> Entry:
        if self.transport is None:
            raise CheckerError(f"{self.recording.path} lacks its reply. {NO_UPSTREAM}")
        try:
            self.budget.check()
        except BenchError as error:
            self.stop = error
            raise CheckerError(str(error)) from None
        start = time.perf_counter()
        reply: dict[str, Any]
        try:
            with line.opened(self._line) if self._line else nullcontext():
                text, usage = await self.transport.send(messages, response_format, fields)
        except RefusedError as error:  # The checker may go on without an image, and so must a replay.
            reply, cost = {"refused": str(error)}, None
        else:
            tokens = {"prompt_tokens": usage.input_tokens, "completion_tokens": usage.output_tokens}
            reply = {"choices": chat.completion(Answer(text))["choices"], "usage": tokens}
            cost = self._cost(messages, text, usage)
        self.budget.spent += cost or 0
        return Entry(
            request=request_key(messages, response_format),
            case=case,
            arm="checker",
            seconds=round(time.perf_counter() - start, 3),
            cost=cost,
            reply=reply,
        )

    def _cost(self, messages: Messages, text: str, usage: Usage) -> float | None:
        if self.price is None:
            return usage.cost
        if usage.input_tokens or usage.output_tokens:
            return self.price.of(usage.input_tokens, usage.output_tokens)
        return self.price.guess({"messages": messages}, Answer(text))
