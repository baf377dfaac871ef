"""Marks on verdicts: what is left to mark, what the marks measure, and what to do about a wrong one."""

import asyncio
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any, Literal

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from guard.engine.workers import run_in_worker
from guard.errors import InputError
from guard.exchange.bodies import RequestError
from guard.exchange.measures import is_heavy
from guard.jsontext import dump_json, parse_json
from guard.limits import Limits
from guard.pointer import from_pointer
from guard.policy import Policy
from guard.schema import compile_schema
from guard.store import history, reviews
from guard.store.database import Database
from guard.store.history import Filter, Review, Stored
from guard.store.intervals import wilson_interval
from guard.store.kinds import REMOVALS, Kind, field_of
from guard.store.reviews import Place
from guard.store.rows import entries_of
from guard.store.sample import sample_of
from guard.traffic.advice import advise
from guard.traffic.capture import read_capture
from guard.traffic.export import case_lines
from guard.web.decision import sample_view
from guard.web.filters import UNNAMED, Filters, route_path
from guard.web.json_api import read_body, read_query, reply
from guard.web.policies import route_policy
from guard.web.site import Site, site_of
from guard.web.traffic import stored_request

_QUEUED = 50
_SAMPLED_REQUESTS = 200
_KINDS: dict[str, Sequence[Kind]] = {
    "nulled": REMOVALS,
    "sample": REMOVALS,
    "doubtful": ["doubtful"],
    "missed": ["missed"],
}


class _Queue(Filters):
    queue: Literal["nulled", "sample", "doubtful", "missed", "passed", "wrong"] = "nulled"


class _Verdict(BaseModel):
    id: str
    entry: int = Field(ge=0)


class _Seen(BaseModel):
    is_right: bool
    correct: str | None


class _Mark(_Verdict):
    is_right: bool | Literal["by_value"] | None  # None takes the mark back.
    correct: str | None = Field(default=None, max_length=10_000)  # None keeps the saved one, "" clears it.
    seen: _Seen | Literal["any"] | None = "any"  # The mark that this one is to replace.


def _queue(request: Request) -> Response:
    asked, database = read_query(request, _Queue), site_of(request).database()
    where = asked.where()
    if asked.queue == "wrong":
        places = reviews.marked_wrong(database, where)
    elif asked.queue == "passed":
        places = list(islice(_passed(database, where), _QUEUED))
    else:
        where = replace(where, kinds=_KINDS[asked.queue])
        places = reviews.waiting(database, where, _QUEUED, shuffled=asked.queue == "sample")
    routes = [route_path(name) for name in history.routes(database)]
    calls = [name or UNNAMED for name in history.calls(database)]
    return reply({"places": [place._asdict() for place in places], "routes": routes, "calls": calls})


def _passed(database: Database, where: Filter) -> Iterator[Place]:
    """One supported value of each recent request. Its id picks which, so that the sample stays the same."""
    for stored in islice(history.each_request(database, replace(where, field=None)), _SAMPLED_REQUESTS):
        numbers = [
            number
            for number, entry in enumerate(entries_of(stored.report)["fields"])
            if entry["verdict"] == "supported" and where.field in (None, field_of(entry))
        ]
        if (
            numbers
            and (drawn := numbers[zlib.crc32(stored.id.encode()) % len(numbers)]) not in stored.reviews
        ):
            yield Place(stored.id, drawn)


def _scores(request: Request) -> Response:
    """The sample of removals, and for each other verdict the share of its marks that call it wrong."""
    database, where = site_of(request).database(), read_query(request, Filters).where()
    marks = reviews.scores(database, where)
    scores = {"sample": sample_view(sample_of(database, where))}
    for verdict in ("supported", "doubtful", "missed"):
        count, total = marks[verdict, False], marks[verdict, False] + marks[verdict, True]
        scores[verdict] = {"count": count, "total": total, "interval": wilson_interval(count, total)}
    return reply(scores)


async def _mark(request: Request) -> Response:
    review = await run_in_threadpool(_store_mark, site_of(request), await read_body(request, _Mark))
    return reply({"review": review and review._asdict()})


