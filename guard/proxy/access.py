"""Who may use a route, for what, and which headers stop at guard."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from guard.config.proxy import RouteConfig
from guard.config.spending import held_key, upstream_key
from guard.errors import ConfigError
from guard.exchange.bodies import RequestError
from guard.proxy.browsers import refuse_foreign_page
from guard.proxy.keys import KEY_HEADERS, OWN_HEADER, ClientKeys, key_in, presented_keys
from guard.proxy.spendable import is_spendable
from guard.upstream import Headers, Reply, Request, Upstream, UpstreamError

# Some gateways and frameworks let these replace a request's host, path or method.
_STEERING = frozenset(
    {"forwarded", "x-forwarded-host", "x-forwarded-prefix", "x-forwarded-uri", "x-original-url"}
    | {"x-rewrite-url", "x-http-method-override", "x-http-method", "x-method-override"}
)


def refuse_open_routes(routes: Sequence[RouteConfig]) -> None:
    """For a server that others can reach. Raises ConfigError."""
    problems = [
        f"The route {route.path} spends {key}, and has no client_keys."
        for route in routes
        if not route.client_keys and (key := held_key(route))
    ]
    if problems:
        advice = (
            "guard does not serve such a route beyond loopback. Set `client_keys: ${GUARD_CLIENT_KEY}` in "
            "proxy.yaml, or pass --allow-open-routes if something else keeps strangers out."
        )
        raise ConfigError("\n".join([*problems, advice]))


class Access:
    """One route's rules."""

    def __init__(self, route: RouteConfig) -> None:
        self._keys = ClientKeys(route.client_keys)
        self._allowed_hosts = route.allowed_hosts
        self._spends = held_key(route) is not None
        self._endpoints = route.allowed_endpoints if upstream_key(route) and not route.model else None
        # A route that only relays the client's own key leaves it to the upstream which pages may call.
        self.decides_cors = self._spends or bool(self._keys)

    async def run(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        """A page with a client key is welcome. Its preflight cannot carry the key, so guard answers it."""
        if self._keys and any(name == b"origin" for name, _ in scope["headers"]):
            app = CORSMiddleware(app, ["*"], allow_methods=["*"], allow_headers=["*"], expose_headers=["*"])
        await app(scope, receive, send)

    def admit(self, scope: Scope, headers: Headers) -> None:
        """Raises RequestError."""
        if not self._keys:
            if self._spends:
                refuse_foreign_page(scope, self._allowed_hosts)
        elif not self._keys.admit(headers):
            wanted = f"Send one of the route's client_keys as the API key, or in {OWN_HEADER}."
            problem = "guard does not accept this key." if any(presented_keys(headers)) else "No key came."
            raise RequestError(f"{problem} {wanted}", "invalid_api_key", 401)

    def admit_endpoint(self, request: Request) -> None:
        """Raises UpstreamError. A client's own key may go to any endpoint."""
        if self._endpoints is not None and not is_spendable(request, self._endpoints):
            message = "This route's key is for calls to a model. List other endpoints in allowed_endpoints."
            raise UpstreamError(message, "endpoint_not_allowed", 403)


@dataclass(frozen=True, slots=True)
class Screened:
    """An upstream that never sees a client key, or a request that its own key is not for."""

    upstream: Upstream
    client_keys: ClientKeys  # Those of all routes, as a client may send its key to the wrong one.
    access: Access

    async def send(self, request: Request) -> Reply:
        self.access.admit_endpoint(request)
        headers = [(name, value) for name, value in request.headers if not self._stops(name, value)]
        if len(headers) < len(request.headers):
            request = replace(request, headers=headers)
        reply = await self.upstream.send(request)
        if not self.access.decides_cors:
            return reply
        kept = [entry for entry in reply.headers if not entry[0].startswith("access-control-")]
        return Reply(reply.status, reply.body, kept)

    def _stops(self, name: str, value: str) -> bool:
        if name in KEY_HEADERS:
            return name == OWN_HEADER or key_in(value) in self.client_keys
        return name in _STEERING
