"""Turns litellm's exceptions back into what the provider said."""

import json
import re
from collections.abc import Iterable, Iterator

from guard.dialects.sse import Event
from guard.upstream import Headers, UpstreamError
from guard.upstream.redaction import Redaction

_MESSAGE_LENGTH = 2000
_RETRY_HEADERS = ("retry-after", "retry-after-ms", "x-should-retry")
_PRINTABLE = re.compile(r"[ -~]{1,100}")
_STATUS_OF_TYPE = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "api_error": 500,
    "overloaded_error": 529,
}
# When it translates a stream, litellm gives these the type api_error. Its message begins with the name.
_STATUS_OF_NAME = {
    "litellm.BadRequestError": 400,
    "litellm.AuthenticationError": 401,
    "litellm.PermissionDeniedError": 403,
    "litellm.NotFoundError": 404,
}
_CODE = re.compile(r"""["']code\\?["']: ?\\?["']([a-z][a-z_]{2,49})\\?["']""")
# For providers that have no codes, and whose wording litellm knows.
_CODE_OF_KIND = (
    ("ContextWindowExceededError", "context_length_exceeded"),
    ("ContentPolicyViolationError", "content_policy_violation"),
)


class ProviderError(UpstreamError):
    """The provider answered, with an error."""


class _StreamError(Exception):
    def __init__(self, error: dict[str, str]) -> None:
        super().__init__(error.get("message"))
        name = str(self).partition(":")[0]
        self.status_code = _STATUS_OF_NAME.get(name) or _STATUS_OF_TYPE.get(error.get("type", ""), 502)


def raise_for_error_event(event: object) -> None:
    """In a Messages stream litellm does not raise, but writes the failure as an event."""
    if isinstance(event, bytes) and event.startswith(b"event: error\n") and event.endswith(b"\n\n"):
        raise _StreamError(json.loads(Event(event).data)["error"])


def explain(error: BaseException, model: str, redaction: Redaction) -> UpstreamError:
    chain = list(_chain(error))
    # By name, as litellm reaches providers through several HTTP libraries.
    kinds = {kind.__name__ for each in chain for kind in type(each).__mro__}
    if kinds & {"TimeoutError", "TimeoutException"}:
        return UpstreamError(f"The upstream {model} did not answer in time.", "upstream_timeout", 504)
    if kinds & {"ConnectError", "ClientConnectorError"}:
        return UpstreamError(f"The upstream {model} cannot be reached.", "upstream_unreachable")
    if kinds & {"TransportError", "ClientConnectionError", "ClientPayloadError"}:
        return UpstreamError(f"The upstream {model} broke off its reply.", "upstream_disconnected")
    # The innermost status is the provider's own: litellm maps 529, for one, to 500.
    statuses = [status for each in chain if 400 <= (status := _status(each)) < 600]
    message = str(error).partition("Traceback (most recent call last)")[0].strip()
    message = redaction.of_error(message)[:_MESSAGE_LENGTH]
    status = statuses[-1] if statuses else 502
    code = _code(chain, redaction) or next((code for kind, code in _CODE_OF_KIND if kind in kinds), None)
    return ProviderError(message, code or "provider_error", status, _retry_advice(chain))


def _code(chain: Iterable[BaseException], redaction: Redaction) -> str | None:
    """The provider's own, which apps act on. It is in an inner error's body, or only in its text."""
    said = " ".join(f"{each} {getattr(each, 'body', '')}" for each in chain)
    found = _CODE.findall(redaction.of_error(said))
    return found[-1] if found else None


def _retry_advice(chain: Iterable[BaseException]) -> Headers:
    advice: dict[str, str] = {}
    for error in chain:
        for headers in (
            getattr(error, "litellm_response_headers", None),
            getattr(error, "headers", None),
            getattr(getattr(error, "response", None), "headers", None),
        ):
            advice |= {str(name).lower(): str(value) for name, value in dict(headers or {}).items()}
    return [(name, advice[name]) for name in _RETRY_HEADERS if _PRINTABLE.fullmatch(advice.get(name, ""))]


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _status(error: BaseException) -> int:
    status = getattr(error, "provider_status_code", None) or getattr(error, "status_code", None)
    return status if isinstance(status, int) else 0
