"""`guard bench`: measures what a policy removes and what it destroys."""

import asyncio
import math
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from structlog.testing import capture_logs

from guard.bench.connect import (
    live_model,
    named_checker,
    recorded_checker,
    recording_path,
    route_in,
    route_to,
    served_model,
)
from guard.bench.cost import Budget, Price, dollars
from guard.bench.gate import read_baseline
from guard.bench.measure import Bench
from guard.bench.models import Answerer, Live, Recorded, StandIn
from guard.bench.output import write_reports
from guard.bench.recording import SHIPPED, Recording
from guard.bench.results import BenchReport
from guard.bench.suite import BenchError, Suite
from guard.bench.suites import NAMES, OFFLINE_ONLY, load_suite
from guard.bench.user_cases import load_cases
from guard.bench.user_cases.answers import has_outputs, offline_answerers
from guard.cli import bench_twins, printable
from guard.cli.bench_estimate import announce
from guard.cli.bench_view import show
from guard.config.policies import load_policy
from guard.config.proxy import RouteConfig
from guard.policy import BenchPolicy, Policy, share

_FILE = click.Path(dir_okay=False, path_type=Path)
_COUNT = click.IntRange(min=1)


def _dollars(text: str) -> float:
    if not 0 <= float(text) < math.inf:  # Click's own range lets NaN through, which would lift the cap.
        raise ValueError(f"{text} is not an amount of 0 or more.")
    return float(text)


@dataclass(frozen=True)
class _Options:
    policy: str | None
    config: Path | None
    route: str | None
    suite: tuple[str, ...]
    cases: Path | None
    limit: int | None
    model: str | None
    base_url: str | None
    checker: str | None
    checker_price: tuple[float, float] | None
    judge: str | None
    recording: Path | None
    concurrency: int
    repeats: int | None
    max_tokens: int | None
    price: tuple[float, float] | None
    max_cost: float | None
    min_removed: float | None
    max_destroyed: float | None
    max_fabrications: float | None
    baseline: Path | None
    baseline_tolerance: float | None
    out: Path


@click.group("bench", invoke_without_command=True)
@click.option("--policy", metavar="P", help="A built-in name or a file.  [default: default]")
@click.option("--config", type=_FILE, help="Take the policy and the upstream from this proxy.yaml.")
@click.option("--route", metavar="R", help="The route in --config.")
@click.option(
    "--suite", type=click.Choice(NAMES), multiple=True, help="Run only this suite. May be repeated."
)
@click.option("--cases", type=_FILE, help="Run your own cases, from JSONL, YAML or CSV.")
@click.option("--limit", type=_COUNT, metavar="N", help="Run a balanced sample of about N cases.")
@click.option(
    "--model", metavar="M", help="A litellm model, a base URL, or a model of --base-url or --config."
)
@click.option("--base-url", metavar="URL", help="A Chat Completions server. Key: $GUARD_BENCH_API_KEY.")
@click.option(
    "--checker", metavar="M", help="Measure this checker: local, a litellm model, or a model of the upstream."
)
@click.option(
    "--checker-price", type=(_dollars, _dollars), metavar="IN OUT", help="As --price, for the checker."
)
@click.option("--judge", metavar="M", help="A litellm model that classifies answers in free text.")
@click.option(
    "--recording", type=_FILE, help="Where replies are saved. Without a model: score these replies."
)
@click.option("--concurrency", type=_COUNT, default=4, metavar="N", help="Calls at a time.  [default: 4]")
@click.option("--repeats", type=_COUNT, metavar="N", help="Ask about each case N times.")
@click.option("--max-tokens", type=_COUNT, metavar="N", help="Replaces each case's limit on the reply.")
@click.option("--price", type=(_dollars, _dollars), metavar="IN OUT", help="US dollars a million tokens.")
@click.option("--max-cost", type=_dollars, metavar="USD", help="Spend no more. 0 only shows the estimate.")
@click.option("--min-removed", type=share, metavar="SHARE", help="Of the fabricated and wrong values.")
@click.option("--max-destroyed", type=share, metavar="SHARE", help="Of the true values that the model gave.")
@click.option("--max-fabrications", type=share, metavar="SHARE", help="Of the values that a source lacks.")
@click.option("--baseline", type=_FILE, help="Fail if a rate is worse than in this report.json.")
@click.option("--baseline-tolerance", type=share, metavar="SHARE", help="By how much a rate may be worse.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="guard-bench",
    show_default=True,
    help="Where reports and replies are written.",
)
@click.pass_context
def command(context: click.Context, /, **given: Any) -> None:
    """Measure how many fabrications a policy removes, and how many true values it destroys.

    Without --model or --config it runs offline, on recorded replies and a worst-case stand-in.

    Exit code 0: gate met, 1: gate missed, 2: no score.
    """
    if context.invoked_subcommand:
        return
    options = _Options(**given)
    budget = Budget(options.max_cost)
    try:
        report = _run(_with_named_model(options), budget)
    except Exception:
        if (options.out / "report.html").exists():  # They stay, as one may be the baseline.
            click.echo(f"The reports in {printable(str(options.out))} are from an earlier run.", err=True)
        raise
    write_reports(report, options.out)
    show(report)
    if budget.spent:
        click.echo(f"Spent: {dollars(budget.spent)}")
    click.echo(f"Charts and failing cases: {printable(str(options.out / 'report.html'))}")
    context.exit(2 if report.gate.no_score else 0 if report.gate.met else 1)


