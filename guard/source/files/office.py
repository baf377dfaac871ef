"""Opens the zip archive that a .docx or an .xlsx is."""

import io
import zipfile

from guard.source.files.piece import FilePart, unread
from guard.source.files.sheets import read_xlsx
from guard.source.files.word import read_docx

MAX_UNPACKED = 128 << 20
MAX_XML = 32 << 20  # Parsed, it takes ten times as much.
MAX_ENTRIES = 5000

_MEDIA = ("word/media/", "xl/media/")


def read_office(data: bytes) -> list[FilePart]:
    what = "zip archive"
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            # zipfile never unpacks more than an entry declares.
            size = sum(each.file_size for each in entries)
            markup = sum(each.file_size for each in entries if not each.filename.startswith(_MEDIA))
            if len(entries) > MAX_ENTRIES or size > MAX_UNPACKED or markup > MAX_XML:
                limits = f"{MAX_XML >> 20} MB of XML, {MAX_UNPACKED >> 20} MB in all or {MAX_ENTRIES} entries"
                return [unread(f"an archive that unpacks to more than {limits}")]
            if any(each.filename.startswith("word/document") for each in entries):
                what = "Word document"
                return list(read_docx(data))
            if "xl/workbook.xml" in archive.namelist():
                what = "spreadsheet"
                return list(read_xlsx(data, archive))
    except Exception:  # A damaged file fails in zlib, lxml or the readers, which share no error class.
        return [unread(f"a broken {what}")]
    return [unread("an archive that is neither .docx nor .xlsx")]
