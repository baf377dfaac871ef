"""What `guard check` and the playground make of a source or an output that comes as text."""

from typing import Any

from guard.errors import InputError
from guard.jsontext import find_json, parse_json

BYTE_ORDER_MARK = "\ufeff"
_CHAT_ROLES = ("system", "developer", "user", "assistant", "tool", "function")


def source_in(text: str) -> str | list[Any]:
    """Chat messages, if that is what the text holds."""
    if text.startswith("%PDF-"):
        raise InputError("this is a PDF. Pass the text that the model was given.")
    try:
        value = parse_json(text.removeprefix(BYTE_ORDER_MARK))
    except InputError:
        return text
    return value if isinstance(value, list) and is_chat(value) else text


def is_chat(items: list[Any]) -> bool:
    """A list of staff records has a `role` in each entry too."""
    return all(isinstance(item, dict) and "role" in item for item in items) and any(
        item["role"] in _CHAT_ROLES and "content" in item for item in items
    )


def data_in(text: str, *, may_be_prose: bool = False) -> Any:
    text = text.removeprefix(BYTE_ORDER_MARK)
    try:
        # An answer copied from a chat comes in a code fence.
        if "```" in text and len(found := find_json(text)) == 1 and "```" in text[: found[0].start]:
            return found[0].value
        return parse_json(text)
    except InputError:
        if may_be_prose and not text.lstrip().startswith(("{", "[")):
            return text
        raise
