"""Who may see the page's data."""

import hashlib
import hmac
from collections.abc import Iterable

from starlette.datastructures import Headers
from starlette.types import Scope

from guard.exchange.bodies import RequestError
from guard.web.site import Site

# Not Authorization, which a reverse proxy's own sign-in may use.
KEY_HEADER = "x-guard-admin-key"
TOKEN_HEADER = "x-guard-token"

_RELAYED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via")


def admit(site: Site, scope: Scope, *, to_traffic: bool) -> None:
    """Raises RequestError. `to_traffic` is false for a part that shows nothing stored."""
    if keys := site.admin_keys():
        _demand_key(site, keys, Headers(scope=scope).get(KEY_HEADER, "").strip())
    elif cause := _why_not_local(site, scope):
        message = f"{cause}, so the page needs a key. Set `admin_keys: ${{GUARD_ADMIN_KEY}}` in proxy.yaml."
        raise RequestError(message, "admin_keys_not_set", 403)
    elif to_traffic:  # Every user and process of this machine can reach loopback, and so can a tunnel.
        token = Headers(scope=scope).get(TOKEN_HEADER, "")
        if not (site.token and _is_among(token, [site.token])):
            message = "Open the link that `guard serve` printed when it started. Each start makes a new one."
            raise RequestError(message, "token_needed", 401)


def _demand_key(site: Site, admin_keys: Iterable[str], key: str) -> None:
    if not key:
        raise RequestError("Sign in with one of the admin_keys in proxy.yaml.", "admin_key_missing", 401)
    if not _is_among(key, admin_keys):
        raise RequestError("That is not one of the admin_keys in proxy.yaml.", "admin_key_wrong", 401)
    if _is_among(key, (each for route in site.routes() for each in route.client_keys)):
        message = "That key is also in client_keys, so apps hold it. Give admin_keys a key of its own."
        raise RequestError(message, "admin_key_wrong", 401)


def _is_among(key: str, keys: Iterable[str]) -> bool:
    """In constant time."""
    presented, *known = (hashlib.sha256(each.encode(errors="replace")).digest() for each in (key, *keys))
    return sum(hmac.compare_digest(presented, each) for each in known) > 0


def _why_not_local(site: Site, scope: Scope) -> str | None:
    if site.is_public:
        return "guard listens beyond loopback"
    headers = Headers(scope=scope)
    # No browser speaks HTTP/1.0. nginx does to its upstream, and adds no header, unless it is told otherwise.
    if scope.get("http_version") == "1.0" or any(name in headers for name in _RELAYED):
        return "This request came through a reverse proxy"
    try:
        # Judged as a GET: a program's relayed POST may use a route, but not the page.
        site.refuse_foreign_page({**scope, "method": "GET"}, site.allowed_hosts())
    except RequestError:
        return "This request came from another site's page, or under a Host that is not in allowed_hosts"
    return None
