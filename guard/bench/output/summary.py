"""The words and rows that the terminal, Markdown and the page share."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from guard.bench.cost import dollars
from guard.bench.pooling import faults, pooled, pooled_effect
from guard.bench.results import (
    ARM_TITLES,
    BenchReport,
    Calls,
    CheckerEffect,
    Gate,
    Model,
    Rate,
    Run,
    SuiteResult,
    Table,
)

LEGEND = (
    "Each cell: count/total, rate (Wilson 95% interval). "
    "≈: not separated from the arm before it, as their intervals overlap."
)
_NOT_YOUR_MODEL = (
    "Your model was not asked. Before you ship, run again with --model, and with --cases for your documents."
)

MEANINGS = {
    "fabrications": "The source has no value, and the app got one.",
    "destroyed": "The model was right, and guard took the value away.",
    "missed": "The source has a value, and the app got none. Wrong values that guard removed count here.",
    "wrong": "The source has a value, and the app got another.",
}
_OUT_OF = {
    "catches": "fabricated or wrong values that the rules passed",
    "false_rejects": "true values that the rules kept",
    "restored": "true values that the rules destroyed",
    "let_through": "fabricated or wrong values that the rules removed",
}
_MODELS_OWN_FAULTS = ("missed", "wrong")

_USAGE: dict[str, Callable[[Calls], str | None]] = {
    "Model's time": lambda calls: f"{calls.model_seconds:.2f} s" if calls.model_seconds else None,
    "guard's time": lambda calls: f"{calls.guard_seconds * 1000:.0f} ms" if calls.guard_seconds else None,
    "Tokens in + out": lambda calls: (
        f"{calls.input_tokens:.0f} + {calls.output_tokens or 0:.0f}" if calls.input_tokens else None
    ),
    "Cost of 1,000 calls": lambda calls: _for_a_thousand(calls.cost, calls),
    "Checker's tokens": lambda calls: f"{calls.checker_tokens:.0f}" if calls.checker_tokens else None,
    "Checker's cost of 1,000": lambda calls: _for_a_thousand(calls.checker_cost, calls),
    "Re-asks": lambda calls: str(calls.reasks) if calls.reasks else None,
    "Cut off": lambda calls: str(calls.cut_off) if calls.cut_off else None,
    "Failed": lambda calls: str(calls.failed) if calls.failed else None,
}


class Summary(NamedTuple):
    """One model over all suites."""

    key: str
    model: Model
    description: str
    coverage: str
    rates: dict[str, dict[str, Rate]]  # By rate, then by arm.
    tables: list[Table]
    notes: list[str]
    checker: Table | None  # It is among `tables` too.
    by_call: Table | None  # So is this.


class Advice(NamedTuple):
    text: str
    tone: Literal["met", "unproven", "missed"]  # Only the advice to ship is shown as a success.


def verdict(gate: Gate) -> str:
    return "No score" if gate.no_score else "Gate met" if gate.met else "Gate missed"


def advice(report: BenchReport) -> Advice:
    """What the reader should do about the verdict."""
    if report.gate.no_score:
        return Advice("this run cannot say whether to ship", "missed")
    if not report.gate.met:
        return Advice("do not ship this policy as it is", "missed")
    if caveat(report):
        return Advice("now try your own model", "unproven")
    runs = (each.runs["model"] for each in report.suites.values() if "model" in each.runs)
    rates = pooled(runs, report.gate.arm)
    made, left = faults(rates, "bare"), faults(rates, report.gate.arm)
    remain = f"{left} of {made} wrong values still reach the app"
    if report.gate.lacking:
        return Advice("these cases cannot say whether to ship" + f", and {remain}" * bool(left), "unproven")
    if 2 * left > made:
        return Advice(f"the harm is within its limit, but {remain}", "unproven")
    return Advice("on these cases, the policy is fit to ship" + f"; {remain}" * bool(left), "met")


def harm(report: BenchReport) -> list[str]:
    """What the policy does to the suites that nothing was tuned on."""
    arm, lines = report.gate.arm, []
    for suite in report.suites.values():
        rates = pooled(suite.runs.values(), arm)
        if suite.held_out and rates:
            destroyed = rates["destroyed"][arm]
            lines.append(
                f"{suite.title}, on which nothing was tuned. "
                f"True values destroyed: {destroyed.count} of {destroyed.total} "
                f"(the 95% interval reaches {destroyed.interval[1]:.1%}). "
                f"Planted faults that reach the app: {faults(rates, arm)} of {faults(rates, 'bare')}."
            )
    return lines


def lacking(report: BenchReport) -> list[str]:
    """What the run lacks. Empty if the stand-in ran, as the caveat then says it."""
    return [] if caveat(report) else report.gate.lacking


def caveat(report: BenchReport) -> str | None:
    """A warning, if the stand-in ran in place of the user's model."""
    return _NOT_YOUR_MODEL if "stand-in" in report.models else None


