import json
import select
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from guard.cli import batch_lines, main
from tests.support.lamp import INVENTED, PAGE, REQUIRED_SKU, TRUE
from tests.support.server import GUARD

EXAMPLE = Path(__file__).parents[2] / "examples" / "batch.jsonl"
ROW = {"id": 7, "source": PAGE, "output": INVENTED}


def run(*lines, flags=("--out", "-")):
    encoded = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in lines]
    arguments = ["check", "--batch", "-", *map(str, flags)]
    return CliRunner().invoke(main, arguments, input=b"\n".join(encoded), catch_exceptions=False)


def results(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_example_is_summed_up_by_field(tmp_path):
    out = tmp_path / "results.jsonl"
    result = CliRunner().invoke(main, ["check", "--batch", str(EXAMPLE), "--out", str(out), "--json"])
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["checked"], summary["bad_lines"]) == (0, 3, 0)
    counts = {name: count for name, count in summary["fields"]["/sku"].items() if count}
    assert counts == {"supported": 1, "unsupported": 1, "abstained": 1, "removed": 1}
    last = json.loads(out.read_text().splitlines()[-1])
    assert (last["line"], last["id"], last["data"]["sku"]) == (3, 103, None)


@pytest.mark.parametrize(
    "line",
    [
        {"ID": 7, "Document": PAGE, "Model Output": json.dumps(INVENTED)},
        {**ROW, "output": json.dumps(json.dumps(INVENTED))},
        {**ROW, "output": f"```json\n{json.dumps(INVENTED)}\n```"},
        {**ROW, "source": json.dumps([{"role": "user", "content": PAGE}])},
        {**ROW, "source": {"name": "Harbor desk lamp", "price": 49.9}},
        {**ROW, "schema": None},
        {"id": 7, "file": "lamp.txt", "text": PAGE, "response": INVENTED},
        b"\xef\xbb\xbf" + json.dumps(ROW).encode() + b"\r\n\r\n",
    ],
)
def test_a_row_is_read_as_databases_write_it(line):
    assert [(each["id"], each["data"]) for each in results(run(line))] == [(7, TRUE)]


def test_a_row_may_have_the_keys_of_a_providers_batch():
    row = {"custom_id": "a", "source": PAGE, "response": INVENTED}
    bad, good = results(run({**row, "source": ""}, row))
    assert (bad["error"], good["data"]) == ("`source` is empty.", TRUE)


def test_a_source_is_never_a_path():
    (result,) = results(run({"source": str(EXAMPLE), "output": {"sku": "HD-2210"}}))
    assert result["data"] == {"sku": None}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (b'{"source": ', "JSON at column"),
        (b'{"source": "caf\xe9"}', "not UTF-8"),
        (b"[1]", "expected an object"),
        (b"x" * 3000, "longer than"),
        ({"path": "lamp.txt", "output": {}}, "there is no `source`. The keys are: path, output"),
        ({**ROW, "output": None}, "`output` is empty"),
        ({**ROW, "output": "Sorry, no."}, "output: "),
        ({**ROW, "source": 5}, "source: expected text"),
        ({**ROW, "source": [{"role": "user", "content": 5}]}, "messages[0].content"),
        ({**ROW, "schema": [1]}, "must be an object"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_are_checked(monkeypatch, line, said):
    monkeypatch.setattr(batch_lines, "LONGEST_LINE", 1000)
    result = run(ROW, line, ROW)
    _, bad, last = results(result)
    assert (result.exit_code, last["line"], last["data"]) == (2, 3, TRUE)
    assert said in bad["error"]
    assert f"line 2: {bad['error']}" in result.stderr


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\n", "empty"),
        (json.dumps([ROW]).encode(), "jq -c '.[]'"),
        (json.dumps(ROW, indent=2).encode(), "jq -c ."),
        (json.dumps(ROW).encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_file_of_another_kind_is_refused_at_once(content, said):
    result = run(content)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def test_a_lines_schema_wins_over_the_shared_one_and_a_rejection_exits_with_1(tmp_path):
    (tmp_path / "schema.json").write_text(json.dumps(REQUIRED_SKU))
    flags = ("--schema", tmp_path / "schema.json", "--policy", "strict", "--out", "-")
    result = run(ROW, {**ROW, "schema": '{"type": "object"}'}, flags=flags)
    assert [each["report"]["outcome"] for each in results(result)] == ["rejected", "changed"]
    assert result.exit_code == 1


def test_the_summary_has_warnings_and_names_stay_text():
    row = {"text": PAGE, "response": {"[red]\x1b[2J": "ZX-99817", "sku": "Q-7731"}, "schema": REQUIRED_SKU}
    shown = run(row, flags=()).stdout
    for said in ("/[red]\\x1b[2J", "Warning required_field_kept: 1 output.", "read from `text`"):
        assert said in shown


def test_the_results_never_replace_the_input(tmp_path):
    path = tmp_path / "rows.jsonl"
    path.write_text(json.dumps(ROW))
    result = CliRunner().invoke(main, ["check", "--batch", str(path), "--out", str(path)])
    assert (result.exit_code, json.loads(path.read_text())) == (2, ROW)


@pytest.mark.parametrize("arguments", [[], [EXAMPLE], [EXAMPLE, "--batch", EXAMPLE]])
def test_it_takes_a_pair_of_files_or_a_batch(arguments):
    assert "either SOURCE and DATA" in CliRunner().invoke(main, ["check", *map(str, arguments)]).stderr


def test_a_result_comes_before_the_input_ends():
    command = [*GUARD, "check", "--batch", "-", "--out", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print(json.dumps(ROW), file=process.stdin, flush=True)
        assert select.select([process.stdout], [], [], 120)[0]
        assert json.loads(process.stdout.readline())["data"] == TRUE
        process.communicate()
