"""One request and its reply: instruct, forward, guard, attach the report.

`exchange` does it all, given any `Upstream`. A host that calls the model itself uses the steps:
`given.take_source`, `plan.make_plan`, `plan.amended_request`, then `record.conclude` or
`stream.guarded_stream`.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from guard import telemetry
from guard.dialects import Dialect, Failure
from guard.dialects.chat import Chat
from guard.dialects.document import Document, encode, parse, rewrite
from guard.dialects.messages import Messages
from guard.dialects.responses import Responses, gives_stored_response
from guard.errors import InputError
from guard.exchange.bodies import RequestError, decompressed, read_reply
from guard.exchange.given import take_source
from guard.exchange.plan import Plan, amended_request, make_plan
from guard.exchange.reask import Caller
from guard.exchange.record import Record, Recorder, conclude, refused, skipped
from guard.exchange.review import Review, after_fault, reading_size, run_sized
from guard.exchange.stream import Relay, guarded_stream, plain_stream
from guard.limits import Limits
from guard.policy import Policy
from guard.report import Outcome, ReportWarning, new_report_id
from guard.upstream import Headers, Reply, Request, Upstream, UpstreamError, header, without

__all__ = ["Record", "Route", "dialect_for", "error_reply", "exchange"]

_CHAT: Dialect = Chat()
_RESPONSES: Dialect = Responses()
_DIALECTS = (_CHAT, _RESPONSES, Messages())
_NOT_JSON = ReportWarning(code="not_json", message="The upstream's reply is not JSON, so it was not checked.")
_STORED = ReportWarning(
    code="stored_response_not_checked",
    message="This is the provider's stored copy, with the model's own values. It was not checked.",
)
_OF_THE_OLD_BODY = ("content-length", "etag", "content-md5", "digest", "content-digest")


@dataclass(frozen=True, slots=True)
class Route:
    upstream: Upstream
    policy: Policy = field(default_factory=Policy)
    name: str | None = None
    limits: Limits = field(default_factory=Limits)
    model: str | None = None  # Set if the upstream calls this model, whichever a request names.
    on_report: Callable[[Record], None] | None = None  # Runs on the event loop, before the client has it.


async def exchange(route: Route, request: Request) -> Reply:
    """The reply for the client. Its body is bytes if the upstream's was, unless it is an event stream."""
    dialect = dialect_for(request.path) if request.method == "POST" else None
    recorder = Recorder(route.on_report, request.headers)
    try:
        if dialect is not None:
            return await _guarded(route, dialect, request, recorder)
        reply = await route.upstream.send(request)
        if _is_success(reply) and gives_stored_response(request.method, _plain_path(request.path)):
            return await _marked_unchecked(route, reply, recorder)
        return reply
    except (RequestError, UpstreamError) as error:
        telemetry.log_failure(error.code, route.name)
        return error_reply(Failure(error.status, error.code, str(error)), dialect or _CHAT)


def error_reply(failure: Failure, dialect: Dialect = _CHAT) -> Reply:
    return Reply(failure.status, dialect.error_body(failure), [("content-type", "application/json")])


def dialect_for(path: str) -> Dialect | None:
    """The dialect of a path below the base URL, if guard checks its replies."""
    plain = _plain_path(path)
    return next((each for each in _DIALECTS if each.serves(plain)), None)


def _plain_path(path: str) -> str:
    """Servers are lenient about how a path is spelled, and no spelling may slip past the check."""
    return "".join(f"/{step}" for step in unquote(path).lower().split("/") if step)


def _is_success(reply: Reply) -> bool:
    return 200 <= reply.status < 300


def _is_stream(reply: Reply) -> bool:
    return header(reply.headers, "content-type").lower().startswith("text/event-stream")


