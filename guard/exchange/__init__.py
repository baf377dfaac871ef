"""One request and its reply: plan, send, check, ask again, write."""

from dataclasses import replace

from guard import telemetry
from guard.checkers import line
from guard.dialects import Dialect, Draft, Failure
from guard.exchange.bodies import Relay, RequestError, read_reply
from guard.exchange.checking import check_reply
from guard.exchange.delivery import NOT_SENT, OF_THE_OLD_BODY, Outgoing, deliver, error_reply
from guard.exchange.endpoints import CHAT, dialect_for, unread_endpoint
from guard.exchange.plan import Plan
from guard.exchange.planning import plan_call
from guard.exchange.read_ahead import ReadAhead
from guard.exchange.reask import ask_again
from guard.exchange.record import Record, Recorder
from guard.exchange.route import Route
from guard.exchange.sending import is_stream, is_success, send, with_body
from guard.exchange.stream import guarded_stream
from guard.exchange.unchecked import from_unread_endpoint, relayed
from guard.exchange.writing import Finish, Written, guarded_body, write
from guard.upstream import Reply, Request, UpstreamError, without

__all__ = ["Record", "Route", "dialect_for", "error_reply", "exchange"]


async def exchange(route: Route, request: Request) -> Reply:
    """The reply for the client. Its body is bytes if the upstream's was, unless it is an event stream."""
    recorder = Recorder(route.on_report, request.headers)
    dialect = CHAT
    try:
        if request.method == "POST" and (checked := dialect_for(request.path)):
            dialect = checked
            outgoing = await _guard_call(route, dialect, request, recorder)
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


async def _guard_call(route: Route, dialect: Dialect, request: Request, recorder: Recorder) -> Outgoing:
    """The five steps. The last three start when the answer is whole, which in a stream is at its end."""
    # 1. Plan.
    sent, body, plan, result = await plan_call(route, dialect, request, recorder)
    if result and result.rejection:
        return Outgoing(NOT_SENT, result)
    if plan is None:
        return await relayed(route, dialect, await send(route.upstream, sent), result)

    # 2. Send, and read the source meanwhile.
    reading = ReadAhead(plan)
    try:
        reply = await send(route.upstream, sent)
    except BaseException:
        reading.cancel()
        raise
    if not is_success(reply):
        reading.cancel()
        return Outgoing(reply)

    async def finish(draft: Draft) -> Written:
        with line.opened(_line(route, request)):
            # 3. Check.
            checked = await check_reply(reading.finish(), draft)
            reading.cancel()  # A reply with nothing to check has not waited for OCR.
            # 4. Ask again.
            if checked.open:
                checked = await ask_again(checked, route.upstream, with_body(sent, body))
        # 5. Write.
        return await write(checked, draft, recorder)

    return await _guarded_reply(plan, reply, finish, recorder)


async def _guarded_reply(plan: Plan, reply: Reply, finish: Finish, recorder: Recorder) -> Outgoing:
    if not is_stream(reply):
        whole = await read_reply(reply.body, plan.limits.reply_bytes)
        if not whole.lstrip().startswith((b"data:", b"event:", b":")):
            result, written = await guarded_body(plan, whole, finish, recorder)
            return Outgoing(replace(reply, body=written), result)
        reply = replace(reply, body=whole)  # An event stream under another content type.
    events = guarded_stream(plan, reply.body, finish, recorder)
    return Outgoing(replace(reply, body=Relay(events, reply.body)), pending_id=plan.report_id)


def _line(route: Route, request: Request) -> line.Line | None:
    if not (route.policy.checker and route.policy.checker.via):
        return None
    headers = without(request.headers, "accept", "idempotency-key", "content-encoding", *OF_THE_OLD_BODY)
    # The middleware makes a new route for each request, but keeps its policy.
    return line.Line(route.upstream, replace(request, headers=headers), owner=route.policy)
