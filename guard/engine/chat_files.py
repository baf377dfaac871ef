"""Conversations as SDKs, frameworks and chat apps export them, turned into OpenAI chat messages."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel

from guard.errors import InputError
from guard.jsontext import dump_json, parse_json

_ROLES = {
    **{role: role for role in ("system", "developer", "user", "assistant", "tool", "function")},
    **{"human": "user", "ai": "assistant", "model": "assistant", "gpt": "assistant"},
}
_LISTS = ("messages", "contents", "input", "conversations", "conversation", "chat_messages", "history")
_SYSTEM_KEYS = ("system", "instructions", "systemInstruction", "system_instruction")
_SETTINGS = ("model", "tools", "tool_choice", "response_format", "generationConfig", "mapping")
_ITEMS = ("function_call", "function_call_output", "reasoning")  # Of the Responses API.
_SPEAKER = re.compile(
    r"""["'](?:role|type|from)["']\s*:\s*["'](?:system|user|assistant|human|ai|model)["']"""
)
_WORDS = re.compile(r"""["'](?:content|parts)["']\s*:""")
_FENCED = re.compile(r"```\w*+\s(.*)```", re.DOTALL)
_OPENING = re.compile(r"""\s*+(?:(?://|/\*)[^\n]*+\s++){0,20}+(?:\[\s*+)?\{\s*+["']""")

Message = dict[str, Any]


def chat_in_text(text: str) -> list[Any] | None:
    """The chat messages in a text, or None if it is no chat. Raises InputError for a broken one."""
    if text.count("\n```") == 1 and (fenced := _FENCED.fullmatch(text.strip())):
        text = fenced[1]
    if not _OPENING.match(text):
        return None
    try:
        value = parse_json(text)
    except InputError as error:
        value = _json_lines(text)
        if value is None and _SPEAKER.search(text) and _WORDS.search(text):
            # As plain text, the model's answer in it would prove itself.
            raise InputError(f"this looks like a chat, but it cannot be read. {error}") from None
    return chat_in(value)


def _json_lines(text: str) -> list[Any] | None:
    with suppress(InputError):
        return [parse_json(line) for line in text.split("\n") if line.strip()]
    return None


def chat_in(value: Any) -> list[Any] | None:
    """The chat messages in JSON data, or None if it is no chat. Raises InputError."""
    if isinstance(value, dict):
        return _unwrapped(value)
    if not isinstance(value, list | tuple) or not value:
        return None
    items = [dict(each) if isinstance(each, BaseModel) else each for each in value]
    if not all(isinstance(each, dict) for each in items):
        return None
    items = [_flat(each) for each in items]
    if not all("role" in each or each.get("type") in _ITEMS for each in items):
        return _only_chat(items)
    spoken = [each for each in items if each.get("role") in _ROLES.values()]
    # A list of staff records has a `role` in each entry too.
    if not any(get_close_matches("content", [str(key).lower() for key in each], 1, 0.8) for each in spoken):
        return None
    for number, item in enumerate(items):
        if item.get("role") in ("system", "developer", "user", "tool") and "content" not in item:
            keys = ", ".join(map(str, item))[:200]
            raise InputError(f"messages[{number}] has no `content`. Its keys are: {keys}.")
    return [_message(each) for each in items]


def _only_chat(items: list[Message]) -> list[Any] | None:
    if not (chat := _unwrapped(items[0])) or len(items) == 1:
        return chat
    raise InputError(f"this holds {len(items)} conversations. Give one, or use `guard check --batch`.")


def _unwrapped(export: Message) -> list[Any] | None:
    """A request's body, or an app's export of one conversation."""
    if isinstance(export.get("mapping"), dict):
        export = {**export, "messages": _branch(export["mapping"], export.get("current_node"))}
    for key in _LISTS:
        if isinstance(export.get(key), list) and (messages := chat_in(export[key])):
            prompts = [export[name] for name in _SYSTEM_KEYS if export.get(name)]
            for prompt in prompts:  # Last, so that each message keeps its number.
                own = prompt if isinstance(prompt, dict) else {"content": prompt}
                messages.append(_message(_flat({**own, "role": "system"})))
            rest = {
                name: each for name, each in export.items() if name not in (key, *_SYSTEM_KEYS, *_SETTINGS)
            }
            # The other keys may hold facts or the model's answer. As its prose, they settle nothing.
            notes = "\n".join(_leaves(rest, ""))
            return [*messages, {"role": "assistant", "content": notes}] if notes else messages
    return None


def _branch(nodes: Message, last: Any) -> list[Any]:
    """ChatGPT exports a tree, of which one branch is the conversation."""
    left, messages = dict(nodes), []
    while isinstance(last, str) and isinstance(node := left.pop(last, None), dict):
        messages.append(node.get("message"))
        last = node.get("parent")
    return [each for each in reversed(messages) if each]


