"""The text of a .docx, with tracked changes accepted."""

import io
from collections.abc import Iterator
from typing import Any

from guard.source.files.images import image_piece
from guard.source.files.piece import PICTURE_SHARE, FilePart, table, unread

MAX_PICTURES = 10

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # A second copy.
_EMBED = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}embed"
_GONE = (f"{_W}del", f"{_W}moveFrom", f"{_W}pPr", _FALLBACK)
_CHARACTERS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_PAGE_AREA = 7_560_000 * 10_692_000  # A4, in EMU.
_AFTER_THE_BODY = ("footer", "footnotes", "endnotes", "comments")
_UNREAD = {
    "chart": "a chart",
    "diagramData": "a diagram",
    "oleObject": "an embedded file",
    "package": "an embedded file",
    "aFChunk": "an embedded file",
}


def read_docx(data: bytes) -> Iterator[FilePart]:
    import docx
    from docx.oxml.parser import parse_xml

    document = docx.Document(io.BytesIO(data))
    related = [
        (each.reltype.rpartition("/")[2], each.target_part)
        for each in document.part.rels.values()
        if not each.is_external
    ]
    roots = [
        *(parse_xml(part.blob) for kind, part in related if kind == "header"),
        document.element.body,
        *(parse_xml(part.blob) for kind, part in related if kind in _AFTER_THE_BODY),
    ]
    yield FilePart("\n\n".join(filter(None, ("\n".join(_blocks(root)).strip() for root in roots))), "docx")
    pictures = list(dict.fromkeys(_large_pictures(document.element.body)))
    for key in pictures[:MAX_PICTURES]:
        part = document.part.related_parts.get(key)
        yield image_piece(part.blob if part else b"", "a large picture of a Word document")
    if len(pictures) > MAX_PICTURES:
        yield unread(f"the pictures of a Word document after the first {MAX_PICTURES}")
    for what in dict.fromkeys(_UNREAD[kind] for kind, _ in related if kind in _UNREAD):
        yield unread(f"{what} of a Word document")


def _blocks(element: Any) -> Iterator[str]:
    """python-docx's own `paragraphs` leaves out content controls, insertions and text boxes."""
    for child in element:
        if child.tag == f"{_W}p":
            is_item = child.find(f"{_W}pPr/{_W}numPr") is not None
            yield "- " * is_item + "".join(_runs(child))
        elif child.tag == f"{_W}tbl":
            yield f"\n{table([_cells(row) for row in _nearest(child, 'tr')])}\n"
        elif child.tag not in _GONE:
            yield from _blocks(child)


def _cells(row: Any) -> list[str]:
    cells = []
    for cell in _nearest(row, "tc"):
        span = cell.find(f"{_W}tcPr/{_W}gridSpan")
        width = 1 if span is None else min(int(span.get(f"{_W}val")), 63)  # Word's most columns.
        cells += [" ".join(_blocks(cell)), *[""] * (width - 1)]
    return cells


def _nearest(element: Any, name: str) -> Iterator[Any]:
    for child in element:
        yield from [child] if child.tag == _W + name else _nearest(child, name)


def _runs(element: Any) -> Iterator[str]:
    for child in element:
        if child.tag in _CHARACTERS:
            yield _CHARACTERS[child.tag]
        elif child.tag == f"{_W}txbxContent":
            yield "\n".join(["", *_blocks(child), ""])
        elif str(child.tag).endswith("}t"):  # Of a run, or of a formula.
            yield child.text or ""
        elif child.tag not in _GONE:
            yield from _runs(child)


def _large_pictures(body: Any) -> Iterator[str]:
    for drawing in body.iter(f"{_W}drawing"):
        extent = drawing.find("*/{*}extent")
        if extent is None or int(extent.get("cx")) * int(extent.get("cy")) > PICTURE_SHARE * _PAGE_AREA:
            yield from (blip.get(_EMBED, "") for blip in drawing.iter("{*}blip"))
