"""The requests of a provider's batch, by `custom_id`. Only their places are held in memory."""

import mmap
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, NamedTuple

from guard.cli.batch_files import name_of, status_of
from guard.cli.batch_lines import LONGEST_LINE, Line, custom_id_of, document_of, lines_of, provider_kind
from guard.cli.batch_summary import Summary
from guard.dialects.document import JsonBody, encode, spellings, string
from guard.errors import InputError
from guard.upstream import Request

ANTHROPIC_PATH = "/messages"

# Anthropic takes no file, but one JSON body with a list.
_LIST_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*(?:\{\s*"requests"\s*:\s*)?\[')
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}\n]')


class _Place(NamedTuple):
    line: int
    start: int
    size: int


class Requests:
    def __init__(self, file: BinaryIO, name: str) -> None:
        self._file = file
        self._name = name
        self._places: dict[str, _Place] = {}
        self._ambiguous: set[str] = set()

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __contains__(self, custom_id: str) -> bool:
        return custom_id in self._places

    def get(self, custom_id: str) -> Request:
        """Raises InputError rather than guess: against another's source, true values would be removed."""
        if custom_id in self._ambiguous:
            raise InputError(f"Several different requests have the custom_id {custom_id[:100]!r}.")
        if custom_id not in self._places:
            raise InputError(f"No request has the custom_id {custom_id[:100]!r}.")
        document = self._read(self._places[custom_id])
        if "params" in document.value:
            path, key = ANTHROPIC_PATH, "params"
        else:
            path, key = string(document.value.get("url")) or "/chat/completions", "body"
        body = encode(spellings(document.text, [(key,)])[key,])
        return Request(path, body, [("content-type", "application/json")])

    def index(self, summary: Summary) -> None:
        for start, line in _entries(self._file, self._name):
            document = None
            try:
                if document := document_of(line):
                    self._add(document, _Place(line.number, start, line.size))
            except InputError as error:
                if document and not self._places and provider_kind(document.value) == "result":
                    message = "holds results. Give the requests to --batch, and the results to --results."
                    raise InputError(f"{self._name} {message}") from None
                summary.add_bad_line(self._name, line.number, str(error))
        if not self._places:
            raise InputError(f"{self._name}: there is no request of OpenAI's or Anthropic's batch API in it.")

    def _add(self, document: JsonBody, place: _Place) -> None:
        custom_id = custom_id_of(document.value)
        if provider_kind(document.value) != "request":
            raise InputError("expected a request, with an object under `body` or `params`.")
        first = self._places.setdefault(custom_id, place)
        if first is not place and self._read(first).value != document.value:
            self._ambiguous.add(custom_id)
            raise InputError(f"another request, on line {first.line}, has the custom_id {custom_id[:100]!r}.")

    def _read(self, place: _Place) -> JsonBody:
        position = self._file.tell()
        self._file.seek(place.start)
        document = document_of(Line(place.line, place.size, self._file.read(place.size)))
        self._file.seek(position)
        if document is None or provider_kind(document.value) != "request":
            raise InputError(f"{self._name} changed while it was read.")
        return document


@contextmanager
def indexed(file: BinaryIO, summary: Summary) -> Iterator[Requests]:
    """Lines that are no usable request are added to the summary."""
    with _on_disk(file) as seekable:
        requests = Requests(seekable, name_of(file))
        requests.index(summary)
        yield requests


@contextmanager
def _on_disk(file: BinaryIO) -> Iterator[BinaryIO]:
    if status_of(file):
        yield file
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        yield copy


def _entries(file: BinaryIO, name: str) -> Iterator[tuple[int, Line]]:
    """Each request's JSON, after its offset in the file."""
    file.seek(0)
    opening = _LIST_START.match(file.read(1024))
    file.seek(0)
    if opening:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            yield from _items(content, opening, name)
        return
    start = 0
    for line in lines_of(file, name):
        yield start, line
        start += line.size


def _items(content: mmap.mmap, opening: re.Match[bytes], name: str) -> Iterator[tuple[int, Line]]:
    number = first_line = 1 + opening[0].count(b"\n")
    depth = start = 0
    at = opening.end()
    while token := _TOKEN.search(content, at):
        mark, at = content[token.start()], token.end()
        number += mark in b"\n"
        if mark in b"[{":
            if not depth:
                start, first_line = token.start(), number
            depth += 1
        elif mark in b"]}":
            if not depth:
                return
            depth -= 1
            if not depth:
                size = at - start
                yield start, Line(first_line, size, content[start:at] if size <= LONGEST_LINE else None)
    raise InputError(f"{name}: the list of requests is never closed. Is the file cut off?")
