"""OpenAI's Responses API."""

import re

from guard.dialects import Failure, Sent
from guard.dialects.document import JsonBody, encode
from guard.dialects.drafts import StreamedReply, WholeReply
from guard.dialects.errors import openai_error
from guard.dialects.responses import reply, request, source


class Responses:
    stream_start = b'"response.'
    stream_end = re.compile(
        rb'"type"\s*+:\s*+"(?:response\.(?:completed|incomplete|done|failed|cancelled)|error)"|"error"\s*+:\s*+["{]'
    )
    ask = staticmethod(request.ask)
    turns = staticmethod(source.turns)
    amend = staticmethod(request.amend)
    follow_up = staticmethod(request.follow_up)
    error_event = staticmethod(reply.error_event)

    def serves(self, path: str) -> bool:
        return path.endswith("/responses")

    def draft(self, body: JsonBody, /, sent: Sent | None = None) -> WholeReply:
        return WholeReply(reply.ResponseReader(sent), body)

    def stream_draft(self, sent: Sent) -> StreamedReply:
        return StreamedReply(reply.ResponseReader(sent))

    def error_body(self, failure: Failure) -> bytes:
        return encode(openai_error(failure))
