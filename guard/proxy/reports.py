"""Hands each report to the store, and gives it back at `GET /guard/reports/<id>` to its owner."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from guard import exchange
from guard.dialects import Failure
from guard.exchange.bodies import RequestError
from guard.proxy.browsers import refuse_foreign_page
from guard.proxy.endpoint import headers_of
from guard.proxy.keys import ClientKeys, presented_keys
from guard.store import AnswerTexts, Record, Store, StoreError, owner_of
from guard.traffic.capture import capture_json
from guard.upstream import Headers

_NOT_FOUND = Failure(404, "report_not_found", "No recent report has this id and this API key.")
_GUESSABLE = Failure(
    404, "report_not_found", "This reply's id could be guessed. Use guard's id, from the header x-guard-id."
)
_STORE_DOWN = Failure(503, "store_unavailable", "The report store cannot be reached. Try again later.")


class Reports:
    def __init__(self, store: Store, keeps_sources: bool = False) -> None:
        self.store = store
        self._keeps_sources = keeps_sources
        self.client_keys = ClientKeys(())  # Of all routes, as are the hosts. A reload replaces both.
        self.allowed_hosts: Collection[str] = ()

    def keep(self, record: exchange.Record) -> None:
        answers = [
            AnswerTexts(each.place, each.text, record.texts.get(each.key, each.text))
            for each in record.answers
        ]
        source, size = None, 0
        # A reply on which the check failed would stall or break the writer too.
        if self._keeps_sources and record.plan and not _has_failed(record):
            plan = replace(record.plan, request_source=None)  # Its indexes would wait in the queue too.
            source = partial(capture_json, plan, record.answers)
            size = 2 * (len(plan.request.text) + sum(map(len, plan.given)))
        owner = self._owner(record.headers)
        self.store.add(
            Record(record.report, record.report_json, owner, record.reply_id, answers, source, size)
        )

    async def look_up(self, request: Request) -> Response:
        headers = headers_of(request.scope)
        try:
            if not any(presented_keys(headers)):
                refuse_foreign_page(request.scope, self.allowed_hosts)
        except RequestError as error:
            return _json(
                exchange.error_reply(Failure(error.status, error.code, str(error))).body, error.status
            )
        any_id = request.path_params["id"]
        # Any other key may be a dummy that all clients share, so the id itself must be the secret.
        if _is_guessable(any_id) and not self.client_keys.admit(headers):
            return _json(exchange.error_reply(_GUESSABLE).body, _GUESSABLE.status)
        try:
            found = await self.store.find(any_id, self._owner(headers))
        except StoreError:
            return _json(exchange.error_reply(_STORE_DOWN).body, _STORE_DOWN.status)
        return _json(found, 200) if found else _json(exchange.error_reply(_NOT_FOUND).body, 404)

    def _owner(self, headers: Headers) -> bytes:
        """Every key counts, in whichever header: one of two may be a dummy that all clients share.

        A client key is marked in a way that no header can spell, so once revoked it owns nothing.
        """
        keys = presented_keys(headers)
        return owner_of(f"\0{key}" if key in self.client_keys else key for key in keys)


def _is_guessable(any_id: str) -> bool:
    """Servers count, use the time, or draw a small number: Ollama's ids end at chatcmpl-999."""
    if any_id.startswith("grd_"):
        return False
    own = re.sub(r"^([a-z]+[-_])+", "", any_id)
    return len(own) < 16 or len(re.findall("[A-Za-z]", own)) < 3 or not re.search(r"[\dA-Z]", own)


def _has_failed(record: exchange.Record) -> bool:
    return any(warning.code == "check_failed" for warning in record.report.warnings)


def _json(body: object, status: int) -> Response:
    return Response(body, status, {"cache-control": "no-store"}, "application/json")
