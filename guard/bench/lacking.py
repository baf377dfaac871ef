"""Says what a run lacks before it can advise shipping. A gate can be met on cases that could not miss it."""

import math
from collections.abc import Iterator, Mapping

from guard.bench.pooling import faults, pooled
from guard.bench.results import Model, Rate, SuiteResult, percent
from guard.policy import BenchPolicy
from guard.store.intervals import Z_95, wilson_interval


def lacking(
    models: Mapping[str, Model], suites: Mapping[str, SuiteResult], arm: str, limits: BenchPolicy
) -> Iterator[str]:
    """A sentence for each thing that is lacking. `arm` is the one that the policy deploys."""
    runs = [suite.runs["model"] for suite in suites.values() if "model" in suite.runs]
    if not runs or "stand-in" in models:
        yield "Your model's answers to every case. Run again with --model, or give each case an `output`."
        return
    if "cases" not in suites:
        yield "Your own documents, as the rules were developed on these. Run again with --cases."
    rates, repeats = pooled(runs, arm), models["model"].repeats
    none = Rate(count=0, total=0)
    destroyed = rates.get("destroyed", {}).get(arm, none)
    yield from _too_few("True values", destroyed, limits.max_destroyed, "at most {} are destroyed", repeats)
    for call, own in (each for run in runs if len(run.by_call) > 1 for each in run.by_call.items()):
        if (own["destroyed"].rate or 0) > limits.max_destroyed >= (destroyed.rate or 0):
            yield (
                f"A gentler policy for the call {call}. It destroys {own['destroyed'].count} of "
                f"{own['destroyed'].total} true values there, which the other calls hide in the sum."
            )
    made, left = faults(rates, "bare"), faults(rates, arm)
    if not made:
        yield "Cases that the model gets wrong. It got none wrong, so guard had nothing to remove."
    elif left <= made:
        removed = Rate(count=made - left, total=made, better="higher")
        yield from _too_few("Wrong values", removed, limits.min_removed, "at least {} are removed", repeats)
    if limits.max_fabrications is not None:
        fabricated = rates.get("fabrications", {}).get(arm, none)
        yield from _too_few(
            "Expected nulls", fabricated, limits.max_fabrications, "at most {} are filled", repeats
        )


def _too_few(what: str, rate: Rate, limit: float, claim: str, repeats: int) -> Iterator[str]:
    """Nothing if the whole interval is within the limit, or if the rate misses it, which the gate says."""
    seen, is_ceiling = rate.rate or 0, rate.better == "lower"
    # Asking about a value again does not make it a new one.
    distinct = rate.total // repeats
    low, high = wilson_interval(seen * distinct, distinct)
    margin = limit - seen if is_ceiling else seen - limit
    if margin < 0 or (high <= limit if is_ceiling else low >= limit):
        return
    claim = claim.format(percent(limit))
    if limit in (0, 1):
        yield f"A limit that a sample can confirm. No number of cases shows that {claim}."
    elif not margin:
        yield f"{what}. The rate is at its limit, so {distinct} cannot show that {claim}."
    else:
        needed = math.ceil(Z_95**2 * limit * (1 - limit) / margin**2)  # Wilson's bound, solved for the total.
        yield f"{what}. At this rate it takes {needed:,} to show that {claim}, and the run has {distinct}."
