"""A contents list that names a section which never comes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from guard.source.gaps.segment import Segment, Sign
from guard.source.gaps.vocabulary import any_of, letters_of
from guard.text import fold

_HEADING = re.compile(rf"[\W_]{{0,8}}{any_of('contents')}[\W_]{{0,8}}")
_NAMED = f"(?:{any_of('section')}|{any_of('annex')})"
_LABEL = re.compile(
    rf"[-*• \t]{{0,8}}(?P<label>"
    rf"{_NAMED} ?(?:\d{{1,3}}|[ivx]{{1,5}}|[a-z])\b"
    r"|\d{1,2}(?:\.\d{1,2}){0,3}(?=[.) \t、])|(?:[ivx]{1,5}|[a-z])(?=[.)] )"
    r"|第.{1,3}[章条節节])?[-.:)、 \t]{0,8}"
)
_LINK = re.compile(r"\[([^\]\n]{2,90})\]\(#[^)\n]{1,120}\)")
_LINKS = re.compile(rf"(?:^ {{0,8}}(?:[-*]|\d\d?\.) {_LINK.pattern}\r?\n){{4,}}", re.MULTILINE)
_NEVER_COMES = "The contents list names a section that never comes."
_LEADER = " .…·_\t-"
_MOST_LISTS, _MOST_ENTRIES, _LONGEST_LIST = 4, 80, 8000


class _ContentsEntry(NamedTuple):
    label: str
    title: str
    has_page: bool
    start: int
    end: int


def missing_sections(segments: list[Segment]) -> Iterator[Sign]:
    headings = [
        (segment, line)
        for segment in segments
        for line in segment.lines("contents")
        if _HEADING.fullmatch(line.text)
    ]
    for segment, line in headings[:_MOST_LISTS]:
        entries = list(_entries(segment.text, line.start + len(line.text)))
        if len(entries) < 3:
            continue
        body = "\n".join(
            [segment.text[entries[-1].end :], *(each.text for each in segments[segment.index + 1 :])]
        )
        words = b" ".join(letters_of(body).split())
        openings = [_split(fold(each.lstrip(" #*=\t")[:90])) for each in body.splitlines()]
        labels = {key for label, _ in openings for key in (label, label.rpartition(" ")[2])}
        titles = "".join(f"\n{_plain(title)}" for _, title in openings)
        missing = [entry for entry in entries if not _comes(entry, labels, titles, words)]
        if missing and (len(missing) < len(entries) or all(entry.has_page for entry in entries)):
            yield Sign("missing_part", _NEVER_COMES, segment, missing[0].start, missing[0].end)


def missing_link_targets(segments: list[Segment]) -> Iterator[Sign]:
    """A Markdown contents list needs no heading. Its first sections come, and its last do not."""
    for segment in segments:
        if "](#" not in segment.text[:_LONGEST_LIST] or not (
            listed := _LINKS.search(segment.text, 0, _LONGEST_LIST)
        ):
            continue
        body = "\n".join(
            [segment.text[listed.end() :], *(each.text for each in segments[segment.index + 1 :])]
        )
        headings = {_plain(fold(title)) for title in re.findall(r"^#+ (.{1,90})", body, re.MULTILINE)}
        links = list(_LINK.finditer(segment.text, *listed.span()))
        comes = [_plain(fold(link[1])) in headings for link in links]
        read = sum(comes)
        if read >= 2 and all(comes[:read]) and len(links) - read >= 2:
            yield Sign("missing_part", _NEVER_COMES, segment, *links[read].span())


def _entries(text: str, position: int) -> Iterator[_ContentsEntry]:
    """Up to the first line that is no entry, or that repeats one, as the first heading does."""
    seen: set[str] = set()
    blank = False
    for raw in text[position : position + _LONGEST_LIST].splitlines(keepends=True):
        start, position = position, position + len(raw)
        line = fold(raw).rstrip()
        if not line:
            blank = True
            continue
        label, rest = _split(line)
        unnumbered = rest.rstrip("0123456789")
        has_page = unnumbered != rest and unnumbered.endswith(tuple(_LEADER))
        title = (unnumbered if has_page else rest).strip(_LEADER).partition("](")[0].lstrip("[")
        is_entry = (label or has_page) and 1 < len(title) < 90 and not line.startswith("page ")
        if (
            not is_entry
            or title in seen
            or (label and label in seen and blank)
            or len(seen) > 2 * _MOST_ENTRIES
        ):
            return
        seen |= {title, label}
        blank = False
        yield _ContentsEntry(label, title, has_page, start, position)


def _split(line: str) -> tuple[str, str]:
    head = _LABEL.match(line)
    return (head["label"] or "", line[head.end() :]) if head else ("", line)


def _plain(title: str) -> str:
    return " ".join(re.findall(r"\w+", title)[:3])


def _comes(entry: _ContentsEntry, labels: set[str], titles: str, words: bytes) -> bool:
    """Whether the entry's section is in the text. A numbered one must open a line."""
    if f"\n{_plain(entry.title)}" in titles:
        return True
    if entry.label:
        return entry.label in labels
    title = b" ".join(letters_of(entry.title).split()[:5])
    return bool(title) and title in words
