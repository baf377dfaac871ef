"""Servers in processes of their own, for proxy.py and soak.py. Memory and CPU time are read from /proc."""

import http.client
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

_START_SECONDS = 120


class Server(NamedTuple):
    port: int
    pid: int
    seconds_to_ready: float

    @property
    def base_url(self) -> str:
        return f"http://127.0.0.1:{self.port}/v1"

    def get(self, path: str) -> str:
        return _get(self.port, path)

    def megabytes(self) -> float:
        """Resident, in units of 2**20 bytes."""
        return sum(int(stat[21]) for stat in self._stats()) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self) -> float:
        return sum(int(stat[11]) + int(stat[12]) for stat in self._stats()) / os.sysconf("SC_CLK_TCK")

    def open_files(self) -> int:
        return len(list(Path(f"/proc/{self.pid}/fd").iterdir()))

    def total(self, metric: str) -> float:
        """The sum of one of guard's metrics over its labels."""
        lines = self.get("/metrics").splitlines()
        return sum(float(line.rpartition(" ")[2]) for line in lines if line.startswith(metric + "{"))

    def _stats(self) -> list[list[str]]:
        """Of the process and its workers: the fields of /proc/PID/stat that follow the name."""
        workers = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        return [
            Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in (self.pid, *workers)
        ]


def _get(port: int, path: str) -> str:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=_START_SECONDS)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        if response.status != 200:
            raise ConnectionError(f"GET {path} answered {response.status}.")
        return response.read().decode()


@contextmanager
def running(*command: str | Path, ready: str, env: dict[str, str] | None = None) -> Iterator[Server]:
    """Adds `--port` to the command, and waits until the path `ready` answers 200."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    began = time.perf_counter()
    with (
        TemporaryFile() as log,
        subprocess.Popen(
            [*command, "--port", str(port)],
            cwd=Path(__file__).parents[1],
            # An installed program has its bytecode, and does not compile its source at each start.
            env={**os.environ, "PYTHONDONTWRITEBYTECODE": "", **(env or {})},
            stdout=log,
            stderr=log,
        ) as process,
    ):
        try:
            while not _answers(port, ready):
                if process.poll() is not None or time.perf_counter() - began > _START_SECONDS:
                    log.seek(0)
                    sys.exit(f"{command[0]} did not start:\n{log.read().decode()[-2000:]}")
                time.sleep(0.02)
            yield Server(port, process.pid, time.perf_counter() - began)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()


def _answers(port: int, path: str) -> bool:
    try:
        _get(port, path)
    except ConnectionError:
        return False
    return True


def provider(seconds: float = 0) -> AbstractContextManager[Server]:
    return running(sys.executable, "-m", "loopback.provider", "--seconds", str(seconds), ready="/open")


def relay(upstream: Server) -> AbstractContextManager[Server]:
    return running(sys.executable, "-m", "loopback.relay", "--upstream", upstream.base_url, ready="/ready")


def guard(*options: str | Path) -> AbstractContextManager[Server]:
    return running(sys.executable, "-m", "guard", "serve", *options, ready="/readyz")
