import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from guard.cli import main
from tests.support.statement import CUT

EXAMPLES = Path(__file__).parents[2] / "examples"
EXAMPLE = [f"{EXAMPLES}/product.md", f"{EXAMPLES}/output.json", "--schema", f"{EXAMPLES}/schema.json"]


def run(*arguments, **options):
    return CliRunner().invoke(main, ["check", *arguments], **{"env": {"COLUMNS": "80"}, **options})


@pytest.fixture
def check(tmp_path):
    def check(source, data, *flags):
        for name, content in (("source.txt", source), ("data.json", data)):
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return run(str(tmp_path / "source.txt"), str(tmp_path / "data.json"), *flags)

    return check


def test_the_example_loses_only_its_decoy_and_its_invented_identifier():
    command = [sys.executable, "-m", "guard", "check", *EXAMPLE, "--json"]
    printed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    output = json.loads((EXAMPLES / "output.json").read_text())
    assert printed["data"] == output | {"price": None, "barcode": None}
    flagged = [field["path"] for field in printed["report"]["fields"] if field["action"] == "flagged"]
    assert flagged == ["/country_of_origin"]
    price = next(field for field in printed["report"]["fields"] if field["path"] == "/price")
    assert (price["reason"], price["candidate"]["quote"]) == ("decoy", "$119.50")
    assert printed["report"]["outcome"] == "changed"


@pytest.mark.parametrize("columns", [80, 140])
def test_the_table_fits_and_reads_without_colour(columns):
    result = run(*EXAMPLE, env={"COLUMNS": str(columns)})
    assert result.exit_code == 0
    assert max(map(len, result.output.splitlines())) <= columns
    for expected in ("SKU: »HP-2817-GRN«", "Was »$149.00«", '"$119.50"', "nullified", '"barcode": null'):
        assert expected in result.output


@pytest.mark.parametrize("columns", [80, 140])
def test_the_task_and_each_confidence_are_shown(columns):
    shown = run(*EXAMPLE, env={"COLUMNS": str(columns)}).output
    fields = json.loads(run(*EXAMPLE, "--json").stdout)["report"]["fields"]
    confidences = [f"{field['confidence']:.2f}" for field in fields if field["confidence"] is not None]
    assert len(confidences) == 7
    assert re.findall(r"(?<= )[01]\.\d\d(?= +│)", shown) == confidences
    assert "Task: extraction" in shown


def test_another_task_is_named(check):
    result = check(json.dumps([{"role": "user", "content": "Invent a product."}]), '{"sku": "QP-9902"}')
    assert "Task: other" in result.output
    assert '"sku": "QP-9902"' in result.output


def test_a_rejection_exits_with_1(tmp_path):
    (tmp_path / "p.yaml").write_text("unsupported: reject")
    result = run(*EXAMPLE, "--policy", str(tmp_path / "p.yaml"))
    assert (result.exit_code, "Outcome: rejected" in result.output) == (1, True)


def test_offsets_point_into_the_file_as_saved(check):
    source = "\ufeffCafé\0\r\n\r\nCode: ZX-4471\r\n"
    (field,) = json.loads(check(source, '\ufeff{"code": "ZX-4471"}', "--json").stdout)["report"]["fields"]
    assert source[field["evidence"][0]["start"] : field["evidence"][0]["end"]] == "ZX-4471"


def test_text_from_the_files_stays_text(check):
    data = json.dumps({"code": "ZX-4471", "[/b]\x1b[2J": "\x9b31m \ud800"})
    result = check("[/red] ZX-4471 \x1b[2J", data)
    assert result.exit_code == 0
    assert "[/red] »ZX-4471« \\x1b[2J" in result.output
    assert all(line.isprintable() for line in result.output.split("\n"))


def test_a_source_may_be_chat_messages(check):
    messages = [
        {"role": "user", "content": "Code ZX-4471"},
        {"role": "assistant", "content": '{"a": "QP-9902"}'},
    ]
    result = check(json.dumps(messages), '{"code": "ZX-4471", "sku": "QP-9902"}')
    assert "message 0: Code »ZX-4471«" in result.output
    assert '"sku": null' in result.output


def test_records_with_a_role_are_a_document(check):
    result = check('[{"role": "user", "code": "ZX-4471"}]', '```json\n{"code": "ZX-4471"}\n```', "--json")
    assert json.loads(result.stdout)["data"] == {"code": "ZX-4471"}


def test_data_may_come_from_standard_input():
    result = run(EXAMPLE[0], "-", "--json", input='{"sku": "HP-2817-GRN"}')
    assert json.loads(result.stdout)["report"]["outcome"] == "clean"


@pytest.mark.parametrize(
    ("source", "data", "flags", "expected"),
    [
        ("text", '{\n"a": 1,}', [], "data.json: Not valid JSON at line 2"),
        ("text", "[1,]", [], "remove the comma"),
        ("text", "// note\n{}", [], "JSON has no comments"),
        ("text", "", [], "data.json: the file is empty"),
        (b"a\ncaf\xe9", "{}", [], "source.txt, line 2: not UTF-8"),
        ("text".encode("utf-16-le"), "{}", [], "not UTF-8"),
        ("text", "{}", ["--policy", "strickt"], "Did you mean 'strict'?"),
        ("text", "{}", ["--schema", "missing.json"], "missing.json"),
    ],
)
def test_what_cannot_run_exits_with_2(check, source, data, flags, expected):
    result = check(source, data, *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert expected in result.stderr


def test_help_lists_the_commands():
    output = CliRunner().invoke(main, ["--help"]).output
    assert all(f"  {name} " in output for name in ("check", "serve", "bench"))


def test_gaps_corrections_and_prose_are_shown(check, tmp_path):
    policy = tmp_path / "policy.yaml"
    policy.write_text("free_text: notice\nstatus_fields: {/status: {of: iban}}")
    shown = check(CUT, '{"iban": null, "status": "absent"}', "--policy", str(policy)).output
    assert all(part in shown for part in ("Gap (", "(unknown)", "corrected", "→"))
    assert "Not found in the source: 99.95." in check(CUT, "Glue: 99.95", "--policy", str(policy)).output
