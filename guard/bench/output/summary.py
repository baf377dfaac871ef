"""The words and rows that the terminal, Markdown and the page share."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from guard.bench.cost import dollars
from guard.bench.results import ARM_TITLES, BenchReport, Calls, Gate, Rate, Run, SuiteResult

LEGEND = (
    "Each cell: count/total, rate (Wilson 95% interval). ↑: higher is better. "
    "≈: not separated from the arm to its left."
)

_USAGE: dict[str, Callable[[Calls], str | None]] = {
    "Model's time a call": lambda calls: f"{calls.model_seconds:.2f} s" if calls.model_seconds else None,
    "guard's time a call": lambda calls: (
        f"{calls.guard_seconds * 1000:.0f} ms" if calls.guard_seconds else None
    ),
    "Tokens a call, in + out": lambda calls: (
        f"{calls.input_tokens:.0f} + {calls.output_tokens or 0:.0f}" if calls.input_tokens else None
    ),
    "Cost of 1,000 calls": lambda calls: (
        None if calls.cost is None else dollars(calls.cost / calls.scored * 1000)
    ),
    "Replies cut off": lambda calls: str(calls.cut_off) if calls.cut_off else None,
    "Failed calls": lambda calls: str(calls.failed) if calls.failed else None,
}


class Block(NamedTuple):
    title: str
    rows: list[list[str]]


class Summary(NamedTuple):
    """One model's headline rates."""

    title: str
    description: str
    headings: list[str]
    blocks: list[Block]
    notes: list[str]


def verdict(gate: Gate) -> str:
    return "No score" if gate.no_score else "Gate met" if gate.met else "Gate missed"


def checks(report: BenchReport) -> list[tuple[bool, str]]:
    lines = [(each.met, f"{report.models[each.model].name}: {each.message}.") for each in report.gate.checks]
    return [(False, report.gate.no_score)] if report.gate.no_score else lines


def coverage(suite: SuiteResult, run: Run) -> str:
    return f"all {suite.cases} cases" if run.cases == suite.cases else f"{run.cases} of {suite.cases} cases"


def cell(rate: Rate) -> str:
    low, high = rate.interval
    if rate.rate is None:
        return "0/0"
    return f"{rate.count}/{rate.total} {rate.rate:.1%} ({low * 100:.1f}–{high * 100:.1f})"


def rate_rows(run: Run) -> dict[str, dict[str, Rate]]:
    """By rate, then by arm."""
    rows: dict[str, dict[str, Rate]] = {}
    for name, arm in run.arms.items():
        for key, rate in arm.rates.items():
            rows.setdefault(key, {})[name] = rate
    return rows


def close_arms(run: Run, key: str) -> set[str]:
    """The arms that a rate does not separate from the one before."""
    neighbours = set(pairwise(name for name, arm in run.arms.items() if arm.rates))
    return {each.arms[1] for each in run.not_separated if each.rate == key and each.arms in neighbours}


def usage_rows(run: Run, arms: list[str]) -> list[list[str]]:
    rows = {title: [text(run.arms[arm].calls) for arm in arms] for title, text in _USAGE.items()}
    return [[title, *(each or "–" for each in cells)] for title, cells in rows.items() if any(cells)]


def summaries(report: BenchReport) -> list[Summary]:
    return [_summary(report, key) for key in report.models]


def _summary(report: BenchReport, key: str) -> Summary:
    model = report.models[key]
    runs = [(suite, suite.runs[key]) for suite in report.suites.values() if key in suite.runs]
    arms = [name for name in ARM_TITLES if any(run.arms[name].rates for _, run in runs)]
    blocks = [Block(f"{suite.title}, {coverage(suite, run)}", _headlines(run, arms)) for suite, run in runs]
    if key == "model" and runs:
        blocks.append(Block(f"Calls ({runs[0][0].title})", usage_rows(runs[0][1], arms)))
    unscored: dict[tuple[str, str], list[str]] = {}
    for suite, run in runs:
        for name, arm in run.arms.items():
            if arm.not_run:
                unscored.setdefault((ARM_TITLES[name], arm.not_run), []).append(suite.title)
    notes = [
        f"{arm}: not run{'' if len(titles) == len(runs) else ' on ' + ', '.join(titles)}. {cause}"
        for (arm, cause), titles in unscored.items()
    ]
    if uncovered := [suite.title for suite in report.suites.values() if key not in suite.runs]:
        notes.append(f"No replies for: {', '.join(uncovered)}.")
    calls = [arm.calls for _, run in runs for arm in run.arms.values() if arm.calls.failed and arm.rates]
    if calls:
        notes.append(
            f"Failed calls: {sum(each.failed for each in calls)}. Their cases are left out of every arm. "
            f"The first: {calls[0].first_failure}"
        )
    description = model.description + (f" Each case ran {model.repeats} times." if model.repeats > 1 else "")
    return Summary(model.name, description, [ARM_TITLES[name] for name in arms], blocks, notes)


def _headlines(run: Run, arms: list[str]) -> list[list[str]]:
    rows = []
    for key, rates in rate_rows(run).items():
        first, close = next(iter(rates.values())), close_arms(run, key)
        if first.headline:
            cells = [cell(rates[arm]) + " ≈" * (arm in close) if arm in rates else "not run" for arm in arms]
            rows.append([first.title + " ↑" * (first.better == "higher"), *cells])
    return rows
