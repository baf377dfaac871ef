"""A scripted provider on loopback. `say` answers in whichever dialect it is asked in."""

import asyncio
import json
import queue
import socket
import struct
import threading
from contextlib import contextmanager
from typing import NamedTuple

from aiohttp import web

from tests.support import anthropic_wire, responses_wire

DROP = object()  # As a step of a stream: the connection breaks.
HANG = object()  # As a step of a stream: nothing more comes.
DONE = b"data: [DONE]\n\n"
_ENVELOPE = {"id": "chatcmpl-Bq7xK2mWz9Rt4LpV8nYc", "created": 1, "model": "scripted"}


class Seen(NamedTuple):
    method: str
    target: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def _text(value):
    return value if value is None or isinstance(value, str) else json.dumps(value)


def choice(content=None, *, calls=(), finish="stop", logprobs=None, **message):
    """`calls` holds (name, arguments) pairs. What is not yet text is written as JSON."""
    message = {"role": "assistant", "content": _text(content), **message}
    if calls:
        message["tool_calls"] = [
            {"id": f"call_{n}", "type": "function", "function": {"name": name, "arguments": _text(arguments)}}
            for n, (name, arguments) in enumerate(calls)
        ]
    return {"message": message, "finish_reason": finish, "logprobs": logprobs}


def completion(*choices):
    numbered = [{"index": n, **each} for n, each in enumerate(choices)]
    return {**_ENVELOPE, "object": "chat.completion", "choices": numbered}


def chunk(delta=None, *, index=0, finish=None, logprobs=None, **top):
    entry = {"index": index, "delta": delta or {}, "finish_reason": finish, "logprobs": logprobs}
    body = {**_ENVELOPE, "object": "chat.completion.chunk", "choices": [entry], **top}
    return f"data: {json.dumps(body)}\n\n".encode()


def deltas(content, *, index=0, size=7):
    text = _text(content)
    parts = [chunk({"content": text[at : at + size]}, index=index) for at in range(0, len(text), size)]
    return [chunk({"role": "assistant", "content": ""}, index=index), *parts]


def call_deltas(name, arguments, *, number=0, size=7):
    text = _text(arguments)
    first = {"id": f"call_{number}", "type": "function", "function": {"name": name, "arguments": ""}}
    rest = [{"function": {"arguments": text[at : at + size]}} for at in range(0, len(text), size)]
    return [chunk({"tool_calls": [{"index": number, **call}]}) for call in (first, *rest)]


def ending(finish="stop"):
    return [chunk(finish=finish), DONE]


def said(path, request, content=None, calls=()):
    """The reply to a request in its own dialect: a body, or a list of events if it asks for a stream."""
    content, calls = _text(content), [(name, _text(arguments)) for name, arguments in calls]
    if path.endswith("/responses"):
        body = responses_wire.response(*responses_wire.items(content, calls), request=request)
        return responses_wire.events(body) if request.get("stream") else body
    if path.endswith("/messages"):
        body = anthropic_wire.message(*anthropic_wire.blocks(content, calls))
        return anthropic_wire.events(body) if request.get("stream") else body
    finish = "tool_calls" if calls else "stop"
    if not request.get("stream"):
        return completion(choice(content, calls=calls, finish=finish))
    called = [event for n, call in enumerate(calls) for event in call_deltas(*call, number=n)]
    return [*deltas(content or ""), *called, *ending(finish)]


class ScriptedUpstream:
    """Gives the scripted replies in turn, and keeps the requests in `seen`."""

    def __init__(self):
        self.url = ""
        self.reset()

    def reset(self):
        self.seen = []
        self.abandoned = threading.Event()  # Set when the caller hangs up on a reply.
        self._script = queue.SimpleQueue()

    def answer(self, *choices):
        self.reply(json.dumps(completion(*choices)).encode())

    def say(self, content=None, *, calls=()):
        """Text, (name, arguments) calls or both, in the request's dialect, streamed if it asks for that."""

        async def respond(request):
            reply = said(request.path, await request.json(), content, calls)
            if isinstance(reply, dict):
                return web.json_response(reply)
            return web.Response(body=b"".join(reply), content_type="text/event-stream")

        self._script.put(respond)

    def reply(self, body, status=200, headers=()):
        body = json.dumps(body).encode() if isinstance(body, dict) else body

        async def respond(_):
            return web.Response(
                body=body, status=status, headers={"content-type": "application/json", **dict(headers)}
            )

        self._script.put(respond)

    def stream(self, *steps, content_type="text/event-stream"):
        """A step is bytes to send, a `threading.Event` to wait for, DROP or HANG."""

        async def respond(request):
            response = web.StreamResponse(headers={"content-type": content_type})
            await response.prepare(request)
            for step in steps:
                if step is DROP:
                    request.transport.close()
                elif step is HANG:
                    await asyncio.Event().wait()
                elif isinstance(step, threading.Event):
                    await asyncio.to_thread(step.wait, 60)
                else:
                    await response.write(step)
            return response

        self._script.put(respond)

    def reset_connection(self):
        """A TCP reset in place of a reply."""

        async def respond(request):
            connection = request.transport.get_extra_info("socket")
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            request.transport.abort()
            return web.Response()

        self._script.put(respond)

    def hang(self):
        self._script.put(lambda _: asyncio.Event().wait())

    async def handle(self, request):
        abandoned = self.abandoned
        headers = {name.lower(): value for name, value in request.headers.items()}
        self.seen.append(Seen(request.method, request.raw_path, headers, await request.read()))
        try:
            return await self._script.get_nowait()(request)
        except asyncio.CancelledError:
            abandoned.set()
            raise


@contextmanager
def scripted_upstream():
    upstream = ScriptedUpstream()
    app = web.Application(client_max_size=1 << 26)
    app.router.add_route("*", "/{path:.*}", upstream.handle)
    runner = web.AppRunner(app, handler_cancellation=True, auto_decompress=False, shutdown_timeout=0.1)
    loop = asyncio.new_event_loop()
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", 0).start())
    upstream.url = f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield upstream
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
