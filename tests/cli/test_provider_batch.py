import json
import stat
import subprocess
import tracemalloc
from pathlib import Path

import pytest
from anthropic.types.messages import MessageBatchIndividualResponse
from click.testing import CliRunner
from openai.types.chat import ChatCompletion
from openai.types.responses import Response

import guard
from guard.cli import main
from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, SCHEMA, TRUE, chat, extraction
from tests.support.server import GUARD

EXAMPLES = Path(__file__).parents[2] / "examples"
OTHER_PAGE = f"{PAGE}\nSKU: {INVENTED['sku']}"


class Chat:
    url = "/v1/chat/completions"

    def request(self, custom_id, page=PAGE, schema=SCHEMA):
        return {"custom_id": custom_id, "method": "POST", "url": self.url, "body": self.asking(page, schema)}

    def result(self, custom_id, data=INVENTED):
        response = {"status_code": 200, "request_id": "req_1", "body": self.answering(json.dumps(data))}
        return {"id": "batch_req_1", "custom_id": custom_id, "response": response, "error": None}

    def asking(self, page, schema):
        return extraction(schema, user=page)

    def answering(self, text):
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        return {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}

    def read(self, line):
        reply = ChatCompletion.model_validate(line["response"]["body"])
        return json.loads(reply.choices[0].message.content), guard.report_of(reply)

    def error(self, line):
        assert line["response"]["status_code"] == 422
        return line["response"]["body"]["error"]


class Responses(Chat):
    url = "/v1/responses"

    def asking(self, page, schema):
        text = {"format": {"type": "json_schema", "name": "product", "schema": schema}}
        return {"model": "m", "input": page, "text": text}

    def answering(self, text):
        part = {"type": "output_text", "text": text, "annotations": []}
        item = {"id": "msg", "type": "message", "role": "assistant", "status": "completed", "content": [part]}
        echo = {"instructions": None, "parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
        head = {"id": "r", "object": "response", "created_at": 1, "model": "m", "status": "completed"}
        return {**head, "output": [item], **echo}

    def read(self, line):
        reply = Response.model_validate(line["response"]["body"])
        return json.loads(reply.output_text), guard.report_of(reply)


class Messages:
    def request(self, custom_id, page=PAGE, schema=SCHEMA):
        params = {"model": "m", "max_tokens": 99, "messages": [{"role": "user", "content": page}]}
        config = {"format": {"type": "json_schema", "schema": schema}}
        return {"custom_id": custom_id, "params": {**params, "output_config": config}}

    def result(self, custom_id, data=INVENTED):
        message = {
            **{"id": "msg", "type": "message", "role": "assistant", "model": "m", "stop_reason": "end_turn"},
            "content": [{"type": "text", "text": json.dumps(data)}],
            "usage": {"input_tokens": 90, "output_tokens": 9},
        }
        return {"custom_id": custom_id, "result": {"type": "succeeded", "message": message}}

    def read(self, line):
        reply = MessageBatchIndividualResponse.model_validate(line).result.message
        return json.loads(reply.content[0].text), guard.report_of(reply)

    def error(self, line):
        return MessageBatchIndividualResponse.model_validate(line).result.error.error.model_dump()


CHAT, MESSAGES = Chat(), Messages()
every_api = pytest.mark.parametrize("api", [CHAT, Responses(), MESSAGES], ids=lambda api: type(api).__name__)


def jsonl(lines):
    return b"".join(
        (each if isinstance(each, bytes) else json.dumps(each).encode()) + b"\n" for each in lines
    )


def check(*arguments, **options):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], catch_exceptions=False, **options)


@pytest.fixture
def run(tmp_path):
    def run(requests, results, *flags):
        batch, given, out = (tmp_path / name for name in ("requests.jsonl", "results.jsonl", "out.jsonl"))
        batch.write_bytes(jsonl(requests))
        given.write_bytes(jsonl(results))
        done = check("--batch", batch, "--results", given, "--out", out, "--json", *flags)
        if done.stdout:
            done.summary, done.written = json.loads(done.stdout), out.read_bytes()
        return done

    return run


def lines(done):
    return [json.loads(line) for line in done.written.splitlines()]


@every_api
def test_each_result_is_checked_against_its_own_request(run, api):
    done = run([api.request("a"), api.request("b", OTHER_PAGE)], [api.result("b"), api.result("a")])
    read = [(line["custom_id"], *api.read(line)) for line in lines(done)]
    assert [(name, data, report.outcome) for name, data, report in read] == [
        ("b", INVENTED, "clean"),
        ("a", TRUE, "changed"),
    ]
    assert (done.exit_code, done.summary["fields"]["/sku"]["removed"]) == (0, 1)


