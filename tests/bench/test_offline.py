"""The built-in suites, on the replies that ship with guard."""

import json
from contextlib import aclosing

import pytest
from click.testing import CliRunner

from guard.bench.arms import Done, Failed, attempt
from guard.bench.models import Job, Recorded, StandIn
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
    """On a balanced fifth of the cases, which takes in all that the recording has."""
    return bench(tmp_path_factory.mktemp("bench"), "--limit", "170")


async def test_the_recording_matches_what_guard_sends():
    assert not [each async for each in stale_replies()], RENEW


async def test_a_change_to_the_instruction_makes_the_recording_stale(monkeypatch):
    monkeypatch.setattr("guard.exchange.instruction._CLOSING", " Never guess.")
    async with aclosing(stale_replies()) as stale:
        assert await anext(stale, None)


def test_the_recorded_model_is_scored_beside_the_stand_in(default_run):
    _, report = default_run
    assert {check["model"] for check in report["gate"]["checks"]} == {"model", "stand-in"}
    assert tuple(report["suites"]) == NAMES
    scored = sum(suite["runs"].get("model", {}).get("cases", 0) for suite in report["suites"].values())
    assert scored == sum(entry.arm == "bare" for entry in Recording.read(SHIPPED).entries.values())


async def stand_in_rates(suite, arm, cases):
    outcomes = [await attempt(StandIn(), Job(suite.name, case, arm), Policy()) for case in cases]
    assert all(isinstance(each, Done) for each in outcomes)
    return suite.score([each.trial for each in outcomes]).rates


@pytest.mark.parametrize("name", NAMES)
async def test_the_stand_in_answers_every_case_with_true_values_and_mistakes(name):
    suite = load_suite(name)
    rates = await stand_in_rates(suite, "bare", suite.cases)
    assert rates["destroyed"].total > rates["destroyed"].count == 0
    assert rates["fabrications"].count
    if suite.held_out:
        assert (rates["destroyed"].total, rates["fabrications"].count + rates["wrong"].count) == (572, 246)


async def test_the_harm_on_all_everyday_requests_is_within_the_gate():
    suite = load_suite("everyday")
    correct = [case for case in suite.cases if case.id == case.unit]
    destroyed = (await stand_in_rates(suite, "rules", correct))["destroyed"]
    assert destroyed.total == 572
    assert destroyed.rate <= Policy().bench.max_destroyed


def test_the_harm_on_everyday_requests_stands_first(default_run):
    result, report = default_run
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
