"""Reads a Chat Completions reply, whole or streamed, and writes guarded answers back into it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from guard.dialects import Answer, Progress, Sent
from guard.dialects.chat.calls import CallNumbers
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
    rewrite,
    spellings,
    string,
)
from guard.dialects.sse import Event
from guard.dialects.unseen import CITED, cites, unseen_sources
from guard.dialects.usage import prompt_tokens
from guard.errors import InputError
from guard.pointer import Path
from guard.report import OutputReport
from guard.source.turns import Turn

_CUT_OFF = ("length", "content_filter")
_REASONING = ("reasoning_content", "reasoning")


class _Piece(NamedTuple):
    """Some or all of an answer, as one message or delta holds it."""

    key: Path  # The choice, then a key of the message or the number of a tool call.
    path: Path  # Within the message.
    text: str
    tool: str | None = None  # Empty when this piece of a call does not repeat the name.
    call_id: str = ""
    is_object: bool = False  # Some servers give arguments as an object, not as a string.


@dataclass(slots=True)
class _Choice:
    pieces: dict[Path, list[_Piece]] = field(default_factory=dict)
    calls: CallNumbers = field(default_factory=CallNumbers)
    obstacle: Literal["cut_off", "refusal"] | None = None
    is_finished: bool = False

    def said(self, *, may_be_in_reasoning: bool) -> dict[Path, list[_Piece]]:
        """A server that misses the end of a model's thinking puts the answer there, where apps look."""
        said = {key: pieces for key, pieces in self.pieces.items() if key[1] not in _REASONING}
        is_silent = not any(
            each.tool is not None or each.text.strip() for run in said.values() for each in run
        )
        if not (is_silent and may_be_in_reasoning) or self.obstacle:
            return said
        thoughts = {key: pieces for key, pieces in self.pieces.items() if key not in said}
        return {key: run for key, run in thoughts.items() if any(map(_has_bracket, run))} or said


class _Read(NamedTuple):
    """A completion or a chunk, with the pieces found in each of its choices."""

    document: JsonBody
    choices: list[tuple[int, int, list[_Piece]]]  # Position in the list, the choice's number, its pieces.


class _Assembly:
    """A completion is read as a stream of one chunk, with `message` in place of `delta`."""

    def __init__(self, holder: Literal["message", "delta"]) -> None:
        self._holder = holder
        self._choices: dict[int, _Choice] = {}
        self._id: str | None = None
        self._prompt_tokens = 0
        self._cites = False

    def prompt_tokens(self) -> int:
        return self._prompt_tokens

    def reply_id(self) -> str | None:
        return self._id

    def results(self) -> list[Turn]:
        return unseen_sources([CITED] if self._cites else [])

    def answers(self, *, with_remarks: bool = False) -> list[Answer]:
        answers = []
        for number, choice in self._choices.items():
            said = choice.said(may_be_in_reasoning=not with_remarks)
            for key, pieces in (said or {(number, "content"): []}).items():
                names = [piece.tool for piece in pieces if piece.tool is not None]
                place = OutputReport(
                    choice=number,
                    tool=max(names, key=len, default=None),
                    tool_call_id=next((piece.call_id for piece in pieces if piece.call_id), None),
                )
                text = "".join(piece.text for piece in pieces)
                is_freeform = any("custom" in piece.path for piece in pieces)
                answers.append(Answer(key, text, place, choice.obstacle, is_freeform))
        return answers

    def _add(self, document: JsonBody) -> _Read:
        read = _Read(document, [])
        self._id = self._id or string(document.value.get("id")) or None
        self._prompt_tokens = max(self._prompt_tokens, prompt_tokens(document.value))
        self._cites |= cites(document.value)
        for position, entry in objects(document.value.get("choices")):
            number = entry.get("index")
            if self._holder == "message" or not isinstance(number, int):
                number = position
            choice = self._choices.setdefault(number, _Choice())
            message = mapping(entry.get(self._holder))
            nested = (mapping(message.get(key)) for key in ("context", "provider_specific_fields"))
            self._cites |= any(map(cites, (entry, message, *nested)))
            place = ("choices", position, self._holder)
            pieces = [
                _as_written(piece, document, place) if piece.is_object else piece
                for piece in self._pieces(number, message)
            ]
            for piece in pieces:
                choice.pieces.setdefault(piece.key, []).append(piece)
            if message.get("refusal"):
                choice.obstacle = "refusal"
            elif entry.get("finish_reason") in _CUT_OFF:
                choice.obstacle = "cut_off"
            choice.is_finished |= bool(entry.get("finish_reason"))
            read.choices.append((position, number, pieces))
        return read

    def _pieces(self, number: int, message: dict[str, Any]) -> Iterator[_Piece]:
        content = message.get("content")
        if string(content):
            yield _Piece((number, "content"), ("content",), string(content))
        for position, part in objects(content):
            if part.get("type") == "text" and (text := string(part.get("text"))):
                yield _Piece((number, "content"), ("content", position, "text"), text)
        for name in _REASONING:
            if text := string(message.get(name)):
                yield _Piece((number, name), (name,), text)
        for position, call in objects(message.get("tool_calls")):
            calls = self._choices[number].calls
            key = (number, position if self._holder == "message" else calls.number(position, call))
            kind = "custom" if mapping(call.get("custom")) else "function"
            yield _arguments(
                key, ("tool_calls", position, kind), mapping(call.get(kind)), string(call.get("id"))
            )
        if function := mapping(message.get("function_call")):
            yield _arguments((number, "function_call"), ("function_call",), function, "")

    def _changes(self, read: _Read, texts: Mapping[Path, str], written: set[Path]) -> dict[Path, Change]:
        """An answer's first piece takes the whole new text, and its other pieces are emptied."""
        changes: dict[Path, Change] = {}
        for position, number, pieces in read.choices:
            for piece in pieces:
                if piece.key in texts and piece.text:
                    text = "" if piece.key in written else texts[piece.key]
                    written.add(piece.key)
                    path = ("choices", position, self._holder, *piece.path)
                    changes[path] = becomes(text if piece.is_object and text else dump(text))
            has_logprobs = read.document.value["choices"][position].get("logprobs")
            if has_logprobs and any(key[0] == number for key in texts):
                changes["choices", position, "logprobs"] = becomes("null")  # They spell the old text.
        return changes


