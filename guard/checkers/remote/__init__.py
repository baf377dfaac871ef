"""A checker that is any model which litellm can call."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from guard.checkers import Answers, CheckerError, Question, Usage
from guard.checkers.remote import prompt
from guard.checkers.remote.excerpts import Excerpts
from guard.checkers.remote.verification import Verification, may_change
from guard.policy import CheckerPolicy
from guard.source.document import Document
from guard.upstream.credentials import key_for, why_not_callable
from guard.upstream.litellm_loader import aload_litellm, load_litellm
from guard.upstream.network import spell_out_exemption
from guard.upstream.provider.failures import explain
from guard.upstream.redaction import Redaction

_TOKENS_TO_THINK = 2000
_TOKENS_FOR_A_FIELD = 100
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


class _BadRequestError(CheckerError):
    pass


class RemoteChecker:
    def __init__(self, settings: CheckerPolicy) -> None:
        self._settings = settings
        named = settings.api_key.get_secret_value() if settings.api_key else None
        self._key = key_for(settings.model, settings.api_base, named)
        spell_out_exemption(settings.api_base)
        self._takes_schema: bool | None = None  # Known from the first call that is answered.
        # litellm's async calls share a logging queue, which belongs to the host's event loop.
        self._threads = ThreadPoolExecutor(settings.concurrency + 1, "guard-checker")  # One for the canary.

    async def load(self) -> None:
        await aload_litellm(self._settings.model)

    async def judge(self, document: Document, questions: Sequence[Question]) -> Answers:
        return await asyncio.wrap_future(self._threads.submit(self._judge, document, questions))

    def _judge(self, document: Document, questions: Sequence[Question]) -> Answers:
        asked = list(filter(may_change, questions))
        if not asked:
            return Answers([None] * len(questions), Usage(cost=0))
        excerpts = Excerpts(document, asked)
        reply = self._reply(prompt.messages(excerpts, asked), len(asked))
        answers = prompt.answers_in((reply.choices and reply.choices[0].message.content) or "", len(asked))
        findings = {
            question.field: Verification(document, excerpts, question, answer).finding()
            for question, answer in zip(asked, answers, strict=True)
        }
        return Answers([findings.get(question.field) for question in questions], _usage(reply))

    def _reply(self, messages: list[dict[str, str]], fields: int) -> Any:
        """Some providers refuse a JSON Schema as the format. The prompt describes the format too."""
        with_schema = self._takes_schema is not False
        try:
            reply = self._call(messages, fields, with_schema=with_schema)
        except _BadRequestError:
            if self._takes_schema is not None:
                raise
            with_schema = False
            reply = self._call(messages, fields, with_schema=with_schema)
        self._takes_schema = with_schema
        return reply

    def _call(self, messages: list[dict[str, str]], fields: int, *, with_schema: bool) -> Any:
        settings = self._settings
        if refusal := why_not_callable(settings.model, self._key):
            raise CheckerError(refusal)
        try:
            return load_litellm(settings.model).completion(
                model=settings.model,
                api_base=settings.api_base and settings.api_base.rstrip("/"),
                api_key=self._key,
                messages=messages,
                response_format=prompt.RESPONSE_FORMAT if with_schema else None,
                temperature=0,
                max_tokens=_TOKENS_TO_THINK + _TOKENS_FOR_A_FIELD * fields,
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
        kind = _BadRequestError if failure.status in (400, 422) else CheckerError
        raise kind(_CAUSES.get(failure.code) or f"The call failed ({name}, {failure.status}).{advice}")


def _usage(reply: Any) -> Usage:
    # litellm gives a model that it has no price for a cost of 0, or none.
    cost = reply._hidden_params.get("response_cost") or None
    return Usage(reply.usage.prompt_tokens or 0, reply.usage.completion_tokens or 0, cost)
