"""Parameters that change what a provider stores or bills. Each is passed on or refused.

litellm drops some of them without a word, so one is passed only where it is known to arrive.
"""

from typing import Any

from guard.upstream import UpstreamError
from guard.upstream.credentials import provider_of
from guard.upstream.provider.apis import CHAT, MESSAGES, RESPONSES, Api

_LIKE_OPENAI = ("openai", "openrouter", "hosted_vllm", "litellm_proxy")
_WITH_AZURE = (*_LIKE_OPENAI, "azure")
# For each parameter and API, the providers that it reaches.
ARRIVES: dict[str, dict[Api, tuple[str, ...]]] = {
    "store": {CHAT: _WITH_AZURE, RESPONSES: _WITH_AZURE, MESSAGES: _WITH_AZURE},
    "metadata": {RESPONSES: _WITH_AZURE},
    "service_tier": {CHAT: _LIKE_OPENAI, RESPONSES: _WITH_AZURE, MESSAGES: ("anthropic",)},
    "include": {RESPONSES: _WITH_AZURE},
    "truncation": {RESPONSES: _WITH_AZURE},
    "prompt_cache_key": {CHAT: _WITH_AZURE, RESPONSES: _WITH_AZURE},
    "prompt_cache_retention": {CHAT: _LIKE_OPENAI, RESPONSES: _WITH_AZURE},
    "cache_control": {
        CHAT: ("anthropic", "openrouter"),
        RESPONSES: ("anthropic",),
        MESSAGES: ("anthropic", "openrouter"),
    },
}
# What a provider that lacks the parameter does anyway.
_NEUTRAL: dict[str, tuple[Any, ...]] = {
    "store": (False,),
    "service_tier": ("auto",),
    "include": ([], ["reasoning.encrypted_content"]),
    "truncation": ("disabled",),
}


def terms_of(given: dict[str, Any], api: Api, settings: dict[str, Any]) -> dict[str, Any]:
    """Those of a client's parameters for litellm, beside the route's `settings`. Raises UpstreamError."""
    model = settings["model"]
    provider = provider_of(model)
    # litellm may call the Responses API, which stores by default, for a client whose own API does not.
    is_bridged = "/responses/" in model or (
        provider == "openai" and (api is MESSAGES or "api_base" not in settings)
    )
    terms = {"store": False} if is_bridged and api is not RESPONSES else {}
    waived = settings.get("additional_drop_params") or ()
    for name, value in given.items():
        if name not in ARRIVES or name in waived:
            continue
        # Any provider may have a Responses API of its own.
        forbids_storing = name == "store" and value is False and api is RESPONSES
        if forbids_storing or provider in ARRIVES[name].get(api, ()):
            terms[name] = value
        elif not _is_neutral(name, given):
            raise UpstreamError(
                f"{name!r} changes what is stored or billed, and cannot be passed on to {model}. "
                "Leave it out, or list it in the route's options.additional_drop_params.",
                "unsupported_parameter",
                400,
            )
    return terms


def _is_neutral(name: str, given: dict[str, Any]) -> bool:
    if name == "metadata":  # Labels for a stored reply.
        return not (given["metadata"] and given.get("store"))
    return name == "prompt_cache_key" or given[name] in _NEUTRAL.get(name, ())
