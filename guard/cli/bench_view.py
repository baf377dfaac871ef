"""Shows a bench report in the terminal."""

from rich import box
from rich.table import Table
from rich.text import Text

from guard.bench import results
from guard.bench.output.summary import LEGEND, advice, caveat, checks, harm, lacking, summaries, verdict
from guard.cli import printable
from guard.cli.terminal import plain_console

_WIDTH_IN_A_LOG = 170
_STYLES = {"met": "bold green", "unproven": "bold", "missed": "bold red"}


def show(report: results.BenchReport) -> None:
    console = plain_console()
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_LOG

    def say(text: str = "", style: str = "") -> None:
        console.print(Text(printable(text), style), soft_wrap=True)

    for line in harm(report):
        say(line, "bold")
        say()
    for summary in summaries(report):
        say(f"{summary.model.name} ({summary.coverage})", "bold")
        say(summary.description, "dim")
        for note in summary.notes:
            say(note, "dim")
        for table in summary.tables:
            say()
            console.print(_table(table))
        say()
    say(LEGEND, "dim")
    say()
    advised = advice(report)
    say(f"{verdict(report.gate)} (policy {report.policy}): {advised.text}", _STYLES[advised.tone])
    for met, name, message in checks(report):
        say(f"  {'✓' if met else '✗'} {name}: {message}", "" if met else "red")
    for line in lacking(report):
        say(f"  ? Lacking: {line}")
    if warning := caveat(report):
        say(warning)


def _table(source: results.Table) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in (source.title, *source.headings):
        table.add_column(Text(printable(heading)), overflow="fold")
    for row in source.rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    return table
