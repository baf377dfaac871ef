"""Reads and amends a Chat Completions request."""

from collections.abc import Mapping, Sequence
from typing import Any

from guard.dialects import Ask, Schema, Shape
from guard.dialects.document import Change, Document, becomes, dump, encode, mapping, objects, rewrite, string
from guard.dialects.tools import is_output_tool
from guard.pointer import Path
from guard.source.turns import Turn, chat_turns

_SYSTEM_ROLES = ("system", "developer")
_OF_THE_FIRST_ANSWER = ("stream", "stream_options", "n", "prediction")


def ask(request: Document) -> Ask:
    messages = [message for _, message in objects(request.value.get("messages"))]
    users = [each for each in messages if each.get("role") == "user"] or [{}]
    mode, names = _choice(request.value.get("tool_choice") or request.value.get("function_call"))
    must_call = mode in ("required", "any")
    tools = {} if mode == "none" else _tool_shapes(request.value, names, must_call)
    return Ask(
        text=_text_shape(mapping(request.value.get("response_format"))),
        tools=tools,
        must_call_output_tool=must_call and any(not tool.is_action for tool in tools.values()),
        system_prompt="\n".join(_text(each) for each in messages if each.get("role") in _SYSTEM_ROLES),
        first_prompt=_text(users[0]),
        last_prompt=_text(users[-1]),
    )


def turns(request: Document, ask: Ask, ignored: Sequence[str] = ()) -> list[Turn]:
    messages = request.value.get("messages")
    if not isinstance(messages, list):
        return []
    # A malformed message is the upstream's to refuse. An empty stand-in keeps the others' numbers.
    messages = [{"role": "user", "content": "", **mapping(each)} for each in messages]
    for text in ignored:
        messages = [_blank_out(message, text) for message in messages]
    return chat_turns(messages, [name for name, tool in ask.tools.items() if not tool.is_action])


def amend(request: Document, instruction: str | None, schemas: Mapping[Path, Schema]) -> bytes:
    changes = {path: becomes(dump(schema)) for path, schema in schemas.items()}
    if instruction and (messages := objects(request.value.get("messages"))):
        changes.update(_instruct(messages, instruction))
    return encode(rewrite(request, changes))


def follow_up(request: Document, question: str, tool: str | None) -> bytes:
    body = {key: value for key, value in request.value.items() if key not in _OF_THE_FIRST_ANSWER}
    body["messages"] = [*body["messages"], {"role": "user", "content": question}]
    if body.get("tools"):
        body["tool_choice"] = {"type": "function", "function": {"name": tool}} if tool else "none"
    elif body.get("functions"):
        body["function_call"] = {"name": tool} if tool else "none"
    return encode(dump(body))


def _instruct(messages: list[tuple[int, dict[str, Any]]], instruction: str) -> dict[Path, Change]:
    """Joins the first system message where there is one, as some chat templates refuse a second."""
    for position, message in messages:
        if message.get("role") in _SYSTEM_ROLES:
            path = ("messages", position, "content")
            content = message.get("content")
            if isinstance(content, str):
                return {path: lambda old: old[:-1] + dump("\n\n" + instruction)[1:]}
            if isinstance(content, list) and content:
                return {path: lambda old: f"{old[:-1]},{dump({'type': 'text', 'text': instruction})}]"}
    return {("messages", 0): lambda old: f"{dump({'role': 'system', 'content': instruction})},{old}"}


def _text(message: dict[str, Any]) -> str:
    content = message.get("content")
    return string(content) or "\n".join(string(part.get("text")) for _, part in objects(content))


def _blank_out(message: Any, text: str) -> Any:
    """Spaces take the text's place, so that offsets into the message still hold."""
    if mapping(message).get("role") not in _SYSTEM_ROLES:
        return message

    def blanked(holder: Any, key: str) -> Any:
        found = string(mapping(holder).get(key))
        return {**holder, key: found.replace(text, " " * len(text))} if found else holder

    if isinstance(message.get("content"), list):
        return {**message, "content": [blanked(part, "text") for part in message["content"]]}
    return blanked(message, "content")


def _text_shape(response_format: dict[str, Any]) -> Shape | None:
    if response_format.get("type") not in ("json_schema", "json_object"):
        return None
    if schema := mapping(mapping(response_format.get("json_schema")).get("schema")):
        return Shape(schema, ("response_format", "json_schema", "schema"))
    # llama.cpp and others take the schema one level up.
    return Shape(mapping(response_format.get("schema")) or None, ("response_format", "schema"))


def _tool_shapes(body: dict[str, Any], names: list[str], must_call: bool) -> dict[str, Shape]:
    offered: list[tuple[Path, dict[str, Any]]] = [
        (("tools", position, "function"), mapping(tool.get("function")))
        for position, tool in objects(body.get("tools"))
    ]
    offered += [(("functions", position), function) for position, function in objects(body.get("functions"))]
    if names:
        offered = [(path, function) for path, function in offered if function.get("name") in names]
    is_only_choice = must_call and len(offered) == 1
    return {
        name: Shape(
            mapping(function.get("parameters")) or None,
            (*path, "parameters"),
            is_action=not is_output_tool(name, is_only_choice=is_only_choice),
        )
        for path, function in offered
        if (name := string(function.get("name")))
    }


def _choice(choice: Any) -> tuple[str, list[str]]:
    """Whether the model must call a tool, and the names that it is confined to."""
    if not isinstance(choice, dict):
        return string(choice), []
    if allowed := mapping(choice.get("allowed_tools")):
        return string(allowed.get("mode")), [_name(tool) for _, tool in objects(allowed.get("tools"))]
    return ("required", [name]) if (name := _name(choice)) else ("auto", [])


def _name(tool: dict[str, Any]) -> str:
    return string(mapping(tool.get("function") or tool.get("custom") or tool).get("name"))
