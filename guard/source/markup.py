"""Turns HTML and XML into Markdown-like lines.

HTML parsers do not give offsets into their input, which evidence needs, so tags are read here.
What a page holds outside its visible text (metadata, links, scripts) follows that text as labelled lines.
"""

import re
from typing import NamedTuple

from guard import lexicon
from guard.source.characters import ENTITY, decode_entity
from guard.source.rewrite import Rewrite

_TAG = re.compile(
    r"""<(?P<closing>/?)(?P<name>[a-zA-Z][\w:.-]{0,60}+)
        (?P<attributes>(?:\s(?:[^<>=]++|=\s*+"[^"]{0,20000}+"|=\s*+'[^']{0,20000}+'|=){0,400}+)?)/?>""",
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""(?<![\w:.-])([\w:.-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s"']++))""")
_SPACE_OR_ENTITY = re.compile(r"\s{2,}|[\n\t]|" + ENTITY.pattern)
_RAW_ENDS = {name: re.compile(f"</{name}", re.IGNORECASE) for name in ("script", "style")}

_INLINE = lexicon.words("markup", "inline")
_VOID = lexicon.words("markup", "void")
_BLOCKS = lexicon.words("markup", "blocks")
_STRUCK = frozenset(("del", "s", "strike"))
_CELLS = frozenset(("td", "th"))
_HEADINGS = {f"h{level}": "#" * level + " " for level in range(1, 7)}
_FLOWING = frozenset(("p", "li", "dt", "dd", "tr", "title", *_CELLS, *_HEADINGS))
_UNNAMED = _INLINE - {"time"} | _FLOWING - {"title"} | _VOID | _BLOCKS | _STRUCK
_NAMING_ATTRIBUTES = ("itemprop", "property", "name", "rel", "class", "id", "data-testid")
_NOT_CONTENT = frozenset(("style", "d", "points", "viewbox", "width", "height", "colspan", "rowspan"))
_MAX_OPEN = 256


class NamedSpan(NamedTuple):
    """The name that markup gives to a span of the rewritten text: a class, an `itemprop`, an XML `<tag`."""

    start: int
    end: int
    name: str


def read_markup(text: str) -> tuple[Rewrite, list[NamedSpan]] | None:
    if "<" in text and _TAG.search(text):
        reader = _MarkupReader(text)
        reader.read()
        return reader.rewrite, reader.marks
    if "&" in text and ENTITY.search(text):
        rewrite = Rewrite(text)
        rewrite.copy_replacing(0, len(text), ENTITY, decode_entity)
        return rewrite, []
    return None


def _collapse(found: str) -> str:
    return decode_entity(found) if found[0] == "&" else " "


class _MarkupReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.rewrite = Rewrite(text)
        self.marks: list[NamedSpan] = []
        self._open: list[tuple[str, int, str]] = []
        self._unseen: list[tuple[str, int, int]] = []
        self._never_closed: set[str] = set()
        self._pending = ""  # The separator to write if more text follows.
        self._flowing = False  # Inside an element in which line breaks mean nothing.
        self._cell_is_empty = False
        self._after_inline = False

    def read(self) -> None:
        position = 0
        while tag := _TAG.search(self.text, position):
            start, end = tag.span()
            if start > position:
                self._write(position, start)
            position = end
            name = tag["name"].lower()
            if tag["closing"]:
                self._close(name, position)
            elif name in _RAW_ENDS:
                position = self._skip_raw(name, position)
            else:
                self._start(name, tag)
        self._write(position, len(self.text))
        if self._unseen:  # No heading or label of the page's reaches what follows.
            self.rewrite.put("\n\n\x1e", len(self.text), len(self.text))
        for label, start, end in self._unseen:
            self.rewrite.put(f"\n\n{label}: " if label else "\n\n", start, start)
            self.rewrite.copy_replacing(start, end, ENTITY, decode_entity)

    def _skip_raw(self, name: str, start: int) -> int:
        closing = None if name in self._never_closed else _RAW_ENDS[name].search(self.text, start)
        if closing is None:
            self._never_closed.add(name)
            return start
        if name == "script":
            self._unseen.append(("", start, closing.start()))
        return closing.start()

    def _write(self, start: int, end: int) -> None:
        piece = self.text[start:end]
        if not piece or piece.isspace():
            if piece and not self._pending:
                self._pending = "\n" if "\n" in piece and not self._flowing else " "
            return
        if self._pending:
            start += len(piece) - len(piece.lstrip()) if self._flowing else 0
            self.rewrite.put(self._pending, start, start)
        if "&" not in piece and (not self._flowing or (piece.isprintable() and "  " not in piece)):
            self.rewrite.copy(start, end)
        elif self._flowing:
            self.rewrite.copy_replacing(start, end, _SPACE_OR_ENTITY, _collapse)
        else:
            self.rewrite.copy_replacing(start, end, ENTITY, decode_entity)
        self._pending, self._cell_is_empty, self._after_inline = "", False, False

    def _break_line(self) -> None:
        if not self._cell_is_empty and not self._pending.startswith("\n"):
            self._pending = "\n"

    def _start(self, name: str, tag: re.Match[str]) -> None:
        at = tag.start()
        if name in _CELLS:
            self.rewrite.put(" | " if self._pending != "\n| " else self._pending, at, at)
            self._pending, self._cell_is_empty = "", True
        elif name == "tr":
            self._pending = "\n| "
        elif name in _STRUCK:
            self.rewrite.put(self._pending + "~~", at, at)
            self._pending = ""
        elif name in _HEADINGS and not self._cell_is_empty:
            self._pending = "\n" + _HEADINGS[name]
        elif name not in _INLINE:
            self._break_line()
        elif name == "sup" or (self._after_inline and name in ("span", "a", "label", "time")):
            self._pending = self._pending or " "  # Style sheets set such neighbours apart.
        self._flowing = self._flowing or name in _FLOWING
        label = self._read_attributes(name, tag) if tag["attributes"] else ""
        if name not in _UNNAMED:
            label = (
                f"{'' if name in ('title', 'time', 'nav', 'footer') else '<'}{tag['name']} {label}".strip()
            )
        if name not in _VOID and not tag[0].endswith("/>") and len(self._open) < _MAX_OPEN:
            self._open.append((name, self.rewrite.length, label))

    def _read_attributes(self, element: str, tag: re.Match[str]) -> str:
        """Keeps the values that attributes hold, and returns the name that they give the element."""
        spans = {
            found[1].lower(): found.span(found.lastindex or 0)
            for found in _ATTRIBUTE.finditer(self.text, *tag.span("attributes"))
        }
        names = [self.text[slice(*spans[key])] for key in _NAMING_ATTRIBUTES if key in spans]
        label = " ".join(" ".join(names).split())[:120]
        for key, (start, end) in spans.items():
            if key in ("content", "value", "datetime"):
                self._unseen.append((label.replace(":", " ") or element, start, end))
            elif key not in _NOT_CONTENT and end > start and (key == "name" or key not in _NAMING_ATTRIBUTES):
                self._unseen.append((key.removeprefix("data-"), start, end))
            elif key == "id" and element not in _UNNAMED:
                self._unseen.append((f"{element} id", start, end))
            elif key == "style" and "line-through" in self.text[start:end]:
                label += " strikethrough"
        return label

    def _close(self, name: str, at: int) -> None:
        if name in _STRUCK:
            self.rewrite.put("~~", at, at)
            self._pending = self._pending or " "
        elif name == "dt":
            self.rewrite.put(":", at, at)
            self._pending, self._cell_is_empty = " ", True
        elif name in ("tr", "table"):
            self._pending, self._cell_is_empty = "\n", False
        elif name not in _INLINE and name not in _CELLS:
            self._break_line()
        self._after_inline = name in _INLINE
        if name in _FLOWING and name not in _CELLS and name != "dt":
            self._flowing = False
        for depth in range(len(self._open) - 1, -1, -1):
            if self._open[depth][0] == name:
                _, start, label = self._open[depth]
                del self._open[depth:]
                if label and self.rewrite.length > start:
                    self.marks.append(NamedSpan(start, self.rewrite.length, label))
                break
