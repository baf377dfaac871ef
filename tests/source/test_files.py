"""Files as their own libraries write them, through the library and the command."""

import base64
import io
import json
import zipfile
from datetime import datetime
from email.message import EmailMessage
from email.policy import SMTP

import docx
import openpyxl
import pytest
from click.testing import CliRunner

import guard
from guard.bench.user_cases.attachments import Attachments
from guard.cli import main
from guard.source.files import opened
from guard.source.files.formats import read_file
from guard.source.turns import Turn
from tests.support.pdfs import lines, pdf

TRUE = {"invoice_number": "INV-2041", "vendor": "Müller Werkzeug"}
DATA = {**TRUE, "po_number": "PO-77310"}
GUARDED = {**TRUE, "po_number": None}
TEXT = "Invoice number: INV-2041\nVendor: Müller Werkzeug\n"
RTF = (
    rb"{\rtf1\ansi{\fonttbl{\f0 Arial;}}{\header Invoice number: INV-2041\par}Vendor: M\'fcller Werkzeug\par}"
)


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def word():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Invoice number: INV-2041"
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Vendor", "Müller Werkzeug"), strict=True):
        cell.text = text
    return saved(document)


def sheet(*rows, form=None):
    book = openpyxl.Workbook()
    for row in rows or (["Invoices"], [], ["Invoice number", "Vendor"], list(TRUE.values())):
        book.active.append(row)
    if form:
        book.active["A1"].number_format = form
    return saved(book)


def mail(body="Please see the attached file.", attachment=None, **options):
    message = EmailMessage(policy=SMTP)
    message["From"], message["Subject"] = "José Peña <jp@corvo.example>", "Your invoice"
    message.set_content(body, **options)
    if isinstance(attachment, bytes):
        message.add_attachment(attachment, "application", "octet-stream", filename="attached")
    elif attachment:
        message.add_attachment(attachment)
    return message


def archive(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return file.getvalue()


FILES = {
    "a.txt": (TEXT.encode("utf-16"), "text"),
    "a.docx": (word(), "docx"),
    "a.xlsx": (sheet(), "xlsx"),
    "a.rtf": (RTF, "rtf"),
    "base64.eml": (bytes(mail(TEXT, cte="base64")), "mail"),
    "spaces.eml": (bytes(mail(TEXT, cte="base64")).replace(b"base64\r", b"base64  \r"), "mail"),
    "latin.eml": (bytes(mail(TEXT, charset="iso-8859-1", cte="8bit")), "mail"),
    "attached.eml": (bytes(mail(attachment=word())), "docx"),
    "forwarded.eml": (bytes(mail(attachment=mail(attachment=sheet()))), "xlsx"),
}


def assert_read(result, read_as):
    assert result.data == GUARDED
    assert [each.verdict for each in result.report.fields] == ["supported", "supported", "unsupported"]
    assert result.report.source.gaps == []
    assert read_as in [part.read_as for part in result.report.source.parts]


@pytest.mark.parametrize("name", FILES)
def test_each_way_in_reads_the_file(name, tmp_path):
    content, read_as = FILES[name]
    (path := tmp_path / name).write_bytes(content)
    part = {"type": "file", "file": {"filename": name, "file_data": base64.b64encode(content).decode()}}
    for source in (content, path, [{"role": "user", "content": ["Extract the invoice's fields.", part]}]):
        assert_read(guard.check(source, DATA), read_as)
    shown = CliRunner().invoke(main, ["check", str(path), "-"], input=json.dumps(DATA)).output
    assert "»INV-2041«" in shown
    assert '"po_number": null' in shown
    if name != "a.txt":
        assert guard.check(Attachments(tmp_path).source(name), DATA).data == GUARDED


@pytest.mark.parametrize("name", ["a.rtf", "base64.eml", "attached.eml", "forwarded.eml"])
def test_a_file_pasted_into_a_prompt_is_decoded_once(name):
    content, read_as = FILES[name]
    prompt = f"Extract the invoice's fields.\n<document>\n{content.decode()}</document>"
    assert_read(guard.check([{"role": "user", "content": prompt}], DATA), read_as)
    turns = list(opened(Turn(prompt)))
    assert [each for turn in turns for each in opened(turn)] == turns


def test_evidence_in_an_attached_pdf_names_it_and_the_page():
    attached = base64.b64decode(pdf(lines("Terms apply."), lines("Invoice number: INV-2041")))
    for source in (bytes(mail(attachment=attached)), mail(attachment=attached).as_string()):
        (evidence,) = guard.check(source, {"invoice_number": "INV-2041"}).report.fields[0].evidence
        assert (evidence.name, evidence.page) == ("attached", 2)


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (bytes(mail(attachment=bytes(range(256)))), "unknown format"),
        (bytes(mail(attachment=word()))[:-2000], "broken Word document|broken zip"),
        (json.dumps({"raw": mail(TEXT, cte="base64").as_string()}), "encoded part"),
        (sheet(["Total", "=1+2"]), "no result"),
        (RTF[:-1], "cut off"),
        ([{"role": "user", "body": TEXT}], "another key"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_what_is_unread_is_named_and_nothing_is_removed(source, why):
    result = guard.check(source, DATA)
    assert result.data == DATA
    assert any(words in gap.message for gap in result.report.source.gaps for words in why.split("|"))
    assert "unread" in [part.read_as for part in result.report.source.parts]


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: archive("word/document.xml", bytes(33 << 20)), "unpacks to more than"),
        (lambda: archive("word/document.xml", "<"), "broken Word document"),
        (lambda: archive("a.txt", "a"), "neither"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old format"),
        (lambda: b"%PDF-1.7", "broken PDF"),
        (lambda: b"", "empty"),
    ],
)
def test_a_file_of_which_nothing_can_be_read_is_refused(make, why):
    with pytest.raises(guard.GuardError, match=why):
        guard.check(make(), DATA)


