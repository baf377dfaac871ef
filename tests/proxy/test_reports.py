"""Getting at a report: by its id, or from what a client library returns."""

import json

import anthropic
import openai
import pytest
from pydantic import BaseModel

from guard import Report, report_of
from guard.store import Record, owner_of
from guard.store.memory import MemoryStore
from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, SCHEMA, chat, extraction
from tests.support.upstream import choice, completion, deltas, ending
from tests.upstream.providers import script

OWN = {"authorization": "Bearer client-key"}


class Product(BaseModel):
    name: str | None
    price: float | None
    sku: str | None


def look_up(proxy, any_id, headers):
    return proxy.send(path=f"/guard/reports/{any_id}", headers=headers, method="GET")


def nulled(response):
    return [field.path for field in report_of(response).fields if field.action == "nullified"]


@pytest.mark.parametrize("headers", [OWN, {"x-api-key": "client-key"}, {"api-key": "client-key", **OWN}])
def test_a_report_is_found_by_either_id(proxy, upstream, headers):
    upstream.reply(completion(choice(INVENTED)) | {"id": "chatcmpl-9f3Kq7LmZx2Rb8Tw4Yc"})
    reply = proxy.client("keyed").chat.completions.create(**extraction())
    for any_id in (reply.guard["id"], reply.id):
        assert look_up(proxy, any_id, headers).json == reply.guard


def test_a_streams_report_is_found(proxy, upstream):
    upstream.stream(*deltas(INVENTED), *ending())
    reply = proxy.send(extraction(stream=True), headers=OWN)
    assert look_up(proxy, reply.headers["x-guard-id"], OWN).json["outcome"] == "changed"


def test_a_foreign_id_looks_like_an_unknown_one(proxy, upstream):
    upstream.answer(choice(INVENTED))
    report_id = proxy.send(extraction(), headers={**OWN, "x-api-key": "dummy"}).json["guard"]["id"]
    unknown = look_up(proxy, "grd_0", OWN)
    assert (unknown.status, unknown.json["error"]["code"]) == (404, "report_not_found")
    for headers in ({}, {"authorization": "Bearer other"}, {"x-api-key": "dummy"}):
        foreign = look_up(proxy, report_id, headers)
        assert (foreign.status, foreign.body) == (404, unknown.body)


def record(name, key="a", size=1):
    return Record(Report(id=name, outcome="clean"), name * size, owner_of([key]), "shared")


async def test_owners_whose_replies_share_an_id_keep_their_own():
    store = MemoryStore(max_reports=2)
    for each in (record("1"), record("2"), record("3", "b")):
        store.add(each)
    assert [await store.find("shared", owner_of([key])) for key in "abc"] == [b"2", b"3", None]


@pytest.mark.parametrize("limit", [{"max_reports": 2}, {"max_bytes": 25}])
async def test_the_oldest_reports_make_room(limit):
    store = MemoryStore(**limit)
    for name in "123":
        store.add(record(name, size=10))
    assert [bool(await store.find(name, owner_of("a"))) for name in "123"] == [False, True, True]


async def test_a_report_too_large_to_keep_displaces_none():
    store = MemoryStore(max_bytes=25)
    store.add(record("1"))
    store.add(record("2", size=26))
    assert [await store.find(name, owner_of("a")) for name in "12"] == [b"1", None]


def test_report_of_openais_objects(proxy, upstream):
    completions = proxy.client().chat.completions
    for _ in range(3):
        upstream.answer(choice(INVENTED))
    reply = completions.create(**extraction())
    parsed = completions.parse(**chat(), response_format=Product)
    raw = completions.with_raw_response.create(**extraction())
    upstream.stream(*deltas(INVENTED), *ending())
    with completions.stream(**extraction()) as stream:
        final = stream.get_final_completion()
    for each in (reply, parsed, raw, raw.http_response, final, reply.model_dump(), reply.model_dump_json()):
        assert nulled(each) == ["/sku"]


def test_report_of_responses_and_messages(proxy, upstream):
    part = {"type": "output_text", "text": json.dumps(INVENTED), "annotations": []}
    item = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}
    upstream.reply(json.dumps({"id": "resp_1", "status": "completed", "output": [item]}).encode())
    assert nulled(proxy.client().responses.parse(model="m", input=PAGE, text_format=Product)) == ["/sku"]
    script(upstream, "anthropic", INVENTED)
    with anthropic.Anthropic(base_url=proxy.url, api_key="client-key") as client:
        shape = {"format": {"type": "json_schema", "schema": SCHEMA}}
        reply = client.messages.create(**chat(system=None), max_tokens=99, output_config=shape)
    assert nulled(reply) == ["/sku"]


def test_report_of_litellm_and_instructor(proxy, upstream):
    import litellm

    upstream.answer(choice(INVENTED))
    request = extraction(model="openai/scripted", api_base=f"{proxy.url}/v1", api_key="client-key")
    assert nulled(litellm.completion(**request)) == ["/sku"]
    client = pytest.importorskip("instructor").from_openai(proxy.client())
    upstream.answer(choice(calls=[("Product", INVENTED)]))
    assert nulled(client.chat.completions.create(**chat(), response_model=Product)) == ["/sku"]


def test_report_of_a_rejection(proxy, upstream):
    upstream.answer(choice(INVENTED))
    with pytest.raises(openai.UnprocessableEntityError) as caught:
        proxy.client("strict").chat.completions.create(**extraction(REQUIRED_SKU))
    wrapper = RuntimeError()
    wrapper.__cause__ = caught.value
    assert report_of(caught.value).outcome == report_of(wrapper).outcome == "rejected"


def test_report_of_anything_else_is_none(proxy, upstream):
    upstream.answer(choice("Hello."))
    loop = {}
    loop["body"] = loop
    plain = proxy.client().chat.completions.create(**chat())
    for each in (
        plain,
        None,
        3,
        "text",
        b"\xff",
        [],
        loop,
        {"guard": "Ada"},
        {"guard": {"outcome": "clean"}},
    ):
        assert report_of(each) is None
