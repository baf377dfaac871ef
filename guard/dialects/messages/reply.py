"""Finds the answers in a Messages reply, whole or streamed."""

from collections.abc import Iterator
from typing import Any, Literal

from guard.dialects.document import (
    Change,
    JsonBody,
    added_usage,
    dump,
    encode,
    mapping,
    objects,
    spellings,
    string,
    value_at,
)
from guard.dialects.drafts import Piece, Reader
from guard.dialects.messages.source import contents
from guard.dialects.sse import named_event
from guard.dialects.unseen import CITED, unknown_part
from guard.pointer import Path
from guard.report import OutputReport
from guard.source.turns import Turn

_OBSTACLES: dict[str, Literal["cut_off", "refusal"]] = {
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "cut_off",
    "refusal": "refusal",
}
_WITHOUT_SOURCE = ("thinking", "redacted_thinking", "server_tool_use", "mcp_tool_use")
_IN_THE_REQUEST = ("char_location", "page_location", "content_block_location", "search_result_location")


class MessageReader(Reader):
    """An answer's key is the number of its block. Citations split a text, so adjacent text blocks are one."""

    def __init__(self) -> None:
        super().__init__()
        self._keys: dict[int, Path] = {}  # By the number of the block.

    def read_reply(self, document: JsonBody, path: Path = ()) -> Iterator[Piece]:
        message = mapping(value_at(document.value, path))
        self.reply_id = string(message.get("id")) or None
        self._stop(message)
        blocks = {(*path, "content", at): (at, block) for at, block in objects(message.get("content"))}
        yield from self._blocks(document, blocks)

    def read_event(self, document: JsonBody) -> Iterator[Piece]:
        event = document.value
        kind, delta = event.get("type"), mapping(event.get("delta"))
        number = event["index"] if isinstance(event.get("index"), int) else 0
        self.has_failed = kind == "error" or bool(event.get("error"))
        self.is_whole |= kind == "message_stop" or bool(delta.get("stop_reason"))
        if kind == "message_start":
            yield from self.read_reply(document, ("message",))
        elif kind == "message_delta":
            self._stop(delta)
        elif kind == "content_block_start":
            yield from self._blocks(
                document, {("content_block",): (number, mapping(event.get("content_block")))}
            )
        elif delta.get("type") == "text_delta":
            yield from self._text(number, ("delta", "text"), string(delta.get("text")))
        elif delta.get("type") == "citations_delta":
            self._cite([delta.get("citation")])
        elif delta.get("type") == "input_json_delta" and (number,) in self.calls:
            yield Piece((number,), ("delta", "partial_json"), string(delta.get("partial_json")), "part")

    def _stop(self, holder: dict[str, Any]) -> None:
        self.obstacle = _OBSTACLES.get(string(holder.get("stop_reason")), self.obstacle)

    def _blocks(self, document: JsonBody, blocks: dict[Path, tuple[int, dict[str, Any]]]) -> Iterator[Piece]:
        inputs = spellings(
            document.text, [(*path, "input") for path, (_, each) in blocks.items() if each.get("input")]
        )
        for path, (number, block) in blocks.items():
            kind = string(block.get("type"))
            if kind == "text":
                self._cite(block.get("citations"))
                yield from self._text(number, (*path, "text"), string(block.get("text")))
            elif kind == "tool_use":
                name, call_id = string(block.get("name")), string(block.get("id")) or None
                self.calls[number,] = OutputReport(tool=name, tool_call_id=call_id)
                yield Piece((number,), (*path, "input"), inputs.get((*path, "input"), ""), "object")
            elif kind.endswith("_tool_result"):
                self.results += [Turn(text, "tool", None, number, form) for text, form in contents(block)]
            elif kind not in _WITHOUT_SOURCE:
                self.unseen.add(unknown_part(kind))

    def _cite(self, citations: object) -> None:
        if any(each.get("type") not in _IN_THE_REQUEST for _, each in objects(citations)):
            self.unseen.add(CITED)

    def _text(self, number: int, path: Path, text: str) -> Iterator[Piece]:
        key = self._keys.setdefault(number, self._keys.get(number - 1, (number,)))
        yield Piece(key, path, text, "part")

    def ends_text(self, event: JsonBody) -> bool:
        number = event.value.get("index")
        return (
            event.value.get("type") == "content_block_stop"
            and isinstance(number, int)
            and number in self._keys
        )

    def added_delta(self, last: JsonBody, text: str, following: JsonBody) -> bytes:
        kind, delta = "content_block_delta", {"type": "text_delta", "text": text}
        return named_event(
            kind, encode(dump({"type": kind, "index": last.value.get("index", 0), "delta": delta}))
        )

    def report_path(self, event: JsonBody) -> Path | None:
        # The SDKs build their final message from the first event's, and show the other only as an event.
        return _message_path(event) or (() if event.value.get("type") == "message_delta" else None)

    def upkeep(self, document: JsonBody, extra: JsonBody | None) -> dict[Path, Change]:
        return added_usage(document, _message_path(document), extra)


def _message_path(document: JsonBody) -> Path:
    return ("message",) if mapping(document.value.get("message")) else ()
