"""Decides whether a run passes: against the policy's thresholds, and against an earlier report."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import ValidationError

from guard.bench.lacking import lacking
from guard.bench.pooling import faults, pooled
from guard.bench.results import Arm, BenchReport, Check, Gate, Model, Rate, Run, SuiteResult, percent
from guard.bench.suite import BenchError
from guard.policy import BenchPolicy


def read_baseline(path: Path) -> BenchReport:
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise BenchError(f"Cannot read the baseline {path}: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise BenchError(f"The baseline {path} is not JSON. Give it an earlier run's report.json.") from None
    try:
        return BenchReport.model_validate(data)
    except ValidationError:
        raise BenchError(
            f"The baseline {path} is not a report.json that this version of guard reads."
        ) from None


def gate(
    models: Mapping[str, Model],
    suites: Mapping[str, SuiteResult],
    arm: str,
    limits: BenchPolicy,
    baseline: BenchReport | None = None,
) -> Gate:
    """Checks the arm that the policy deploys against its thresholds, and against the baseline."""
    checks = list(_held_out(suites, arm, limits))
    for model in models:
        runs = {name: suite.runs[model] for name, suite in suites.items() if model in suite.runs}
        checks += _thresholds(model, pooled(runs.values(), arm), arm, limits)
        if baseline:
            checks += _against(baseline, model, runs, arm, limits.baseline_tolerance)
    no_score = _no_score(suites, arm, checks, baseline is not None)
    lacks = [] if no_score else list(lacking(models, suites, arm, limits))
    return Gate(arm=arm, checks=checks, no_score=no_score, lacking=lacks)


def _held_out(suites: Mapping[str, SuiteResult], arm: str, limits: BenchPolicy) -> Iterator[Check]:
    """In the sum, the suites that the rules were developed on would dilute the harm on unseen requests."""
    for suite in suites.values():
        for model, run in suite.runs.items() if suite.held_out and len(suites) > 1 else ():
            for check in _thresholds(model, pooled([run], arm), arm, limits):
                if check.name == "max_destroyed":
                    yield check.model_copy(update={"message": f"{suite.title.lower()}, {check.message}"})


def _no_score(
    suites: Mapping[str, SuiteResult], arm: str, checks: list[Check], has_baseline: bool
) -> str | None:
    runs = [(name, run) for name, suite in suites.items() for run in suite.runs.values()]
    for name, run in runs:
        for each in run.arms.values():
            if each.calls.too_many_failed or (each.calls.failed and not run.cases):
                return f"{name}: {each.not_run}"
    if not runs:
        return "The recording has no replies for these cases."
    if not checks:
        causes = [run.arms[arm].not_run for _, run in runs]
        return next(filter(None, causes), "These suites have no rate with a threshold. Use --baseline.")
    if has_baseline and not any(check.name == "baseline" for check in checks):
        return "The baseline has no rates for these suites and this kind of model."
    return None


def _thresholds(
    model: str, rates: Mapping[str, Mapping[str, Rate]], arm: str, limits: BenchPolicy
) -> Iterator[Check]:
    none = Rate(count=0, total=0)
    fabrications, destroyed = rates.get("fabrications", {}), rates.get("destroyed", {}).get(arm, none)
    made, left = faults(rates, "bare"), faults(rates, arm)
    if made:
        removed = (made - left) / made
        message = (
            f"fabricated or wrong values that reach the app went from {made} to {left}: "
            f"{removed:.1%} removed (at least {percent(limits.min_removed)})"
        )
        met = removed >= limits.min_removed
        yield Check(name="min_removed", model=model, met=met, message=message, limit=limits.min_removed)
    for name, words, rate, limit in (
        ("max_destroyed", "true values destroyed", destroyed, limits.max_destroyed),
        (
            "max_fabrications",
            "absent values fabricated",
            fabrications.get(arm, none),
            limits.max_fabrications,
        ),
    ):
        if limit is not None and rate.rate is not None:
            message = f"{rate.count} of {rate.total} {words}: {rate.rate:.1%} (at most {percent(limit)})"
            if rate.rate <= limit < rate.interval[1]:
                message += f", though the interval reaches {rate.interval[1]:.1%}"
            yield Check(name=name, model=model, met=rate.rate <= limit, message=message, limit=limit)


def _against(
    baseline: BenchReport, model: str, runs: Mapping[str, Run], arm: str, tolerance: float
) -> Iterator[Check]:
    compared, worse = 0, []
    for name, run in runs.items():
        earlier = baseline.suites[name].runs.get(model) if name in baseline.suites else None
        if earlier is None:
            continue
        old_rates = earlier.arms.get(baseline.gate.arm, Arm()).rates
        for key, new in run.arms[arm].rates.items():
            old = old_rates.get(key)
            if old is None or old.rate is None or new.rate is None:
                continue
            compared += 1
            loss = new.rate - old.rate if new.better == "lower" else old.rate - new.rate
            # On other cases, a difference within the intervals may come from the cases alone.
            if round(loss, 9) > tolerance and (run.digest == earlier.digest or not new.overlaps(old)):
                worse.append(f"{name}, {new.title}: {new.rate:.1%}, and {old.rate:.1%} in the baseline")
    yield from (Check(name="baseline", model=model, met=False, message=message) for message in worse)
    if compared and not worse:
        message = f"none of {compared} rates is worse than in the baseline"
        yield Check(name="baseline", model=model, met=True, message=message)
