"""One short use of each dependency. CI also runs this file on the lowest versions that guard allows."""

import importlib
import json
import pkgutil

import pytest

import guard
from tests.support.checker import eventually
from tests.support.lamp import INVENTED, PAGE, SCHEMA, TRUE, extraction
from tests.support.server import guard_server


def test_every_module_imports():
    pytest.importorskip("safetensors", reason="needs the extra [local]")
    names = [each.name for each in pkgutil.walk_packages(guard.__path__, "guard.")]
    modules = [importlib.import_module(name) for name in names if not name.endswith(("__main__", ".env"))]
    assert len(modules) > 100


def test_the_library_reads_each_kind_of_value():
    source = "Twenty-three lamps left Germany on 3 March 2025 for €1.234,50. Call +49 30 901820."
    true = {"lamps": 23, "country": "DE", "date": "2025-03-03", "total": 1234.5, "phone": "+4930901820"}
    assert guard.check(source, {**true, "order": "PO-77310"}).data == {**true, "order": None}


def test_a_server_checks_stores_and_shows(upstream, tmp_path):
    routes = {"model": {"upstream": {"model": "openai/gpt-4o", "base_url": upstream.url, "api_key": "key"}}}
    config = {"upstream": {"base_url": upstream.url}, "store": "guard.db", "routes": routes}
    (tmp_path / "proxy.yaml").write_text(json.dumps(config))
    with guard_server("--config", tmp_path / "proxy.yaml") as server:
        for route in (None, "model"):
            upstream.say(INVENTED)
            reply = server.client(route).chat.completions.create(**extraction(SCHEMA))
            assert json.loads(reply.choices[0].message.content) == TRUE
        upstream.say(INVENTED)
        in_a_worker = server.client().chat.completions.create(**extraction(user=PAGE + " and so on" * 5000))
        assert json.loads(in_a_worker.choices[0].message.content) == TRUE
        upstream.say(json.dumps(INVENTED)[:-1] + ",}")
        events = server.client().chat.completions.create(**extraction(), stream=True)
        assert "ZX-" not in "".join(each.choices[0].delta.content or "" for each in events if each.choices)
        eventually(lambda: server.total("guard_reports_total", outcome="changed") == 4)
        assert (server.get("/guard/").status, server.get("/healthz").json) == (200, {"status": "ok"})
    assert not server.events("store_failed") + server.events("reports_dropped")
