"""The outbound proxy and the certificate authorities that the environment names."""

import os
import ssl
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

from yarl import URL

from guard.errors import ConfigError

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def outbound_proxy(url: URL) -> URL | None:
    """The proxy that HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY choose for this URL."""
    proxies = getproxies()
    kind = url.scheme if url.scheme in proxies else "all"
    address = proxies.get(kind)
    if not address or url.host in _THIS_MACHINE:
        return None
    if proxy_bypass(f"{url.host}:{url.port}") or _is_in_exempt_range(url):
        return None
    with suppress(ValueError):
        proxy = URL(address if "://" in address else f"http://{address}")
        if proxy.scheme in ("http", "https") and proxy.host:
            return proxy
    raise ConfigError(
        f"{kind.upper()}_PROXY: expected a URL such as http://proxy.example:3128. "
        f"To reach {url.host} directly, add it to NO_PROXY."
    )


def spell_out_exemption(base_url: str | None) -> None:
    """litellm reads no ranges in NO_PROXY, so an address that lies in one is added by itself."""
    url = URL(base_url or "")
    if _is_in_exempt_range(url) and not proxy_bypass(str(url.host)):
        os.environ["no_proxy" if "no_proxy" in os.environ else "NO_PROXY"] += f",{url.host}"


def _is_in_exempt_range(url: URL) -> bool:
    for entry in getproxies().get("no", "").split(","):
        with suppress(ValueError):
            if ip_address(url.host or "") in ip_network(entry.strip(), strict=False):
                return True
    return False


def ca_bundle() -> str | None:
    """The file or folder that requests and curl would trust. OpenSSL's own variable comes first."""
    if os.environ.get("SSL_CERT_FILE"):
        return None
    return os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE") or None


def tls_context() -> ssl.SSLContext | None:
    """The system's authorities and the bundle's, or None if there is no bundle."""
    if (bundle := ca_bundle()) is None:
        return None
    context = ssl.create_default_context()
    try:
        if os.path.isdir(bundle):  # noqa: PTH112 - pathlib's raises on a name too long
            context.load_verify_locations(capath=bundle)
        else:
            context.load_verify_locations(bundle)
    except OSError:
        raise ConfigError(f"REQUESTS_CA_BUNDLE or CURL_CA_BUNDLE: {bundle} holds no certificates.") from None
    return context