command.add_command(bench_twins.command)


def _run(options: _Options, budget: Budget) -> BenchReport:
    bench = _bench(options, budget)
    try:
        with capture_logs():  # A log line for each call would bury the table.
            return asyncio.run(_measure(bench, options))
    except KeyboardInterrupt:
        raise BenchError("Interrupted. Any replies so far are saved, and the same command goes on.") from None


def _with_named_model(options: _Options) -> _Options:
    if not options.model or not options.model.lower().startswith(("http://", "https://")):
        return options
    if options.base_url or options.config:
        raise click.UsageError("With --base-url or --config, --model takes a name and not a URL.")
    return replace(options, base_url=options.model, model=asyncio.run(served_model(options.model)))


def _bench(options: _Options, budget: Budget) -> Bench:
    if options.route and not options.config:
        raise click.UsageError("--route needs --config.")
    if options.base_url and options.config:
        raise click.UsageError("Give --base-url or --config, not both.")
    route = route_in(options.config, options.route) if options.config else None
    policy, policy_name = _policy(options, route)
    upstream = route or (route_to("", options.base_url) if options.base_url else None)
    if options.checker is not None:
        named = named_checker(options.checker, policy.checker, upstream)
        policy = policy.model_copy(update={"checker": named})
    checker = None
    if policy.checker and not policy.checker.is_local:
        price = Price(*options.checker_price) if options.checker_price else None
        checker = recorded_checker(policy.checker, upstream, options.out, budget, price)
    elif options.checker_price:
        raise click.UsageError("--checker-price needs a remote checker.")
    if options.base_url and not (options.model or (checker and checker.upstream)):
        raise click.UsageError("--base-url needs --model.")
    suites = _suites(options)
    judge = None
    if options.judge:
        replies = Recording.resume(recording_path(options.out, f"judge-{options.judge}"), options.judge)
        judge = live_model(route_to(options.judge, None), replies, budget)
    return Bench(
        baseline=read_baseline(options.baseline) if options.baseline else None,
        answerers=_answerers(options, route, budget, suites[0] if options.cases else None),
        suites=suites,
        policy=policy,
        policy_name=policy_name,
        judge=judge,
        checker=checker,
        limit=options.limit,
        concurrency=options.concurrency,
        budget=budget,
    )


def _suites(options: _Options) -> list[Suite]:
    if options.cases and options.suite:
        raise click.UsageError("Give --cases or --suite, not both.")
    if options.cases:
        suite = load_cases(options.cases)
        click.echo(printable(suite.description), err=True)
        return [suite]
    is_offline = not (options.model or options.config or options.recording)
    names = [name for name in NAMES if is_offline or name not in OFFLINE_ONLY]
    if refused := [name for name in options.suite if name not in names]:
        raise click.UsageError(
            f"{refused[0]} runs only offline. Leave out --model, --config and --recording."
        )
    return [load_suite(name) for name in names if name in (options.suite or names)]


def _policy(options: _Options, route: RouteConfig | None) -> tuple[Policy, str]:
    if route and not options.policy:
        policy, name = route.policy, f"{options.config}, route {route.name or '(default)'}"
    else:
        policy, name = load_policy(options.policy), options.policy or "default"
    flags = {key: value for key in BenchPolicy.model_fields if (value := getattr(options, key)) is not None}
    return policy.model_copy(update={"bench": policy.bench.model_copy(update=flags)}), name


def _answerers(
    options: _Options, route: RouteConfig | None, budget: Budget, own_cases: Suite | None
) -> list[Answerer]:
    model = options.model
    # Saved outputs are scored at no cost, unless --model asks for new ones.
    if route and route.model and (model or not (own_cases and has_outputs(own_cases))):
        if model and model != route.model:
            raise click.UsageError(f"The route always calls {route.model}, so leave out --model.")
        model = route.model
    if model:
        path = options.recording or recording_path(options.out, model, options.max_tokens)
        recording = Recording.resume(path, model, options.max_tokens)
        price = Price(*options.price) if options.price else None
        live = live_model(route or route_to(model, options.base_url), recording, budget, price)
        live.repeats = options.repeats or 1
        return [live]
    for flag in ("repeats", "max_tokens", "price"):
        if getattr(options, flag):
            raise click.UsageError(f"--{flag.replace('_', '-')} needs --model.")
    if options.recording:
        return [Recorded(Recording.read(options.recording))]
    if own_cases:
        return offline_answerers(own_cases)
    if route:
        raise click.UsageError("This route leaves the model to the app. Name it with --model.")
    return [Recorded(Recording.read(SHIPPED)), StandIn()]


async def _measure(bench: Bench, options: _Options) -> BenchReport:
    await announce(bench, needs_checker_price=bool(options.checker))
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    async with AsyncExitStack() as stack:
        for live in (*bench.answerers, bench.judge):
            if isinstance(live, Live):
                stack.push_async_callback(live.upstream.aclose)
        if bench.checker and bench.checker.upstream:
            stack.push_async_callback(bench.checker.upstream.aclose)
        bar = Progress(
            *columns,
            console=console,
            transient=True,
            disable=not console.is_terminal,
            speed_estimate_period=600,
        )
        task = stack.enter_context(bar).add_task("Measuring", total=None)
        return await bench.measure(lambda total: bar.update(task, total=total, advance=1))
