"""One request and its reply: instruct, forward, guard, attach the report."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from urllib.parse import unquote

from guard import telemetry
from guard.dialects import Dialect, Draft, Failure
from guard.dialects.chat import Chat
from guard.dialects.document import Document, encode, parse, rewrite
from guard.dialects.messages import Messages
from guard.dialects.responses import Responses, gives_stored_response
from guard.errors import InputError, LimitError
from guard.exchange.amending import Amended, amend
from guard.exchange.bodies import Relay, RequestError, decompressed, read_reply, unless_web_page
from guard.exchange.given import take_source
from guard.exchange.measures import has_more_values, run_sized
from guard.exchange.plan import Plan, make_plan
from guard.exchange.reask import Caller
from guard.exchange.record import Record, Recorder, conclude
from guard.exchange.review import Review, after_fault, skipped, with_json
from guard.exchange.stream import guarded_stream, plain_stream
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
_PACKING = 32  # What a compressed byte is taken to stand for.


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
            review = skipped(new_report_id(), route.name, _STORED)
            recorder.record(review)  # Without the reply's id, under which the first report may be kept.
            return await _marked(route, _RESPONSES, reply, review)
        return reply
    except (RequestError, UpstreamError) as error:
        telemetry.log_failure(error.code, route.name)
        reply = error_reply(Failure(error.status, error.code, str(error)), dialect or _CHAT)
        passed_on = error.headers if isinstance(error, UpstreamError) else ()
        return replace(reply, headers=[*reply.headers, *passed_on])


def error_reply(failure: Failure, dialect: Dialect = _CHAT) -> Reply:
    return Reply(failure.status, dialect.error_body(failure), [("content-type", "application/json")])


@lru_cache(maxsize=64)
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
    size = len(request.body) * (_PACKING if header(request.headers, "content-encoding") else 1)
    body, document, given, stripped = await run_sized(size, lambda: _read(request, route.limits))
    request = _with_body(request, stripped)
    plan = None
    try:
        plan = await run_sized(
            len(body),
            lambda: make_plan(dialect, document, route.policy, route.name, given, route.model, route.limits),
        )
        amended = None if plan is None else await amend(plan)
    except Exception as error:
        if isinstance(error, LimitError) and error.code == "schema_too_large":
            raise RequestError(str(error), error.code) from error
        review = after_fault(error, new_report_id(), route.name, (plan or route).policy)
        recorder.record(review, plan)
        return _rejection(review, dialect) or await _unchecked(route, dialect, request, review)
    if amended is None:
        return _relayed(route, dialect, await _send(route, request))
    return await _checked(route, amended, request, stripped or body, recorder)


async def _send(route: Route, request: Request) -> Reply:
    reply = await route.upstream.send(request)
    if _is_success(reply) and "html" in header(reply.headers, "content-type").lower():
        return replace(reply, body=await unless_web_page(reply.body))
    return reply


def _relayed(route: Route, dialect: Dialect, reply: Reply) -> Reply:
    if not (_is_success(reply) and _is_stream(reply)):
        return reply
    events = plain_stream(dialect, reply.body, route.name, route.limits.reply_bytes)
    return Reply(reply.status, Relay(events, reply.body), reply.headers)


async def _checked(
    route: Route, amended: Amended, request: Request, body: bytes, recorder: Recorder
) -> Reply:
    """`body` is the request's, uncompressed."""
    plan, report_id = amended.plan, new_report_id()
    if amended.refusal:
        review = with_json(amended.refusal.model_copy(update={"id": report_id, "route": route.name}), {})
        recorder.record(review, plan)
        if rejection := _rejection(review, plan.dialect):
            return rejection
    request = _with_body(request, amended.body)
    reply = await _send(route, request)
    if not _is_success(reply):
        return reply
    caller = None
    if plan.policy.reask:
        # Under the first call's idempotency key, a second would be refused or get the first answer.
        headers = without(request.headers, "accept", "idempotency-key", "content-encoding", *_OF_THE_OLD_BODY)
        caller = Caller(route.upstream, replace(request, body=amended.body or body, headers=headers))
    if not _is_stream(reply):
        whole = await read_reply(reply.body, route.limits.reply_bytes)
        if not whole.lstrip().startswith((b"data:", b"event:", b":")):
            return await _guarded_whole(plan, reply, whole, report_id, caller, recorder)
        reply = replace(reply, body=whole)  # An event stream under another content type.
    events = guarded_stream(plan, reply.body, report_id, caller, recorder)
    return Reply(reply.status, Relay(events, reply.body), _stamped(reply.headers, report_id))


