"""`guard export`: reviewed requests as cases for the bench."""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

import click

from guard.cli.stored import opened, store_options
from guard.cli.terminal import Terminal, counted
from guard.errors import InputError
from guard.private_files import private
from guard.traffic.export import case_lines


@click.command("export")
@store_options
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .jsonl file.  [default: standard output]",
)
@click.option("--force", is_flag=True, help="Replace the file if it is there.")
def command(out: Path | None, force: bool, **chosen: Any) -> None:
    """Write reviewed requests as cases for `guard bench --cases`.

    Only the fields that have a mark are scored. Exits with 1 if there is nothing to export.
    """
    if out and out.suffix.lower() not in (".jsonl", ".ndjson", ".json"):
        raise InputError(f"--out: the bench reads these cases from a file that ends in .jsonl, not {out}.")
    terminal = Terminal(stderr=True)
    left_out: Counter[str] = Counter()
    with opened(**chosen) as (database, where):
        lines = case_lines(database, where, left_out)
        if first := next(lines, None):
            lines = chain([first], lines)
            count = _save(lines, out, force) if out else _write(lines, sys.stdout.buffer)
            terminal.say(f"Wrote {counted(count, 'case')}" + (f" to {out}." if out else "."))
        else:
            terminal.say(
                "Nothing to export." + " Mark some verdicts on the page at /guard/." * (not left_out)
            )
    for cause, count in left_out.items():
        terminal.say(f"Left out. {cause}: {count:,}.", "yellow")
    if not first:
        raise SystemExit(1)


def _save(lines: Iterable[str], path: Path, force: bool) -> int:
    try:
        with open(path, "wb" if force else "xb", opener=private) as file:
            return _write(lines, file)
    except FileExistsError:
        raise InputError(f"{path} is already there. Add --force to replace it.") from None
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def _write(lines: Iterable[str], file: BinaryIO) -> int:
    return sum(1 for line in lines if file.write(line.encode()))
