"""An extraction with nested rows, an enum and values that the model has reformatted."""

from typing import Literal

from pydantic import BaseModel

TASK = "Extract the invoice."
PAGE = (
    "Invoice from Müller & Söhne GmbH\nIssued: 4 March 2026\nStatus: unpaid\n\n"
    "| Item | Amount |\n|---|---|\n| Oak shelf | EUR 1,200.00 |\n| Brass hook | EUR 34.50 |\n\n"
    "Total: EUR 1,234.50"
)
MESSAGES = [{"role": "system", "content": TASK}, {"role": "user", "content": PAGE}]


class Line(BaseModel):
    item: str
    amount: float | None
    sku: str | None


class Invoice(BaseModel):
    vendor: str
    issued: str | None
    status: Literal["paid", "unpaid"]
    total: float | None
    po_number: str | None
    lines: list[Line]


_SHELF = {"item": "Oak shelf", "amount": 1200.0, "sku": None}
_HOOK = {"item": "Brass hook", "amount": 34.5, "sku": None}
TRUE = {
    "vendor": "Müller & Söhne GmbH",
    "issued": "2026-03-04",
    "status": "unpaid",
    "total": 1234.5,
    "po_number": None,
    "lines": [_SHELF, _HOOK],
}
INVENTED = {**TRUE, "po_number": "PO-77123", "lines": [_SHELF, {**_HOOK, "sku": "BH-5521"}]}
