"""The page on loopback, over a SQLite store that a test fills with real checks."""

import time
from contextlib import closing, contextmanager
from dataclasses import replace
from urllib.parse import urlencode

from starlette.applications import Starlette
from starlette.routing import Mount, Route

import guard
from guard.config.policies import load_policy
from guard.config.proxy import RouteConfig
from guard.jsontext import dump_json
from guard.limits import Limits
from guard.proxy.browsers import refuse_foreign_page
from guard.report import OutputReport, Report
from guard.store import AnswerTexts
from guard.store.database import Database
from guard.store.rows import rows_of
from guard.store.writes import write
from guard.web import Site, create_page, to_page
from tests.support.server import asgi_server

PAGE = "# Tarn 2 Tent ⛺🏕️\n\nWas $329.00\nNow $274.50\n\n- Weight: 1.8 kg\n"
TRUE = {"name": "Tarn 2 Tent", "price": 274.5, "weight_grams": 1800}
DECOY = {**TRUE, "price": 329.0}
INVENTED = {**TRUE, "weight_grams": 2450}
TOKEN = "start-up-token"
ROUTES = [
    RouteConfig(
        name, "http://127.0.0.1:1/v1", None, 1, load_policy(policy), Limits(), client_keys=("app-key",)
    )
    for name, policy in ((None, "default"), ("shop", "shadow"))
]


class Seeded:
    def __init__(self, database):
        self.database = database
        self.site = Site(
            database=lambda: database,
            routes=lambda: ROUTES,
            admin_keys=lambda: (),
            allowed_hosts=lambda: (),
            refuse_foreign_page=refuse_foreign_page,
            store_failure=lambda: None,
            is_public=False,
            is_durable=True,
            keeps_sources=True,
            workers=1,
            token=TOKEN,
        )

    def add(self, data, text=PAGE, *, route=None, age=0, keep=True, schema=None, call=None):
        """Checks and stores one request, and gives its id."""
        messages = [{"role": "user", "content": text}]
        result = guard.check(messages, data, schema, "shadow" if route else "default")
        report = {**result.report.model_dump(), "route": route, **({"call": call} if call else {})}
        capture = {
            "version": 1,
            "turns": [{"text": text, "role": "user", "message": 0}],
            "given": [],
            "outputs": [{"data": data, "place": {}, "schema": schema}],
            "prompt_tokens": 0,
            "is_unclear": False,
        }
        answers = [AnswerTexts(OutputReport(), dump_json(data), dump_json(result.data))]
        source = dump_json(capture) if keep else None
        write(self.database, [rows_of(dump_json(report), answers, time.time() - age, source=source)])
        return report["id"]

    def add_skipped(self):
        write(self.database, [rows_of(Report(outcome="skipped").model_dump_json(), [], time.time())])

    def get(self, path, headers=(), **query):
        return self.server.get(f"/tools/guard/api/{path}?{urlencode(query)}", _with_token(headers))

    def post(self, path, headers=(), **body):
        return self.server.send(body, f"/tools/guard/api/{path}", _with_token(headers))

    def unlock(self, page):
        """Opens the link that start-up prints."""
        page.goto(f"{self.url}#token={TOKEN}")
        page.wait_for_url(self.url)

    def change(self, **settings):
        self.site = replace(self.site, **settings)


def _with_token(headers):
    return {"x-guard-token": TOKEN, **dict(headers)}


@contextmanager
def seeded_page(folder):
    """Under a path prefix, which the page must never leave."""
    with closing(Database(folder / "guard.db")) as database:
        seeded = Seeded(database)
        routes = [Route("/guard", to_page), Mount("/guard", create_page(_Live(seeded)))]
        with asgi_server(Starlette(routes=[Mount("/tools", routes=routes)])) as server:
            seeded.server, seeded.url = server, f"{server.url}/tools/guard/"
            yield seeded


class _Live:
    """Lets the running page see each `change`."""

    def __init__(self, seeded):
        self._seeded = seeded

    def __getattr__(self, name):
        return getattr(self._seeded.site, name)
