"""Pages that a converter gives as XML elements or JSON objects: empty ones, and numbers that skip."""

import re
from collections.abc import Iterator

from guard.source.gaps.pages import skipped_numbers
from guard.source.gaps.ranges import spelled
from guard.source.gaps.segment import Segment, Sign
from guard.source.tags import ANY_TAG

_ELEMENT = re.compile(
    r"<(?P<tag>page|slide|div(?= class=\"page\"))(?:_?\d{1,4})?(?: [^<>]{0,200})?>", re.IGNORECASE
)
_OBJECT = re.compile(r"[\"'](?:page|slide)(?:_?(?:number|num|no|index))?[\"']: ?(?=\d)", re.IGNORECASE)
_TEXT_KEY = re.compile(r"[\"'](?:text|(?:page_)?content|markdown|md|lines|blocks)[\"']: ?")
_NO_VALUE = re.compile(r"([\"'])(?:\s|\\[nf]){0,20}\1|null|None|\[\]")
_NUMBER = re.compile(r"\d{1,4}")
_ON_PURPOSE = re.compile(r"blank|intentional", re.IGNORECASE)
_MOST_PAGES, _LONGEST_EMPTY = 2000, 400


def page_element_gaps(segments: list[Segment]) -> Iterator[Sign]:
    for segment in segments:
        if "page" not in segment.cues:
            continue
        text = segment.text
        elements = list(_ELEMENT.finditer(text))[:_MOST_PAGES]
        objects = list(_OBJECT.finditer(text))[:_MOST_PAGES] if _TEXT_KEY.search(text) else []
        for pages, is_empty in ((elements, _is_empty_element), (objects, _is_empty_object)):
            if len(pages) < 2:
                continue
            if empty := next((page for page in pages if is_empty(text, page)), None):
                yield Sign("unreadable", "A page came with no text.", segment, *empty.span())
        # Objects may be search hits or citations, which skip pages as a matter of course.
        numbers = [int(found[0]) for page in elements if (found := _NUMBER.search(page[0]))]
        if hole := skipped_numbers(numbers):
            yield Sign("missing_part", f"Page {spelled(hole)} did not arrive.", segment, *elements[0].span())


def _is_empty_element(text: str, opening: re.Match[str]) -> bool:
    if _ON_PURPOSE.search(opening[0]):
        return False
    if opening[0].endswith("/>"):
        return f"</{opening['tag']}" in text  # With no closing tags, these only mark page breaks.
    inside, closed, _ = text[opening.end() : opening.end() + _LONGEST_EMPTY].partition(f"</{opening['tag']}")
    return bool(closed) and not ANY_TAG.sub("", inside).strip()


def _is_empty_object(text: str, key: re.Match[str]) -> bool:
    before = text[max(key.start() - _LONGEST_EMPTY, 0) : key.start()].rpartition("{")[2]
    members = before + text[key.start() : key.end() + _LONGEST_EMPTY].partition("}")[0]
    values = [_NO_VALUE.match(members, found.end()) for found in _TEXT_KEY.finditer(members)]
    return bool(values) and all(values) and not _ON_PURPOSE.search(members)
