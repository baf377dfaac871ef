"""One request and its reply: plan, send, check, ask again, write."""

from dataclasses import replace

from guard import telemetry
from guard.checkers import line
from guard.dialects import Dialect, Draft, Failure
from guard.dialects.document import Document, encode, parse
from guard.errors import InputError, LimitError
from guard.exchange.amending import Amended, amend
from guard.exchange.bodies import Relay, RequestError, decompressed, read_reply
from guard.exchange.delivery import NOT_SENT, OF_THE_OLD_BODY, Outgoing, deliver, error_reply
from guard.exchange.endpoints import CHAT, dialect_for, unread_endpoint
from guard.exchange.given import take_source
from guard.exchange.measures import has_more_values, run_sized
from guard.exchange.plan import Plan, make_plan
from guard.exchange.reask import Caller
from guard.exchange.record import Record, Recorder, conclude, in_background
from guard.exchange.review import Review, after_fault, unchecked, with_json
from guard.exchange.route import Route
from guard.exchange.scanning import begin_scans, drop_scans
from guard.exchange.sending import is_stream, is_success, second_caller, send, with_body
from guard.exchange.stream import guarded_stream
from guard.exchange.unchecked import from_unread_endpoint, relayed, with_report
from guard.limits import Limits
from guard.report import ReportWarning, new_report_id
from guard.upstream import Reply, Request, UpstreamError, header, without

__all__ = ["Record", "Route", "dialect_for", "error_reply", "exchange"]

_NOT_JSON = ReportWarning(code="not_json", message="The upstream's reply is not JSON, so it was not checked.")
_PACKING = 32  # What a compressed byte is taken to stand for.


async def exchange(route: Route, request: Request) -> Reply:
    """The reply for the client. Its body is bytes if the upstream's was, unless it is an event stream."""
    recorder = Recorder(route.on_report, request.headers)
    dialect = CHAT
    try:
        if request.method == "POST" and (checked := dialect_for(request.path)):
            dialect = checked
            outgoing = await _guarded(route, dialect, request, recorder)
        elif endpoint := unread_endpoint(request.method, request.path):
            dialect = endpoint.dialect
            outgoing = await from_unread_endpoint(route, endpoint, request, recorder)
        else:
            outgoing = Outgoing(await route.upstream.send(request))
    except (RequestError, UpstreamError) as error:
        telemetry.log_failure(error.code, route.name)
        passed_on = error.headers if isinstance(error, UpstreamError) else ()
        outgoing = Outgoing(error_reply(Failure(error.status, error.code, str(error)), dialect, passed_on))
    return await deliver(outgoing, dialect)


async def _guarded(route: Route, dialect: Dialect, request: Request, recorder: Recorder) -> Outgoing:
    report_id = new_report_id()

    # Plan.
    size = len(request.body) * (_PACKING if header(request.headers, "content-encoding") else 1)
    body, document, given, stripped = await run_sized(size, lambda: _read(request, route.limits))
    amended, review = await _planned(route, dialect, document, given, report_id, recorder)
    if review and review.rejection:
        return Outgoing(NOT_SENT, review)

    # Send.
    new_body = (amended.body if amended else None) or stripped
    sending = send(route.upstream, with_body(request, new_body))
    if amended is None:
        return await relayed(route, dialect, await sending, review)
    plan = begin_scans(amended.plan)
    try:
        reply = await sending
    except BaseException:
        drop_scans(plan)
        raise
    if not is_success(reply):
        drop_scans(plan)
        return await relayed(route, dialect, reply, review)

    # Check, ask again and write: `conclude` does these, for a whole reply or the held end of a stream.
    may_reask = any(each.reask for each in plan.policies)
    caller = second_caller(route.upstream, request, new_body or body) if may_reask else None
    own_line = _line(route, request)
    if not is_stream(reply):
        whole = await read_reply(reply.body, route.limits.reply_bytes)
        if not whole.lstrip().startswith((b"data:", b"event:", b":")):
            with line.opened(own_line):
                review, written = await _guarded_whole(plan, whole, report_id, caller, recorder)
            return Outgoing(replace(reply, body=written if review else whole), review)
        reply = replace(reply, body=whole)  # An event stream under another content type.
    events = guarded_stream(plan, reply.body, report_id, caller, recorder)
    if own_line:
        events = line.opened_for(own_line, events)
    return Outgoing(replace(reply, body=Relay(events, reply.body)), pending_id=report_id)


def _line(route: Route, request: Request) -> line.Line | None:
    if not (route.policy.checker and route.policy.checker.via):
        return None
    headers = without(request.headers, "accept", "idempotency-key", "content-encoding", *OF_THE_OLD_BODY)
    # The middleware makes a new route for each request, but keeps its policy.
    return line.Line(route.upstream, replace(request, headers=headers), owner=route.policy)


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


async def _planned(
    route: Route,
    dialect: Dialect,
    document: Document,
    given: tuple[str, ...],
    report_id: str,
    recorder: Recorder,
) -> tuple[Amended | None, Review | None]:
    """What is to be checked, or else the review that the request alone earns. Plain chat has neither."""
    plan = None
    try:
        plan = await run_sized(
            len(document.text) + sum(map(len, given)),
            lambda: make_plan(dialect, document, route.policy, route.name, given, route.model, route.limits),
        )
        amended = None if plan is None else await amend(plan)
    except Exception as error:
        if isinstance(error, LimitError) and error.code == "schema_too_large":
            raise RequestError(str(error), error.code) from error
        review = after_fault(
            error, report_id, route.name, (plan or route).policy, call=plan.call if plan else None
        )
    else:
        if amended is None or (refusal := _refusal(amended, report_id)) is None:
            return amended, None
        plan, review = amended.plan, refusal
    recorder.record(review, plan)
    return None, review


def _refusal(amended: Amended, report_id: str) -> Review | None:
    plan = amended.plan
    if amended.refusal:
        return with_json(
            amended.refusal.model_copy(update={"id": report_id, "route": plan.route, "call": plan.call}), {}
        )
    is_fetched_later = plan.ask.is_background and not plan.request.value.get("stream")
    return in_background(plan, report_id) if is_fetched_later and plan.policy.on_failure == "reject" else None


async def _guarded_whole(
    plan: Plan, body: bytes, report_id: str, caller: Caller | None, recorder: Recorder
) -> tuple[Review | None, bytes]:
    try:
        if draft := await run_sized(len(body), lambda: _draft(plan, body)):
            return await conclude(plan, draft, report_id, caller, recorder)
        telemetry.log_failure("reply_not_json", plan.route)
        review = unchecked(report_id, plan.route, plan.policy, _NOT_JSON, task=plan.task, call=plan.call)
    except Exception as error:
        review = after_fault(error, report_id, plan.route, plan.policy, plan.task, plan.call)
    recorder.record(review, plan)
    return review, with_report(body, review)


def _draft(plan: Plan, body: bytes) -> Draft | None:
    """None if the body is not JSON."""
    try:
        document = parse(body)
    except LimitError as error:
        raise LimitError(f"The upstream's reply is {error}.", error.code) from error
    except InputError:
        return None
    return plan.dialect.draft(document, plan.sent)
