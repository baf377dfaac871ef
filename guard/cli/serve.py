"""`guard serve`: the proxy."""

from pathlib import Path
from typing import Any

import click


@click.command("serve")
@click.option("--config", type=click.Path(dir_okay=False, path_type=Path), help="A proxy.yaml with routes.")
@click.option("--upstream", metavar="URL", help="The provider's base URL, such as https://api.openai.com/v1.")
@click.option("--policy", metavar="P", help="A built-in policy's name, or a policy file.")
@click.option(
    "--checker", metavar="MODEL", help="A second model at the upstream that checks values, or local."
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@click.option("--workers", type=click.IntRange(min=1), default=1, show_default=True, help="Processes to run.")
@click.option(
    "--allow-open-routes",
    is_flag=True,
    help="Listen beyond loopback even if a route spends guard's own key and has no client_keys.",
)
@click.option(
    "--drain",
    type=click.IntRange(min=0),
    default=0,
    show_default=True,
    metavar="SECONDS",
    help="After SIGTERM, how long to keep taking requests while /readyz answers 503.",
)
@click.option(
    "--grace",
    type=click.IntRange(min=0),
    default=120,
    show_default=True,
    metavar="SECONDS",
    help="After that, how long requests in flight have to finish.",
)
@click.option(
    "--read-timeout",
    type=click.FloatRange(min=0.1),
    default=30,
    show_default=True,
    metavar="SECONDS",
    help="How long a client may stall while it sends a request.",
)
def command(**options: Any) -> None:
    """Run the proxy. Point an app's base URL at http://HOST:PORT/v1."""
    from guard.proxy.server import Options, serve  # Here, so that `guard --help` stays quick.

    serve(Options(**options))
