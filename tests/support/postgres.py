"""A real PostgreSQL on loopback, in a folder of its own."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

_DEBIAN = map(str, Path("/usr/lib/postgresql").glob("*/bin"))
_INITDB = shutil.which("initdb", path=os.pathsep.join([os.environ.get("PATH", ""), *_DEBIAN]))
PASSWORD = "lantern-42"


class Postgres:
    def __init__(self, folder):
        self._folder = folder
        self._names = (f"store{number}" for number in itertools.count())
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=guard", "--encoding=UTF8", "--no-locale")

    def _run(self, program, *arguments):
        command = [Path(_INITDB).parent / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -F"
        self._run("pg_ctl", "start", "-l", self._folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "fast")

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def new_database(self):
        server, name = f"postgresql://guard:{PASSWORD}@127.0.0.1:{self._port}", next(self._names)
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def running_postgres():
    if _INITDB is None:
        pytest.skip("PostgreSQL is not installed")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()
