"""`guard bench`: measures a policy."""

import click


@click.group("bench", invoke_without_command=True)
def command() -> None:
    """Measure what a policy removes and destroys."""
