"""Whether a route's upstream answers, and takes its key."""

import asyncio
import json
from contextlib import aclosing
from dataclasses import replace

from guard.cli.doctor.diagnosis import Diagnosis
from guard.config.proxy import RouteConfig
from guard.errors import GuardError
from guard.proxy import upstream_for
from guard.upstream import Reply, Request, Upstream, header
from guard.upstream.litellm_loader import aload_litellm

_MOST_SECONDS = 30
_JSON = ("content-type", "application/json")
# Not every server lists its models. An empty request is refused before it costs anything.
_FREE_REQUESTS = (
    Request("/models", method="GET"),
    Request("/chat/completions", b"{}", [_JSON]),
    Request("/messages", b"{}", [_JSON, ("anthropic-version", "2023-06-01")]),
)
_HELLO = {"messages": [{"role": "user", "content": "Say OK."}], "max_tokens": 16}


async def try_upstream(route: RouteConfig) -> Diagnosis:
    seconds = min(route.timeout, _MOST_SECONDS)
    try:
        if route.model:
            await aload_litellm(route.model)
        async with aclosing(upstream_for(replace(route, timeout=seconds))) as upstream:
            async with asyncio.timeout(_MOST_SECONDS):
                return await (_try_model if route.model else _try_address)(upstream, route)
    except TimeoutError:
        return Diagnosis("fault", f"It did not answer within {_MOST_SECONDS} seconds.")
    except GuardError as error:
        keys = "upstream.model, its key and its base_url" if route.model else "upstream.base_url"
        return Diagnosis("fault", f"{str(error).rstrip('.')}. Check {keys}.")


async def _try_model(upstream: Upstream, route: RouteConfig) -> Diagnosis:
    body = json.dumps({"model": route.model, **_HELLO}).encode()
    await upstream.send(Request("/chat/completions", body, [_JSON]))
    return Diagnosis("ok", f"{route.model} answered.")


async def _try_address(upstream: Upstream, route: RouteConfig) -> Diagnosis:
    for request in _FREE_REQUESTS:
        reply = await upstream.send(request)
        if not isinstance(reply.body, bytes):
            await reply.body.aclose()
        if reply.status not in (404, 405, 501):
            return _diagnosis(reply, has_key=route.api_key is not None)
    return Diagnosis("fault", "It serves no model API at this address. A base URL mostly ends in /v1.")


def _diagnosis(reply: Reply, *, has_key: bool) -> Diagnosis:
    status = reply.status
    if status in (401, 403):
        if has_key:
            return Diagnosis("fault", f"It refused the key ({status}). Check upstream.api_key.")
        return Diagnosis("ok", "It answers, and wants a key: each client's own is passed on.")
    if status == 429:
        return Diagnosis("note", "It answers, but is limiting requests (429). Check the account's quota.")
    if status >= 500:
        return Diagnosis(
            "fault", f"It answers with a server error ({status}). Check that the model is running."
        )
    if 300 <= status < 400:
        return Diagnosis("fault", f"It redirects ({status}). Set upstream.base_url to the final address.")
    if "html" in header(reply.headers, "content-type"):
        return Diagnosis("fault", "It answers with a web page. A base URL mostly ends in /v1.")
    return Diagnosis("ok", "It answers.")
