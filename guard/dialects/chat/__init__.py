"""OpenAI's Chat Completions."""

import re

from guard.dialects import Failure
from guard.dialects.chat import reply, request
from guard.dialects.document import encode
from guard.dialects.errors import openai_error
from guard.dialects.sse import Event


class Chat:
    stream_start = b'"choices"'
    stream_end = re.compile(rb'data: ?\[DONE]|"finish_reason"\s*+:\s*+"[^"]|"error"\s*+:\s*+["{]')
    ask = staticmethod(request.ask)
    turns = staticmethod(request.turns)
    amend = staticmethod(request.amend)
    follow_up = staticmethod(request.follow_up)
    draft = reply.Completion
    stream_draft = reply.CompletionStream

    def serves(self, path: str) -> bool:
        return path.endswith("/chat/completions")  # Azure puts a deployment before it.

    def error_body(self, failure: Failure) -> bytes:
        return encode(openai_error(failure))

    def error_event(self, failure: Failure, last_sent: Event | None = None) -> bytes:
        return b"data: " + self.error_body(failure) + b"\n\n"
