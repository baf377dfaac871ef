"""`guard suggest`: the policy that the marks justify."""

from pathlib import Path
from typing import Any

import click

from guard.cli.stored import opened, store_options
from guard.cli.terminal import Terminal
from guard.config.policies import load_policy
from guard.errors import InputError
from guard.traffic.policy_text import diff_of, with_lines
from guard.traffic.suggestion import suggest


@click.command("suggest")
@click.option(
    "--policy",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default="policy.yaml",
    show_default=True,
    help="The policy file to build on.",
)
@store_options
@click.option("--write", is_flag=True, help="Make the change in the policy file.")
def command(policy: Path, write: bool, **chosen: Any) -> None:
    """Show, as a diff, the policy that the reviewed verdicts justify.

    Each line has been replayed over the stored requests of its call, and breaks no reviewed verdict.
    """
    loaded, old = load_policy(policy), policy.read_text(encoding="utf-8-sig")
    with opened(**chosen) as (database, where):
        found = suggest(database, where, loaded)
    new = with_lines(old, found.lines)
    out, aside = Terminal(), Terminal(stderr=True)
    for line in diff_of(old, new, str(policy)):
        out.say(line.removesuffix("\n"), {"+": "green", "-": "red"}.get(line[0], ""))
    for note in found.notes:
        aside.say(note)
    if new == old:
        aside.say(f"The marks justify no change to {policy}.", "bold")
    elif write:
        try:
            policy.write_text(new, encoding="utf-8")
        except OSError as error:
            raise InputError(f"Cannot write {policy}: {error.strerror}.") from None
        aside.say(f"Wrote {policy}.", "bold")
    else:
        aside.say(f"Add --write to make this change in {policy}.", "bold")
