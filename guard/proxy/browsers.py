"""Tells this machine from the network, and a program's request from a foreign web page's."""

from collections.abc import Collection
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from guard.exchange.bodies import RequestError

_PRIVATE_ENDINGS = (".localhost", ".internal", ".svc", ".cluster.local")  # Nobody can register these.


def is_loopback(address: str) -> bool:
    """`address` is numeric, as a socket gives it."""
    parsed = _parsed(address)
    return parsed is not None and (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback


def refuse_foreign_page(scope: Scope, allowed_hosts: Collection[str] = ()) -> None:
    """Raises RequestError if another site's page may have made the browser send this request."""
    headers = Headers(scope=scope)
    host, origin, site = headers.get("host", ""), headers.get("origin"), headers.get("sec-fetch-site")
    if site is None:  # Browsers send it only to loopback and over HTTPS.
        is_cross_site = origin is not None and origin.partition("://")[2].lower() != host.lower()
    else:
        is_cross_site = site not in ("same-origin", "none")
    if is_cross_site:
        message = "A page of another site cannot make this request. To allow one, give the route client_keys."
        raise RequestError(message, "cross_site_request", 403)

    # A page that has pointed its own name at this machine (DNS rebinding) counts as the same origin.
    name, port = _name_and_port(host)
    if name in allowed_hosts or _is_beyond_public_dns(name):
        return
    # A browser marks each POST with Origin, but may send a GET that looks like any program's.
    is_program = origin is None and site is None and scope["method"] not in ("GET", "HEAD")
    address, own_port = scope.get("server") or ("", None)
    is_relayed = port != own_port or not is_loopback(address)
    if not (is_program and is_relayed):
        message = "guard does not know this Host. Add it to allowed_hosts, or give the route client_keys."
        raise RequestError(message, "host_not_allowed", 403)


def _name_and_port(host: str) -> tuple[str, int | None]:
    try:
        parts = urlsplit(f"//{host}")
        return (parts.hostname or "").removesuffix("."), parts.port
    except ValueError:
        raise RequestError("The Host header is not valid.", "host_not_allowed", 403) from None


def _is_beyond_public_dns(name: str) -> bool:
    return "." not in name or name.endswith(_PRIVATE_ENDINGS) or _parsed(name) is not None


def _parsed(address: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(address)
    except ValueError:
        return None
