"""Signs in a reply that the model read something which the request does not hold."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from guard.source.turns import Turn

CITED = "what the reply cites"
_SIGN = re.compile("annotation|citation|search_result|grounding|executed_tools|url_context|references")


def cites(holder: Mapping[str, Any]) -> bool:
    """By a part of a key's name, as each provider has its own: `search_results`, `grounding_metadata`."""
    return any(value and _SIGN.search(key) for key, value in holder.items())


def unknown_part(kind: str) -> str:
    return f"the reply's {kind[:60]} part"


def unseen_sources(things: Collection[str]) -> list[Turn]:
    return [Turn(thing, kind="hidden") for thing in sorted(things)]
