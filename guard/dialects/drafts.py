"""Drafts of a reply that is a list of items, as in the Responses API and Anthropic Messages.

A dialect's `Reader` says where the pieces of each answer stand. Joining and rewriting them is done here.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from guard.dialects import Answer, Progress
from guard.dialects.document import Change, JsonBody, becomes, changed, dump, encode, parse, with_key
from guard.dialects.respelling import Respelling
from guard.dialects.sse import Event
from guard.dialects.unseen import unseen_sources
from guard.dialects.usage import prompt_tokens
from guard.errors import InputError
from guard.pointer import Path
from guard.report import OutputReport
from guard.source.turns import Turn


class Piece(NamedTuple):
    """Some or all of an answer, as one body or event holds it."""

    key: Path
    path: Path
    text: str
    form: Literal["part", "copy", "object"]  # Parts add up to the answer. The others each hold all of it.


class Reader(ABC):
    """Reads one reply, and keeps what it learns on the way."""

    def __init__(self) -> None:
        self.reply_id: str | None = None
        self.calls: dict[Path, OutputReport] = {}  # By key. Any other answer is text.
        self.freeform: set[Path] = set()  # The calls to custom tools.
        self.obstacle: Literal["cut_off", "refusal"] | None = None
        self.results: list[Turn] = []
        self.unseen: set[str] = set()  # Sources that the reply names but does not show.
        self.is_whole = False
        self.has_failed = False

    @abstractmethod
    def read_reply(self, document: JsonBody, path: Path = ()) -> Iterator[Piece]: ...

    @abstractmethod
    def read_event(self, document: JsonBody) -> Iterator[Piece]: ...

    @abstractmethod
    def report_path(self, event: JsonBody) -> Path | None:
        """The object in this event that takes the report, if any."""

    @abstractmethod
    def upkeep(self, document: JsonBody, extra: JsonBody | None) -> dict[Path, Change]:
        """The changes to a body or event that do not depend on the answers."""

    @abstractmethod
    def ends_text(self, event: JsonBody) -> bool: ...

    @abstractmethod
    def added_delta(self, last: JsonBody, text: str, following: JsonBody) -> bytes:
        """An event that adds `text` to the text that `last` added to. It is sent just before `following`."""

    def renumbered(self, event: JsonBody, added: int) -> dict[Path, Change]:
        """The changes to an event that so many added ones come before."""
        return {}

    def dependents(self, document: JsonBody, respelled: list[tuple[Piece, Respelling]]) -> dict[Path, Change]:
        """The changes to whatever else spells or points into these answers."""
        return {}

    def failure_after_hold(self, event: Event, last_sent: Event | None) -> bytes:
        """The upstream's error event, for a client that never gets the events just before it."""
        return event.raw


class _Read(NamedTuple):
    number: int
    document: JsonBody
    pieces: list[Piece]


_Run = list[tuple[int, Piece]]  # Pieces that make one whole text, each with the number of its document.


class _Assembly:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._count = 0
        self._prompt_tokens = 0
        self._runs: dict[Path, list[_Run]] = {}  # The first run of a key has its parts.

    def reply_id(self) -> str | None:
        return self._reader.reply_id

    def results(self) -> list[Turn]:
        return [*self._reader.results, *unseen_sources(self._reader.unseen)]

    def prompt_tokens(self) -> int:
        return self._prompt_tokens

    def answers(self, *, with_remarks: bool = False) -> list[Answer]:
        reader = self._reader
        last = next(reversed(self._runs), None)
        answers = [
            Answer(
                (*key, number),
                text,
                reader.calls.get(key, OutputReport()),
                reader.obstacle if key == last or reader.obstacle == "refusal" else None,
                key in reader.freeform,
            )
            for key in self._runs
            for number, text in enumerate(self._versions(key) or [""])
        ]
        # Remarks between the steps of a reply are no missing output.
        texts = [each for each in answers if each.place.tool is None]
        kept = [each for each in texts if with_remarks or _may_hold_output(each)] or texts[-1:]
        remarks = {each.key for each in texts} - {each.key for each in kept}
        answers = [each for each in answers if each.key not in remarks]
        return answers or ([Answer((), "", OutputReport(), reader.obstacle)] if reader.obstacle else [])

    def _versions(self, key: Path) -> dict[str, list[_Run]]:
        """Copies of an answer should agree. Any that does not is checked as an answer of its own."""
        versions = defaultdict(list)
        for run in self._runs[key]:
            if run:
                versions["".join(piece.text for _, piece in run)].append(run)
        return versions

    def _add(self, document: JsonBody, pieces: Iterator[Piece]) -> _Read:
        self._count += 1
        holders = (document.value, document.value.get("message"), document.value.get("response"))
        self._prompt_tokens = max(self._prompt_tokens, *map(prompt_tokens, holders))
        read = _Read(self._count, document, list(pieces))
        for piece in read.pieces:
            runs = self._runs.setdefault(piece.key, [[]])
            if piece.text and piece.form == "part":
                runs[0].append((read.number, piece))
            elif piece.text:
                runs.append([(read.number, piece)])
        return read

    def _rewritten(self, reads: list[_Read], texts: Mapping[Path, str], extra: JsonBody | None) -> list[str]:
        changes = {read.number: self._reader.upkeep(read.document, extra) for read in reads}
        respellings: dict[Path, Respelling] = {}
        for key, new in texts.items():
            old, runs = list(self._versions(key[:-1]).items())[int(key[-1])]
            respelling = respellings[key[:-1]] = Respelling(old, new)
            for run in runs:
                spread = respelling.spread([piece.text for _, piece in run])
                for (number, piece), text in zip(run, spread, strict=True):
                    if text != piece.text and number in changes:
                        changes[number][piece.path] = becomes(text if piece.form == "object" else dump(text))
        for read in reads:
            if respelled := [
                (each, respellings[each.key]) for each in read.pieces if each.key in respellings
            ]:
                changes[read.number] |= self._reader.dependents(read.document, respelled)
        return [changed(read.document.text, changes[read.number]) for read in reads]


