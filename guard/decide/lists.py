"""The warnings on a list as a whole."""

from guard.evidence.omissions import Omission
from guard.evidence.subtotals import SumMismatch
from guard.fields import Place
from guard.pointer import to_pointer
from guard.report import ReportWarning
from guard.source.document import Document

_MOST_QUOTES = 50


def _name(place: Place) -> str:
    return to_pointer(place.path) or "The list"


def rows_missing(document: Document, omission: Omission) -> ReportWarning:
    count = len(omission.records)
    return ReportWarning(
        code="rows_missing",
        message=f"{_name(omission.place)} leaves out {count} of the source's records.",
        evidence=tuple(document.evidence(*span) for span in omission.records[:_MOST_QUOTES]),
    )


def rows_do_not_add_up(document: Document, mismatch: SumMismatch) -> ReportWarning:
    stated = document.evidence(*mismatch.stated)
    return ReportWarning(
        code="rows_do_not_add_up",
        message=f"{_name(mismatch.place)} adds up to {mismatch.total:f}, "
        f"but the source's subtotal is {stated.quote}.",
        evidence=(stated,),
    )