def _store_mark(site: Site, mark: _Mark) -> Review | None:
    stored = stored_request(site, mark.id)
    entry, current = _entry(stored, mark.entry), stored.reviews.get(mark.entry)
    correct = current.correct if current else None
    if mark.correct is not None:
        correct = _as_json(mark.correct, entry["original"], _types(stored, entry))
    if mark.is_right != "by_value":
        review = None if mark.is_right is None else Review(mark.is_right, correct)
    elif correct is not None:
        review = Review(reviews.is_right_given(entry, correct), correct)
    else:
        raise InputError("Type the correct value, or mark the verdict right or wrong.")
    seen = Review(mark.seen.is_right, mark.seen.correct) if isinstance(mark.seen, _Seen) else mark.seen
    try:
        reviews.mark(site.database(), Place(stored.id, mark.entry), review, seen)
    except reviews.MarkChangedError as error:
        raise RequestError(str(error), "mark_changed", 409) from None
    return review


def _entry(stored: Stored, number: int) -> dict[str, Any]:
    entries: list[dict[str, Any]] = parse_json(stored.report)["fields"]
    if number >= len(entries):
        raise InputError("This report has no such verdict.")
    return entries[number]


def _types(stored: Stored, entry: dict[str, Any]) -> set[str]:
    """What the request's schema allows in the field, besides null. Empty if that is not known."""
    if stored.source is None or entry["span"]:
        return set()
    schema = read_capture(stored.source).outputs[entry["output"]].schema
    if not schema:
        return set()
    try:
        node = compile_schema(schema).root
    except InputError:
        return set()
    for step in from_pointer(entry["path"]):
        node = node.child(int(step) if "array" in node.types and step.isdecimal() else step)
    return set(node.types) - {"null"}


def _as_json(typed: str, original: Any, types: set[str]) -> str | None:
    """Text needs no quotes, and digits stay text in a text field. With no `types`, `original` tells."""
    if not (typed := typed.strip()):
        return None
    is_text = types == {"string"} if types else isinstance(original, str)
    takes_text = "string" in types if types else is_text or original is None
    try:
        value = parse_json(typed)
    except InputError:
        if not takes_text:
            example = "true" if isinstance(original, bool) or types == {"boolean"} else "1250.5"
            raise InputError(f"Write the value as JSON, such as {example} or null.") from None
        value = typed
    is_text = is_text or (takes_text and isinstance(original, str))
    return dump_json(typed if is_text and not isinstance(value, str | None) else value)


async def _advice(request: Request) -> Response:
    site, wanted = site_of(request), read_query(request, _Verdict)
    stored = await run_in_threadpool(stored_request, site, wanted.id)
    policy = route_policy(site, stored.route) or Policy()
    if is_heavy(stored.source or ""):
        turn: asyncio.Lock = request.app.state.worker_turn
        async with turn:
            advice = await run_in_worker(Limits().check_seconds, advise, stored, wanted.entry, policy)
    else:
        advice = await run_in_threadpool(advise, stored, wanted.entry, policy)
    return reply({"advice": advice and advice._asdict()})


def _count_cases(request: Request) -> Response:
    database, where = site_of(request).database(), read_query(request, Filters).where()
    left_out: Counter[str] = Counter()
    count = sum(1 for _ in case_lines(database, where, left_out))
    return reply({"count": count, "left_out": +left_out})


def _cases(request: Request) -> Response:
    lines = case_lines(site_of(request).database(), read_query(request, Filters).where())
    if (first := next(lines, None)) is None:
        raise InputError("There are no cases yet. A case needs a reviewed request whose source was kept.")
    return StreamingResponse(chain([first], lines), media_type="application/jsonl")


ROUTES = [
    Route("/queue", _queue),
    Route("/scores", _scores),
    Route("/mark", _mark, methods=["POST"]),
    Route("/advice", _advice),
    Route("/cases", _count_cases),
    Route("/cases.jsonl", _cases),
]
