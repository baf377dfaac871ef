"""GuardMiddleware round a Starlette app, under uvicorn, with real clients."""

import asyncio
import gzip
import json
import threading
import zlib
from contextlib import asynccontextmanager
from types import SimpleNamespace

import openai
import pytest
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Mount, Route, WebSocketRoute
from websockets.sync.client import connect

from guard import GuardError, Policy
from guard.middleware import GuardMiddleware
from tests.hosts.asking import ask_messages, ask_responses
from tests.support import invoice
from tests.support.lamp import INVENTED, REQUIRED_SKU, TRUE, chat, extraction
from tests.support.server import asgi_server
from tests.support.upstream import choice, completion, deltas, ending, said

ANSWER = completion(choice(INVENTED))
STREAM = [*deltas(INVENTED), *ending()]


@pytest.fixture(scope="module")
def running():
    host = SimpleNamespace()

    async def model(request):
        host.seen.append((request, await request.body()))
        reply = host.replies.pop(0)
        return reply if isinstance(reply, Response) else await reply(request)

    async def echo(websocket):
        await websocket.accept()
        await websocket.send_text(await websocket.receive_text())
        await websocket.close()

    @asynccontextmanager
    async def lifespan(_):
        yield {"pool": "opened"}

    def guarded(policy):
        routes = [Route("/v1/{path:path}", model, methods=["GET", "POST"]), WebSocketRoute("/ws", echo)]
        inside = [Middleware(GuardMiddleware, policy=policy), Middleware(GZipMiddleware, minimum_size=1)]
        return Starlette(routes=routes, middleware=inside)

    async def watched(scope, receive, send):
        host.scope, done = scope, getattr(host, "done", threading.Event())
        try:
            await app(scope, receive, send)
        except Exception as error:
            host.error = error
            raise
        finally:
            done.set()

    policies = {"/strict": "strict", "/again": Policy(reask=True), "": None}
    app = Starlette(routes=[Mount(path, guarded(each)) for path, each in policies.items()], lifespan=lifespan)
    with asgi_server(watched) as host.server:
        yield host


@pytest.fixture
def host(running):
    vars(running).update(seen=[], replies=[], error=None, done=threading.Event())
    running.create = running.server.client().chat.completions.create
    return running


def events(steps, **options):
    return StreamingResponse(steps, media_type="text/event-stream", **options)


def text_of(chunks):
    return "".join(chunk.choices[0].delta.content or "" for chunk in chunks)


def test_the_app_is_instructed_and_its_answer_guarded(host):
    host.replies.append(JSONResponse(ANSWER, headers={"x-served-by": "app"}))
    raw = host.server.client().chat.completions.with_raw_response.create(**extraction())
    assert json.loads(raw.parse().choices[0].message.content) == TRUE
    assert raw.parse().guard["outcome"] == raw.headers["x-guard-outcome"] == "changed"
    assert raw.headers["x-served-by"] == "app"
    [(request, body)] = host.seen
    assert "Do not guess" in json.loads(body)["messages"][0]["content"]
    assert request.headers["content-length"] == str(len(body))


def test_a_stream_is_guarded(host):
    host.replies.append(events(STREAM))
    chunks = list(host.create(**extraction(stream=True)))
    assert json.loads(text_of(chunks)) == TRUE
    assert chunks[-1].guard["outcome"] == "changed"


def test_the_scope_reaches_the_app_and_what_the_router_adds_comes_back(host):
    host.replies.append(JSONResponse(completion(choice(TRUE))))
    headers = {"authorization": "Bearer k", "x-user": b"Zo\xeb"}
    host.server.send(extraction(), "/strict/v1/chat/completions?tenant=a%20b", headers)
    [(request, _)] = host.seen
    assert (request.scope["root_path"], request.query_params["tenant"]) == ("/strict", "a b")
    assert (request.headers["authorization"], request.headers["x-user"]) == ("Bearer k", "Zoë")
    assert (request.state.pool, request.client.host) == ("opened", "127.0.0.1")
    assert host.done.wait(10)
    assert host.scope["path_params"] == {"path": "chat/completions"}


def test_other_paths_and_websockets_are_untouched(host):
    host.replies.append(JSONResponse(ANSWER))
    reply = host.server.send(b"not JSON", "/v1/embeddings", {"accept-encoding": "gzip"})
    assert json.loads(gzip.decompress(reply.body)) == ANSWER
    assert "x-guard-outcome" not in reply.headers
    with connect(host.server.url.replace("http", "ws") + "/ws", proxy=None) as websocket:
        websocket.send("hello")
        assert websocket.recv(10) == "hello"


@pytest.mark.parametrize("form", [b"rating=5&note=fine", b"--edge\r\n\r\n5\r\n--edge--"])
def test_a_form_sent_to_a_path_of_the_same_name_is_the_apps_own(host, form):
    host.replies.append(PlainTextResponse("Thanks"))
    assert host.server.send(form, "/v1/surveys/7/responses").body == b"Thanks"
    assert host.seen[0][1] == form


