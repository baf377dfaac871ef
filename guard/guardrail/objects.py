"""Turns LiteLLM's objects into the JSON that guard reads, and carries guard's changes back to them."""

import json
from collections.abc import AsyncGenerator, AsyncIterable
from typing import Any

from pydantic import BaseModel

from guard.dialects.document import mapping
from guard.dialects.sse import Event, EventSplitter

_LITELLMS_OWN = ("litellm_", "_", "metadata", "proxy_server_request", "secret_fields")
_ABOUT_THE_ANSWER = ("response_format", "tools", "tool_choice", "guided_json", "structured_outputs", "nvext")
_ABOUT_THE_SOURCE = ("web_search_options", "data_sources", "cached_content")
_NUMBER = b"id: item-"


def request_body(data: dict[str, Any]) -> bytes:
    """As the provider gets it: LiteLLM lays `extra_body` over the rest."""
    own = {key: value for key, value in data.items() if not key.startswith(_LITELLMS_OWN)}
    extra = mapping(own.pop("extra_body", None))
    return to_json(own | extra)


def amend_data(data: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> None:
    """Carries guard's changes to a request back to where each key came from."""
    extra = dict(mapping(data.get("extra_body")))
    for key in before.keys() - after.keys():
        data.pop(key, None)
        extra.pop(key, None)
    for key, value in after.items():
        if value != before.get(key):
            (extra if key in extra else data)[key] = value
    if mapping(data.get("extra_body")):
        data["extra_body"] = extra


def with_model_settings(body: bytes, call: dict[str, Any]) -> bytes:
    """The client's request, and what a model's `litellm_params` add to it, the real model's name too."""
    added = {key: call[key] for key in (*_ABOUT_THE_ANSWER, *_ABOUT_THE_SOURCE) if call.get(key) is not None}
    sent = added | mapping(call.get("extra_body")) | json.loads(body)
    return to_json(sent | {"model": call.get("model") or sent.get("model")})


def to_json(value: Any) -> bytes:
    return json.dumps(value, default=_plain).encode()


def _plain(value: Any) -> Any:
    return value.model_dump(warnings=False) if isinstance(value, BaseModel) else None


def patched(original: Any, before: Any, after: Any) -> Any:
    """`original`, whose JSON was `before`, as `after` has it. It keeps its types and hidden data."""
    if before == after:
        return original
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        return [patched(*each) for each in zip(original, before, after, strict=True)]
    if not (isinstance(before, dict) and isinstance(after, dict) and before.keys() <= after.keys()):
        return after
    members = dict(original)
    changes = {
        key: patched(members[key], before[key], new) if key in before and key in members else new
        for key, new in after.items()
        if key not in before or new != before[key]
    }
    return original.model_copy(update=changes) if isinstance(original, BaseModel) else members | changes


class Items:
    """A LiteLLM stream. Objects travel as numbered events; what is already server-sent events stays so."""

    def __init__(self, items: AsyncIterable[Any]) -> None:
        self._items = items
        self._waiting: dict[bytes, tuple[Any, bytes]] = {}
        self._splitter = EventSplitter()

    async def as_events(self) -> AsyncGenerator[bytes, None]:
        count = 0
        async for item in self._items:
            if isinstance(item, bytes | str):
                yield item.encode() if isinstance(item, str) else item
                continue
            count += 1
            label, data = _NUMBER + b"%d" % count, to_json(item)
            self._waiting[label] = item, data
            yield b"%s\ndata: %s\n\n" % (label, data)

    def from_events(self, chunk: bytes) -> list[Any]:
        items = [self._item(event) for event in self._splitter.feed(chunk)]
        # LiteLLM drops a last chunk of usage that the client did not ask for, and its report with it.
        if len(items) > 1 and isinstance(items[-2], BaseModel) and hasattr(items[-1], "guard"):
            items[-2] = items[-2].model_copy(update={"guard": items[-1].guard})
        return items

    def _item(self, event: Event) -> Any:
        label = next((line for line in event.raw.splitlines() if line.startswith(_NUMBER)), None)
        if label is None:
            return event.raw
        item, data = self._waiting.pop(label)
        return item if event.data == data else patched(item, json.loads(data), json.loads(event.data))