@pytest.mark.parametrize(
    ("value", "form", "text"),
    [
        (0.19, "0%", "19% (0.19)"),
        (100 / 3, "0.00", "33.33 (33.3333333333333)"),
        (0.1 + 0.2, "General", "0.3"),
        (417, "00000", "00417"),
        (1250.5, "#,##0.00 [$€-407]", "1250.50 €"),
        (datetime(2031, 3, 4), "dd/mm/yyyy", "2031-03-04"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(value, form, text):
    assert read_file(sheet([value], form=form))[0].text == f"## Sheet\n\n{text}"


ASK, ANSWER = f"Extract the invoice's fields.\n\n{TEXT}", json.dumps(DATA)
CHAT = [{"role": "user", "content": ASK}, {"role": "assistant", "content": ANSWER}]
SPEAKERS = (("human", ASK), ("ai", ANSWER))
FENCED = f"```json\n{json.dumps(CHAT)}\n```\n"
CHATS = {
    "body": {"model": "m", "messages": CHAT},
    "logged answer": {"messages": CHAT[:1], "response": DATA},
    "responses": {"instructions": "Be exact.", "input": CHAT},
    "gemini": {
        "contents": [{"parts": [{"text": ASK}]}, {"role": "model", "parts": [{"text": ANSWER}]}],
        "systemInstruction": {"parts": [{"text": "Be exact."}]},
    },
    "anthropic": [
        {"role": "user", "content": "Extract the invoice's fields."},
        {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "read", "input": DATA}]},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": TEXT}]},
    ],
    "langchain": [{"type": who, "data": {"content": text}} for who, text in SPEAKERS],
    "langchain dumpd": [
        {"lc": 1, "type": "constructor", "id": [f"{who}Message"], "kwargs": {"content": text}}
        for who, text in SPEAKERS
    ],
    "sharegpt": {"conversations": [{"from": "human", "value": ASK}, {"from": "gpt", "value": ANSWER}]},
    "chatgpt": {
        "current_node": "b",
        "mapping": {
            "a": {"message": {"author": {"role": "user"}, "content": {"parts": [ASK]}}},
            "b": {
                "parent": "a",
                "message": {"author": {"role": "assistant"}, "content": {"parts": [ANSWER]}},
            },
        },
    },
}


@pytest.mark.parametrize(
    "text",
    [*map(json.dumps, CHATS.values()), "\r\n".join(map(json.dumps, CHAT)), FENCED],
    ids=[*CHATS, "jsonl", "fenced"],
)
def test_an_answer_in_a_chat_file_does_not_prove_itself(text):
    first, _, invented = guard.check(text.encode(), DATA).report.fields
    assert first.verdict == "supported"
    assert first.evidence[0].role in ("user", "tool")
    assert invented.verdict in ("unsupported", "doubtful")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (json.dumps(CHAT)[:-1] + ",]", "remove the comma"),
        (f"// Exported\n{json.dumps(CHAT)}", "JSON has no comments"),
        (json.dumps([{"role": "user", "contnet": ASK}]), "no `content`. Its keys are: role, contnet"),
        (f"{json.dumps(CHATS['body'])}\n" * 2, "2 conversations"),
    ],
    ids=["comma", "comment", "key", "several"],
)
def test_a_faulty_chat_file_is_refused(text, why):
    with pytest.raises(guard.GuardError, match=why):
        guard.check(text.encode(), DATA)
