"""Takes the keys that guard holds out of what an upstream says."""

import re
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from urllib.parse import quote, unquote, urlsplit

from guard.upstream import Chunks, Reply

SECRET_NAME = re.compile(r"key|token(?!s)|secret|credential|password|header|auth|^sig$|^code$", re.IGNORECASE)

_MASK = b"***"
_SHORTEST_IN_AN_ERROR = 6
_SHORTEST_IN_AN_ANSWER = 20  # A dummy such as "ollama" may well be a true value.


def secrets_in_url(url: str | None) -> list[str]:
    pairs = (pair.partition("=") for pair in urlsplit(url or "").query.split("&"))
    return [unquote(value) for name, _, value in pairs if value and SECRET_NAME.search(unquote(name))]


def secrets_in_options(options: Mapping[str, object]) -> Iterator[str]:
    for name, value in options.items():
        if isinstance(value, Mapping):
            yield from secrets_in_options(value)
        elif isinstance(value, str) and SECRET_NAME.search(str(name)):
            yield value.removeprefix("Bearer ")


class Redaction:
    def __init__(self, secrets: Iterable[str | None]) -> None:
        known = [each for each in secrets if each]
        self._in_errors = _spellings(known, _SHORTEST_IN_AN_ERROR)
        self._in_answers = _spellings(known, _SHORTEST_IN_AN_ANSWER)

    def of_error(self, message: str) -> str:
        return _masked(message.encode(errors="replace"), self._in_errors).decode(errors="replace")

    def of_reply(self, reply: Reply) -> Reply:
        """A success counts too, as a stream reports its errors under status 200."""
        secrets = self._in_errors if reply.status >= 300 else self._in_answers
        if not secrets:
            return reply
        headers = [
            (name, _masked(value.encode("latin-1"), secrets).decode("latin-1"))
            for name, value in reply.headers
        ]
        body = reply.body
        masked = _masked(body, secrets) if isinstance(body, bytes) else _Masked(body, secrets)
        return Reply(reply.status, masked, headers)


class _Masked:
    def __init__(self, body: Chunks, secrets: list[bytes]) -> None:
        self._body = body
        self._secrets = secrets

    async def __aiter__(self) -> AsyncIterator[bytes]:
        held = b""
        async for chunk in self._body:
            data = _masked(held + chunk, self._secrets)
            end = min(_start_of_unfinished(secret, data) for secret in self._secrets)
            held = data[end:]
            if end:
                yield data[:end]
        if held:
            yield held

    async def aclose(self) -> None:
        await self._body.aclose()


def _start_of_unfinished(secret: bytes, data: bytes) -> int:
    """Where `data` ends in the beginning of `secret`, or else its length."""
    at = data.find(secret[0], max(0, len(data) - len(secret) + 1))
    while at >= 0 and not secret.startswith(data[at:]):
        at = data.find(secret[0], at + 1)
    return len(data) if at < 0 else at


def _spellings(secrets: Iterable[str], shortest: int) -> list[bytes]:
    """As it is, in a URL, and in JSON that escapes slashes. Longest first, as one may hold another."""
    raw = [each.encode(errors="replace") for each in secrets if len(each) >= shortest]
    forms = {form for each in raw for form in (each, quote(each, "").encode(), each.replace(b"/", b"\\/"))}
    return sorted(forms, key=len, reverse=True)


def _masked(data: bytes, secrets: Iterable[bytes]) -> bytes:
    for secret in secrets:
        data = data.replace(secret, _MASK)
    return data
