"""Keeps a provider's key from the environment away from every address but that provider's own."""

import os
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

# Given no key, litellm takes one from the environment, often OPENAI_API_KEY, whatever the address.
NO_KEY = "none"

_AZURE = r".+\.(azure\.(com|us|cn)|api\.cognitive\.microsoft\.com)"
_AWS = r"(.+\.)?(bedrock|sagemaker)[\w-]*\.[\w-]+\.(vpce\.)?(amazonaws\.com(\.cn)?|api\.aws)"
_OWN_HOSTS = {
    "openai": r"(\w+\.)?api\.openai\.com",
    "anthropic": r"api\.anthropic\.com",
    "gemini": r"generativelanguage\.googleapis\.com",
    "vertex_ai": r"[\w.-]*aiplatform[\w.-]*\.googleapis\.com",
    "azure": _AZURE,
    "bedrock": _AWS,
    "sagemaker": _AWS,
    "openrouter": r"(\w+\.)?openrouter\.ai",
    "groq": r"api\.groq\.com",
    "mistral": r"api\.mistral\.ai",
    "deepseek": r"api\.deepseek\.com",
    "xai": r"api\.x\.ai",
    "ollama": r"ollama\.com",
}
# litellm signs in to these with the machine's identity, which no stand-in for a key holds back.
_CLOUDS = ("azure", "bedrock", "sagemaker", "vertex_ai")
_NAMES_AN_IDENTITY = re.compile(r"credentials|access_key|profile_name|role_name|ad_token|client_secret")


def key_for(model: str, base_url: str | None, api_key: str | None, options: Iterable[str] = ()) -> str | None:
    """litellm's `api_key`. None lets it look for the provider's credentials."""
    if api_key or not base_url:
        return api_key
    provider, url = _family_of(model), urlsplit(base_url)
    own_hosts = _OWN_HOSTS.get(provider)
    if own_hosts and url.scheme == "https" and re.fullmatch(own_hosts, url.hostname or ""):
        return None
    return None if provider in _CLOUDS and any(map(_NAMES_AN_IDENTITY.search, options)) else NO_KEY


def why_not_callable(model: str, key: str | None) -> str | None:
    """`key` is from `key_for`."""
    if key != NO_KEY or (provider := _family_of(model)) not in _CLOUDS:
        return None
    return (
        f"The address for {model} is not one of {provider}'s, so it does not get this machine's credentials. "
        "Name those that it may have, in api_key or in a route's options."
    )


def keys_in_environment() -> list[str]:
    """Those that litellm may have found, and a provider may then quote."""
    return [value for name, value in os.environ.items() if re.search(r"_(KEY|TOKEN|SECRET)(_|$)", name)]


def _family_of(model: str) -> str:
    """Variants such as azure_ai and ollama_chat go with their provider."""
    provider = provider_of(model)
    return next((name for name in (*_CLOUDS, "ollama") if provider.startswith(name)), provider)


def provider_of(model: str) -> str:
    prefix, slash, _ = model.partition("/")
    if slash:
        return prefix
    if re.match(r"(ft:|chat)?gpt-|o\d", model):
        return "openai"
    return "anthropic" if model.startswith("claude") else ""
