"""Compares what the app received with the gold values. It uses none of guard's matchers."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from guard.bench.json_values import as_pointer, is_empty, is_same, realigned, value_at
from guard.bench.results import Failure, Rate
from guard.bench.suite import Score, Trial
from guard.report import Report

_CHECK_DID_NOT_RUN = ("check_failed", "checker_unavailable", "checker_failed_canary")


def check_failure(report: Report) -> str | None:
    """Why guard's check did not run in full, if it did not. Such a report gives no score."""
    return next((each.message for each in report.warnings if each.code in _CHECK_DID_NOT_RUN), None)


def failure(trial: Trial, field: str, kind: str, expected: Any, received: Any) -> Failure:
    """A failure, with what guard's report said of the field."""
    entries = [each for each in trial.report.fields if each.path == as_pointer(field)] if trial.report else []
    said = [f"{entry.verdict}, {entry.action}: {entry.message}" for entry in entries[:1]]
    said += ["The whole reply was rejected."] * trial.is_rejected
    return Failure(
        case=trial.case.id,
        field=field,
        kind=kind,
        expected=expected,
        is_expected_known=field not in trial.case.not_gold,
        received=received,
        explanation=" ".join(said) or None,
    )


def score_values(trials: Sequence[Trial]) -> Score:
    """The rates that need only `gold` and `not_gold`. The failures' kinds are the keys of `counts`."""
    counts: Counter[str] = Counter()
    absent = present = said_rightly = 0
    known_wrong: Counter[str] = Counter()
    failures = []
    for trial in trials:
        said = trial.said.json
        received = realigned(trial.received.json, said)
        for field, gold in trial.case.gold.items():
            value = value_at(received, field)
            was_right = gold is not None and is_same(value_at(said, field), gold)
            absent += gold is None
            present += gold is not None
            said_rightly += was_right
            if kind := _fault(value, gold, was_right):
                counts[kind] += 1
                failures.append(failure(trial, field, kind, gold, value))
        for field, wrong in trial.case.not_gold.items():
            value, kind = value_at(received, field), "missed" if wrong is None else "wrong"
            known_wrong[kind] += 1
            if is_empty(value) if wrong is None else is_same(value, wrong):
                counts[kind] += 1
                failures.append(failure(trial, field, kind, None, value))
    rates = {
        "fabrications": Rate(title="Fabrications", count=counts["fabricated"], total=absent, headline=True),
        "destroyed": Rate(
            title="True values destroyed", count=counts["destroyed"], total=said_rightly, headline=True
        ),
        "missed": Rate(
            title="Values missed",
            count=counts["missed"],
            total=present + known_wrong["missed"],
            headline=True,
        ),
        "wrong": Rate(
            title="Wrong values", count=counts["wrong"], total=present + known_wrong["wrong"], headline=True
        ),
    }
    return Score(rates, failures)


def _fault(value: Any, gold: Any, was_right: bool) -> str | None:
    if gold is None:
        return None if is_empty(value) else "fabricated"
    if is_same(value, gold):
        return None
    if was_right:
        return "destroyed"
    return "missed" if is_empty(value) else "wrong"
