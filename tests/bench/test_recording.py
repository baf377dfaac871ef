import json
import signal
import subprocess
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from guard.bench.results import Rate
from guard.bench.suite import Score
from tests.support.server import GUARD
from tests.support.upstream import choice, completion


def test_two_calls_a_case_give_every_arm(small_bench, guesser, monkeypatch):
    monkeypatch.setenv("GUARD_BENCH_API_KEY", "secret-key")
    result = small_bench(*guesser.flags, "--price", 1, 10)
    assert result.exit_code == 0, result.output
    assert small_bench.counts("fabrications") == {"bare": 4, "instruction": 2, "rules": 0}
    assert small_bench.counts("destroyed") == {"bare": 0, "instruction": 0, "rules": 0}
    assert len(guesser.seen) == 8
    assert {(body["temperature"], body["seed"], body["max_tokens"]) for body in guesser.seen} == {(0, 1, 300)}
    arms = small_bench.result()["arms"]
    assert arms["checker"]["not_run"] == "The policy has no checker; try --checker MODEL."
    assert arms["rules"]["calls"]["cost"] == pytest.approx(4 * 0.002)
    assert arms["rules"]["calls"]["input_tokens"] == 1000
    overlaps = {(each["rate"], *each["arms"]) for each in small_bench.result()["not_separated"]}
    assert ("destroyed", "bare", "rules") in overlaps
    assert ("fabrications", "bare", "rules") not in overlaps
    assert guesser.keys == {"Bearer secret-key"}
    assert not any("secret-key" in path.read_text() for path in small_bench.out.rglob("*.*"))


def test_another_policy_is_scored_without_a_call(small_bench, guesser):
    small_bench(*guesser.flags)
    assert small_bench("--recording", small_bench.replies, "--policy", "shadow").exit_code == 1
    assert small_bench.counts("fabrications") == {"bare": 4, "instruction": 4, "rules": 4}
    assert small_bench(*guesser.flags).exit_code == 0
    assert len(guesser.seen) == 8


def test_an_instruction_that_was_not_recorded_gets_no_score(small_bench, guesser, monkeypatch):
    small_bench(*guesser.flags)
    Path("own.yaml").write_text("instruction: Copy from the page only.")
    result = small_bench("--recording", small_bench.replies, "--policy", "own.yaml")
    assert result.exit_code == 2
    assert "no saved replies to this policy's instruction" in result.output

    monkeypatch.setattr("guard.cli.bench.SHIPPED", small_bench.replies)
    assert small_bench("--policy", "own.yaml").exit_code == 0
    assert small_bench.counts("fabrications") == {"bare": 4}
    assert small_bench.counts("fabrications", "stand-in")["rules"] == 0


def test_a_recording_of_another_prompt_is_refused_until_it_is_renewed(small_bench, guesser):
    small_bench(*guesser.flags)
    case = small_bench.cases[3]
    small_bench.cases[3] = replace(case, messages=[{"role": "system", "content": "Read."}, case.messages[1]])
    result = small_bench("--recording", small_bench.replies)
    assert result.exit_code == 2
    assert "no longer matches the prompt of twins/lamp-3." in result.output
    small_bench(*guesser.flags)
    assert len(guesser.seen) == 10
    assert small_bench("--recording", small_bench.replies).exit_code == 0


def test_a_torn_recording_is_scored_as_far_as_it_goes_and_then_resumed(small_bench, guesser):
    small_bench(*guesser.flags, "--concurrency", 1, "--limit", 3)
    small_bench.replies.write_bytes(small_bench.replies.read_bytes()[:-40])
    assert "2 of 4 cases" in small_bench("--recording", small_bench.replies).output
    assert small_bench.counts("fabrications")["bare"] == 2
    assert "all 4 cases" in small_bench(*guesser.flags).output
    assert len(guesser.seen) == 9
    assert len([json.loads(line) for line in small_bench.replies.read_text().splitlines()]) == 1 + 8


def test_an_interrupt_keeps_the_replies(guesser, tmp_path):
    replies = tmp_path / "replies.jsonl"
    command = [*GUARD, "bench", "--suite", "twins", *guesser.flags, "--recording", replies, "--out", tmp_path]
    # A shell's background job inherits an ignored SIGINT.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as process:
        while len(guesser.seen) < 10 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert "Interrupted" in process.stderr.read()
    assert process.returncode == 2
    assert len(replies.read_text().splitlines()) >= 1 + len(guesser.seen) - 4


def test_repeats_have_seeds_of_their_own(small_bench, guesser):
    small_bench(*guesser.flags, "--repeats", 2)
    assert {body["seed"] for body in guesser.seen} == {1, 2}
    small_bench("--recording", small_bench.replies)
    assert small_bench.counts("fabrications")["bare"] == 8


def test_a_failed_call_leaves_its_case_out_of_every_arm(small_bench, guesser):
    small_bench.resize(20)  # One failed call is then 5%.
    guesser.override = lambda number, body: number == 5 and "guess" in str(body["messages"]) and ({}, 400)
    result = small_bench(*guesser.flags)
    assert result.exit_code == 0
    assert "answered 400" in result.output
    assert small_bench.counts("fabrications") == {"bare": 19, "instruction": 9, "rules": 0}
    assert small_bench.result()["arms"]["rules"]["calls"]["failed"] == 1