def _read(request: Request, limits: Limits) -> tuple[bytes, Document, tuple[str, ...], bytes | None]:
    """The body unpacked, its JSON less the key `guard`, the source under that key, and then a new body."""
    body = decompressed(request, limits.body_bytes)
    if has_more_values(body, limits.body_values):
        message = (
            f"The request has over {limits.body_values} JSON values. Raise limits.body_values to allow it."
        )
        raise RequestError(message, "request_too_large", 413)
    try:
        sent = parse(body)
    except InputError as error:
        raise RequestError(f"The request body is {error}", "invalid_json") from error
    document, given = take_source(sent)
    return body, document, given, None if document is sent else encode(document.text)


def _with_body(request: Request, body: bytes | None) -> Request:
    if body is None:
        return request
    headers = without(request.headers, "content-encoding", *_OF_THE_OLD_BODY)
    return Request(request.path, body, headers, request.method, request.query)


async def _unchecked(route: Route, dialect: Dialect, request: Request, review: Review) -> Reply:
    reply = await _send(route, request)
    return await _marked(route, dialect, reply, review) if _is_success(reply) else reply


async def _marked(route: Route, dialect: Dialect, reply: Reply, review: Review) -> Reply:
    """The upstream's own reply, with the report that says why it was not checked."""
    reply = replace(reply, headers=_stamped(reply.headers, review.report.id, "skipped"))
    if _is_stream(reply):
        return _relayed(route, dialect, reply)
    return replace(reply, body=_with_report(await read_reply(reply.body, route.limits.reply_bytes), review))


def _with_report(body: bytes, review: Review) -> bytes:
    with suppress(InputError):
        return encode(rewrite(parse(body), {}, review.report_json))
    return body


async def _guarded_whole(
    plan: Plan, reply: Reply, body: bytes, report_id: str, caller: Caller | None, recorder: Recorder
) -> Reply:
    review: Review | None
    try:
        if draft := await run_sized(len(body), lambda: _draft(plan, body)):
            review, written = await conclude(plan, draft, report_id, caller, recorder)
        else:
            telemetry.log_failure("reply_not_json", plan.route)
            review, written = skipped(report_id, plan.route, _NOT_JSON, task=plan.task), body
            recorder.record(review, plan)
    except Exception as error:
        review = after_fault(error, report_id, plan.route, plan.policy, plan.task)
        recorder.record(review, plan)
        written = _with_report(body, review)
    if review is None:
        return Reply(reply.status, body, reply.headers)
    rejection = _rejection(review, plan.dialect, reply.headers)
    return rejection or Reply(
        reply.status, written, _stamped(reply.headers, report_id, review.report.outcome)
    )


def _draft(plan: Plan, body: bytes) -> Draft | None:
    """None if the body is not JSON."""
    try:
        document = parse(body)
    except LimitError as error:
        raise LimitError(f"The upstream's reply is {error}.", error.code) from error
    except InputError:
        return None
    return plan.dialect.draft(document, plan.sent)


def _rejection(review: Review, dialect: Dialect, headers: Headers = ()) -> Reply | None:
    if (failure := review.rejection) is None:
        return None
    reply = error_reply(failure, dialect)
    kept = _stamped(without(headers, "content-type"), review.report.id, "rejected")
    return replace(reply, headers=[*kept, *reply.headers])


def _stamped(headers: Headers, report_id: str, outcome: Outcome | None = None) -> Headers:
    kept = without(headers, "x-guard-id", "x-guard-outcome", *_OF_THE_OLD_BODY)
    return [*kept, ("x-guard-id", report_id), *([("x-guard-outcome", outcome)] if outcome else [])]