def is_informative(model: Model, key: str, rates: Mapping[str, Rate]) -> bool:
    """Whether a rate is worth showing. That the stand-in misses no value is given by its script."""
    return model.kind != "stand-in" or key not in _MODELS_OWN_FAULTS or any(r.count for r in rates.values())


def checks(report: BenchReport) -> list[tuple[bool, str, str]]:
    """Whether each check was met, the model's name and the message. Those that were missed come first."""
    if report.gate.no_score:
        return [(False, "Cause", report.gate.no_score)]
    ordered = sorted(report.gate.checks, key=lambda each: each.met)
    return [(each.met, report.models[each.model].name, f"{each.message}.") for each in ordered]


def coverage(scored: int, cases: int) -> str:
    return f"all {cases} cases" if scored == cases else f"partial: {scored} of {cases} cases"


def rate_rows(run: Run) -> dict[str, dict[str, Rate]]:
    """By rate, then by arm."""
    rows: dict[str, dict[str, Rate]] = {}
    for name, arm in run.arms.items():
        for key, rate in arm.rates.items():
            rows.setdefault(key, {})[name] = rate
    return rows


def close_arms(rates: Mapping[str, Rate]) -> set[str]:
    """The arms that a rate does not separate from the one before."""
    return {arm for before, arm in pairwise(rates) if rates[arm].overlaps(rates[before])}


def usage(run: Run, title: str = "For each call") -> Table:
    """Each arm's time, tokens and cost."""
    arms = {ARM_TITLES[name]: arm.calls for name, arm in run.arms.items() if arm.rates}
    shown = {heading: text for heading, text in _USAGE.items() if any(map(text, arms.values()))}
    cells = {name: [text(calls) for text in shown.values()] for name, calls in arms.items()}
    rows = [[name, *(cell or "–" for cell in own)] for name, own in cells.items() if any(own)]
    return Table(title=title, headings=list(shown), rows=rows)


def every_rate(suite: SuiteResult, run: Run) -> Table:
    arms = [name for name, arm in run.arms.items() if arm.rates]
    rows = []
    for rates in rate_rows(run).values():
        first = next(iter(rates.values()))
        title = first.title + " (higher is better)" * (first.better == "higher")
        rows.append([title, *(_compared(rates, arm) for arm in arms)])
    title = f"{suite.title}, {coverage(run.cases, suite.cases)}"
    return Table(title=title, headings=[ARM_TITLES[name] for name in arms], rows=rows)


def summaries(report: BenchReport) -> list[Summary]:
    return [_summary(report, key) for key in report.models]


