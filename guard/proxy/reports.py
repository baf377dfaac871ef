"""`GET /guard/reports/<id>`: a recent report, for a caller with the key that its request had."""

from collections.abc import Collection

from starlette.requests import Request
from starlette.responses import Response

from guard import exchange
from guard.dialects import Failure
from guard.exchange.bodies import RequestError
from guard.proxy.browsers import refuse_foreign_page
from guard.proxy.endpoint import headers_of
from guard.proxy.keys import ClientKeys, presented_keys
from guard.store import Record, Store, owner_of
from guard.upstream import Headers

_NOT_FOUND = Failure(404, "report_not_found", "No recent report has this id and this API key.")


class Reports:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.client_keys = ClientKeys(())  # Of all routes, as are the hosts. A reload replaces both.
        self.allowed_hosts: Collection[str] = ()

    def keep(self, record: exchange.Record) -> None:
        self._store.add(
            Record(record.report, record.report_json, self._owner(record.headers), record.reply_id)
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
        found = await self._store.find(request.path_params["id"], self._owner(headers))
        return _json(found, 200) if found else _json(exchange.error_reply(_NOT_FOUND).body, 404)

    def _owner(self, headers: Headers) -> bytes:
        """Every key counts, in whichever header: one of two may be a dummy that all clients share.

        A client key is marked in a way that no header can spell, so once revoked it owns nothing.
        """
        keys = presented_keys(headers)
        return owner_of(f"\0{key}" if key in self.client_keys else key for key in keys)


def _json(body: object, status: int) -> Response:
    return Response(body, status, {"cache-control": "no-store"}, "application/json")
