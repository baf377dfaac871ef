"""The answer to a request that is still waiting when `--grace` ends."""

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from guard.dialects import Failure
from guard.exchange import dialect_for, error_reply

STOPPED = Failure(
    503, "shutting_down", "guard was stopped before the reply was ready. Send the request again."
)


async def answer_stopped(scope: Scope, receive: Receive, send: Send) -> None:
    is_anthropic = "anthropic-version" in Headers(scope=scope)
    dialect = dialect_for("/messages" if is_anthropic else scope["path"].partition("/v1")[2])
    reply = error_reply(STOPPED, dialect) if dialect else error_reply(STOPPED)
    await Response(reply.body, reply.status, dict(reply.headers))(scope, receive, send)
