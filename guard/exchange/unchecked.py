"""Carries a request whose reply guard does not check."""

from dataclasses import replace

from guard.dialects import Dialect
from guard.exchange.bodies import Relay, read_reply
from guard.exchange.delivery import NOT_SENT, Outgoing
from guard.exchange.endpoints import Unread
from guard.exchange.record import Recorder
from guard.exchange.result import CheckResult, unchecked
from guard.exchange.route import Route
from guard.exchange.sending import is_stream, is_success
from guard.exchange.stream import plain_stream
from guard.exchange.writing import with_report
from guard.report import new_report_id
from guard.upstream import Reply, Request


async def from_unread_endpoint(
    route: Route, endpoint: Unread, request: Request, recorder: Recorder
) -> Outgoing:
    result = unchecked(new_report_id(), route.name, route.policy, endpoint.warning)
    # No answer is paid for that would be refused. A stored one costs nothing, and its request may cancel it.
    reply = NOT_SENT if result.rejection and not endpoint.is_stored else await route.upstream.send(request)
    if reply.status >= 400:
        return Outgoing(reply)
    recorder.record(result)  # Without the reply's id, under which a first report may be kept.
    if result.rejection or not endpoint.takes_report:
        return Outgoing(reply, result)
    return await relayed(route, endpoint.dialect, reply, result)


async def relayed(
    route: Route, dialect: Dialect, reply: Reply, result: CheckResult | None = None
) -> Outgoing:
    """The upstream's own reply, with the report, if any, that says why it was not checked."""
    if is_success(reply) and is_stream(reply):
        report = result.reply_json if result else None
        events = plain_stream(dialect, reply.body, route.name, route.limits.reply_bytes, report)
        reply = replace(reply, body=Relay(events, reply.body))
    elif is_success(reply) and result:
        reply = replace(
            reply, body=with_report(await read_reply(reply.body, route.limits.reply_bytes), result)
        )
    return Outgoing(reply, result)
