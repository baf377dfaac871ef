"""Reaches a model at the request's own upstream, in the request's dialect and with its key."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from guard.checkers import CheckerError, Usage, line
from guard.checkers.remote.transport import Completion, Messages, RefusedError, tokens_for
from guard.checkers.remote.wire import Wire, wire_for
from guard.upstream import UpstreamError

_MORE_TOKENS_TO_THINK = 23_000
_LEAST_OUTPUT_LIMIT = 4096  # What every model with a Messages API can write.
_DEPLOYMENT = re.compile(r"(?<=/deployments/)[^/]+")  # Azure names the model in the path.
_KEY_ADVICE = " The request's key may not use this model."
_MODEL_ADVICE = " Check that the upstream serves a model of this name, at the endpoint that the app calls."
_ADVICE = {
    400: _MODEL_ADVICE,
    401: _KEY_ADVICE,
    403: _KEY_ADVICE,
    404: _MODEL_ADVICE,
    429: " Lower checker.concurrency, or check the quota of the request's key.",
}


class _Terms(NamedTuple):
    """What a call asks for besides the prompt. A model's name does not say what it takes."""

    has_temperature: bool = True
    has_format: bool = True  # The prompt describes the format too.
    limits_refused: int = 0  # Of the wire's names for the token limit.

    def fallbacks(self, wire: Wire) -> dict[str, "_Terms"]:
        """Each way to ask for less, by the words of a refusal that calls for it."""
        found = {}
        if self.has_temperature:
            found["temperature"] = self._replace(has_temperature=False)
        if self.has_format:
            words = r"response.format|text\.format|output.(config|format)|schema|structured"
            found[words] = self._replace(has_format=False)
        if self.limits_refused < len(wire.limits):
            found[wire.limits[self.limits_refused]] = self._replace(limits_refused=self.limits_refused + 1)
        return found


class UpstreamTransport:
    def __init__(self, model: str) -> None:
        self._model = model
        self._terms: _Terms | None = None  # Known from the first call that is answered.
        self._more_tokens = 0

    async def load(self) -> None:
        pass

    async def send(self, messages: Messages, response_format: Mapping[str, Any], fields: int) -> Completion:
        had_room = self._more_tokens > 0
        first, is_cut = await self._answer(messages, response_format, fields)
        if not is_cut or had_room:
            return first
        self._more_tokens = _MORE_TOKENS_TO_THINK  # A reasoning model spent the limit before it answered.
        second, _ = await self._answer(messages, response_format, fields)
        read, written = (a + b for a, b in zip(first.usage[:2], second.usage[:2], strict=True))
        return Completion(second.text, Usage(read, written))

    async def _answer(
        self, messages: Messages, response_format: Mapping[str, Any], fields: int
    ) -> tuple[Completion, bool]:
        if (own := line.current.get()) is None:
            raise CheckerError(line.NO_LINE)
        path = _DEPLOYMENT.sub(quote(self._model, safe=""), own.request.path)
        wire = wire_for(unquote(own.request.path))
        prompt = {"model": self._model, **wire.prompt(messages)}
        terms: _Terms | None = self._terms or _Terms()
        while terms:
            body = prompt | self._options(wire, terms, response_format, fields)
            try:
                status, reply = await own.post(path, json.dumps(body).encode())
            except UpstreamError as error:
                if error.code.startswith("upstream_") and error.status >= 500:
                    raise CheckerError(f"The call to the upstream failed ({error.code}).") from None
                status, reply = error.status, str(error).encode()
            if 200 <= status < 300:
                self._terms = terms
                return _read(wire, reply)
            terms = self._after_refusal(wire, terms, reply) if status in (400, 422) else None
        # The provider's own words may quote the key or the source.
        kind = RefusedError if status in (400, 413, 422) else CheckerError
        raise kind(f"The upstream answered {status} for {self._model}.{_ADVICE.get(status, '')}")

    def _options(
        self, wire: Wire, terms: _Terms, response_format: Mapping[str, Any], fields: int
    ) -> dict[str, Any]:
        options = wire.format(response_format) if terms.has_format else {}
        if terms.has_temperature:
            options["temperature"] = 0
        if terms.limits_refused < len(wire.limits):
            options[wire.limits[terms.limits_refused]] = tokens_for(fields) + self._more_tokens
        elif wire.needs_limit:
            options[wire.limits[0]] = _LEAST_OUTPUT_LIMIT
        return options

    def _after_refusal(self, wire: Wire, terms: _Terms, reply: bytes) -> _Terms | None:
        """A refusal that names no option is put down to one only until a call has been answered."""
        said = reply.decode("utf-8", "replace").lower()
        fallbacks = terms.fallbacks(wire)
        named = [less for words, less in fallbacks.items() if re.search(words, said)]
        return next(iter(named or (() if self._terms else fallbacks.values())), None)


def _read(wire: Wire, reply: bytes) -> tuple[Completion, bool]:
    try:
        return wire.read(json.loads(reply))
    except (ValueError, LookupError, TypeError, AttributeError):
        raise CheckerError("The upstream's reply is not a model's answer.") from None
