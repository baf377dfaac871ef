"""A stand-in for a provider. A request's `metadata` can give its answer, its pace and a fault."""

import argparse
import asyncio
import json
from typing import Any

import uvloop
from aiohttp import web

from loopback.receipts import chat_answer, number_in, receipt

_PIECES = 10
_ENVELOPE = {"id": "chatcmpl-1", "created": 1, "model": "gpt-4o-mini"}
_USAGE = {"prompt_tokens": 120, "completion_tokens": 60, "total_tokens": 180}

_SECONDS = web.AppKey("seconds", float)  # Before a reply that is not streamed.

_open: set[int] = set()


async def complete(request: web.Request) -> web.StreamResponse:
    body = await request.read()
    asked = json.loads(body)
    script = asked.get("metadata", {})
    if (number := number_in(body)) is None:
        text = script["answer"]
    else:
        text = json.dumps(receipt(number).answer) if "response_format" in asked else chat_answer(number)
    if not asked.get("stream"):
        await asyncio.sleep(request.app[_SECONDS])
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        reply = {**_ENVELOPE, "object": "chat.completion", "choices": [choice], "usage": _USAGE}
        return web.json_response(reply)
    _open.add(id(request))
    try:
        return await _stream(request, text, script["seconds"] / _PIECES, script["fault"], number)
    finally:
        _open.remove(id(request))


async def _stream(
    request: web.Request, text: str, pause: float, fault: str | None, number: int | None
) -> web.StreamResponse:
    assert request.transport
    if fault == "429":
        return web.json_response({"error": {"message": f"Slow down, R-{number}."}}, status=429)
    if fault == "html":
        return web.Response(text=f"<h1>Down, R-{number}.</h1>", status=503, content_type="text/html")
    if fault == "reset":
        request.transport.abort()
    if fault in ("reset", "silent"):
        await asyncio.Event().wait()  # Until the connection is gone.
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    await response.prepare(request)
    size = len(text) // _PIECES + 1
    for piece in range(_PIECES):
        await response.write(_event({"role": "assistant", "content": text[piece * size :][:size]}))
        await asyncio.sleep(pause)
        if piece == _PIECES // 2 and fault in ("dropped", "stalled"):
            if fault == "dropped":
                request.transport.abort()
            await asyncio.Event().wait()
    await response.write(_event({}, "stop") + b"data: [DONE]\n\n")
    return response


def _event(delta: dict[str, Any], finish: str | None = None) -> bytes:
    choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
    return (
        b"data: %s\n\n"
        % json.dumps({**_ENVELOPE, "object": "chat.completion.chunk", "choices": choices}).encode()
    )


async def count_open(_: web.Request) -> web.Response:
    return web.Response(text=str(len(_open)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--seconds", type=float, default=0)
    options = parser.parse_args()
    app = web.Application(client_max_size=1 << 26)
    app[_SECONDS] = options.seconds
    app.add_routes([web.post("/v1/chat/completions", complete), web.get("/open", count_open)])
    web.run_app(
        app,
        host="127.0.0.1",
        port=options.port,
        access_log=None,
        handler_cancellation=True,
        backlog=2048,
        loop=uvloop.new_event_loop(),
    )
