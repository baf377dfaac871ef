"""Shows a bench report in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from guard.bench.output.summary import LEGEND, Summary, checks, summaries, verdict
from guard.bench.results import BenchReport
from guard.cli import printable

_WIDTH_IN_A_LOG = 170


def show(report: BenchReport) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_LOG

    def say(text: str = "", style: str = "") -> None:
        console.print(Text(printable(text), style), soft_wrap=True)

    for summary in summaries(report):
        say(summary.title, "bold")
        say(summary.description, "dim")
        if summary.headings:
            console.print(_table(summary))
        for note in summary.notes:
            say(note, "dim")
        say()
    say(LEGEND, "dim")
    say()
    say(f"{verdict(report.gate)} (policy {report.policy})", "bold green" if report.gate.met else "bold red")
    for met, message in checks(report):
        say(f"  {'✓' if met else '✗'} {message}", "" if met else "red")


def _table(summary: Summary) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in ("", *summary.headings):
        table.add_column(heading, overflow="fold")
    for block in summary.blocks:
        table.add_row(Text(printable(block.title), "bold"))
        for title, *cells in block.rows:
            table.add_row(*(Text(printable(each)) for each in (f"  {title}", *cells)))
    return table
