"""Replies of REST and GraphQL APIs that hold one page of a longer list."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from guard.source.gaps.segment import Segment, Sign

_OPENING = re.compile(r'\{\s{0,40}"')
_MORE = {"hasmore", "hasnext", "hasnextpage", "moreresults", "more", "hasmoreresults", "moreavailable"}
_CUT = {"truncated", "istruncated", "incompleteresults", "timedout", "partial", "ispartial", "partialresults"}
_LAST = {"islast", "islastpage", "lastpage", "iscomplete"}
_CURSORS = {
    *("next" + end for end in ("cursor", "pagetoken", "token", "link", "page", "url", "pageurl", "offset")),
    *("odatanextlink", "nextrecordsurl", "continuationtoken", "lastevaluatedkey", "nextcontinuationtoken"),
}
_TOTALS = {"total" + end for end in ("count", "results", "elements", "size", "records", "hits")}
_PAGE_COUNTS = {"totalpages", "pagecount", "lastpage", "numpages", "pages"}
_PAGE_NUMBERS = {"page", "currentpage", "pagenumber"}
_WINDOWS = {"limit", "offset", "perpage", "pagesize", "startat", "maxresults", "skip", "next"} | _PAGE_NUMBERS
_SIDE_LISTS = {"comments", "reviews", "related", "recommendations"}
_LINK = re.compile(r"^link: .{0,400}rel=\"?next\b", re.IGNORECASE | re.MULTILINE)
_LOOSE = re.compile(
    r"\b(?:(?:has_?(?:more|next(?:_?page)?)|is_?truncated)['\"]?(?:: ?|=|>)true"
    r"|next_?(?:cursor|page_?token)['\"]?(?:: ?|=|>)['\"]?(?!null|none)\w+)",
    re.IGNORECASE,
)
_FLAG_CUES = {
    "has",
    "next",
    "hasmore",
    "hasnextpage",
    "nextcursor",
    "nextpagetoken",
    "truncated",
    "istruncated",
}
_MOST_TRIES, _MOST_REPLIES = 8, 200


@dataclass
class _ApiPage:
    segment: Segment
    values: dict[str, tuple[str, Any]] = field(default_factory=dict)  # By plain key: the key and its value.
    items: list[Any] = field(default_factory=list)
    list_key: str = ""

    def read(self, node: dict[str, Any], depth: int = 0) -> None:
        """Gathers the envelope's keys. Those inside the items are data."""
        for key, value in node.items():
            plain = re.sub("[^a-z]", "", key.lower())
            if isinstance(value, list):
                if len(value) > len(self.items) or not self.list_key:
                    self.items, self.list_key = value, key
            elif isinstance(value, dict) and plain not in _CURSORS and plain != "next":
                if depth < 6 and not (plain in _SIDE_LISTS and depth == 0 and len(node) > 3):
                    self.read(value, depth + 1)
            else:
                self.values.setdefault(plain, (key, value))

    def number(self, names: set[str]) -> tuple[str, int] | None:
        found = (pair for name, pair in self.values.items() if name in names and type(pair[1]) is int)
        return next(found, None)

    def flag(self) -> str | None:
        """The key which says that more follows."""
        if any(value is False for name, (_, value) in self.values.items() if name in _MORE):
            return None
        for name, (key, value) in self.values.items():
            is_link = name == "next" and self.list_key and re.search(r"[/?={\d]", str(value)[:200])
            if (
                (value is True and (name in _MORE or name in _CUT))
                or (value is False and name in _LAST)
                or (value and (name in _CURSORS or is_link))
            ):
                return key
        return None

    def total(self) -> tuple[str, int] | None:
        """A bare `total` may be a price, so it counts only beside a page's other keys."""
        is_paged = any(value is not None for name, (_, value) in self.values.items() if name in _WINDOWS)
        return self.number(_TOTALS) or (self.number({"total", "count", "totalitems"}) if is_paged else None)

    def is_like(self, other: "_ApiPage") -> bool:
        if self.list_key != other.list_key or (self.total() and other.total() not in (None, self.total())):
            return False
        mine, theirs = (
            set(each.items[0]) if each.items and isinstance(each.items[0], dict) else set()
            for each in (self, other)
        )
        return not (mine and theirs) or 2 * len(mine & theirs) > max(len(mine), len(theirs))


