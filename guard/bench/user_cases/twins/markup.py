"""HTML and XML: a row is the smallest block element round the answer, with the cells of its label."""

import html
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from guard.bench.user_cases.spellings import readable
from guard.bench.user_cases.twins.cut import Cut, Holds, NoTwin, Plant, without_spans

_VOID = frozenset(
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"]
)
_INLINE = frozenset(
    [
        "a",
        "abbr",
        "b",
        "bdi",
        "code",
        "em",
        "font",
        "i",
        "ins",
        "label",
        "mark",
        "small",
        "span",
        "strong",
        "sub",
        "sup",
        "time",
        "u",
    ]
)
_CELLS = ("td", "th")
_WHOLE_PAGE = ("", "html", "body", "head")
_NOT_SHOWN = ("title", "meta", "link", "script", "style", "option", "img", "input")
_CLOSED_BY = {"li": ("li",), "p": ("p", "div", "ul", "ol", "table"), "tr": ("tr",), "option": ("option",)} | {
    **dict.fromkeys(_CELLS, (*_CELLS, "tr")),
    **dict.fromkeys(("dt", "dd"), ("dt", "dd")),
}
_SHORT_BLOCK = 200


@dataclass(eq=False)
class _Element:
    tag: str
    start: int
    end: int
    attributes: str = ""
    children: list["_Element"] = field(default_factory=list)


class _Parser(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text
        self._line_starts = [0, *(each.end() for each in re.finditer("\n", text))]
        self.root = _Element("", 0, len(text))
        self._open = [self.root]
        self.feed(text)
        self.close()

    def _here(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while tag in _CLOSED_BY.get(self._open[-1].tag, ()):
            self._open.pop().end = self._here()
        element = _Element(tag, self._here(), len(self._text), " ".join(value or "" for _, value in attrs))
        self._open[-1].children.append(element)
        written = self.get_starttag_text() or ""
        if tag in _VOID or written.endswith("/>"):
            element.end = element.start + len(written)
        else:
            self._open.append(element)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if any(each.tag == tag for each in self._open):
            while (element := self._open.pop()).tag != tag:
                element.end = self._here()
            element.end = self._text.find(">", self._here()) + 1


def is_markup(text: str) -> bool:
    return text.lstrip().startswith("<") and "</" in text


def cut_markup(text: str, holds: Holds, plant: Plant | None) -> Cut:
    rows = _rows(_Parser(text).root, text, holds)
    if any(row.tag in _WHOLE_PAGE for row in rows):
        raise NoTwin("the answer has no element of its own")
    if not rows:
        return Cut(text, text, [])
    shown = [" ".join(readable(text[row.start : row.end]).split()) or row.attributes for row in rows]
    spans = [(row.start, row.end) for row in rows]
    if plant is None:
        return Cut(*without_spans(text, spans, ""), shown)
    host = next((row for row in rows if row.tag not in _NOT_SHOWN), None)
    if host is None:
        raise NoTwin("the answer is not in the visible page, so a decoy has no place next to it")
    # What is hidden before the host goes first, so that the decoy lands where a reader sees it.
    at = rows.index(host)
    with_answer, without = without_spans(text, spans[at:], _element_like(host, plant))
    return Cut(with_answer, without_spans(without, spans[:at], "")[1] if at else without, shown)


def _rows(element: _Element, text: str, holds: Holds) -> list[_Element]:
    markup = text[element.start : element.end]
    shown = " ".join(readable(markup).split())
    if not holds(shown) and not holds(html.unescape(markup)):
        return []
    rows = []
    for before, child in zip([None, *element.children], element.children, strict=False):
        for row in _rows(child, text, holds):
            if row is child and row.tag == "dd" and before and before.tag == "dt" and before not in rows:
                row.start = before.start
            rows.append(row)
    may_go = element.tag not in _WHOLE_PAGE and len(shown) <= _SHORT_BLOCK
    parts = [row for row in rows if row in element.children]
    if any(row.tag in _CELLS or (row.tag in _INLINE and may_go) for row in parts):
        return [element]
    if rows:
        return rows
    return [element] if holds(shown) or holds(element.attributes) else []


def _element_like(row: _Element, plant: Plant) -> str:
    label, value = html.escape(plant.label), html.escape(str(plant.value))
    if row.tag == "tr":
        return f"<tr><td>{label}</td><td>{value}</td>{'<td></td>' * (len(row.children) - 2)}</tr>"
    if row.tag in ("dt", "dd"):
        return f"<dt>{label}</dt><dd>{value}</dd>"
    tag = "li" if row.tag == "li" else "span" if row.tag in _INLINE else "p"
    return f"<{tag}>{label}: {value}</{tag}> "
