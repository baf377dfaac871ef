"""How a prompt reaches a remote checker's model."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from guard.checkers import CheckerError, Usage
from guard.policy import CheckerPolicy

Messages = Sequence[Mapping[str, Any]]  # As in Chat Completions, with `text` and `image_url` parts.

_TOKENS_TO_THINK = 2000
_TOKENS_FOR_A_FIELD = 100


class RefusedError(CheckerError):
    """The model does not take this request: it may be too long, or hold an image."""


class Completion(NamedTuple):
    text: str
    usage: Usage = Usage()


class Transport(Protocol):
    async def load(self) -> None:
        """Does the slow set-up, once. Raises CheckerError."""

    async def send(self, messages: Messages, response_format: Mapping[str, Any], fields: int) -> Completion:
        """`fields` is how many answers the reply must have room for. Raises CheckerError."""


def transport_for(settings: CheckerPolicy) -> Transport:
    if settings.via:
        from guard.checkers.remote.via_upstream import UpstreamTransport

        return UpstreamTransport(settings.model)
    from guard.checkers.remote.via_litellm import LitellmTransport

    return LitellmTransport(settings)


def tokens_for(fields: int) -> int:
    return _TOKENS_TO_THINK + _TOKENS_FOR_A_FIELD * fields