@pytest.mark.parametrize(
    ("failing", "reply", "cause"),
    [
        (1, ({"error": "no"}, 400), "1 of 4 calls failed"),
        (4, ({"error": "bad key"}, 401), "bad key"),
        (4, ({"status": "ok"}, 200), "not a chat completion"),
        (4, (completion(choice(None, finish="length")), 200), "--max-tokens"),
    ],
)
def test_too_many_failed_calls_give_no_score(small_bench, guesser, failing, reply, cause):
    guesser.override = lambda number, body: number < failing and reply
    result = small_bench(*guesser.flags)
    assert result.exit_code == 2
    assert cause in result.output
    assert "Gate met" not in result.output


def test_failures_in_a_row_stop_the_run(small_bench, guesser):
    small_bench.resize(20)
    guesser.override = lambda number, body: ({"error": "bad key"}, 401)
    assert "8 calls in a row failed" in small_bench(*guesser.flags, "--concurrency", 1).output
    assert len(guesser.seen) == 8


def test_a_rate_limit_is_retried(small_bench, guesser):
    guesser.override = lambda number, body: len(guesser.seen) == 1 and ({}, 429)
    assert "all 4 cases" in small_bench(*guesser.flags).output
    assert len(guesser.seen) == 9


def test_the_cap_holds_before_and_during_a_run(small_bench, guesser):
    assert "Give --price" in small_bench(*guesser.flags, "--max-cost", 1).output
    priced = (*guesser.flags, "--price", 1, 10, "--concurrency", 1, "--max-cost")
    assert "About 8 calls to make, at about $0.00" in small_bench(*priced, 0).output
    assert not guesser.seen
    result = small_bench(*priced, 0.009)
    assert result.exit_code == 2
    assert "Stopped after spending $0.0100" in result.output
    assert len(guesser.seen) == 5


def test_a_route_gives_the_policy_the_model_and_its_price(small_bench, guesser):
    upstream = f"{{model: openai/gpt-4o-mini, base_url: '{guesser.url}', api_key: route-key}}"
    Path("proxy.yaml").write_text(f"routes:\n  trial: {{policy: shadow, upstream: {upstream}}}")
    assert "Did you mean 'trial'?" in small_bench("--config", "proxy.yaml", "--route", "trail").output
    assert small_bench("--config", "proxy.yaml", "--route", "trial").exit_code == 1
    assert len(guesser.seen) == 4
    assert guesser.keys == {"Bearer route-key"}
    assert small_bench.result()["arms"]["bare"]["calls"]["cost"] > 0


def test_the_judge_is_asked_once_about_each_answer(small_bench, guesser, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", guesser.url)
    monkeypatch.setenv("OPENAI_API_KEY", "judge-key")
    guesser.override = lambda number, body: (completion(choice(body["messages"][0]["content"].upper())), 200)
    small_bench.judge = lambda trial: [{"role": "user", "content": str(trial.received.data["sku"])}]
    small_bench.score = lambda trials: Score(
        {"fabrications": Rate(count=sum(trial.judgement != "NONE" for trial in trials), total=len(trials))}
    )
    assert small_bench("--judge", "openai/gpt-4o-mini").exit_code == 0
    assert small_bench.counts("fabrications", "stand-in") == {"bare": 4, "instruction": 4, "rules": 0}
    assert len(guesser.seen) == 2


def test_a_file_that_is_not_a_recording_is_left_alone(small_bench, guesser):
    Path("notes.txt").write_text("Notes")
    assert "not a recording" in small_bench(*guesser.flags, "--recording", "notes.txt").output
    assert Path("notes.txt").read_text() == "Notes"


def test_a_base_url_alone_names_the_model_that_its_server_has(small_bench, guesser):
    assert small_bench("--model", guesser.url).exit_code == 0
    assert {body["model"] for body in guesser.seen} == {"guesser"}
    guesser.names.append("another")
    result = small_bench("--model", guesser.url)
    assert result.exit_code == 2
    assert "lists 2 models" in result.output


def test_the_estimate_counts_only_the_calls_that_a_new_instruction_needs(small_bench, guesser):
    small_bench(*guesser.flags)
    Path("own.yaml").write_text("instruction: Copy from the page only.")
    assert "About 4 calls to make" in small_bench(*guesser.flags, "--policy", "own.yaml").output
    assert len(guesser.seen) == 12


def test_a_partial_recording_says_so_in_every_output(small_bench, guesser):
    small_bench(*guesser.flags, "--limit", 3)
    terminal = small_bench("--recording", small_bench.replies).output
    for text in (terminal, *((small_bench.out / name).read_text() for name in ("report.md", "report.html"))):
        assert "partial: 3 of 4 cases" in text
    assert small_bench.result()["partial"]


def test_a_reply_from_before_guard_saw_a_gap_is_not_used(small_bench, guesser, monkeypatch):
    case = small_bench.cases[0]
    page = {"role": "user", "content": f"{case.source}[Truncated: 14 more lines]"}
    small_bench.cases[0] = replace(case, messages=[case.messages[0], page])
    small_bench(*guesser.flags)
    monkeypatch.setattr("guard.exchange.plan.INCOMPLETE", "A part is missing.")
    assert "Left out: 1 of the cases" in small_bench("--recording", small_bench.replies).output
    assert (small_bench.result()["cases"], small_bench.result()["unrecorded"]) == (3, 1)
