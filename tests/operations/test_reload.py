"""Edits to the files of a running server."""

import os
import signal
import sys
import threading

import pytest

from tests.support.checker import eventually
from tests.support.lamp import INVENTED, extraction
from tests.support.server import guard_server
from tests.support.upstream import deltas, ending

KEY = {"authorization": "Bearer first-key"}


class Site:
    def __init__(self, folder, upstream):
        self.folder, self.upstream = folder, upstream
        self.config = (
            f"upstream: {{base_url: '{upstream.url}'}}\npolicy: policy.yaml\nclient_keys: first-key\n"
        )
        self.files = {
            "proxy.yaml": self.config,
            "policy.yaml": "extends: base.yaml",
            "base.yaml": "extends: default",
        }
        for name, text in self.files.items():
            (folder / name).write_text(text)

    def edit(self, name, text, event="reloaded", workers=1):
        """Replaces a file, or removes it, and returns the log's line about that."""
        before = len(self.server.events(event))
        if text is None:
            (self.folder / name).unlink()
        else:
            (self.folder / "draft").write_text(text)
            (self.folder / "draft").replace(self.folder / name)
        eventually(lambda: len(self.server.events(event)) >= before + workers)
        return self.server.events(event)[-1]

    def outcome(self, key=KEY):
        self.upstream.reset()
        self.upstream.say(INVENTED)
        reply = self.server.send(extraction(), headers=key)
        return reply.headers["x-guard-outcome"] or reply.status


@pytest.fixture(scope="module")
def site(running_upstream, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("reload"), running_upstream)
    with guard_server("--config", site.folder / "proxy.yaml") as site.server:
        yield site


def test_an_edit_applies_to_new_requests_and_not_to_one_in_flight(site, upstream):
    written = threading.Event()
    upstream.stream(*deltas(INVENTED), written, *ending())
    with site.server.open(extraction(stream=True), headers=KEY) as early:
        assert site.edit("base.yaml", "extends: shadow")["changed"] == ["/v1"]
        written.set()
        assert b"nullified" in early.read()
    assert site.outcome() == "flagged"
    site.edit("base.yaml", "extends: default")
    assert site.outcome() == "changed"


def test_a_bad_edit_keeps_the_old_policies_until_it_is_mended(site):
    server = site.server
    for name, text, cause in [
        ("base.yaml", "unsupported: flag\ndoubtfull: flag", "line 2: doubtfull: unknown key"),
        ("base.yaml", "unsupported: [flag", "not valid YAML"),
        ("base.yaml", "", "is empty"),
        ("base.yaml", None, "There is no policy file"),
        ("proxy.yaml", site.config.replace("policy.yaml", "shadow") + "routes: {new: {}}", "needs a restart"),
        ("proxy.yaml", site.config.replace("policy.yaml", "shadow").replace("/v1", "/v2"), "needs a restart"),
        ("proxy.yaml", site.config.replace("policy.yaml", "shadow").replace("first-key", "[]"), "a restart"),
    ]:
        assert cause in site.edit(name, text, "reload_failed")["cause"]
        assert (site.outcome(), site.outcome({})) == ("changed", 401)
        assert server.get("/readyz").json == {"status": "ready", "config": "stale"}
    assert server.total("guard_events_total", event="reload_failed") == 7
    (site.folder / "base.yaml").write_text(site.files["base.yaml"])
    site.edit("proxy.yaml", site.config)
    assert server.get("/readyz").json == {"status": "ready", "config": "current"}


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_every_worker_follows_and_a_new_one_starts_despite_a_bad_edit(upstream, tmp_path):
    site, second_key = Site(tmp_path, upstream), {"api-key": "second-key"}
    with guard_server("--config", tmp_path / "proxy.yaml", "--workers", 2) as server:
        site.server = server
        eventually(lambda: len(server.workers()) == 2)
        workers = server.workers()
        site.edit("proxy.yaml", site.config.replace("first-key", "second-key"), workers=2)
        server.process.send_signal(signal.SIGHUP)
        eventually(lambda: len(server.events("reloaded")) == 4)
        assert server.workers() == workers
        site.edit("base.yaml", "unsupported: [", "reload_failed", workers=2)
        os.kill(workers[0], signal.SIGKILL)
        eventually(lambda: len(server.events("reload_failed")) == 3)
        for worker in server.workers():
            with server.only(worker):
                assert (site.outcome(), site.outcome(second_key)) == (401, "changed")
