"""Decides which text of a conversation is evidence.

Text that is wrongly cut, or wrongly taken for a sure example, makes guard destroy true values. So each
rule here that is not certain leaves the text in, as a possible example.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

from guard.conversation.answers import answer_marks, input_fields, retry_kind
from guard.conversation.examples import example_marks
from guard.conversation.marks import Level, Mark, flatten
from guard.conversation.templates import dspy_marks, is_dspy_prompt, schemas_in, template_marks
from guard.report import SourcePart
from guard.source.files import opened
from guard.source.passage import SYSTEM_ROLES, Passage, Transcript
from guard.source.scans import Scans, with_scans
from guard.source.tags import inside, named_documents
from guard.source.turns import Turn

_EXAMPLE_NAMES = ("example_user", "example_assistant")
_LONGEST_CACHED_PROMPT = 32_000


@dataclass(slots=True)
class _MarkedTurn:
    """A turn with its standing, and the marks on those stretches that have a lower one."""

    turn: Turn
    level: Level = "evidence"
    marks: list[Mark] = field(default_factory=list)

    def stretches(self) -> Iterator[Mark]:
        return flatten([Mark(0, len(self.turn.text), self.level), *self.marks])


@dataclass(slots=True)
class _Round:
    """The user's consecutive messages, and how the model responded to them."""

    asked: list[_MarkedTurn] = field(default_factory=list)
    replied: bool = False
    answered: bool = False
    acted: bool = False


def read_transcript(
    turns: Sequence[Turn], roles: Collection[str] = (), tags: Collection[str] = (), scans: Scans | None = None
) -> Transcript:
    """The passages that may serve as evidence. `roles` and `tags`, where given, narrow them."""
    marked_turns = [_MarkedTurn(each) for turn in turns for each in opened(turn)]
    rounds = _read_history(marked_turns, prose="evidence" if "assistant" in roles else "assistant_prose")
    dspy_prompt = _dspy_prompt(turns)
    for round_ in rounds[:-1]:
        _mark_demonstration(round_, dspy_prompt)
    for marked in marked_turns:
        if marked.level != "cut" and _is_prompt(marked.turn):
            marked.marks += _prompt_marks(marked.turn, dspy=bool(dspy_prompt))
    _keep_a_document(marked_turns, rounds[-1])
    for marked in marked_turns:
        marked.marks += [Mark(start, end, "cut") for start, end in marked.turn.encoded if start < end]

    hidden: list[str] = []
    if roles:
        marked_turns = [marked for marked in marked_turns if _has_role(marked.turn, roles)]
        if not marked_turns:
            hidden.append(f"the {' or '.join(roles)} message that the policy names as the source")
    if tags and not _narrow_to_tags(marked_turns, tags):
        hidden.append(f"the <{'> or <'.join(tags)}> element that the policy names as the source")
    unread = [
        marked.turn
        for marked in marked_turns
        if marked.turn.kind == "hidden" and marked.level not in ("example", "cut")
    ]
    hidden += map(_describe, unread)
    images = tuple(turn.image for turn in unread if turn.image and not turn.pages)
    passages = tuple(passage for marked in marked_turns for passage in _passages(marked))
    transcript = Transcript(passages, tuple(dict.fromkeys(hidden)), images=images)
    transcript = with_scans(transcript, [(_describe(turn), turn) for turn in unread], scans)
    return replace(transcript, parts=tuple(dict.fromkeys(_parts(marked_turns, transcript.scanned))))


def _parts(marked_turns: list[_MarkedTurn], scanned: Collection[str]) -> Iterator[SourcePart]:
    for turn in (each.turn for each in marked_turns if each.level not in ("example", "cut")):
        read_as = turn.read_as or "text"
        if turn.kind == "hidden":
            read_as = "ocr" if _describe(turn) in scanned else "unread"
        yield SourcePart(message=turn.message, part=turn.part, name=turn.name, read_as=read_as)


def pasted_schema(turns: Sequence[Turn]) -> dict[str, Any] | None:
    """The JSON Schema that the prompt asks the answer to follow: the last one, a system prompt's first."""
    if _dspy_prompt(turns):
        return None  # DSPy pastes one for each field, and none of them describes the whole answer.
    for roles in (SYSTEM_ROLES, ("user",)):
        texts = [turn.text for turn in turns if turn.role in roles and turn.kind == "text"]
        schemas: list[dict[str, Any]] = [found.value for text in texts for found in schemas_in(text)]
        if schemas:
            return schemas[-1]
    return None


def _dspy_prompt(turns: Sequence[Turn]) -> str:
    return next((turn.text for turn in turns if turn.role in SYSTEM_ROLES and is_dspy_prompt(turn.text)), "")


def _is_prompt(turn: Turn) -> bool:
    return turn.kind == "text" and (turn.role == "user" or turn.role in SYSTEM_ROLES)


