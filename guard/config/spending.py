"""Whether a call through a route is paid for with a key that guard holds."""

import os
import re
from urllib.parse import parse_qsl, urlsplit

from guard.config.proxy import RouteConfig

_SELF_HOSTED = ("ollama", "ollama_chat", "hosted_vllm", "lm_studio", "llamafile")
_SECRET_NAME = re.compile(
    r"key|token(?!s)|secret|credential|password|header|auth|^sig$|^code$", re.IGNORECASE
)


def held_key(route: RouteConfig) -> str | None:
    """Words for the key that the route spends, or None if its clients bring their own."""
    if route.api_key:
        return "upstream.api_key"
    if _has_key_in_query(route.base_url):
        return "the key in upstream.base_url"
    if route.model and (_finds_credentials(route.model) or any(map(_SECRET_NAME.search, route.options))):
        return f"the credentials for {route.model}"
    checker = route.policy.checker
    if checker is None or checker.is_local:
        return None
    # Such a checker is called with a dummy key, whatever the environment holds.
    is_keyless = bool(checker.api_base) and checker.model.startswith("openai/")
    is_found = not is_keyless and _finds_credentials(checker.model)
    if checker.api_key or is_found or _has_key_in_query(checker.api_base):
        return f"the key of the checker {checker.model}"
    return None


def _has_key_in_query(url: str | None) -> bool:
    return any(_SECRET_NAME.search(name) for name, _ in parse_qsl(urlsplit(url or "").query))


def _finds_credentials(model: str) -> bool:
    """litellm also looks in files and asks cloud identities, so a hosted model is taken to have some."""
    provider = model.partition("/")[0]
    return provider not in _SELF_HOSTED or f"{provider.removesuffix('_chat').upper()}_API_KEY" in os.environ
