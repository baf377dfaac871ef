"""Receipts that differ from number to number. The provider works out its answer from the number alone."""

import json
import re
from datetime import date, timedelta
from random import Random
from typing import Any, NamedTuple

_NUMBER = re.compile(rb"Receipt no: R-(\d+)")
_TEXTS = dict.fromkeys(("merchant", "date", "receipt_number", "cashier"), "string")
_AMOUNTS = dict.fromkeys(("subtotal", "tax", "total", "tip"), "number")
_SCHEMA = {
    "type": "object",
    "properties": {key: {"type": [kind, "null"]} for key, kind in (_TEXTS | _AMOUNTS).items()},
    "required": [*_TEXTS, *_AMOUNTS],
    "additionalProperties": False,
}
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


class Receipt(NamedTuple):
    source: str
    truth: dict[str, Any]
    answer: dict[str, Any]  # One in four has a tip that the source does not.


def receipt(number: int) -> Receipt:
    random = Random(number)
    shop, street, cashier, loaf, cake = ("".join(random.choices(_SYLLABLES, k=3)).title() for _ in range(5))
    day = date(2020, 1, 1) + timedelta(random.randrange(2000))
    first, second = random.randrange(2000, 9000), random.randrange(2000, 9000)
    subtotal = first + second
    tax = round(subtotal * 0.08)
    source = (
        f"{shop} Bakery\n{random.randrange(1, 200)} {street} Street\nReceipt no: R-{number}\n"
        f"Date: {day.day} {day:%B %Y}\nCashier: {cashier}\n\n"
        f"2 x {loaf} loaf  {first / 100:.2f}\n3 x {cake} cake  {second / 100:.2f}\n\n"
        f"Subtotal: {subtotal / 100:.2f}\nTax: {tax / 100:.2f}\n"
        f"Total: {(subtotal + tax) / 100:.2f}\nThank you!"
    )
    truth = {
        "merchant": f"{shop} Bakery",
        "date": day.isoformat(),
        "receipt_number": f"R-{number}",
        "cashier": cashier,
        "subtotal": subtotal / 100,
        "tax": tax / 100,
        "total": (subtotal + tax) / 100,
        "tip": None,
    }
    return Receipt(source, truth, truth if number % 4 else {**truth, "tip": 1.37})


def number_in(body: bytes) -> int | None:
    found = _NUMBER.search(body)
    return int(found[1]) if found else None


def extraction(source: str, schema: dict[str, Any] = _SCHEMA, **more: Any) -> bytes:
    response_format = {"type": "json_schema", "json_schema": {"name": "record", "schema": schema}}
    return _request("Extract the record.", source, response_format=response_format, **more)


def chat(source: str, **more: Any) -> bytes:
    """A plain request, which guard does not check."""
    return _request("You are a friendly assistant.", f"Is this a good price?\n\n{source}", **more)


def chat_answer(number: int) -> str:
    return f"Receipt R-{number} looks fair to me, as bread and cake cost about that much in most towns."


def _request(system: str, user: str, **more: Any) -> bytes:
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    return json.dumps({"model": "gpt-4o-mini", "messages": messages, **more}).encode()
