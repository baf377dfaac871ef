"""SIGTERM, alone and behind nginx."""

import http.client
import itertools
import json
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tests.dialects.apis import Chat, Messages, Responses
from tests.support.checker import eventually
from tests.support.lamp import INVENTED, TRUE, chat, extraction
from tests.support.nginx import needs_nginx, nginx_before
from tests.support.server import asgi_server, guard_server
from tests.support.upstream import HANG, choice, completion, deltas, ending, said


def is_closed(server):
    try:
        server.connect().close()
    except ConnectionError:
        return True
    return False


def data_of(body):
    if body.startswith(b"{"):
        return json.loads(json.loads(body)["choices"][0]["message"]["content"])
    assert body.endswith(b"data: [DONE]\n\n")
    events = [json.loads(line[6:]) for line in body.splitlines() if line.startswith(b"data: {")]
    return json.loads("".join(each["choices"][0]["delta"].get("content") or "" for each in events))


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_finishes_the_requests_in_flight(upstream, workers):
    written = threading.Event()
    upstream.stream(*deltas(INVENTED), written, *ending())
    upstream.stream(
        written, json.dumps(completion(choice(INVENTED))).encode(), content_type="application/json"
    )
    with (
        guard_server("--upstream", upstream.url, "--workers", workers) as server,
        server.open(extraction(stream=True)) as stream,
        ThreadPoolExecutor() as pool,
    ):
        whole = pool.submit(server.send, extraction())
        eventually(lambda: len(upstream.seen) == 2)
        server.process.terminate()
        eventually(lambda: is_closed(server))
        written.set()
        assert data_of(stream.read()) == data_of(whole.result().body) == TRUE
        assert server.process.wait(30) == 0
    assert len(server.events("checked")) == 2


def test_a_draining_server_is_live_but_not_ready_and_its_grace_ends(upstream):
    upstream.stream(*deltas(INVENTED), HANG)
    upstream.say("Hello.")
    with (
        guard_server("--upstream", upstream.url, "--drain", 4, "--grace", 0) as server,
        server.open(extraction(stream=True)) as stream,
    ):
        server.process.terminate()
        eventually(lambda: server.get("/readyz").status == 503)
        assert (server.get("/healthz").status, server.send(chat()).status) == (200, 200)
        with pytest.raises(http.client.IncompleteRead) as broken:
            stream.read()
        assert b"ZX-" not in broken.value.partial
        assert server.process.wait(30) == 0


def test_a_request_that_outlasts_the_grace_gets_an_error_in_its_own_dialect(upstream):
    paths = ("/v1/chat/completions", "/v1/responses", "/v1/messages")
    apis = (Chat, Responses, Messages)
    for _ in paths:
        upstream.stream(HANG, content_type="application/json")
    with guard_server("--upstream", upstream.url, "--grace", 0) as server, ThreadPoolExecutor() as pool:
        waiting = [
            pool.submit(server.send, api.request(), path) for api, path in zip(apis, paths, strict=True)
        ]
        eventually(lambda: len(upstream.seen) == 3)
        server.process.terminate()
        replies = [each.result() for each in waiting]
        assert server.process.wait(30) == 0
    for reply in replies:
        assert (reply.status, reply.headers["content-type"]) == (503, "application/json")
        assert "Send the request again" in reply.json["error"]["message"]
    assert [reply.json.get("type") for reply in replies] == [None, None, "error"]
    assert [line["code"] for line in server.events("failed")] == ["shutting_down"] * 3


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_is_a_clean_stop_even_while_workers_start(upstream, workers):
    options = ("--upstream", upstream.url, "--workers", workers)
    with guard_server(*options, wait=workers == 1, start_new_session=True) as server:
        time.sleep(0.6)  # Until the first health check of the workers.
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(20) == 0


@needs_nginx
def test_no_request_is_lost_when_one_of_two_replicas_stops_under_load(tmp_path):
    called, answered, numbers, is_over = [], [], itertools.count(1000), threading.Event()

    async def model(request):
        body = await request.json()
        called.append(body["seed"])
        reply = said(request.url.path, body, {**INVENTED, "price": body["seed"]})
        is_whole = isinstance(reply, dict)
        return JSONResponse(reply) if is_whole else Response(b"".join(reply), media_type="text/event-stream")

    def ask():
        number = next(numbers)
        page = f"Harbor desk lamp\nPrice: ${number}"
        reply = front.send(extraction(user=page, seed=number, stream=number % 3 == 0))
        assert (reply.status, data_of(reply.body)) == (200, {**TRUE, "price": number})
        answered.append(number)
        return reply.headers["x-guard-id"]

    def keep_asking():
        while not is_over.is_set():
            ask()

    with ExitStack() as stack:
        provider = stack.enter_context(
            asgi_server(Starlette(routes=[Route("/{_:path}", model, methods=["POST"])]))
        )
        first, second = (stack.enter_context(guard_server("--upstream", f"{provider.url}/v1")) for _ in "12")
        front = stack.enter_context(nginx_before(first, second, tmp_path))
        assert [front.get(f"/guard/reports/{each}").status for each in [ask() for _ in range(4)]] == [200] * 4
        pool = stack.enter_context(ThreadPoolExecutor(16))
        stack.callback(is_over.set)
        clients = [pool.submit(keep_asking) for _ in range(16)]
        eventually(lambda: min(len(each.events("checked")) for each in (first, second)) > 50)
        first.process.terminate()
        assert first.process.wait(30) == 0
        by_then = len(answered)
        eventually(lambda: len(answered) > by_then + 100)
        is_over.set()
        for client in clients:
            client.result()
    assert sorted(called) == sorted(answered)  # So none was paid for twice.