@every_api
def test_a_clean_result_only_gains_its_report(run, api, tmp_path):
    (tmp_path / "policy.yaml").write_text("widen_schema: true\nreask: true")
    given = api.result("a", {**TRUE, "sku": INVENTED["sku"]})
    (line,) = lines(
        run([api.request("a", OTHER_PAGE, REQUIRED_SKU)], [given], "--policy", tmp_path / "policy.yaml")
    )
    reply = line["result"]["message"] if api is MESSAGES else line["response"]["body"]
    assert (reply.pop("guard")["outcome"], line) == ("clean", given)


def test_no_call_widens_a_schema_after_the_answer(run, tmp_path):
    (tmp_path / "policy.yaml").write_text("calls: {product: {widen_schema: true}}")
    done = run(
        [CHAT.request("a", schema=REQUIRED_SKU)], [CHAT.result("a")], "--policy", tmp_path / "policy.yaml"
    )
    data, report = CHAT.read(*lines(done))
    assert (data, report.outcome) == (INVENTED, "flagged")


@every_api
def test_a_rejection_is_written_as_the_provider_writes_an_error(run, api):
    done = run([api.request("a", schema=REQUIRED_SKU)], [api.result("a")], "--policy", "strict")
    error = api.error(*lines(done))
    assert (done.exit_code, error["code"], guard.report_of(error).outcome) == (
        1,
        "guard_rejected",
        "rejected",
    )


@pytest.mark.parametrize(
    ("failure", "kind"),
    [
        ({"response": None, "error": {"code": "batch_expired", "message": "Late."}}, "expired"),
        ({"response": None, "error": {"code": "batch_cancelled", "message": "Stopped."}}, "canceled"),
        ({"response": {"status_code": 400, "body": {"error": {"message": "No."}}}, "error": None}, "errored"),
        ({"result": {"type": "errored", "error": {"type": "error", "error": {}}}}, "errored"),
        ({"result": {"type": "expired"}}, "expired"),
        ({"result": {"type": "canceled"}}, "canceled"),
    ],
)
def test_a_failed_request_is_counted_and_passes_unchanged(run, failure, kind):
    line = {"custom_id": "a", **failure}
    done = run([(MESSAGES if "result" in line else CHAT).request("a")], [line])
    assert (done.exit_code, done.written, done.summary["failed"]) == (0, jsonl([line]), {kind: 1})


@every_api
@pytest.mark.parametrize(
    ("pages", "said"), [([], "No request has"), ([PAGE, OTHER_PAGE], "Several different requests")]
)
def test_a_result_without_one_request_is_marked_or_rejected(run, api, pages, said):
    requests = [api.request("b"), *(api.request("a", page) for page in pages)]
    done = run(requests, [api.result("a")])
    data, report = api.read(*lines(done))
    assert (done.exit_code, data, report.outcome, done.summary["no_result"]) == (
        2,
        INVENTED,
        "skipped",
        ["b"],
    )
    assert said in report.warnings[0].message
    assert f"results.jsonl, line 1: {said}" in done.stderr
    strict = run(requests, [api.result("a")], "--policy", "strict")
    assert said in api.error(*lines(strict))["message"]
    assert INVENTED["sku"].encode() not in strict.written


def test_a_result_is_not_checked_against_another_providers_request(run):
    done = run([CHAT.request("a")], [MESSAGES.result("a")])
    assert (done.exit_code, MESSAGES.read(*lines(done))[0]) == (2, INVENTED)
    assert "another provider" in done.stderr


def test_a_retry_has_both_its_results_checked(run):
    done = run([CHAT.request("a")] * 2, [CHAT.result("a")] * 2)
    assert [CHAT.read(line)[0] for line in lines(done)] == [TRUE, TRUE]
    assert (done.exit_code, done.summary["repeated"]) == (0, ["a"])


@pytest.mark.parametrize(
    "asked", [{"body": chat(user="Tell me a joke.")}, {"url": "/v1/embeddings", "body": {"input": PAGE}}]
)
def test_a_reply_with_nothing_to_check_says_so(run, asked):
    done = run([{**CHAT.request("a"), **asked}], [CHAT.result("a", "Knock knock.")], "--policy", "strict")
    data, report = CHAT.read(*lines(done))
    assert (done.exit_code, data, report.outcome) == (0, "Knock knock.", "skipped")


def test_a_request_that_guard_refuses_does_not_cost_its_result(run):
    request = CHAT.request("a")
    request["body"]["guard"] = 5
    done = run([request], [CHAT.result("a")])
    assert (done.exit_code, CHAT.read(*lines(done))[0]) == (2, INVENTED)
    assert "must be an object" in done.stderr


