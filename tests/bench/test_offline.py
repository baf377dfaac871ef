"""The built-in suites, on the replies that ship with guard."""

import json
from contextlib import aclosing

import pytest
from click.testing import CliRunner

from guard.bench.arms import Failed, attempt
from guard.bench.models import Job, Recorded
from guard.bench.recording import SHIPPED, Recording
from guard.bench.suites import NAMES, load_suite
from guard.cli import main
from guard.policy import Policy

RENEW = (
    "The shipped recording no longer matches what guard sends: a case, the instruction or the notice of a "
    "gap has changed. Undo that, or record again as docs/development.md says under 'The shipped recording'."
)


def bench(folder, *options):
    result = CliRunner().invoke(main, ["bench", "--out", str(folder), *options], catch_exceptions=False)
    assert "no longer matches" not in result.output, RENEW
    assert result.exit_code != 2, result.output
    return result, json.loads((folder / "report.json").read_text())


async def stale_replies():
    """The recorded cases and arms that have no reply to what guard now sends."""
    recorded = Recorded(Recording.read(SHIPPED))
    cases = {f"{name}/{case.id}": case for name in NAMES for case in load_suite(name).cases}
    asked = {(entry.case, entry.arm, entry.repeat) for entry in recorded.recording.entries.values()}
    assert asked
    for name, arm, repeat in asked:
        outcome = await attempt(recorded, Job(name.partition("/")[0], cases[name], arm, repeat), Policy())
        if isinstance(outcome, Failed) and outcome.is_unrecorded:
            yield name, arm


@pytest.fixture(scope="module")
def default_run(tmp_path_factory):
    return bench(tmp_path_factory.mktemp("bench"))


async def test_the_recording_matches_what_guard_sends():
    assert not [each async for each in stale_replies()], RENEW


async def test_a_change_to_the_instruction_makes_the_recording_stale(monkeypatch):
    monkeypatch.setattr("guard.exchange.instruction._CLOSING", " Never guess.")
    async with aclosing(stale_replies()) as stale:
        assert await anext(stale, None)


def test_the_recorded_model_is_scored_beside_the_stand_in(default_run):
    assert {check["model"] for check in default_run[1]["gate"]["checks"]} == {"model", "stand-in"}


def test_the_stand_in_runs_every_case_of_every_suite(default_run):
    suites = default_run[1]["suites"]
    assert tuple(suites) == NAMES
    assert all(suite["runs"]["stand-in"]["cases"] == suite["cases"] for suite in suites.values())


def test_the_harm_on_everyday_requests_stands_first(default_run):
    result, report = default_run
    rates = report["suites"]["everyday"]["runs"]["stand-in"]["arms"]["bare"]["rates"]
    assert (rates["destroyed"]["count"], rates["destroyed"]["total"]) == (0, 572)
    assert rates["fabrications"]["count"] + rates["wrong"]["count"] == 246
    assert result.stdout.startswith("Everyday requests, on which nothing was tuned. True values destroyed")
    assert "everyday requests" in report["gate"]["checks"][0]["message"]


def test_no_model_is_asked_the_everyday_requests(guesser, tmp_path):
    result = CliRunner().invoke(
        main, ["bench", "--out", str(tmp_path), "--suite", "everyday", *guesser.flags]
    )
    assert (result.exit_code, guesser.seen) == (2, [])
    assert "only offline" in result.output


def test_default_meets_the_gate(default_run):
    result, _ = default_run
    assert result.exit_code == 0, result.output


def test_shadow_misses_the_gate(tmp_path):
    result, report = bench(tmp_path, "--policy", "shadow", "--suite", "twins", "--limit", "4")
    assert result.exit_code == 1
    removed = {
        each["model"]: each["met"] for each in report["gate"]["checks"] if each["name"] == "min_removed"
    }
    assert "stand-in" in removed
    assert not any(removed.values())
