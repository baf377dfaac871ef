"""The built-in suites, on the replies that ship with guard."""

import json

import pytest
from click.testing import CliRunner

from guard.bench.suites import NAMES
from guard.cli import main

RENEW = (
    "The shipped recording no longer matches what guard sends: a case, the instruction or the notice of a "
    "gap has changed. Undo that, or record again as docs/bench-suites.md says under 'The shipped recording'."
)


def bench(folder, *options):
    result = CliRunner().invoke(main, ["bench", "--out", str(folder), *options], catch_exceptions=False)
    assert "no longer matches" not in result.output, RENEW
    assert result.exit_code != 2, result.output
    return result, json.loads((folder / "report.json").read_text())


def is_current(report):
    runs = [suite["runs"]["model"] for suite in report["suites"].values() if "model" in suite["runs"]]
    return bool(runs) and all(run["arms"]["rules"]["rates"] and not run["unrecorded"] for run in runs)


@pytest.fixture(scope="module")
def default_run(tmp_path_factory):
    return bench(tmp_path_factory.mktemp("bench"))


def test_the_recording_matches_what_guard_sends(default_run):
    assert is_current(default_run[1]), RENEW


def test_a_change_to_the_instruction_makes_the_recording_stale(tmp_path, monkeypatch):
    monkeypatch.setattr("guard.exchange.instruction._CLOSING", " Never guess.")
    assert not is_current(bench(tmp_path, "--suite", "twins", "--limit", "4")[1])


def test_the_stand_in_runs_every_case_of_the_four_suites(default_run):
    suites = default_run[1]["suites"]
    assert tuple(suites) == NAMES
    assert all(suite["runs"]["stand-in"]["cases"] == suite["cases"] for suite in suites.values())


def test_default_meets_the_gate(default_run):
    result, _ = default_run
    assert result.exit_code == 0, result.output


def test_shadow_misses_the_gate(tmp_path):
    result, report = bench(tmp_path, "--policy", "shadow", "--limit", "40")
    assert result.exit_code == 1
    assert {check["model"] for check in report["gate"]["checks"] if not check["met"]} == {"model", "stand-in"}
