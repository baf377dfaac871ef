"""A conversation as pieces that mean the same in every wire format, and OpenAI chat messages read as such."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from guard.errors import InputError
from guard.report import ReadAs

# text:     words that someone wrote, or a tool returned
# hidden:   content that guard cannot read; `text` is a noun phrase for it, such as "an image"
# file:     an inline file; `text` is its base64 or data URL, which is opened only when a check needs it
# attachment: the text of such a file, all of which is document
# action:   the model called a tool in order to act
# answer:   the model called an output tool
# feedback: the result of such a call, which can only be a receipt or a complaint
Kind = Literal["text", "hidden", "file", "attachment", "action", "answer", "feedback"]


@dataclass(frozen=True, slots=True)
class Turn:
    """One part of one message. Text outside the message list, such as `instructions`, has no `message`."""

    text: str
    role: str | None = None  # As sent, but `tool` for any tool result. None for a plain document.
    message: int | None = None
    part: int | None = None  # Set when the message's content is a list.
    kind: Kind = "text"
    name: str | None = None  # Of the participant, the tool or the file.
    call: str = ""  # For a tool's result: the arguments that it was called with.
    image: str = ""  # For a hidden image that the request carries inline: its data URL.
    pages: tuple[int, ...] = ()  # If that URL holds a PDF: the pages that are pictures, from 1.
    read_as: ReadAs | None = None  # Set once a file in it has been opened.
    encoded: tuple[tuple[int, int], ...] = ()  # The stretches of `text` that the next turns hold decoded.


_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_TEXT_PARTS = ("text", "input_text", "output_text")
_SILENT_PARTS = ("refusal", "thinking", "redacted_thinking", "reasoning")
_MEDIA = {"image": "an image", "audio": "audio", "video": "a video", "file": "a file", "document": "a file"}


def text_turn(text: str) -> Turn:
    """A source that is one document, not a conversation."""
    return Turn(text)


def chat_turns(messages: Sequence[Any], output_tools: Collection[str] = ()) -> list[Turn]:
    """The turns of OpenAI chat messages, given as dicts or as the SDK's objects. Raises InputError."""
    if not isinstance(messages, list | tuple):
        raise InputError(f"The messages must be a list, not {type(messages).__name__}.")
    turns: list[Turn] = []
    calls: dict[str | None, tuple[str | None, str]] = {}
    for index, raw in enumerate(messages):
        where = f"messages[{index}]"
        message = _fields(raw, where)
        role, name = message.get("role"), _string(message, "name", where)
        if not isinstance(role, str) or not role:
            raise InputError(f"{where} needs a role, such as {', '.join(_ROLES[:-1])}.")
        role = role.lower()
        kind: Kind = "text"
        call = ""
        if role in ("tool", "function"):
            tool, call = calls.get(_string(message, "tool_call_id", where), (None, ""))
            role, name = "tool", tool or name
            kind = "feedback" if name in output_tools else "text"
        if role != "assistant" and "content" not in message and message.keys() - {"role", "name"}:
            turns.append(Turn("words under another key than `content`", role, index, kind="hidden"))
        for part, text, form in _contents(message.get("content"), f"{where}.content"):
            title = _file_name(message["content"][part]) if form == "file" else None
            image = _image(message["content"][part]) if form == "hidden" else ""
            own = kind if form == "text" else form
            turns.append(Turn(text, role, index, part, own, title or name, call, image))
        if role == "assistant":
            for call_id, tool, arguments in _calls(message, where):
                if call_id is not None:
                    calls[call_id] = tool, arguments
                turns.append(
                    Turn("", role, index, None, "answer" if tool in output_tools else "action", tool)
                )
    return turns


def _fields(value: Any, where: str) -> Mapping[str, Any]:
    if isinstance(value, dict | Mapping):
        return value
    if isinstance(value, BaseModel):
        return dict(value)
    raise InputError(f"{where} must be an object, not {type(value).__name__}.")


def _string(fields: Mapping[str, Any], key: str, where: str) -> str | None:
    value = fields.get(key)
    if value is None or isinstance(value, str):
        return value
    raise InputError(f"{where}.{key} must be a string, not {type(value).__name__}.")


def _contents(content: Any, where: str) -> Iterator[tuple[int | None, str, Kind]]:
    """Each part's index, and the text and kind of its turn."""
    if isinstance(content, str):
        yield None, content, "text"
    elif isinstance(content, list | tuple):
        for index, raw in enumerate(content):
            part = {"text": raw} if isinstance(raw, str) else _fields(raw, f"{where}[{index}]")
            kind = _string(part, "type", f"{where}[{index}]") or "text"
            if kind in _TEXT_PARTS:
                text = _string(part, "text", f"{where}[{index}]")
                if text is None:
                    raise InputError(f"{where}[{index}] is a text part with no text.")
                yield index, text, "text"
            elif kind == "file" and (data := _file_data(part)):
                yield index, data, "file"
            elif kind not in _SILENT_PARTS:
                nouns = (noun for word, noun in _MEDIA.items() if word in kind)
                yield index, next(nouns, "content of an unknown type"), "hidden"
    elif content is not None:
        raise InputError(f"{where} must be a string or a list of parts, not {type(content).__name__}.")


def _file_data(part: Mapping[str, Any]) -> str | None:
    file = part.get("file")
    data = file.get("file_data") if isinstance(file, Mapping) else None
    return data if isinstance(data, str) else None


def _image(part: Any) -> str:
    image = dict(part).get("image_url")
    url = image.get("url") if isinstance(image, Mapping) else image
    return url if isinstance(url, str) and url.startswith("data:image/") else ""


def _file_name(part: Any) -> str | None:
    name = dict(part)["file"].get("filename")
    return name if isinstance(name, str) else None


def _calls(message: Mapping[str, Any], where: str) -> Iterator[tuple[str | None, str | None, str]]:
    """The id, the tool's name and the arguments of each call in an assistant message."""
    calls = message.get("tool_calls") or ()
    if not isinstance(calls, list | tuple):
        raise InputError(f"{where}.tool_calls must be a list, not {type(calls).__name__}.")
    for index, raw in enumerate(calls):
        here = f"{where}.tool_calls[{index}]"
        call = _fields(raw, here)
        tool = _fields(call.get("function") or call.get("custom") or {}, f"{here}.function")
        yield (
            _string(call, "id", here),
            _string(tool, "name", f"{here}.function"),
            str(tool.get("arguments") or ""),
        )
    if legacy := message.get("function_call"):
        here = f"{where}.function_call"
        yield None, _string(_fields(legacy, here), "name", here), ""
