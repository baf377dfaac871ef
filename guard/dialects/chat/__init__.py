"""OpenAI's Chat Completions."""

from guard.dialects import Failure
from guard.dialects.chat import reply, request
from guard.dialects.document import dump, encode


class Chat:
    ask = staticmethod(request.ask)
    turns = staticmethod(request.turns)
    amend = staticmethod(request.amend)
    follow_up = staticmethod(request.follow_up)
    draft = reply.Completion
    stream_draft = reply.CompletionStream

    def serves(self, path: str) -> bool:
        return path.endswith("/chat/completions")  # Azure puts a deployment before it.

    def error_body(self, failure: Failure) -> bytes:
        # Some clients retry any error whose type they do not know.
        kind = "invalid_request_error" if failure.status < 500 else "server_error"
        error = dump({"message": failure.message, "type": kind, "param": None, "code": failure.code})
        if failure.report is not None:
            error = f'{error[:-1]},"guard":{failure.report}}}'
        return encode(f'{{"error":{error}}}')

    def error_event(self, failure: Failure) -> bytes:
        return b"data: " + self.error_body(failure) + b"\n\n"
