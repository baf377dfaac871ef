"""Says what a run of `guard bench` will cost, before any call is made."""

from pathlib import Path

import click

from guard.bench.checker import NO_UPSTREAM, RecordedChecker
from guard.bench.cost import dollars, listed_price
from guard.bench.estimate import Estimate, checker_calls, estimate
from guard.bench.measure import Bench
from guard.bench.models import Live
from guard.bench.suite import BenchError
from guard.cli import printable


async def announce(bench: Bench, *, needs_checker_price: bool) -> None:
    """Raises BenchError if the run would not stay within --max-cost."""
    total, cap = 0.0, bench.budget.cap
    for live in bench.answerers:
        if isinstance(live, Live):
            plan = await estimate(bench.units(live), live, bench.policy)
            _say("calls", plan, live.recording.path)
            total += plan.cost or 0
    if bench.checker:
        plan = await _checker_plan(bench, bench.checker)
        _say("calls of the checker", plan, bench.checker.recording.path)
        total += plan.cost or 0
        if plan.cost is None and cap is not None and (needs_checker_price or not cap):
            raise BenchError(
                "The checker's price is not known, so --max-cost cannot hold. Give --checker-price."
            )
    if cap is not None and total > cap:
        raise BenchError("That is over --max-cost, so no call was made. Raise it, or use --limit.")


async def _checker_plan(bench: Bench, checker: RecordedChecker) -> Estimate:
    work = [(answerer, bench.units(answerer)) for answerer in bench.answerers]
    calls = await checker_calls(work, checker, bench.policy)
    if not calls:
        checker.is_replay = bool(checker.recording.entries)
        return Estimate(0, 0)
    model = checker.recording.header.model
    if checker.transport is None:
        raise BenchError(f"{len(calls)} replies of the checker {model} are not recorded. {NO_UPSTREAM}")
    checker.price = checker.price or listed_price(model)
    return Estimate(len(calls), checker.price and sum(checker.price.guess(*call) for call in calls))


def _say(what: str, plan: Estimate, path: Path) -> None:
    price = "an unknown price" if plan.cost is None else f"about {dollars(plan.cost)}"
    click.echo(
        printable(f"About {plan.calls} {what} to make, at {price}. Replies are saved in {path}."), err=True
    )
