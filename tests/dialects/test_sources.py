import json

import pytest

from tests.dialects.apis import ERRORS, Chat, Messages, Responses, say, script
from tests.support import anthropic_wire, responses_wire
from tests.support.lamp import INVENTED, PAGE, TRUE
from tests.support.pdfs import lines, pdf, picture

ASK = {"role": "user", "content": "Look at the lamp."}
URL = "https://shop.example/lamp"
TEXT = {"type": "text", "text": PAGE}
DOCUMENT = {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": PAGE}}
FETCHED = {
    "type": "web_fetch_tool_result",
    "tool_use_id": "s",
    "content": {"type": "web_fetch_result", "url": URL, "content": DOCUMENT},
}
MCP_CALL = {
    "type": "mcp_call",
    "id": "m",
    "name": "get",
    "server_label": "s",
    "arguments": "{}",
    "output": PAGE,
}
SEARCHED = {"type": "web_search_result", "url": URL, "title": "Lamps", "encrypted_content": "c2VhbGVk"}
COMPLAINT = f"found:\nsku is wrong in {json.dumps(INVENTED)}\nRecall the function correctly, fix the errors"


def attached(api, page):
    data = pdf(page)
    file = {"filename": "a.pdf", "file_data": f"data:application/pdf;base64,{data}"}
    source = {"type": "base64", "media_type": "application/pdf", "data": data}
    parts = {Chat: {"type": "file", "file": file}, Responses: {"type": "input_file", **file}}
    return [parts.get(api, {"type": "document", "source": source})]


def after_call(api, name, result, first=ASK):
    if api is Responses:
        call = responses_wire.call(name, json.dumps(INVENTED))
        return {
            "input": [first, call, {"type": "function_call_output", "call_id": "call_0", "output": result}]
        }
    call = {"role": "assistant", "content": [anthropic_wire.call(name, json.dumps(INVENTED))]}
    returned = [{"type": "tool_result", "tool_use_id": "toolu_0", "content": result}]
    return {"messages": [first, call, {"role": "user", "content": returned}]}


HIDDEN = [
    (Chat, {"web_search_options": {}}),
    (Responses, {"previous_response_id": "resp_0"}),
    (Responses, {"conversation": "conv_0"}),
    (Responses, {"prompt": {"id": "pmpt_0"}}),
    (Responses, {"input": [{"type": "item_reference", "id": "msg_0"}, ASK]}),
    (Responses, {"input": [{"id": "msg_0"}, ASK]}),
    *[
        (Responses, {"tools": [{"type": kind}]})
        for kind in ("web_search", "file_search", "code_interpreter", "mcp")
    ],
    (Responses, {"user": [{"type": "input_file", "file_id": "file_0"}]}),
    (Responses, {"user": [{"type": "input_file", "file_url": URL}]}),
    (Responses, {"user": [{"type": "input_image", "image_url": URL}]}),
    (Messages, {"tools": [{"type": "web_search_20250305", "name": "web_search"}]}),
    (Messages, {"container": "container_0"}),
    (Messages, {"user": [{"type": "image", "source": {"type": "url", "url": URL}}]}),
    (Messages, {"user": [{"type": "document", "source": {"type": "file", "file_id": "file_0"}}]}),
    (Messages, after_call(Messages, "get", [{"type": "image", "source": {"type": "url", "url": URL}}])),
    (
        Messages,
        {
            "messages": [
                ASK,
                {"role": "assistant", "content": [{"type": "web_search_tool_result", "content": [SEARCHED]}]},
                ASK,
            ]
        },
    ),
    *[(api, {"user": attached(api, picture())}) for api in (Chat, Responses, Messages)],
]


@pytest.mark.parametrize(("api", "options"), HIDDEN)
def test_a_hidden_source_is_unchecked_until_the_app_gives_it(proxy, upstream, api, options):
    request = api.request(**{"user": ASK["content"], **options})
    upstream.say(INVENTED)
    got = api(proxy).call(request)
    assert (got.data, got.field("/sku")["verdict"], got.warnings) == (
        INVENTED,
        "unchecked",
        ["source_not_visible"],
    )
    upstream.say(INVENTED)
    got = api(proxy).call({**request, "extra_body": {"guard": {"source": ["A cover page.", PAGE]}}})
    assert (got.data, got.warnings, "guard" in upstream.seen[1].json) == (TRUE, [], False)
    (evidence,) = got.field("/name")["evidence"]
    assert (evidence["message"], evidence["part"], evidence["start"]) == (None, 1, 0)


@pytest.mark.parametrize(
    ("api", "options", "place"),
    [
        (Responses, {"input": PAGE}, (0, None, "user")),
        (Responses, {"system": PAGE}, (None, None, "system")),
        (Responses, after_call(Responses, "get", PAGE), (2, None, "tool")),
        (Responses, after_call(Responses, "get", [{"type": "input_text", "text": PAGE}]), (2, 0, "tool")),
        (Messages, {"system": [{"type": "text", "text": "Be brief."}, TEXT]}, (None, 1, "system")),
        (Messages, {"user": [DOCUMENT]}, (0, 0, "user")),
        (
            Messages,
            {"user": [{"type": "document", "source": {"type": "content", "content": [TEXT]}}]},
            (0, 0, "user"),
        ),
        (
            Messages,
            {"user": [{"type": "search_result", "source": URL, "title": "A", "content": [TEXT]}]},
            (0, 0, "user"),
        ),
        (Messages, after_call(Messages, "get", [TEXT]), (2, 0, "tool")),
        (Messages, {"messages": [ASK, {"role": "assistant", "content": [FETCHED]}, ASK]}, (1, 0, "tool")),
        *[
            (api, {"user": attached(api, lines(*PAGE.splitlines()))}, (0, 0, "user"))
            for api in (Responses, Messages)
        ],
    ],
)
def test_where_a_source_can_stand(proxy, upstream, api, options, place):
    upstream.say(INVENTED)
    got = api(proxy).call(api.request(**{"user": ASK["content"], **options}))
    (evidence,) = got.field("/name")["evidence"]
    assert (got.data, evidence["start"], evidence["end"]) == (TRUE, 0, 16)
    assert (evidence["message"], evidence["part"], evidence["role"]) == place


def test_a_hosted_tools_result_in_the_reply_is_evidence(proxy, upstream, stream):
    text = json.dumps(INVENTED)
    use = {"type": "server_tool_use", "id": "s", "name": "web_fetch", "input": {"url": URL}}
    message = anthropic_wire.message(
        anthropic_wire.text("One moment."), use, FETCHED, anthropic_wire.text(text)
    )
    script(upstream, anthropic_wire, message, stream)
    script(upstream, responses_wire, responses_wire.response(MCP_CALL, responses_wire.message(text)), stream)
    for api, tool in [
        (Messages, {"type": "web_fetch_20250910", "name": "web_fetch"}),
        (Responses, {"type": "mcp"}),
    ]:
        got = api(proxy).call(api.request(user=ASK["content"], tools=[tool]), stream)
        assert [each["verdict"] for each in got.report["fields"]] == ["supported", "supported", "unchecked"]
        assert got.warnings == ["source_not_visible"]


FIRST = {"role": "user", "content": PAGE}


@pytest.mark.parametrize(
    ("api", "form", "options"),
    [
        (Responses, "tool", after_call(Responses, "product", "Wrong sku: ZX-99817", FIRST)),
        (Messages, "tool", after_call(Messages, "product", "Wrong sku: ZX-99817", FIRST)),
        (Responses, "tool", {"input": [FIRST, {"role": "user", "content": f"Validation Error {COMPLAINT}"}]}),
        (
            Messages,
            "schema",
            {"messages": [FIRST, {"role": "user", "content": f"Validation Errors {COMPLAINT}"}]},
        ),
    ],
)
def test_a_retry_message_is_no_evidence(proxy, upstream, api, form, options):
    say(upstream, form, INVENTED)
    assert api(proxy).call(api.request(form, **options)).data == TRUE


@pytest.mark.parametrize("given", [{"source": PAGE}, {}, None])
def test_the_key_is_stripped_from_plain_chat(proxy, upstream, api, given):
    upstream.say("Hello.")
    request = api.request(None, user="Hi.")
    got = api(proxy).call({**request, "extra_body": {"guard": given}})
    assert (upstream.seen[0].json, got.text, got.report) == (request, "Hello.", None)


def test_a_given_source_is_whole_under_a_policy_that_narrows(tuned, upstream):
    upstream.say(INVENTED)
    request = Chat.request(user="<doc>See the scan.</doc> ZX-99817", extra_body={"guard": {"source": PAGE}})
    assert Chat(tuned, "tagged").call(request).data == TRUE


def test_a_blank_source_stands_for_nothing(proxy, upstream):
    upstream.say(INVENTED)
    request = Responses.request(previous_response_id="resp_0", extra_body={"guard": {"source": " "}})
    assert Responses(proxy).call(request).warnings == ["source_not_visible"]


@pytest.mark.parametrize(
    ("given", "named"),
    [({"policy": "shadow"}, "policy"), ("text", "an object"), ({"source": [1]}, "must be text")],
)
def test_anything_else_under_the_key_is_refused(proxy, upstream, api, given, named):
    with pytest.raises(ERRORS, match=named) as caught:
        api(proxy).call(api.request(extra_body={"guard": given}))
    assert (caught.value.status_code, upstream.seen) == (400, [])
