"""`guard serve`: the proxy."""

from pathlib import Path

import click


@click.command("serve")
@click.option("--config", type=click.Path(dir_okay=False, path_type=Path), help="A proxy.yaml with routes.")
@click.option("--upstream", metavar="URL", help="The provider's base URL, such as https://api.openai.com/v1.")
@click.option("--policy", metavar="P", help="A built-in policy's name, or a policy file.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@click.option("--workers", type=click.IntRange(min=1), default=1, show_default=True, help="Processes to run.")
def command(
    config: Path | None, upstream: str | None, policy: str | None, host: str, port: int, workers: int
) -> None:
    """Run the proxy. Point an app's base URL at http://HOST:PORT/v1."""
    from guard.proxy.server import serve  # Here, so that `guard --help` stays quick.

    serve(config, upstream, policy, host, port, workers)
