import json
import re
import subprocess
from pathlib import Path

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from guard.cli import main
from guard.config.json_schema import policy_schema, proxy_schema
from guard.config.policies import load_policy
from guard.config.proxy import load_routes, load_store
from guard.errors import ConfigError
from guard.policy import only_flags

ROOT = Path(__file__).parents[2]
UPSTREAM = "upstream: {base_url: 'http://127.0.0.1:9/v1'}\n"
KINDS = {"policy": (policy_schema(), load_policy), "proxy": (proxy_schema(), load_routes)}


def init(*arguments):
    return CliRunner().invoke(main, ["init", *map(str, arguments)])


def is_valid(schema, text):
    return jsonschema.Draft202012Validator(schema).is_valid(yaml.safe_load(text))


def loads(kind, path):
    try:
        KINDS[kind][1](path)
    except ConfigError:
        return False
    return True


def test_the_starter_only_watches_and_its_policy_enforces(tmp_path):
    folder = tmp_path / "new" / "my guard"
    result = init(folder, "--upstream", "http://127.0.0.1:9/v1?a=b #c")
    assert f"cd '{folder}'" in result.stdout
    (route,) = load_routes(folder / "proxy.yaml")
    assert (route.base_url, only_flags(route.policy)) == ("http://127.0.0.1:9/v1?a=b #c", True)
    assert load_store(folder / "proxy.yaml") == folder / "guard.db"
    assert load_policy(folder / "policy.yaml").unsupported == "nullify"


@pytest.mark.parametrize("kind", KINDS)
def test_the_starter_fits_its_linked_schema_also_with_its_examples_turned_on(tmp_path, monkeypatch, kind):
    init(tmp_path)
    path = tmp_path / f"{kind}.yaml"
    text = path.read_text()
    schema = json.loads((tmp_path / re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]).read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    full = re.sub(r"(?m)^( *)# ( *[a-z_/*]+:)", r"\1\2", text)
    assert len(yaml.safe_load(full)) > len(yaml.safe_load(text))
    for name in re.findall(r"\$\{(\w+)\}", full):
        monkeypatch.setenv(name, f"a-long-enough-key-for-{name}")
    path.write_text(full)
    assert (is_valid(schema, text), is_valid(schema, full), loads(kind, path)) == (True, True, True)


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "proxy.yaml").write_text("mine")
    result = init(tmp_path)
    assert (result.exit_code, (tmp_path / "proxy.yaml").read_text()) == (0, "mine")
    assert (result.stdout.count("Kept "), result.stdout.count("Wrote ")) == (1, 4)


def test_files_with_documents_stay_out_of_git(tmp_path):
    init(tmp_path)
    names = ["guard.db", "guard.db-wal", "guard-bench/report.html", "cases.jsonl", "cases.twins.jsonl"]
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    ignored = subprocess.check_output(["git", "check-ignore", *names, "proxy.yaml"], cwd=tmp_path, text=True)
    assert ignored.split() == names
    assert "Add these" not in init(tmp_path).stdout
    (tmp_path / ".gitignore").write_text("guard.db*\n")
    assert "whole documents: guard-bench/ cases.jsonl" in init(tmp_path).stdout
    assert (tmp_path / ".gitignore").read_text() == "guard.db*\n"


def test_a_mistake_writes_nothing(tmp_path):
    assert "--upstream: expected a base URL" in init(tmp_path, "--upstream", "api.openai.com").stderr
    assert not list(tmp_path.iterdir())
    (tmp_path / "file").touch()
    assert "Cannot write" in init(tmp_path / "file" / "inside").stderr


def test_the_shipped_files_are_valid():
    assert is_valid(proxy_schema(), (ROOT / "proxy.yaml").read_text())
    policies = {
        path.name: is_valid(policy_schema(), path.read_text()) for path in ROOT.glob("policies/*.yaml")
    }
    assert set(policies.values()) == {True}, policies


@pytest.mark.parametrize("kind", KINDS)
def test_every_key_has_a_description(kind):
    schema = KINDS[kind][0]
    sections = [form for each in (schema, *schema["$defs"].values()) for form in each.get("anyOf", [each])]
    settings = [item for section in sections for item in section.get("properties", {}).items()]
    assert len(settings) > 20
    assert [key for key, setting in settings if "description" not in setting] == []


@pytest.mark.parametrize(
    ("kind", "text", "is_right"),
    [
        *(
            ("policy", text, True)
            for text in (
                "",
                "fields:\nsource:",
                "unsupported: null",
                "free_text: off",
                "free_text: 'off'",
                "checker: off",
                "checker: local",
                "checker: openai/gpt-4o-mini",
                "checker: {model: openai/x, timeout: '${SECONDS}', api_key: 123}",
                "source: {roles: user, tags: page}",
                "fields: {/a: {labels: now, not_labels: [was]}}",
                "bench: {max_destroyed: 2%, min_removed: 0.5}",
                "instruction: Do not guess.",
            )
        ),
        *(
            ("policy", text, False)
            for text in (
                "unsuported: flag",
                "unsupported: flagg",
                "checker: locl",
                "checker: {modle: local}",
                "source: {roles: usr}",
                "fields: {price: {check: false}}",
                "fields: {/price: {lables: [now]}}",
                "decoy_threshold: 7",
                "bench: {max_destroyed: low}",
                "bench: {max_destroyed: 2}",
                "status_fields: {/status: {found: ok}}",
            )
        ),
        *(
            ("proxy", text, True)
            for text in (
                "routes:",
                "routes: {a: , b: {policy: shadow}}",
                "client_keys: a-long-enough-key-for-this",
                "store: guard.db",
                "allowed_endpoints: /files*",
                "allowed_endpoints: [GET /responses/*, /batches]",
                "store: {database: guard.db, retention_days: '${SECONDS}'}",
                "limits: {check_seconds: '${SECONDS}'}",
            )
        ),
        *(
            ("proxy", text, False)
            for text in (
                "polcy: shadow",
                "store: {database: guard.db, keep_source: true}",
                "store: {keep_sources: true}",
                "routes: {a: {store: guard.db}}",
                "routes: {a: {upstream: {url: x}}}",
                "limits: {nesting: 500}",
            )
        ),
    ],
)
def test_the_schema_agrees_with_the_loader(tmp_path, monkeypatch, kind, text, is_right):
    monkeypatch.setenv("SECONDS", "5")
    path = tmp_path / "file.yaml"
    path.write_text(UPSTREAM * (kind == "proxy") + text)
    assert (is_valid(KINDS[kind][0], path.read_text()), loads(kind, path)) == (is_right, is_right)