@pytest.mark.parametrize(
    ("bad", "said"),
    [
        (json.dumps(CHAT.result("a")).encode()[:-9], "not valid JSON"),
        (b'{"custom_id": "caf\xe9"}', "not UTF-8"),
        (b'{"response": {}}', "expected a string under `custom_id`"),
        (b'{"custom_id": "a", "result": {"type": "postponed"}}', "there is no error"),
    ],
)
def test_an_unreadable_line_is_named_and_kept_unless_the_policy_is_strict(run, bad, said):
    results = [bad, CHAT.result("a")]
    done = run([b"{]", CHAT.request("a")], results)
    first, second = done.written.splitlines()
    assert (done.exit_code, first, CHAT.read(json.loads(second))[0]) == (2, bad, TRUE)
    assert f"results.jsonl, line 1: {said}" in done.stderr
    assert "requests.jsonl, line 1: not valid JSON" in done.stderr
    assert len(lines(run([CHAT.request("a")], results, "--policy", "strict"))) == 1


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("is_wrapped", [True, False])
def test_anthropics_requests_may_be_the_body_that_created_the_batch(run, indent, is_wrapped):
    requests = [MESSAGES.request("b", OTHER_PAGE + '\n"}] \\'), MESSAGES.request("a")]
    body = json.dumps({"requests": requests} if is_wrapped else requests, indent=indent).encode()
    done = run([b"\xef\xbb\xbf" + body], [MESSAGES.result("a"), MESSAGES.result("b")])
    assert [MESSAGES.read(line)[0] for line in lines(done)] == [TRUE, INVENTED]
    assert "cut off" in run([body[:-30]], [MESSAGES.result("a")]).stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--batch requests", "only the requests"),
        ("--batch results", "only the results"),
        ("--batch requests results", "--batch REQUESTS --results RESULTS"),
        ("--batch results --results requests", "holds results"),
        ("--batch requests --results requests", "holds requests"),
        ("--batch requests --results results --schema results", "its own schema"),
        ("--batch - --results -", "standard input"),
        ("requests results --results results", "goes with --batch"),
    ],
)
@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_a_slip_in_the_command_says_what_to_give(provider, arguments, said):
    words = [each if each[0] == "-" else EXAMPLES / f"{provider}-{each}.jsonl" for each in arguments.split()]
    done = check(*words)
    assert (done.exit_code, said in done.stderr) == (2, True)


def test_out_never_replaces_the_results(run, tmp_path):
    done = run([CHAT.request("a")], [CHAT.result("a")], "--out", tmp_path / "results.jsonl")
    assert (done.exit_code, (tmp_path / "results.jsonl").read_bytes()) == (2, jsonl([CHAT.result("a")]))


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize(
    "files", [["batch.jsonl"], ["anthropic-requests.jsonl", "--results", "anthropic-results.jsonl"]]
)
def test_out_is_private(tmp_path, monkeypatch, files, exists):
    out = tmp_path / "out.jsonl"
    if exists:
        out.touch()
        out.chmod(0o644)
    monkeypatch.chdir(EXAMPLES)
    assert check("--batch", *files, "--out", out).exit_code == 0
    assert (stat.S_IMODE(out.stat().st_mode), len(out.read_bytes().splitlines())) == (0o600, 3)


def test_the_example_runs_in_a_pipe_with_nothing_but_results_on_standard_output():
    files = ["--results", "openai-results.jsonl", "--results", "openai-errors.jsonl"]
    done = subprocess.run(
        [*GUARD, "check", "--batch", "-", *files, "--out", "-"],
        input=(EXAMPLES / "openai-requests.jsonl").read_bytes(),
        cwd=EXAMPLES,
        capture_output=True,
        check=True,
    )
    changed, clean, expired = map(json.loads, done.stdout.splitlines())
    assert [CHAT.read(line)[0]["sku"] for line in (changed, clean)] == [None, "HD-2210"]
    assert expired["error"]["code"] == "batch_expired"
    assert b"1 request failed: 1 expired." in done.stderr


@pytest.mark.parametrize("is_list", [False, True])
def test_the_requests_are_not_held_in_memory(tmp_path, is_list):
    requests = [MESSAGES.request(str(number), "lamp " * 20_000) for number in range(200)]
    requests.append(MESSAGES.request("a"))
    batch, results = tmp_path / "requests", tmp_path / "results"
    batch.write_bytes(json.dumps(requests).encode() if is_list else jsonl(requests))
    results.write_bytes(jsonl([MESSAGES.result("a")]))
    check("--batch", batch, "--results", results)  # Imports are not to be counted.
    tracemalloc.start()
    try:
        done = check("--batch", batch, "--results", results)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert "200 requests had no result: 0, 1, " in done.stdout
    assert peak < batch.stat().st_size / 5
