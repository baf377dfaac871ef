"""Relays a streamed reply: prose flows, and whatever may change is held until it has been checked."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress

from guard import telemetry
from guard.dialects import Dialect, Failure, Progress
from guard.dialects.document import changed, encode, mapping, parse, with_key
from guard.dialects.sse import KEEP_ALIVE, Event, EventSplitter
from guard.errors import InputError
from guard.exchange.bodies import chunks_of, reply_too_large
from guard.exchange.plan import Plan
from guard.exchange.prefill import prefill_of
from guard.exchange.record import Recorder
from guard.exchange.result import failed
from guard.exchange.writing import Finish
from guard.policy import only_flags
from guard.upstream import Chunks, UpstreamError

KEEP_ALIVE_SECONDS = 1.0
_LEAST_EVENT_BYTES = 64  # Even an empty event takes memory to hold.


async def plain_stream(
    dialect: Dialect, body: bytes | Chunks, route: str | None, limit: int, report: str | None = None
) -> AsyncGenerator[bytes, None]:
    """Passes on whole events only, so that an error event can follow wherever the upstream breaks off.

    The closing events take `report`, which says why the reply was not checked.
    """
    splitter = EventSplitter()
    last_sent = None
    has_begun = has_ended = False
    try:
        async for chunk in chunks_of(body):
            if events := splitter.feed(chunk):
                last_sent = next((event for event in reversed(events) if b"data:" in event.raw), last_sent)
                passed = b"".join([event.raw for event in events])
                sent = passed if report is None else _with_report(dialect, events, report, has_ended)
                has_begun = has_begun or dialect.stream_start in passed
                has_ended = has_ended or bool(dialect.stream_end.search(passed))
                yield sent
            if splitter.pending_bytes > limit:
                raise reply_too_large(limit)
        rest = b"".join(event.raw for event in splitter.flush())
        if has_begun and not has_ended and not dialect.stream_end.search(rest):
            raise _ended_early()
    except UpstreamError as error:
        yield _error_event(dialect, error, route, last_sent)
    else:
        if rest:
            yield rest


def _with_report(dialect: Dialect, events: list[Event], report: str, has_ended: bool = False) -> bytes:
    """Needs no draft of the reply, which may be what failed."""
    written = []
    for event in events:
        has_ended = has_ended or bool(dialect.stream_end.search(event.raw))
        written.append(event.raw)
        if has_ended:
            with suppress(InputError):
                data = parse(event.data)
                holder = ("response",) if mapping(data.value.get("response")) else ()
                text = changed(data.text, {holder: lambda each: with_key(each, "guard", report)})
                written[-1] = event.with_data(encode(text))
    return b"".join(written)


async def guarded_stream(
    plan: Plan, body: bytes | Chunks, finish: Finish, recorder: Recorder
) -> AsyncGenerator[bytes, None]:
    gate = _Gate(plan)
    try:
        async with aclosing(_batches(body, plan.limits.reply_bytes)) as batches:
            async for events in batches:
                if passed := gate.admit(events):
                    yield passed
                if gate.is_holding:
                    break
            # One task reads and checks the rest, so that waiting costs nothing for each chunk.
            ending = asyncio.ensure_future(_ending(plan, gate, batches, finish, recorder))
            try:
                while not (await asyncio.wait([ending], timeout=KEEP_ALIVE_SECONDS))[0]:
                    yield KEEP_ALIVE
            finally:
                ending.cancel()
                await asyncio.gather(ending, return_exceptions=True)
            yield ending.result()
    except UpstreamError as error:
        yield _error_event(plan.dialect, error, plan.route, gate.last_sent)


class _Gate:
    """Lets events through up to the first that could be changed or could carry the report."""

    def __init__(self, plan: Plan) -> None:
        policies = plan.policies
        may_change = not all(only_flags(each.model_copy(update={"calls": {}})) for each in policies)
        may_change |= any(each.partial_source == "reject" for each in policies) and bool(plan.output_shapes)
        self._holds_prose = plan.checks_prose and plan.policy.free_text == "reject"
        self._may_append = plan.checks_prose and plan.policy.free_text == "notice"
        self._is_paused = False  # The end of a text waits, in case a notice has to go before it.
        has_output_tool = any(not tool.is_action for tool in plan.ask.tools.values())
        self._holds_json = may_change and plan.ask.text is not None
        self._holds_arguments = may_change and (
            has_output_tool or any(each.action_tools == "enforce" for each in policies)
        )
        self.is_holding = may_change and (
            (plan.ask.text is not None and not plan.may_be_prose)
            or plan.ask.must_call_output_tool
            or bool(prefill_of(plan))
        )
        self.draft = plan.dialect.stream_draft(plan.sent)
        self.last_sent: Event | None = None
        self.error: Event | None = None
        self.fault: Exception | None = None  # Of guard's own code. From then on, events are only kept.
        self.unsent: list[Event] = []

    def admit(self, events: list[Event]) -> bytes:
        """Reads the events, and returns those that may go to the client now."""
        passed: list[bytes] = []
        for event in events:
            self.unsent.append(event)
            if self.fault is None and self.error is None:
                try:
                    self._admit(event, passed)
                except Exception as error:
                    self.fault, self.is_holding = error, True
        return b"".join(passed)

    def _admit(self, event: Event, passed: list[bytes]) -> None:
        progress = self.draft.read(event)
        self.is_holding = self.is_holding or self._starts_hold(progress)
        if progress.is_error:
            self.error = event
            return
        if self._is_paused and not self.is_holding and (progress.adds_text or progress.has_arguments):
            passed.append(self.draft.resume())
            self._is_paused, self.unsent = False, [event]
        self._is_paused |= self._may_append and progress.ends_text
        if self.is_holding or self._is_paused:
            self.draft.hold(event)
        else:
            passed.append(self.draft.release(event))
            self.unsent.clear()
            self.last_sent = event if b"data:" in event.raw else self.last_sent

    def _starts_hold(self, progress: Progress) -> bool:
        return (
            progress.is_closing
            or progress.is_error
            or (self._holds_prose and bool(progress.text))
            or (self._holds_arguments and progress.has_arguments)
            or (self._holds_json and any(mark in progress.text + progress.reasoning for mark in "{["))
        )


async def _ending(
    plan: Plan,
    gate: _Gate,
    batches: AsyncIterator[list[Event]],
    finish: Finish,
    recorder: Recorder,
) -> bytes:
    while gate.error is None and (events := await anext(batches, None)) is not None:
        gate.admit(events)
    if gate.error is not None:
        return gate.draft.failure(gate.error, gate.last_sent)
    if gate.fault is None and not gate.draft.is_whole():
        raise _ended_early()
    try:
        if gate.fault is not None:
            raise gate.fault
        result, written = await finish(gate.draft)
        if result is None:
            return gate.draft.write({}, None)
    except Exception as error:
        result = failed(plan, error)
        recorder.record(result, plan)
        written = _with_report(plan.dialect, gate.unsent, result.reply_json)
    rejection = result.rejection
    return plan.dialect.error_event(rejection, gate.last_sent) if rejection else written


async def _batches(body: bytes | Chunks, limit: int) -> AsyncGenerator[list[Event], None]:
    splitter = EventSplitter()
    size = 0
    async for chunk in chunks_of(body):
        events = splitter.feed(chunk)
        size += sum(max(len(event.raw), _LEAST_EVENT_BYTES) for event in events)
        if size + splitter.pending_bytes > limit:
            raise reply_too_large(limit)
        yield events
    yield splitter.flush()


def _ended_early() -> UpstreamError:
    return UpstreamError("The upstream's stream ended before its reply did.", "upstream_disconnected")


def _error_event(dialect: Dialect, error: UpstreamError, route: str | None, last_sent: Event | None) -> bytes:
    telemetry.log_failure(error.code, route)
    return dialect.error_event(Failure(error.status, error.code, str(error)), last_sent)
