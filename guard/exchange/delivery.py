"""The one way out for a reply: it is refused, or it says whether it was checked."""

from dataclasses import replace
from typing import NamedTuple

from guard.dialects import Dialect, Failure
from guard.exchange.endpoints import CHAT
from guard.exchange.result import CheckResult
from guard.upstream import Headers, Reply, without

OF_THE_OLD_BODY = ("content-length", "etag", "content-md5", "digest", "content-digest")
NOT_SENT = Reply(200, b"")  # In the place of the reply to a request that was refused.


class Outgoing(NamedTuple):
    """A reply and the result of its check. With neither a result nor an id, it was not checked."""

    reply: Reply
    result: CheckResult | None = None
    pending_id: str | None = None  # Of a stream, whose report or rejection comes in its last events.


async def deliver(outgoing: Outgoing, dialect: Dialect) -> Reply:
    reply, result, pending_id = outgoing
    if reply.status >= 400:
        return reply
    if result is None and pending_id is None:
        return replace(reply, headers=[*_unmarked(reply.headers), ("x-guard-outcome", "skipped")])
    headers = _unmarked(without(reply.headers, *OF_THE_OLD_BODY))
    if result is None:
        return replace(reply, headers=[*headers, ("x-guard-id", str(pending_id))])
    headers += ("x-guard-id", result.report.id), ("x-guard-outcome", result.report.outcome)
    if (failure := result.rejection) is None:
        return replace(reply, headers=headers)
    if not isinstance(reply.body, bytes):
        await reply.body.aclose()
    return error_reply(failure, dialect, without(headers, "content-type", "location"))


def error_reply(failure: Failure, dialect: Dialect = CHAT, headers: Headers = ()) -> Reply:
    return Reply(
        failure.status, dialect.error_body(failure), [("content-type", "application/json"), *headers]
    )


def _unmarked(headers: Headers) -> list[tuple[str, str]]:
    return without(headers, "x-guard-id", "x-guard-outcome")
