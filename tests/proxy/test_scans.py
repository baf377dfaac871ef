"""OCR in the proxy."""

import asyncio
import json

import pytest

from guard.dialects.document import parse
from guard.exchange import Route, exchange, scanning
from guard.policy import Policy
from guard.source.ocr import laid_out
from guard.upstream import Reply, Request
from tests.support.scans import chat, data_url, holds_the_total, receipt
from tests.support.upstream import choice, completion

ANSWER = json.dumps({"total": 274.5, "invoice_number": "PO-77310"})
SCHEMA = {
    "type": "object",
    "properties": {"total": {"type": ["number", "null"]}, "invoice_number": {"type": ["string", "null"]}},
}
BODY = {
    "model": "reader",
    "messages": chat(data_url(receipt())),
    "response_format": {"type": "json_schema", "json_schema": {"name": "receipt", "schema": SCHEMA}},
}


@pytest.mark.parametrize("route", ["", "/shadow"])
def test_an_image_is_read_with_no_configuration(proxy, upstream, route):
    upstream.say(ANSWER)
    reply = proxy.send(BODY, f"{route}/v1/chat/completions").json
    assert reply["choices"][0]["message"]["content"] == ANSWER
    total, number = reply["guard"]["fields"]
    assert holds_the_total(total["evidence"][0]["box"])
    assert (number["verdict"], number["action"]) == ("doubtful", "flagged")


def test_a_stream_is_checked_against_the_image(proxy, upstream):
    upstream.say(ANSWER)
    assert b'"quote":"274.50"' in proxy.send({**BODY, "stream": True}).body


def test_ocr_and_the_upstream_work_at_the_same_time(monkeypatch):
    """Each waits until the other has begun."""
    both = asyncio.Barrier(2)

    async def scan(*_):
        await both.wait()
        return laid_out([("Total 274.50", (0, 0, 1, 1))])

    class Upstream:
        async def send(self, _):
            await both.wait()
            return Reply(200, json.dumps(completion(choice(ANSWER))).encode())

    monkeypatch.setattr(scanning, "_scan", scan)
    request = Request("/chat/completions", json.dumps(BODY).encode())
    reply = asyncio.run(asyncio.wait_for(exchange(Route(upstream=Upstream(), policy=Policy()), request), 60))
    assert parse(reply.body).value["guard"]["fields"][0]["verdict"] == "supported"
