"""Reaches any model that litellm can call, with the checker's own address and key."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from guard.checkers import CheckerError, Usage
from guard.checkers.remote.transport import Completion, Messages, RefusedError, tokens_for
from guard.policy import CheckerPolicy
from guard.upstream.credentials import key_for, why_not_callable
from guard.upstream.litellm_loader import aload_litellm, load_litellm
from guard.upstream.network import spell_out_exemption
from guard.upstream.provider.failures import explain
from guard.upstream.redaction import Redaction

_CAUSES = {
    "upstream_timeout": "It did not answer in time.",
    "upstream_unreachable": "It cannot be reached. Check checker.api_base.",
    "upstream_disconnected": "It broke off its answer.",
}
_KEY_ADVICE = (
    " Check checker.api_key, or the provider's environment variable, which only its own address gets."
)
_ADVICE = {
    400: " Check checker.model: it needs a provider's prefix, such as openai/.",
    401: _KEY_ADVICE,
    403: _KEY_ADVICE,
    404: " Check checker.model and checker.api_base.",
    429: " Lower checker.concurrency, or check the account's quota.",
}


class LitellmTransport:
    def __init__(self, settings: CheckerPolicy) -> None:
        self._settings = settings
        named = settings.api_key.get_secret_value() if settings.api_key else None
        self._key = key_for(settings.model, settings.api_base, named)
        spell_out_exemption(settings.api_base)
        self._takes_schema: bool | None = None  # Known from the first call that is answered.
        # litellm's async calls share a logging queue, which belongs to the host's event loop.
        calls = settings.concurrency * settings.max_calls + 1  # One for the canary.
        self._threads = ThreadPoolExecutor(calls, "guard-checker")

    async def load(self) -> None:
        await aload_litellm(self._settings.model)

    async def send(self, messages: Messages, response_format: Mapping[str, Any], fields: int) -> Completion:
        reply = await asyncio.wrap_future(
            self._threads.submit(self._reply, messages, response_format, fields)
        )
        # litellm gives a model that it has no price for a cost of 0, or none.
        cost = reply._hidden_params.get("response_cost") or None
        usage = Usage(reply.usage.prompt_tokens or 0, reply.usage.completion_tokens or 0, cost)
        return Completion((reply.choices and reply.choices[0].message.content) or "", usage)

    def _reply(self, messages: Messages, response_format: Mapping[str, Any], fields: int) -> Any:
        """Some providers refuse a JSON Schema as the format. The prompt describes the format too."""
        with_schema = self._takes_schema is not False
        try:
            reply = self._call(messages, response_format if with_schema else None, fields)
        except RefusedError:
            if self._takes_schema is not None:
                raise
            with_schema = False
            reply = self._call(messages, None, fields)
        self._takes_schema = with_schema
        return reply

    def _call(self, messages: Messages, response_format: Mapping[str, Any] | None, fields: int) -> Any:
        settings = self._settings
        if refusal := why_not_callable(settings.model, self._key):
            raise CheckerError(refusal)
        try:
            return load_litellm(settings.model).completion(
                model=settings.model,
                api_base=settings.api_base and settings.api_base.rstrip("/"),
                api_key=self._key,
                messages=list(messages),
                response_format=response_format,
                temperature=0,
                max_tokens=tokens_for(fields),
                drop_params=True,
                timeout=settings.timeout,
                num_retries=0,
                max_retries=0,
                caching=False,  # A host's cache would answer the canary.
            )
        except Exception as error:
            failure = explain(error, settings.model, Redaction(()))
            name = type(error).__name__
        # The provider's own words may quote the key or the source.
        advice = _ADVICE.get(401 if name == "AuthenticationError" else failure.status, "")
        kind = RefusedError if failure.status in (400, 413, 422) else CheckerError
        raise kind(_CAUSES.get(failure.code) or f"The call failed ({name}, {failure.status}).{advice}")
