"""Rates over time, lists of requests, and one request in full. Starlette runs each of these in a thread."""

import time
from dataclasses import replace
from itertools import chain

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from guard.errors import InputError
from guard.exchange.bodies import RequestError
from guard.jsontext import parse_json
from guard.source.turns import Turn
from guard.store import checker, history
from guard.store.history import Stored
from guard.store.kinds import KINDS
from guard.traffic.capture import read_capture
from guard.web.decision import decisions
from guard.web.filters import UNNAMED, Filters, route_path
from guard.web.inspection import inspection
from guard.web.json_api import read_query, reply
from guard.web.site import Site, site_of
from guard.web.spreadsheet import findings_csv

_PAGE = 25


class _Overview(Filters):
    limit: float = Field(default=5, ge=0.1, lt=100)  # The false nulls that the user accepts, in percent.


class _Paged(Filters):
    before: int | None = Field(default=None, ge=0, lt=1 << 63)


class _Wanted(BaseModel):
    id: str
    entry: int | None = None
    whole: bool = False


def stored_request(site: Site, any_id: str) -> Stored:
    if stored := history.request(site.database(), any_id.strip()):
        return stored
    raise RequestError("The store has no report with this id. It may have expired.", "not_found", 404)


def _overview(request: Request) -> Response:
    site, asked = site_of(request), read_query(request, _Overview)
    database, where = site.database(), asked.where()
    series, seen = history.series(database, where), history.routes(database)
    served = [route.name or "" for route in site.routes()]
    return reply(
        {
            "routes": [route_path(name) for name in sorted({*seen, *served})],
            "call_names": [name or UNNAMED for name in history.calls(database)],
            **decisions(database, where, asked.limit / 100),
            "checker": [
                {**row, "route": route_path(row["route"]), "call": row["call"] or UNNAMED}
                for row in checker.by_call(database, replace(where, outcome=None))
            ],
            "is_empty": not seen,
            "since": where.since,
            "now": time.time(),
            **series._asdict(),
            "fields": [
                {**row, "route": route_path(row["route"])} for row in history.by_field(database, where)
            ],
        }
    )


def _requests(request: Request) -> Response:
    asked = read_query(request, _Paged)
    rows = history.requests(site_of(request).database(), asked.where(), asked.before, _PAGE + 1)
    shown = [{**row, "route": route_path(row["route"])} for row in rows[:_PAGE]]
    return reply({"requests": shown, "before": shown[-1]["serial"] if len(rows) > _PAGE else None})


def _request(request: Request) -> Response:
    wanted = read_query(request, _Wanted)
    stored = stored_request(site_of(request), wanted.id)
    view = inspection(
        parse_json(stored.report), stored.answers, _turns(stored), wanted.entry, whole=wanted.whole
    )
    for field in view["fields"]:
        review = stored.reviews.get(field["entry"])
        field["review"] = review and review._asdict()
    head = {
        "id": stored.id,
        "created": stored.created,
        "route": route_path(stored.route),
        "call": stored.call,
    }
    return reply({**head, **view})


def _turns(stored: Stored) -> list[Turn] | None:
    if stored.source is None:
        return None
    capture = read_capture(stored.source)
    given = [Turn(text, part=at, name="given by the app") for at, text in enumerate(capture.given)]
    return [*given, *capture.turns]


def _csv(request: Request) -> Response:
    database, where = site_of(request).database(), read_query(request, Filters).where()
    requests = history.each_request(
        database, where if where.rules else replace(where, kinds=where.kinds or KINDS)
    )
    if (first := next(requests, None)) is None:
        raise InputError("The CSV lists findings, and no request under these filters has one.")
    return StreamingResponse(findings_csv(chain([first], requests), where), media_type="text/csv")


ROUTES = [
    Route("/overview", _overview),
    Route("/requests", _requests),
    Route("/request", _request),
    Route("/findings.csv", _csv),
]
