"""`guard bench`: measures a policy on the built-in twin pages."""

import asyncio
from pathlib import Path

import click
from structlog.testing import capture_logs

from guard.bench.calls import BenchError
from guard.bench.page import render
from guard.bench.results import BenchReport
from guard.bench.run import run_bench
from guard.config.policies import load_policy


@click.command("bench")
@click.option(
    "--policy", default="default", show_default=True, metavar="P", help="A built-in name or a file."
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="guard-bench",
    show_default=True,
    metavar="DIR",
    help="Where to write report.json and report.html.",
)
def command(policy: str, out: Path) -> None:
    """Measure what a policy removes and destroys.

    Runs offline, with a scripted stand-in for the model. The gate: guard removes at least 25% of the
    fabrications and destroys at most 2% of the true values.

    Exit code 0: gate met, 1: gate missed, 2: could not run.
    """
    loaded = load_policy(policy)
    with capture_logs():  # A log line for each call would bury the table.
        report = asyncio.run(run_bench(loaded, click.format_filename(policy)))
    _write(report, out)
    click.echo("\n".join([*report.preamble(), "", *_aligned(report.suites["twins"].table()), ""]))
    click.secho(str(report.gate), fg="green" if report.gate.met else "red")
    click.echo(f"Failing cases: {click.format_filename(out / 'report.html')}")
    if not report.gate.met:
        raise SystemExit(1)


def _write(report: BenchReport, out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / "report.json").write_text(report.model_dump_json(indent=2) + "\n", encoding="utf-8")
        (out / "report.html").write_text(render(report), encoding="utf-8")
    except OSError as error:
        raise BenchError(f"Cannot write the reports to {out}: {error.strerror}.") from error


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
