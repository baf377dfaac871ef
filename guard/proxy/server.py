"""Runs the app under uvicorn."""

import json
import os
import socket
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from guard import telemetry
from guard.config.proxy import load_routes
from guard.errors import ConfigError
from guard.proxy import create_app
from guard.proxy.health import load_checkers

_OPTIONS_VARIABLE = "_GUARD_SERVE_OPTIONS"  # How the options reach a worker, which is a new process.
_IDLE_SECONDS = 75  # Longer than clients and load balancers keep an idle connection, so they close first.


def serve(
    config: Path | None, upstream: str | None, policy: str | None, host: str, port: int, workers: int
) -> None:
    routes = load_routes(config, upstream, policy)  # A mistake stops start-up here, not in each worker.
    load_checkers(routes, keep=workers == 1)
    os.environ[_OPTIONS_VARIABLE] = json.dumps([config and str(config), upstream, policy])
    telemetry.configure_logging()
    app = create_app(routes)
    settings = uvicorn.Config(
        app if workers == 1 else f"{__name__}:worker_app",
        factory=workers > 1,
        workers=workers,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_keep_alive=_IDLE_SECONDS,
    )
    with _listen(host, port) as listener:
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        telemetry.log_serving(url, [f"/{route.name}/v1" if route.name else "/v1" for route in routes])
        if workers == 1:
            uvicorn.Server(settings).run([listener])
        else:
            Multiprocess(settings, sockets=[listener]).run()


def worker_app() -> Starlette:
    config, upstream, policy = json.loads(os.environ[_OPTIONS_VARIABLE])
    telemetry.configure_logging()
    return create_app(load_routes(config and Path(config), upstream, policy))


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise ConfigError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
