"""The second step: calls the model, and makes sure that what comes back is its reply."""

from dataclasses import replace
from urllib.parse import urlsplit

from guard.exchange.bodies import NO_RETRY, unless_web_page
from guard.exchange.delivery import OF_THE_OLD_BODY
from guard.exchange.endpoints import dialect_for
from guard.upstream import Reply, Request, Upstream, UpstreamError, header, without


def is_success(reply: Reply) -> bool:
    return 200 <= reply.status < 300


def is_stream(reply: Reply) -> bool:
    return header(reply.headers, "content-type").lower().startswith("text/event-stream")


def with_body(request: Request, body: bytes | None) -> Request:
    if body is None:
        return request
    return replace(request, body=body, headers=without(request.headers, "content-encoding", *OF_THE_OLD_BODY))


async def send(upstream: Upstream, request: Request) -> Reply:
    reply = await upstream.send(request)
    if 300 <= reply.status < 400 and not _leads_back(request, header(reply.headers, "location")):
        if not isinstance(reply.body, bytes):
            await reply.body.aclose()
        message = (
            f"The upstream answered {reply.status}, a redirect, which would take the client round guard. "
            "Set the upstream's base URL to the address that it redirects to."
        )
        raise UpstreamError(message, "upstream_redirected", headers=NO_RETRY)
    if is_success(reply) and "html" in header(reply.headers, "content-type").lower():
        return replace(reply, body=await unless_web_page(reply.body))
    return reply


def _leads_back(request: Request, location: str) -> bool:
    """As when an app inside the middleware sends a client to the same path, less its last slash."""
    try:
        target = urlsplit(location)
    except ValueError:
        return False
    is_same_path = target.path.rstrip("/") == request.path.rstrip("/") and bool(dialect_for(target.path))
    return is_same_path and bool(target.netloc) and target.netloc == header(request.headers, "host")
