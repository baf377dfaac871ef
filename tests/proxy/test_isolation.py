"""Large checks run in worker processes."""

import asyncio
import json
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest
from structlog.testing import capture_logs

from guard.engine.workers import Pool, WorkerDiedError, run_in_worker
from guard.errors import LimitError
from guard.exchange import Route, exchange
from guard.upstream import Request
from tests.dialects.apis import Chat, Messages, Responses
from tests.proxy.test_exchange import StandIn, run
from tests.proxy.test_reask import BILL, MISSED, RIGHT, schema
from tests.support import guide
from tests.support.checker import eventually, scripted_checker
from tests.support.jobs import backtrack, fail, killed_once, wait_for
from tests.support.lamp import INVENTED, PAGE, SCHEMA, TRUE, chat, extraction
from tests.support.server import server_with_policies

FILLER = "\n\n" + "The shop is open on most days of the week, and delivers by bicycle.\n" * 600
HOST = """
import asyncio, json
from guard.exchange import Route, exchange
from guard.upstream import Request
from tests.proxy.test_exchange import StandIn
from tests.support.lamp import PAGE, extraction

print("started")
body = json.dumps(extraction(user=PAGE + " and so on" * 5000)).encode()
print(dict(asyncio.run(exchange(Route(StandIn()), Request("/chat/completions", body))).headers))
"""
DAEMON = """
import asyncio
from guard.engine.workers import Pool, run_in_worker

assert asyncio.run(run_in_worker(60, len, "lamp", pool=Pool(1))) == 4
"""


def has_ended(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


async def test_the_time_limit_ends_work_that_holds_the_interpreter(tmp_path):
    with pytest.raises(LimitError, match=r"limits\.check_seconds"):
        await run_in_worker(1, backtrack, tmp_path / "pid")
    assert has_ended(int((tmp_path / "pid").read_text()))


async def test_a_crash_costs_only_its_own_job():
    with pytest.raises(WorkerDiedError):
        await run_in_worker(60, os._exit, 3)
    assert await run_in_worker(60, os.getpid) != os.getpid()


async def test_the_death_of_an_idle_worker_costs_no_job():
    pool = Pool(1)
    first = await run_in_worker(60, os.getpid, pool=pool)
    os.kill(first, signal.SIGKILL)
    sizes = await asyncio.gather(*(run_in_worker(60, len, bytes(500_000), pool=pool) for _ in range(3)))
    assert sizes == [500_000] * 3


async def test_idle_workers_end_and_new_ones_start_on_demand(monkeypatch):
    monkeypatch.setattr("guard.engine.workers._IDLE_SECONDS", 0.01)
    pool = Pool(1)
    first = await run_in_worker(60, os.getpid, pool=pool)
    eventually(lambda: has_ended(first))
    assert await run_in_worker(60, os.getpid, pool=pool) != first


def test_a_host_that_is_a_daemon_can_use_workers_and_still_ends():
    host = multiprocessing.get_context("spawn").Process(target=exec, args=[DAEMON], daemon=True)
    host.start()
    host.join(60)
    assert host.exitcode == 0


async def test_a_killed_worker_is_logged_and_its_job_run_again(tmp_path):
    with capture_logs() as log:
        assert await run_in_worker(60, killed_once, tmp_path / "pid") == "done"
    pid = int((tmp_path / "pid").read_text())
    assert [(line["event"], line["pid"], line["exit_code"]) for line in log] == [
        ("check_worker_died", pid, -signal.SIGKILL)
    ]


async def test_an_error_keeps_its_type_and_place():
    with pytest.raises(KeyError) as caught:
        await run_in_worker(60, fail)
    assert caught.value.frames[-1].name == "fail"


def test_a_host_needs_no_main_guard(tmp_path):
    (tmp_path / "host.py").write_text(HOST)
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, tmp_path / "host.py"], capture_output=True, text=True, env=environment
    )
    assert (done.returncode, done.stderr, done.stdout.count("started")) == (0, "", 1)
    assert "'x-guard-outcome': 'changed'" in done.stdout


