"""The conversation in a Messages request, and what the model reads beyond it."""

from collections.abc import Iterator
from typing import Any

from guard.dialects import Ask
from guard.dialects.asking import ToolChoice, unseen_results
from guard.dialects.beyond import beyond_request
from guard.dialects.document import JsonBody, mapping, objects, string
from guard.source.turns import Kind, Turn

# What these tools return comes back in a request, or is no source.
_TOOLS_IN_VIEW = ("custom", "bash_", "text_editor_", "computer_", "memory_", "tool_search_")
_CALLS = ("tool_use", "server_tool_use", "mcp_tool_use")
_SILENT = ("thinking", "redacted_thinking", "tool_reference", "tool_search_tool_result")
_TEXT_KEYS = ("title", "context", "source", "url", "page_age", "text", "stdout", "stderr")


def tool_choice(body: dict[str, Any]) -> ToolChoice:
    choice = mapping(body.get("tool_choice"))
    if choice.get("type") == "tool":
        return ToolChoice("required", [string(choice.get("name"))])
    return ToolChoice(string(choice.get("type")))


def prompts(body: dict[str, Any]) -> list[dict[str, Any]]:
    """The system prompt and the messages as plain text, without those that only return a tool's result."""
    found = [{"role": "system", "content": body.get("system")}]
    for _, message in objects(body.get("messages")):
        blocks = [block for _, block in _blocks(message.get("content")) if not _is_result(block)]
        if texts := [text for text, kind in contents(blocks) if kind == "text"]:
            found.append({"role": message.get("role"), "content": "\n".join(texts)})
    return found


def turns(request: JsonBody, ask: Ask) -> list[Turn]:
    body = request.value
    found = [Turn(string(block.get("text")), "system", None, at) for at, block in _blocks(body.get("system"))]
    calls: dict[str, tuple[str | None, str]] = {}
    for number, message in objects(body.get("messages")):
        for part, block in _blocks(message.get("content")):
            role, name, call = string(message.get("role")) or "user", None, ""
            if block.get("type") in _CALLS:
                name = string(block.get("name"))
                calls[string(block.get("id"))] = name, str(block.get("input") or "")
                found.append(
                    Turn("", role, number, part, "answer" if name in ask.output_tools else "action", name)
                )
                continue
            if _is_result(block):
                role, (name, call) = "tool", calls.get(string(block.get("tool_use_id")), (None, ""))
            is_feedback = name in ask.output_tools
            title, images = name or _title(block), _images(block)
            for text, kind in contents(block):
                image = next(images, "") if (text, kind) == ("an image", "hidden") else ""
                found.append(
                    Turn(text, role, number, part, "feedback" if is_feedback else kind, title, call, image)
                )
    found += beyond_request(body)
    choice = tool_choice(body)
    return found + [
        unseen_results(tool.get("name") or tool_type)
        for _, tool in objects(body.get("tools"))
        if (tool_type := string(tool.get("type")))
        and not tool_type.startswith(_TOOLS_IN_VIEW)
        and choice.allows(tool.get("name"))
    ]


def contents(content: Any) -> Iterator[tuple[str, Kind]]:
    """Each string that the model reads in some blocks, and a name for each thing that is not text."""
    if isinstance(content, str):
        yield content, "text"
    elif isinstance(content, list):
        for block in content:
            yield from contents(block)
    elif isinstance(content, dict):
        kind = string(content.get("type"))
        if kind == "image" or content.get("file_type") in ("image", "pdf"):
            yield "an image", "hidden"
        elif kind in ("", "text", "document") or kind.endswith(("_result", "_error")):
            yield from _block_contents(kind, content)
        elif kind not in (*_SILENT, *_CALLS):
            yield f"a {kind[:60]} block", "hidden"


def _block_contents(kind: str, block: dict[str, Any]) -> Iterator[tuple[str, Kind]]:
    if kind in _SILENT:
        return
    yield from ((text, "text") for key in _TEXT_KEYS if (text := string(block.get(key))))
    yield from contents(block.get("content"))
    if any(key.startswith("encrypted_") for key in block):
        yield "the encrypted text of a tool's result", "hidden"
    if kind == "document":
        source = mapping(block.get("source"))
        if source.get("type") in ("text", "content"):
            yield from contents(source.get("data") or source.get("content"))
        elif source.get("type") == "base64":
            yield string(source.get("data")), "file"
        else:
            yield "a file", "hidden"


def _images(block: dict[str, Any]) -> Iterator[str]:
    """The data URL of each image in a block, or "" for one that is not inline."""
    if block.get("type") == "image":
        source = mapping(block.get("source"))
        url = f"data:{string(source.get('media_type'))};base64,{string(source.get('data'))}"
        yield url if source.get("type") == "base64" else ""
    for _, inner in objects(block.get("content")):
        yield from _images(inner)


def _blocks(content: Any) -> list[tuple[int | None, dict[str, Any]]]:
    return [(None, {"type": "text", "text": content})] if isinstance(content, str) else [*objects(content)]


def _is_result(block: dict[str, Any]) -> bool:
    return string(block.get("type")).endswith("tool_result")


def _title(block: dict[str, Any]) -> str | None:
    """The name of a document or a search result."""
    return string(block.get("title")) or string(block.get("source")) or None
