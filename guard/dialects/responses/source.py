"""The conversation in a Responses request, and what the model reads beyond it."""

from collections.abc import Iterator
from typing import Any

from guard.dialects import Ask
from guard.dialects.asking import openai_choice, unseen, unseen_results
from guard.dialects.beyond import beyond_request
from guard.dialects.document import JsonBody, mapping, string
from guard.dialects.responses.request import items_of, tools_of
from guard.source.turns import Turn, chat_turns

# What these tools return comes back in a request, or is no source.
_TOOLS_IN_VIEW = (
    *("function", "custom", "namespace", "tool_search", "image_generation"),
    *("local_shell", "apply_patch", "computer", "computer_use_preview"),
)
_CALLS = (
    "function_call",
    "custom_tool_call",
    "computer_call",
    "local_shell_call",
    "shell_call",
    "apply_patch_call",
)
_OUTPUTS = (
    "function_call_output",
    "custom_tool_call_output",
    "local_shell_call_output",
    "apply_patch_call_output",
)
_SILENT = (
    *("reasoning", "mcp_list_tools", "mcp_approval_request", "mcp_approval_response"),
    *("tool_search_call", "tool_search_output", "additional_tools"),
)
_RESULT_KEYS = ("output", "outputs", "results", "text", "logs", "stdout", "stderr")


def turns(request: JsonBody, ask: Ask) -> list[Turn]:
    body = request.value
    items = [mapping(item) for item in items_of(body)]
    found = [Turn(text, "system")] if (text := string(body.get("instructions"))) else []
    found += chat_turns([_as_chat_message(item) for item in items], ask.output_tools)
    for position, item in enumerate(items):
        kind = _type(item)
        if kind not in ("message", *_CALLS, *_OUTPUTS, *_SILENT):
            name = string(item.get("name")) or kind.removesuffix("_output").removesuffix("_call")
            found += [Turn(text, "tool", position, name=name) for text in result_texts(item)]
            if kind != "shell_call_output":
                found.append(unseen(f"the {kind[:60]} item", position))
    found += beyond_request(body)
    choice = openai_choice(body.get("tool_choice"))
    return found + [
        unseen_results(tool.get("type"))
        for _, tool in tools_of(body)
        if tool.get("type", "function") not in _TOOLS_IN_VIEW and choice.allows(tool.get("name"))
    ]


def result_texts(value: Any) -> Iterator[str]:
    """The text that an item shows of a tool's result."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for member in value:
            yield from result_texts(member)
    elif isinstance(value, dict):
        yield from result_texts([value.get(key) for key in _RESULT_KEYS])


def _type(item: dict[str, Any]) -> str:
    return string(item.get("type")) or (
        "item_reference" if "id" in item and "role" not in item else "message"
    )


def _as_chat_message(item: dict[str, Any]) -> dict[str, Any]:
    """One message for each item, so that their numbers agree."""
    kind = _type(item)
    if kind == "message":
        return {"role": "user", **item, "content": _as_chat_content(item.get("content", ""))}
    if kind in _CALLS:
        call = {
            "id": item.get("call_id"),
            "function": {"name": item.get("name"), "arguments": item.get("arguments")},
        }
        return {"role": "assistant", "tool_calls": [call]}
    if kind in _OUTPUTS:
        return {
            "role": "tool",
            "tool_call_id": item.get("call_id"),
            "content": _as_chat_content(item.get("output")),
        }
    return {"role": "assistant"}


def _as_chat_content(content: Any) -> Any:
    if not isinstance(content, list):
        return content
    return [
        {"type": "file", "file": part} if mapping(part).get("type") == "input_file" else part
        for part in content
    ]