@pytest.fixture(scope="module")
def served(running_upstream, tmp_path_factory):
    folder = tmp_path_factory.mktemp("isolation")
    with scripted_checker() as checker:
        policies = {"again": {"reask": True}, "judged": {"checker": checker.settings(), "reask": True}}
        policies["whole"] = {"partial_source": "reject"}
        with server_with_policies(folder, running_upstream, policies) as server:
            yield server, checker


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", [Chat, Responses, Messages])
def test_a_large_request_gets_the_report_of_a_small_one(served, upstream, api, stream):
    replies = []
    for page in (PAGE, PAGE + FILLER):
        upstream.say(INVENTED)
        replies.append(api(served[0]).call(api.request(user=page), stream))
    small, large = replies
    assert (large.data, large.report["fields"]) == (TRUE, small.report["fields"])


def test_a_large_request_is_asked_again_once(served, upstream):
    upstream.say(MISSED)
    upstream.say({"total": 40.0})
    assert Chat(served[0], "again").call(extraction(schema(), user=BILL + FILLER)).data == RIGHT
    assert len(upstream.seen) == 2


def test_a_large_requests_first_answer_stands_if_asking_again_fails(served, upstream):
    upstream.say(MISSED)
    upstream.reset_connection()
    got = Chat(served[0], "again").call(extraction(schema(), user=BILL + FILLER))
    assert (got.data, got.warnings) == (MISSED, ["reask_failed"])


def test_a_large_request_reaches_the_checker_once(served, upstream):
    server, checker = served
    checker.verdicts = guide.REFUSAL
    upstream.say(guide.DATA)
    got = Chat(server, "judged").call(extraction(guide.SCHEMA, user=guide.PAGE + FILLER))
    assert (got.data, len(checker.calls)) == (guide.GUARDED, 1)


async def test_a_large_requests_record_is_whole():
    records = []
    body = json.dumps(extraction(user=PAGE + FILLER)).encode()
    await exchange(Route(StandIn(), on_report=records.append), Request("/chat/completions", body))
    ((record, (answer,)),) = [(each, each.answers) for each in records]
    assert (json.loads(answer.text), json.loads(record.texts[answer.key])) == (INVENTED, TRUE)
    assert [shape.schema for shape in record.plan.output_shapes] == [SCHEMA]
    assert record.plan.request_source is None  # It was never read in this process.
    assert record.plan.source().passages[-1].text == PAGE + FILLER


async def test_busy_workers_hold_up_neither_small_checks_nor_long_chat(tmp_path):
    busy = [asyncio.ensure_future(run_in_worker(60, wait_for, tmp_path / "go")) for _ in range(4)]
    await asyncio.sleep(0)
    try:
        checked = await run(extraction(), StandIn())
        plain = await run(chat(user=FILLER), StandIn())
        assert not any(each.done() for each in busy)
    finally:
        (tmp_path / "go").touch()
        await asyncio.gather(*busy)
    assert (("x-guard-outcome", "changed") in checked.headers, plain.status) == (True, 200)


async def test_a_queue_of_much_larger_checks_holds_up_no_page(tmp_path):
    busy = [
        asyncio.ensure_future(run_in_worker(60, wait_for, tmp_path / "go", bytes(500_000))) for _ in range(8)
    ]
    await asyncio.sleep(0.2)
    try:
        checked = await run(extraction(user=PAGE + FILLER), StandIn())
        assert not any(each.done() for each in busy)
    finally:
        (tmp_path / "go").touch()
        await asyncio.gather(*busy)
    assert ("x-guard-outcome", "changed") in checked.headers


def test_a_large_source_with_a_gap_is_refused_before_the_model_is_called(served, upstream):
    reply = served[0].send(extraction(user=PAGE + FILLER + "[truncated]"), "/whole/v1/chat/completions")
    assert (reply.status, reply.json["error"]["code"], upstream.seen) == (422, "guard_rejected", [])
