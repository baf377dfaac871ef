"""Tells a tool that carries the answer from one that makes an agent act."""

import re

# The names under which frameworks offer the app's output type as a tool.
_RESULT_TOOL = re.compile(
    r"final_?(result|output|response)(_\w+)?|structured_?(output|response)"
    r"|json|json_tool_call|set_model_response|format_final_json_response",
    re.IGNORECASE,
)


def is_output_tool(name: str, *, is_only_choice: bool) -> bool:
    return is_only_choice or _RESULT_TOOL.fullmatch(name) is not None
