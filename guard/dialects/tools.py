"""Tells a tool that carries the answer from one that makes an agent act."""

import re
from typing import Any

from guard.dialects.document import dump, string

# The names under which frameworks offer the app's output type as a tool.
_RESULT_TOOL = re.compile(
    r"final_?(result|output|response)(_\w+)?|structured_?(output|response)"
    r"|json|json_tool_call|set_model_response|format_final_json_response",
    re.IGNORECASE,
)
# instructor cannot force its one tool on a model that thinks, and says so in words.
_ORDER_TO_CALL = "Return only the tool call and no additional text."
_DEFAULT_DESCRIPTION = "Correctly extracted `"


def is_output_tool(
    tool: dict[str, Any], prompts: tuple[str, ...], *, is_alone: bool, must_call: bool
) -> bool:
    """Whether a tool's arguments are the answer itself, and not an action.

    `prompts` begins with the system prompt. `is_alone` says that the model may call no other tool.
    """
    if _RESULT_TOOL.fullmatch(string(tool.get("name"))):
        return True
    if not is_alone:
        return False
    if tool.get("type") == "custom" and "input_schema" not in tool:  # It takes any text, such as a program.
        return must_call and any("json" in text.lower() for text in (dump(tool), *prompts))
    is_instructors = string(tool.get("description")).startswith(_DEFAULT_DESCRIPTION)
    return must_call or is_instructors or _ORDER_TO_CALL in prompts[0]
