"""Whether a call through a route is paid for with a key that guard holds."""

import os
from collections.abc import Iterable

from guard.config.proxy import RouteConfig
from guard.upstream.credentials import NO_KEY, key_for
from guard.upstream.redaction import SECRET_NAME, secrets_in_url

_SELF_HOSTED = ("ollama", "ollama_chat", "hosted_vllm", "lm_studio", "llamafile")


def held_key(route: RouteConfig) -> str | None:
    """Words for the key that the route spends, or None if its clients bring their own."""
    if key := upstream_key(route):
        return key
    checker = route.policy.checker
    if checker is None or checker.is_local or checker.via:
        return None
    if (
        checker.api_key
        or secrets_in_url(checker.api_base)
        or _finds_credentials(checker.model, checker.api_base)
    ):
        return f"the key of the checker {checker.model}"
    return None


def upstream_key(route: RouteConfig) -> str | None:
    """As `held_key`, leaving the checker aside."""
    if route.api_key:
        return "upstream.api_key"
    if secrets_in_url(route.base_url):
        return "the key in upstream.base_url"
    is_in_options = any(map(SECRET_NAME.search, route.options))
    if route.model and (is_in_options or _finds_credentials(route.model, route.base_url, route.options)):
        return f"the credentials for {route.model}"
    return None


def _finds_credentials(model: str, base_url: str | None, options: Iterable[str] = ()) -> bool:
    """litellm also looks in files and asks cloud identities, so a hosted model is taken to have some."""
    if key_for(model, base_url, None, options) == NO_KEY:
        return False
    provider = model.partition("/")[0]
    return provider not in _SELF_HOSTED or f"{provider.removesuffix('_chat').upper()}_API_KEY" in os.environ
