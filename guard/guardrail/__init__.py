"""guard as a guardrail inside LiteLLM's proxy.

LiteLLM calls the model between two hooks, so the exchange runs in each: first up to the request that it would
send, then again with LiteLLM's reply in place of an upstream's.
"""

import json
import os
import sys
from collections.abc import AsyncGenerator, AsyncIterable
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

from litellm.integrations.custom_guardrail import CustomGuardrail
from litellm.proxy._types import ProxyException
from litellm.types.guardrails import GuardrailEventHooks

from guard import telemetry
from guard.checkers import background
from guard.checkers.line import needing_no_line
from guard.checkers.supervisor import supervisor_of
from guard.config.policies import load_policy
from guard.errors import ConfigError
from guard.exchange import Route, exchange
from guard.exchange.bodies import read_reply
from guard.exchange.delivery import NOT_SENT, Outgoing, deliver
from guard.exchange.endpoints import CHAT, OTHER_API
from guard.exchange.record import Recorder
from guard.exchange.result import unchecked
from guard.guardrail.objects import Items, amend_data, patched, request_body, to_json, with_model_settings
from guard.policy import Policy, for_every_call
from guard.report import new_report_id
from guard.upstream import Reply, Request

__all__ = ["Guardrail"]

_PATHS = {"acompletion": "/chat/completions", "aresponses": "/responses", "anthropic_messages": "/messages"}
# The calls that give a model's output in a way that guard cannot check.
_UNREAD = (
    "atext_completion",
    "text_completion",
    "acreate_batch",
    "agenerate_content",
    "agenerate_content_stream",
    "acreate_interaction",
    "aget_responses",
    "_aresponses_websocket",
    "_arealtime",
)
_MODES = ["pre_call", "post_call"]
_NOT_CALLED = Reply(200, b"", [("content-type", "text/event-stream")])  # Nothing is checked until it is read.


@dataclass(slots=True)
class _Call:
    request: Request  # As the client sent it.
    settled: Request | None = None  # With the settings of the model that was picked.
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class _Answered:
    """An upstream whose reply is known already."""

    reply: Reply
    request: Request | None = None

    async def send(self, request: Request) -> Reply:
        self.request = request
        return self.reply


class Guardrail(CustomGuardrail):
    """`policy` is a built-in name or a path. LiteLLM passes it, and the rest, from `litellm_params`."""

    def __init__(self, policy: Policy | str | os.PathLike[str] | None = None, **settings: Any) -> None:
        loaded = needing_no_line(load_policy(policy))
        if loaded.reask is True:
            raise ConfigError("A LiteLLM guardrail cannot call the model again. Set reask: false.")
        self._policy = for_every_call(loaded, lambda each: each.model_copy(update={"reask": False}))
        mode = settings.setdefault("event_hook", _MODES)
        if not isinstance(mode, list) or set(mode) != set(_MODES):
            raise ConfigError("guard's LiteLLM guardrail needs mode: [pre_call, post_call].")
        if settings.get("run_in_parallel"):
            raise ConfigError("LiteLLM discards a parallel guardrail's changes. Remove run_in_parallel.")
        super().__init__(**settings)
        # Keyed by LiteLLM's own record of a call, so that an entry goes when its call does.
        self._calls: WeakKeyDictionary[object, _Call] = WeakKeyDictionary()
        if self._policy.checker:
            background.submit(supervisor_of(self._policy.checker).examine())

    async def async_pre_call_hook(
        self, user_api_key_dict: Any, cache: Any, data: dict[str, Any], call_type: str
    ) -> dict[str, Any]:
        if call_type in _UNREAD and self._policy.on_failure == "reject":
            result = unchecked(new_report_id(), None, self._policy, OTHER_API)
            Recorder().record(result)
            raise await _refusal(await deliver(Outgoing(NOT_SENT, result), CHAT))
        if call_type not in _PATHS or "litellm_logging_obj" not in data:
            return data
        request = Request(_PATHS[call_type], request_body(data))
        call = self._calls[data["litellm_logging_obj"]] = _Call(request)
        upstream = _Answered(_NOT_CALLED)
        reply = await exchange(Route(upstream, self._policy), request)
        if upstream.request is None:
            raise await _refusal(reply)
        # A stream's headers go out before its hook runs, so they say what the request alone shows.
        call.headers = {name: value for name, value in reply.headers if name == "x-guard-outcome"}
        amend_data(data, json.loads(request.body), json.loads(upstream.request.body))
        return data

    async def async_pre_call_deployment_hook(self, kwargs: dict[str, Any], call_type: Any) -> Any:
        """A model's own settings join the call only once LiteLLM has picked a deployment."""
        if (call := self._call_of(kwargs)) and call.request.path == _PATHS["acompletion"]:
            call.settled = replace(call.request, body=with_model_settings(call.request.body, kwargs))
        return await super().async_pre_call_deployment_hook(kwargs, call_type)

    async def async_post_call_success_hook(
        self, data: dict[str, Any], user_api_key_dict: Any, response: Any
    ) -> Any:
        if (call := self._call_of(data)) is None:
            return response
        body = to_json(response)
        route = Route(_Answered(Reply(200, body)), self._policy)
        reply = await exchange(route, call.settled or call.request)
        call.headers = {name: value for name, value in reply.headers if name.startswith("x-guard-")}
        if reply.status != 200:
            raise await _refusal(reply)
        return patched(response, json.loads(body), json.loads(await _body(reply)))

    async def async_post_call_success_deployment_hook(self, *_: Any, **__: Any) -> None:
        """LiteLLM would check a model's own guardrail here as well, and the second report would be blank."""

    async def async_post_call_streaming_iterator_hook(
        self, user_api_key_dict: Any, response: AsyncIterable[Any], request_data: dict[str, Any]
    ) -> AsyncGenerator[Any, None]:
        if (call := self._call_of(request_data)) is None:
            async for item in response:
                yield item
            return
        items = Items(response)
        upstream = _Answered(Reply(200, items.as_events(), [("content-type", "text/event-stream")]))
        reply = await exchange(Route(upstream, self._policy), call.settled or call.request)
        if isinstance(reply.body, bytes):
            raise await _refusal(reply)
        async with aclosing(reply.body) as chunks:
            async for chunk in chunks:
                for item in items.from_events(chunk):
                    yield item

    async def async_post_call_response_headers_hook(
        self, data: dict[str, Any], user_api_key_dict: Any, response: Any, *_: Any, **__: Any
    ) -> dict[str, str] | None:
        if call := self._call_of(data):
            return call.headers
        if response is None or not self.should_run_guardrail(data, GuardrailEventHooks.post_call):
            return None
        telemetry.log_failure("endpoint_not_checked", None)
        return {"x-guard-outcome": "skipped"}

    def _call_of(self, data: dict[str, Any]) -> _Call | None:
        record = data.get("litellm_logging_obj")
        return None if record is None else self._calls.get(record)


async def _refusal(reply: Reply) -> ProxyException:
    error = json.loads(await _body(reply))["error"]
    details = {"guard": error["guard"]} if "guard" in error else None
    return ProxyException(
        error["message"], error["type"], None, code=reply.status, provider_specific_fields=details
    )


async def _body(reply: Reply) -> bytes:
    return await read_reply(reply.body, sys.maxsize)  # The exchange has applied its own limit.
