"""Reads request and reply bodies within a size limit."""

import zlib
from codecs import BOM_UTF8
from collections.abc import AsyncGenerator, AsyncIterator

from guard.errors import InputError
from guard.upstream import Chunks, Request, UpstreamError, header

NO_RETRY = (("x-should-retry", "false"),)  # The SDKs retry any 5xx, and each try is billed.


class RequestError(InputError):
    """A request that guard refuses."""

    def __init__(self, message: str, code: str, status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.status = status


def too_large(limit: int) -> RequestError:
    message = f"The request body is larger than {limit} bytes. Raise limits.body_bytes to allow it."
    return RequestError(message, "request_too_large", 413)


def decompressed(request: Request, limit: int) -> bytes:
    encoding = header(request.headers, "content-encoding").strip().lower()
    if encoding in ("", "identity"):
        return request.body
    if encoding not in ("gzip", "deflate"):
        message = f"guard cannot read a body with Content-Encoding {encoding!r}. Use gzip, deflate or none."
        raise RequestError(message, "unsupported_encoding", 415)
    invalid = RequestError(f"The request body is not one whole {encoding} stream.", "invalid_encoding")
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
    try:
        body = unpacker.decompress(request.body, limit + 1)
    except zlib.error as error:
        raise invalid from error
    if len(body) > limit:
        raise too_large(limit)
    if unpacker.unused_data or not unpacker.eof:  # The upstream might read what guard did not.
        raise invalid
    return body


async def chunks_of(body: bytes | Chunks) -> AsyncGenerator[bytes, None]:
    if isinstance(body, bytes):
        yield body
    else:
        async for chunk in body:
            yield chunk


def reply_too_large(limit: int) -> UpstreamError:
    message = f"The upstream's reply is larger than {limit} bytes. Raise limits.reply_bytes to allow it."
    return UpstreamError(message, "reply_too_large", headers=NO_RETRY)


async def read_reply(body: bytes | Chunks, limit: int) -> bytes:
    if isinstance(body, bytes):
        if len(body) > limit:
            raise reply_too_large(limit)
        return body
    chunks, size = [], 0
    try:
        async for chunk in body:
            size += len(chunk)
            if size > limit:
                raise reply_too_large(limit)
            chunks.append(chunk)
    finally:
        await body.aclose()
    return b"".join(chunks)


class Relay:
    """A stream made from another. Closing it closes both, even if it was never started."""

    def __init__(self, made: AsyncGenerator[bytes, None], source: bytes | Chunks) -> None:
        self._made = made
        self._source = source

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self._made

    async def aclose(self) -> None:
        await self._made.aclose()
        if not isinstance(self._source, bytes):
            await self._source.aclose()


async def unless_web_page(body: bytes | Chunks) -> bytes | Chunks:
    """Returns the body, or raises UpstreamError if it is a web page.

    Judged by how the body starts, as some servers call everything text/html.
    """
    chunks = chunks_of(body)
    try:
        first = await anext(chunks, b"")
        if first.removeprefix(BOM_UTF8).lstrip().startswith(b"<"):
            message = "The upstream answered with a web page. Is its base URL right, or does it want a login?"
            raise UpstreamError(message, "upstream_not_json")
    except BaseException:
        await Relay(chunks, body).aclose()
        raise

    async def again() -> AsyncGenerator[bytes, None]:
        yield first
        async for chunk in chunks:
            yield chunk

    return body if isinstance(body, bytes) else Relay(again(), Relay(chunks, body))
