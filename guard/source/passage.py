"""The pieces of a request that may serve as evidence."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from guard.report import Gap, SourcePart

# `evidence` supports a value, `example` never does, and the other two leave it doubtful.
Standing = Literal["evidence", "assistant_prose", "possible_example", "example"]
SYSTEM_ROLES = ("system", "developer")


class Box(NamedTuple):
    """Where a stretch of OCR's text stands in its picture."""

    start: int
    end: int
    edges: tuple[float, float, float, float]  # Left, top, right and bottom, from 0 to 1.


class Picture(NamedTuple):
    data_url: str
    page: int | None = None  # From 1, if the file is a PDF.


@dataclass(frozen=True, slots=True)
class Passage:
    """An unbroken slice of one message: `message_text[offset : offset + len(text)] == text`."""

    text: str
    offset: int = 0
    message: int | None = None  # None when the source is a plain string, or stands outside the messages.
    part: int | None = None  # Set when the message's content is a list.
    role: str | None = None
    standing: Standing = "evidence"
    name: str | None = None  # Of the tool or the document.
    carrier: str | None = None  # The tool that returned the named document.
    call: str = ""  # For a tool's result: the arguments that it was called with.
    is_attachment: bool = False  # guard read it out of a file, and knows which pages it could not read.
    page: int | None = None  # The one that the passage starts on, in a file that has pages.
    boxes: tuple[Box, ...] = ()  # Set if OCR read the text.


@dataclass(frozen=True, slots=True)
class Transcript:
    """The passages of a request, in order, and what the model saw that guard cannot."""

    passages: tuple[Passage, ...]
    hidden: tuple[str, ...] = ()  # Each a noun phrase: "an image in message 1".
    gaps: tuple[Gap, ...] = ()  # Those known from outside the text.
    images: tuple[str, ...] = ()  # The data URLs of the hidden images that came inline.
    parts: tuple[SourcePart, ...] = ()  # How each was read.
    pictures: tuple[Picture, ...] = ()  # What there is for OCR to read.
    scanned: tuple[str, ...] = ()  # Those of `hidden` that OCR read. It misses some text, so they stay there.
