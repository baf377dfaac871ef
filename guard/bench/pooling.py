"""Adds up, over the suites, the rates that mean the same in each."""

from collections.abc import Iterable

from guard.bench.results import ARM_TITLES, Rate, Run

POOLED = ("fabrications", "destroyed", "missed", "wrong")


def pooled(runs: Iterable[Run], deployed: str) -> dict[str, dict[str, Rate]]:
    """By rate, then by arm. Every arm is counted on the same suites: those that scored `deployed`."""
    scored = [run for run in runs if run.arms[deployed].rates]
    rows: dict[str, dict[str, Rate]] = {}
    for key in POOLED:
        having = [run for run in scored if key in run.arms[deployed].rates]
        for arm in ARM_TITLES:
            if having and all(key in run.arms[arm].rates for run in having):
                rates = [run.arms[arm].rates[key] for run in having]
                sums = {"count": sum(r.count for r in rates), "total": sum(r.total for r in rates)}
                rows.setdefault(key, {})[arm] = rates[0].model_copy(update=sums)
    return rows
