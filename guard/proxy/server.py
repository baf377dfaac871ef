"""Runs the app under uvicorn."""

import gc
import signal
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from guard import telemetry
from guard.errors import ConfigError
from guard.proxy import Reach, create_app, metrics
from guard.proxy.allocator import collect_less_often, release_large_blocks
from guard.proxy.browsers import is_loopback
from guard.proxy.connection import Connection
from guard.proxy.health import load_checkers
from guard.proxy.reload import Configuration, Origin
from guard.proxy.storage import prepare_store
from guard.proxy.workers import Workers, stop_with_parent

_IDLE_SECONDS = 75  # Longer than clients and load balancers keep an idle connection, so they close first.
_BACKLOG = 4096
_OPEN_FILES = 65_536  # A stream takes two, and a shell commonly allows 1,024.
_SILENT_WORKER_SECONDS = 30  # A worker that is merely short of CPU must not be killed with its requests.


@dataclass(frozen=True, slots=True)
class Options:
    """Those of `guard serve`."""

    config: Path | None
    upstream: str | None
    policy: str | None
    checker: str | None
    host: str
    port: int
    workers: int
    allow_open_routes: bool
    drain: int
    grace: int
    read_timeout: float


def serve(options: Options) -> None:
    with metrics.shared_by(options.workers):  # First, as loading a checker may import prometheus_client.
        _serve(options)


def _serve(options: Options) -> None:
    family, address = _resolve(options)
    reach = Reach(not is_loopback(address[0]), options.workers)
    needs_keys = reach.is_public and not options.allow_open_routes
    # A mistake stops start-up here, not in each worker.
    configuration = Configuration(
        Origin(options.config, options.upstream, options.policy, needs_keys, options.checker)
    )
    _handle_signals(configuration)
    load_checkers(configuration.current.routes, keep=options.workers == 1)
    prepare_store(configuration.current)
    telemetry.configure_logging()
    _raise_file_limit()
    release_large_blocks()
    collect_less_often()
    connection: Any = partial(Connection, read_seconds=options.read_timeout)
    settings = uvicorn.Config(
        create_app(configuration, reach)
        if options.workers == 1
        else partial(_worker_app, configuration, reach),
        factory=options.workers > 1,
        workers=options.workers,
        http=connection,
        backlog=_BACKLOG,
        log_config=None,  # Its own handlers would print plain text, and exceptions that quote a document.
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_lame_duck=options.drain,
        timeout_graceful_shutdown=options.grace,
        timeout_worker_healthcheck=_SILENT_WORKER_SECONDS,
    )
    with _listen(options, family, address) as listener:
        host = f"[{options.host}]" if ":" in options.host else options.host
        url = f"http://{host}:{listener.getsockname()[1]}"
        token = None if reach.is_public else configuration.page_token
        telemetry.log_serving(url, [route.path for route in configuration.current.routes], token)
        if options.workers == 1:
            gc.freeze()
            with suppress(KeyboardInterrupt):  # uvicorn raises it again once it has stopped.
                uvicorn.Server(settings).run([listener])
        else:
            Workers(settings, listener, configuration).run()


def _worker_app(configuration: Configuration, reach: Reach) -> ASGIApp:
    telemetry.configure_logging()
    _reload_on_hang_up(configuration)
    configuration.retry_refused_edit()
    stop_with_parent()
    release_large_blocks()
    collect_less_often()
    gc.freeze()
    return create_app(configuration, reach)


def _handle_signals(configuration: Configuration) -> None:
    # uvicorn takes SIGTERM over while it serves, and raises it again once it has stopped.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    _reload_on_hang_up(configuration)


def _reload_on_hang_up(configuration: Configuration) -> None:
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, configuration.ask_for_reload)


def _raise_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _resolve(options: Options) -> tuple[socket.AddressFamily, Any]:
    """The address that a name stands for decides whether it is loopback, not the name's spelling."""
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    try:
        found = socket.getaddrinfo(options.host or None, options.port, family, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError):
        raise ConfigError(f"Cannot listen on {options.host}: there is no such address.") from None
    return family, found[0][4]


def _listen(options: Options, family: socket.AddressFamily, address: Any) -> socket.socket:
    try:
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except OSError as error:
        raise ConfigError(f"Cannot listen on {options.host}, port {options.port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