def _read_history(marked_turns: list[_MarkedTurn], prose: Level) -> list[_Round]:
    """Cuts earlier answers and retries, and groups the user's turns into rounds."""
    rounds = [_Round()]
    for marked in marked_turns:
        turn, round_ = marked.turn, rounds[-1]
        if turn.kind in ("action", "answer", "feedback"):
            marked.level = "cut"
            round_.replied = True
            round_.answered |= turn.kind == "answer"
            round_.acted |= turn.kind == "action"
        elif turn.name in _EXAMPLE_NAMES:
            marked.level = "example"
        elif turn.role == "assistant":
            marked.level, marked.marks = prose, answer_marks(turn.text)
            round_.replied = True
            round_.answered |= bool(marked.marks)
        elif retry := retry_kind(turn, after_answer=round_.answered):
            marked.level = "cut" if retry == "sure" else "possible_example"
        elif turn.role == "user":
            if round_.replied:
                rounds.append(_Round())
            rounds[-1].asked.append(marked)
    return rounds


def _mark_demonstration(round_: _Round, dspy_prompt: str) -> None:
    """Marks an earlier question with a structured answer as a few-shot example, or a possible one."""
    if not round_.answered or round_.acted:
        return
    for marked in round_.asked:
        marked.level = "possible_example"
        # DSPy writes a conversation's history just as it writes its demos.
        if dspy_prompt and "(History)" not in dspy_prompt:
            fields = input_fields(marked.turn.text)
            if any(f"`{name}`" in dspy_prompt for name in fields):
                marked.level = "example"


def _prompt_marks(turn: Turn, *, dspy: bool) -> tuple[Mark, ...]:
    if dspy:  # Its prompts have a fixed form, and whatever stands in a field is the document.
        return tuple(dspy_marks(turn.text))
    from_user = turn.role == "user"
    repeats = not from_user and len(turn.text) <= _LONGEST_CACHED_PROMPT
    return (_cached_marks if repeats else _marks)(turn.text, from_user)


def _marks(text: str, from_user: bool) -> tuple[Mark, ...]:
    schemas = [Mark(found.start, found.end, "cut") for found in schemas_in(text)]
    return (*schemas, *template_marks(text), *example_marks(text, from_user=from_user))


# An app sends the same system prompt with every request.
_cached_marks = lru_cache(maxsize=64)(_marks)


def _keep_a_document(marked_turns: list[_MarkedTurn], last: _Round) -> None:
    """Keeps schemas and examples as possible evidence, if they are all that the user sent."""
    if not any(marked.marks for marked in last.asked):
        return
    for marked in marked_turns:
        if marked.turn.role in ("user", "tool") and (
            marked.turn.kind == "hidden"
            or any(passage.standing == "evidence" for passage in _passages(marked))
        ):
            return
    for marked in last.asked:
        marked.marks = [mark._replace(level="possible_example") for mark in marked.marks]


def _has_role(turn: Turn, roles: Collection[str]) -> bool:
    return turn.role is None or turn.role in roles or (turn.role == "developer" and "system" in roles)


def _narrow_to_tags(marked_turns: list[_MarkedTurn], tags: Collection[str]) -> bool:
    """Cuts all that stands outside the tags, and says whether there was any such tag."""
    names = {tag.strip("<>/ ").lower() for tag in tags}
    any_found = still_open = False
    message = None
    for marked in marked_turns:
        turn = marked.turn
        if turn.kind != "text" or marked.level == "cut":
            continue
        # A tag may open in one part of a message and close in another.
        spans, still_open = inside(turn.text, names, open_before=still_open and turn.message == message)
        message = turn.message
        any_found |= bool(spans) and marked.level != "example"
        position = 0
        for start, end in [*sorted(spans), (len(turn.text), len(turn.text))]:
            if start > position:
                marked.marks.append(Mark(position, start, "cut"))
            position = max(position, end)
    return any_found


def _describe(turn: Turn) -> str:
    what = f"{turn.text} ({turn.name[:100]})" if turn.read_as and turn.name else turn.text
    return what if turn.message is None else f"{what} in message {turn.message}"


def _passages(marked: _MarkedTurn) -> Iterator[Passage]:
    turn = marked.turn
    if turn.kind not in ("text", "attachment"):
        return
    documents = named_documents(turn.text)
    edges = [edge for start, end, _ in documents for edge in (start, end)]
    for first, last, level in marked.stretches():
        between = edges[bisect_right(edges, first) : bisect_left(edges, last)]
        for start, end in pairwise((first, *between, last)):
            if level != "cut" and (text := turn.text[start:end]) and not text.isspace():
                index, is_inside = divmod(bisect_right(edges, start), 2)
                name, carrier = (documents[index][2], turn.name) if is_inside else (turn.name, None)
                yield Passage(
                    text,
                    start,
                    turn.message,
                    turn.part,
                    turn.role,
                    level,
                    name,
                    carrier,
                    turn.call,
                    turn.kind == "attachment",
                    1 + turn.text.count("\f", 0, start) if turn.read_as == "pdf" else None,
                )
