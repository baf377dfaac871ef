"""Asks about one page as an app would, either directly or through guard's request path."""

import json
from dataclasses import dataclass
from typing import Any

from guard.bench.cases import Case
from guard.errors import GuardError
from guard.exchange import Route, exchange
from guard.exchange.bodies import read_reply
from guard.report import Report
from guard.upstream import Reply, Request, header

_TASK = "Extract the requested fields from the page that the user sends."


class BenchError(GuardError):
    """The benchmark could not run, so there is no score."""


@dataclass(frozen=True)
class Received:
    """What the app got. A rejected call has no data."""

    data: dict[str, Any]
    report: Report | None = None


async def ask_directly(route: Route, model: str, case: Case) -> Received:
    return await _received(route, case, await route.upstream.send(_request(model, case)))


async def ask_through_guard(route: Route, model: str, case: Case) -> Received:
    received = await _received(route, case, await exchange(route, _request(model, case)))
    report = received.report
    if report is None or any(warning.code == "check_failed" for warning in report.warnings):
        raise BenchError(f"guard's check did not run on {case.id}, so there is no score.")
    return received


def _request(model: str, case: Case) -> Request:
    body = {
        "model": model,
        "messages": [{"role": "system", "content": _TASK}, {"role": "user", "content": case.page}],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "page", "strict": True, "schema": case.schema},
        },
    }
    return Request("/chat/completions", json.dumps(body).encode(), [("content-type", "application/json")])


async def _received(route: Route, case: Case, reply: Reply) -> Received:
    content = await read_reply(reply.body, route.body_limit)
    is_rejected = header(reply.headers, "x-guard-outcome") == "rejected"
    if reply.status != 200 and not is_rejected:
        raise BenchError(f"The call for {case.id} failed with status {reply.status}, so there is no score.")
    body = json.loads(content)
    if is_rejected:
        return Received({}, Report.model_validate(body["error"]["guard"]))
    report = Report.model_validate(body["guard"]) if "guard" in body else None
    return Received(json.loads(body["choices"][0]["message"]["content"]), report)
