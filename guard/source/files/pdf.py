"""The text layer of a PDF."""

import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from guard.source.files.images import data_url
from guard.source.files.piece import MAX_CHARACTERS, PICTURE_SHARE, FilePart, unread

MAX_PAGES = 2000
PDFIUM = threading.Lock()  # It is not thread-safe, even for separate documents.

_GARBLED_SHARE = 0.05


def read_pdf(data: bytes) -> list[FilePart]:
    """The pages, with a form feed between them, and then what they lack."""
    import pypdfium2

    with PDFIUM:
        try:
            with closing(pypdfium2.PdfDocument(data)) as document:
                return list(_read_document(document, data))
        except pypdfium2.PdfiumError as error:
            return [unread("an encrypted PDF" if "password" in str(error) else "a broken PDF")]


def _read_document(document: Any, data: bytes) -> Iterator[FilePart]:
    pages: list[str] = []
    pictures: dict[int, str] = {}
    others = ["a PDF's form fields"] if document.get_formtype() else []
    room = MAX_CHARACTERS
    for number in range(1, len(document) + 1):
        with closing(document[number - 1]) as page, closing(page.get_textpage()) as layer:
            room -= layer.count_chars() + 1
            if number > MAX_PAGES or room < 0:
                limits = f"{MAX_PAGES:,} pages or {MAX_CHARACTERS:,} characters"
                others.append(f"a long PDF from page {number} on (its own limit is {limits})")
                break
            # pdfium joins a word that was split over two lines, and leaves a mark for the hyphen.
            text = layer.get_text_bounded().replace("\r\n", "\n").replace("\x02", "-\n").replace("\f", "\n")
            pages.append(text)
            if lack := _lack(page, text):
                pictures[number] = f"{lack} on page {number} of a PDF"
            if not others and _is_annotated(page):
                others.append(f"an annotation on page {number} of a PDF")
    text = "\f".join(pages)
    yield FilePart(text, "pdf")
    if pictures:
        what = next(iter(pictures.values())) if text.strip() else "a PDF with no text layer"
        yield unread(what)._replace(image=data_url("application/pdf", data), pages=tuple(pictures))
    yield from map(unread, others)


def _lack(page: Any, text: str) -> str | None:
    """What a reader sees on the page that its text does not hold."""
    from pypdfium2 import raw

    if not text.strip() and raw.FPDFPage_CountObjects(page):
        return "a picture with no text layer"
    if _picture_area(page) > PICTURE_SHARE * page.get_width() * page.get_height():
        return "a large picture"
    odd = [char for char in set(text) if not char.isspace() and unicodedata.category(char) in ("Cc", "Co")]
    if sum(map(text.count, [*odd, "\ufffd"])) > _GARBLED_SHARE * len(text):
        return "a garbled text layer"
    return None


def _is_annotated(page: Any) -> bool:
    from pypdfium2 import raw

    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        subtype = raw.FPDFAnnot_GetSubtype(annotation)
        raw.FPDFPage_CloseAnnot(annotation)
        if subtype in (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_WIDGET):
            return True
    return False


def _picture_area(page: Any) -> float:
    from pypdfium2 import raw

    area = 0.0
    forms: list[Any] = []  # The matrix of each group that the current object stands in.
    for each in page.get_objects():
        del forms[each.level :]
        if each.type == raw.FPDF_PAGEOBJ_FORM:
            forms.append(each.get_matrix())
        elif each.type == raw.FPDF_PAGEOBJ_IMAGE:
            size = 1.0
            for matrix in (*forms, each.get_matrix()):
                size *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
            area += size
    return area