def _leaves(value: Any, key: str) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (line for name, each in value.items() for line in _leaves(each, name))
    elif isinstance(value, list):
        yield from (line for each in value for line in _leaves(each, key))
    elif value is not None:
        yield f"{key}: {value}"


def _flat(item: Message) -> Message:
    """With its speaker under `role` and its words under `content`, if it has them under any name."""
    if "role" not in item:
        inner = item.get("kwargs", item.get("data"))  # LangChain's two forms.
        speakers = [item.get(key) for key in ("type", "from", "sender")]
        if isinstance(inner, dict) and "content" in inner:
            if isinstance(path := item.get("id"), list) and path:
                speakers.append(str(path[-1]).removesuffix("Chunk").removesuffix("Message"))
            item = inner
        if isinstance(author := item.get("author"), dict):
            speakers.append(author.get("role"))
        speaker = next((each for each in speakers if str(each).lower() in _ROLES), None)
        if speaker is None and item.keys() != {"parts"}:
            return item
        words = item.get("content") or item.get("value", item.get("text", item.get("content")))
        item = {**item, "role": speaker or "user"} | ({} if words is None else {"content": words})
    item = {**item, "role": _ROLES.get(str(item["role"]).lower(), item["role"])}
    holder = item["content"] if isinstance(item.get("content"), dict) else item
    if isinstance(holder.get("parts"), list) and not holder.get("content"):
        item["content"] = holder["parts"]
    return item


def _message(item: Message) -> Message:
    if "role" not in item:
        if item["type"] == "function_call_output":
            return {"role": "tool", "tool_call_id": item.get("call_id"), "content": item.get("output")}
        calls = [_call(item.get("call_id"), item)] if item["type"] == "function_call" else []
        return {"role": "assistant", "tool_calls": calls}
    message: Message = {key: item[key] for key in ("role", "content") if key in item}
    message |= {key: item[key] for key in ("name", "tool_call_id", "function_call") if item.get(key)}
    calls = item.get("tool_calls") or []
    if isinstance(calls, list):
        calls = [_call(each.get("id"), each) if _has(each, "args") else each for each in calls]
    if isinstance(parts := message.get("content"), list):
        if any(_result(each) is not None for each in parts):
            message["role"] = "tool"
        if asked := [call for each in parts if (call := _call_in(each))]:
            calls = asked
        message["content"] = [part for each in parts if not _call_in(each) for part in _parts(each)]
    return {**message, "tool_calls": calls} if calls else message


def _has(value: Any, key: str) -> bool:
    return isinstance(value, dict) and key in value


def _call(call_id: Any, call: Message) -> Message:
    arguments = call.get("arguments") or dump_json(call.get("args", call.get("input", {})))
    return {"id": call_id, "type": "function", "function": {"name": call.get("name"), "arguments": arguments}}


def _call_in(part: Any) -> Message | None:
    if not isinstance(part, dict):
        return None
    call = part if part.get("type") == "tool_use" else part.get("functionCall", part.get("function_call"))
    return _call(call.get("id"), call) if isinstance(call, dict) else None


def _result(part: Any) -> Any:
    if not isinstance(part, dict):
        return None
    if part.get("type") == "tool_result":
        return part.get("content") or ""
    result = part.get("functionResponse", part.get("function_response"))
    return None if result is None else dump_json(result, indent=2, ensure_ascii=False)


def _parts(part: Any) -> list[Any]:
    """Anthropic's blocks and Gemini's parts. One that is not known stays, to be named as unread."""
    if isinstance(part, str):
        return [{"type": "text", "text": part}]
    if not isinstance(part, dict):
        return [part]
    if (result := _result(part)) is not None:
        return [
            each for block in (result if isinstance(result, list) else [result]) for each in _parts(block)
        ]
    inline = part.get("inlineData") or part.get("inline_data") or part.get("source")
    if isinstance(inline, dict) and isinstance(data := inline.get("data"), str):
        if inline.get("type") == "text":
            return _parts(data)
        media_type = inline.get("mimeType") or inline.get("mime_type") or inline.get("media_type")
        url = f"data:{media_type};base64,{data}"
        if str(media_type).startswith("image/"):
            return [{"type": "image_url", "image_url": {"url": url}}]
        return [{"type": "file", "file": {"file_data": url}}]
    if part.get("type") == "input_file":
        return [{"type": "file", "file": part}]
    if "type" in part:
        return [part]
    return [] if part.get("thought") else [{"type": "text" if "text" in part else "unknown", **part}]
