"""One request and its reply: instruct, forward, guard, attach the report.

`exchange` does it all, given any `Upstream`. A host that calls the model itself uses the steps:
`plan.make_plan`, `plan.amended_request`, then `review.review_answers` or `stream.guarded_stream`.
"""

from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from guard import telemetry
from guard.dialects import Dialect, Failure
from guard.dialects.chat import Chat
from guard.dialects.document import parse
from guard.errors import InputError
from guard.exchange.bodies import RequestError, decompressed, read_reply
from guard.exchange.plan import Plan, amended_request, make_plan
from guard.exchange.reask import Caller
from guard.exchange.review import after_fault, review_answers, run_sized
from guard.exchange.stream import Relay, guarded_stream, plain_stream
from guard.policy import Policy
from guard.report import Outcome, new_report_id
from guard.upstream import Headers, Reply, Request, Upstream, UpstreamError, header, without

__all__ = ["Route", "error_reply", "exchange"]

_CHAT: Dialect = Chat()
_DIALECTS = (_CHAT,)
_UNREAD_ENDPOINTS = ("/responses", "/messages")  # They can carry structured output, which is not checked.
_OF_THE_OLD_BODY = ("content-length", "etag", "content-md5", "digest", "content-digest")


@dataclass(frozen=True, slots=True)
class Route:
    upstream: Upstream
    policy: Policy = field(default_factory=Policy)
    name: str | None = None
    body_limit: int = 64 << 20


async def exchange(route: Route, request: Request) -> Reply:
    """The reply for the client. Its body is bytes if the upstream's was, unless it is an event stream."""
    # Servers are lenient about how a path is spelled, and no spelling may slip past the check.
    path = "".join(f"/{step}" for step in unquote(request.path).lower().split("/") if step)
    is_post = request.method == "POST"
    dialect = next((each for each in _DIALECTS if is_post and each.serves(path)), None)
    try:
        if dialect is not None:
            return await _guarded(route, dialect, request)
        reply = await route.upstream.send(request)
        if is_post and path in _UNREAD_ENDPOINTS:
            telemetry.log_failure("endpoint_not_checked", route.name)
            return replace(reply, headers=[*reply.headers, ("x-guard-outcome", "skipped")])
        return reply
    except (RequestError, UpstreamError) as error:
        telemetry.log_failure(error.code, route.name)
        return error_reply(Failure(error.status, error.code, str(error)), dialect or _CHAT)


def error_reply(failure: Failure, dialect: Dialect = _CHAT) -> Reply:
    return Reply(failure.status, dialect.error_body(failure), [("content-type", "application/json")])


async def _guarded(route: Route, dialect: Dialect, request: Request) -> Reply:
    body = decompressed(request, route.body_limit)
    try:
        plan, amended = await run_sized(len(body), lambda: _prepare(route, dialect, body))
    except RequestError:
        raise
    except Exception as error:
        report = after_fault(error, new_report_id(), route.name).report
        reply = await route.upstream.send(request)
        return replace(reply, headers=_stamped(reply.headers, report.id, report.outcome))
    if amended is not None:
        headers = without(request.headers, "content-encoding", *_OF_THE_OLD_BODY)
        request = replace(request, body=amended, headers=headers)
    reply = await route.upstream.send(request)
    if not 200 <= reply.status < 300:
        return reply
    is_stream = header(reply.headers, "content-type").lower().startswith("text/event-stream")
    if plan is None:
        plain = Relay(plain_stream(dialect, reply.body, route.name), reply.body) if is_stream else None
        return reply if plain is None else replace(reply, body=plain)
    report_id = new_report_id()
    # Under the first call's idempotency key, a second would be refused or get the first answer.
    headers = without(request.headers, "accept", "idempotency-key", "content-encoding", *_OF_THE_OLD_BODY)
    caller = Caller(route.upstream, replace(request, body=amended or body, headers=headers), route.body_limit)
    if is_stream:
        stream = Relay(guarded_stream(plan, reply.body, report_id, route.body_limit, caller), reply.body)
        return Reply(reply.status, stream, _stamped(reply.headers, report_id))
    return await _guarded_whole(
        plan, reply, await read_reply(reply.body, route.body_limit), report_id, caller
    )


def _prepare(route: Route, dialect: Dialect, body: bytes) -> tuple[Plan | None, bytes | None]:
    try:
        document = parse(body)
    except InputError as error:
        raise RequestError(f"The request body is {error}", "invalid_json") from error
    plan = make_plan(dialect, document, route.policy, route.name)
    return plan, None if plan is None else amended_request(plan)


async def _guarded_whole(plan: Plan, reply: Reply, body: bytes, report_id: str, caller: Caller) -> Reply:
    if body.lstrip().startswith((b"data:", b":")):  # An event stream under another content type.
        stream = Relay(guarded_stream(plan, body, report_id, len(body), caller), body)
        return Reply(reply.status, stream, _stamped(reply.headers, report_id))
    try:
        draft = plan.dialect.draft(parse(body))
    except InputError:
        telemetry.log_failure("reply_not_json", plan.route)
        return Reply(reply.status, body, _stamped(reply.headers, report_id, "skipped"))
    result = await review_answers(plan, draft.answers(), report_id, caller)
    if result is None:
        return replace(reply, body=body)
    headers = _stamped(reply.headers, report_id, result.report.outcome)
    if rejection := result.rejection:
        refused = error_reply(rejection, plan.dialect)
        return replace(refused, headers=[*without(headers, "content-type"), *refused.headers])
    return Reply(reply.status, draft.write(result.texts, result.report_json, result.extra), headers)


def _stamped(headers: Headers, report_id: str, outcome: Outcome | None = None) -> Headers:
    kept = without(headers, "x-guard-id", "x-guard-outcome", *_OF_THE_OLD_BODY)
    return [*kept, ("x-guard-id", report_id), *([("x-guard-outcome", outcome)] if outcome else [])]
