"""What guard needs of whatever answers a request: a provider, another app or a stand-in."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from guard.errors import GuardError

Headers = Sequence[tuple[str, str]]  # Names are in lower case, and may repeat.


class UpstreamError(GuardError):
    """The upstream gave no reply, or only part of one."""

    def __init__(self, message: str, code: str, status: int = 502, headers: Headers = ()) -> None:
        super().__init__(message)
        self.code = code
        self.status = status
        self.headers = headers  # For the client, such as Retry-After.


class Chunks(Protocol):
    """A body that is still arriving. Its receiver calls `aclose`, whether it read the body or not."""

    def __aiter__(self) -> AsyncIterator[bytes]: ...

    async def aclose(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Request:
    path: str  # Below the base URL, percent-encoded: "/chat/completions".
    body: bytes = b""
    headers: Headers = ()
    method: str = "POST"
    query: str = ""


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    body: bytes | Chunks  # Never compressed.
    headers: Headers = ()


class Upstream(Protocol):
    async def send(self, request: Request) -> Reply:
        """Returns the reply, whatever its status. Raises UpstreamError when there is none."""


def header(headers: Headers, name: str) -> str:
    for key, value in headers:
        if key == name:
            return value
    return ""


def without(headers: Headers, *names: str) -> list[tuple[str, str]]:
    return [entry for entry in headers if entry[0] not in names]