async def _guarded(route: Route, dialect: Dialect, request: Request, recorder: Recorder) -> Reply:
    body = decompressed(request, route.limits.body_bytes)
    document, given, stripped = await run_sized(len(body), lambda: _read(body))
    request = _with_body(request, stripped)
    try:
        plan, amended = await run_sized(
            reading_size(document.text), lambda: _prepare(route, dialect, document, given)
        )
    except Exception as error:
        review = after_fault(error, new_report_id(), route.name)
        reply = await route.upstream.send(request)
        recorder.record(review)
        return replace(reply, headers=_stamped(reply.headers, review.report.id, review.report.outcome))
    if plan is not None and plan.is_refused:
        review = refused(plan, new_report_id())
        recorder.record(review, plan)
        if rejection := _rejection(review, dialect, _stamped([], review.report.id, "rejected")):
            return rejection
    request = _with_body(request, amended)
    reply = await route.upstream.send(request)
    if not _is_success(reply):
        return reply
    is_stream = _is_stream(reply)
    if plan is None:
        plain = Relay(plain_stream(dialect, reply.body, route.name), reply.body) if is_stream else None
        return reply if plain is None else replace(reply, body=plain)
    report_id = new_report_id()
    # Under the first call's idempotency key, a second would be refused or get the first answer.
    headers = without(request.headers, "accept", "idempotency-key", "content-encoding", *_OF_THE_OLD_BODY)
    again = replace(request, body=amended or stripped or body, headers=headers)
    caller = Caller(route.upstream, again, route.limits.body_bytes)
    if not is_stream:
        whole = await read_reply(reply.body, route.limits.body_bytes)
        if not whole.lstrip().startswith((b"data:", b"event:", b":")):
            return await _guarded_whole(plan, reply, whole, report_id, caller, recorder)
        reply = replace(reply, body=whole)  # An event stream under another content type.
    events = guarded_stream(plan, reply.body, report_id, route.limits.body_bytes, caller, recorder)
    return Reply(reply.status, Relay(events, reply.body), _stamped(reply.headers, report_id))


def _read(body: bytes) -> tuple[Document, tuple[str, ...], bytes | None]:
    """The request without the key `guard`, the source under that key, and the new body if it had one."""
    try:
        sent = parse(body)
    except InputError as error:
        raise RequestError(f"The request body is {error}", "invalid_json") from error
    document, given = take_source(sent)
    return document, given, None if document is sent else encode(document.text)


def _prepare(
    route: Route, dialect: Dialect, document: Document, given: tuple[str, ...]
) -> tuple[Plan | None, bytes | None]:
    plan = make_plan(dialect, document, route.policy, route.name, given, route.model)
    return plan, None if plan is None else amended_request(plan)


def _with_body(request: Request, body: bytes | None) -> Request:
    if body is None:
        return request
    return replace(
        request, body=body, headers=without(request.headers, "content-encoding", *_OF_THE_OLD_BODY)
    )


async def _marked_unchecked(route: Route, reply: Reply, recorder: Recorder) -> Reply:
    review = skipped(new_report_id(), route.name, _STORED)
    recorder.record(review)  # Without the reply's id, under which the first report may be kept.
    headers = _stamped(reply.headers, review.report.id, "skipped")
    if _is_stream(reply):
        return Reply(
            reply.status, Relay(plain_stream(_RESPONSES, reply.body, route.name), reply.body), headers
        )
    body = await read_reply(reply.body, route.limits.body_bytes)
    with suppress(InputError):
        body = encode(rewrite(parse(body), {}, review.report_json))
    return Reply(reply.status, body, headers)


async def _guarded_whole(
    plan: Plan, reply: Reply, body: bytes, report_id: str, caller: Caller, recorder: Recorder
) -> Reply:
    try:
        draft = plan.dialect.draft(parse(body), plan.sent)
    except InputError:
        telemetry.log_failure("reply_not_json", plan.route)
        recorder.record(skipped(report_id, plan.route, _NOT_JSON), plan)
        return Reply(reply.status, body, _stamped(reply.headers, report_id, "skipped"))
    result = await conclude(plan, draft, report_id, caller, recorder)
    if result is None:
        return replace(reply, body=body)
    headers = _stamped(reply.headers, report_id, result.report.outcome)
    if rejection := _rejection(result, plan.dialect, headers):
        return rejection
    return Reply(reply.status, draft.write(result.texts, result.report_json, result.extra), headers)


def _rejection(review: Review, dialect: Dialect, headers: Headers) -> Reply | None:
    if (failure := review.rejection) is None:
        return None
    reply = error_reply(failure, dialect)
    return replace(reply, headers=[*without(headers, "content-type"), *reply.headers])


def _stamped(headers: Headers, report_id: str, outcome: Outcome | None = None) -> Headers:
    kept = without(headers, "x-guard-id", "x-guard-outcome", *_OF_THE_OLD_BODY)
    return [*kept, ("x-guard-id", report_id), *([("x-guard-outcome", outcome)] if outcome else [])]
