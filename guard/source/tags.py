"""The XML-like tags that set a prompt's parts apart. Prompts are not XML, so no parser reads them."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from guard import lexicon

_TAG = re.compile(r"<(/?)([^\W\d][\w:.-]*+)(?:\s[^<>]*+)?(?<!/)>")
ANY_TAG = re.compile(r"<[^<>]{1,300}>")  # Comments and declarations too.
_NAMED_DOCUMENT = re.compile(
    rf"""<({"|".join(sorted(lexicon.words("disputes", "document_tags")))})(?=[\s>])
    (?: [^<>]{{0,200}}?\s(?:name|title|source|filename|path)=["']([^"'<>\n]{{1,200}})["']
      | [^<>]{{0,200}}+>\s{{0,40}}+<(?:source|title|name)>([^<>\n]{{1,200}})<
      | \sid=["']([^"'<>\n]{{1,200}})["'] )""",
    re.VERBOSE | re.IGNORECASE,
)


class Element(NamedTuple):
    name: str
    start: int
    inner_start: int
    inner_end: int
    end: int


def elements(text: str) -> list[Element]:
    """The closed elements by where they start. A tag that is only mentioned pairs with nothing."""
    found = []
    open_tags: dict[str, list[re.Match[str]]] = {}
    for tag in _TAG.finditer(text):
        name = tag[2].lower()
        if not tag[1]:
            open_tags.setdefault(name, []).append(tag)
        elif open_tags.get(name):
            opening = open_tags[name].pop()
            found.append(Element(name, opening.start(), opening.end(), tag.start(), tag.end()))
    return sorted(found, key=lambda element: element.start)


def outermost(found: list[Element]) -> Iterator[Element]:
    end = 0
    for element in found:
        if element.start >= end:
            end = element.end
            yield element


def named_documents(text: str) -> list[tuple[int, int, str]]:
    """The span and the name of each element such as `<document name="lease.pdf">`."""
    names = {tag.start(): (tag[2] or tag[3] or tag[4]).strip() for tag in _NAMED_DOCUMENT.finditer(text)}
    named = [element for element in elements(text) if element.start in names] if names else []
    return [(element.start, element.end, names[element.start]) for element in outermost(named)]


def inside(text: str, names: Collection[str], *, open_before: bool) -> tuple[list[tuple[int, int]], bool]:
    """The spans within the named tags, and whether a tag is still open at the end of the text."""
    spans: list[tuple[int, int]] = []
    starts = [(0, True)] if open_before else []
    for tag in _TAG.finditer(text):
        if tag[2].lower() not in names:
            continue
        if not tag[1]:
            before, after = text[max(tag.start() - 1, 0) : tag.start()], text[tag.end() : tag.end() + 1]
            starts.append((tag.end(), before in "\r\n" or after in "\r\n"))
        elif starts:
            spans.append((starts.pop()[0], tag.start()))
        elif spans:  # The document itself held a closing tag.
            spans.append((spans[-1][1], tag.start()))
    # An unclosed tag in the middle of a line is a mention: "the text is in <doc> tags".
    unclosed = [(start, len(text)) for start, at_line_edge in starts if at_line_edge]
    return spans + unclosed[:1], bool(unclosed)
