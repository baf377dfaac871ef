"""Reads request and reply bodies within a size limit."""

import zlib
from collections.abc import AsyncIterator

from guard.errors import InputError
from guard.upstream import Chunks, Request, UpstreamError, header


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
    try:
        body = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(request.body, limit + 1)
    except zlib.error as error:
        raise RequestError(f"The request body is not valid {encoding}.", "invalid_encoding") from error
    if len(body) > limit:
        raise too_large(limit)
    return body


async def chunks_of(body: bytes | Chunks) -> AsyncIterator[bytes]:
    if isinstance(body, bytes):
        yield body
    else:
        async for chunk in body:
            yield chunk


async def limited(body: bytes | Chunks, limit: int) -> AsyncIterator[bytes]:
    size = 0
    async for chunk in chunks_of(body):
        size += len(chunk)
        if size > limit:
            message = (
                f"The upstream's reply is larger than {limit} bytes. Raise limits.body_bytes to allow it."
            )
            raise UpstreamError(message, "reply_too_large")
        yield chunk


async def read_reply(body: bytes | Chunks, limit: int) -> bytes:
    try:
        return b"".join([chunk async for chunk in limited(body, limit)])
    finally:
        if not isinstance(body, bytes):
            await body.aclose()
