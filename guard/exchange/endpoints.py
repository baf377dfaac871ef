"""Which endpoints guard checks, and which others return a model's output."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from guard.dialects import Dialect
from guard.dialects.chat import Chat
from guard.dialects.messages import Messages
from guard.dialects.responses import Responses
from guard.report import ReportWarning

CHAT: Dialect = Chat()
_RESPONSES: Dialect = Responses()
_MESSAGES: Dialect = Messages()

_STORED = ReportWarning(
    code="stored_response_not_checked",
    message="This is the provider's stored copy, with the model's own values. It was not checked.",
)
_BATCH = ReportWarning(
    code="endpoint_not_checked",
    message="A batch's answers are not checked on the way. Check its files with `guard check --batch`.",
)
OTHER_API = ReportWarning(
    code="endpoint_not_checked",
    message="This endpoint is not checked. Use Chat Completions, Responses or Messages, over HTTP.",
)


class Unread(NamedTuple):
    """An endpoint that returns a model's output, or orders some, in a way that guard cannot check."""

    methods: str
    path: str  # A pattern for its end.
    warning: ReportWarning
    dialect: Dialect = CHAT  # For errors, and for where a stream takes its report.
    takes_report: bool = False  # Its clients are known to bear one more key.

    @property
    def is_stored(self) -> bool:
        return self.warning is _STORED


_UNREAD = (
    Unread(
        "GET POST", r"/responses/(?!(?:input_tokens|compact)$)[^/]+(?:/cancel)?", _STORED, _RESPONSES, True
    ),
    Unread("GET POST", r"/chat/completions(?:/[^/]+)?", _STORED, takes_report=True),
    Unread("GET", r"/conversations/[^/]+/items(?:/[^/]+)?", _STORED, takes_report=True),
    Unread("GET", r"/threads/[^/]+/messages(?:/[^/]+)?", _STORED, takes_report=True),
    Unread("POST", r"/completions", OTHER_API, takes_report=True),
    Unread("POST", r"/messages/batches", _BATCH, _MESSAGES),
    Unread("GET", r"/messages/batches/[^/]+/results", _BATCH, _MESSAGES),
    Unread("POST", r"/batches", _BATCH),
    Unread("POST", r"/threads(?:/[^/]+)?/runs(?:/[^/]+/submit_tool_outputs)?", OTHER_API),
    Unread("POST", r"/complete", OTHER_API, _MESSAGES),
    Unread("POST", r"/.+:(?:stream|batch)?generatecontent|/interactions", OTHER_API),  # Gemini
    Unread("POST", r"/api/(?:chat|generate)", OTHER_API),  # Ollama
    Unread("POST", r"/model/.+/converse(?:-stream)?", OTHER_API),  # Bedrock
    Unread("WEBSOCKET", r"/responses|/realtime", OTHER_API),
)
_LONGEST_PATH = 2000  # Only a path's end is matched, so that a long one costs no more.
_API_ROOT = re.compile(r"/v1(?:alpha|beta)?(?=/)|(?=/api/(?:chat|generate)$)")


@lru_cache(maxsize=64)
def dialect_for(path: str) -> Dialect | None:
    """The dialect of a path below the base URL, if guard checks its replies."""
    plain = _plain(path)
    return next((each for each in (CHAT, _RESPONSES, _MESSAGES) if each.serves(plain)), None)


def unread_endpoint(method: str, path: str) -> Unread | None:
    """The endpoint at a path below the base URL, if it returns output that guard cannot check.

    Azure and gateways put more before an endpoint's own path.
    """
    plain = _plain(path)[-_LONGEST_PATH:]
    return next((each for each in _taking(method) if re.search(f"(?:{each.path})$", plain)), None)


def unread_endpoint_of_app(method: str, path: str) -> Unread | None:
    """As `unread_endpoint`, for a host app's path.

    Only one right under `/v1` counts, as /surveys/7/responses/3 is no model's.
    """
    plain = _plain(path)[-_LONGEST_PATH:]
    ends = [plain[root.end() :] for root in _API_ROOT.finditer(plain)]
    return next((each for each in _taking(method) for end in ends if re.fullmatch(each.path, end)), None)


def _taking(method: str) -> list[Unread]:
    return [each for each in _UNREAD if method in each.methods.split()]


def _plain(path: str) -> str:
    """Servers are lenient about how a path is spelled, and no spelling may slip past the check."""
    return "".join(f"/{step}" for step in unquote(path).lower().split("/") if step)
