"""`GET /guard/reports/<id>`: a recent report, for a caller with the key that its request had."""

from starlette.requests import Request
from starlette.responses import Response

from guard import exchange
from guard.dialects import Failure
from guard.store import Record, Store, owner_of
from guard.upstream import Headers

_KEY_HEADERS = ("authorization", "api-key", "x-api-key")
_NOT_FOUND = Failure(404, "report_not_found", "No recent report has this id and this API key.")


class Reports:
    def __init__(self, store: Store) -> None:
        self._store = store

    def keep(self, record: exchange.Record) -> None:
        self._store.add(Record(record.report, record.report_json, _owner(record.headers), record.reply_id))

    async def look_up(self, request: Request) -> Response:
        found = await self._store.find(request.path_params["id"], _owner(request.headers.items()))
        status, body = (200, found) if found else (404, exchange.error_reply(_NOT_FOUND).body)
        return Response(body, status, {"cache-control": "no-store"}, "application/json")


def _owner(headers: Headers) -> bytes:
    """Every key counts, in whichever header: one of two may be a dummy that all clients share."""
    values = (value.strip() for name, value in headers if name in _KEY_HEADERS)
    return owner_of(value[7:].strip() if value[:7].lower() == "bearer " else value for value in values)
