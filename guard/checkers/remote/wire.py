"""A checker's call and its reply, in each of the three dialects."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from guard.checkers import Usage
from guard.checkers.remote.transport import Completion, Messages

Json = dict[str, Any]


class Wire(NamedTuple):
    prompt: Callable[[Messages], Json]
    format: Callable[[Mapping[str, Any]], Json]  # From the `response_format` of Chat Completions.
    limits: tuple[str, ...]  # The names that the token limit may have, the most widely known first.
    read: Callable[[Any], tuple[Completion, bool]]  # Also whether the reply met that limit.
    needs_limit: bool = False


def wire_for(path: str) -> Wire:
    """`path` is that of a checked endpoint, decoded."""
    return {"responses": _RESPONSES, "messages": _MESSAGES}.get(
        path.lower().rstrip("/").rpartition("/")[2], _CHAT
    )


def _with_parts(message: Mapping[str, Any], convert: Callable[[Json], Json]) -> Json:
    content = message["content"]
    return {**message, "content": content if isinstance(content, str) else [*map(convert, content)]}


def _text(content: Any) -> str:
    """Leaves out a model's thinking."""
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content or () if part["type"] in ("text", "output_text"))


def _usage(reply: Any, read: str, written: str) -> Usage:
    usage = reply.get("usage") or {}
    return Usage(int(usage.get(read) or 0), int(usage.get(written) or 0))


def _read_chat(reply: Any) -> tuple[Completion, bool]:
    choice = reply["choices"][0]
    usage = _usage(reply, "prompt_tokens", "completion_tokens")
    return Completion(_text(choice["message"].get("content")), usage), choice.get("finish_reason") == "length"


def _responses_part(part: Json) -> Json:
    if part["type"] == "text":
        return {"type": "input_text", "text": part["text"]}
    image = part["image_url"]
    return {"type": "input_image", "image_url": image["url"], "detail": image.get("detail", "auto")}


def _read_responses(reply: Any) -> tuple[Completion, bool]:
    text = "".join(_text(item["content"]) for item in reply["output"] if item["type"] == "message")
    is_cut = (reply.get("incomplete_details") or {}).get("reason") == "max_output_tokens"
    return Completion(text, _usage(reply, "input_tokens", "output_tokens")), is_cut


def _messages_part(part: Json) -> Json:
    if part["type"] == "text":
        return part
    url = part["image_url"]["url"]
    if not url.startswith("data:"):
        return {"type": "image", "source": {"type": "url", "url": url}}
    kind, _, data = url.removeprefix("data:").partition(",")
    return {"type": "image", "source": {"type": "base64", "media_type": kind.partition(";")[0], "data": data}}


def _messages_prompt(messages: Messages) -> Json:
    system = "\n\n".join(_text(each["content"]) for each in messages if each["role"] == "system")
    turns = [_with_parts(each, _messages_part) for each in messages if each["role"] != "system"]
    return {"system": system, "messages": turns} if system else {"messages": turns}


def _read_messages(reply: Any) -> tuple[Completion, bool]:
    usage = _usage(reply, "input_tokens", "output_tokens")
    return Completion(_text(reply["content"]), usage), reply.get("stop_reason") == "max_tokens"


_CHAT = Wire(
    lambda messages: {"messages": list(messages)},
    lambda wanted: {"response_format": wanted},
    ("max_tokens", "max_completion_tokens"),
    _read_chat,
)
_RESPONSES = Wire(
    # The provider would otherwise keep the source, which the client may have told it not to.
    lambda messages: {"input": [_with_parts(each, _responses_part) for each in messages], "store": False},
    lambda wanted: {"text": {"format": {"type": "json_schema", **wanted["json_schema"]}}},
    ("max_output_tokens",),
    _read_responses,
)
_MESSAGES = Wire(
    _messages_prompt,
    lambda wanted: {
        "output_config": {"format": {"type": "json_schema", "schema": wanted["json_schema"]["schema"]}}
    },
    ("max_tokens",),
    _read_messages,
    needs_limit=True,
)
