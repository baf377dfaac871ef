"""What a model's name, and a request's settings, tell of how it must be treated."""

import re
from typing import Any

from guard.dialects.document import mapping, string

ANTHROPIC_UNIONS = 16

_CLAUDE = re.compile(r"claude|anthropic|(?<![a-z])(?:opus|sonnet|haiku|fable|mythos)(?![a-z])", re.IGNORECASE)
_BEFORE_CLAUDE_5 = re.compile(r"(?:claude|opus|sonnet|haiku)[-_ ]?v?[1-4](?!\d)", re.IGNORECASE)
_OTHER_FAMILY = re.compile(
    r"gpt|(?<![a-z])(?:o\d|phi|glm)(?![a-z])|gemini|gemma|llama|qwen|[a-z]+[sx]tral|deepseek|grok|kimi",
    re.IGNORECASE,
)
_SEARCHES = re.compile(r"(?<![a-z])(?:online|search|sonar|compound|deep-?research)(?![a-z])", re.IGNORECASE)


def union_limit(model: Any) -> int | None:
    """The most union types that a model takes in a request, if it has a limit.

    A name that shows no family may be a gateway's alias for Claude.
    """
    name = string(model)
    return None if _OTHER_FAMILY.search(name) and not _CLAUDE.search(name) else ANTHROPIC_UNIONS


def searches(model: Any) -> bool:
    """Whether the model looks things up by itself."""
    return _SEARCHES.search(string(model)) is not None


def signs_thinking(model: str | None, body: dict[str, Any]) -> bool:
    """Whether replies may hold thinking blocks that are valid only after the very same prompt and tools.

    The messages have no say: the answer must be the same on the first turn as on the later ones.
    """
    name, settings = model or "", body | mapping(body.get("extra_body"))
    is_asked = mapping(settings.get("thinking")).get("type") not in (None, "disabled")
    if not _CLAUDE.search(name):
        return (is_asked or bool(body.get("thread"))) and not _OTHER_FAMILY.search(name)
    is_asked = is_asked or any(settings.get(key) for key in ("reasoning", "reasoning_effort", "thread"))
    return is_asked or not _BEFORE_CLAUDE_5.search(name)  # Later models think unasked.
