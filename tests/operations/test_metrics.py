"""Logs, `/metrics` and readiness, with one worker and with two."""

import os
import signal
import sys
import threading

import pytest
import yaml

from tests.support import guide
from tests.support.checker import eventually
from tests.support.lamp import INVENTED, TRUE, chat, extraction
from tests.support.server import guard_server
from tests.support.upstream import deltas, ending

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def test_a_report_is_logged_by_its_id_and_counted_by_route_and_reason(proxy, upstream):
    nulled = {"route": "strict", "verdict": "unsupported", "reason": "not_in_source", "action": "nullified"}
    before = proxy.total("guard_fields_total", **nulled)
    upstream.say(INVENTED)
    report_id = proxy.send(extraction(), "/strict/v1/chat/completions").headers["x-guard-id"]
    assert proxy.total("guard_fields_total", **nulled) == before + 1
    eventually(lambda: report_id in "".join(proxy.log))
    (line,) = (each for each in proxy.events("checked") if each["id"] == report_id)
    assert (line["route"], line["outcome"]) == ("strict", "changed")
    assert line["verdicts"] == {"supported": 2, "unsupported": 1}


def test_a_failure_is_counted_on_its_route(proxy):
    def counts():
        return [
            proxy.total("guard_failures_total", route="down", code="upstream_unreachable"),
            proxy.total("guard_requests_total", route="down", status="502"),
        ]

    before = counts()
    proxy.send(chat(), "/down/v1/chat/completions")
    assert counts() == [count + 1 for count in before]


def test_added_time_leaves_out_the_wait_for_the_model(proxy, upstream):
    def added(part):
        return proxy.total(f"guard_added_seconds_{part}", route="custom", checked="true")

    upstream.say(TRUE)
    proxy.send(extraction(), "/custom/v1/chat/completions")
    count, seconds, written = added("count"), added("sum"), threading.Event()
    upstream.stream(*deltas(TRUE), written, *ending())
    threading.Timer(2, written.set).start()
    proxy.send(extraction(stream=True), "/custom/v1/chat/completions")
    assert added("count") == count + 1
    assert 0 < added("sum") - seconds < 1.5


@needs_linux
def test_each_worker_gives_the_sum_of_all_and_a_dead_ones_counts_stay(upstream, tmp_path):
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    with guard_server("--upstream", upstream.url, "--workers", 2, env=env) as server:
        eventually(lambda: len(server.workers()) == 2)
        first, second = server.workers()
        for worker, requests in ((first, 2), (second, 3)):
            with server.only(worker):
                for _ in range(requests):
                    upstream.say(INVENTED)
                    assert server.send(extraction()).status == 200
                server.get("/healthz")  # A request is counted after its reply, so do not pause it yet.
        for worker in (first, second):
            with server.only(worker):
                assert server.total("guard_reports_total", outcome="changed") == 5
                assert server.total("guard_added_seconds_count") == 5
        os.kill(first, signal.SIGKILL)
        eventually(lambda: set(server.workers()) - {first, second})
        (replacement,) = set(server.workers()) - {first, second}
        with server.only(replacement):
            upstream.say(INVENTED)
            server.send(extraction())
            assert server.total("guard_reports_total", outcome="changed") == 6
        assert list(tmp_path.glob("guard-metrics-*"))
    assert (server.process.returncode, list(tmp_path.glob("guard-metrics-*"))) == (0, [])


def test_a_checker_delays_readiness_but_not_liveness_and_is_counted(upstream, checker, tmp_path):
    checker.model = "openai/gpt-4o-mini"  # One whose price litellm knows.
    checker.verdicts, answer, released = guide.REFUSAL, checker.respond, threading.Event()
    checker.respond = lambda *request: released.wait(60) and answer(*request)
    (tmp_path / "policy.yaml").write_text(yaml.safe_dump({"checker": checker.settings()}))
    with guard_server("--upstream", upstream.url, "--policy", tmp_path / "policy.yaml", wait=False) as server:
        waiting = server.get("/readyz")
        assert (server.get("/healthz").status, waiting.status, waiting.json["status"]) == (
            200,
            503,
            "starting",
        )
        released.set()
        server.wait_until_ready()
        eventually(lambda: server.total("guard_checker_workers", state="ok") == 1)
        assert server.total("guard_checker_workers") == 1
        upstream.say(guide.DATA)
        report = server.send(extraction(guide.SCHEMA, user=guide.PAGE)).json["guard"]
        assert server.total("guard_checker_tokens_total", direction="input") == 1000
        assert server.total("guard_checker_cost_dollars_total") == report["checker"]["cost"] > 0
