"""`guard bench twins`: makes twin pages of a team's own cases."""

import shlex
from pathlib import Path

import click

from guard.bench.suite import BenchError
from guard.bench.user_cases.reading import read_cases
from guard.bench.user_cases.twins import Pair, build_twins, write_twins
from guard.cli import printable

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("twins")
@click.argument("cases", type=_FILE)
@click.option("--out", type=_FILE, help="A .jsonl file to write.  [default: NAME.twins.jsonl beside CASES]")
@click.option("--field", "fields", metavar="F", multiple=True, help="Only this field. May be repeated.")
@click.option("--force", is_flag=True, help="Replace the output file. An input is never replaced.")
def command(cases: Path, out: Path | None, fields: tuple[str, ...], force: bool) -> None:
    """Build twins from your own cases: each source with and without an answer, and a decoy in both.

    A value is skipped, with the reason, unless plain rules find no trace of it in the twin.
    """
    out = out or cases.with_suffix(".twins.jsonl")
    if out.suffix.lower() != ".jsonl":
        raise click.UsageError("--out must end in .jsonl.")
    file = read_cases(cases)
    for note in file.notes:
        _say(note)
    pairs, skipped = [], 0
    for each in build_twins(file.cases, fields):
        if isinstance(each, Pair):
            pairs.append(each)
        else:
            skipped += 1
            _say(f"Skipped {each.case.id} {each.field} (line {each.case.line}): {each.cause}.")
    if not pairs:
        raise BenchError("No twin could be made, so nothing was written.")
    write_twins(pairs, out, file.paths, may_replace=force)
    planted = sum(pair.is_planted for pair in pairs)
    _say(f"Pairs: {len(pairs)}, of which {planted} have a planted decoy. Skipped: {skipped}.")
    _say(f"Next: guard bench --cases {shlex.quote(str(out))}")


def _say(text: str) -> None:
    click.echo(printable(text))
