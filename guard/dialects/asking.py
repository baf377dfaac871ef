"""What the requests of all dialects have in common."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from guard.dialects import Ask, Shape
from guard.dialects.document import Change, dump, mapping, objects, string
from guard.dialects.opening import opening_of
from guard.dialects.tools import is_output_tool
from guard.pointer import Path
from guard.source.turns import Turn

SYSTEM_ROLES = ("system", "developer")


class Tool(NamedTuple):
    path: Path  # Of its schema, whose key is the last step.
    fields: dict[str, Any]


class ToolChoice(NamedTuple):
    mode: str
    names: Sequence[str] = ()  # The tools that the model is confined to.

    def allows(self, name: Any) -> bool:
        return self.mode != "none" and (not self.names or string(name) in self.names)


def make_ask(
    text: Shape | None,
    offered: Sequence[Tool],
    choice: ToolChoice,
    messages: Sequence[dict[str, Any]],
    most_unions: int | None,
) -> Ask:
    must_call = choice.mode in ("required", "any")
    allowed = [tool for tool in offered if choice.allows(tool.fields.get("name"))]
    users = [each for each in messages if each.get("role") == "user"] or [{}]
    system_prompt = "\n".join(_text(each) for each in messages if each.get("role") in SYSTEM_ROLES)
    prompts = system_prompt, _text(users[0])
    tools = {
        name: Shape(
            mapping(fields.get(str(path[-1]))) or None,
            () if path[0] == "input" else path,  # Tools that a message brings are sent as they are.
            is_action=not is_output_tool(fields, prompts, is_alone=len(allowed) == 1, must_call=must_call),
        )
        for path, fields in allowed
        if (name := string(fields.get("name")))
    }
    enforced = {text.path: text.schema} if text else {}
    enforced |= {path: fields.get(str(path[-1])) for path, fields in offered if fields.get("strict")}
    return Ask(
        text=text,
        tools=tools,
        must_call_output_tool=must_call and any(not tool.is_action for tool in tools.values()),
        system_prompt=system_prompt,
        first_prompt=prompts[1],
        last_prompt=_text(users[-1]),
        enforced={path: schema for path, schema in enforced.items() if isinstance(schema, dict)},
        most_unions=most_unions,
    )


def openai_choice(choice: Any) -> ToolChoice:
    if not isinstance(choice, dict):
        return ToolChoice(string(choice))
    allowed = mapping(choice.get("allowed_tools")) or choice
    if "tools" in allowed:
        return ToolChoice(string(allowed.get("mode")), [_name(tool) for _, tool in objects(allowed["tools"])])
    return ToolChoice("required", [name]) if (name := _name(choice)) else ToolChoice("auto")


def extended(content: Any, instruction: str, part_type: str) -> Change | None:
    """Puts the instruction at the end of a prompt, which is a string or a list of parts."""
    if isinstance(content, str):
        return lambda old: old[:-1] + dump("\n\n" + instruction)[1:]
    if isinstance(content, list) and content:
        return lambda old: f"{old[:-1]},{dump({'type': part_type, 'text': instruction})}]"
    return None


def extended_system_message(
    body: dict[str, Any], key: str, instruction: str, part_type: str
) -> dict[Path, Change]:
    """Joins the opening's first system message, if it has one, as some chat templates refuse a second."""
    for position, message in objects(opening_of(body.get(key))):
        change = extended(message.get("content"), instruction, part_type)
        if change and message.get("role") in SYSTEM_ROLES:
            return {(key, position, "content"): change}
    return {}


def unseen(thing: str, message: int | None = None) -> Turn:
    """Something that the model reads and guard cannot. It has no role, so no policy leaves it out."""
    return Turn(thing, message=message, kind="hidden")


def unseen_results(tool: Any) -> Turn:
    return unseen(f"the results of the provider's {string(tool)[:60]} tool")


def _text(message: dict[str, Any]) -> str:
    content = message.get("content")
    return string(content) or "\n".join(string(part.get("text")) for _, part in objects(content))


def _name(tool: dict[str, Any]) -> str:
    return string(mapping(tool.get("function") or tool.get("custom") or tool).get("name"))
