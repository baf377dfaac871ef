from guard.source.files import may_hold_file as may_hold_pdf
from guard.source.files import opened
from guard.source.files.pdf import PDFIUM

__all__ = ["PDFIUM", "may_hold_pdf", "opened"]
