"""Structured output that neither the request nor the reply's headers announce."""

import json

import pytest

from tests.support.lamp import INVENTED, PAGE, chat, extraction
from tests.support.upstream import choice, completion, deltas, ending

FOLLOW_UP = [
    {"role": "user", "content": f"Extract the product as JSON.\n{PAGE}"},
    {"role": "assistant", "content": "Which fields?"},
    {"role": "user", "content": "Name, price and SKU."},
]


@pytest.mark.parametrize(
    ("body", "added"),  # The follow-up gets the instruction that its first turn got.
    [(chat("Extract name, price and sku."), 0), (chat(messages=FOLLOW_UP), 1)],
)
def test_json_that_answers_a_request_to_extract_is_flagged(proxy, upstream, body, added):
    upstream.answer(choice(INVENTED))
    reply = proxy.send(body).json
    sent = upstream.seen[0].json
    assert {**sent, "messages": sent["messages"][added:]} == body
    assert json.loads(reply["choices"][0]["message"]["content"]) == INVENTED
    assert [field["path"] for field in reply["guard"]["fields"] if field["action"] == "flagged"] == ["/sku"]
    assert "structure_unclear" in [warning["code"] for warning in reply["guard"]["warnings"]]


def test_prose_that_answers_a_request_to_extract_is_untouched(proxy, upstream):
    answer = json.dumps(completion(choice("It is a lamp."))).encode()
    events = [*deltas("It is a lamp."), *ending()]
    upstream.reply(answer)
    upstream.stream(*events)
    assert proxy.send(chat("Extract the name.")).body == answer
    assert proxy.send(chat("Extract the name.", stream=True)).body == b"".join(events)


def test_a_stream_under_another_content_type_is_guarded(proxy, upstream):
    upstream.stream(*deltas(INVENTED), *ending(), content_type="text/plain")
    chunks = proxy.client().chat.completions.create(**extraction(stream=True))
    assert json.loads("".join(chunk.choices[0].delta.content or "" for chunk in chunks))["sku"] is None


ORDER = "Return JSON with vendor and po_number."
BILL = "INVOICE\nVendor: Alder Supply\nTotal: 40.00"
LETTER = "From: ana@alder.example\nSubject: Lamps\n\nCan you pay Alder Supply by Friday?\n\nAna"


@pytest.mark.parametrize("document", [BILL, LETTER, "Alder Supply billed us $40 for two lamps."])
@pytest.mark.parametrize("in_system", [False, True])
def test_fields_named_beside_a_document_are_an_extraction(proxy, upstream, document, in_system):
    upstream.answer(choice({"vendor": "Alder Supply", "po_number": "PO-7731"}))
    request = chat(ORDER, document) if in_system else chat(None, f"{ORDER}\n\n{document}")
    reply = proxy.client().chat.completions.create(**request)
    assert json.loads(reply.choices[0].message.content) == {"vendor": "Alder Supply", "po_number": None}


@pytest.mark.parametrize(
    ("system", "user"),
    [
        (None, "Return JSON with city and country."),
        (None, "Return JSON with city and country.\n\nThe Eiffel Tower"),
        (None, "Return JSON about a museum.\n\ncity: a string\nprice: such as 12.50"),
        (None, "Return a trip as JSON with city and hotel.\n\nBudget: $900\nDays: 3"),
        (None, "Return JSON with sample data for a city.\n\nBudget: $900\nDays: 3"),
        ("Reply in JSON with city and country.", "Where can I go for a week with $900 to spend?"),
        ("Reply in JSON with city and country.", "We have $900 and a week off. Suggest a place."),
    ],
)
def test_fields_named_beside_no_document_are_left_alone(proxy, upstream, system, user):
    upstream.answer(choice({"city": "Paris"}))
    reply = proxy.client().chat.completions.create(**chat(system, user))
    assert json.loads(reply.choices[0].message.content) == {"city": "Paris"}


@pytest.mark.parametrize(("answer", "expected"), [(' "PO-7731"\n', " null\n"), ('"PO-12"', '"PO-12"')])
def test_a_bare_scalar_is_checked(proxy, upstream, answer, expected):
    upstream.answer(choice(answer))
    request = extraction({"type": ["string", "null"]}, user="Purchase order: PO-12")
    reply = proxy.client().chat.completions.create(**request)
    assert (reply.choices[0].message.content, reply.guard["warnings"]) == (expected, [])
