"""A conversation's opening: what stands before the model's first turn, and so is in every later request."""

from typing import Any

from guard.dialects.document import JsonBody, dump, mapping

_APP_ROLES = ("system", "developer", "user")
_FORMAT_KEYS = ("tool_choice", "function_call", "response_format", "text", "output_config", "output_format")


def opening_of(messages: Any) -> list[Any]:
    if not isinstance(messages, list):
        return []
    ends = (at for at, each in enumerate(messages) if at and mapping(each).get("role") not in _APP_ROLES)
    return messages[: next(ends, None)]


def first_request(request: JsonBody, *, with_format: bool) -> JsonBody:
    """The request as it was on the conversation's first turn. The same object if this is that turn."""
    body = {key: value for key, value in request.value.items() if with_format or key not in _FORMAT_KEYS}
    is_cut = len(body) < len(request.value)
    for key in ("messages", "input"):
        if isinstance(messages := body.get(key), list):
            body[key] = opening_of(messages)
            is_cut |= len(body[key]) < len(messages)
    return JsonBody(dump(body), body) if is_cut else request
