"""Progress bars, tables and lines for the commands that work through many requests. Text is never markup."""

import sys
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from guard.cli import printable

_WIDTH_IN_A_LOG = 140


def plain_console(*, stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    if hasattr(stream, "reconfigure"):
        stream.reconfigure(errors="backslashreplace")  # Not every terminal has every character.
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


class Terminal:
    def __init__(self, *, stderr: bool = False) -> None:
        self._console = plain_console(stderr=stderr)
        if not self._console.is_terminal:
            self._console.width = _WIDTH_IN_A_LOG

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(printable(text), style), soft_wrap=True)

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> None:
        """A name, and then counts."""
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
        table.add_column(headings[0], overflow="fold")
        for heading in headings[1:]:
            table.add_column(heading, justify="right", no_wrap=True)
        for row in rows:
            table.add_row(*(Text(printable(cell) if isinstance(cell, str) else f"{cell:,}") for cell in row))
        self._console.print(table)

    def progress(self) -> Progress:
        """Shown only on a terminal. Lines said meanwhile appear above it."""
        return Progress(
            *Progress.get_default_columns(),
            TimeElapsedColumn(),
            console=self._console,
            transient=True,
            redirect_stdout=False,
            disable=not self._console.is_terminal,
        )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
