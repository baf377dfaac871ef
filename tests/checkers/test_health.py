"""A checker that does not work shows, and changes nothing."""

import asyncio
import json
import socket

import pytest
import structlog

import guard
from guard.checkers import supervisor
from tests.support.checker import HONEST, eventually
from tests.support.guide import BY_RULES, DATA, GUARDED, PAGE, REFUSAL
from tests.support.upstream import choice, completion

KEY = "sk-checker-4471"
ECHO = {"error": {"message": f"Bad key {KEY} for Ines Duarte"}}


def policy_of(checker, **settings):
    """The time-out is one that a busy machine does not reach."""
    return guard.Policy(checker=checker.settings(**{"timeout": 120, **settings}))


def check(checker, **settings):
    return guard.check(PAGE, DATA, policy=policy_of(checker, **settings))


def codes(result):
    return [each.code for each in result.report.warnings]


def says(content):
    return 200, completion(choice(content))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((401, ECHO), "checker.api_key"),
        ((404, ECHO), "checker.model"),
        ((429, ECHO), "quota"),
        ((500, ECHO), "500"),
        ((502, b"<html>Bad gateway</html>"), "502"),
        ((200, b"<html>Welcome</html>"), ""),
        ((200, completion()), ""),
        ("drop", "broke off"),
        (says("All looks fine to me."), "not the JSON"),
        (says(None), "not the JSON"),
        (says('{"answers": [{"id": 1, "verd'), "not the JSON"),
        (says({"answers": [{"id": 1, "verdict": "great"}]}), "not the JSON"),
        (says({"answers": []}), "each field"),
        (says({"answers": [{"id": 7, "verdict": "supported"}]}), "each field"),
    ],
)
def test_after_a_fault_the_rules_stand(checker, fault, cause, capsys):
    checker.fault = fault
    result = check(checker, api_key=KEY)
    assert (result.data, codes(result), len(checker.calls)) == (BY_RULES, ["checker_unavailable"], 1)
    message = result.report.warnings[0].message
    assert cause in message
    assert KEY not in result.report.model_dump_json()
    assert "Ines" not in message
    assert capsys.readouterr().out == ""


def test_an_answer_in_a_code_fence_is_read(checker):
    def fenced(*call, respond=checker.respond):
        answers = json.loads(respond(*call)[1]["choices"][0]["message"]["content"])["answers"]
        loose = [
            {**each, "id": str(each["id"]), "verdict": each["verdict"].replace("_", " ").capitalize()}
            for each in answers
        ]
        return says(f"```json\n{json.dumps(loose)}\n```")

    checker.respond, checker.verdicts = fenced, REFUSAL
    assert check(checker).data == GUARDED


def test_a_refused_connection(checker):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = check(
            checker, api_base=f"http://127.0.0.1:{closed.getsockname()[1]}/v1", on_failure="reject"
        )
    assert (result.report.outcome, codes(result)) == ("rejected", ["checker_unavailable"])
    assert "cannot be reached" in result.report.warnings[0].message


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ({**HONEST, "translator": ("supported", "Tomas Reed")}, "did not refuse a decoy"),
        ({"*": ("unsure", "")}, "did not refuse a decoy"),
        ({"*": ("not_stated", "")}, "refused a true value"),
        ({**HONEST, "pets_allowed": ("not_stated", "")}, "refused a true value"),
        ({**HONEST, "duration_hours": ("other_role", "It takes 5 hours")}, "refused a true value"),
        ({**HONEST, "author": ("supported", "Author: Mara Ellison")}, "no real quote"),
    ],
)
def test_a_checker_that_fails_its_canary_is_not_used(checker, script, cause):
    checker.canary, checker.verdicts = script, REFUSAL
    result = check(checker)
    assert (result.data, codes(result), checker.calls) == (BY_RULES, ["checker_failed_canary"], [])
    assert cause in result.report.warnings[0].message
    assert check(checker, on_failure="reject").report.outcome == "rejected"


def test_a_later_canary_finds_a_checker_gone_bad_and_then_mended(checker, monkeypatch):
    monkeypatch.setattr(supervisor, "CANARY_SECONDS", 0)
    checker.verdicts = REFUSAL
    assert check(checker).data == GUARDED
    checker.canary = {"*": ("unsure", "")}
    eventually(lambda: check(checker).data == BY_RULES)
    checker.canary = HONEST
    eventually(lambda: check(checker).data == GUARDED)


