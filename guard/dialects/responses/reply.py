"""Finds every copy of an answer in a Responses reply, whole or streamed."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from guard.dialects import Failure, Sent
from guard.dialects.document import (
    Change,
    JsonBody,
    added_usage,
    becomes,
    dump,
    encode,
    mapping,
    objects,
    parse,
    spellings,
    string,
    value_at,
)
from guard.dialects.drafts import Piece, Reader
from guard.dialects.errors import openai_error
from guard.dialects.respelling import Respelling
from guard.dialects.responses.source import result_texts
from guard.dialects.sse import Event, named_event
from guard.dialects.unseen import CITED, cites, unknown_part
from guard.errors import InputError
from guard.pointer import Path
from guard.report import OutputReport
from guard.source.turns import Turn

_CLOSING = ("response.completed", "response.incomplete", "response.done")
_UNFINISHED = ("incomplete", "failed", "cancelled")
_HOSTED_CALLS = ("mcp_call", "file_search_call", "code_interpreter_call", "shell_call_output")
# The model's own words, or calls whose results come in a later request.
_WITHOUT_SOURCE = (
    "reasoning",
    "mcp_list_tools",
    "mcp_approval_request",
    "computer_call",
    "local_shell_call",
    "shell_call",
    "apply_patch_call",
    "tool_search_call",
    "tool_search_output",
)
_TEXT_ENDINGS = ("response.output_text.done", "response.content_part.done")
_TEXT_PARTS = ("output_text", "text")


class ResponseReader(Reader):
    """An answer's key is its item's number, then its part's number, "arguments" or "input"."""

    def __init__(self, sent: Sent | None) -> None:
        super().__init__()
        self._sent = sent
        self._numbers: dict[str, int] = {}  # Of the items that were streamed, by id.

    def read_reply(self, document: JsonBody, path: Path = ()) -> Iterator[Piece]:
        response = mapping(value_at(document.value, path))
        self.reply_id = string(response.get("id")) or self.reply_id
        if response.get("status") in _UNFINISHED:
            self.obstacle = "cut_off"
        self.results = []
        for position, item in objects(response.get("output")):
            number = self._numbers.get(string(item.get("id")), position)
            yield from self._item(document, number, (*path, "output", position), item)
            if item.get("type") in _HOSTED_CALLS:
                self.results += [Turn(text, "tool", part=position) for text in result_texts(item)]
        parts = [
            part for _, item in objects(response.get("output")) for _, part in objects(item.get("content"))
        ]
        kinds = {string(note.get("type")) for part in parts for _, note in objects(part.get("annotations"))}
        if cites(response) or "url_citation" in kinds or (kinds and not self.results):
            self.unseen.add(CITED)

    def read_event(self, document: JsonBody) -> Iterator[Piece]:
        event = document.value
        kind = string(event.get("type"))
        self.has_failed = kind in ("error", "response.failed") or bool(event.get("error"))
        self.is_whole |= kind in _CLOSING
        number = _index(event, "output_index")
        key = number, _index(event, "content_index")
        if mapping(event.get("response")):
            yield from self.read_reply(document, ("response",))
        elif item := mapping(event.get("item")):
            if item_id := string(item.get("id")):
                self._numbers[item_id] = number
            yield from self._item(document, number, ("item",), item)
        elif kind.startswith("response.content_part."):
            yield from self._part(key, ("part",), mapping(event.get("part")))
        elif kind == "response.output_text.annotation.added":
            yield Piece(key, ("annotation",), "", "part")
        elif kind.startswith("response.output_text."):
            yield _streamed(key, event, "text")
        elif kind.startswith("response.function_call_arguments."):
            self.calls.setdefault((number, "arguments"), OutputReport(tool=string(event.get("name"))))
            yield _streamed((number, "arguments"), event, "arguments")
        elif kind.startswith("response.custom_tool_call_input."):
            self.calls.setdefault((number, "input"), OutputReport(tool=""))
            self.freeform.add((number, "input"))
            yield _streamed((number, "input"), event, "input")

    def _item(self, document: JsonBody, number: int, path: Path, item: dict[str, Any]) -> Iterator[Piece]:
        kind = string(item.get("type"))
        if kind in ("function_call", "custom_tool_call"):
            name = "arguments" if kind == "function_call" else "input"
            key, arguments = (number, name), item.get(name)
            if name == "input":
                self.freeform.add(key)
            self.calls[key] = OutputReport(
                tool=string(item.get("name")), tool_call_id=string(item.get("call_id")) or None
            )
            if mapping(arguments):  # Some servers give an object, not a string.
                place = (*path, name)
                yield Piece(key, place, spellings(document.text, [place])[place], "object")
            else:
                yield Piece(key, (*path, name), string(arguments), "copy")
        elif kind == "message":
            for position, part in objects(item.get("content")):
                yield from self._part((number, position), (*path, "content", position), part)
        elif kind not in (*_WITHOUT_SOURCE, *_HOSTED_CALLS):
            self.unseen.add(unknown_part(kind))

    def _part(self, key: Path, path: Path, part: dict[str, Any]) -> Iterator[Piece]:
        if part.get("type") == "refusal":
            self.obstacle = "refusal"
        elif part.get("type") in _TEXT_PARTS:
            yield Piece(key, (*path, "text"), string(part.get("text")), "copy")

    def ends_text(self, event: JsonBody) -> bool:
        kind = event.value.get("type")
        is_message = value_at(event.value, ("item", "type")) == "message"
        return kind in _TEXT_ENDINGS or (kind == "response.output_item.done" and is_message)

    def added_delta(self, last: JsonBody, text: str, following: JsonBody) -> bytes:
        number = _index(following.value, "sequence_number")
        event = {**last.value, "delta": text, "logprobs": [], "sequence_number": number}
        return named_event("response.output_text.delta", encode(dump(event)))

    def renumbered(self, event: JsonBody, added: int) -> dict[Path, Change]:
        number = event.value.get("sequence_number")
        return {("sequence_number",): becomes(dump(number + added))} if isinstance(number, int) else {}

    def report_path(self, event: JsonBody) -> Path | None:
        return _response_path(event) if event.value.get("type") in _CLOSING else None

    def upkeep(self, document: JsonBody, extra: JsonBody | None) -> dict[Path, Change]:
        path = _response_path(document)
        changes = added_usage(document, path, extra)
        for inner, original in self._echoes(value_at(document.value, path)):
            changes[*path, *inner] = becomes(dump(original))
        return changes

    def _echoes(self, response: dict[str, Any]) -> Iterator[tuple[Path, Any]]:
        """Where the response repeats what guard changed in the request, and what the app had sent there."""
        if self._sent is None:
            return
        request, instruction, schemas = self._sent
        if instruction and instruction in string(response.get("instructions")):
            yield ("instructions",), request.value.get("instructions")
        for path in schemas:
            places = [path]
            if path[0] == "tools":
                name = value_at(request.value, (*path[:2], "name"))
                tools = objects(response.get("tools"))
                places = [("tools", at, "parameters") for at, tool in tools if tool.get("name") == name]
            yield from ((each, value_at(request.value, path)) for each in places if value_at(response, each))

    def dependents(self, document: JsonBody, respelled: list[tuple[Piece, Respelling]]) -> dict[Path, Change]:
        changes: dict[Path, Change] = {}
        joined_path = (*_response_path(document), "output_text")  # Some gateways send this SDK property.
        joined = string(value_at(document.value, joined_path))
        for piece, respelling in respelled:
            path = piece.path[:-1]
            holder = value_at(document.value, path)
            if holder.get("logprobs"):
                changes[*path, "logprobs"] = becomes("[]")  # They spell the old text.
            notes: list[Path] = [(*path, "annotations", at) for at, _ in objects(holder.get("annotations"))]
            for note in [*notes, (*path, "annotation")]:
                if annotation := mapping(value_at(document.value, note)):
                    changes[note] = becomes(dump(_moved(annotation, respelling)))
            if joined:
                joined = joined.replace(respelling.old, respelling.new)
                changes[joined_path] = becomes(dump(joined))
        return changes

    def failure_after_hold(self, event: Event, last_sent: Event | None) -> bytes:
        # `response.failed` repeats the unchecked output, and not every client raises on it.
        body = parse(event.data).value
        error = mapping(value_at(body, ("response", "error")) or body.get("error")) or body
        message = string(error.get("message")) or "The upstream's response failed."
        status = 400 if error.get("type") == "invalid_request_error" else 502
        return error_event(
            Failure(status, string(error.get("code")) or "upstream_failed", message), last_sent
        )


