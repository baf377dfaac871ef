import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from guard.bench.results import Mark
from guard.bench.scoring import score_values
from guard.bench.suite import Answer, Case, Suite
from guard.cli import main
from tests.support.server import asgi_server
from tests.support.upstream import choice, completion

SCHEMA = {
    "type": "object",
    "properties": {"name": {"type": ["string", "null"]}, "sku": {"type": ["string", "null"]}},
}


def _lamp(number):
    page = f"Product name: Lamp {number}\nColour: green\n"
    return Case(
        id=f"lamp-{number}",
        messages=[{"role": "system", "content": "Extract the product."}, {"role": "user", "content": page}],
        schema=SCHEMA,
        gold={"name": f"Lamp {number}", "sku": None},
        stand_in=Answer.of({"name": f"Lamp {number}", "sku": "ZX-90417"}),
        source=page,
        marks=[Mark(kind="evidence", text=f"Lamp {number}")],
    )


class Guesser:
    """A model that invents a SKU. Told not to guess, it does so only for odd lamps."""

    def __init__(self):
        self.seen = []
        self.keys = set()
        self.names = ["guesser"]
        self.override = lambda number, body: None

    async def models(self, request):
        return JSONResponse({"data": [{"id": name} for name in self.names]})

    async def handle(self, request):
        body = await request.json()
        self.seen.append(body)
        self.keys.add(request.headers.get("authorization"))
        text = json.dumps(body["messages"])
        number = int(text.partition("Lamp ")[2].partition("\\")[0] or -1)
        if reply := self.override(number, body):
            return JSONResponse(*reply)
        abstains = "Do not guess" in text and number % 2 == 0
        answer = {"name": f"Lamp {number}", "sku": None if abstains else "ZX-90417"}
        usage = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
        return JSONResponse({**completion(choice(answer)), "usage": usage})


@pytest.fixture
def guesser():
    model = Guesser()
    routes = [
        Route("/v1/chat/completions", model.handle, methods=["POST"]),
        Route("/v1/models", model.models),
    ]
    with asgi_server(Starlette(routes=routes)) as server:
        model.url = f"{server.url}/v1"
        model.flags = ("--base-url", model.url, "--model", "guesser")
        yield model


class SmallBench:
    """`guard bench` on a small suite that a test may change."""

    def __init__(self, folder):
        self.out = folder / "guard-bench"
        self.replies = self.out / "replies" / "guesser.jsonl"
        self.resize(4)
        self.score = score_values
        self.judge = None

    def resize(self, lamps):
        self.cases = [_lamp(number) for number in range(lamps)]

    def load(self, name):
        return Suite(
            name=name, title="Lamps", description="", cases=self.cases, score=self.score, judge=self.judge
        )

    def __call__(self, *options):
        return CliRunner().invoke(
            main, ["bench", "--suite", "twins", *map(str, options)], catch_exceptions=False
        )

    def result(self, model="model"):
        return json.loads((self.out / "report.json").read_text())["suites"]["twins"]["runs"][model]

    def counts(self, rate, model="model"):
        arms = self.result(model)["arms"]
        return {name: arm["rates"][rate]["count"] for name, arm in arms.items() if arm["rates"]}


@pytest.fixture
def small_bench(tmp_path, monkeypatch):
    bench = SmallBench(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("guard.cli.bench.load_suite", bench.load)
    return bench


@pytest.fixture
def bench(tmp_path, monkeypatch):
    """`guard bench` on a user's cases."""
    monkeypatch.chdir(tmp_path)

    def bench(cases, *options):
        Path("c.jsonl").write_text("\n".join(map(json.dumps, cases)))
        return CliRunner().invoke(main, ["bench", "--cases", "c.jsonl", *options], catch_exceptions=False)

    return bench
