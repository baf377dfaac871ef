"""Adds up, over the suites, the rates that mean the same in each."""

from collections.abc import Iterable, Mapping, Sequence

from guard.bench.results import ARM_TITLES, CheckerEffect, Rate, Run

POOLED = ("fabrications", "destroyed", "missed", "wrong")


def pooled(runs: Iterable[Run], deployed: str) -> dict[str, dict[str, Rate]]:
    """By rate, then by arm. Every arm is counted on the same suites: those that scored `deployed`."""
    scored = [run for run in runs if run.arms[deployed].rates]
    rows: dict[str, dict[str, Rate]] = {}
    for key in POOLED:
        having = [run for run in scored if key in run.arms[deployed].rates]
        for arm in ARM_TITLES:
            if having and all(key in run.arms[arm].rates for run in having):
                rows.setdefault(key, {})[arm] = _sum([run.arms[arm].rates[key] for run in having])
    return rows


def faults(rates: Mapping[str, Mapping[str, Rate]], arm: str) -> int:
    """How many fabricated or wrong values reached the app. `rates` is as `pooled` gives them."""
    return sum(rates[key][arm].count for key in ("fabrications", "wrong") if arm in rates.get(key, {}))


def pooled_effect(runs: Iterable[Run]) -> CheckerEffect | None:
    """The checker's effect over all runs, or None if no checker ran."""
    effects = [run.checker for run in runs if run.checker]
    if not effects:
        return None
    requests = sum(each.requests for each in effects)
    costs = [each.cost_of_1000 * each.requests for each in effects if each.cost_of_1000 is not None]
    return CheckerEffect(
        rates={key: _sum([each.rates[key] for each in effects]) for key in effects[0].rates},
        requests=requests,
        asked=sum(each.asked for each in effects),
        added_seconds=sum(each.added_seconds * each.requests for each in effects) / requests,
        cost_of_1000=sum(costs) / requests if len(costs) == len(effects) else None,
    )


def _sum(rates: Sequence[Rate]) -> Rate:
    sums = {"count": sum(each.count for each in rates), "total": sum(each.total for each in rates)}
    return rates[0].model_copy(update=sums)
