"""What must hold for any text that guard's own parsers meet. `benchmarks/fuzz.py` runs these for longer."""

import asyncio
import json
from itertools import pairwise
from random import Random

import guard
from guard.conversation.provenance import read_transcript
from guard.dialects.sse import EventSplitter
from guard.errors import LimitError
from guard.exchange import Route, exchange
from guard.exchange.bodies import read_reply
from guard.jsontext import dump_json, find_json, parse_json, splice
from guard.pointer import Edit
from guard.source.document import Document
from guard.source.turns import chat_turns
from guard.upstream import Reply, Request
from tests.dialects.apis import Chat, Messages, Responses
from tests.support.lamp import INVENTED
from tests.support.upstream import said

JSON = (
    *'{}[],:"\\ \n',
    *('"total"', '"name"', '"Ida Lund"', "1250", "-0.5", "1e999", "0.12345678901234567890", "null", "true"),
    *(
        '{"a": ',
        '{"a": 1, "a": [2, {}]}',
        r"\ud83d",
        r"\u0041",
        r"\n",
        r"\"",
        "```json\n",
        "\n```",
        "NaN",
        "[1]",
    ),
)
MARKUP = (
    *(
        "<html>",
        "<table>",
        "</table>",
        "<tr>",
        "</tr>",
        "<td>",
        "<th colspan=2>",
        "</td>",
        "<p>",
        "</p>",
        "<br>",
    ),
    *(
        "<del>",
        "</del>",
        "<h1>",
        "</h1>",
        "<li>",
        "<dl><dt>",
        "<dd>",
        "<a href='x'>",
        "</a>",
        "<!--",
        "-->",
        "<",
    ),
    *('<script type="application/ld+json">', "</script>", '<meta name="price" content="', '">', "<![CDATA["),
    *(
        "&amp;",
        "&#x110000;",
        "&#0;",
        "&nbsp;",
        "| ",
        " |\n",
        "|---|---|\n",
        "\t",
        ";",
        "# ",
        "**",
        "~~",
        "- ",
    ),
)
PROSE = (
    *("Total: 1,250.00", "Was $493", "by Ida Lund", "4 March 2026", "Qty 3", "AB-1234", "Paid: yes", "not "),
    *(
        "Page 1 of 3",
        "Page 3 of 3",
        "[truncated]",
        "...",
        "Showing 1-10 of 0",
        "Contents\n1. A\n2. B\n",
        "\f",
    ),
    *(
        "ﬁ",
        "\u00ad",
        "İ",
        "e\u0301",
        "\ud83d",
        "Ã©",
        "青空",
        "²",
        "٣",
        "\x00",
        "\x1e",
        "\r\n",
        "\n",
        "\n\n",
        "User: ",
    ),
)
EVENTS = ("data:", "data: ", "event: a", ": note", "\n", "\n", "\r", "\r\n", "{}", "[DONE]", "é", " ")
DATA = {"total": 1250, "price": 493, "name": "Ida Lund", "date": "2026-03-04", "paid": True, "sku": None}
JUNK = (None, 7, -1, 10**30, 0.5, "", "x", "{", True, [], [None, {}], {}, {"type": []})


def cut(data, seed):
    random = Random(seed)
    places = sorted(random.choices(range(len(data) + 1), k=random.randrange(1, 40)))
    return [data[start:end] for start, end in pairwise([0, *places, len(data)])]


def events_survive_chunking(text):
    def events(chunks):
        splitter = EventSplitter()
        found = [*(event for chunk in chunks for event in splitter.feed(chunk)), *splitter.flush()]
        assert b"".join(event.raw for event in found) == stream
        return [event.data for event in found if event.data]

    stream = text.encode(errors="replace")
    assert events(cut(stream, stream)) == events([stream])


def found_json_is_where_it_says_and_can_be_edited(text):
    try:
        found = find_json(text)
    except LimitError:
        return
    for start, end, value in found:
        assert dump_json(parse_json(text[start:end])) == dump_json(value)
        for step in list(value if isinstance(value, dict) else range(len(value)))[:3]:
            kept = value.copy()
            del kept[step]
            edited = splice(text[start:end], [Edit((step,), drop=True)])
            assert dump_json(parse_json(edited)) == dump_json(kept)


def quotes_equal_their_spans(text):
    messages = [{"role": "user", "content": text}]
    report = guard.check(messages, DATA).report
    quoted = [each for entry in report.fields for each in (*entry.evidence, entry.candidate)]
    quoted += [gap.evidence for gap in report.source.gaps]
    document = Document(read_transcript(chat_turns(messages), (), ()))
    for evidence in filter(None, [*quoted, document.passages and document.evidence(0, len(text))]):
        assert 0 <= evidence.start <= evidence.end <= len(text)
        assert text[evidence.start : evidence.end] == evidence.quote


class _Chunked:
    """An upstream, and the body of its reply."""

    def __init__(self, chunks):
        self._chunks = chunks

    async def send(self, _):
        return Reply(200, self, [("content-type", "text/event-stream")])

    async def __aiter__(self):
        for chunk in self._chunks:
            yield chunk

    async def aclose(self):
        pass


def _damaged(value, random):
    """The value with one member, at any depth, of the wrong type."""
    if not value or not isinstance(value, dict | list) or random.random() < 0.15:
        return random.choice(JUNK)
    step = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[step] = _damaged(value[step], random)
    return value


def a_streams_result_survives_chunking(text):
    async def result(chunks):
        request = Request(api.path, json.dumps(api.request(form, stream=True)).encode())
        reply = await exchange(Route(_Chunked(chunks), on_report=records.append), request)
        body = await read_reply(reply.body, 1 << 30)
        return body.replace(dict(reply.headers)["x-guard-id"].encode(), b"").replace(b": keep-alive\n\n", b"")

    random = Random(text.encode(errors="replace"))
    api, form = random.choice([Chat, Responses, Messages]), random.choice(["schema", "tool"])
    answer = json.dumps({**INVENTED, "name": text})
    if (api, form) != (Messages, "tool"):  # There, a call's input is always an object.
        answer = random.choice([text, text + json.dumps(INVENTED), answer])
    events = said(
        api.path, {"stream": True}, *((answer,) if form == "schema" else (None, [("product", answer)]))
    )
    for at in random.sample(range(len(events)), random.randrange(3)):
        head, _, data = events[at].partition(b"data: ")
        if data.startswith(b"{"):
            events[at] = head + b"data: %s\n\n" % json.dumps(_damaged(json.loads(data), random)).encode()
    records = []
    stream = b"".join(events)
    assert asyncio.run(result(cut(stream, stream))) == asyncio.run(result([stream]))
    for record in records:
        assert not [each for each in record.report.warnings if "own check failed" in each.message]


# Each invariant, with the fragments that its texts are made of.
INVARIANTS = {
    "events": (events_survive_chunking, EVENTS),
    "json": (found_json_is_where_it_says_and_can_be_edited, JSON),
    "source": (quotes_equal_their_spans, (*JSON, *MARKUP, *PROSE)),
    "stream": (a_streams_result_survives_chunking, (*JSON, *PROSE)),
}
