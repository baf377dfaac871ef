"""Reads a reply's usage, which the formats spell alike but for their key names."""

from typing import Any

from guard.dialects.document import mapping


def prompt_tokens(holder: Any) -> int:
    """All the prompt tokens in the `usage` of a reply or an event, or 0 if it gives none."""
    usage = mapping(mapping(holder).get("usage"))
    if not usage:
        return 0
    counted = max(_count(usage, "prompt_tokens"), _count(usage, "input_tokens"))
    details = mapping(usage.get("prompt_tokens_details") or usage.get("input_tokens_details"))
    # Anthropic counts cached tokens apart. OpenAI includes them, but not every server in its format does.
    apart = _count(usage, "cache_read_input_tokens") + _count(usage, "cache_creation_input_tokens")
    cached = _count(details, "cached_tokens")
    return counted + max(apart, cached if cached > counted else 0)


def _count(counts: dict[str, Any], key: str) -> int:
    return count if isinstance(count := counts.get(key), int) else 0