def _summary(report: BenchReport, key: str) -> Summary:
    model, deployed = report.models[key], report.gate.arm
    runs = [(suite, suite.runs[key]) for suite in report.suites.values() if key in suite.runs]
    rates = pooled((run for _, run in runs), deployed)
    rates = {name: each for name, each in rates.items() if is_informative(model, name, each)}
    counted = [(suite, run) for suite, run in runs if run.arms[deployed].rates]
    effect = pooled_effect(run for _, run in runs)
    checker = _effect(effect, report.checker) if effect else None
    tables, by_call = [], None
    if rates:
        headings = [each[deployed].title for each in rates.values()]
        arms = [arm for arm in ARM_TITLES if any(arm in each for each in rates.values())]
        rows = [[ARM_TITLES[arm], *(_compared(each, arm) for each in rates.values())] for arm in arms]
        tables.append(Table(title="Arm", headings=headings, rows=rows))
        if len(report.suites) > 1:
            rows = [
                [suite.title, *(_cell(run.arms[deployed].rates.get(r)) for r in rates)]
                for suite, run in counted
            ]
            tables.append(Table(title=f"{ARM_TITLES[deployed]}, by suite", headings=headings, rows=rows))
        suite, run = counted[0]
        if len(run.by_call) > 1:
            rows = [[call, *(_cell(own.get(r)) for r in rates)] for call, own in run.by_call.items()]
            by_call = Table(title=f"{ARM_TITLES[deployed]}, by call", headings=headings, rows=rows)
            tables.append(by_call)
        if key == "model" or deployed == "checker":
            tables.append(usage(run, f"For each call ({suite.title})"))
    if checker:
        tables.append(checker)
    return Summary(
        key,
        model,
        model.description + (f" Each case ran {model.repeats} times." if model.repeats > 1 else ""),
        coverage(sum(run.cases for _, run in counted), sum(each.cases for each in report.suites.values())),
        rates,
        tables,
        _notes(report, key),
        checker,
        by_call,
    )


def _effect(effect: CheckerEffect, name: str | None) -> Table:
    rows = [[rate.title, _cell(rate), _OUT_OF[key]] for key, rate in effect.rates.items()]
    cost = "price not known" if effect.cost_of_1000 is None else dollars(effect.cost_of_1000)
    rows += [
        ["Asked in", f"{effect.asked}/{effect.requests}", "requests"],
        ["Added time", f"{effect.added_seconds * 1000:,.0f} ms", "a request, on average"],
        ["Added cost", cost, "1,000 requests"],
    ]
    return Table(title=f"The checker {name}", headings=["Against the rules alone", "Of"], rows=rows)


def _notes(report: BenchReport, key: str) -> list[str]:
    runs = [(suite, suite.runs[key]) for suite in report.suites.values() if key in suite.runs]
    unscored: dict[tuple[str, str], list[str]] = {}
    for suite, run in runs:
        for name, arm in run.arms.items():
            if arm.not_run:
                unscored.setdefault((ARM_TITLES[name], arm.not_run), []).append(suite.title)
    notes = [
        f"{arm}: not run{'' if len(titles) == len(runs) else ' on ' + ', '.join(titles)}. {cause}"
        for (arm, cause), titles in unscored.items()
    ]
    scored = [(suite, suite.runs[key].cases if key in suite.runs else 0) for suite in report.suites.values()]
    if len(scored) > 1 and any(count < suite.cases for suite, count in scored):
        shares = ", ".join(f"{suite.title} {count} of {suite.cases}" for suite, count in scored)
        notes.append(f"Cases scored: {shares}.")
    absent = pooled((run for _, run in runs), report.gate.arm).get("fabrications", {}).get("bare")
    if absent and not absent.count:
        cause = "The bare model made none" if absent.total else "No case expects a null"
        notes.append(f"Nothing here shows whether guard removes fabrications. {cause}.")
    if unrecorded := sum(run.unrecorded for _, run in runs):
        notes.append(
            f"Left out: {unrecorded} of the cases, as the recording has no reply to what guard now sends. "
            "Use --model to ask again."
        )
    if unasked := sum(run.arms[report.gate.arm].calls.reasks_left_out for _, run in runs):
        notes.append(
            f"Re-asks left out: {unasked}. The proxy would ask the model once more in these calls, "
            "and here the first answer stands. Use --model to measure the repair and its cost."
        )
    calls = [arm.calls for _, run in runs for arm in run.arms.values() if arm.calls.failed and arm.rates]
    if calls:
        notes.append(
            f"Failed calls: {sum(each.failed for each in calls)}. Their cases are left out of every arm. "
            f"The first: {calls[0].first_failure}"
        )
    return notes


def _compared(rates: Mapping[str, Rate], arm: str) -> str:
    return _cell(rates.get(arm)) + " ≈" * (arm in close_arms(rates))


def _cell(rate: Rate | None) -> str:
    return "–" if rate is None else str(rate)


def _for_a_thousand(cost: float | None, calls: Calls) -> str | None:
    return None if cost is None else dollars(cost / calls.scored * 1000)
