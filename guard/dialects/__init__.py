"""Wire formats. A dialect finds things in a request or reply and writes them back; it judges nothing."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from guard.dialects.document import JsonBody
from guard.dialects.sse import Event
from guard.pointer import Path
from guard.report import OutputReport
from guard.source.turns import Turn

Schema = dict[str, Any]


class Shape(NamedTuple):
    """One form that the request lets an answer take."""

    schema: Schema | None
    path: Path = ()  # Where the schema stands in the request.
    is_action: bool = False


@dataclass(frozen=True, slots=True)
class Ask:
    """What a request declares about its answer."""

    text: Shape | None  # Set when the answer's text must be JSON.
    tools: Mapping[str, Shape]
    must_call_output_tool: bool
    system_prompt: str
    first_prompt: str  # The text of the first user turn.
    last_prompt: str  # The text of the last user turn.
    enforced: Mapping[Path, Schema] = field(default_factory=dict)  # Those that the provider compiles.
    most_unions: int | None = None  # The provider's limit on union types in them all.
    is_background: bool = False  # The answer may be fetched later, by another request.

    @property
    def output_tools(self) -> list[str]:
        return [name for name, tool in self.tools.items() if not tool.is_action]


class Sent(NamedTuple):
    """The app's request, and what guard changed in it."""

    request: JsonBody
    instruction: str | None
    schemas: Mapping[Path, Schema]


class Answer(NamedTuple):
    """A reply's text, or the arguments of one of its tool calls."""

    key: Path  # The dialect's own address for it.
    text: str
    place: OutputReport
    obstacle: Literal["cut_off", "refusal"] | None = None
    is_freeform: bool = False  # The input of a custom tool, which is any text, such as a patch.


class Failure(NamedTuple):
    """An error of guard's own making, which each dialect spells in its way."""

    status: int
    code: str
    message: str
    report: str | None = None  # As JSON.


class Progress(NamedTuple):
    """What one event of a stream brought."""

    text: str = ""
    has_arguments: bool = False
    is_closing: bool = False  # The answers are whole; only the stream's last words remain.
    is_error: bool = False
    ends_text: bool = False  # After this event, no more can be added to the latest text.
    adds_text: bool = False  # `text` is new, and no copy of what came before.
    reasoning: str = ""  # It is the answer if nothing else comes.


class Draft(Protocol):
    """A reply that the client has not yet seen the whole of."""

    def answers(self, *, with_remarks: bool = False) -> list[Answer]:
        """Remarks are the texts between the steps of a reply."""

    def prompt_tokens(self) -> int:
        """The upstream's count, cached tokens included. 0 if it gives none."""

    def reply_id(self) -> str | None:
        """The upstream's id for the reply."""

    def results(self) -> list[Turn]:
        """What the reply shows of sources that the request does not hold, such as a search's results."""

    def write(self, texts: Mapping[Path, str], report: str | None, extra: JsonBody | None = None) -> bytes:
        """What remains to be sent, with `texts` in place of the answers of those keys.

        `extra` is the reply to a follow-up, whose usage is added to this one's.
        """


class StreamDraft(Draft, Protocol):
    def read(self, event: Event) -> Progress: ...

    def release(self, event: Event) -> bytes:
        """The event that was just read, to be sent now."""

    def failure(self, event: Event, last_sent: Event | None) -> bytes:
        """The error event that was just read, to be sent in place of all that is held."""

    def hold(self, event: Event) -> None:
        """Keeps the event that was just read for `write`."""

    def resume(self) -> bytes:
        """All that is held, unchanged, to be sent now."""

    def is_whole(self) -> bool: ...


class Dialect(Protocol):
    # For a stream that is only relayed, and so not parsed. Within a string, JSON escapes these quotes.
    stream_start: bytes
    stream_end: re.Pattern[bytes]  # Or an error of the upstream's own.

    def serves(self, path: str) -> bool: ...

    def ask(self, request: JsonBody) -> Ask: ...

    def turns(self, request: JsonBody, ask: Ask) -> list[Turn]: ...

    def amend(self, request: JsonBody, instruction: str | None, schemas: Mapping[Path, Schema]) -> bytes:
        """The request, with the instruction added and `schemas` in place of those at their paths."""

    def follow_up(self, request: JsonBody, question: str, tool: str | None) -> bytes:
        """The request with one more user turn, for a single unstreamed answer: a call to `tool`, or text."""

    def draft(self, reply: JsonBody, /, sent: Sent | None = None) -> Draft: ...

    def stream_draft(self, sent: Sent) -> StreamDraft: ...

    def error_body(self, failure: Failure) -> bytes: ...

    def error_event(self, failure: Failure, last_sent: Event | None = None) -> bytes: ...
