"""`GET /metrics`, which gives the sum over all workers, whichever of them answers."""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import Request
from starlette.responses import Response

from guard import telemetry
from guard.checkers.supervisor import supervisor_of
from guard.config.proxy import RouteConfig

_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_CHECKER_STATES = ("starting", "ok", "unavailable", "failed_canary")
_SAMPLE_SECONDS = 1


@contextmanager
def shared_by(workers: int) -> Iterator[None]:
    """Gives the workers that start within it a new folder for their counts."""
    os.environ.pop(_FOLDER_VARIABLE, None)  # An inherited folder holds another program's counts.
    if workers == 1:
        yield
        return
    with TemporaryDirectory(prefix="guard-metrics-", ignore_cleanup_errors=True) as folder:
        os.environ[_FOLDER_VARIABLE] = folder
        yield


def answer(_: Request) -> Response:
    """Not a coroutine, so Starlette reads the workers' files in a thread."""
    from prometheus_client import CollectorRegistry, generate_latest, multiprocess

    registry = telemetry.start_counting().registry
    if folder := os.environ.get(_FOLDER_VARIABLE):
        _forget_dead_workers(Path(folder))
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), headers={"content-type": _CONTENT_TYPE})


def _forget_dead_workers(folder: Path) -> None:
    """Their gauges go. Their counts stay, so that no total falls."""
    if os.name != "posix":  # On Windows, any signal ends the process.
        return
    for gauges in folder.glob("gauge_live*.db"):
        try:
            os.kill(int(gauges.stem.rpartition("_")[2]), 0)
        except (ProcessLookupError, PermissionError):
            with suppress(FileNotFoundError):
                gauges.unlink()


async def publish_state(routes: Callable[[], Sequence[RouteConfig]]) -> None:
    """Runs in each worker until it is cancelled, as a scrape reaches only one of them."""
    from guard.telemetry.meters import route_label

    meters = telemetry.start_counting()
    shown: dict[tuple[str, str, str], int] = {}
    while True:
        shown = dict.fromkeys(shown, 0)  # A reload may have taken a checker away.
        for route in routes():
            meters.announce(route.name)
            if (checker := route.policy.checker) and not checker.via:  # That one has a state per client.
                now = supervisor_of(checker).health.state
                for state in _CHECKER_STATES:
                    shown[route_label(route.name), checker.model, state] = int(state == now)
        for labels, value in shown.items():
            meters.checker_workers.labels(*labels).set(value)
        await asyncio.sleep(_SAMPLE_SECONDS)
