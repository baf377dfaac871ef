"""Each limit, met by a real server that has little memory."""

import gzip
import json
import sys
import zlib

import openai
import pytest

from tests.dialects.apis import ERRORS, Chat, Messages, Responses
from tests.support import server as servers
from tests.support.checker import eventually
from tests.support.lamp import INVENTED, SCHEMA, TRUE, chat, extraction
from tests.support.upstream import HANG, chunk

MEMORY_CAP = 700 << 20
ROUTES = """
upstream: {{base_url: "{url}"}}
routes:
  tight: {{limits: &tight {{reply_bytes: 100000, fields: 3, nesting: 3, body_values: 100}}}}
  tight-strict: {{limits: *tight, policy: strict}}
  strict: {{policy: strict}}
  shadow: {{policy: shadow}}
  hasty: {{limits: {{check_seconds: 1}}}}
"""


@pytest.fixture(scope="module")
def capped(running_upstream, tmp_path_factory):
    config = tmp_path_factory.mktemp("limits") / "proxy.yaml"
    config.write_text(ROUTES.format(url=running_upstream.url))
    *python, program = servers.GUARD
    if sys.platform == "linux":
        program = f"import resource as r; r.setrlimit(r.RLIMIT_DATA, ({MEMORY_CAP},) * 2); {program}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(servers, "GUARD", [*python, program])
        with servers.guard_server("--config", config) as server:
            patch.undo()
            yield server


