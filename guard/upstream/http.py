"""An upstream that speaks the client's own format, reached directly over HTTP."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import nullcontext
from functools import cached_property

import aiohttp
from yarl import URL

from guard.upstream import Chunks, Headers, Reply, Request, UpstreamError, header, without
from guard.upstream.network import outbound_proxy, tls_context
from guard.upstream.redaction import Redaction, secrets_in_url

_CONNECT_SECONDS = 10
# uvicorn, and so vLLM, closes an idle connection at 5 seconds. A request that crosses that close is lost, and
# cannot be sent again: the model may have run.
_IDLE_SECONDS = 4
_SENT_AT_ONCE_BYTES = 1 << 14
_READ_AT_ONCE_BYTES = 1 << 20
_HOP_BY_HOP = frozenset(
    {"connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade", "content-length"}
    | {"proxy-authenticate", "proxy-authorization", "proxy-connection"}
)
_NOT_SENT = _HOP_BY_HOP | {"host", "expect", "accept-encoding"}
_NOT_RETURNED = _HOP_BY_HOP | {"content-encoding", "alt-svc"}


class HttpUpstream:
    def __init__(self, base_url: str, api_key: str | None = None, timeout: float = 600) -> None:
        url = URL(base_url)
        self._base = str(url.with_query(None).with_fragment(None)).rstrip("/")
        self._query = url.raw_query_string
        self._is_anthropic = url.host == "api.anthropic.com"
        self._proxy = outbound_proxy(url)  # Once, as aiohttp's trust_env uses threads on every request.
        self._origin = str(url.origin()) + (f" (through {self._proxy.origin()})" if self._proxy else "")
        self._tls = tls_context() if url.scheme == "https" or self._proxy else None
        self._api_key = api_key
        self._redaction = Redaction([api_key, *secrets_in_url(base_url)])
        self._timeout = timeout

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=_IDLE_SECONDS, ssl=self._tls or True),
            cookie_jar=aiohttp.DummyCookieJar(),  # One client's cookie must not travel with another's call.
            skip_auto_headers=("content-type", "user-agent", "accept"),
            timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_SECONDS, sock_read=self._timeout),
        )

    async def send(self, request: Request) -> Reply:
        url = self._url(request)
        sent = _end_to_end(request.headers, _NOT_SENT)
        if self._api_key:
            sent = without(sent, "authorization", "api-key", "x-api-key")
            sent.extend(self._key_headers(self._api_key, request.headers, url))
        # aiohttp's own clock starts once the body is sent, which is never if the upstream does not read.
        may_block = len(request.body) > _SENT_AT_ONCE_BYTES
        try:
            async with asyncio.timeout(self._timeout) if may_block else nullcontext():
                response = await self._session.request(
                    request.method,
                    url,
                    data=request.body or None,
                    headers=sent,
                    allow_redirects=False,
                    proxy=self._proxy,
                )
            received = [(n.decode("latin-1").lower(), v.decode("latin-1")) for n, v in response.raw_headers]
            headers = _end_to_end(received, _NOT_RETURNED)
            body: bytes | Chunks = (
                await response.read() if _is_small(response) else _Body(response, self._origin)
            )
        except (aiohttp.ClientError, TimeoutError) as error:
            raise _explain(error, self._origin) from error
        return self._redaction.of_reply(Reply(response.status, body, headers))

    async def aclose(self) -> None:
        if "_session" in vars(self):
            await self._session.close()

    def _url(self, request: Request) -> URL:
        base, path = self._base, request.path
        if header(request.headers, "anthropic-version"):  # Anthropic's base URLs are written without /v1.
            base, path = base.removesuffix("/v1"), "/v1" + re.sub("^/v1(?=/)", "", path)
        fixed = {pair.partition("=")[0] for pair in self._query.split("&") if pair}
        asked = [pair for pair in request.query.split("&") if pair.partition("=")[0] not in fixed]
        query = "&".join(filter(None, (self._query, "&".join(asked))))
        return URL(base + path + (f"?{query}" if query else ""), encoded=True)

    def _key_headers(self, key: str, headers: Headers, url: URL) -> Headers:
        bearer = ("authorization", f"Bearer {key}")
        if "api-version" in url.query:  # Azure OpenAI.
            return [("api-key", key)]
        if not header(headers, "anthropic-version"):
            return [bearer]
        # Some other servers with a Messages API read only a bearer token.
        return [("x-api-key", key)] if self._is_anthropic else [("x-api-key", key), bearer]


class _Body:
    def __init__(self, response: aiohttp.ClientResponse, origin: str) -> None:
        self._response = response
        self._origin = origin

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            async for chunk in self._response.content.iter_any():
                yield chunk
        except (aiohttp.ClientError, TimeoutError) as error:
            raise _explain(error, self._origin) from error

    async def aclose(self) -> None:
        # This closes the connection, and so stops the model, unless the body was read to its end.
        self._response.release()


def _is_small(response: aiohttp.ClientResponse) -> bool:
    length = response.content_length
    return length is not None and length <= _READ_AT_ONCE_BYTES and "content-encoding" not in response.headers


def _end_to_end(headers: Headers, dropped: frozenset[str]) -> list[tuple[str, str]]:
    named = {
        word.strip().lower() for name, value in headers if name == "connection" for word in value.split(",")
    }
    return [entry for entry in headers if entry[0] not in dropped and entry[0] not in named]


def _explain(error: Exception, origin: str) -> UpstreamError:
    """The error's own text is left out, as it can hold the whole URL and a key within it."""
    if isinstance(error, TimeoutError):
        return UpstreamError(f"The upstream {origin} did not answer in time.", "upstream_timeout", 504)
    if isinstance(error, aiohttp.ClientHttpProxyError):
        message = f"The upstream {origin} cannot be reached: the proxy answered {error.status}"
        return UpstreamError(message, "upstream_unreachable")
    if isinstance(error, aiohttp.ClientConnectorError):
        cause = error.os_error.strerror or type(error.os_error).__name__
        if isinstance(error.os_error, ConnectionRefusedError):
            cause = "connection refused"  # asyncio's own text says only that the call failed.
        return UpstreamError(f"The upstream {origin} cannot be reached: {cause}", "upstream_unreachable")
    message = f"The upstream {origin} broke off its reply ({type(error).__name__})."
    return UpstreamError(message, "upstream_disconnected")