def test_a_dead_checker_is_left_alone_until_it_recovers(checker, monkeypatch):
    monkeypatch.setattr(supervisor, "RETRY_SECONDS", 0)
    checker.verdicts = REFUSAL
    checker.fault = (503, ECHO)
    assert codes(check(checker)) == ["checker_unavailable"]
    checker.spares_canary = False
    assert all(codes(check(checker)) == ["checker_unavailable"] for _ in range(10))
    assert len(checker.calls) == supervisor.FAILURES_TO_OPEN
    checker.fault = None
    eventually(lambda: check(checker).data == GUARDED)


def test_one_lucky_canary_does_not_bring_a_failed_checker_back(checker, monkeypatch):
    class Erratic(dict):
        def get(self, name):
            return HONEST.get(name) if len(checker.canaries) % 2 == 0 else None

    monkeypatch.setattr(supervisor, "CANARY_SECONDS", 0)
    checker.canary, checker.verdicts = Erratic(), REFUSAL
    assert codes(check(checker)) == ["checker_failed_canary"]
    eventually(lambda: check(checker) and len(checker.canaries) > 6)
    assert checker.calls == []


def test_a_checker_that_answers_only_its_canary_is_left_alone(checker, monkeypatch):
    monkeypatch.setattr(supervisor, "RETRY_SECONDS", 600)
    checker.fault = (504, ECHO)
    assert codes(check(checker)) == ["checker_unavailable"]
    eventually(lambda: check(checker) and len(checker.calls) == 2 * supervisor.FAILURES_TO_OPEN)
    assert all(codes(check(checker)) == ["checker_unavailable"] for _ in range(20))
    assert (len(checker.calls), len(checker.canaries)) == (2 * supervisor.FAILURES_TO_OPEN, 2)


def test_a_provider_that_refuses_a_schema_is_asked_without(checker):
    checker.takes_schemas, checker.verdicts = False, REFUSAL
    assert check(checker).data == GUARDED


def test_a_time_out(checker):
    checker.fault, checker.spares_canary = "hang", False
    for _ in range(3):
        result = check(checker, timeout=0.5)
        assert (result.data, codes(result)) == (BY_RULES, ["checker_unavailable"])
        assert "did not answer" in result.report.warnings[0].message
    assert checker.calls == []


def test_a_reply_that_times_out_after_a_good_canary(checker):
    checker.verdicts = REFUSAL
    assert check(checker).data == GUARDED
    # Shortened only now, so that the canary never races the clock.
    policy = policy_of(checker)
    watched = supervisor.supervisor_of(policy.checker)
    watched.settings = watched.settings.model_copy(update={"timeout": 0.3})
    checker.fault = "hang"
    result = guard.check(f"{PAGE}\n", DATA, policy=policy)
    assert (result.data, codes(result), watched.health.state) == (BY_RULES, ["checker_unavailable"], "ok")
    assert "within 0.3 seconds" in result.report.warnings[0].message


async def test_concurrency_is_bounded(checker):
    checker.verdicts = REFUSAL
    policy = policy_of(checker, concurrency=2)
    await guard.acheck(f"{PAGE} ", DATA, policy=policy)  # So that no deadline below covers litellm's import.
    checker.fault = "hang"
    results = asyncio.gather(*(guard.acheck(PAGE + "\n" * n, DATA, policy=policy) for n in range(6)))
    await asyncio.to_thread(eventually, lambda: checker.active >= 2)
    await asyncio.sleep(0.3)
    checker.released.set()
    assert [each.data for each in await results] == [GUARDED] * 6
    assert checker.most_active == 2


def test_a_bug_can_be_logged_by_a_hosts_own_structlog(checker, monkeypatch, capsys):
    monkeypatch.setattr("guard.checkers.remote.Calls", lambda *_: 1 / 0)
    structlog.reset_defaults()  # A command that ran in this process may have silenced it.
    structlog.configure(processors=[structlog.dev.ConsoleRenderer()])
    try:
        assert codes(check(checker)) == ["checker_unavailable"]
    finally:
        structlog.reset_defaults()
    assert "ZeroDivisionError" in capsys.readouterr().out


def test_a_bug_in_a_checker_does_not_cost_the_rules_verdicts(checker, monkeypatch):
    monkeypatch.setattr("guard.checkers.remote.Calls", lambda *_: 1 / 0)
    result = check(checker)
    assert (result.data, codes(result)) == (BY_RULES, ["checker_unavailable"])