@pytest.mark.parametrize(("encoding", "compress"), [("gzip", gzip.compress), ("deflate", zlib.compress)])
def test_a_reply_that_is_compressed_unasked_is_read(host, encoding, compress):
    body = compress(json.dumps({"padding": "x" * 300_000, **ANSWER}).encode())
    pieces = [body[at : at + 100] for at in range(0, len(body), 100)]
    headers = {"content-encoding": encoding}
    host.replies.append(StreamingResponse(pieces, headers=headers, media_type="application/json"))
    assert json.loads(host.create(**extraction()).choices[0].message.content) == TRUE


@pytest.mark.parametrize(("encoding", "cause"), [("br", "Compress outside"), ("gzip", "not valid")])
def test_a_reply_that_cannot_be_read_is_not_passed_on(host, encoding, cause):
    host.replies.append(Response(b"unreadable", headers={"content-encoding": encoding}))
    with pytest.raises(openai.InternalServerError, match=cause):
        host.create(**extraction())


def test_a_compressed_request_is_read(host):
    host.replies.append(JSONResponse(ANSWER))
    body = gzip.compress(json.dumps(extraction()).encode())
    assert host.server.send(body, headers={"content-encoding": "gzip"}).json["guard"]["outcome"] == "changed"
    assert "content-encoding" not in host.seen[0][0].headers


def test_a_rejection_is_a_422(host):
    host.replies += [JSONResponse(ANSWER), JSONResponse(ANSWER)]  # It is asked to repair the value first.
    with pytest.raises(openai.UnprocessableEntityError) as raised:
        host.server.client("strict").chat.completions.create(**extraction(REQUIRED_SKU))
    assert raised.value.body["guard"]["outcome"] == "rejected"


def test_the_app_is_asked_again(host):
    host.replies += [JSONResponse(completion(choice(each))) for each in ({**TRUE, "price": None}, TRUE)]
    reply = host.server.client("again").chat.completions.create(**extraction())
    assert json.loads(reply.choices[0].message.content) == TRUE
    assert len(host.seen) == 2


def test_the_apps_refusal_passes(host):
    host.replies.append(PlainTextResponse("Who are you?", 401))
    reply = host.server.send(extraction())
    assert (reply.status, reply.body) == (401, b"Who are you?")


def test_the_apps_exception_reaches_its_own_handling(host):
    async def fail(_):
        raise LookupError("no such model")

    host.replies.append(fail)
    assert host.server.send(extraction()).status == 500
    assert host.done.wait(10)
    assert isinstance(host.error, LookupError)


def test_an_exception_within_a_stream_becomes_an_error_event(host):
    async def failing():
        yield b"".join(deltas(INVENTED))
        raise LookupError("out of memory")

    host.replies.append(events(failing()))
    body = host.server.send(extraction(stream=True)).body
    assert b"upstream_disconnected" in body
    assert b"content" not in body
    assert host.done.wait(10)
    assert isinstance(host.error, LookupError)


def test_prose_flows_and_a_client_that_leaves_stops_the_app(host):
    stopped = threading.Event()

    async def endless():
        try:
            yield b"".join(deltas("Hello"))
            await asyncio.Event().wait()
        finally:
            stopped.set()

    host.replies.append(events(endless()))
    with host.server.open(chat(user="Hi", stream=True)) as response:
        assert response.readline().startswith(b"data:")
    assert stopped.wait(10)
    assert host.done.wait(10)
    assert host.error is None


def test_the_app_hears_of_a_client_that_leaves_before_the_reply(host):
    heard = []

    async def wait(request):
        heard.append(await request.receive())
        return JSONResponse(ANSWER)

    host.replies.append(wait)
    with pytest.raises(openai.APITimeoutError):
        host.create(**extraction(), timeout=1)
    assert host.done.wait(10)
    assert (heard, host.error) == ([{"type": "http.disconnect"}], None)


@pytest.mark.parametrize("stream", [False, True])
def test_background_work_neither_delays_the_reply_nor_is_cut_short(host, stream):
    answered, results = threading.Event(), []
    work = BackgroundTask(lambda: results.append(answered.wait(10)))
    host.replies.append(events(STREAM, background=work) if stream else JSONResponse(ANSWER, background=work))
    assert b'"changed"' in host.server.send(extraction(stream=stream)).body
    answered.set()
    assert host.done.wait(10)
    assert results == [True]


def test_a_wrong_policy_is_named_at_once():
    with pytest.raises(GuardError, match="strict"):
        GuardMiddleware(Starlette(), policy="strikt")


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("ask", [ask_responses, ask_messages])
def test_the_other_dialects_are_guarded(host, ask, stream):
    async def answer(request):
        reply = said(request.url.path, await request.json(), invoice.INVENTED)
        return events(reply) if stream else JSONResponse(reply)

    host.replies.append(answer)
    data, report, rest = ask(host.server, "scripted", stream)
    assert (data, report.outcome) == (invoice.TRUE, "changed")
    assert invoice.INVENTED["po_number"] not in rest
