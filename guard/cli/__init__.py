"""The `guard` command. Each subcommand is imported only when it is needed."""

from importlib import import_module
from typing import Any

import click

from guard.errors import GuardError

# The summaries are here so that `guard --help` imports neither the server nor the benchmark.
_COMMANDS = {
    "check": "Check an output, or a batch of them, against the source.",
    "init": "Write a starter proxy.yaml and policy.",
    "serve": "Run the proxy.",
    "doctor": "Try a set-up, and say what to fix.",
    "suggest": "Show the policy that reviewed traffic justifies.",
    "replay": "Show what another policy would do to stored traffic.",
    "export": "Write reviewed traffic as cases for the bench.",
    "bench": "Measure what guard catches, and what it wrongly removes.",
}


class _CouldNotRun(click.ClickException):
    exit_code = 2


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"guard.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GuardError as error:
            lines = str(error).split("\n")
            raise _CouldNotRun("\n".join(map(printable, lines))) from None


def printable(text: str) -> str:
    """`text` with whatever could act on a terminal, or is invisible there, spelled out as an escape."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="abstention-guard", prog_name="guard")
def main() -> None:
    """Check an LLM's structured output against its source, and null what the source does not support."""