@pytest.fixture(scope="module")
def gigabyte():
    """A gzip stream of a gigabyte of spaces. Its end is missing, as nothing may read that far."""
    packer = zlib.compressobj(wbits=31)
    first, later = (packer.compress(b" " * (1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return first + later * 1023


def doubling(levels, link):
    """A schema whose every definition refers twice to the next."""
    definitions = {f"d{n}": link({"$ref": f"#/$defs/d{n + 1}"}) for n in range(levels)}
    return {"$ref": "#/$defs/d0", "$defs": {**definitions, f"d{levels}": {"type": "integer"}}}


def nested(levels, value):
    for _ in range(levels):
        value = {"a": value}
    return value


def assert_refused(reply, status, code, limit):
    assert (reply.status, reply.json["error"]["code"]) == (status, code)
    assert limit in reply.json["error"]["message"]


def test_a_compressed_request_is_not_unpacked_past_the_limit(capped, upstream, gigabyte):
    reply = capped.send(gigabyte, headers={"content-encoding": "gzip"})
    assert_refused(reply, 413, "request_too_large", "limits.body_bytes")
    assert not upstream.seen


def test_nothing_hides_behind_a_first_gzip_stream(capped, upstream):
    body = gzip.compress(json.dumps(chat()).encode()) + gzip.compress(b"more")
    assert_refused(capped.send(body, headers={"content-encoding": "gzip"}), 400, "invalid_encoding", "gzip")


def test_a_compressed_request_must_be_whole(capped, upstream):
    body = gzip.compress(json.dumps(chat()).encode())[:-4]
    assert_refused(capped.send(body, headers={"content-encoding": "gzip"}), 400, "invalid_encoding", "gzip")


def test_millions_of_tiny_values_are_not_parsed(capped, upstream):
    reply = capped.send(b'{"messages": [' + b"{}," * 15_000_000 + b"{}]}")
    assert_refused(reply, 413, "request_too_large", "limits.body_values")


def test_commas_in_a_text_are_no_values(capped, upstream):
    upstream.say("Noted.")
    assert Chat(capped, "tight").call(chat(user='a,"b",[{\\' * 500)).text == "Noted."


def test_a_deep_request_is_refused(capped, upstream):
    reply = capped.send(b'{"messages": ' + b"[" * 200_000 + b"]" * 200_000 + b"}")
    assert_refused(reply, 400, "invalid_json", "nested too deeply")


@pytest.mark.parametrize("kind", ["application/json", "text/event-stream"])
def test_a_compressed_reply_is_not_unpacked_past_the_limit(capped, upstream, gigabyte, kind):
    upstream.reply(gigabyte, headers={"content-encoding": "gzip", "content-type": kind})
    assert b"limits.reply_bytes" in capped.send(extraction()).body


@pytest.mark.parametrize(
    "endless", [b"data: " + b"x" * 200_000, b"data: x\n" * 30_000], ids=["line", "event"]
)
@pytest.mark.parametrize("request_", [chat(), extraction()], ids=["plain", "checked"])
def test_an_endless_event_ends_the_stream(capped, upstream, request_, endless):
    upstream.stream(chunk({"content": ""}), endless, HANG)
    with pytest.raises(openai.APIError, match=r"limits\.reply_bytes"):
        list(Chat(capped, "tight").events(request_))
    assert upstream.abandoned.wait(20)


def test_a_large_reply_is_refused(capped, upstream):
    upstream.stream(b'{"id":', b" " * 100_000, content_type="application/json")
    reply = capped.send(extraction(), "/tight/v1/chat/completions")
    assert_refused(reply, 502, "reply_too_large", "limits.reply_bytes")


def test_empty_events_are_not_held_without_end(capped, upstream):
    upstream.stream(b"\n" * 50_000, HANG)
    with pytest.raises(openai.APIError, match=r"limits\.reply_bytes"):
        list(Chat(capped, "tight").events(extraction()))


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", [Chat, Responses, Messages])
@pytest.mark.parametrize(
    ("answer", "limit", "code"),
    [
        ({**INVENTED, "more": 1}, "limits.fields", "too_many_fields"),
        (nested(4, "ZX-99817"), "limits.nesting", "nested_too_deeply"),
        (nested(200, "ZX-99817"), "levels deep", "nested_too_deeply"),
    ],
    ids=["fields", "nesting", "abyss"],
)
def test_an_output_past_a_limit_is_never_passed_in_silence(
    capped, upstream, api, stream, answer, limit, code
):
    upstream.say(answer)
    got = api(capped, "tight").call(api.request(), stream)
    assert (got.data, got.report["outcome"], got.warnings) == (answer, "skipped", ["check_failed"])
    assert limit in got.report["warnings"][0]["message"]
    eventually(lambda: any(code in line for line in capped.log))
    upstream.say(answer)
    with pytest.raises(ERRORS, match=limit):
        api(capped, "tight-strict").call(api.request(), stream)


def test_an_output_at_the_limits_is_checked(capped, upstream):
    upstream.say({**INVENTED, "name": nested(2, TRUE["name"])})
    assert Chat(capped, "tight").call(extraction()).data["sku"] is None


@pytest.mark.parametrize("union", ["allOf", "anyOf", "oneOf"])
def test_a_reference_bomb_is_refused_before_the_model_is_called(capped, upstream, union):
    reply = capped.send(extraction(doubling(40, lambda below: {union: [below, below]})))
    assert_refused(reply, 400, "schema_too_large", "limits.schema_steps")
    assert not upstream.seen


def test_a_reference_bomb_that_nothing_uses_is_refused_too(capped, upstream):
    bomb = doubling(40, lambda below: {"anyOf": [below, below]})
    reply = capped.send(extraction({**SCHEMA, "$defs": bomb["$defs"]}), "/strict/v1/chat/completions")
    assert_refused(reply, 400, "schema_too_large", "limits.schema_steps")


def test_a_shadow_route_refuses_no_schema(capped, upstream):
    upstream.say(INVENTED)
    got = Chat(capped, "shadow").call(extraction(doubling(40, lambda below: {"anyOf": [below, below]})))
    assert (got.data, got.warnings) == (INVENTED, ["check_failed"])


def test_millions_of_tiny_values_in_an_answer_are_not_parsed(capped, upstream):
    upstream.say("[" + "{}," * 12_000_000 + "{}]")
    (warning,) = capped.send(extraction()).json["guard"]["warnings"]
    assert "limits.fields" in warning["message"]


def test_a_validator_that_would_run_for_years_is_stopped(capped, upstream):
    def link(below):
        return {"allOf": [{"properties": {"a": below}}, {"properties": {"a": {**below, "title": "b"}}}]}

    upstream.say(nested(60, 99817))
    got = Chat(capped, "hasty").call(extraction(doubling(60, link)))
    assert got.warnings == ["check_failed"]
    upstream.say(INVENTED)
    assert Chat(capped).call(extraction({**SCHEMA, "$id": "lamp"})).data == TRUE


@pytest.mark.parametrize("looping", [{"$ref": "#"}, {"anyOf": [{"$ref": "#"}, {"type": "null"}]}])
def test_a_schema_that_refers_to_itself_works(capped, upstream, looping):
    upstream.say({**TRUE, "part": INVENTED})
    schema = {**SCHEMA, "properties": {**SCHEMA["properties"], "part": looping}}
    assert Chat(capped).call(extraction(schema)).data == {**TRUE, "part": TRUE}


def test_a_remote_reference_is_never_fetched(capped, upstream):
    upstream.say(INVENTED)
    got = Chat(capped).call(extraction({"$ref": f"{upstream.url}/schema.json"}))
    assert got.warnings == ["schema_not_understood"]
    assert [seen.method for seen in upstream.seen] == ["POST"]


def test_a_clients_pattern_is_not_run_on_a_value(capped, upstream):
    upstream.say({**TRUE, "sku": "a" * 60 + "77310"})
    sku = {"type": ["string", "null"], "pattern": r"^(?=(a+)+$)(a|aa)+\1$"}
    schema = {**SCHEMA, "properties": {**SCHEMA["properties"], "sku": sku}}
    assert Chat(capped).call(extraction(schema)).data == TRUE
