import base64
from concurrent.futures import ThreadPoolExecutor

import pytest

import guard
from guard.source.files import opened
from guard.source.files.pdf import MAX_PAGES
from guard.source.files.piece import MAX_BYTES
from guard.source.turns import Turn
from tests.support.pdfs import lines, pdf, picture

FIRST = lines("Invoice INV-2041", "Vendor: Harbor Tools")
SECOND = lines("Total: 118.40")
DATA = {"vendor": "Harbor Tools", "total": 118.4, "po_number": "PO-7731"}
LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >> /ID [<01> <01>]"
NOTE = "/Annots [<< /Subtype /FreeText /Rect [0 0 90 20] /Contents (PO-7731) >>]"


def read_pdf(encoded):
    return next(opened(Turn(encoded, kind="file")))


def check(encoded):
    part = {"type": "file", "file": {"filename": "invoice.pdf", "file_data": encoded}}
    return guard.check([{"role": "user", "content": [{"type": "text", "text": "Extract."}, part]}], DATA)


@pytest.mark.parametrize("prefix", ["", "data:application/pdf;base64,"])
def test_values_are_checked_against_the_text_layer(prefix):
    encoded = prefix + pdf(FIRST + " " + picture(90, 40), "", SECOND)
    result = check(encoded)
    assert result.data == {**DATA, "po_number": None}
    assert result.report.source.complete
    text = read_pdf(encoded).text
    assert text == "Invoice INV-2041\nVendor: Harbor Tools\f\fTotal: 118.40"
    evidence = result.report.fields[1].evidence[0]
    assert (evidence.message, evidence.part, text[evidence.start : evidence.end]) == (0, 1, "118.40")
    assert evidence.page == 3


@pytest.mark.parametrize(
    ("encoded", "why", "vendor"),
    [
        (pdf(picture()), "no text layer", "unchecked"),
        (pdf(FIRST, picture()), "no text layer on page 2", "supported"),
        (pdf(FIRST, picture() + " " + lines("Scanned")), "large picture on page 2", "supported"),
        (pdf(FIRST, catalog="/AcroForm << /Fields [] >>"), "form fields", "supported"),
        (pdf(FIRST, page=NOTE), "annotation on page 1", "supported"),
        (pdf(FIRST, lines(r"\003\004\005\006")), "garbled text layer on page 2", "supported"),
        (pdf(FIRST, *[""] * MAX_PAGES), f"from page {MAX_PAGES + 1} on", "supported"),
        (pdf(FIRST, trailer=LOCK), "encrypted", "unchecked"),
        (base64.b64encode(b"%PDF-1.4 and no more").decode(), "broken", "unchecked"),
        ("data:application/pdf;base64,UEsgYQ==", "not a PDF", "unchecked"),
        ("é", "not valid base64", "unchecked"),
    ],
    ids=lambda value: value[:28],
)
def test_what_cannot_be_read_is_never_nulled_and_the_warning_says_why(encoded, why, vendor):
    result = check(encoded)
    assert result.data == DATA
    assert [each.verdict for each in result.report.fields] == [vendor, "unchecked", "unchecked"]
    (warning,) = result.report.warnings
    assert warning.code == "source_not_visible"
    assert why in warning.message


def test_a_file_past_the_limit_is_not_opened():
    assert "32 MB" in read_pdf("A" * (MAX_BYTES * 4 // 3 + 8)).text


def numbered(total):
    return pdf(
        FIRST + " " + lines(f"Page 1 of {total}"),
        *(lines(f"Page {at} of {total}") for at in range(2, total + 1)),
    )


def test_a_long_pdf_is_read_whole():
    result = check(numbered(201))
    assert result.report.source.complete
    assert result.data["po_number"] is None


def test_the_limit_on_pages_is_not_blamed_on_the_file():
    (gap,) = check(numbered(MAX_PAGES + 1)).report.source.gaps
    assert (gap.kind, "its own limit" in gap.message) == ("not_visible", True)


def test_examples_in_a_pdf_are_part_of_the_document():
    assert check(pdf(FIRST, SECOND, lines("<example>", "PO number: PO-7731", "</example>"))).data == DATA


def test_threads_read_at_once():
    with ThreadPoolExecutor(8) as pool:
        texts = list(pool.map(lambda number: read_pdf(pdf(lines(f"Page {number}"))).text, range(80)))
    assert texts == [f"Page {number}" for number in range(80)]
