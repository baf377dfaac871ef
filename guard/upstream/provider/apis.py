"""The APIs that litellm serves, and which of a client's parameters may reach it.

litellm takes its own options (addresses, keys, fallbacks, mock replies) in the same namespace as an API's
parameters, so nothing is passed on that is not listed here.
"""

import re
import zlib
from typing import Any, NamedTuple

from guard.dialects.document import objects, parse
from guard.upstream import Request, UpstreamError, header


class Api(NamedTuple):
    function: str  # litellm's name for it.
    path: str
    required: tuple[str, ...]
    optional: tuple[str, ...]


_COMMON = ("stream", "temperature", "top_p", "tools", "tool_choice")
CHAT = Api(
    "acompletion",
    r"(/openai/deployments/[^/]+)?/chat/completions",
    ("messages",),
    (
        *_COMMON,
        *("response_format", "functions", "function_call", "parallel_tool_calls", "stream_options"),
        *("max_tokens", "max_completion_tokens", "n", "stop", "seed", "logprobs", "top_logprobs"),
        *("frequency_penalty", "presence_penalty", "logit_bias", "reasoning_effort", "verbosity"),
        *("modalities", "audio", "prediction", "web_search_options"),
    ),
)
RESPONSES = Api(
    "aresponses",
    "/responses",
    ("input",),
    (*_COMMON, "instructions", "text", "parallel_tool_calls", "max_output_tokens", "reasoning"),
)
MESSAGES = Api(
    "anthropic_messages",
    "/messages",
    ("messages", "max_tokens"),
    (*_COMMON, "system", "output_config", "output_format", "stop_sequences", "top_k", "thinking"),
)

# The route names the model. The rest changes neither the answer nor what is stored or billed.
_IGNORED = ("model", "user", "safety_identifier", "stream_options")
# litellm itself runs some other tools (advisor, mcp, file_search), with a model or address that they name.
_TOOL_TYPES = re.compile(r"function|custom|(web_search|bash|text_editor|computer|memory)(_\w+)?")


def api_of(request: Request) -> Api:
    for api in (CHAT, RESPONSES, MESSAGES):
        if request.method == "POST" and re.fullmatch(api.path, request.path):
            return api
    message = "A route that names a model serves only POST /chat/completions, /responses and /messages."
    raise UpstreamError(message, "unknown_endpoint", 404)


def given_in(request: Request) -> dict[str, Any]:
    """The exchange has already refused a body that is not JSON, or that unpacks past the limit."""
    body = request.body
    if header(request.headers, "content-encoding").strip().lower() in ("gzip", "deflate"):
        body = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body)
    return {name: value for name, value in parse(body).value.items() if value is not None}


def parameters_of(given: dict[str, Any], api: Api) -> dict[str, Any]:
    """Raises UpstreamError."""
    allowed = api.required + api.optional
    for name in given:
        if name not in allowed and name not in _IGNORED:
            raise _unsupported(f"the parameter {name[:80]!r}")
    for name in api.required:
        if name not in given:
            raise UpstreamError(f"The parameter {name!r} is required.", "missing_parameter", 400)
    for _, tool in objects(given.get("tools")):
        if not _TOOL_TYPES.fullmatch(kind := str(tool.get("type") or "custom")):
            raise _unsupported(f"a tool of type {kind[:80]!r}")
    return {name: value for name, value in given.items() if name in allowed}


def _unsupported(what: str) -> UpstreamError:
    return UpstreamError(f"A route that names a model does not take {what}.", "unsupported_parameter", 400)
