"""Images and scanned pages, read by the real OCR."""

import socket

import pytest

import guard
from guard.checkers import cascade
from guard.conversation.provenance import read_transcript
from guard.source import ocr
from guard.source.document import Document
from guard.source.turns import chat_turns
from tests.support.scans import Image, chat, data_url, holds_the_total, receipt

RECEIPT = data_url(receipt())
BLANK = data_url(Image.new("RGB", (400, 300), "green"))
TRUE = {"invoice_number": "INV-20418", "total": 274.5}


def test_what_ocr_finds_is_supported_at_its_box():
    report = guard.check(chat(RECEIPT), TRUE).report
    assert (report.outcome, report.warnings, report.source.complete) == ("clean", [], True)
    evidence = report.fields[1].evidence[0]
    assert (evidence.quote, evidence.message, evidence.part, evidence.page) == ("274.50", 0, 1, 1)
    assert holds_the_total(evidence.box)


@pytest.mark.parametrize("wrong", [{"invoice_number": "PO-77310"}, {"total": 274.8}, {"total": 20418}])
def test_what_ocr_does_not_find_is_only_flagged(wrong):
    result = guard.check(chat(RECEIPT), TRUE | wrong)
    assert result.data == TRUE | wrong
    flagged = [(each.original, each.verdict) for each in result.report.fields if each.action == "flagged"]
    assert flagged == [(*wrong.values(), "doubtful")]


def test_a_picture_with_no_text_stays_unread_even_beside_one_that_was_read():
    report = guard.check(chat(RECEIPT, BLANK), {"total": 274.5, "order": "PO-77310"}).report
    assert [each.verdict for each in report.fields] == ["supported", "unchecked"]
    assert [each.code for each in report.warnings] == ["source_not_visible"]


def test_a_checker_still_gets_the_image():
    document = Document(read_transcript(chat_turns(chat(RECEIPT))))
    assert document.scanned
    assert cascade.images_of(document) == (RECEIPT,)


def test_a_scanned_pdf_gives_the_page_and_the_box():
    scan = data_url(Image.new("RGB", (200, 900), "white"), "pdf", save_all=True, append_images=[receipt()])
    report = guard.check(chat(scan), TRUE).report
    evidence = report.fields[1].evidence[0]
    assert (report.outcome, evidence.name, evidence.page) == ("clean", "scan.pdf", 2)
    assert holds_the_total(evidence.box)
    assert cascade.images_of(Document(read_transcript(chat_turns(chat(scan))))) == ()


def test_a_phones_photograph_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    url = data_url(receipt().rotate(90, expand=True), exif=exif)
    assert ocr.open_picture(url, None, 10**6).tobytes() == receipt().tobytes()


def test_a_transparent_background_is_white():
    url = data_url(Image.new("RGBA", (50, 50), (0, 0, 0, 0)))
    assert ocr.open_picture(url, None, 10**6).getpixel((0, 0)) == (255, 255, 255)


def test_past_a_limit_no_ocr_runs(monkeypatch):
    monkeypatch.delattr(ocr, "_read")
    many = [data_url(Image.new("RGB", (400, 300 + more))) for more in range(11)]
    for urls, limit in ((many, "scan_pages"), ([data_url(Image.new("1", (9000, 8000)))], "scan_pixels")):
        report = guard.check(chat(*urls), TRUE).report
        assert report.outcome == "skipped"
        assert f"limits.{limit}" in report.warnings[0].message
    assert "scan_pixels" in ocr.read_picture(data_url(receipt(), "pdf"), 1, 1000).cause


def test_a_broken_image_stays_unread():
    report = guard.check(chat(RECEIPT[:1000]), TRUE).report
    assert {each.reason for each in report.fields} == {"source_not_visible"}


def test_without_the_extra_the_warning_names_it(monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)
    assert "[ocr]" in guard.check(chat(RECEIPT), TRUE).report.warnings[0].message


def test_a_missing_screen_library_is_named(monkeypatch):
    def fail():
        raise ImportError("libGL.so.1: cannot open shared object file")

    monkeypatch.setattr(ocr, "_engine", fail)
    cause = ocr.read_picture(data_url(Image.new("RGB", (40, 40))), None, 10**6).cause
    assert "libGL.so.1" in cause
    assert "opencv-python-headless" in cause


def test_the_models_load_with_no_network(monkeypatch):
    monkeypatch.delattr(socket, "socket")
    assert ocr._engine.__wrapped__()(receipt().crop((0, 0, 800, 240))).txts[0] == "Harbour Supplies"


def test_pieces_side_by_side_share_a_line():
    scan = ocr.laid_out(
        [("8.20", (0.7, 0.09, 0.9, 0.14)), ("Cash", (0.1, 0.14, 0.3, 0.19)), ("Total", (0.1, 0.1, 0.3, 0.15))]
    )
    assert scan.text == "Total  8.20\nCash"
    assert [scan.text[box.start : box.end] for box in scan.boxes] == ["Total", "8.20", "Cash"]