def unread_api_pages(segments: list[Segment]) -> Iterator[Sign]:
    lists: list[list[_ApiPage]] = []
    for segment in segments:
        if "paging" not in segment.cues and not segment.from_tool:
            continue
        replies = list(islice(_replies(segment), _MOST_REPLIES))
        for reply in replies:
            if same := next((each for each in lists[-30:] if each[0].is_like(reply)), None):
                same.append(reply)
            else:
                lists.append([reply])
        if "paging" in segment.cues and not segment.is_system:
            yield from _loose_flag(segment, segments, is_json=bool(replies))
    for replies in lists:
        if found := _unread(replies):
            key, message = found
            segment = replies[-1].segment
            start = max(segment.text.rfind(f'"{key}"'), 0)
            yield Sign("truncated", message, segment, start, start + len(key) + 2)


def _replies(segment: Segment) -> Iterator[_ApiPage]:
    text, position, failures = segment.passage.text, 0, 0
    while failures < _MOST_TRIES and "{" in text and (opening := _OPENING.search(text, position)):
        try:
            node, position = json.JSONDecoder().raw_decode(text, opening.start())
        except (ValueError, RecursionError) as error:
            position, failures = max(getattr(error, "pos", 0), opening.end()), failures + 1
            continue
        in_prose = text[max(opening.start() - 2, 0) : opening.start()].rstrip(" ")[-1:] not in "\n>:["
        if segment.from_tool or not (
            in_prose or (segment.is_system and len(text) > 2 * (position - opening.start()))
        ):
            reply = _ApiPage(segment)
            reply.read(node)
            yield reply


def _unread(replies: list[_ApiPage]) -> tuple[str, str] | None:
    last = replies[-1]
    total = next((found for each in replies if (found := each.total())), None)
    arrived = sum({str(each.items[:1]): len(each.items) for each in replies}.values())
    if total and last.list_key and arrived >= total[1] > 0 and not last.values.keys() & _CUT:
        return None
    if key := last.flag():
        return key, "The API's reply says that there is more, which was not fetched."
    if total and last.list_key and arrived < total[1]:
        return total[0], f"The API's list has {total[1]} items, and {arrived} arrived."
    length, reached = last.number({"totallines"}), [each.number({"endline"}) for each in replies]
    if length and (ends := [found[1] for found in reached if found]) and max(ends) < length[1]:
        return length[0], f"The file has {length[1]} lines, and those after {max(ends)} did not arrive."
    pages = {found[1] for each in replies if (found := each.number(_PAGE_NUMBERS))}
    if pages and (count := last.number(_PAGE_COUNTS)) and len(pages) < count[1]:
        return count[0], f"The API's reply has {count[1]} pages, and {len(pages)} arrived."
    return None


def _loose_flag(segment: Segment, segments: list[Segment], *, is_json: bool) -> Iterator[Sign]:
    """The same flags in a header, YAML, XML or a Python repr."""
    if _FLAG_CUES.isdisjoint(segment.cues["paging"]):
        return
    found = _LINK.search(segment.text, 0, 2000) if "rel=" in segment.text else None
    for start in () if is_json else {0, max(len(segment.text) - 1000, 0)}:
        ends = segment.text[start : start + 1000].lower()
        if not any(word in ends for word in ("true", "cursor", "token")):
            continue
        found = found or _LOOSE.search(segment.text, start, start + 1000)
    if found and (segment.from_tool or not segment.text[: found.start()].rpartition("\n")[2].strip(" <")):
        key = re.split(r"\W", found[0])[0]
        if not any(key in later.text for later in segment.continuations(segments)):
            yield Sign(
                "truncated",
                "The API's reply says that there is more, which was not fetched.",
                segment,
                *found.span(),
            )