def error_event(failure: Failure, last_sent: Event | None = None) -> bytes:
    """Some clients read `code` and `message` at the top, and others only raise on a nested `error`."""
    number = 0
    with suppress(InputError):
        number = _index(parse(last_sent.data).value, "sequence_number") + 1 if last_sent else 0
    top = {"type": "error", "sequence_number": number, "code": failure.code, "message": failure.message}
    return named_event("error", encode(openai_error(failure, {**top, "param": None})))


def _index(event: dict[str, Any], key: str) -> int:
    return number if isinstance(number := event.get(key), int) else 0


def _response_path(document: JsonBody) -> Path:
    return ("response",) if mapping(document.value.get("response")) else ()


def _streamed(key: Path, event: dict[str, Any], whole: str) -> Piece:
    if whole in event and "delta" not in event:
        return Piece(key, (whole,), string(event[whole]), "copy")
    return Piece(key, ("delta",), string(event.get("delta")), "part")


def _moved(annotation: dict[str, Any], respelling: Respelling) -> dict[str, Any]:
    moved = dict(annotation)
    start, end = annotation.get("start_index"), annotation.get("end_index")
    if isinstance(start, int) and isinstance(end, int):
        moved["start_index"], moved["end_index"] = respelling.span(start, end)
    if isinstance(at := annotation.get("index"), int):
        moved["index"] = respelling.offset(at)
    return moved