def _may_hold_output(answer: Answer) -> bool:
    return answer.obstacle is not None or any(opening in answer.text for opening in "{[<")


class WholeReply(_Assembly):
    def __init__(self, reader: Reader, reply: JsonBody) -> None:
        super().__init__(reader)
        self._read = self._add(reply, reader.read_reply(reply))

    def write(self, texts: Mapping[Path, str], report: str | None, extra: JsonBody | None = None) -> bytes:
        (text,) = self._rewritten([self._read], texts, extra)
        return encode(with_key(text, "guard", report) if report else text)


class StreamedReply(_Assembly):
    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self._latest: _Read | None = None
        self._last_parts: dict[Path, _Read] = {}
        self._held: list[tuple[Event, _Read | None]] = []

    def read(self, event: Event) -> Progress:
        self._latest = None
        try:
            document = parse(event.data)
        except InputError:
            return Progress()
        reader = self._reader
        self._latest = self._add(document, reader.read_event(document))
        pieces = self._latest.pieces
        parts = [
            each.key for each in pieces if each.form == "part" and each.text and each.key not in reader.calls
        ]
        self._last_parts.update(dict.fromkeys(parts, self._latest))
        return Progress(
            text="".join(piece.text for piece in pieces if piece.key not in reader.calls),
            has_arguments=any(piece.key in reader.calls for piece in pieces),
            is_closing=reader.is_whole,
            is_error=reader.has_failed,
            ends_text=reader.ends_text(document),
            adds_text=bool(parts),
        )

    def release(self, event: Event) -> bytes:
        if self._latest is None:
            return event.raw
        return _with_text(event, self._latest, self._rewritten([self._latest], {}, None)[0])

    def hold(self, event: Event) -> None:
        self._held.append((event, self._latest))

    def resume(self) -> bytes:
        events, self._held = self.write({}, None), []
        return events

    def is_whole(self) -> bool:
        return self._reader.is_whole

    def failure(self, event: Event, last_sent: Event | None) -> bytes:
        return self._reader.failure_after_hold(event, last_sent) if self._held else self.release(event)

    def write(self, texts: Mapping[Path, str], report: str | None, extra: JsonBody | None = None) -> bytes:
        reads = [read for _, read in self._held if read]
        rewritten = iter(self._rewritten(reads, texts, extra))
        events = list(self._added_deltas(texts, reads[0])) if reads else []
        added = len(events)
        for event, read in self._held:
            if read is None:
                events.append(event.raw)
                continue
            text = changed(next(rewritten), self._reader.renumbered(read.document, added) if added else {})
            if report and (path := self._reader.report_path(read.document)) is not None:
                text = changed(text, {path: lambda holder: with_key(holder, "guard", report)})
            events.append(_with_text(event, read, text))
        return b"".join(events)

    def _added_deltas(self, texts: Mapping[Path, str], first_held: _Read) -> Iterator[bytes]:
        """One more event for each text that grew after the client got its last part."""
        for key, new in texts.items():
            last = self._last_parts.get(key[:-1])
            if last and last.number < first_held.number and key[-1] == 0:
                old = next(iter(self._versions(key[:-1])))
                if new.startswith(old):
                    yield self._reader.added_delta(last.document, new[len(old) :], first_held.document)


def _with_text(event: Event, read: _Read, text: str) -> bytes:
    return event.raw if text == read.document.text else event.with_data(encode(text))
