"""Anthropic's Messages API."""

import re

from guard.dialects import Failure, Sent
from guard.dialects.document import JsonBody, encode
from guard.dialects.drafts import StreamedReply, WholeReply
from guard.dialects.errors import error_json
from guard.dialects.messages import reply, request, source
from guard.dialects.sse import Event, named_event

_ERROR_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}


class Messages:
    stream_start = b'"message_start"'
    stream_end = re.compile(
        rb'"(?:type"\s*+:\s*+"(?:message_stop|error)"|stop_reason"\s*+:\s*+"|error"\s*+:\s*+["{])'
    )
    ask = staticmethod(request.ask)
    turns = staticmethod(source.turns)
    amend = staticmethod(request.amend)
    follow_up = staticmethod(request.follow_up)

    def serves(self, path: str) -> bool:
        return path == "/messages" or path.endswith("/v1/messages")  # Not OpenAI's /threads/<id>/messages.

    def draft(self, body: JsonBody, /, sent: Sent | None = None) -> WholeReply:
        return WholeReply(reply.MessageReader(), body)

    def stream_draft(self, sent: Sent) -> StreamedReply:
        return StreamedReply(reply.MessageReader())

    def error_body(self, failure: Failure) -> bytes:
        general = "invalid_request_error" if failure.status < 500 else "api_error"
        return encode(error_json(failure, _ERROR_TYPES.get(failure.status, general), {"type": "error"}))

    def error_event(self, failure: Failure, last_sent: Event | None = None) -> bytes:
        return named_event("error", self.error_body(failure))
