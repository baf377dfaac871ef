"""Several server processes on one socket."""

import multiprocessing
import os
import signal
import socket
import threading
from contextlib import suppress

import uvicorn
from uvicorn.supervisors import Multiprocess

from guard.proxy.reload import Configuration


class Workers(Multiprocess):
    def __init__(
        self, settings: uvicorn.Config, listener: socket.socket, configuration: Configuration
    ) -> None:
        super().__init__(settings, sockets=[listener])
        self._configuration = configuration

    def keep_subprocess_alive(self) -> None:
        self._follow_files()
        for process in self.processes:  # While this end is open, a dead worker is taken for a slow one.
            process.child_conn.close()
        super().keep_subprocess_alive()

    def _follow_files(self) -> None:
        """So that a worker's replacement never brings back a revoked key."""
        with suppress(Exception):  # Each worker logs the mistake.
            if config := self._configuration.poll():
                self._configuration.accept(config)

    def handle_hup(self) -> None:
        """uvicorn would replace the workers, and their reports would be lost."""
        self._configuration.ask_for_reload()
        self._follow_files()
        for process in self.processes:
            if process.pid and process.is_ready():  # The signal would end one that is still starting.
                os.kill(process.pid, signal.SIGHUP)

    def terminate_all(self) -> None:
        super().terminate_all()
        for listener in self.sockets:  # Left open, it would queue connections that nobody answers.
            listener.close()


def stop_with_parent() -> None:
    """A worker whose parent was killed would otherwise keep the port for ever."""
    if parent := multiprocessing.parent_process():

        def wait() -> None:
            parent.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=wait, name="guard-parent", daemon=True).start()
