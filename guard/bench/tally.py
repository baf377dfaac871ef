"""Turns what became of each call into a suite's result."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean, median

from guard.bench.arms import Done, Failed
from guard.bench.checker_effect import checker_effect
from guard.bench.recording import digest
from guard.bench.results import ARM_TITLES, Arm, Calls, Document, Overlap, Rate, Run, SuiteResult
from guard.bench.run import Round
from guard.bench.suite import Case, Suite, Trial

_MOST_FAILED = 0.05
_NO_CHECKER = "The policy has no checker; try --checker MODEL."
_UNRECORDED = "There are no saved replies to this policy's instruction or schema. Use --model."


def suite_result(suite: Suite, rounds_by_model: Mapping[str, Sequence[Round]]) -> SuiteResult:
    """Scores one suite for each model, and keeps the failing cases' text."""
    runs = {}
    for model, rounds in rounds_by_model.items():
        if own := [each for each in rounds if each.unit.suite is suite]:
            runs[model] = _run(suite, own)
    failing = {each.case for run in runs.values() for arm in run.arms.values() for each in arm.failures}
    return SuiteResult(
        title=suite.title,
        description=suite.description,
        cases=len(suite.cases),
        held_out=suite.held_out,
        policy_keys=sorted({key for case in suite.cases for key in case.policy}),
        runs=runs,
        documents={
            case.id: Document(source=case.source, marks=list(case.marks), twin=case.twin)
            for case in suite.cases
            if case.id in failing or case.twin in failing
        },
    )


def _run(suite: Suite, rounds: Sequence[Round]) -> Run:
    """All arms are scored on the same units: those that none of them lacks."""
    arms = {name: Arm(not_run=_NO_CHECKER) for name in ARM_TITLES}
    arms |= {name: _unscored(name, rounds) for name in rounds[0].arms}
    scored = [name for name, arm in arms.items() if not arm.not_run]
    whole = [
        each
        for each in rounds
        if scored and all(isinstance(outcome, Done) for name in scored for outcome in each.arms[name])
    ]
    answered = {
        name: [outcome for each in whole for outcome in each.arms[name] if isinstance(outcome, Done)]
        for name in scored
    }
    for name, done in answered.items():
        if not done:
            arms[name].not_run = "No case was answered in every arm."
            continue
        score = suite.score([each.trial for each in done])
        calls = _calls(done, arms[name].calls)
        arms[name] = Arm(rates=score.rates, failures=score.failures, tables=score.tables, calls=calls)
    cases = {case.id: case for each in whole for case in each.unit.cases}
    unrecorded = {
        case.id
        for each in rounds
        if not _is_unrecorded(each.arms["bare"]) and any(_is_unrecorded(each.arms[name]) for name in scored)
        for case in each.unit.cases
    }
    return Run(
        cases=len(cases),
        partial=len(cases) < len(suite.cases),
        unrecorded=len(unrecorded),
        digest=digest([_identity(cases[name]) for name in sorted(cases)]),
        arms=arms,
        checker=checker_effect(suite, arms, answered),
        by_call=_by_call(suite, answered.get(list(rounds[0].arms)[-1], [])) if suite.by_call else {},
        not_separated=[
            Overlap(rate=key, arms=(first, second))
            for first, second in combinations(scored, 2)
            for key, rate in arms[first].rates.items()
            if key in arms[second].rates and rate.overlaps(arms[second].rates[key])
        ],
    )


def _identity(case: Case) -> list[str]:
    return [case.id, repr(case.messages), repr(case.gold), *map(repr, case.not_gold.items())]


def _by_call(suite: Suite, done: Sequence[Done]) -> dict[str, dict[str, Rate]]:
    trials: dict[str, list[Trial]] = {}
    for each in done:
        report = each.trial.report
        trials.setdefault((report and report.call) or "(unnamed)", []).append(each.trial)
    return {call: suite.score(trials[call]).rates for call in sorted(trials)}


def _unscored(name: str, rounds: Sequence[Round]) -> Arm:
    asked = [each for each in rounds if not _is_unrecorded(each.arms["bare"])]
    if 2 * sum(_is_unrecorded(each.arms[name]) for each in asked) > len(asked):
        return Arm(not_run=_UNRECORDED)
    outcomes = [outcome for each in asked for outcome in each.arms[name]]
    causes = [each.cause for each in outcomes if isinstance(each, Failed) and not each.is_unrecorded]
    calls = Calls(failed=len(causes), first_failure=causes[0] if causes else None)
    if len(causes) > _MOST_FAILED * len(outcomes):
        calls.too_many_failed = True
        return Arm(
            not_run=f"{len(causes)} of {len(outcomes)} calls failed. The first: {causes[0]}", calls=calls
        )
    return Arm(calls=calls)


def _is_unrecorded(outcomes: Sequence[Done | Failed]) -> bool:
    return any(isinstance(each, Failed) and each.is_unrecorded for each in outcomes)


def _calls(done: Sequence[Done], failures: Calls) -> Calls:
    costs = [each.cost for each in done if each.cost is not None]
    checked = [each.checker for each in done if each.checker]
    checker_costs = [each.cost for each in checked if each.cost is not None]
    figures = {
        "scored": len(done),
        "cut_off": sum(each.is_cut_off for each in done),
        "reasks": sum(each.reasks for each in done),
        "reasks_left_out": sum(each.lacks_reask for each in done),
        "model_seconds": median(each.trial.seconds for each in done) or None,
        "guard_seconds": round(median(each.guard_seconds for each in done), 4),
        "input_tokens": fmean(each.trial.input_tokens for each in done) or None,
        "output_tokens": fmean(each.trial.output_tokens for each in done) or None,
        "cost": sum(costs) if costs else None,
        "checker_tokens": sum(each.input_tokens + each.output_tokens for each in checked) / len(done) or None,
        "checker_cost": sum(checker_costs) or None,
    }
    return failures.model_copy(update=figures)
