"""The text layer of a PDF that a request carries inline."""

import base64
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any, NamedTuple

from guard.source.turns import Turn

MAX_BYTES = 32 << 20
MAX_PAGES = 200
MAX_CHARACTERS = 2_000_000

_PICTURE_SHARE = 0.1  # Of a page. A logo is smaller; a scan, a chart or a pasted table is not.
_GARBLED_SHARE = 0.05
_PDFIUM = threading.Lock()  # It is not thread-safe, even for separate documents.


class PdfText(NamedTuple):
    text: str  # The pages, with a form feed between them.
    unread: str | None = None  # A noun phrase for what the text lacks, which says why.


def may_hold_pdf(request_text: str) -> bool:
    """A small PDF can be slow to read, and has to wait for any other."""
    return "JVBER" in request_text  # "%PDF" in base64.


def opened(turn: Turn) -> Iterator[Turn]:
    """A `file` turn as its text and what stays hidden. Any other turn as it is."""
    if turn.kind != "file":
        yield turn
        return
    text, unread = read_pdf(turn.text)
    if text.strip():
        yield replace(turn, text=text, kind="attachment")
    if unread:
        yield replace(turn, text=unread, kind="hidden")


def read_pdf(encoded: str) -> PdfText:
    """Reads base64 or a data URL. Never raises for what the file holds."""
    payload = encoded.partition(",")[2] if encoded.startswith("data:") else encoded
    if len(payload) * 3 // 4 > MAX_BYTES:
        return PdfText("", f"a file of more than {MAX_BYTES >> 20} MB")
    try:
        data = base64.b64decode(payload + "==", altchars=b"-_")
    except ValueError:
        return PdfText("", "a file that is not valid base64")
    if b"%PDF-" not in data[:1024]:
        return PdfText("", "a file that is not a PDF")
    try:
        import pypdfium2
    except ImportError:
        return PdfText("", "a PDF (install abstention-guard[pdf] to have it read)")
    with _PDFIUM:
        try:
            with closing(pypdfium2.PdfDocument(data)) as document:
                return _read_document(document)
        except pypdfium2.PdfiumError as error:
            return PdfText("", "an encrypted PDF" if "password" in str(error) else "a broken PDF")


def _read_document(document: Any) -> PdfText:
    pages: list[str] = []
    unread = "a PDF's form fields" if document.get_formtype() else None
    room = MAX_CHARACTERS
    for number in range(1, len(document) + 1):
        with closing(document[number - 1]) as page, closing(page.get_textpage()) as layer:
            room -= layer.count_chars()
            if number > MAX_PAGES or room < 0:
                unread = f"a long PDF from page {number} on"
                break
            # pdfium joins a word that was split over two lines, and leaves a mark for the hyphen.
            text = layer.get_text_bounded().replace("\r\n", "\n").replace("\x02", "-\n").replace("\f", "\n")
            pages.append(text)
            if not unread and (lack := _lack(page, text)):
                unread = f"{lack} on page {number} of a PDF"
    text = "\f".join(pages)
    return PdfText(text, unread if text.strip() else "a PDF with no text layer")


def _lack(page: Any, text: str) -> str | None:
    """What a reader sees on the page that its text does not hold."""
    from pypdfium2 import raw

    if not text.strip() and raw.FPDFPage_CountObjects(page):
        return "a picture with no text layer"
    if _picture_area(page) > _PICTURE_SHARE * page.get_width() * page.get_height():
        return "a large picture"
    odd = [char for char in set(text) if not char.isspace() and unicodedata.category(char) in ("Cc", "Co")]
    if sum(map(text.count, [*odd, "\ufffd"])) > _GARBLED_SHARE * len(text):
        return "a garbled text layer"
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        subtype = raw.FPDFAnnot_GetSubtype(annotation)
        raw.FPDFPage_CloseAnnot(annotation)
        if subtype in (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_WIDGET):
            return "an annotation"
    return None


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
