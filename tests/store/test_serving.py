"""`store:` on real servers."""

import json
import sqlite3
import subprocess
from contextlib import closing

import pytest

from guard.config.policies import load_policy
from guard.config.proxy import load_proxy, load_store
from guard.errors import ConfigError
from guard.store import history
from guard.store.database import Database
from guard.store.history import Filter
from guard.traffic.capture import read_capture
from tests.support.checker import eventually
from tests.support.lamp import INVENTED, PAGE, extraction
from tests.support.postgres import PASSWORD
from tests.support.server import GUARD, guard_server
from tests.support.upstream import choice, deltas, ending

OWN = {"authorization": "Bearer client-key"}


def config(folder, upstream, store):
    (folder / "proxy.yaml").write_text(json.dumps({"upstream": {"base_url": upstream.url}, "store": store}))
    return folder / "proxy.yaml"


def extract(server, upstream, **options):
    upstream.answer(choice(INVENTED))
    reply = server.send(extraction(**options), headers=OWN)
    assert (reply.status, reply.json["guard"]["outcome"]) == (200, "changed")
    return reply.json["guard"]


def look_up(server, report, headers=OWN):
    return server.send(path=f"/guard/reports/{report['id']}", headers=headers, method="GET")


def get(server, path):
    return server.send(path=path, method="GET")


def test_any_replica_has_the_report_and_none_keeps_the_source(place, database, upstream, tmp_path):
    file = config(tmp_path, upstream, str(place))
    with guard_server("--config", file) as first, guard_server("--config", file) as second:
        report = extract(first, upstream)
        assert look_up(second, report).json == report
        assert look_up(second, report, {"authorization": "Bearer other"}).status == 404
        last = extract(second, upstream)
    stored = history.request(database, last["id"])
    assert stored.source is None
    assert "recycled box" not in str(stored)


def test_a_kept_source_gives_the_same_verdicts_again(upstream, tmp_path):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,UElYRUxT"}}
    requests = [
        extraction(metadata={"token": "tool-secret"}),
        extraction(user=[{"type": "text", "text": PAGE}, image]),
        extraction(user="See the page.", guard={"source": PAGE}),
        extraction(user=PAGE + "\nOak, brass and linen." * 2000),
    ]
    file = config(tmp_path, upstream, {"database": "guard.db", "keep_sources": True})
    with guard_server("--config", file) as server:
        for request in requests:
            upstream.answer(choice(INVENTED))
            server.send(request, headers=OWN)
        upstream.stream(*deltas(INVENTED), *ending())
        server.send(extraction(stream=True), headers=OWN)
    with closing(Database(tmp_path / "guard.db")) as database:
        stored = list(history.each_request(database, Filter()))
    assert len(stored) == 5
    for each in stored:
        again = read_capture(each.source).check(load_policy("default")).report
        assert again.model_dump()["fields"] == json.loads(each.report)["fields"]
    for secret in (b"client-key", b"tool-secret", b"UElYRUxT"):
        assert secret not in (tmp_path / "guard.db").read_bytes()


def test_a_dead_store_fails_no_request(postgres, upstream, tmp_path):
    url = postgres.new_database()
    with postgres.stopped(), guard_server("--config", config(tmp_path, upstream, url)) as server:
        report = extract(server, upstream)
        assert look_up(server, report).json == report
        assert look_up(server, {"id": "grd_0"}).json["error"]["code"] == "store_unavailable"
        eventually(lambda: get(server, "/healthz").json == {"status": "degraded", "store": "unavailable"})
        assert get(server, "/readyz").status == 200
    assert [line["count"] for line in server.events("reports_dropped")] == [1]
    assert PASSWORD not in "".join(server.log)


def test_a_locked_store_holds_up_no_request(upstream, tmp_path):
    with guard_server("--config", config(tmp_path, upstream, "guard.db")) as server:
        with closing(sqlite3.connect(tmp_path / "guard.db", timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            for _ in range(3):
                extract(server, upstream)
            assert other.execute("SELECT count(*) FROM guard_reports").fetchone() == (0,)
        with closing(Database(tmp_path / "guard.db")) as database:
            eventually(lambda: history.count(database, Filter()) == 3)


def test_a_file_that_cannot_be_written_stops_start_up(upstream, tmp_path):
    command = [*GUARD, "serve", "--port", "0", "--config", config(tmp_path, upstream, "missing/guard.db")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2
    assert "guard.db cannot be used" in done.stderr


def test_without_an_upstream_there_is_only_the_page(tmp_path):
    with guard_server(cwd=tmp_path) as server:
        assert get(server, "/guard/").status == 200
        assert "Pass --upstream" in server.send(extraction()).json["error"]["message"]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("data/guard.db", "data/guard.db"),
        ("sqlite:///guard.db", "guard.db"),
        ("{database: guard.db, retention_days: 7}", "guard.db"),
        ("postgres://u@db.example/g", "postgresql://u@db.example/g"),
        ("PostgreSQL+asyncpg://u@db.example/g", "postgresql://u@db.example/g"),
    ],
)
def test_a_store_as_people_type_it(tmp_path, typed, place):
    (tmp_path / "proxy.yaml").write_text(f"upstream:\n  api_key: ${{NOT_SET_ANYWHERE}}\nstore: {typed}\n")
    assert load_store(tmp_path / "proxy.yaml") == (place if "://" in place else tmp_path / place)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("store: mysql://u:hunter2@db.example/g", "line 1.*expected a file such as guard.db"),
        ("store: {database: g.db, keep_source: true}", "Did you mean 'keep_sources'"),
        ("store: {database: g.db, retention_days: 0}", "retention_days"),
        (
            "upstream: {model: a/b}\nclient_keys: hunter2\nadmin_keys: hunter2",
            "line 3.*cannot be an admin key",
        ),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    (tmp_path / "proxy.yaml").write_text(text)
    with pytest.raises(ConfigError, match=message) as raised:
        load_proxy(tmp_path / "proxy.yaml")
    assert "hunter2" not in str(raised.value)
