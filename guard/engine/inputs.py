"""What the library, `guard check`, the bench and the playground make of a source or an output."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from guard.engine.chat_files import chat_in, chat_in_text
from guard.errors import InputError
from guard.jsontext import find_json, parse_json
from guard.source.files import file_turn, opened
from guard.source.files.formats import is_known_format, plain_text
from guard.source.files.piece import MAX_BYTES
from guard.source.turns import Turn, chat_turns, text_turn

BYTE_ORDER_MARK = "\ufeff"

SourceLike = str | bytes | os.PathLike[str] | Sequence[Any] | dict[str, Any]


def turns_of(source: SourceLike) -> list[Turn]:
    """Reads a source of any kind. A string is always text, and never a path. Raises InputError."""
    if isinstance(source, str):
        return [text_turn(source)]
    if isinstance(source, os.PathLike):
        return _turns_at(Path(source))
    if isinstance(source, bytes | bytearray):
        return file_turns(bytes(source))
    if (messages := chat_in(source)) is not None:
        return chat_turns(messages)
    if isinstance(source, list | tuple):
        return chat_turns(source)
    raise InputError(
        f"The source must be text or a list of chat messages, not {type(source).__name__}. "
        "A file may be given as a pathlib.Path or as bytes."
    )


def _turns_at(path: Path) -> list[Turn]:
    try:
        with path.open("rb") as file:
            return file_turns(file.read(MAX_BYTES + 1), path.name)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def file_turns(data: bytes, name: str | None = None) -> list[Turn]:
    """A file's turns, opened. Raises InputError, which starts with the name, if none of it can be read."""
    label = name or "The source"
    if len(data) > MAX_BYTES:
        raise InputError(f"{label}: the file is over {MAX_BYTES >> 20} MB.")
    if is_known_format(data):
        turns = list(opened(file_turn(data, name and Path(name).name)))
        if all(turn.kind == "hidden" and not turn.image for turn in turns):
            raise InputError(f"{label}: guard cannot read {turns[0].text}.")
        return turns
    text = text_of(data, label)
    try:
        source = source_in(text)
        turns = [text_turn(source)] if isinstance(source, str) else chat_turns(source)
    except InputError as error:
        raise InputError(f"{label}: {error}") from None
    return [each for turn in turns for each in opened(turn)]


def text_of(data: bytes, name: str) -> str:
    """The text as saved, line ends included, so that evidence offsets point into the file."""
    text = plain_text(data)
    if text is None:
        if b"\0" not in data:
            try:
                data.decode()
            except UnicodeDecodeError as error:
                line = data.count(b"\n", 0, error.start) + 1
                raise InputError(f"{name}, line {line}: not UTF-8 text. Save it as UTF-8.") from None
        raise InputError(f"{name}: not UTF-8 text, and in no other format that guard reads here.")
    if not text.removeprefix(BYTE_ORDER_MARK).strip():
        raise InputError(f"{name}: the file is empty.")
    return text


def source_in(text: str) -> str | list[Any]:
    """Chat messages, if that is what the text holds. Raises InputError."""
    if text.startswith("%PDF-"):
        raise InputError("this is a PDF's bytes, taken for text. Give the file itself.")
    return chat_in_text(text.removeprefix(BYTE_ORDER_MARK)) or text


def data_in(text: str, *, may_be_prose: bool = False) -> Any:
    text = text.removeprefix(BYTE_ORDER_MARK)
    try:
        # An answer copied from a chat comes in a code fence.
        if "```" in text and len(found := find_json(text)) == 1 and "```" in text[: found[0].start]:
            return found[0].value
        return parse_json(text)
    except InputError:
        if may_be_prose and not text.lstrip().startswith(("{", "[")):
            return text
        raise
