"""An upstream that reaches any provider through litellm, and answers in the client's own format."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from typing import Any

from pydantic import BaseModel

from guard.upstream import Reply, Request, UpstreamError
from guard.upstream.credentials import key_for, keys_in_environment, why_not_callable
from guard.upstream.litellm_loader import aload_litellm
from guard.upstream.network import spell_out_exemption
from guard.upstream.provider.apis import CHAT, Api, api_of, given_in, parameters_of
from guard.upstream.provider.failures import explain, raise_for_error_event
from guard.upstream.provider.terms import ARRIVES, terms_of
from guard.upstream.redaction import Redaction, secrets_in_options, secrets_in_url

# litellm opens a translated Messages stream before it has called the provider.
_MADE_BEFORE_THE_CALL = re.compile(rb"event: (message_start|content_block_start)\ndata: .*\n\n")


class ProviderUpstream:
    def __init__(
        self,
        model: str,
        base_url: str | None = None,
        api_key: str | None = None,
        timeout: float = 600,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self._model = model
        self._timeout = timeout
        spell_out_exemption(base_url)
        key = key_for(model, base_url, api_key, options or ())
        self._refusal = why_not_callable(model, key)
        own = {"model": model, "api_base": base_url and base_url.rstrip("/"), "api_key": key}
        self._settings = {
            **(options or {}),
            **{name: value for name, value in own.items() if value},
            "timeout": timeout,
            "num_retries": 0,  # Retries are the client's to make.
            "max_retries": 0,
        }
        held = [api_key, *secrets_in_url(base_url), *secrets_in_options(options or {})]
        self._redaction = Redaction(held)
        self._error_redaction = Redaction([*held, *keys_in_environment()])

    async def start(self) -> None:
        """Loads litellm, which the first request would otherwise wait for."""
        await aload_litellm(self._model)

    async def send(self, request: Request) -> Reply:
        if self._refusal:
            raise UpstreamError(self._refusal, "credentials_not_named", 401)
        return self._redaction.of_reply(await self._call(request))

    async def _call(self, request: Request) -> Reply:
        api = api_of(request)
        given = given_in(request)
        parameters = parameters_of({name: given[name] for name in given if name not in ARRIVES}, api)
        parameters |= terms_of(given, api, self._settings)
        call = getattr(await aload_litellm(self._model), api.function)
        answer = await self._wait(lambda: call(**parameters | self._settings))
        if not hasattr(answer, "__aiter__"):
            return Reply(200, _json(answer), [("content-type", "application/json")])
        stream = _Stream(api, answer, self._wait)
        try:
            await stream.start()
        except BaseException:
            await stream.aclose()
            raise
        return Reply(200, stream, [("content-type", "text/event-stream"), ("cache-control", "no-cache")])

    async def aclose(self) -> None:
        await (await aload_litellm(self._model)).close_litellm_async_clients()

    async def _wait(self, step: Callable[[], Awaitable[Any]]) -> Any:
        try:
            async with asyncio.timeout(self._timeout):
                return await step()
        except Exception as error:
            raise explain(error, self._model, self._error_redaction) from error


class _Stream:
    def __init__(
        self, api: Api, source: Any, wait: Callable[[Callable[[], Awaitable[Any]]], Awaitable[Any]]
    ) -> None:
        self._api = api
        self._source = source
        self._events = aiter(source)
        self._wait = wait
        self._opening: list[bytes] = []

    async def start(self) -> None:
        """Reads until the provider has surely answered, so that a refusal keeps its status."""
        while (event := await self._next()) is not None:
            self._opening.append(event)
            if not _MADE_BEFORE_THE_CALL.fullmatch(event):
                return
        raise UpstreamError("The upstream's stream ended before its reply did.", "upstream_disconnected")

    async def __aiter__(self) -> AsyncIterator[bytes]:
        yield b"".join(self._opening)
        while (event := await self._next()) is not None:
            yield event
        if self._api is CHAT:
            yield b"data: [DONE]\n\n"

    async def aclose(self) -> None:
        await self._source.aclose()

    async def _next(self) -> bytes | None:
        event = await self._wait(self._read)
        return None if event is None else self._framed(event)

    async def _read(self) -> Any:
        event = await anext(self._events, None)
        raise_for_error_event(event)
        return event

    def _framed(self, event: Any) -> bytes:
        if isinstance(event, bytes):
            return event
        data = _plain(event, exclude_none=True)  # litellm pads events with nulls that the APIs do not allow.
        name = b"" if self._api is CHAT else b"event: %s\n" % data["type"].encode()
        return name + b"data: " + _json(data) + b"\n\n"


def _plain(value: Any, exclude_none: bool = False) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", by_alias=True, exclude_none=exclude_none, warnings=False)
    return value


def _json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":"), default=_plain).encode()