def _arguments(key: Path, path: Path, function: dict[str, Any], call_id: str) -> _Piece:
    holder = "input" if path[-1] == "custom" else "arguments"
    arguments = function.get(holder)
    is_object = isinstance(arguments, dict)
    name = string(function.get("name"))
    return _Piece(key, (*path, holder), string(arguments), name, call_id, is_object)


def _has_bracket(piece: _Piece) -> bool:
    return "{" in piece.text or "[" in piece.text


def _as_written(piece: _Piece, document: JsonBody, message: Path) -> _Piece:
    path = (*message, *piece.path)
    return piece._replace(text=spellings(document.text, [path])[path])


class Completion(_Assembly):
    def __init__(self, reply: JsonBody, /, sent: Sent | None = None) -> None:
        super().__init__("message")
        self._read = self._add(reply)

    def write(self, texts: Mapping[Path, str], report: str | None, extra: JsonBody | None = None) -> bytes:
        changes = self._changes(self._read, texts, set()) | added_usage(self._read.document, (), extra)
        return encode(rewrite(self._read.document, changes, report))


class CompletionStream(_Assembly):
    def __init__(self, sent: Sent) -> None:
        super().__init__("delta")
        wanted = sent.request.value.get("n")
        self._wanted = wanted if isinstance(wanted, int) else 1
        self._is_done = False
        self._length_held: Counter[Path] = Counter()
        self._latest: _Read | None = None
        self._last_with_text: dict[str, Any] = {}
        self._held: list[tuple[Event, _Read | None]] = []

    def read(self, event: Event) -> Progress:
        self._latest = None
        data = event.data
        try:
            chunk = parse(data)
        except InputError:
            self._is_done |= data.startswith(b"[DONE]")
            return Progress(is_closing=self._is_done)
        if chunk.value.get("error"):
            return Progress(is_error=True)
        self._latest = self._add(chunk)
        pieces = [piece for _, _, pieces in self._latest.choices for piece in pieces]
        self._last_with_text = chunk.value if pieces else self._last_with_text
        return Progress(
            text="".join(piece.text for piece in pieces if piece.key[1] == "content"),
            reasoning="".join(piece.text for piece in pieces if piece.key[1] in _REASONING),
            has_arguments=any(piece.tool is not None for piece in pieces),
            is_closing=self.is_whole(),
        )

    def release(self, event: Event) -> bytes:
        return event.raw

    def failure(self, event: Event, last_sent: Event | None) -> bytes:
        return event.raw

    def hold(self, event: Event) -> None:
        self._held.append((event, self._latest))
        for _, _, pieces in self._latest.choices if self._latest else ():
            for piece in pieces:
                self._length_held[piece.key] += len(piece.text)

    def resume(self) -> bytes:
        held, self._held, self._length_held = self._held, [], Counter()
        return b"".join(event.raw for event, _ in held)

    def is_whole(self) -> bool:
        finished = sum(choice.is_finished for choice in self._choices.values())
        return self._is_done or finished >= max(self._wanted, len(self._choices), 1)

    def write(self, texts: Mapping[Path, str], report: str | None, extra: JsonBody | None = None) -> bytes:
        # Of the unknown keys in a stream, one SDK keeps the first chunk's and another the last's.
        chunks = [at for at, (_, read) in enumerate(self._held) if read]
        with_choices = [at for at, (_, read) in enumerate(self._held) if read and read.choices]
        carriers = {*chunks[:1], *with_choices[:1], *chunks[-1:]} if report else set()
        texts = {key: text[self._length_sent(key) :] for key, text in texts.items()}
        written: set[Path] = set()
        events = [self._added_delta(key, text) for key, text in texts.items() if not self._length_held[key]]
        for at, (event, read) in enumerate(self._held):
            changes = self._changes(read, texts, written) if read and texts else {}
            if read:
                changes |= added_usage(read.document, (), extra)
            if read and (changes or at in carriers):
                data = rewrite(read.document, changes, report if at in carriers else None)
                events.append(event.with_data(encode(data)))
            else:
                events.append(event.raw)
        return b"".join(events)

    def _added_delta(self, key: Path, text: str) -> bytes:
        """One more chunk, for a text that the client already has the whole of."""
        envelope = {name: value for name, value in self._last_with_text.items() if name != "usage"}
        choice = {"index": key[0], "delta": {"content": text}, "finish_reason": None}
        return b"data: " + encode(dump({**envelope, "choices": [choice]})) + b"\n\n"

    def _length_sent(self, key: Path) -> int:
        """How much of an answer, the prose before its JSON, the client already has."""
        pieces = self._choices[int(key[0])].pieces[key]
        return sum(len(piece.text) for piece in pieces) - self._length_held[key]
